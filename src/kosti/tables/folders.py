"""Where Kosti keeps things on this machine."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    home = os.environ.get("KOSTI_HOME")
    return Path(home).expanduser() if home else user_data_path("kosti", appauthor=False)
