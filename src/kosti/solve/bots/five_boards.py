"""The players of Five boards."""

from kosti.solve.bots._picks import beginner, best, steady

__all__ = ["beginner", "best", "steady"]
