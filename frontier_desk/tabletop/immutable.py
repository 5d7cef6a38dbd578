"""A frozen dataclass that is quick to define and quick to make.

`dataclass(frozen=True)` compiles six methods for each class, which took a tenth of the start-up,
and fills each instance through `object.__setattr__`. Here only `__init__` is compiled, and it is
mypy that refuses an assignment to a field.
"""

from collections.abc import Callable
from dataclasses import Field, dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def immutable(cls: type[T], /) -> type[T]: ...
@overload
def immutable(
    *, eq: bool = True, kw_only: bool = False, slots: bool = False
) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field, Field))
def immutable(
    cls: Any = None, /, *, eq: bool = True, kw_only: bool = False, slots: bool = False
) -> Any:
    """Use it as `dataclass(frozen=True)`. `replace` and `fields` work on the result."""
    if cls is None:
        return partial(immutable, eq=eq, kw_only=kw_only, slots=slots)
    cls = dataclass(cls, repr=False, eq=False, kw_only=kw_only, slots=slots)
    cls.__repr__ = _written_out
    if eq:
        _compare_by_fields(cls)
    return cls


def _written_out(value: Any) -> str:
    shown = [f"{each.name}={getattr(value, each.name)!r}" for each in fields(value) if each.repr]
    return f"{type(value).__qualname__}({', '.join(shown)})"


def _getter(names: list[str]) -> Callable[[object], object]:
    return attrgetter(*names) if names else lambda value: ()


def _compare_by_fields(cls: Any) -> None:
    compared = [each for each in fields(cls) if each.compare]
    compared_of = _getter([each.name for each in compared])
    hashed_of = _getter([each.name for each in compared if each.hash is not False])

    def equals(value: object, other: object) -> Any:
        if other.__class__ is not value.__class__:
            return NotImplemented
        return compared_of(value) == compared_of(other)

    def hash_of(value: object) -> int:
        return hash(hashed_of(value))

    cls.__eq__ = equals
    cls.__hash__ = hash_of
