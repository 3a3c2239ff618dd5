"""A user's own function as a player, named as `module:function` or `file.py:function`."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module, util
from pathlib import Path
from types import ModuleType

from kosti.cli import saved
from kosti.engine.errors import BadSetup
from kosti.engine.game import Game
from kosti.engine.phrases import phrase


def load(typed: str) -> Callable[[Game], str]:
    """Runs the module, with its folder or the current one open to imports. Raises `BadSetup`."""
    from kosti.solve.matches import cause_of

    source, _, name = (part.strip() for part in typed.rpartition(":"))
    path = saved.locate(source) if source.lower().endswith(".py") else None
    if path and not path.is_file():
        raise BadSetup(phrase("cannot load {name}: there is no such file", name=source))
    folder = str(path.resolve().parent if path else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        module = _run(path) if path else import_module(source)
    except (Exception, SystemExit) as error:
        cause = cause_of(error)
        raise BadSetup(phrase("cannot load {name}: {cause}", name=source, cause=cause)) from None
    function: Callable[[Game], str] | None = getattr(module, name, None)
    if not callable(function):
        raise BadSetup(phrase("{source} has no function {name:typed}", source=source, name=name))
    return function


def _run(path: Path) -> ModuleType:
    # Under a name of its own, since a file may well be called as some other module is.
    spec = util.spec_from_file_location(f"kosti_player_{path.stem}", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
