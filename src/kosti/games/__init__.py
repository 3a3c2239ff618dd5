"""The rules of every game, and nothing else.

A game is a module or package here, named as its id, that sets `RULES`. Modules whose names start
with an underscore hold what several games share.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from kosti.engine.errors import BadSetup, suggest
from kosti.engine.phrases import phrase
from kosti.engine.rules import Rules


@cache
def ids() -> tuple[str, ...]:
    names = (module.name for module in iter_modules(__path__))
    return tuple(name.replace("_", "-") for name in names if not name.startswith("_"))


def find(game: str) -> type[Rules[Any, Any]]:
    """The rules with this id. Raises `BadSetup`, suggesting the nearest."""
    name = "-".join(str(game).lower().replace("_", " ").split())
    if name not in ids():
        raise BadSetup(
            phrase("unknown game {name:typed}; {hint}", name=game, hint=suggest(name, ids()))
        )
    rules: type[Rules[Any, Any]] = import_module(f"{__name__}.{name.replace('-', '_')}").RULES
    return rules


def shelf() -> list[type[Rules[Any, Any]]]:
    """Every game, in the order that they are shown."""
    return sorted(map(find, ids()), key=lambda rules: rules.about.order)
