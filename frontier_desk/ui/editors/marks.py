"""Shows typed text in its styles, with the marks that make them only in the line being written."""

import re
from itertools import chain

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFont, QSyntaxHighlighter, QTextCharFormat
from PySide6.QtWidgets import QPlainTextEdit

from frontier_desk.exchange.prose.spellings import WIKI_LINK
from frontier_desk.ui.look import LOOK

_PICTURE = re.compile(r"!\[[^\[\]]*\]\(picture:(?P<hash>[0-9a-f]{64})\)")
PICTURE_LINE = re.compile(rf"(?P<quotes>(?:> ?)*)(?P<secret>%%)?{_PICTURE.pattern}(?(secret)%%)")
_PICTURE_LINE_SIZE = 110
_LONGEST_STYLED_LINE = 5000
_EMPHASIS = re.compile(r"(?<![*\\])(\*{1,3}|~~)(?![\s*])(.{1,1000}?)(?<![\s*\\])\1(?!\*)")
_UNDERSCORED = re.compile(r"(?<![\w\\])(_{1,3})(?![\s_])(.{1,1000}?)(?<![\s_\\])\1(?!\w)")
_HEADING = re.compile(r"#{1,6} ")
_QUOTE = re.compile(r"(?: *> ?)+")
_ITEM = re.compile(r"[ >]*(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?")
_TABLE_MARKS = re.compile(r"^[ >]*\|[-:| ]+$|(?<!\\)\|")


def _format(colour: str = "", size: int = 0) -> QTextCharFormat:
    style = QTextCharFormat()
    if colour:
        style.setForeground(LOOK.colour(colour))
    if size:
        style.setProperty(QTextCharFormat.Property.FontPixelSize, size)
    return style


def _unseen(size: int = 1) -> QTextCharFormat:
    style = _format(size=size)
    style.setForeground(Qt.GlobalColor.transparent)
    return style


class LinkMarks(QSyntaxHighlighter):
    """Colours links."""

    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor.document())
        self._editor = editor
        self.open_line = -1
        self._line = ""
        editor.cursorPositionChanged.connect(self.follow_caret)

    def follow_caret(self) -> None:
        """Shows the marks of the caret's line, and hides those of the line that it has left."""
        editor = self._editor
        left = self.open_line
        self.open_line = editor.textCursor().blockNumber() if editor.hasFocus() else -1
        if left != self.open_line:
            with QSignalBlocker(editor):  # Or it would take a change of style for typing.
                for number in (left, self.open_line):
                    self.rehighlightBlock(editor.document().findBlockByNumber(number))

    def highlightBlock(self, text: str) -> None:
        if len(text) <= _LONGEST_STYLED_LINE:
            self._line = text
            self.style_line(text)

    def style_line(self, line: str) -> None:
        """Each style is laid over those before it."""
        for link in WIKI_LINK.finditer(line):
            self.paint(link.start(), link.end(), _format("accent"))
            self.hide_mark(link.start(), link.start() + len(link["lead"]) + 2)
            self.hide_mark(link.end() - 2, link.end())

    def paint(self, start: int, end: int, style: QTextCharFormat) -> None:
        """Adds to the style in which the stretch starts."""
        first = len(self._line[:start].encode("utf-16-le", "replace")) // 2
        length = len(self._line[start:end].encode("utf-16-le", "replace")) // 2
        merged = self.format(first)
        merged.merge(style)
        self.setFormat(first, length, merged)

    def hide_mark(self, start: int, end: int) -> None:
        """In the caret's line it is only faint."""
        is_open = self.currentBlock().blockNumber() == self.open_line
        self.paint(start, end, _format("edge") if is_open else _unseen())


class StyleMarks(LinkMarks):
    """Also headings, quotes, lists, tables and emphasis."""

    def style_line(self, line: str) -> None:
        self._style_whole(line)
        for found in chain(_EMPHASIS.finditer(line), _UNDERSCORED.finditer(line)):
            self._emphasise(found)
        for found in _PICTURE.finditer(line):
            self.paint(found.start(), found.end(), _format("edge"))
            self.paint(found.start("hash") - 1, found.end("hash"), _unseen())
        super().style_line(line)

    def _style_whole(self, line: str) -> None:
        if heading := _HEADING.match(line):
            style = _format(size=LOOK.px(max(16, 25 - 2 * heading.end())))
            style.setFontWeight(QFont.Weight.Bold)
            self.paint(0, len(line), style)
            self.hide_mark(0, heading.end())
        if quote := _QUOTE.match(line):
            style = _format()
            style.setFontItalic(True)
            style.setBackground(LOOK.colour("desk"))
            self.paint(0, len(line), style)
            self.paint(0, quote.end(), _format("edge"))
        if item := _ITEM.match(line):
            self.paint(0, item.end(), _format("quiet"))
        if line.lstrip(" >").startswith("|"):
            for mark in _TABLE_MARKS.finditer(line):
                self.paint(mark.start(), mark.end(), _format("edge"))

    def _emphasise(self, found: re.Match[str]) -> None:
        mark = found[1].replace("_", "*")
        style = _format()
        if mark == "~~":
            style.setFontStrikeOut(True)
        if mark in ("**", "***"):
            style.setFontWeight(QFont.Weight.Bold)
        if mark in ("*", "***"):
            style.setFontItalic(True)
        self.paint(found.start(), found.end(), style)
        self.hide_mark(found.start(), found.start(2))
        self.hide_mark(found.end(2), found.end())


class PageMarks(StyleMarks):
    """A picture's line is left tall and empty, to be drawn in."""

    def style_line(self, line: str) -> None:
        if PICTURE_LINE.fullmatch(line):
            self.paint(0, len(line), _unseen())
            self.paint(0, 1, _unseen(LOOK.px(_PICTURE_LINE_SIZE)))
        else:
            super().style_line(line)
