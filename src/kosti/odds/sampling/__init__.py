"""Simulation in bulk, with NumPy. Its tables are filled from the rules; it knows no game."""
