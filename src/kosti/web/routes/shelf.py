"""The home page, and each game's rules."""

from __future__ import annotations

from fastapi import APIRouter, Response

from kosti import games
from kosti.tables import listing
from kosti.web.visit import Visiting

router = APIRouter()

GAMES_TO_CONTINUE = 3


@router.get("/")
def home(visit: Visiting) -> Response:
    unfinished = listing.recent(visit.store.engine, over=False, limit=GAMES_TO_CONTINUE)
    return visit.page("home.html", shelf=games.shelf(), unfinished=unfinished)


@router.get("/games/{game}/rules")
def game_rules(visit: Visiting, game: str, preset: str | None = None) -> Response:
    rules = games.find(game).under(preset)
    return visit.page(f"games/{rules.id}/rules.html", rules=rules, table=None)


@router.get("/tables/{table_id}/rules")
def table_rules(visit: Visiting, table_id: str) -> Response:
    table = visit.store.get(table_id)
    rules = table.game.rules
    return visit.page(f"games/{rules.id}/rules.html", rules=rules, table=table)
