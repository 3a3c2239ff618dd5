"""School Thousand: three throws a move, three barrels, and an exact finish."""

from kosti.games.school_thousand.rules import SchoolThousand

RULES = SchoolThousand
