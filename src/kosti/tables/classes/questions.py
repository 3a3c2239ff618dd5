"""What a class guesses at and its throws are tallied by: the outcome of one throw of its game."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

from kosti import odds
from kosti.engine.events import ScoreChange, Thrown
from kosti.engine.options import Options
from kosti.engine.rules import Rules
from kosti.odds.answers import Reason
from kosti.odds.experiment import number_labels
from kosti.tables.table import Table


class Answer(NamedTuple):
    chances: dict[str, Fraction]
    reason: Reason | None


class ClassQuestion:
    def __init__(self, study: odds.Study) -> None:
        self.study, self.asked = study, study.one_throw
        # A number that can be picked and never falls is for the class to find out.
        pickable = number_labels(study.picking.numbers if study.picking else ())
        labels = pickable | study.labels(self.asked.id)
        self.labels = {
            key: labels[key] for key in (sorted(labels, key=int) if pickable else labels)
        }
        self._worth = cache(study.worth)

    def tally(self, table: Table) -> Counter[str]:
        """A throw of fewer dice than the question asks about is left out."""
        counts: Counter[str] = Counter()
        for position in table.positions:
            match position.events:
                case Thrown() as thrown, *_ if thrown.sides == self.asked.throw:
                    counts[self._worth(thrown.faces)] += 1
                case Thrown(), *events if not self.asked.throw:
                    # Where the dice are drawn first, faces alone do not say what a throw scored.
                    changes = (event.change for event in events if isinstance(event, ScoreChange))
                    counts[str(sum(changes))] += 1
        return counts


def question_for(rules: Rules[Any, Any]) -> ClassQuestion | None:
    """None for a game that has no odds, or whose screen dice do not fall freely."""
    if rules.id not in odds.games():
        return None
    question = _question(rules.id, rules.options)
    return None if question.asked.throw and type(rules).chance is not Rules.chance else question


def answer(game: str, options: Options) -> Answer:
    question = _question(game, options)
    study, asked = question.study, question.asked.id
    never = dict.fromkeys(question.labels, Fraction(0))
    return Answer(never | study.exact(asked).chances, study.reason(asked))


@lru_cache(maxsize=64)
def _question(game: str, options: Options) -> ClassQuestion:
    return ClassQuestion(odds.study(game, players=1, options=options.model_dump(mode="json")))
