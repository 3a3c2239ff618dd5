import re
import subprocess
import sys

import pytest

from tests.sheets.reading import texts


def test_with_no_name_the_sheets_are_listed(kosti):
    assert "--level 4: The letter П" in kosti("sheet").out
    listed = {one["name"]: one for one in kosti("sheet", "--json", "--lang", "ru").json}
    assert (listed["thousand"]["title"], listed["thousand"]["kind"]) == ("Тысяча", "scores")


def test_a_score_sheet_takes_names_rules_and_a_language(kosti, tmp_path):
    line = "sheet Thousand -o a.pdf --preset permit --set truck=775 --players Аня,Bo --lang ru"
    assert kosti(*line.split()).out == "Записан файл a.pdf\n"
    (page,) = texts((tmp_path / "a.pdf").read_bytes())
    assert all(words in page for words in ("Тысяча", "Аня Bo", "775", "850"))


def test_the_seed_that_is_told_makes_the_same_file_again(kosti, tmp_path):
    line = ["sheet", "lucky-problems", "--copies", 2, "--level", 3, "--paper", " Letter", "--json"]
    told = kosti(*line).json
    assert (told["file"], told["paper"], told["level"]) == ("lucky-problems.pdf", "letter", 3)
    assert kosti(*line, "--seed", told["seed"], "-o", "again.pdf").json["copies"] == 2
    assert (tmp_path / "again.pdf").read_bytes() == (tmp_path / told["file"]).read_bytes()


def test_only_a_file_that_is_named_is_replaced(kosti, tmp_path):
    (tmp_path / "craps.pdf").write_text("mine")
    assert "already exists" in kosti("sheet", "craps").refusal
    assert kosti("sheet", "craps", "-o", "craps.pdf", "--copies", 0).refusal
    assert (tmp_path / "craps.pdf").read_text() == "mine"
    assert kosti("sheet", "craps", "-o", "craps.pdf").status == 0
    assert (tmp_path / "craps.pdf").read_bytes().startswith(b"%PDF")


def test_a_name_that_cannot_be_printed_is_reported(kosti):
    result = kosti("sheet", "pirate", "--players", "李明,Bo")
    assert result.status == 0
    assert '"李明"; write it in by hand' in result.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("thousnd", "did you mean thousand?"),
        ("-o a.pdf", "name a sheet"),
        ("thousand --paper a3", "unknown paper"),
        ("thousand --level 2", "has no levels"),
        ("thousand --players 13", "1 to 12 players"),
        ("thousand --set truk=0", "did you mean truck?"),
        ("thousand -o no/such.pdf", "no such file or folder"),
        ("thousand -o - --json", "cannot both"),
        ("craps-lesson --set rounds=2", "no presets or options"),
        ("dot-cards --players 3", "no place for players"),
        ("rolls-problems --level 8", "from 1 to 7"),
        ("rolls-problems --seed x", "the seed must be a whole number"),
        ("rolls-problems --copies 101", "from 1 to 100"),
        ("rolls-problems --players 101", "from 1 to 100"),
        ("rolls-problems --copies 1 --players A,B", "more pupils (2) than copies (1)"),
        ("closest --set rounds=1000 --copies 8", "more than 300 pages"),
    ],
)
def test_bad_input_gets_its_cause_and_writes_nothing(kosti, tmp_path, line, cause):
    assert cause in kosti("sheet", *line.split()).refusal
    assert re.search("[а-я]", kosti("sheet", "--lang=ru", *line.split()).refusal)
    assert list(tmp_path.glob("*.pdf")) == []


def test_listing_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "kosti", "sheet"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "kosti" in loaded
    assert not loaded & {"typst", "numpy", "numba", "icepool"}


def test_a_dash_sends_the_pdf_down_a_pipe():
    command = [sys.executable, "-m", "kosti", "sheet", "routes", "-o", "-", "--lang", "en"]
    assert "A spiral" in texts(subprocess.run(command, capture_output=True, check=True).stdout)[0]
