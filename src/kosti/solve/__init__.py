"""Best play: solutions, hints and reviews.

The names in `__all__` are public. Importing this loads no solver; each is loaded when it is used.
"""

from kosti.solve.coach import Measure
from kosti.solve.hints import Hint, hint
from kosti.solve.reviews import Account, Choice, Review, review
from kosti.solve.solutions import Solution, solve

__all__ = ["Account", "Choice", "Hint", "Measure", "Review", "Solution", "hint", "review", "solve"]
