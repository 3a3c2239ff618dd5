"""The options of Pirate Dice."""

from __future__ import annotations

from typing import Annotated, Literal

from kosti.engine.options import Label, Options
from kosti.engine.phrases import phrase


class PirateOptions(Options):
    upper_sum: Annotated[
        Literal["matching", "all"],
        Label(
            phrase("Four alike in part 1"),
            phrase("Which dice are added up when four or five show the row's face."),
            {"matching": phrase("Only the matching dice"), "all": phrase("All five dice")},
        ),
    ] = "matching"
