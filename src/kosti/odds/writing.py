"""Chances as text."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction


def written(value: Fraction) -> str:
    """As `244/495`, or `3` for a whole number. Unlike `str`, it takes any number of digits."""
    top = str(Decimal(value.numerator))
    return top if value.denominator == 1 else f"{top}/{Decimal(value.denominator)}"


def percent(chance: Fraction) -> str:
    """As `49.29%`. Only what is impossible or certain is `0%` or `100%`."""
    if chance.denominator == 1:
        return f"{100 * chance.numerator}%"
    hundredths = (20_000 * chance.numerator // chance.denominator + 1) // 2
    if hundredths in (0, 10_000):
        return ">99.99%" if hundredths else "<0.01%"
    return f"{hundredths // 100}.{hundredths % 100:02}%"
