"""Whether counts from seeded throws agree with exact chances."""

from math import sqrt


def strays(counts, trials, chances):
    """The outcomes that fell too often or too seldom: by 4.5 standard errors and two falls."""
    assert set(counts) <= set(chances)
    found = {}
    for key, chance in chances.items():
        expected = trials * float(chance)
        room = 4.5 * sqrt(expected * (1 - float(chance))) + 2 if 0 < chance < 1 else 0
        if abs(counts.get(key, 0) - expected) > room:
            found[key] = counts.get(key, 0), expected
    return found
