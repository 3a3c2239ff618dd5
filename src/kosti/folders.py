"""Where Kosti keeps things on this machine."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def data_folder() -> Path:
    home = os.environ.get("KOSTI_HOME")
    return Path(home).expanduser() if home else user_data_path("kosti", appauthor=False)


def cache_folder() -> Path:
    """For what can be worked out again."""
    moved = os.environ.get("KOSTI_HOME")
    return data_folder() / "cache" if moved else user_cache_path("kosti", appauthor=False)
