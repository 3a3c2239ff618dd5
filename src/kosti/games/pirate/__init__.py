"""Pirate Dice: five dice, three throws a turn, and a card of fifteen rows."""

from kosti.games.pirate.rules import Pirate

RULES = Pirate
