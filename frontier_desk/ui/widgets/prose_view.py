"""Shows parsed text. It writes its own markup from the values, so a text can load nothing."""

from dataclasses import dataclass
from html import escape
from itertools import groupby
from operator import attrgetter

from PySide6.QtCore import QRectF, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser

from frontier_desk.exchange.prose import tree
from frontier_desk.exchange.prose.tree import Prose, Span, Spans
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.icons import draw_icon
from frontier_desk.ui.look import LOOK, Colours, provide_for

_ICONS = {"eye-off": "secret", "square": "ink", "square-check": "ink"}
_HEADING_SCALES = (1.45, 1.25, 1.1, 1, 1, 1)


class ProseView(QTextBrowser):
    """Read-only text, in the colours and the size that its caller gives."""

    followed = Signal(str)
    """A link was clicked. It gives the id of the character or the page."""
    passage_clicked = Signal(str, int)
    """A button of a secret passage was clicked. It gives its id and the passage's number."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.passage_buttons: dict[str, str] = {}
        """The captions of the buttons on each secret passage, by id."""
        self._shown: tuple[Prose, Colours, int] | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.anchorClicked.connect(self._clicked)

    def show_prose(self, prose: Prose, colours: Colours, size: int) -> None:
        """`size` is in pixels. The view stays scrolled to where it was."""
        if (prose, colours, size) == self._shown:
            return
        self._shown = prose, colours, size
        self.setStyleSheet(
            f"ProseView {{ background: transparent; border: none; color: {colours.ink} }}"
        )
        font = LOOK.font("sheet").__copy__()
        font.setPixelSize(size)
        self.setFont(font)
        for name, colour in _ICONS.items():
            picture = _picture(name, getattr(colours, colour), 2 * size)
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(f"icon:{name}"), picture
            )
        scrolled = self.verticalScrollBar().value()
        self.setHtml(provide_for(_Markup(colours, size, self.passage_buttons).of(prose)))
        self.verticalScrollBar().setValue(scrolled)

    def _clicked(self, url: QUrl) -> None:
        if url.scheme() == "link":
            self.followed.emit(url.path())
        else:
            self.passage_clicked.emit(url.scheme(), int(url.path()))


def _picture(name: str, colour: str, side: int) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setPen(QColor(colour))
        draw_icon(painter, QRectF(picture.rect()), name)
    picture.setDevicePixelRatio(2)
    return picture


@dataclass(frozen=True)
class _Markup:
    """Qt's rich text for `Prose`. Its only boxes are tables."""

    colours: Colours
    size: int
    buttons: dict[str, str]

    def of(self, prose: Prose, gap: int | None = None) -> str:
        """`gap` is the room under each paragraph."""
        pieces = []
        for kind, nodes in groupby(prose, type):
            if kind is tree.Item:
                pieces.append(self._list(tuple(nodes)))
            else:
                pieces += [
                    self._node(node, self.size // 2 if gap is None else gap) for node in nodes
                ]
        return "".join(pieces)

    def _node(self, node: tree.Node, gap: int) -> str:
        match node:
            case tree.Paragraph():
                return self._paragraph(node.spans, f"margin: 0 0 {gap}px 0")
            case tree.Heading():
                size = round(self.size * _HEADING_SCALES[node.level - 1])
                style = f"margin: {gap}px 0; font-weight: bold; font-size: {size}px"
                return self._paragraph(node.spans, style)
            case tree.Quote():
                bar = f"<td width=3 bgcolor='{self.colours.edge}'></td>"
                return self._table(f"<tr>{bar}{self._box(node.nodes, self.colours.desk)}</tr>")
            case tree.Secret():
                return self._secret(node)
            case tree.Table():
                return self._grid(node)
        return "<hr>"

    def _paragraph(self, spans: Spans, style: str) -> str:
        return f"<p style='white-space: pre-wrap; {style}'>{self._line(spans)}</p>"

    def _table(self, rows: str, style: str = "") -> str:
        style = f"margin-bottom: {self.size // 2}px; {style}"
        return f"<table width='100%' cellspacing=0 style='{style}'>{rows}</table>"

    def _box(self, prose: Prose, colour: str, columns: int = 1) -> str:
        padding = f"padding: {self.size // 4}px {self.size * 2 // 3}px"
        inside = self.of(prose, self.size // 5)
        return f"<td colspan={columns} bgcolor='{colour}' style='{padding}'>{inside}</td>"

    def _list(self, items: Prose) -> str:
        rows = []
        for item in items:
            assert isinstance(item, tree.Item)
            bullet = "•" if item.number is None else f"{item.number}."
            if item.ticked is not None:
                bullet = self._icon("square-check" if item.ticked else "square")
            mark = f"<td width={self.size * 2} align=right style='white-space: pre'>{bullet}  </td>"
            rows.append(f"<tr>{mark}<td>{self.of(item.nodes, 1)}</td></tr>")
        return self._table("".join(rows))

    def _grid(self, table: tree.Table) -> str:
        rows = []
        for place, row in enumerate(table.rows):
            line = self.colours.rule if place else self.colours.ink
            weight = "normal" if place else "bold"
            style = f"padding: 3px 12px 3px 0; border-bottom: 1px solid {line}"
            cells = ""
            for cell in row:
                words = self._paragraph(cell, f"margin: 0; font-weight: {weight}")
                cells += f"<td style='{style}'>{words}</td>"
            rows.append(f"<tr>{cells}</tr>")
        return self._table("".join(rows), "border-collapse: collapse")

    def _secret(self, secret: tree.Secret) -> str:
        colours = self.colours
        cell = f"style='padding: {self.size // 3}px {self.size * 2 // 3}px 0'"
        caption = f"{self._icon('eye-off')}&nbsp;{self._label(tr('Secret').upper())}"
        head = (
            f"<td {cell}>{caption}</td><td {cell} align=right>{self._buttons(secret.number)}</td>"
        )
        rows = f"<tr>{head}</tr><tr>{self._box(secret.nodes, colours.secret_tint, 2)}</tr>"
        border = f"border-width: 1px; border-style: dashed; border-color: {colours.secret}"
        inside = f"<table width='100%' cellspacing=0>{rows}</table>"
        return self._table(f"<tr><td bgcolor='{colours.secret_tint}'>{inside}</td></tr>", border)

    def _label(self, text: str, style: str = "") -> str:
        family = escape(LOOK.font("plain").family())
        font = f'font-family: "{family}"; font-size: {self.size * 3 // 4}px; font-weight: bold'
        return f"<span style='{font}; color: {self.colours.secret}; {style}'>{escape(text)}</span>"

    def _buttons(self, number: int) -> str:
        if number == tree.NESTED:
            return ""
        buttons = ""
        for id, caption in self.buttons.items():
            label = self._label(caption, "text-decoration: underline")
            buttons += f"&nbsp;&nbsp;<a href='{id}:{number}'>{label}</a>"
        return buttons

    def _icon(self, name: str) -> str:
        side = f"width={self.size} height={self.size}"
        return f"<img src='icon:{name}' {side} style='vertical-align: middle'>"

    def _line(self, spans: Spans) -> str:
        pieces = []
        for number, group in groupby(spans, attrgetter("secret")):
            words = "".join(map(self._span, group))
            if number is not None:
                style = f"color: {self.colours.secret}; background: {self.colours.secret_tint}"
                words = f"{self._icon('eye-off')}&nbsp;{words}{self._buttons(number)}&nbsp;"
                words = f"<span style='{style}'>{words}</span>"
            pieces.append(words)
        return "".join(pieces)

    def _span(self, span: Span) -> str:
        words = escape(span.shown).replace("\n", "<br>")
        styles = [(span.bold, "b"), (span.italic, "i"), (span.struck, "s"), (span.code, "code")]
        for applies, tag in styles:
            if applies:
                words = f"<{tag}>{words}</{tag}>"
        if span.link and span.link.id:
            style = f"color: {self.colours.accent}"
            return f"<a href='link:{escape(span.link.id)}' style='{style}'>{words}</a>"
        return f"<i>{words}</i> (?)" if span.link else words
