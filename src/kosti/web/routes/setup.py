"""Setting up a table: who plays, with what dice, and under which house rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from kosti import games
from kosti.engine.errors import BadSetup
from kosti.engine.game import Game
from kosti.engine.names import clean_name
from kosti.engine.phrases import default_name
from kosti.engine.rules import Rules
from kosti.tables import house_rules, listing, seats
from kosti.tables.table import Settings, Table
from kosti.web import drafts, rates
from kosti.web.drafts import Draft, RuleSet
from kosti.web.visit import Visit, Visiting, go_to

router = APIRouter()

GAMES_TO_REMEMBER_NAMES_FROM = 30
#: In place of an id, for a class that is yet to be opened.
NEW_CLASS = "new"


@router.get("/games/{game}")
def setup_page(
    visit: Visiting,
    game: str,
    class_id: Annotated[str, Query(alias="class", pattern=r"^[a-z0-9]{0,32}$")] = "",
) -> Response:
    kind = games.find(game)
    sets = drafts.rule_sets(visit, kind)
    last = drafts.last_table(visit, kind)
    same = (
        key for key, one in sets.items() if last and one.rules.options == last.game.rules.options
    )
    chosen = next(same, next(iter(sets)))
    before = listing.latest(visit.store.engine, visit.visitor.household, 1)
    names = before[0].players if before else []
    usual = len(Game.start(kind.under()).players)
    count = min(max(len(names) or usual, kind.about.players[0]), kind.about.players[-1])
    spare = (visit.say(default_name(seat)) for seat in range(count))
    names = list(dict.fromkeys([*names, *spare]))[:count]
    computers = visit.store.get(before[0].id).company.computers if before else {}
    settings = last.settings if last else Settings()
    draft = Draft(names, computers, settings, chosen, sets[chosen].shown, chosen, class_id=class_id)
    return _form(visit, kind, draft)


@router.post("/tables")
def start(visit: Visiting) -> Response:
    def begin(rules: Rules[Any, Any], draft: Draft) -> Response:
        table = Table.of(Game.start(rules, draft.names), draft.settings)
        for name, strength in draft.computers.items():
            table = seats.to_computer(table, clean_name(name), strength)
        if "invite" in visit.form:
            table = seats.invite(table, visit.store.unused_code())
        return go_to(f"/tables/{visit.host(table).id}")

    return submit(visit, begin)


def submit(
    visit: Visit, begin: Callable[[Rules[Any, Any], Draft], Response], class_id: str = ""
) -> Response:
    """Answer the form by `begin`, unless it only saves or forgets rules, or has a mistake in it."""
    visit.spend(rates.NEW_TABLES)
    kind = games.find(visit.field("game"))
    sets = drafts.rule_sets(visit, kind)
    draft = drafts.read(visit, kind, sets)._replace(class_id=class_id)
    try:
        if forgotten := visit.field("forget"):
            house_rules.forget(visit.store.engine, visit.visitor.household, kind.id, forgotten)
            return _form(visit, kind, draft)
        rules = drafts.rules_of(kind, sets, draft)
        if "save" in visit.form or draft.save_as.strip():
            key = drafts.SAVED + house_rules.save(
                visit.store.engine, visit.visitor.household, draft.save_as, rules
            )
            shown = RuleSet("", "", rules).shown
            draft = draft._replace(rule_set=key, filled_from=key, options=shown, save_as="")
        if "save" in visit.form:
            return _form(visit, kind, draft)
        return begin(rules, draft)
    except BadSetup as error:
        return _form(visit, kind, draft, error)


def _form(
    visit: Visit, kind: type[Rules[Any, Any]], draft: Draft, error: BadSetup | None = None
) -> Response:
    sets = drafts.rule_sets(visit, kind)
    if draft.rule_set not in sets:
        draft = draft._replace(rule_set=next(iter(sets)), filled_from=next(iter(sets)))
    latest = listing.latest(
        visit.store.engine, visit.visitor.household, GAMES_TO_REMEMBER_NAMES_FROM
    )
    return visit.page(
        "setup.html",
        422 if error else 200,
        notice=error and error.reason,
        kind=kind,
        sets=sets,
        draft=draft,
        known_names=sorted({name for listed in latest for name in listed.players}),
    )
