"""Chances to win, estimated from how well each player is expected to do."""

from __future__ import annotations

import numpy as np

from kosti.solve.arrays import Floats

#: The logistic curve that is closest to the normal one has this slope.
_SLOPE = 1.7


def chances(means: Floats, variances: Floats) -> Floats:
    """Each player's chance of the highest result, where the last axis is the players.

    Results are taken as independent and normal. The odds against a player are the sum of the
    odds of each rival's beating them.
    """
    leads = means[..., None, :] - means[..., :, None]
    spreads = np.sqrt(variances[..., None, :] + variances[..., :, None] + 1e-6)
    shares = 1 / np.exp(np.clip(_SLOPE * leads / spreads, -50, 50)).sum(axis=-1)
    whole: Floats = shares / shares.sum(axis=-1, keepdims=True)
    return whole
