"""The coach of each solved game: a module here, named as the game's id, that sets `COACH`."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from kosti.engine.errors import BadSetup
from kosti.engine.options import Options
from kosti.engine.phrases import phrase
from kosti.engine.rules import Rules
from kosti.solve.coach import Coach


@cache
def ids() -> tuple[str, ...]:
    """The games that have a coach. Asking loads none of them."""
    return tuple(module.name.replace("_", "-") for module in iter_modules(__path__))


def coach_for(rules: Rules[Any, Any]) -> Coach:
    """Raises `BadSetup` for a game that has none."""
    if rules.id not in ids():
        raise BadSetup(
            phrase("{game} has no solver; choose from {names}", game=rules.id, names=ids())
        )
    return _coach(type(rules), rules.options)


@lru_cache(maxsize=32)
def _coach(kind: type[Rules[Any, Any]], options: Options) -> Coach:
    module = import_module(f"{__name__}.{kind.id.replace('-', '_')}")
    coach: Coach = module.COACH(kind(options))
    return coach
