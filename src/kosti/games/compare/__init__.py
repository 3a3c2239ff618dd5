"""Compare: lay eighteen dice out as six true comparisons."""

from kosti.games.compare.rules import Compare

RULES = Compare
