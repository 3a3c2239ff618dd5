"""Speed and memory, measured. Each module here with a `run()` yields its figures."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    #: What the figure should be, in words, such as "under 20".
    target: str = ""
