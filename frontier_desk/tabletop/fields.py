"""The four kinds of field that options, entries, tables and procedures are made of."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import starmap
from typing import Any, Literal

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.languages import spellings_of
from frontier_desk.tabletop.messages import Refusal, Text, english, render, say, squeezed
from frontier_desk.tabletop.stored import Stored

Value = bool | int | str | None
Placement = Literal["form", "more", "button", "hidden"]

_YES_OR_NO = {
    **dict.fromkeys(("yes", "y", "x", "true", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}


class Choice(Stored, frozen=True):
    """One item of a menu: the id that is stored, and the name that is shown."""

    id: str
    name: Text


class Field(Stored, frozen=True):
    """A number, a flag, a choice or a text, with its default and its limits."""

    id: str
    name: Text
    kind: Literal["number", "flag", "choice", "text"]
    default: Value = None
    """A number without a default may be left blank."""
    least: int = -999
    most: int = 999
    choices: tuple[Choice, ...] = ()
    """Of a text, what is offered as it is typed."""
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
        """The field with a value in it, for an `Input`. A value that does not fit is ignored."""
        if not self.accepts(value):
            return self
        return self.but(default=value, optional=self.optional or self.default is None)

    def offering(self, texts: Iterable[str]) -> "Field":
        """A text field that completes these as they are typed."""
        return self.but(choices=tuple(Choice(text, text) for text in texts))

    def accepts(self, value: Value) -> bool:
        """Whether the value is of the field's kind and within its limits."""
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
                return self._read_flag(typed)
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
        for choice in self.choices:
            if squeezed(typed) in spellings_of(choice.name):
                return choice.id
        known = tuple(choice.id for choice in self.choices if choice.id)
        message = say(
            "{name} takes one of {known}, not “{typed}”.", known=known, name=self.name, typed=typed
        )
        raise Refusal(message)

    def _read_flag(self, typed: str) -> bool:
        known = dict(_YES_OR_NO)
        for value in (True, False):
            known |= dict.fromkeys(spellings_of(self.show(value)), value)
        word = squeezed(typed)
        if word not in known:
            raise Refusal(
                say("{name} takes yes or no, not “{typed}”.", name=self.name, typed=typed)
            )
        return known[word]

    def show(self, value: Value) -> Text:
        """The value as a person reads it: a choice's name, yes or no, or the number."""
        if value is None:
            return ""
        if self.kind == "flag":
            return say("yes") if value else say("no")
        for choice in self.choices:
            if choice.id == value:
                return choice.name
        return str(value)


def whole_number(typed: str, name: Text, least: int, most: int) -> int:
    """The number that was typed. Anything else is refused, under the `name` of its field."""
    with suppress(ValueError):
        value = int(typed.replace("−", "-"))
        if least <= value <= most:
            return value
    message = say(
        "{name} takes a whole number from {least} to {most}, not “{typed}”.",
        name=name,
        least=least,
        most=most,
        typed=typed[:40],
    )
    raise Refusal(message)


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
    """A field for a whole number. With a default of None, it may be left blank."""
    return Field(id, name, "number", default, least=least, most=most, summary=summary, place=place)


def flag(
    id: str, name: Text, default: bool = False, *, place: Placement = "form", summary: Text = ""
) -> Field:
    """A field for yes or no, shown as a tick box."""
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
    """A field for one of `choices`; the first, unless `default` is among them."""
    offered = tuple(starmap(Choice, choices.items()))
    if not offered:
        offered = (Choice("", "—"),)
    if default not in choices:
        default = offered[0].id
    return Field(id, name, "choice", default, choices=offered, summary=summary, place=place)


def words(
    id: str, name: Text, default: str = "", *, place: Placement = "form", summary: Text = ""
) -> Field:
    """A field for a line of text."""
    return Field(id, name, "text", default, summary=summary, place=place)


@immutable(slots=True)
class Values:
    """Filled-in fields, read by type."""

    given: Mapping[str, Value]

    def number(self, id: str) -> int:
        """A number, or 0 if it is blank."""
        return self.maybe(id) or 0

    def maybe(self, id: str) -> int | None:
        """A number, or None if it is blank."""
        value = self.given.get(id)
        if isinstance(value, int):
            return value
        return None

    def flag(self, id: str) -> bool:
        """Whether a box is ticked."""
        return bool(self.given.get(id))

    def text(self, id: str) -> str:
        """A text or the id of a choice, or "" if it is blank."""
        value = self.given.get(id)
        if value is None:
            return ""
        return str(value)


def filled(fields: Iterable[Field], given: Mapping[str, Value]) -> Values:
    """A value for every field: the given one if it fits, or else the default."""
    values = {}
    for field in fields:
        value = given.get(field.id, field.default)
        if not field.accepts(value):
            value = field.default
        values[field.id] = value
    return Values(values)
