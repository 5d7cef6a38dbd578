"""A message that does not get in the way."""

from typing import Literal

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.icons import draw_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import button, height_of, row
from frontier_desk.ui.widgets.screen_reader import announce
from frontier_desk.ui.widgets.words import Words

News = Literal["done", "note", "trouble"]

_LOOKS: dict[News, tuple[str, str, str]] = {
    "done": ("circle-check", "good", "good_tint"),
    "note": ("info", "quiet", "card"),
    "trouble": ("triangle-alert", "warning", "warning_tint"),
}
"""The icon, its colour and the banner's."""
_MS_A_LETTER = 90


class Banner(QWidget):
    """Its sign and colour tell good news from bad. A lasting one stays until told nothing."""

    def __init__(self, lasting: bool = False) -> None:
        super().__init__()
        self.text = ""
        self.news: News = "note"
        self._lasting = lasting
        self._words = Words("plain")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._layout = row(self._words, on=self)
        self._layout.setContentsMargins(*map(LOOK.px, (40, 9, 9, 9)))
        self._layout.setStretch(0, 1)
        if not lasting:
            self._layout.addWidget(button(tr("Close"), self.hide))
        self.hide()

    def float_over(self, area: QWidget) -> None:
        """Shows at the foot of the area from now on, in front of what is there."""
        self.setParent(area)
        area.installEventFilter(self)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def _place(self) -> None:
        if area := self.parentWidget():
            width = min(area.width() - 40, LOOK.px(640))
            height = height_of(self._layout, width)
            left = (area.width() - width) // 2
            top = area.height() - height - 22
            self.setGeometry(left, top, width, height)

    def tell(self, text: str, news: News = "trouble") -> None:
        """Shows the text for long enough to read it. An empty one hides the banner."""
        is_new = text != self.text or not self._lasting
        self.text = text
        self.news = news
        self._words.set_words(text)
        self.setAccessibleName(text)
        if not self._lasting:
            self._place()
            self.raise_()
            self._timer.start(4000 + _MS_A_LETTER * len(text))
        self.setVisible(bool(text))
        if is_new and self.isVisible():
            announce(self, text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        sign, ink, ground = _LOOKS[self.news]
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(LOOK.colour(ink))
        painter.setBrush(LOOK.colour(ground))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        side = LOOK.px(18)
        draw_icon(painter, QRectF(LOOK.px(12), (self.height() - side) / 2, side, side), sign)
