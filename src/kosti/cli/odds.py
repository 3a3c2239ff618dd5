"""`kosti odds`: the exact chances of a game, or of any dice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kosti.cli import flags, odds_flags
from kosti.cli.terminal import say, show, show_columns, show_json
from kosti.engine.phrases import Phrase, phrase

if TYPE_CHECKING:
    from kosti.odds import Exact, Study
    from kosti.odds.answers import Best

HELP = phrase("Show the exact chances of a game, or of any dice.")

#: The most rows of the first chart, and of each later one.
MAIN_ROWS, OTHER_ROWS = 102, 17


def odds(
    game: odds_flags.Subject,
    picks: odds_flags.Picks = None,
    players: flags.Players = None,
    preset: flags.Preset = None,
    sets: flags.Sets = None,
    question: odds_flags.QuestionId = None,
    as_json: flags.AsJson = False,
) -> None:
    study, names = odds_flags.read_study(game, picks, players, preset, sets)
    answers = _answers(study, question)
    best = study.best() if question is None else None
    if as_json:
        show_json(odds_flags.described(study) | _answers_json(study, answers) | _best_json(best))
    else:
        _show(study, names, answers, best)


def _answers(study: Study, question: str | None) -> dict[str, Exact | Phrase]:
    """Past a limit, the first question is refused, and a later one gives the reason instead."""
    from kosti.odds import TooHard

    answers: dict[str, Exact | Phrase] = {study.question(question).id: study.exact(question)}
    for later in study.questions[1:] if question is None else ():
        try:
            answers[later.id] = study.exact(later.id)
        except TooHard as error:
            answers[later.id] = error.reason
    return answers


def _answers_json(study: Study, answers: Mapping[str, Exact | Phrase]) -> dict[str, object]:
    from kosti.odds import written

    def figures(answer: Exact | Phrase) -> dict[str, object]:
        if isinstance(answer, Phrase):
            return {"chances": None, "limit": say(answer)}
        mean = {} if answer.mean is None else {"mean": written(answer.mean)}
        return {"chances": {key: written(chance) for key, chance in answer.chances.items()}, **mean}

    found = {name: figures(answer) for name, answer in answers.items()}
    first = next(iter(found))
    questions = {name: {"title": say(study.question(name).title), **found[name]} for name in found}
    return {"question": first, **found[first], "questions": questions}


def _best_json(best: Best | None) -> dict[str, object]:
    from kosti.odds import written

    if best is None:
        return {}
    measure = "chance" if best.by_chance else "throws"
    return {"best": [{"pick": pick, measure: written(value)} for pick, value in best.picks.items()]}


def _show(
    study: Study, names: Sequence[str], answers: Mapping[str, Exact | Phrase], best: Best | None
) -> None:
    from kosti.cli import odds_chart as chart

    chart.show_setup(study, names)
    whole = True
    for place, (question, answer) in enumerate(answers.items()):
        chart.show_question(study, question)
        if isinstance(answer, Phrase):
            show_columns([[phrase("Not shown: {reason}. Try kosti simulate.", reason=answer)]])
            continue
        most = OTHER_ROWS if place else MAIN_ROWS
        rows = chart.rows(study.labels(question), names, answer.chances, most)
        shares = [row.total(answer.chances) for row in rows]
        fractions = list(map(chart.fraction, shares))
        table = [[row.label, chart.share(share)] for row, share in zip(rows, shares, strict=True)]
        if all(fractions):
            table = [[*line, exact] for line, exact in zip(table, fractions, strict=True)]
        whole = whole and all(fractions) and len(rows) == len(answer.chances)
        chart.show_bars(table, shares)
        if answer.mean is not None:
            show_columns([[phrase("Mean: {mean}", mean=chart.number(answer.mean))]])
    if best:
        show()
        show(best.says, style="bold")
        figure = chart.share if best.by_chance else chart.decimal
        show_columns(
            ((" ".join(map(str, pick)), figure(value)) for pick, value in best.picks.items()), [0]
        )
    if study.picking and study.picking.example and not study.picks:
        typed = " ".join(f"--pick {','.join(map(str, pick))}" for pick in study.picking.example)
        show()
        show(phrase("For the players' chances, add their picks: {flags}", flags=typed))
    if not whole:
        show()
        show(phrase("With --json, every outcome has its exact fraction."))
