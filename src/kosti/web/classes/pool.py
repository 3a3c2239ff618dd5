"""A class's guesses and throws as charts, and how the guesses turned out."""

from __future__ import annotations

from collections import Counter
from functools import cached_property

from kosti import words
from kosti.tables.classes.questions import ClassQuestion, question_for
from kosti.web.charts import Bar, BarChart
from kosti.web.classes.snapshots import Snapshot
from kosti.web.lab import bins
from kosti.web.lab.bins import Bin
from kosti.web.lab.lighting import Lighting


class Pool:
    """`own` is the guess of the pupil who is looking."""

    def __init__(
        self, snapshot: Snapshot, question: ClassQuestion, language: str, own: str | None
    ) -> None:
        speaker = words.speaker(language)
        self.snapshot, self.asked, self.answer = snapshot, question.asked, snapshot.answer
        self.title = speaker.say(self.asked.title)
        self.labels = {
            key: bins.named(question.study, label, speaker)
            for key, label in question.labels.items()
        }
        self.own = own
        self.votes = Counter(snapshot.room.lesson.guesses.values())

    @cached_property
    def likeliest(self) -> list[str]:
        chances = self.answer.chances if self.answer else {}
        highest = max(chances.values(), default=0)
        return [key for key in self.labels if chances.get(key) == highest]

    @property
    def right_votes(self) -> int:
        return sum(self.votes[key] for key in self.likeliest)

    @cached_property
    def commonest(self) -> list[str]:
        """What has fallen most often."""
        most = max(bar.count for bar in self.throws.bars)
        return [bar.key for bar in self.throws.bars if bar.count == most > 0]

    @cached_property
    def lit(self) -> str | None:
        """What the teacher is explaining; until they say, a pupil's own guess."""
        chosen = self.snapshot.room.lit if self.answer else None
        return chosen or self.own or next(iter(self.likeliest), None)

    @property
    def lighting(self) -> Lighting:
        return Lighting(frozenset([self.lit or ""]))

    @cached_property
    def throws(self) -> BarChart:
        counts = self.snapshot.counts
        chances = self.answer.chances if self.answer else None
        bars = [
            Bin(label, (key,)).bar(self.asked, counts, chances, key == self.lit)
            for key, label in self.labels.items()
        ]
        return BarChart(self.title, bars, counts.total())

    @cached_property
    def guesses(self) -> BarChart:
        bars = [Bar(key, label, self.votes[key]) for key, label in self.labels.items()]
        return BarChart(self.title, bars, self.votes.total())


def of(snapshot: Snapshot, language: str, own: str | None = None) -> Pool | None:
    question = question_for(snapshot.room.lesson.rules)
    return Pool(snapshot, question, language, own) if question else None
