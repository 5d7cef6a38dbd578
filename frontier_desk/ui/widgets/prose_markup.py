"""Qt's rich text for `Prose`. It is written from the values, so a text can load nothing."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from operator import attrgetter

from frontier_desk.exchange.prose import tree
from frontier_desk.exchange.prose.dice import die_table, split_at_dice
from frontier_desk.exchange.prose.tree import Prose, Span, Spans
from frontier_desk.tabletop.layout.blocks import MISSING_PICTURE
from frontier_desk.tabletop.messages import render, tr
from frontier_desk.ui.look import LOOK, Colours

_HEADING_SCALES = (1.45, 1.25, 1.1, 1, 1, 1)


@dataclass(kw_only=True)
class Markup:
    """Its only boxes are tables. Each address is a scheme that says what a click does, and a value.

    Quotes and tables go by their number in reading order.
    """

    colours: Colours
    size: int
    room: int
    """The width that is left for a picture."""
    picture: Callable[[str, int], str]
    """Gives the tag for a hash and the room, or nothing if the picture is missing."""
    is_live: bool
    """Whether it has the GM's controls."""
    rolled: Mapping[int, int]
    """The row to mark, by table."""
    named: list[str] = field(default_factory=list)
    """The dice and the names that addresses give by their place here."""
    _seen: Counter[type] = field(default_factory=Counter)
    _in_secret: bool = False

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
                return self._quote(node)
            case tree.Secret():
                return self._secret(node)
            case tree.Table():
                return self._grid(node)
        return "<hr>"

    def _number(self, node: tree.Node) -> int:
        self._seen[type(node)] += 1
        return self._seen[type(node)] - 1

    def _address(self, scheme: str, name: str) -> str:
        self.named.append(name)
        return f"{scheme}:{len(self.named) - 1}"

    def _inset(self, prose: Prose, gap: int, width: int) -> str:
        self.room -= width
        inside = self.of(prose, gap)
        self.room += width
        return inside

    def _quote(self, quote: tree.Quote) -> str:
        """Words to read aloud."""
        colours = self.colours
        number = self._number(quote)
        cells = f"<td width=3 bgcolor='{colours.edge}'></td>"
        cells += self._box(quote.nodes, colours.desk, style="font-style: italic")
        if self.is_live and not self._in_secret:
            show = self._button(f"aloud:{number}", tr("Show"), colours.accent)
            style = f"padding: {self.size // 2}px {self.size * 2 // 3}px 0 0; white-space: pre"
            cells += f"<td width=1 bgcolor='{colours.desk}' style='{style}'>{show}</td>"
        return self._table(f"<tr>{cells}</tr>")

    def _paragraph(self, spans: Spans, style: str) -> str:
        return f"<p style='white-space: pre-wrap; {style}'>{self._line(spans)}</p>"

    def _table(self, rows: str, style: str = "") -> str:
        style = f"margin-top: {self.size // 4}px; margin-bottom: {self.size // 2}px; {style}"
        return f"<table width='100%' cellspacing=0 style='{style}'>{rows}</table>"

    def _box(self, prose: Prose, colour: str, columns: int = 1, style: str = "") -> str:
        style = f"padding: {self.size // 3}px {self.size * 2 // 3}px; {style}"
        inside = self._inset(prose, self.size // 5, 5 * self.size)
        return f"<td colspan={columns} bgcolor='{colour}' style='{style}'>{inside}</td>"

    def _list(self, items: Prose) -> str:
        rows = []
        for item in items:
            assert isinstance(item, tree.Item)
            cell = f"width={self.size * 2} align=right style='white-space: pre'"
            inside = self._inset(item.nodes, 1, 2 * self.size)
            rows.append(f"<tr><td {cell}>{self._bullet(item)}  </td><td>{inside}</td></tr>")
        return self._table("".join(rows))

    def _bullet(self, item: tree.Item) -> str:
        if item.ticked is None:
            return "•" if item.number is None else f"{item.number}."
        box = self._icon("square-check" if item.ticked else "square", self.colours.ink)
        if not self.is_live or item.box is None:
            return box
        scheme = "clear" if item.ticked else "tick"
        return f"<a href='{scheme}:{item.box}'>{box}</a>"

    def _grid(self, table: tree.Table) -> str:
        number = self._number(table)
        rollable = die_table(table)
        whole_room = self.room
        self.room = self.room // len(table.rows[0]) - 12
        rows = []
        for place, row in enumerate(table.rows):
            line = self.colours.rule if place else self.colours.ink
            weight = "normal" if place else "bold"
            style = f"padding: 3px 12px 3px 2px; border-bottom: 1px solid {line}"
            if self.rolled.get(number) == place:
                style += f"; background: {self.colours.tint}"
            texts = [self._paragraph(cell, f"margin: 0; font-weight: {weight}") for cell in row]
            if rollable and self.is_live and place == 0:
                texts[0] = self._dice(f"table:{number}", tree.words_of(row[0]))
            cells = [f"<td style='{style}'>{text}</td>" for text in texts]
            if rollable:
                cells[0] = f"<td width={5 * self.size} style='{style}'>{texts[0]}</td>"
            rows.append(f"<tr>{''.join(cells)}</tr>")
        self.room = whole_room
        return self._table("".join(rows), "border-collapse: collapse")

    def _secret(self, secret: tree.Secret) -> str:
        colours = self.colours
        cell = f"style='padding: {self.size // 3}px {self.size * 2 // 3}px 0'"
        label = self._label(tr("Secret").upper(), colours.secret)
        caption = f"{self._icon('eye-off', colours.secret)}&nbsp;{label}"
        head = (
            f"<td {cell}>{caption}</td><td {cell} align=right>{self._buttons(secret.number)}</td>"
        )
        was_in_secret = self._in_secret
        self._in_secret = True
        rows = f"<tr>{head}</tr><tr>{self._box(secret.nodes, colours.secret_tint, 2)}</tr>"
        self._in_secret = was_in_secret
        border = f"border-width: 1px; border-style: dashed; border-color: {colours.secret}"
        inside = f"<table width='100%' cellspacing=0>{rows}</table>"
        return self._table(f"<tr><td bgcolor='{colours.secret_tint}'>{inside}</td></tr>", border)

    def _label(self, text: str, colour: str, style: str = "") -> str:
        family = escape(LOOK.font("plain").family())
        font = f'font-family: "{family}"; font-size: {self.size * 3 // 4}px; font-weight: bold'
        style = f"{font}; font-style: normal; color: {colour}; {style}"
        return f"<span style='{style}'>{escape(text)}</span>"

    def _button(self, address: str, caption: str, colour: str) -> str:
        label = self._label(caption, colour, "text-decoration: underline")
        return f"<a href='{address}'>{label}</a>"

    def _buttons(self, number: int) -> str:
        if number == tree.NESTED or not self.is_live:
            return ""
        show = self._button(f"show:{number}", tr("Show"), self.colours.secret)
        reveal = self._button(f"reveal:{number}", tr("Reveal"), self.colours.secret)
        return f"&nbsp;&nbsp;{show}&nbsp;&nbsp;{reveal}"

    def _icon(self, name: str, colour: str) -> str:
        side = f"width={self.size} height={self.size}"
        source = f"icon:{name}/{colour.removeprefix('#')}/{self.size}"
        return f"<img src='{source}' {side} style='vertical-align: middle'>"

    def _dice(self, address: str, words: str) -> str:
        accent = self.colours.accent
        style = f"color: {accent}; text-decoration: none; font-weight: bold; white-space: nowrap"
        icon = self._icon("dices", accent)
        return f"<a href='{address}' style='{style}'>{icon}&nbsp;{escape(words)}</a>"

    def _line(self, spans: Spans) -> str:
        colours = self.colours
        pieces = []
        for number, group in groupby(spans, attrgetter("secret")):
            words = "".join(map(self._span, group))
            if number is not None:
                style = f"color: {colours.secret}; background: {colours.secret_tint}"
                eye = self._icon("eye-off", colours.secret)
                words = f"<span style='{style}'>{eye}&nbsp;{words}{self._buttons(number)} </span>"
            pieces.append(words)
        return "".join(pieces)

    def _span(self, span: Span) -> str:
        if span.picture:
            return self._picture(span)
        words = self._words(span).replace("\n", "<br>")
        styles = [(span.bold, "b"), (span.italic, "i"), (span.struck, "s"), (span.code, "code")]
        for applies, tag in styles:
            if applies:
                words = f"<{tag}>{words}</{tag}>"
        if span.link and span.link.id:
            style = f"color: {self.colours.accent}"
            return f"<a href='link:{escape(span.link.id)}' style='{style}'>{words}</a>"
        if span.link and self.is_live:
            address = self._address("make", span.link.name)
            style = f"color: {self.colours.quiet}"
            return f"<a href='{address}' style='{style}'><i>{words}</i>&nbsp;(?)</a>"
        return f"<i>{words}</i> (?)" if span.link else words

    def _words(self, span: Span) -> str:
        if not self.is_live:
            return escape(span.shown)
        pieces = []
        for words, dice in split_at_dice(span):
            pieces.append(self._dice(self._address("roll", dice), words) if dice else escape(words))
        return "".join(pieces)

    def _picture(self, span: Span) -> str:
        tag = self.picture(span.picture, max(self.room, self.size))
        if not tag:
            return f"<i>{escape(render(MISSING_PICTURE))}</i>"
        if self.is_live:
            tag = f"<a href='picture:{span.picture}'>{tag}</a>"
        if not span.text:
            return tag
        style = f"font-size: {self.size * 7 // 8}px; color: {self.colours.quiet}"
        return f"{tag}<br><i style='{style}'>{escape(span.text)}</i>"
