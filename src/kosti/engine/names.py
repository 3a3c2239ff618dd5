"""The names that people give to players and to their own sets of rules."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from kosti.engine.errors import BadSetup
from kosti.engine.limits import MAX_NAME_LENGTH
from kosti.engine.phrases import default_name, phrase

# These would turn round the text that follows a name.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str) -> str:
    """The name with its spacing tidied. Raises `BadSetup` if it is empty, long or unprintable."""
    name = unicodedata.normalize("NFC", " ".join(typed.replace("\ufeff", "").split()))
    if not name:
        raise BadSetup(phrase("a name cannot be empty"))
    if len(name) > MAX_NAME_LENGTH:
        raise BadSetup(
            phrase(
                "the name {name:typed} is longer than {limit} characters",
                name=name,
                limit=MAX_NAME_LENGTH,
            )
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_MARKS for char in name):
        raise BadSetup(phrase("the name {name:typed} has a control character in it", name=name))
    return name


def seat_of(name: str, names: Sequence[str]) -> int | None:
    """The seat of the player with this name, in any letter case."""
    folded = [other.casefold() for other in names]
    return folded.index(name.casefold()) if name.casefold() in folded else None


def seat_players(players: int | Sequence[str], allowed: range) -> tuple[str, ...]:
    """Names for a count of players, or the given names checked. Raises `BadSetup`."""
    named = isinstance(players, list | tuple) and all(isinstance(name, str) for name in players)
    if not named and type(players) is not int:
        raise BadSetup(phrase("players must be a count or a list of names"))
    count = players if isinstance(players, int) else len(players)
    if count not in allowed:
        low, high = allowed[0], allowed[-1]
        if low == high:
            reason = phrase(
                "this game is for {n} {n:player|players}, not {count}", n=low, count=count
            )
        else:
            reason = phrase(
                "this game is for {low} to {high} players, not {count}",
                low=low,
                high=high,
                count=count,
            )
        raise BadSetup(reason)
    if isinstance(players, int):
        return tuple(str(default_name(seat)) for seat in range(players))
    names = tuple(map(clean_name, players))
    for seat, name in enumerate(names):
        if seat_of(name, names) != seat:
            raise BadSetup(phrase("two players are called {name:typed}", name=name))
    return names
