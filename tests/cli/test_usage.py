import re
import subprocess
import sys

import pytest

COMMANDS = [
    "serve",
    "play",
    "games",
    "replay",
    "odds",
    "simulate",
    "solve",
    "hint",
    "review",
    "sheet",
    "backup",
    "restore",
]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plya", "did you mean play?"),
        ("--", "the command is missing"),
        ("play", "name a game"),
        ("play thousnd", "did you mean thousand?"),
        ("play thousand --preset clasic", "did you mean classic?"),
        ("play thousand --set truk=0", "did you mean truck?"),
        ("play thousand --set truck", "option=value"),
        ("play thousand --set truck=1.5", "whole number"),
        ("play thousand --set barrel_at=2000", "barrel_at"),
        ("play thousand --set", "--set needs a value"),
        ("play thousand --players 13", "1 to 12 players, not 13"),
        ("play thousand --players Ann,ann", "two players are called"),
        ("play thousand --resume", "no unfinished game"),
        ("play thousand --resume --players 3", "keeps its own"),
        ("play --resume --open a.json", "either"),
        ("play thousand --db .", "database"),
        ("serve --port http", "--port must be a whole number from 0 to 65535"),
        ("serve --workers 0", "--workers must be a whole number from 1 to 64"),
        ("serve --prot 1", "did you mean --port?"),
        ("games --zzz", "unknown flag"),
        ("games --json=1", "--json takes no value"),
        ("games --preset classic", "need a game"),
        ("replay", "FILE is missing"),
        ("replay a b", "too many arguments"),
        ("replay a.json", "no such file"),
        ("replay .", "folder"),
        ("solve", "GAME is missing"),
        ("solve craps", "craps has no solver"),
        ("solve roll-to-25 --players 3", "not 3"),
        ("solve pirate --fresh --quick", "either"),
        ("hint", "FILE is missing"),
        ("review a.json", "no such file"),
        ("simulate thousand --bots best,stedy", "did you mean steady?"),
        ("simulate thousand --bots ,", "--bots needs players"),
        ("simulate thousand --bots best,best --players 3", "names 2, but --players seats 3"),
        ("simulate pirate --bots bank-at-50", "it has no bank"),
        ("simulate closest --bots best,best --pick 7", "no --pick"),
        ("simulate thousand --bots mine.py:play", "no such file"),
        ("simulate thousand --bots nowhere:play", "No module named 'nowhere'"),
        ("simulate thousand --bots json:play", 'json has no function "play"'),
        ("simulate craps --quick", "need --bots"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause_in_either_language(kosti, line, cause):
    assert cause in kosti(*line.split()).refusal
    assert re.search("[а-я]", kosti("--lang", "ru", *line.split()).refusal)


def test_an_error_stays_one_printable_line_whatever_it_quotes(kosti):
    assert kosti("replay", "a\nb\x1b[2J").refusal.isprintable()


def test_an_unknown_language_is_refused(kosti):
    assert "choose from en, ru" in kosti("games", "--lang", "de").refusal


def test_with_no_arguments_the_commands_are_listed(kosti):
    result = kosti()
    assert result.status == 0
    assert all(f"  {command} " in result.out for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_russian_throughout(kosti, command):
    english, russian = (kosti(command, "--help", f"--lang={code}").out for code in ("en", "ru"))
    assert f"Вызов: kosti {command}" in russian
    assert not set(english.splitlines()) & set(russian.splitlines()) - {""}


@pytest.mark.parametrize(
    ("variables", "title"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "Тысяча"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "Thousand"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "uk:ru:en"}, "Тысяча"),
        ({"LANG": "de_DE.UTF-8"}, "Thousand"),
    ],
)
def test_the_language_follows_the_locale(kosti, monkeypatch, variables, title):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert kosti("games", "thousand", "--json").json["title"] == title


@pytest.mark.parametrize("arguments", [["-c", "import kosti"], ["-m", "kosti", "--help"]])
def test_starting_loads_no_server_database_or_solver(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True, check=True
    )
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    heavy = {"fastapi", "starlette", "uvicorn", "jinja2", "sqlalchemy", "alembic", "sqlite3"}
    heavy |= {"numpy", "numba", "icepool", "pymunk", "typst"}
    assert "kosti" in loaded
    assert not loaded & heavy
