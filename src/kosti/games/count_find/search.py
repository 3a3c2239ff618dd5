"""What one throw can make, and what a set of dice can ever make."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from kosti.games.count_find.calculation import Calculation, Join, apply

Numbers = tuple[int, ...]
Signs = tuple[str, ...]


def ways(faces: Numbers, operations: Signs, thrown: Signs = ()) -> Mapping[int, Calculation]:
    """One way to each number that uses every face once, and every `thrown` sign once if any."""
    wanted = "".join(sorted(thrown))
    allowed = tuple(sign for sign in operations if not thrown or sign in thrown)
    made = _made(tuple(sorted(faces, reverse=True)), allowed, bool(thrown))
    return {number: way for (number, used), way in made.items() if used == wanted}


def _made(faces: Numbers, signs: Signs, counted: bool) -> dict[tuple[int, str], Calculation]:
    """The last step joins two groups of dice. If signs are `counted`, the key lists those used."""
    if len(faces) == 1:
        return {(faces[0], ""): faces[0]}
    made: dict[tuple[int, str], Calculation] = {}
    for first, second in _splits(faces):
        seconds = _made(second, signs, counted).items()
        for (left, used), left_way in _made(first, signs, counted).items():
            for (right, more), right_way in seconds:
                for sign in signs:
                    if (number := apply(left, sign, right)) is not None:
                        key = number, "".join(sorted(used + more + sign)) if counted else ""
                        if key not in made:
                            made[key] = Join(left_way, sign, right_way)
    return made


@lru_cache(maxsize=256)
def reachable(dice: Numbers, operations: Signs) -> frozenset[int]:
    """The numbers of the field that some throw can make.

    Dice fall independently, so whatever one group can make meets whatever the other can, and no
    throw need be listed. Sign dice change nothing, since any signs may fall.
    """
    field = frozenset(range(sum(dice) + 1))
    missing = set(field)
    for numbers in _batches(tuple(sorted(dice)), operations):
        missing -= numbers
        if not missing:
            break
    return field - missing


def _batches(dice: Numbers, signs: Signs) -> Iterator[set[int]]:
    if len(dice) == 1:
        yield set(range(1, dice[0] + 1))
    for first, second in _splits(dice):
        lefts = set[int]().union(*_batches(first, signs))
        rights = set[int]().union(*_batches(second, signs))
        for sign in signs:
            yield {
                number
                for left in lefts
                for right in rights
                if (number := apply(left, sign, right)) is not None
            }


def _splits(items: Numbers) -> list[tuple[Numbers, Numbers]]:
    """Each way to part `items` in two. Longer left sides come first: they need fewer brackets."""
    places = range(len(items))
    splits = (
        (tuple(items[i] for i in left), tuple(items[i] for i in places if i not in left))
        for size in reversed(places[1:])
        for left in combinations(places, size)
    )
    return list(dict.fromkeys(splits))
