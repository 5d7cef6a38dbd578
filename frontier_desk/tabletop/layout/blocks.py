"""The parts of a sheet. Each has one editor in `ui` and one painter in `printing`.

Cells stand in the lines of blocks. A cell without an action is read-only. Actions take no
part in comparisons, so two blocks are equal when they look the same.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, Literal

from frontier_desk.tabletop.dice.cards import Card
from frontier_desk.tabletop.fields import Field
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.tabletop.rules.breakdown import Breakdown
from frontier_desk.tabletop.visibility import Visibility

Tone = Literal["plain", "strong", "quiet", "warning", "secret", "link"]
Mark = Literal["", "/", "x", "*"]


@immutable(slots=True)
class Name:
    """A word or a number, with an optional note in italics after it."""

    text: Text
    act: Action | None = field(default=None, compare=False)
    note: Text = ""
    why: Text | Breakdown = ""
    """Shown on hover and on focus."""
    tone: Tone = "plain"
    anchor: str = ""
    read_as: Text = ""
    """What a screen reader calls a fighter's badge whose text is only a symbol."""


@immutable(slots=True)
class Dots:
    """A click sets the value; a click on the last full dot lowers it by one."""

    name: Text
    value: int
    most: int
    set: Callable[[int], Action] | None = field(default=None, compare=False)
    least: int = 0
    levels: Sequence[int] = ()
    """The only values that it can have, if it skips some."""


@immutable(slots=True)
class Boxes:
    """A track. `mark` gets the place of the box that was clicked."""

    name: Text
    marks: Sequence[Mark]
    mark: Callable[[int], Action] | None = field(default=None, compare=False)
    state: Text = ""
    """The track in words, for a screen reader."""


@immutable(slots=True)
class Input:
    """A number, tick box, menu or line of text, showing the field's default as its value."""

    blank: Field
    set: Callable[[Any], Action] = field(compare=False)
    bare: bool = False
    """A line of text that is written straight on the sheet, with no box until it is pointed at."""


def input_anchor(field_id: str) -> str:
    """The anchor that leads to a field's `Input`."""
    return f"input {field_id}"


@immutable(slots=True)
class Button:
    """A control that carries out its action when clicked. Never printed."""

    text: Text
    act: Action = field(compare=False)
    look: Literal["plain", "primary", "link"] = "plain"
    why: Text = ""
    enabled: bool = True
    icon: str = ""


@immutable(slots=True)
class Cards:
    """A hand of playing cards. `choose` gets the index of the card that was clicked."""

    name: Text
    cards: Sequence[Card]
    choose: Callable[[int], Action] | None = field(default=None, compare=False)
    dimmed: Sequence[Card] = ()


@immutable(slots=True)
class Chip:
    """A small rounded label. One whose action is a choice has an arrow. Never printed."""

    text: Text
    act: Action | None = field(default=None, compare=False)
    why: Text = ""
    look: Literal["plain", "choice", "struck", "picked"] = "plain"


Cell = Name | Dots | Boxes | Input | Button | Cards


@immutable(slots=True)
class Lines:
    """Dot ratings, counters, a wound grid. Each line's first cell takes the spare width."""

    lines: Sequence[Sequence[Cell]]
    caption: Text = ""
    aside: Text = ""
    spare: int = 0
    """Empty lines to pencil on, in print."""


@immutable(slots=True)
class TraitCard:
    """A framed card with a bold first line, such as a trait and its die."""

    head: Sequence[Cell]
    lines: Sequence[Sequence[Cell]] = ()
    spare: int = 0
    current: bool = False
    """Picked out, as the fighter whose turn it is."""
    badge: Name | None = None
    """A big number beside the card, such as a place in the order. Only on screen."""


@immutable(slots=True)
class Grid:
    """A table of weapons, hexes or figures. Columns share the width by `weights`."""

    headers: Sequence[Text]
    rows: Sequence[Sequence[Cell]]
    weights: Sequence[int]
    spare: int = 0
    current: int | None = None


@immutable(slots=True)
class Score:
    """A big number in a box. It is left empty on a blank sheet."""

    name: Text
    value: Text
    act: Action | None = field(default=None, compare=False)
    why: Text | Breakdown = ""


@immutable(slots=True)
class Scores:
    """A row of big numbers, in boxes of equal width."""

    boxes: Sequence[Score]


@immutable(slots=True)
class Notes:
    """A text of several lines that the user writes. `spare` lines are ruled below it in print."""

    name: Text
    text: str
    set: Callable[[str], Action] = field(compare=False)
    spare: int = 0
    all_secret: bool = False
    """If not, passages of it can be made secret."""


@immutable(slots=True)
class Remark:
    """A sentence across the full width, such as a hint or a warning."""

    text: Text
    tone: Tone = "quiet"


@immutable(slots=True)
class Buttons:
    """A row of buttons that wraps. Never printed."""

    buttons: Sequence[Button]


@immutable(slots=True)
class Sum:
    """A breakdown written out, as the roller shows a pool."""

    breakdown: Breakdown


