"""Thousand: five dice, a race to 1000, and a family's own house rules."""

from kosti.games.thousand.rules import Thousand

RULES = Thousand
