"""A game's options: one typed model, from which forms, help and validation all come."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from kosti.engine.errors import BadSetup, suggest
from kosti.engine.phrases import Phrase, phrase

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Kind = Literal["number", "switch", "choice", "numbers", "choices", "ranges"]


@dataclass(frozen=True, slots=True)
class Label:
    """Annotates an option with its title, a sentence on it, and a name for each of its choices."""

    title: Phrase
    help: Phrase
    choices: Mapping[str, Phrase] = field(default_factory=dict, hash=False)
    #: The heading that a long form gathers it under.
    group: Phrase | None = None


@dataclass(frozen=True, slots=True)
class Option:
    """One option, as a form or a help text needs it."""

    name: str
    kind: Kind
    label: Label
    low: int | None
    high: int | None
    step: int

    def show(self, value: Any) -> str:
        """The value as a person would type it."""
        if self.kind == "ranges":
            return ", ".join(f"{low}-{high}" for low, high in value)
        if self.kind in ("numbers", "choices"):
            return " ".join(map(str, value))
        return str(value).lower()


class Options(BaseModel):
    """The base of every game's options. Each field is `Annotated` with a `Label`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def check(self) -> None:
        """Raise `BadSetup`, naming the options, if they contradict each other."""

    @classmethod
    def described(cls) -> Mapping[str, Option]:
        return _describe(cls)

    @classmethod
    def implied(cls, given: Mapping[str, object]) -> Mapping[str, object]:
        """Defaults that depend on other options. What is given still wins."""
        return {}

    @classmethod
    def read(cls, preset: Mapping[str, object], given: Mapping[str, object]) -> Self:
        """Lay options, as JSON values or as typed text, over a preset. Raises `BadSetup`."""
        known = cls.described()
        values = dict(preset)
        for typed, value in given.items():
            name = str(typed).strip().lower().replace("-", "_")
            if name not in known:
                raise BadSetup(
                    phrase(
                        "unknown option {name:typed}; {hint}", name=typed, hint=suggest(name, known)
                    )
                )
            values[name] = _tidy(known[name], value)
        try:
            options = cls.model_validate(values)
            if implied := cls.implied(dict(options)):
                options = cls.model_validate({**implied, **values})
        except ValidationError as error:
            problem = error.errors()[0]
            raise _refusal(known[str(problem["loc"][0])], problem) from None
        options.check()
        return options


@cache
def _describe(model: type[Options]) -> Mapping[str, Option]:
    schemas = model.model_json_schema().get("properties", {})
    return {
        name: Option(
            name,
            _kind(schemas[name]),
            next(note for note in info.metadata if isinstance(note, Label)),
            schemas[name].get("minimum"),
            schemas[name].get("maximum"),
            schemas[name].get("multipleOf", 1),
        )
        for name, info in model.model_fields.items()
    }


def _kind(schema: Mapping[str, Any]) -> Kind:
    if schema["type"] != "array":
        plain: dict[str, Kind] = {"integer": "number", "boolean": "switch", "string": "choice"}
        return plain[schema["type"]]
    listed: dict[str, Kind] = {"integer": "numbers", "string": "choices", "array": "ranges"}
    return listed[(schema.get("items") or schema["prefixItems"][0])["type"]]


def _tidy(option: Option, value: object) -> object:
    """Take a value as people type it: `Any`, ` 50 `, `200-300, 600-700`, `6 6 8`."""
    if isinstance(value, bool) and option.kind == "number":
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = value.strip().lower().replace("−", "-")
    if option.kind in ("number", "switch", "choice"):
        return text
    with suppress(ValueError, RecursionError):
        if text.startswith("["):
            return json.loads(text)
    if text in ("", "none"):
        return ()
    if option.kind == "choices":
        return re.findall(r"[^\W\d_][\w-]*|[^\s,;]", text)
    numbers = re.split(r"[\s,;.–—-]+", text.strip(" ,;"))
    if option.kind == "ranges":
        return [numbers[start : start + 2] for start in range(0, len(numbers), 2)]
    return numbers


def _refusal(option: Option, problem: ErrorDetails) -> BadSetup:
    bounds = problem.get("ctx", {})
    if "ge" in bounds:
        wanted = phrase("at least {bound}", bound=bounds["ge"])
    elif "le" in bounds:
        wanted = phrase("at most {bound}", bound=bounds["le"])
    elif "multiple_of" in bounds:
        wanted = phrase("a multiple of {step}", step=bounds["multiple_of"])
    elif "max_length" in bounds and len(problem["loc"]) == 1:
        wanted = phrase("a list of at most {bound}", bound=bounds["max_length"])
    elif "min_length" in bounds:
        wanted = phrase("a list of at least {bound}", bound=bounds["min_length"])
    elif "expected" in bounds:
        wanted = phrase(
            "one of {names}", names=re.findall(r"(?!or\b)\b\w[\w-]*|[-+*/]", bounds["expected"])
        )
    else:
        wanted = {
            "number": phrase("a whole number"),
            "switch": phrase("true or false"),
            "numbers": phrase("a list of whole numbers"),
            "ranges": phrase("a list of ranges, such as 200-300, 600-700"),
        }.get(option.kind, phrase("one of {names}", names=list(option.label.choices)))
    return BadSetup(
        phrase(
            "option {name} must be {wanted}, not {value:typed}",
            name=option.name,
            wanted=wanted,
            value=problem["input"],
        )
    )
