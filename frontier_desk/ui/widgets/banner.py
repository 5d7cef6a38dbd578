"""A message that does not get in the way."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import button, row
from frontier_desk.ui.widgets.words import Words

_MS_A_LETTER = 90


class Banner(QFrame):
    """A lasting one stays until it is told to say nothing."""

    def __init__(self, lasting: bool = False) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.text = ""
        self._lasting = lasting
        self._words = Words("plain")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._layout = row(self._words, on=self, margin=9)
        self._layout.setStretch(0, 1)
        if not lasting:
            self._layout.addWidget(button(tr("Close"), self.hide, "link"))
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
            height = self._layout.totalHeightForWidth(width)
            left = (area.width() - width) // 2
            top = area.height() - height - 22
            self.setGeometry(left, top, width, height)

    def tell(self, text: str) -> None:
        """Shows the text for long enough to read it. An empty one hides the banner."""
        self.text = text
        self._words.set_words(text, tone="warning" if self._lasting else "plain")
        self.setAccessibleName(text)
        if not self._lasting:
            self._place()
            self.raise_()
            self._timer.start(4000 + _MS_A_LETTER * len(text))
        self.setVisible(bool(text))
