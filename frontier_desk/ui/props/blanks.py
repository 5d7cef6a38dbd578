"""What a prop's form is made of."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

from frontier_desk.desk.campaign import journal
from frontier_desk.tabletop.fields import words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import Block, Cell, Grid, Name, Notes, Section
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.ui.editors.forms import callback_input
from frontier_desk.ui.journal.open_page import OpenPage

P = TypeVar("P", bound=Prop)


@immutable
class Blanks(Generic[P]):
    """The prop that is open, and the blocks that change it."""

    opened: OpenPage
    prop: P

    def change(self, edit: Callable[[P], P], gesture: str = "") -> None:
        """Stores what `edit` makes of the prop. A run of one `gesture` is one undo step."""
        session = self.opened.session
        id = self.opened.page.id
        present: Any = journal.page(session.desk, id).prop
        name = say("Change a handout")
        journal.change_page(
            session.desk, id, name, gesture and f"{gesture} {id}", prop=edit(present)
        )

    def set(self, field: str, value: object) -> None:
        """Stores one field."""
        self.change(lambda prop: prop.but(**{field: value}), field)

    def line(self, field: str, label: Text, offering: Iterable[str] = ()) -> list[Cell]:
        """A row for `table`, with a field that is one line of text."""
        blank = words(field, label, getattr(self.prop, field)).offering(offering)
        return [Name(label), callback_input(blank, partial(self.set, field))]

    def paragraphs(self, field: str, label: Text) -> Block:
        """A field of several lines, under its label."""

        def enter(text: str) -> Do:
            return Do(partial(self.set, field, text))

        return Section(label, [Notes(label, getattr(self.prop, field), enter, all_secret=True)])


def table(*rows: list[Cell]) -> Block:
    """Labels beside their boxes."""
    return Grid(["", ""], rows, (1, 3))
