"""The wheel, installed away from the checkout, is the whole program."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import httpx

from tests.serving import serving

ROOT = Path(__file__).parents[1]


def output(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def install(wheel, folder):
    """A new environment with the wheel in it, and this one's libraries after it on the path."""
    venv.create(folder, symlinks=os.name != "nt")
    python = folder / "bin" / "python"
    pip = (sys.executable, "-m", "pip", "--python", python)
    output(*pip, "install", "--no-index", "--no-deps", "--no-compile", wheel, cwd=folder)
    own = output(python, "-c", "import site; print(site.getsitepackages()[0])", cwd=folder)
    # Python does not read the .pth files of a folder added so, and one of them is the checkout.
    Path(own, "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return python


def test_the_installed_wheel_serves_a_game_in_russian(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    output(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    source = ROOT / "src"
    files = (path for path in (source / "kosti").rglob("*.*") if path.is_file())
    wanted = {
        path.relative_to(source).as_posix()
        for path in files
        if "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    with zipfile.ZipFile(wheel) as archive:
        assert wanted <= set(archive.namelist())

    python = install(wheel, tmp_path / "env")
    origin = output(python, "-c", "import kosti; print(kosti.__file__)", cwd=tmp_path)
    assert Path(origin).resolve().is_relative_to(tmp_path.resolve())

    russian = {"Accept-Language": "ru"}
    with (
        serving(tmp_path / "home", command=[python.with_name("kosti")], cwd=tmp_path) as server,
        httpx.Client(base_url=server.url, headers=russian, trust_env=False, timeout=30) as browser,
    ):
        assert "Тысяча" in browser.get("/").text
        form = {"game": "thousand", "player": ["Аня", "Боря"], "dice": "real"}
        table = browser.post("/tables", data=form).headers["location"]
        assert browser.post(f"{table}/moves", data={"after": 0, "move": "85"}).status_code == 303
        assert browser.get(f"{table}/record.json").json()["moves"] == ["total 85"]
        assets = re.findall(
            r'(?:href|src)="([^"]+\.(?:css|js|svg)\b[^"]*)"', browser.get(table).text
        )
        assert {browser.get(asset).status_code for asset in assets} == {200}
