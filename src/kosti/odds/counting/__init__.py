"""The mathematics of exact chances. It counts in whole numbers, and knows no game by name."""
