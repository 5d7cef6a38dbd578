"""Shows parsed text, with the pictures that its caller can read and no others."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from frontier_desk.exchange.prose.tree import Prose, ReadPicture, lines_of
from frontier_desk.ui.icons import draw_icon
from frontier_desk.ui.look import LOOK, Colours, provide_for
from frontier_desk.ui.widgets.drawing.pictures import PictureLoader, no_picture
from frontier_desk.ui.widgets.prose_markup import Markup

_USUAL_SIZE = 16
"""With text of this size, a picture is shown at its own."""
_MARGINS = 10


class ProseView(QTextBrowser):
    """Read-only text, in the colours and the size that its caller gives."""

    followed = Signal(str)
    """A link was clicked. It gives the id of the character or the page."""
    is_live = False
    """Whether it has the GM's controls."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.prose: Prose = ()
        self.rolled: dict[int, int] = {}
        """The row that the dice chose, by table."""
        self.named: list[str] = []
        self._look: tuple[Colours, int] = LOOK.colours, 0
        self._hashes: set[str] = set()
        self._pictures = PictureLoader(self)
        self._pictures.loaded.connect(self.redraw)
        self._resized = QTimer(self, singleShot=True)
        self._resized.timeout.connect(self.redraw)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.anchorClicked.connect(self.clicked)

    def show_prose(
        self, prose: Prose, colours: Colours, size: int, read: ReadPicture = no_picture
    ) -> None:
        """`size` is in pixels. The view stays scrolled to where it was."""
        self._pictures.read = read
        if prose == self.prose and (colours, size) == self._look:
            return
        if (colours, size) != self._look:
            self._look = colours, size
            style = f"background: transparent; border: none; color: {colours.ink}"
            self.setStyleSheet(f"ProseView {{ {style} }}")
            font = LOOK.font("sheet").__copy__()
            font.setPixelSize(size)
            self.setFont(font)
        self.prose = prose
        self.rolled = {}
        self._hashes = {span.picture for line in lines_of(prose) for span in line if span.picture}
        self._pictures.keep_only(self._hashes)
        self.redraw()

    def redraw(self) -> None:
        """After a change that is not in the text."""
        colours, size = self._look
        markup = Markup(
            colours=colours,
            size=size,
            room=self.width() - self._scroll_bar_room() - _MARGINS,
            picture=self._picture_tag,
            is_live=self.is_live,
            rolled=self.rolled,
        )
        scrolled = self.verticalScrollBar().value()
        self.setHtml(provide_for(markup.of(self.prose)))
        self.named = markup.named
        self.verticalScrollBar().setValue(scrolled)

    def _scroll_bar_room(self) -> int:
        if self.verticalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOff:
            return 0
        return self.verticalScrollBar().sizeHint().width()

    def tallest_picture(self) -> int:
        """So that a picture is seen whole."""
        return self.height() - 2 * _MARGINS

    def _picture_tag(self, hash: str, room: int) -> str:
        size = self._pictures.size_of(hash)
        if size.isEmpty():
            return ""
        size = size * (self._look[1] / _USUAL_SIZE)
        most = size.boundedTo(QSize(room, max(self.tallest_picture(), _USUAL_SIZE)))
        size = size.scaled(most, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        pixmap = self._pictures.pixmap(hash, round(size.width() * self.devicePixelRatioF()))
        # A new address for each new pixmap, as the document remembers what it has loaded.
        source = f"picture:{hash}/{size.width()}/{pixmap.width()}"
        return f"<img src='{source}' width={size.width()} height={size.height()}>"

    def loadResource(self, type: int, name: QUrl | str) -> QPixmap:
        url = QUrl(name)
        parts = url.path().split("/")
        if url.scheme() == "icon":
            return _icon(parts[0], f"#{parts[1]}", 2 * int(parts[2]))
        width = round(int(parts[1]) * self.devicePixelRatioF())
        pixmap = self._pictures.pixmap(parts[0], width)
        if pixmap.isNull():
            pixmap = QPixmap(1, 1)
            pixmap.fill(QColor(self._look[0].desk))
            return pixmap
        pixmap = pixmap.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        return pixmap

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._hashes and event.size().width() != event.oldSize().width():
            self._resized.start()

    def clicked(self, url: QUrl) -> None:
        """Does what one of the `Markup`'s addresses says."""
        if url.scheme() == "link":
            self.followed.emit(url.path())


def _icon(name: str, colour: str, side: int) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setPen(QColor(colour))
        draw_icon(painter, QRectF(picture.rect()), name)
    picture.setDevicePixelRatio(2)
    return picture
