"""The two largest presets of Thousand. Together they take about an hour and a half."""

from collections.abc import Iterator

from bench import Figure
from bench.solve import apart, duel


def run() -> Iterator[Figure]:
    yield from apart(duel, "open-barrel", "thousand", "open-barrel", (), "under 600", "under 1,000")
    yield from apart(duel, "permit, whole", "thousand", "permit", (), "", "under 1,000")
