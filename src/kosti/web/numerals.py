"""Numbers as each language writes them."""

from __future__ import annotations

from babel.numbers import format_compact_decimal, format_decimal

#: Pages set a true minus sign. The terminal and files keep the hyphen, which programs read.
MINUS = "−"


def minus(number: object) -> str:
    return str(number).replace("-", MINUS)


def whole(number: float, language: str) -> str:
    return minus(format_decimal(round(number), locale=language))


def brief(number: int, language: str) -> str:
    """For the side of a chart: 200K."""
    if number < 10_000:
        return whole(number, language)
    return format_compact_decimal(number, locale=language, fraction_digits=1)


def decimal(number: float, places: int = 2, *, language: str) -> str:
    return minus(format_decimal(number, f"#,##0.{'#' * places}", language))


def percent(share: float, places: int = 1, *, language: str) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    step = 10.0**-places
    if 0 < share * 100 < step:
        return f"<{decimal(step, places, language=language)}%"
    if 100 - step < share * 100 < 100:
        return f">{decimal(100 - step, places, language=language)}%"
    return f"{decimal(share * 100, places, language=language)}%"
