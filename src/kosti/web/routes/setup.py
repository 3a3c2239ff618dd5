"""Setting up a table: who plays, with what dice, and under which house rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Query, Response

from kosti import games
from kosti.engine.errors import BadSetup
from kosti.engine.game import Game
from kosti.engine.names import clean_name
from kosti.engine.phrases import default_name, phrase
from kosti.engine.rules import Rules
from kosti.tables import house_rules, listing, seats
from kosti.tables.table import Settings, Table
from kosti.web import rates
from kosti.web.visit import Visit, Visiting, go_to

router = APIRouter()

GAMES_TO_REMEMBER_NAMES_FROM = 30
#: In place of an id, for a class that is yet to be opened.
NEW_CLASS = "new"
_SAVED, _LAST = "saved:", "last:"


class RuleSet(NamedTuple):
    """Options to start from: a preset, a family's saved set, or those of the last game."""

    title: str
    blurb: str
    rules: Rules[Any, Any]
    saved: bool = False

    @property
    def shown(self) -> dict[str, str]:
        options = self.rules.options
        return {name: one.show(getattr(options, name)) for name, one in options.described().items()}


class Draft(NamedTuple):
    """The form as it stands."""

    names: list[str]
    #: The strength of each of those who is a computer.
    computers: Mapping[str, str]
    settings: Settings
    rule_set: str
    options: Mapping[str, str]
    #: The set that the option fields were filled from. Only fields that differ from it count.
    filled_from: str
    save_as: str = ""
    open: bool = False
    #: The class that is to play, if it is not the players named.
    class_id: str = ""


@router.get("/games/{game}")
def setup_page(
    visit: Visiting,
    game: str,
    class_id: Annotated[str, Query(alias="class", pattern=r"^[a-z0-9]{0,32}$")] = "",
) -> Response:
    kind = games.find(game)
    sets = _rule_sets(visit, kind)
    last = _last_table(visit, kind)
    same = (
        key for key, one in sets.items() if last and one.rules.options == last.game.rules.options
    )
    chosen = next(same, next(iter(sets)))
    before = listing.latest(visit.store.engine, visit.visitor.household, 1)
    names = before[0].players if before else []
    usual = len(Game.start(kind.under()).players)
    count = min(max(len(names) or usual, kind.about.players[0]), kind.about.players[-1])
    spare = (visit.say(default_name(seat)) for seat in range(count))
    names = list(dict.fromkeys([*names, *spare]))[:count]
    computers = visit.store.get(before[0].id).company.computers if before else {}
    settings = last.settings if last else Settings()
    draft = Draft(names, computers, settings, chosen, sets[chosen].shown, chosen, class_id=class_id)
    return _form(visit, kind, draft)


@router.post("/tables")
def start(visit: Visiting) -> Response:
    def begin(rules: Rules[Any, Any], draft: Draft) -> Response:
        table = Table.of(Game.start(rules, draft.names), draft.settings)
        for name, strength in draft.computers.items():
            table = seats.to_computer(table, clean_name(name), strength)
        if "invite" in visit.form:
            table = seats.invite(table, visit.store.unused_code())
        return go_to(f"/tables/{visit.host(table).id}")

    return submit(visit, begin)


def submit(
    visit: Visit, begin: Callable[[Rules[Any, Any], Draft], Response], class_id: str = ""
) -> Response:
    """Answer the form by `begin`, unless it only saves or forgets rules, or has a mistake in it."""
    visit.spend(rates.NEW_TABLES)
    kind = games.find(visit.field("game"))
    sets = _rule_sets(visit, kind)
    draft = _read_draft(visit, kind, sets)._replace(class_id=class_id)
    try:
        if forgotten := visit.field("forget"):
            house_rules.forget(visit.store.engine, visit.visitor.household, kind.id, forgotten)
            return _form(visit, kind, draft)
        rules = _rules(kind, sets, draft)
        if "save" in visit.form or draft.save_as.strip():
            key = _SAVED + house_rules.save(
                visit.store.engine, visit.visitor.household, draft.save_as, rules
            )
            shown = RuleSet("", "", rules).shown
            draft = draft._replace(rule_set=key, filled_from=key, options=shown, save_as="")
        if "save" in visit.form:
            return _form(visit, kind, draft)
        return begin(rules, draft)
    except BadSetup as error:
        return _form(visit, kind, draft, error)


