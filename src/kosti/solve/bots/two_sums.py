"""The players of Two sums."""

from kosti.solve.bots._picks import beginner, best, steady

__all__ = ["beginner", "best", "steady"]
