"""The four kinds of blank that options, entries, tables and procedures are made of."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from frontier_desk.tabletop.messages import Refusal, Text, english, render, say, squeezed
from frontier_desk.tabletop.stored import Stored

Value = bool | int | str | None
Placement = Literal["form", "more", "button", "hidden"]

_YES_OR_NO = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


class Choice(Stored, frozen=True):
    id: str
    name: Text


class Field(Stored, frozen=True):
    id: str
    name: Text
    kind: Literal["number", "flag", "choice", "text"]
    default: Value = None
    """A number without a default may be left blank."""
    least: int = -999
    most: int = 999
    choices: tuple[Choice, ...] = ()
    among: str = ""
    """In data, adds choices: `ratings:GROUP…`, `entries:KIND`, `tables:FAMILY` or `rows:TABLE`."""
    lists: str = ""
    """Text that names things between semicolons: `ratings:GROUP…` or `entries:KIND…`."""
    summary: Text = ""
    place: Placement = "form"
    """In the roller: in view, folded away, a switch beside Roll, or set only by code."""
    optional: bool = False
    """Set by `showing`, for a number that has a value now but may be left blank."""

    def showing(self, value: Value) -> "Field":
        """The field with a value in it, for an `Input`."""
        blank = self.optional or self.default is None
        return self.but(default=value, optional=blank) if self.accepts(value) else self

    def accepts(self, value: Value) -> bool:
        match self.kind:
            case "number":
                if value is None:
                    return self.default is None or self.optional
                return type(value) is int and self.least <= value <= self.most
            case "flag":
                return isinstance(value, bool)
            case "choice":
                return any(choice.id == value for choice in self.choices)
            case "text":
                return isinstance(value, str)

    def read(self, typed: str) -> Value:
        """The value that a person means by `typed`."""
        match self.kind:
            case "number":
                return whole_number(typed, self.name, self.least, self.most)
            case "flag":
                known = _YES_OR_NO | {squeezed(render(self.show(on))): on for on in (True, False)}
                if squeezed(typed) in known:
                    return known[squeezed(typed)]
                raise Refusal(say("{name} takes yes or no, not “{typed}”.", **self._blame(typed)))
            case "choice":
                return self._read_choice(typed)
            case "text":
                return typed

    def _read_choice(self, typed: str) -> str:
        if self.accepts(typed):
            return typed
        for choice in self.choices:
            spellings = choice.id, english(choice.name), render(choice.name)
            if squeezed(typed) in map(squeezed, spellings):
                return choice.id
        known = tuple(choice.id for choice in self.choices if choice.id)
        raise Refusal(
            say("{name} takes one of {known}, not “{typed}”.", known=known, **self._blame(typed))
        )

    def _blame(self, typed: str) -> dict[str, Text]:
        return {"name": self.name, "typed": typed}

    def show(self, value: Value) -> Text:
        if value is None:
            return ""
        if self.kind == "flag":
            return say("yes") if value else say("no")
        return next((choice.name for choice in self.choices if choice.id == value), str(value))


def whole_number(typed: str, name: Text, least: int, most: int) -> int:
    try:
        value = int(typed.replace("−", "-"))
    except ValueError:
        value = least - 1
    if not least <= value <= most:
        raise Refusal(
            say(
                "{name} takes a whole number from {least} to {most}, not “{typed}”.",
                name=name,
                least=least,
                most=most,
                typed=typed[:40],
            )
        )
    return value


def number(
    id: str,
    name: Text,
    default: int | None = 0,
    least: int = -99,
    most: int = 99,
    *,
    place: Placement = "form",
    summary: Text = "",
) -> Field:
    return Field(id, name, "number", default, least, most, summary=summary, place=place)


def flag(
    id: str, name: Text, default: bool = False, *, place: Placement = "form", summary: Text = ""
) -> Field:
    return Field(id, name, "flag", default, summary=summary, place=place)


def choice(
    id: str,
    name: Text,
    choices: Mapping[Any, Text],
    default: str | None = None,
    *,
    place: Placement = "form",
    summary: Text = "",
) -> Field:
    """One of `choices`; the first, unless `default` is among them."""
    offered = tuple(Choice(*pair) for pair in (choices or {"": "—"}).items())
    chosen = default if default in choices else offered[0].id
    return Field(id, name, "choice", chosen, choices=offered, summary=summary, place=place)


def words(
    id: str, name: Text, default: str = "", *, place: Placement = "form", summary: Text = ""
) -> Field:
    return Field(id, name, "text", default, summary=summary, place=place)


@dataclass(frozen=True, slots=True)
class Values:
    """Filled-in fields, read by type."""

    given: Mapping[str, Value]

    def number(self, id: str) -> int:
        return self.maybe(id) or 0

    def maybe(self, id: str) -> int | None:
        value = self.given.get(id)
        return value if isinstance(value, int) else None

    def flag(self, id: str) -> bool:
        return bool(self.given.get(id))

    def text(self, id: str) -> str:
        value = self.given.get(id)
        return "" if value is None else str(value)


def filled(fields: Iterable[Field], given: Mapping[str, Value]) -> Values:
    """A value for every field: the given one if it fits, or else the default."""
    values = {}
    for field in fields:
        value = given.get(field.id, field.default)
        values[field.id] = value if field.accepts(value) else field.default
    return Values(values)
