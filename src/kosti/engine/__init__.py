"""Positions, dice, options, events and records: what every game is made of."""
