"""The heroes' cards, side by side in as many columns as fit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from frontier_desk.tabletop.character.character import INJURIES, STATUSES
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.emblems import face_of
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Action, Open
from frontier_desk.tabletop.layout.blocks import Block, Cell, Lines, Name, Score, Scores
from frontier_desk.tabletop.messages import Text, joined, minus, render, tr
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.performing import perform
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, discard, row
from frontier_desk.ui.widgets.drawing.pictures import portrait
from frontier_desk.ui.widgets.drawing.shapes import draw_badge
from frontier_desk.ui.widgets.even_grid import EvenGrid
from frontier_desk.ui.widgets.words import Words

_FACE = 42
_LEAST_WIDTH = 335


class _Face(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(LOOK.px(_FACE), LOOK.px(_FACE))
        self._picture: QPixmap | None = None
        self._is_down = False

    def display(self, picture: QPixmap | None, is_down: bool) -> None:
        self._picture = picture
        self._is_down = is_down
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = LOOK.colour("edge" if self._is_down else "posse_fill")
        draw_badge(QPainter(self), QRectF(self.rect()), 6, self._picture, ground)


class HeroCard(QFrame):
    """A face and a name, the game's tracks, the usual checks, and whatever the page adds."""

    presence_changed = Signal()

    def __init__(self, session: Session, id: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self._session = session
        self._id = id
        self._face = _Face()
        self._name = Words("display", 17)
        self._name.clicked.connect(partial(self._perform, Open(id), self))
        self._about = Words("small")
        self.present = QCheckBox(tr("Here"))
        self.present.setChecked(True)
        self.present.setToolTip(tr("Only those who are here roll together and take the award."))
        self.present.toggled.connect(self.presence_changed)
        context = EditorContext(self._perform, session.debouncer)
        self._tracks = Stack(context)
        self._foot = Stack(context)
        head = row(self._face, column(self._name, self._about, spacing=0), self.present, spacing=9)
        head.setStretch(1, 1)
        head.setAlignment(self.present, Qt.AlignmentFlag.AlignTop)
        column(head, self._tracks, None, self._foot, on=self, spacing=6, margin=11)

    def _perform(self, action: Action, control: QWidget) -> None:
        perform(self._session, self._id, action, control)

    def display(
        self, hero: Scene[Any], checks: Sequence[tuple[Text, Values]], below: Sequence[Block]
    ) -> None:
        """Each of `checks` gets a score, which a click rolls for this hero alone."""
        character = hero.character
        name = render(character.title)
        self.setAccessibleName(name)
        picture = portrait(self._session.desk.attachment, face_of(character), LOOK.px(_FACE))
        self._face.display(picture, hero.injury in ("down", "dead"))
        self._name.set_words(name)
        self._name.set_use(True, tr("Open the sheet"))
        self._about.set_words(render(_about(hero)), tone="quiet")
        self.present.setVisible(hero.status == "alive")
        self._tracks.display([*game_of(hero).party.tracks(hero), _mount_lines(hero)])
        self._foot.display([*below, Scores([_check_score(hero, *check) for check in checks])])


def _about(hero: Scene[Any]) -> Text:
    character = hero.character
    notes: list[Text] = [character.concept.partition(",")[0][:30], character.player[:30]]
    if hero.game.keeps_ledger(character) and character.uses_ledger:
        notes.append(joined([minus(character.balance), hero.game.currency], " "))
    if hero.status != "alive":
        notes.insert(0, STATUSES[hero.status])
    elif hero.injury != "unhurt":
        notes.insert(0, INJURIES[hero.injury])
    return joined(notes)


def _mount_lines(hero: Scene[Any]) -> Lines:
    lines: list[list[Cell]] = []
    for mount in mounts_of(hero):
        name = Name(mount.character.title, Open(mount.character.id), tr("mount"))
        state = Name(INJURIES[mount.injury], tone="warning")
        if mount.injury == "unhurt":
            state = replace(state, tone="quiet")
        lines.append([name, state])
    return Lines(lines)


def _check_score(hero: Scene[Any], name: Text, check: Values) -> Score:
    party = game_of(hero).party
    found = party.check_value(hero, check)
    return Score(name, found.value, party.roll(hero, check), found.why)


class CardGrid(EvenGrid):
    """A card stays with its hero, so the focus survives every edit."""

    def __init__(self, make: Callable[[str], HeroCard]) -> None:
        super().__init__(_LEAST_WIDTH)
        self.cards: dict[str, HeroCard] = {}
        self._make = make

    def keep(self, ids: Sequence[str]) -> None:
        """Makes and removes cards until there is one for each, in this order."""
        if list(ids) == list(self.cards):
            return
        old = self.cards
        self.cards = {}
        for id in ids:
            self.cards[id] = old.pop(id) if id in old else self._make(id)
        for card in old.values():
            discard(card)
        self.set_widgets(list(self.cards.values()))
