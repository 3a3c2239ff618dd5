"""How kernels are compiled, and the scratch memory that they work in."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar, cast

import numpy as np
from numba import njit

from kosti.solve.arrays import Floats

F = TypeVar("F", bound=Callable[..., object])

_LINE = 64


def kernel(function: F) -> F:
    """Compile on first use, and keep the machine code on disk."""
    return cast(F, njit(cache=True, nogil=True, error_model="numpy")(function))


def threaded(function: F) -> F:
    """A kernel whose `prange` loops are shared between the cores."""
    return cast(F, njit(cache=True, nogil=True, error_model="numpy", parallel=True)(function))


def scratch(rows: int, length: int) -> Floats:
    """Rows that each start on a cache line, since a load across two lines costs double."""
    step = _LINE // 8
    length += -length % step
    spare = np.zeros(rows * length + step)
    start = -spare.ctypes.data % _LINE // 8
    return spare[start : start + rows * length].reshape(rows, length)
