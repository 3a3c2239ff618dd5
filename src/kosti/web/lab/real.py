"""Real throws: a tally that is tapped in, pasted or loaded, beside the exact chances."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache, cached_property

from kosti import odds, words
from kosti.engine.errors import KostiError
from kosti.engine.phrases import Phrase, phrase
from kosti.odds import fairness, tallies
from kosti.odds.cells import BadTally
from kosti.web import numerals
from kosti.web.charts import BarChart
from kosti.web.lab import bins, pages
from kosti.web.lab.pages import Fields, File, Page, Pairs

PATH = "/lab/real"
USUAL_DICE = "d6"
MOST_OUTCOMES = 200


def _can_tally(study: odds.Study) -> bool:
    """Whether one throw makes a number, and not too many different ones."""
    keys = study.labels(study.one_throw.id)
    return 1 < len(keys) <= MOST_OUTCOMES and all(re.fullmatch(r"-?\d+", key) for key in keys)


def address_for(study: odds.Study) -> str:
    """Where to tally this study's own throws, or else those of one die."""
    return pages.address(PATH, [("dice", study.subject)] * _can_tally(study))


class RealThrows:
    """Raises `KostiError` for fields that it cannot use."""

    def __init__(self, fields: Fields, language: str) -> None:
        self.speaker = words.speaker(language)
        self.study = study = odds.study(fields.text("dice") or USUAL_DICE)
        if not _can_tally(study):
            raise KostiError(
                phrase(
                    "a tally needs dice that make 2 to {most} different numbers", most=MOST_OUTCOMES
                )
            )
        self.question = study.one_throw
        self.exact = study.exact(self.question.id).chances
        self.chances = {int(key): chance for key, chance in self.exact.items() if chance}
        typed = {one: fields.number(f"count.{one}", tallies.MOST_THROWS) for one in self.chances}
        self.counts = tallies.checked(Counter(typed), sorted(self.chances))
        self.asked = bool(fields.text("ask"))
        #: How the latest tables were read, and the address of the tally without them.
        self.notes: list[Phrase] = []
        self.before = self.address()

    def add(self, tables: list[str | bytes], layout: tallies.Layout | None) -> None:
        """All of them or, with `BadTally`, none."""
        study = self.study
        name = self.speaker.say(study.title) if study.rules else study.subject
        dice = tallies.Thrown(
            name,
            self.question.throw,
            list(self.counts),
            cache(lambda faces: int(study.worth(faces))),
        )
        read = [tallies.read(table, dice, layout) for table in tables]
        total = sum((Counter(tally.counts) for tally in read), Counter(self.counts))
        self.counts = tallies.checked(total, self.counts)
        self.notes = [note for tally in read for note in tally.notes]

    @property
    def throws(self) -> int:
        return sum(self.counts.values())

    @cached_property
    def fairness(self) -> fairness.Fairness:
        return fairness.judge(self.counts, self.chances)

    def bars(self, gathered: bool = True) -> BarChart:
        counts = {str(outcome): count for outcome, count in self.counts.items()}
        shown = (
            bins.bins(self.study, self.question, self.exact, self.speaker)
            if gathered
            else [bins.Bin(key, (key,)) for key in counts]
        )
        chances = self.exact if self.asked and self.throws else None
        title = self.speaker.say(phrase("Our throws: {dice}", dice=self.study.title))
        return BarChart(
            title, [one.bar(self.question, counts, chances) for one in shown], self.throws
        )

    def fields(self) -> Pairs:
        counts = [
            (f"count.{outcome}", str(count)) for outcome, count in self.counts.items() if count
        ]
        return [("dice", self.study.subject), *counts, *[("ask", "1")] * self.asked]

    def address(self, file: str = "") -> str:
        return pages.address(f"{PATH}/{file}".rstrip("/"), self.fields())


def page(fields: Fields, upload: bytes | None, language: str) -> Page:
    real = RealThrows(fields, language)
    pasted, notice = "".join(value for name, value in fields.pairs if name == "pasted"), None
    layout = next((way for way in tallies.Layout if way.value == fields.text("layout")), None)
    tables: list[str | bytes] = [pasted] if pasted.strip() else []
    try:
        real.add(tables if upload is None else [*tables, upload], layout)
        pasted = ""
    except BadTally as error:
        notice, real.asked = error.reason, False
    html = pages.written(
        "real", language, real=real, pasted=pasted, most_throws=tallies.MOST_THROWS
    )
    return Page(real.speaker.say(phrase("Real throws")), html, notice)


def file(suffix: str, fields: Fields, language: str) -> File:
    """The CSV has a row for every outcome, so that it can be loaded again."""
    real = RealThrows(fields, language)
    about = phrase("Throws: {throws}", throws=numerals.whole(real.throws, language))
    return pages.saved(
        real.bars(gathered=suffix == "svg"), suffix, language, real.speaker.say(about)
    )
