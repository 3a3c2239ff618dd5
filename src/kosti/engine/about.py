"""What a game says of itself on the shelf."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from kosti.engine.phrases import Phrase, phrase


class Topic(Enum):
    """What a game teaches."""

    COUNTING = phrase("Counting")
    ARITHMETIC = phrase("Arithmetic")
    SPACE = phrase("Shape and space")
    PROBABILITY = phrase("Probability")
    STRATEGY = phrase("Strategy")


@dataclass(frozen=True, slots=True)
class About:
    title: Phrase
    blurb: Phrase
    #: The youngest age that it suits.
    age: int
    players: range
    minutes: int
    teaches: tuple[Topic, ...]
    #: Games stand on the shelf in rising order of this.
    order: int


@dataclass(frozen=True, slots=True)
class Preset:
    title: Phrase
    blurb: Phrase
    options: Mapping[str, object] = field(default_factory=dict, hash=False)
