"""Sorting: bones painted as animals go into boxes, by where they live, by shape or by size."""

from kosti.games.babki_sort.rules import BabkiSort

RULES = BabkiSort
