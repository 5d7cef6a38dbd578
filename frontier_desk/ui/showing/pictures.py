"""Asks for a picture, and shows it."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImageReader, QPixmap
from PySide6.QtWidgets import QFileDialog, QWidget

from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.players.showings import PictureShowing
from frontier_desk.ui.session import Session

_PATTERNS = "*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff"
_LARGEST = QSize(3840, 2160)


def choose_picture(session: Session, parent: QWidget) -> None:
    """The picture is not kept in the library."""
    kinds = tr("Pictures") + f" ({_PATTERNS})"
    name, _ = QFileDialog.getOpenFileName(parent, tr("Show a picture"), "", kinds)
    if name:
        session.show_players(PictureShowing(picture=_read_picture(Path(name))))


def _read_picture(path: Path) -> QPixmap:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if size != size.boundedTo(_LARGEST):
        reader.setScaledSize(size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    if image.isNull():
        raise Refusal(say("{name} is not a picture that can be read.", name=path.name))
    return QPixmap.fromImage(image)
