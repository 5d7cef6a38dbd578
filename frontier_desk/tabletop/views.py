"""Typed views: loose fields read once into a dataclass, so that mypy catches a misspelt one."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any, NamedTuple, Self, TypeVar, get_type_hints

from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.immutable import immutable

V = TypeVar("V")

_READERS: dict[object, Callable[[Values, str], Value]] = {
    int: Values.number,
    int | None: Values.maybe,
    bool: Values.flag,
    str: Values.text,
}


class ViewField(NamedTuple):
    """An attribute of a view, and the field that it is read from."""

    attribute: str
    id: str
    read: Callable[[Values, str], Value]
    has_default: bool


@cache
def view_fields(view: Any) -> tuple[ViewField, ...]:
    """The attributes of type `int`, `int | None`, `bool` or `str`. `two_handed` is `two-handed`."""
    types = get_type_hints(view)
    found = []
    for name, parameter in signature(view).parameters.items():
        if read := _READERS.get(types[name]):
            has_default = parameter.default is not parameter.empty
            found.append(ViewField(name, name.replace("_", "-"), read, has_default))
    return tuple(found)


def read_view(view: type[V], values: Values, **others: object) -> V:
    """A field that is not there takes its default, or else 0, None, False or "" by its type.

    `others` gives the attributes of any other type.
    """
    kind: Any = view
    given = values.given
    for attribute, id, read, has_default in view_fields(kind):
        if attribute not in others and (id in given or not has_default):
            others[attribute] = read(values, id)
    return view(**others)


def view_values(view: object) -> dict[str, Value]:
    """The fields that `read_view` would read this view from."""
    kind: Any = type(view)
    return {field.id: getattr(view, field.attribute) for field in view_fields(kind)}


@immutable(kw_only=True)
class FormView:
    """A roller's form with tick boxes that come from the campaign's data. Subclasses add the rest.

    A `RolledAction` that needs the same inputs names such a class as its first base.
    """

    ticked: frozenset[str] = frozenset()
    """The ids of all the boxes that are ticked."""

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """What a filled-in form asks for."""
        ticked = frozenset(id for id, value in inputs.given.items() if value is True)
        return read_view(cls, inputs, ticked=ticked)

    @property
    def inputs(self) -> dict[str, Value]:
        """What fills the form in."""
        return {**dict.fromkeys(self.ticked, True), **view_values(self)}
