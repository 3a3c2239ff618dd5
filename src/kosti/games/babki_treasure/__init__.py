"""Find the treasure: bones are brushed out of the sand and counted into a chest."""

from kosti.games.babki_treasure.rules import BabkiTreasure

RULES = BabkiTreasure
