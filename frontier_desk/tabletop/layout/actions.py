"""What a click on a sheet asks for. The window carries it out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, TypeVar

from frontier_desk.tabletop.fields import Field, Value, Values
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rules.breakdown import Breakdown

S = TypeVar("S")
FormLayout = Callable[[Values, Mapping[str, Any]], Sequence[Any]]
"""Makes blocks from the answers so far and each field's `Input` by id. Blocks hold actions, so
their types cannot be named here."""


@immutable
class Edit:
    """One undo step on a character or a fight. The change may raise a `Refusal`."""

    name: Text
    change: Callable[[Any], Any]


@immutable
class Roll:
    """Sets the roller up with a procedure."""

    procedure: str
    inputs: Mapping[str, Value] = field(default_factory=dict)
    merge: Callable[[Values], Mapping[str, Value]] | None = None
    """Gives the inputs instead, from the present ones, if the roller is already on it."""
    at_once: bool = False
    """Throws without waiting for Roll."""


@immutable
class Choose:
    """Opens the picker for a kind of entry."""

    kind: str
    fields: Mapping[str, Value] = field(default_factory=dict)
    """Offers only the entries that have these values."""


@immutable
class Inspect:
    """Opens a pick's card: its summary, prerequisites, numbers and Remove."""

    pick: str


@immutable
class Explain:
    """Opens a breakdown, where the user can add an adjustment if it has a target."""

    breakdown: Breakdown


@immutable
class Ask:
    """A small form, whose answers make the real action."""

    name: Text
    fields: Sequence[Field]
    then: Callable[[Values], "Action"]
    summary: Text = ""
    verb: Text = ""
    """What the main button says, if not OK."""
    layout: FormLayout | None = None
    """Arranges the form, where a line for each field would not do."""


@immutable
class Open:
    """Goes to another character's sheet."""

    character: str


@immutable
class ForMember:
    """An action on one of the character's members instead."""

    member: str
    action: "Action"


@immutable
class Enlist:
    """Lets the user choose someone from the cast, who is in `Scene.members` for the edit."""

    name: Text
    then: Callable[[str], Edit]
    only_creatures: bool = False


@immutable
class Menu:
    """Offers several actions by name, where buttons for all would crowd the page."""

    items: Sequence[tuple[Text, "Action"]]


@immutable
class Later:
    """An action that is slow to build, such as a long menu. A click builds it from the scene."""

    build: Callable[[Any], "Action"]


@immutable
class Do:
    """For the window's own panels, which are made of blocks too. Games have no use for it."""

    call: Callable[[], object]


Action = (
    Edit | Roll | Choose | Inspect | Explain | Ask | Open | ForMember | Enlist | Menu | Later | Do
)


def answered_edit(name: Text, change: Callable[[S, Values], S]) -> Callable[[Values], Edit]:
    """The `then` of an `Ask` whose answers make one change to the scene."""

    def edit(answers: Values) -> Edit:
        return Edit(name, lambda scene: change(scene, answers))

    return edit


def setting(name: Text, **fields: Any) -> Edit:
    """The edit that replaces some fields of the character."""
    return Edit(name, lambda scene: scene.changed(**fields))
