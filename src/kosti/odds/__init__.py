"""Exact chances for the games and for free dice, and simulations to set beside them.

`study` sets up a game or some dice, and its `Study` answers the questions about them. NumPy is
loaded by the first simulation, and not before.
"""

from kosti.odds.answers import Exact, Question, Tally, TooHard
from kosti.odds.catalogue import games, luck, study
from kosti.odds.studies import Study
from kosti.odds.writing import percent, written

__all__ = [
    "Exact",
    "Question",
    "Study",
    "Tally",
    "TooHard",
    "games",
    "luck",
    "percent",
    "study",
    "written",
]