@immutable(slots=True)
class Tile:
    """One small box of a `Strip`, with a value on top and its label below."""

    top: Text
    bottom: Text = ""
    tone: Tone = "plain"
    why: Text = ""


@immutable(slots=True)
class Strip:
    """Small tiles in rows, such as the twenty faces of a die."""

    tiles: Sequence[Tile]
    across: int = 10


@immutable(slots=True)
class Section:
    """Blocks under a heading. A problem with the same `anchor` leads here."""

    title: Text
    blocks: "Sequence[Block]"
    aside: Text = ""
    anchor: str = ""


@immutable(slots=True)
class Columns:
    """Stacks of blocks side by side. They share the width by `weights`, or else equally."""

    columns: "Sequence[Sequence[Block]]"
    weights: Sequence[int] = ()


@immutable(slots=True, kw_only=True)
class FighterRow:
    """One fighter, or a group that acts together, on a fight board."""

    id: str
    side: Literal["posse", "opposition"]
    name: Name
    face: str = ""
    """The hash of a portrait, or the id of an emblem."""
    badge: Name = Name("")
    """The place in the order, such as an Initiative or a card."""
    numbers: Text = ""
    """What an attacker needs to know."""
    chips: Sequence[Chip] = ()
    track: Boxes | None = None
    members: Sequence[Chip] = ()
    """In place of a track: a chip for each of a group, or one for wounds that have no boxes."""
    turn: Literal["", "acts", "next", "down"] = ""
    is_target: bool = False
    act: Action | None = field(default=None, compare=False)
    """What a click on the row itself does."""
    more: Action | None = field(default=None, compare=False)


@immutable(slots=True)
class Order:
    """The rows of a fight board. Only on screen."""

    makers: Mapping[str, Callable[[], FighterRow]]
    """Each row under its id. It is made when it is wanted, since most may be out of view."""
    basis: Callable[[str], object]
    """What a row is mostly made from. While that stays equal, the row can wait for a pause."""
    acting: str = ""
    """The id of the row whose turn it is."""


@immutable(slots=True)
class Face:
    """Someone's portrait and name, over a line about them."""

    name: str
    act: Action = field(compare=False)
    line: Text = ""
    picture: str = ""
    """The hash of a portrait, or the id of an emblem."""
    is_hero: bool = False
    visibility: Visibility = "known"


@immutable(slots=True)
class Faces:
    """People, one under another. Only on screen."""

    faces: Sequence[Face]


class PaperBlock:
    """The base of the blocks in `paper_blocks.py`. Only printed."""

    __slots__ = ()


MISSING_PICTURE = say("(A picture is missing here.)")


@immutable(slots=True)
class Run:
    """A stretch of a `Passage` in one style."""

    text: Text
    bold: bool = False
    italic: bool = False
    struck: bool = False
    picture: bytes | None = None
    """A JPEG or PNG, which stands on a line of its own above the words."""
    pins: Sequence[tuple[float, float]] = ()
    """Spots to number on the picture, in shares of its width and height."""
    about: str = ""
    """The id of the character or page that the words name, for an index."""


@immutable(slots=True)
class Passage:
    """A paragraph in mixed styles. Only printed."""

    runs: Sequence[Run]
    depth: int = 0
    bullet: str = ""
    size: float = 10
    ticked: bool | None = None
    """If not None, a tick box stands in place of the bullet."""


@immutable(slots=True)
class ProseTable:
    """A table whose cells are in mixed styles, with a line under each row. Only printed."""

    rows: Sequence[Sequence[Sequence[Run]]]


@immutable(slots=True)
class Aside:
    """A quotation, or with a caption a secret passage in a dashed frame. Only printed."""

    blocks: "Sequence[Block]"
    caption: Text = ""
    depth: int = 0


@immutable(slots=True)
class Headline:
    """Centred display type. Only printed. `size` is the largest, in points."""

    text: Text
    size: float


@immutable(slots=True)
class Picture:
    """A square portrait, or else an emblem, or else an empty frame. Only printed."""

    jpeg: bytes | None
    side: float
    emblem: str = ""


@immutable(slots=True)
class PropBlock:
    """A poster, a telegram or the like. Only printed."""

    prop: Prop
    read_picture: Callable[[str], bytes | None] = field(compare=False)
    scale: float | None = None
    """Of a copy among other blocks. Without one, it has whole sheets to itself."""


Block = (
    Lines
    | TraitCard
    | Grid
    | Scores
    | Notes
    | Remark
    | Buttons
    | Sum
    | Strip
    | Section
    | Columns
    | Order
    | Faces
    | PaperBlock
    | Passage
    | ProseTable
    | Aside
    | Headline
    | Picture
    | PropBlock
)


@immutable(slots=True)
class Page:
    """Something printed. It starts on a new sheet of paper and flows on as far as it needs."""

    overline: Text
    title: Text
    subtitle: Text
    blocks: Sequence[Block]
    portrait: bytes | None = None
    emblem: str = ""
    """It stands in the head if there is no portrait."""
    headed: bool = True
    """If not, the title only names the page in bookmarks, as for a poster or a sheet of cards."""
