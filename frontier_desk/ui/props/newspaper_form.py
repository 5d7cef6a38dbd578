"""The newspaper's form: its head, and then every piece in the order of the columns."""

from functools import partial
from typing import Any

from frontier_desk.tabletop.emblems import EMBLEMS
from frontier_desk.tabletop.fields import choice, number, words
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Name,
    Notes,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, folded, render, say, tr
from frontier_desk.tabletop.props.newspaper import (
    HIGHEST_NUMBER,
    MOST_LETTERS,
    MOST_PIECES,
    PIECE_KINDS,
    Newspaper,
    Piece,
    PieceKind,
)
from frontier_desk.ui.editors.forms import callback_button, callback_input, labelled
from frontier_desk.ui.props.blanks import Blanks, table
from frontier_desk.ui.tonight.press_dialog import RUMOURS, ask_for_rumours


def newspaper_form(blanks: Blanks[Newspaper]) -> list[Block]:
    """What is changed in every issue comes first, and the masthead last."""
    pieces = [_PieceForm(blanks, place).section() for place in range(len(blanks.prop.pieces))]
    headline = table(blanks.line("headline", say("Headline")))
    return [headline, *_length_warning(blanks.prop), *pieces, _adding(blanks), _masthead(blanks)]


def _length_warning(issue: Newspaper) -> list[Block]:
    if issue.letters <= MOST_LETTERS:
        return []
    warning = say(
        "An issue prints up to {most} letters, so the last {over} of this one are left out.",
        most=MOST_LETTERS,
        over=issue.letters - MOST_LETTERS,
    )
    return [Remark(warning, "warning")]


def _masthead(blanks: Blanks[Newspaper]) -> Section:
    field = number("number", say("Issue number"), blanks.prop.number, 1, HIGHEST_NUMBER)
    lines = table(
        blanks.line("name", say("Name of the paper")),
        labelled(callback_input(field, partial(blanks.set, "number"))),
        blanks.line("date", say("Dated")),
        blanks.line("price", say("Price")),
    )
    opened = blanks.opened
    rumours = partial(ask_for_rumours, opened.session, opened.parent)
    link = Buttons([callback_button(RUMOURS, rumours, "link")])
    hint = Remark(say("The next issue keeps the name and the price."))
    return Section(say("Masthead"), [lines, hint, link])


def _adding(blanks: Blanks[Newspaper]) -> Block:
    if len(blanks.prop.pieces) >= MOST_PIECES:
        return Remark(say("A paper has up to {most} pieces.", most=MOST_PIECES))
    buttons = []
    for kind, name in PIECE_KINDS.items():
        buttons.append(callback_button(name, partial(_add, blanks, kind)))
    return Section(say("Add a piece"), [Buttons(buttons)])


def _add(blanks: Blanks[Newspaper], kind: PieceKind) -> None:
    piece = Piece(kind=kind)
    if kind == "poster":
        piece = piece.but(heading=tr("Wanted"), emblem="bandit")
    elif kind == "advertisement":
        piece = piece.but(emblem="saloon")
    blanks.change(lambda issue: issue.but(pieces=(*issue.pieces, piece)))


class _PieceForm:
    """The controls of the piece at one place."""

    def __init__(self, blanks: Blanks[Newspaper], place: int) -> None:
        self._blanks = blanks
        self._place = place
        self._piece = blanks.prop.pieces[place]

    def section(self) -> Section:
        piece = self._piece
        rows = [self._line("heading", say("Heading"))]
        if piece.kind == "poster":
            rows.append(self._line("subheading", say("Name")))
            rows.append(self._line("text", say("Reward")))
        else:
            rows.append(self._line("subheading", say("Subheading")))
        if piece.kind in ("poster", "advertisement"):
            rows.append(self._emblem())
        blocks = [table(*rows)]
        if piece.kind != "poster":
            blocks.append(Notes(self._named(say("Text")), piece.text, self._write, all_secret=True))
        title = say("{place}. {kind}", place=self._place + 1, kind=PIECE_KINDS[piece.kind])
        return Section(title, [*blocks, Buttons(self._buttons())])

    def _named(self, label: Text) -> Text:
        """For a screen reader, to which all the pieces' boxes would sound alike."""
        return say("{label} of piece {place}", label=label, place=self._place + 1)

    def _line(self, field: str, label: Text) -> list[Cell]:
        blank = words(f"{field} {self._place}", self._named(label), getattr(self._piece, field))
        return [Name(label), callback_input(blank, partial(self._set, field))]

    def _emblem(self) -> list[Cell]:
        by_name = sorted(EMBLEMS, key=lambda id: folded(render(EMBLEMS[id].name)))
        choices: dict[str, Text] = {"": ""}
        choices |= {id: EMBLEMS[id].name for id in by_name}
        label = say("Emblem")
        blank = choice(f"emblem {self._place}", self._named(label), choices, self._piece.emblem)
        return [Name(label), callback_input(blank, partial(self._set, "emblem"))]

    def _buttons(self) -> list[Button]:
        place = self._place
        is_last = place == len(self._blanks.prop.pieces) - 1
        return [
            callback_button(say("Put first"), partial(self._move, 0), "link", place > 0),
            callback_button(say("Move up"), partial(self._move, place - 1), "link", place > 0),
            callback_button(say("Move down"), partial(self._move, place + 1), "link", not is_last),
            callback_button(say("Remove"), partial(self._move, None), "link"),
        ]

    def _write(self, text: str) -> Do:
        return Do(partial(self._set, "text", text))

    def _set(self, field: str, value: Any) -> None:
        def changed(issue: Newspaper) -> Newspaper:
            pieces = list(issue.pieces)
            if self._place < len(pieces):
                pieces[self._place] = pieces[self._place].but(**{field: value})
            return issue.but(pieces=tuple(pieces))

        self._blanks.change(changed, f"{field} {self._place}")

    def _move(self, to: int | None) -> None:
        """To another place, or out of the paper."""

        def moved(issue: Newspaper) -> Newspaper:
            pieces = list(issue.pieces)
            piece = pieces.pop(self._place)
            if to is not None:
                pieces.insert(to, piece)
            return issue.but(pieces=tuple(pieces))

        self._blanks.opened.session.debouncer.flush()
        self._blanks.change(moved)
