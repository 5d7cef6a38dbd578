"""Painted text that wraps, explains itself, and may be clicked."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from frontier_desk.tabletop.layout.blocks import Tone
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rules.breakdown import Breakdown
from frontier_desk.ui.look import LOOK, Face, provide_for
from frontier_desk.ui.widgets.basics import spoken, tip
from frontier_desk.ui.widgets.screen_reader import TextOrButton

_STRONG: dict[Face, Face] = {"sheet": "bold", "plain": "strong", "small": "strong"}
_COLOURS = {
    "plain": "ink",
    "strong": "ink",
    "quiet": "quiet",
    "warning": "warning",
    "secret": "secret",
    "link": "accent",
}
_LONGEST_LINE = 40
"""In ems, which is about 75 letters."""
_LONGEST_HINT = 420
_SELDOM_WRAPPED = 160
"""Narrower words are taken to fit on one line, until they are given too little room."""
_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def focus_ring(painter: QPainter, area: QRectF) -> None:
    """Outlines the control that has the keyboard."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(LOOK.colour("accent"), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(0.75, 0.75, -0.75, -0.75), 3, 3)


class Words(TextOrButton):
    """A label that can also act as a link."""

    def __init__(self, face: Face = "sheet", size: int = 0, centred: bool = False) -> None:
        super().__init__()
        self.words = ""
        self.colour = "ink"
        self.face = face
        self._size = size
        self._is_centred = centred
        self._option = QTextOption(
            Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
        )
        self._layout = QTextLayout()
        self._laid_for = -1
        self._heights: dict[int, int] = {}
        self._line_height = self._natural = self._least = self._widest = 0
        self._shown: object = None
        self._note = ""
        self._note_colour = ""
        self._may_wrap = False
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def set_words(self, text: str, note: str = "", tone: Tone = "plain") -> None:
        """The note follows the text in a quieter style."""
        if self._shown == (text, note, tone):
            return
        self._shown = text, note, tone
        self._note = note
        self.words = text
        self.colour = _COLOURS[tone]
        self.setAccessibleName(f"{text} {note}".strip())
        if tone == "warning" and text and "⚠" not in text:
            text = f"⚠ {text}"
        font = self._font(tone)
        whole = provide_for(" ".join(filter(None, (text, note)))).replace("\n", "\u2028")
        self._layout = QTextLayout(whole, font)
        self._layout.setTextOption(self._option)
        self._layout.setCacheEnabled(True)
        if note:
            self._layout.setFormats([self._note_format(whole, note)])
        self._line_height = ceil(font.pixelSize() * 1.32)
        self._widest = _LONGEST_LINE * font.pixelSize()
        self._laid_for = -1
        before = self._natural, self._least
        height = self._lay(self._widest) + 2
        self._natural = 0
        if whole:
            self._natural = min(ceil(self._layout.maximumWidth()) + 2, self._widest)
        self._heights = {self._natural: height}
        longest = max(whole.split() or [""], key=len)
        self._least = self._natural
        if (unbroken := longest[:16]) != whole:
            advance = QFontMetricsF(font).horizontalAdvance(unbroken)
            self._least = min(self._natural, ceil(advance) + 2)
        wraps = "\u2028" in whole or self._natural >= min(self.width() + 1, self._widest)
        self._let_wrap(wraps or self._natural > LOOK.px(_SELDOM_WRAPPED))
        if wraps or before != (self._natural, self._least):
            self.updateGeometry()
        self.update()

    def _let_wrap(self, may_wrap: bool) -> None:
        """A layout takes several times as long if a height in it depends on a width."""
        if may_wrap != self._may_wrap:
            self._may_wrap = may_wrap
            policy = self.sizePolicy()
            policy.setHeightForWidth(may_wrap)
            self.setSizePolicy(policy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() < self._natural:
            self._let_wrap(True)

    def _font(self, tone: Tone) -> QFont:
        face = self.face
        if tone == "strong":
            face = _STRONG.get(face, face)
        usual_size = 12 if self.face == "small" else 0
        return LOOK.font(face, self._size or usual_size)

    def _note_format(self, whole: str, note: str) -> QTextLayout.FormatRange:
        style = QTextCharFormat()
        style.setFont(LOOK.font("small" if self.face in ("plain", "small") else "note"))
        style.setForeground(LOOK.colour("quiet"))
        self._note_colour = LOOK.colours.quiet
        span = QTextLayout.FormatRange()
        span.length = len(note.encode("utf-16-le", "replace")) // 2
        span.start = len(whole.encode("utf-16-le", "replace")) // 2 - span.length
        span.format = style
        return span

    def set_use(self, clickable: bool, why: Text | Breakdown) -> None:
        """`why` shows on hover and on focus."""
        if why or self.toolTip():
            self.setToolTip(tip(why))
            self.setAccessibleDescription(spoken(why))
        if clickable != self.is_clickable:
            self.is_clickable = clickable
            self.setAttribute(Qt.WidgetAttribute.WA_Hover, clickable)
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor
            )
        takes_focus = (clickable or why) and self.accessibleName()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if takes_focus else Qt.FocusPolicy.NoFocus)

    def _lay(self, width: int) -> int:
        width = min(width, self._widest)
        if width != self._laid_for:
            self._laid_for = width
            self._layout.beginLayout()
            y = 0
            while (line := self._layout.createLine()).isValid():
                line.setLineWidth(max(1, width))
                line.setPosition(QPointF(0, y + round(self._line_height * 0.77 - line.ascent())))
                y += self._line_height
            self._layout.endLayout()
        return max(1, self._layout.lineCount()) * self._line_height

    def is_short(self) -> bool:
        """Whether it has words, and `sizeHint` is where they end."""
        return 0 < self._natural < LOOK.px(_LONGEST_HINT) and self._layout.lineCount() == 1

    def heightForWidth(self, width: int) -> int:
        width = min(width, self._natural)
        if width not in self._heights:
            self._heights[width] = self._lay(width) + 2
        return self._heights[width]

    def sizeHint(self) -> QSize:
        return QSize(min(self._natural, LOOK.px(_LONGEST_HINT)), self._line_height + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._least, self._line_height + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._note and self._note_colour != LOOK.colours.quiet:  # The theme has changed.
            self._layout.setFormats([self._note_format(self._layout.text(), self._note)])
            self._laid_for = -1
        painter = QPainter(self)
        lit = self.is_clickable and self.underMouse()
        painter.setPen(LOOK.colour("accent" if lit else self.colour))
        top = (self.height() - self._lay(self.width())) // 2
        left = (self.width() - self._laid_for) // 2 if self._is_centred else 0
        self._layout.draw(painter, QPointF(left, top))
        if self.hasFocus():
            focus_ring(painter, QRectF(self.rect()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        explain_on_focus(self, event)


def explain_on_focus(widget: QWidget, event: QFocusEvent) -> None:
    """Shows the widget's tooltip if Tab has brought the focus there."""
    if event.reason() in _TABBED:
        QToolTip.showText(widget.mapToGlobal(widget.rect().bottomLeft()), widget.toolTip(), widget)


def words(text: str, face: Face = "plain", tone: Tone = "plain", size: int = 0) -> Words:
    """A label with its text already in it."""
    widget = Words(face, size)
    widget.set_words(text, tone=tone)
    return widget
