"""The territory's newspaper: one issue, and what the GM has set aside for the next."""

from typing import Annotated, Literal

from msgspec import Meta

from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.tabletop.stored import Stored

PieceKind = Literal["story", "notice", "poster", "advertisement"]
PIECE_KINDS: dict[PieceKind, Text] = {
    "story": say("Story ‹newspaper›"),
    "notice": say("Boxed notice"),
    "poster": say("Small poster"),
    "advertisement": say("Advertisement"),
}
HIGHEST_NUMBER = 99_999
MOST_PIECES = 40
MOST_LETTERS = 15_000
"""So much of the pieces' text is printed, which is three or four pages."""


class Piece(Stored, frozen=True, kw_only=True):
    """One thing in a newspaper's columns. All of it is plain text."""

    kind: PieceKind = "story"
    heading: str = ""
    subheading: str = ""
    """On a poster it is the name of whoever is wanted."""
    text: str = ""
    """A paragraph to a line. On a poster it is the reward."""
    emblem: str = ""


class Newspaper(Prop, frozen=True, tag="newspaper"):
    """One issue."""

    kind_name = say("Newspaper")

    name: str = ""
    number: Annotated[int, Meta(ge=1, le=HIGHEST_NUMBER)] = 1
    date: str = ""
    price: str = ""
    headline: str = ""
    pieces: tuple[Piece, ...] = ()

    @classmethod
    def started(cls, today: str) -> "Newspaper":
        return cls(name=tr("Territorial Clarion"), date=today, price=tr("Five cents"))

    def title(self) -> str:
        name = self.name.strip() or super().title()
        return tr("{name}, No. {number}", name=name, number=self.number)

    @property
    def letters(self) -> int:
        """How long the text of all the pieces is."""
        return sum(len(piece.text) for piece in self.pieces)

    def printed_pieces(self) -> list[Piece]:
        """As far as `MOST_LETTERS` reach. An ellipsis marks where they end."""
        printed = []
        left = MOST_LETTERS
        for piece in self.pieces:
            if len(piece.text) > left:
                printed.append(piece.but(text=f"{piece.text[:left]}…"))
                break
            printed.append(piece)
            left -= len(piece.text)
        return printed

    def words(self) -> list[str]:
        words = [self.title(), self.date, self.headline]
        for piece in self.pieces:
            words += [piece.heading, piece.subheading, *piece.text.splitlines()]
        return list(filter(None, words))


class Press(Stored, frozen=True, kw_only=True):
    """What a campaign keeps between issues. It is the GM's."""

    rumours: str = ""
    """One to a line. Each leaves the list when it is printed."""
    advertisements: str = ""
    """One to a line, as in “Gilded Mule: Faro nightly.” They take turns, and stay."""
    is_stopped: bool = False
    """The last night was closed without an issue, so the next will be too unless asked."""
