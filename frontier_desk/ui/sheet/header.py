"""The top of a sheet: portrait, name, concept, mode, balance and Print."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from frontier_desk.desk.campaign import cast
from frontier_desk.tabletop.character.character import MODES, Character, Mode
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.emblems import face_of
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import setting
from frontier_desk.tabletop.layout.blocks import input_anchor
from frontier_desk.tabletop.layout.common_blocks import change_of
from frontier_desk.tabletop.messages import Text, render, say, tr
from frontier_desk.tabletop.money import bounty_text
from frontier_desk.ui.campaign.visibility import VisibilitySwitch
from frontier_desk.ui.editors.cells import Perform
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet.ledger_dialog import open_ledger
from frontier_desk.ui.sheet.modes import mode_change
from frontier_desk.ui.showing.show_button import ShowButton
from frontier_desk.ui.widgets.basics import button, column, row, tip
from frontier_desk.ui.widgets.drawing.pictures import portrait
from frontier_desk.ui.widgets.drawing.shapes import draw_badge
from frontier_desk.ui.widgets.text_editors import TextEditor
from frontier_desk.ui.widgets.titles import ShrinkingEditor, TitleBar, TitleEditor
from frontier_desk.ui.widgets.words import Words, focus_ring

_MODE_HINTS = {
    "create": say("Counts the creation budgets."),
    "play": say("Charges experience and writes the ledger."),
    "free": say("No budgets and no charges: for NPCs, and for typing in a paper sheet."),
}


class _Portrait(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Choose a portrait or an emblem"))
        self.setToolTip(self.accessibleName())
        self.picture: QPixmap | None = None
        self.setFixedSize(LOOK.px(62), LOOK.px(62))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        draw_badge(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, self.picture)
        if self.hasFocus():
            focus_ring(painter, QRectF(self.rect()))


def _captioned(editor: TextEditor, width: int) -> QWidget:
    editor.setMaximumWidth(LOOK.px(width))
    caption = Words("sheet", 14)
    caption.set_words(editor.accessibleName(), tone="quiet")
    line = QWidget()
    row(caption, editor, on=line, spacing=2)
    return line


class Header(QWidget):
    """A creature and an NPC without numbers have no modes, and a mount names its rider."""

    spot_asked = Signal(str)
    """The anchor of where some of the header's words are changed."""

    def __init__(self, session: Session, perform: Perform) -> None:
        super().__init__()
        self._session = session
        self._perform = perform
        self._id = ""
        self._portrait = _Portrait()
        self.name = TitleEditor(session.debouncer, tr("Name"))
        self._concept = self._bare_editor(
            "concept", say("Concept"), tr("Concept, in a few words"), size=15
        )
        self._player = self._bare_editor("player", say("Player"), "—")
        self._age = self._bare_editor("age", say("Age"), "—")
        self._player_line = _captioned(self._player, width=150)
        self._age_line = _captioned(self._age, width=70)
        self._rider = Words("sheet", 14)
        self._rider.clicked.connect(self._open_rider)
        self._tagline = Words("sheet", 14)
        self._tagline.clicked.connect(self._go_to_tagline)
        self._cover_name = Words("note")
        self._cover_name.clicked.connect(lambda: self.spot_asked.emit(input_anchor("cover_name")))
        self._bounty = Words("sheet", 14)
        self._bounty.clicked.connect(self._open_poster)
        self._visibility = VisibilitySwitch(session)
        self._balance = button("", self._open_ledger)
        self._modes = {mode: self._mode_button(mode) for mode in MODES}
        self._tools = self._build_tools()
        column(TitleBar(self._build_naming(), self._tools), on=self)

    def _bare_editor(
        self, attribute: str, name: Text, placeholder: str, size: int = 14
    ) -> TextEditor:
        editor = ShrinkingEditor(self._session.debouncer, "sheet", size, least=12)
        editor.setAccessibleName(render(name))
        editor.setPlaceholderText(placeholder)

        def enter(text: str) -> None:
            self._perform(setting(change_of(name), **{attribute: text}), editor)

        editor.entered.connect(enter)
        return editor

    def _build_naming(self) -> QWidget:
        self._portrait.clicked.connect(self._choose_portrait)
        self.name.entered.connect(self._rename)
        naming = QWidget()
        particulars = row(self._age_line, self._player_line, None)
        remarks = column(
            self._tagline, self._rider, self._cover_name, self._bounty, particulars, spacing=0
        )
        remarks.setContentsMargins(LOOK.px(5), 0, 0, 0)  # In line with the text in the boxes above.
        names = column(self.name, self._concept, remarks, spacing=0)
        row(self._portrait, names, on=naming, spacing=10)
        return naming

    def _build_tools(self) -> QWidget:
        self._balance.setAccessibleName(tr("Ledger"))
        self._balance.setToolTip(tr("Ledger"))
        modes = QWidget()
        row(None, *self._modes.values(), on=modes, spacing=2)
        commands = QWidget()
        row(
            None, self._balance, button(tr("Print"), self._print, "primary", "printer"), on=commands
        )
        visibility = QWidget()
        row(None, self._visibility, on=visibility)
        showing = QWidget()
        row(None, ShowButton(self._session), on=showing)
        tools = QWidget()
        column(
            TitleBar(modes, commands, room=0),
            TitleBar(visibility, showing, room=0),
            on=tools,
            spacing=4,
        )
        return tools

    def _mode_button(self, mode: Mode) -> QPushButton:
        widget = button(render(MODES[mode]), partial(self._set_mode, mode))
        widget.setCheckable(True)
        widget.setToolTip(tip(_MODE_HINTS[mode]))
        return widget

    def _choose_portrait(self) -> None:
        from frontier_desk.ui.sheet.faces import FaceDialog

        FaceDialog(self._session, self._id, self).present()

    def _open_poster(self) -> None:
        from frontier_desk.ui.props.opening import open_poster

        with self._session.trying():
            open_poster(self._session, self._id)

    def _open_ledger(self) -> None:
        open_ledger(self._session, self._id, self, self._perform)

    def _print(self) -> None:
        from frontier_desk.ui.files.exporting import export_characters

        export_characters(self._session, self, [self._id])

    def _rename(self, name: str) -> None:
        with self._session.trying():
            cast.rename(self._session.desk, self._id, name)

    def _go_to_tagline(self) -> None:
        scene = self._session.scene(self._id)
        self.spot_asked.emit(game_of(scene).tagline_anchor(scene))

    def _open_rider(self) -> None:
        riders = self._session.desk.roster.riders(self._session.campaign_id)
        self._session.go(Route("characters", riders[self._id].id))

    def _set_mode(self, mode: Mode) -> None:
        scene = self._session.scene(self._id)
        if scene.creating and mode == "play" and any(each.chore for each in all_problems(scene)):
            self._session.say(say("The to-do list is not finished. It will be waiting in Create."))
        self._perform(mode_change(scene, mode), self)
        self.display(self._session.scene(self._id))

    def display(self, scene: Scene[Any]) -> None:
        """Shows the character of this scene."""
        character = scene.character
        self._id = character.id
        self.name.show_text(character.name)
        self._concept.show_text(character.concept)
        self._portrait.picture = portrait(
            self._session.desk.attachment, face_of(character), LOOK.px(62)
        )
        self._portrait.update()
        self._cover_name.set_words(
            tr("Known to players as {name}", name=character.cover_name), tone="secret"
        )
        self._cover_name.set_use(True, say("Change the cover name"))
        self._cover_name.setVisible(bool(character.cover_name))
        self._visibility.refresh()
        self._show_particulars(character)
        tagline = "" if character.story_only else game_of(scene).tagline(scene)
        self._tagline.set_words(render(tagline), tone="quiet")
        self._tagline.set_use(bool(game_of(scene).tagline_anchor(scene)), "")
        self._tagline.setVisible(bool(tagline))
        for mode, each in self._modes.items():
            each.setChecked(mode == character.mode)
            each.setHidden(character.creature or character.story_only)
        self._balance.setVisible(scene.game.keeps_ledger(character) and character.uses_ledger)
        self._balance.setText(
            tr("{amount} {currency}", amount=character.balance, currency=scene.game.currency)
        )

    def _show_particulars(self, character: Character) -> None:
        self._player.show_text(character.player)
        self._player_line.setVisible(character.role == "pc" and not character.creature)
        self._age.show_text(character.age)
        self._age_line.setVisible(character.is_person)
        self._bounty.setVisible(bool(character.bounty))
        bounty = tr("Bounty {amount}", amount=bounty_text(character.bounty))
        self._bounty.set_words(bounty, tone="link")
        self._bounty.set_use(True, say("Open the wanted poster"))
        rider = self._session.desk.roster.riders(self._session.campaign_id).get(character.id)
        self._rider.setVisible(rider is not None)
        self._visibility.setVisible(rider is None)
        if rider:
            self._rider.set_words(tr("← Ridden by {name}", name=rider.title), tone="strong")
            self._rider.set_use(True, say("Open the rider’s sheet"))
