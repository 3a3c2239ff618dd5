"""Count and find: join the dice with signs to make a free number of the field."""

from kosti.games.count_find.rules import CountFind

RULES = CountFind
