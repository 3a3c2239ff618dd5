"""The set-up form as it stands, and the house rules that it asks for."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from kosti.engine.phrases import phrase
from kosti.engine.rules import Rules
from kosti.tables import house_rules, listing
from kosti.tables.table import Settings, Table
from kosti.web.visit import Visit

SAVED, _LAST = "saved:", "last:"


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


def last_table(visit: Visit, kind: type[Rules[Any, Any]]) -> Table | None:
    engine = visit.store.engine
    found = [
        one
        for over in (False, True)
        for one in listing.recent(engine, visit.visitor.household, over, 1, game=kind.id)
    ]
    return visit.store.get(max(found, key=lambda one: one.updated).id) if found else None


def rule_sets(visit: Visit, kind: type[Rules[Any, Any]]) -> dict[str, RuleSet]:
    sets = {
        key: RuleSet(visit.say(preset.title), visit.say(preset.blurb), kind.under(key))
        for key, preset in kind.presets.items()
    } or {"": RuleSet(visit.say(phrase("The usual rules")), "", kind.under())}
    for name, rules in house_rules.saved(
        visit.store.engine, visit.visitor.household, kind.id
    ).items():
        sets[SAVED + name] = RuleSet(name, "", rules, saved=True)
    last = last_table(visit, kind)
    if last and all(one.rules.options != last.game.rules.options for one in sets.values()):
        sets[_LAST] = RuleSet(visit.say(phrase("As last time")), "", last.game.rules)
    return sets


def read(visit: Visit, kind: type[Rules[Any, Any]], sets: Mapping[str, RuleSet]) -> Draft:
    chosen = visit.field("preset") or next(iter(sets))
    filled_from = visit.field("filled_from") if "filled_from" in visit.form else chosen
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
        (sets[filled_from].shown if filled_from in sets else {}) | visit.options(),
        filled_from,
        visit.field("save_as"),
        open=True,
    )


def rules_of(
    kind: type[Rules[Any, Any]], sets: Mapping[str, RuleSet], draft: Draft
) -> Rules[Any, Any]:
    base = sets[draft.rule_set].rules if draft.rule_set in sets else kind.under(draft.rule_set)
    filled = sets[draft.filled_from].shown if draft.filled_from in sets else {}
    changed = {name: text for name, text in draft.options.items() if text != filled.get(name)}
    # Leaving out what the preset gives anyway lets one option imply another, such as the floor.
    plain = dict(kind.under(base.preset).options)
    own = {name: value for name, value in base.options if value != plain[name]}
    return kind.under(base.preset, own | changed)
