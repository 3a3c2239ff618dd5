"""The Jinja environment of each language, and the names that every template may use."""

from __future__ import annotations

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from kosti import games, odds, words
from kosti.engine import limits
from kosti.engine.phrases import Phrase, default_name
from kosti.solve import bots
from kosti.tables import score_sheet, seats
from kosti.web import charts, numerals, race_chart

_GAME_FILES = Path(__file__).parent / "static" / "games"


@cache
def environment(language: str) -> Environment:
    def translate(text: str, /, **values: object) -> str:
        return say(Phrase(text, values))

    def say(said: Phrase, names: Sequence[str] = ()) -> str:
        return words.speaker(language, names).say(said)

    jinja = Environment(
        loader=PackageLoader("kosti.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.globals.update(
        _=translate,
        say=say,
        language=language,
        languages=words.LANGUAGES,
        limits=limits,
        math=math,
        find_game=games.find,
        game_file=game_file,
        sheet_rows=score_sheet.rows,
        after_round=race_chart.after_round,
        race_chart=race_chart.draw,
        strengths=bots.TITLES,
        computer_plays=bots.plays,
        has_room=seats.has_room,
        whole_frame=charts.Frame(),
        lab_games=odds.games,
        seat_name=default_name,
    )
    jinja.filters.update(sentence=words.sentence, moment=_moment)
    for write in (numerals.whole, numerals.brief, numerals.decimal, numerals.percent):
        jinja.filters[write.__name__] = partial(write, language=language)
    jinja.tests.update(unnamed=seats.is_unnamed)
    return jinja


@cache
def game_file(game: str, suffix: str) -> str | None:
    """The address of a game's own stylesheet or script, if it has one."""
    name = f"{game}.{suffix}"
    return f"/static/games/{name}" if (_GAME_FILES / name).is_file() else None


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