def _form(
    visit: Visit, kind: type[Rules[Any, Any]], draft: Draft, error: BadSetup | None = None
) -> Response:
    sets = _rule_sets(visit, kind)
    if draft.rule_set not in sets:
        draft = draft._replace(rule_set=next(iter(sets)), filled_from=next(iter(sets)))
    latest = listing.latest(
        visit.store.engine, visit.visitor.household, GAMES_TO_REMEMBER_NAMES_FROM
    )
    return visit.page(
        "setup.html",
        422 if error else 200,
        notice=error and error.reason,
        kind=kind,
        sets=sets,
        draft=draft,
        known_names=sorted({name for listed in latest for name in listed.players}),
    )


def _last_table(visit: Visit, kind: type[Rules[Any, Any]]) -> Table | None:
    engine = visit.store.engine
    found = [
        one
        for over in (False, True)
        for one in listing.recent(engine, visit.visitor.household, over, 1, game=kind.id)
    ]
    return visit.store.get(max(found, key=lambda one: one.updated).id) if found else None


def _rule_sets(visit: Visit, kind: type[Rules[Any, Any]]) -> dict[str, RuleSet]:
    sets = {
        key: RuleSet(visit.say(preset.title), visit.say(preset.blurb), kind.under(key))
        for key, preset in kind.presets.items()
    } or {"": RuleSet(visit.say(phrase("The usual rules")), "", kind.under())}
    for name, rules in house_rules.saved(
        visit.store.engine, visit.visitor.household, kind.id
    ).items():
        sets[_SAVED + name] = RuleSet(name, "", rules, saved=True)
    last = _last_table(visit, kind)
    if last and all(one.rules.options != last.game.rules.options for one in sets.values()):
        sets[_LAST] = RuleSet(visit.say(phrase("As last time")), "", last.game.rules)
    return sets


def _read_draft(visit: Visit, kind: type[Rules[Any, Any]], sets: Mapping[str, RuleSet]) -> Draft:
    chosen = visit.field("preset") or next(iter(sets))
    filled_from = visit.field("filled_from") if "filled_from" in visit.form else chosen
    options = visit.options()
    for name, option in kind.options_model.described().items():
        if option.kind == "switch" and name in options:
            # A hidden "false" comes before the box, as a browser sends nothing for a clear one.
            options[name] = visit.field(f"option.{name}")
    return Draft(
        [name for name in visit.fields("player") if name.strip()],
        {
            name: strength
            for name, strength in zip(
                visit.fields("player"), visit.fields("strength"), strict=False
            )
            if name.strip() and strength
        },
        Settings(real_dice=visit.field("dice") == "real", announce="quiet" not in visit.form),
        chosen,
        (sets[filled_from].shown if filled_from in sets else {}) | options,
        filled_from,
        visit.field("save_as"),
        open=True,
    )


def _rules(
    kind: type[Rules[Any, Any]], sets: Mapping[str, RuleSet], draft: Draft
) -> Rules[Any, Any]:
    base = sets[draft.rule_set].rules if draft.rule_set in sets else kind.under(draft.rule_set)
    filled = sets[draft.filled_from].shown if draft.filled_from in sets else {}
    changed = {name: text for name, text in draft.options.items() if text != filled.get(name)}
    # Leaving out what the preset gives anyway lets one option imply another, such as the floor.
    plain = dict(kind.under(base.preset).options)
    own = {name: value for name, value in base.options if value != plain[name]}
    return kind.under(base.preset, own | changed)
