"""Choosing a character's portrait or emblem."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFileDialog, QListView, QListWidget, QListWidgetItem, QWidget

from frontier_desk.desk.campaign import cast
from frontier_desk.exchange.pictures import SUFFIXES
from frontier_desk.tabletop.emblems import EMBLEMS, face_of
from frontier_desk.tabletop.messages import render, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, named
from frontier_desk.ui.widgets.drawing.emblems import emblem_pixmap

_SIDE = 40
_IDS = list(EMBLEMS)


def ask_for_portrait(parent: QWidget) -> Path | None:
    """The picture file that the user chooses, if any."""
    patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
    path, _ = QFileDialog.getOpenFileName(
        parent, tr("Choose a portrait"), "", tr("Pictures") + f" ({patterns})"
    )
    return Path(path) if path else None


def choose_portrait(session: Session, id: str, parent: QWidget) -> None:
    """Asks for a picture, and makes it the character's portrait."""
    if path := ask_for_portrait(parent):
        with session.trying():
            cast.set_portrait(session.desk, id, path)


class EmblemDialog(Dialog):
    """A click on an emblem takes it. A button asks for a picture instead."""

    def __init__(self, session: Session, face: str, parent: QWidget) -> None:
        super().__init__(parent, tr("Portrait or emblem"), width=640, height=480)
        self._session = session
        self._emblems = _emblem_grid()
        if face in EMBLEMS:
            self._emblems.setCurrentRow(_IDS.index(face))
        self._emblems.itemClicked.connect(self._take_current)
        self.body.addWidget(self._emblems)
        self.buttons.insertWidget(0, button(tr("Use a picture…"), self._use_a_picture))
        self.add_buttons(tr("Use this emblem"), self._take_current)

    def set_emblem(self, emblem: str) -> None:
        """Stores the choice, in place of any portrait."""
        raise NotImplementedError

    def set_portrait(self, path: Path) -> None:
        """Stores the picture in this file."""
        raise NotImplementedError

    def _take_current(self) -> None:
        if self._emblems.currentRow() >= 0:
            self._take(_IDS[self._emblems.currentRow()])

    def _take(self, emblem: str) -> None:
        with self._session.trying():
            self.set_emblem(emblem)
        self.accept()

    def _use_a_picture(self) -> None:
        if path := ask_for_portrait(self):
            with self._session.trying():
                self.set_portrait(path)
            self.accept()


class FaceDialog(EmblemDialog):
    """For a character."""

    def __init__(self, session: Session, id: str, parent: QWidget) -> None:
        super().__init__(session, face_of(session.scene(id).character), parent)
        self._id = id
        self.buttons.insertWidget(1, button(tr("Follow the concept"), partial(self._take, "")))

    def set_emblem(self, emblem: str) -> None:
        cast.set_emblem(self._session.desk, self._id, emblem)

    def set_portrait(self, path: Path) -> None:
        cast.set_portrait(self._session.desk, self._id, path)


def _emblem_grid() -> QListWidget:
    side = LOOK.px(_SIDE)
    grid = named(QListWidget(), tr("Emblems"))
    grid.setViewMode(QListView.ViewMode.IconMode)
    grid.setMovement(QListView.Movement.Static)
    grid.setResizeMode(QListView.ResizeMode.Adjust)
    grid.setIconSize(QSize(side, side))
    grid.setGridSize(QSize(LOOK.px(116), LOOK.px(72)))
    grid.setWordWrap(True)
    for id, emblem in EMBLEMS.items():
        picture = emblem_pixmap(id, side, LOOK.colour("ink").name())
        grid.addItem(QListWidgetItem(picture, render(emblem.name)))
    return grid
