"""Thousand and School Thousand: a column for each player, under the table's own rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kosti.engine.phrases import Phrase, phrase
from kosti.games._race.bands import Bands
from kosti.games.school_thousand.options import SchoolOptions
from kosti.games.school_thousand.rules import SchoolThousand
from kosti.games.thousand.options import ThousandOptions
from kosti.games.thousand.rules import Thousand
from kosti.games.thousand.scoring import STRAIGHTS
from kosti.sheets.drawing import (
    Drawing,
    beside,
    dice,
    die,
    draw,
    ledger,
    note,
    panel,
    row,
    span,
    strong,
    ticks,
)
from kosti.sheets.scores._frame import SCORE_SHEET, game_sheet, names, page
from kosti.sheets.sheet import Order, Page

FACES = range(1, 7)
#: With more players, there is no room to write a turn beside the score.
_TWO_COLUMNS_UP_TO = 6
#: More circles than this do not fit a narrow column, so a tally is kept by hand.
_MOST_TICKS = 8

#: A term, and the sentences that explain it.
Term = tuple[Phrase, list[Phrase]]


def thousand(order: Order) -> Iterator[Page]:
    rules: Thousand = order.rules
    o = rules.options
    marks = [(o.barrel_at, phrase("Barrel"))] if o.barrel == "points" else []
    marks += [(o.truck, phrase("Dump truck"))] if 0 < o.truck < o.target else []
    counted = [(phrase("Bolts"), o.bolts)]
    if o.barrel != "none":
        counted.append((phrase("Tries"), o.barrel_tries))
    if _can_fall(o) and o.falls > 1:
        counted.append((phrase("Falls"), o.falls))
    straights = [row(dice(faces, 4.5), strong(points)) for faces, points in STRAIGHTS.items()]
    yield page(
        order,
        _house(rules),
        draw("fields.road", o.target, [(*pit, "♠") for pit in o.pits], marks),
        _columns(order, [(title, count) for title, count in counted if count]),
        _rules(
            [_values(order, (1, 3, 4, 5)), *straights],
            [*_turn(o), *_hazards(o), *_barrel(o)],
        ),
    )


def school_thousand(order: Order) -> Iterator[Page]:
    o: SchoolOptions = order.rules.options
    yield page(
        order,
        SCORE_SHEET,
        draw("fields.road", o.target, [(*band, draw("fields.barrel")) for band in o.barrels], []),
        _columns(order, []),
        _rules(
            [_values(order, (1, 3, 4)), note(phrase("Five of a kind wins the game at once."))],
            list(_school_rules(o)),
        ),
    )


def _house(rules: Thousand) -> Phrase:
    for key, preset in rules.presets.items():
        if rules.under(key).options == rules.options:
            return phrase("Score sheet: {rules}", rules=preset.title)
    return phrase("Score sheet: {rules}", rules=phrase("House rules"))


def _columns(order: Order, counted: Sequence[tuple[Phrase, int]]) -> Drawing:
    seats = len(order.names)
    each = 2 if seats <= _TWO_COLUMNS_UP_TO else 1
    head: list[Sequence[object]] = [
        [note(phrase("Name")), *(span(each, one) for one in names(order))]
    ]
    for title, count in counted:
        circles = ticks(count if count <= _MOST_TICKS else 0)
        head.append([note(title), *[span(each, circles)] * seats])
    if each == 2:
        head.append([None, *[note(phrase("turn")), note(phrase("score"))] * seats])
    return ledger([17, *[0] * seats * each], head, height=7, endless=True, group=each)


def _values(order: Order, counts: Sequence[int]) -> Drawing:
    rows = [
        [f"×{count}", *(order.rules.value((face,) * count).points or "–" for face in FACES)]
        for count in counts
    ]
    return ledger(
        [7, 10, *[0] * 5], [[None, *(die(face, 4.5) for face in FACES)]], rows, height=5.5
    )


def _rules(scoring: Sequence[Drawing], terms: Sequence[Term]) -> Drawing:
    return beside(draw("flow.blocks", *scoring), panel(draw("flow.terms", terms)), widths=[56, 0])


def _bands(bands: Bands) -> list[str]:
    return [f"{low}–{high}" for low, high in bands]


def _opening(points: int) -> list[Phrase]:
    return [phrase("Your first bank must be {points} or more.", points=points)] if points else []


def _can_fall(o: ThousandOptions) -> bool:
    knocked = o.barrel == "points" and o.knock_off == "fall"
    return o.barrel != "none" and (o.barrel_tries > 0 or knocked)


def _turn(o: ThousandOptions) -> Iterator[Term]:
    turn = [
        phrase("Throw. If nothing scores, the turn burns and its points are lost."),
        phrase("Otherwise bank the points, or set the scoring dice aside and throw the rest."),
        phrase("When all five have scored, you must throw them all again before you may bank."),
    ]
    if o.keep == "any":
        turn.append(
            phrase("You may set aside only some of the scoring dice, if they score by themselves.")
        )
    yield phrase("A turn"), turn
    opening = _opening(o.opening)
    if o.opening_penalty:
        opening.append(
            phrase(
                "Until you open, every third burned turn costs {points}.", points=o.opening_penalty
            )
        )
    if opening:
        yield phrase("Opening"), opening


def _hazards(o: ThousandOptions) -> Iterator[Term]:
    if o.pits:
        pits = phrase(
            "{bands}. In a pit you may bank only a turn that takes you to its top or past it.",
            bands=_bands(o.pits),
        )
        yield phrase("Pits"), [pits]
    if o.overtake:
        passed = phrase("A player whom you pass loses {points}.", points=o.overtake)
        yield phrase("Overtaking"), [passed]
    if o.truck:
        dumped = phrase(
            "A score of exactly {points} becomes 0, however you came to it.", points=o.truck
        )
        yield phrase("Dump truck"), [dumped]
    if o.bolts:
        bolts = [
            phrase(
                "A burned turn earns a bolt. Bolt number {count} costs {points} and clears them "
                "all.",
                count=o.bolts,
                points=o.bolt_penalty,
            )
        ]
        if not o.bolts_always:
            bolts.append(phrase("You earn none before opening, in a pit or on the barrel."))
        if o.bolts_in_a_row:
            bolts.append(phrase("Banking clears the bolts."))
        yield phrase("Bolts"), bolts
    yield phrase("Floor"), [phrase("No penalty takes a score below {floor}.", floor=o.floor)]


def _barrel(o: ThousandOptions) -> Iterator[Term]:
    if o.barrel == "none":
        yield phrase("Target"), [phrase("The first to {target} wins.", target=o.target)]
        return
    if o.barrel == "points":
        finish = phrase(
            "When you reach {barrel} you stop there, on the barrel. To win, bank {points} in one "
            "turn.",
            barrel=o.barrel_at,
            points=o.target - o.barrel_at,
        )
        tries = phrase(
            "Each burned turn on the barrel uses a try. Try number {count} is a fall.",
            count=o.barrel_tries,
        )
        company = [_KNOCKED_OFF[o.knock_off]]
    else:
        finish = phrase(
            "You must bank exactly {target}. As soon as a throw takes you over it, the turn ends "
            "and counts for nothing.",
            target=o.target,
        )
        tries = phrase("Going over uses a try. Try number {count} is a fall.", count=o.barrel_tries)
        company = []
    yield phrase("The barrel"), [finish, *([tries] if o.barrel_tries else []), *company]
    if _can_fall(o):
        yield phrase("Falls"), _falls(o)


_KNOCKED_OFF = {
    "fall": phrase("If another player climbs the barrel, you fall."),
    "opening": phrase(
        "If another player climbs the barrel, you go back to the points of your opening turn."
    ),
    "none": phrase("Several players can sit on the barrel together."),
}


def _falls(o: ThousandOptions) -> list[Phrase]:
    if o.falls == 1:
        return [phrase("A fall takes your score to 0.")]
    last = phrase("Fall number {count} takes your score to 0 instead.", count=o.falls)
    return [phrase("A fall costs {points}.", points=o.fall_penalty), *([last] if o.falls else [])]


def _school_rules(o: SchoolOptions) -> Iterator[Term]:
    exactly = phrase(
        "Take turns with five dice. Make exactly {target} to win; a move that goes over counts "
        "for nothing.",
        target=o.target,
    )
    yield phrase("Target"), [exactly]
    move = [
        phrase("You have up to three throws. If one scores nothing, the move burns."),
        phrase("Set the scoring dice aside and throw the rest, or all five if all have scored."),
        phrase(
            "You may bank after the first or second throw. After the third, the move is banked "
            "for you."
        ),
    ]
    yield phrase("A move"), move + _opening(o.opening)
    if o.barrels:
        barrels = [
            phrase(
                "{bands}. Bank into one, and you at once play two more moves to reach its top.",
                bands=_bands(o.barrels),
            ),
            phrase(
                "Those moves have no choices and cannot burn: a throw that scores nothing only "
                "uses up one of the three."
            ),
            phrase(
                "If you are still in the barrel after them, your score becomes {points}.",
                points=o.barrel_reset,
            ),
        ]
        yield phrase("Barrels"), barrels


SHEETS = (
    game_sheet(Thousand, phrase("A column for each player, with your own house rules."), thousand),
    game_sheet(
        SchoolThousand, phrase("A column for each player, with the barrels."), school_thousand
    ),
)
