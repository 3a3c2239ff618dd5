"""A game gone over move by move, to tell luck from error."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from kosti.engine.game import Game
from kosti.engine.moves import parse
from kosti.solve.coach import PRECISION, Coach, Judged, Measure
from kosti.solve.games import coach_for
from kosti.solve.progress import Progress, unheard
from kosti.solve.solutions import PATIENCE_SECONDS, prepare


@dataclass(frozen=True, slots=True)
class Choice:
    #: The number of the move in the record, from 1.
    number: int
    seat: int
    move: str
    best: str
    #: What the difference cost the player; never below 0. For a total, the least it can have cost.
    cost: float
    exact: bool


@dataclass(frozen=True, slots=True)
class Account:
    """One player's value: `start + luck + errors + unseen + rivals` is `result`."""

    start: float
    #: From their own throws, against what a throw is worth on average.
    luck: float
    #: From their own choices.
    errors: float
    #: From turns entered without their dice, and from changes to the table.
    unseen: float
    #: From the other players' throws, choices and totals.
    rivals: float
    result: float


@dataclass(frozen=True, slots=True)
class Review:
    measure: Measure
    exact: bool
    #: The number of moves played before the first entry of `values`.
    first: int
    #: By position, then seat.
    values: tuple[tuple[float, ...], ...]
    choices: tuple[Choice, ...]
    #: By seat.
    accounts: tuple[Account, ...]

    def costliest(self, count: int = 3) -> list[Choice]:
        errors = (choice for choice in self.choices if choice.cost)
        return sorted(errors, key=lambda choice: -choice.cost)[:count]


def review(game: Game, wait: bool = True, progress: Progress = unheard) -> Review:
    """Go over the game so far, up to its first win. `wait` is as for `hint`.

    Raises `BadSetup` for a game with no solver.
    """
    coach, positions = coach_for(game.rules), reviewed(game)
    if wait:
        prepare(positions, PATIENCE_SECONDS, progress)
    measure, seats = coach.measure(positions[-1]), len(positions[-1].players)
    judged = [coach.judge(position) for position in positions]
    values = [(*one.values, *[0.0] * (seats - len(one.values))) for one in judged]
    parts = [dict.fromkeys(("luck", "errors", "unseen", "rivals"), 0.0) for _ in range(seats)]
    choices = []
    for (before, after), (old, new) in zip(pairwise(positions), pairwise(values), strict=True):
        verb, mover = parse(after.move).verb, before.turn or 0
        changes = [now - then for then, now in zip(old, new, strict=True)]
        arranging = verb in game.rules.table_verbs
        own = "luck" if verb == "dice" else "errors" if after.move in before.moves else "unseen"
        for seat, change in enumerate(changes):
            parts[seat][own if arranging or seat == mover else "rivals"] += change
        if own == "errors":
            choices.append(_choice(coach, before, after))
        elif own == "unseen" and not arranging and (hidden := coach.hidden_error(before, after)):
            exact = judged[before.number - positions[0].number].exact
            choices.append(Choice(after.number, mover, after.move, *hidden, exact))
            parts[mover]["errors"] -= measure.sign * hidden[1]
            parts[mover]["unseen"] += measure.sign * hidden[1]
    return Review(
        measure,
        all(one.exact for one in judged),
        positions[0].number,
        tuple(values),
        tuple(choices),
        tuple(
            Account(start=values[0][seat], result=values[-1][seat], **parts[seat])
            for seat in range(seats)
        ),
    )


def reviewed(game: Game) -> list[Game]:
    """The positions up to the first win, from where a game for one last gained a rival."""
    line, coach = game.line(), coach_for(game.rules)
    end = next((position for position in line if position.turn is None), game)
    return [one for one in line[: end.number + 1] if coach.measure(one) == coach.measure(end)]


def _choice(coach: Coach, before: Game, after: Game) -> Choice:
    outcomes: dict[str, Judged] = coach.weigh(before)
    best, seat = coach.best(before, outcomes), before.turn or 0
    lost = outcomes[best].values[seat] - outcomes[after.move].values[seat]
    cost = coach.measure(before).sign * lost
    exact = all(outcome.exact for outcome in outcomes.values())
    if cost < PRECISION:
        best, cost = after.move, 0.0
    return Choice(after.number, seat, after.move, best, cost, exact)
