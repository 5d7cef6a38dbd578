"""The picker: a list of entries, from which a character takes one or several."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.columns import split_item
from frontier_desk.tabletop.character.creatures import NATURAL
from frontier_desk.tabletop.character.requirements import verdicts
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Choose
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.layout.prices import cost_of, price_of_change
from frontier_desk.tabletop.messages import Text, folded, joined, name_order, render, say, tr
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.sheet import taking
from frontier_desk.ui.sheet.level_marks import LevelMark, MarksPainter, mark_areas
from frontier_desk.ui.widgets.basics import scrolling
from frontier_desk.ui.widgets.words import Words

_MOST_MARKS = 6
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def _offer(scene: Scene[Any], entry: Entry) -> Offer:
    found = verdicts(scene, entry)
    unmet = tuple(verdict.need for verdict in found if not verdict.met)
    warning = tr("⚠ Needs {needs}.", needs=unmet) if unmet else ""
    if entry.banned:
        warning = tr("⚠ Banned in this campaign.")
    description: list[Text] = [entry.summary]
    if found and not unmet:
        description.append(say("Needs {needs}.", needs=tuple(each.need for each in found)))
    origin = ORIGINS[entry.origin] if entry.origin != "base" else ""
    cost = cost_of(scene, partial(ledger.take, pick=Pick(entry, min(entry.levels))))
    price = tr("{amount} {currency}", amount=cost, currency=scene.game.currency) if cost else ""
    aside = joined([entry.heading, origin, game_of(scene).cost_note(scene, entry), price])
    return Offer(
        value=entry,
        name=render(entry.name),
        aside=render(aside),
        line=render(joined(description, " ")),
        warning=warning,
    )


def _is_offered(scene: Scene[Any], action: Choose, entry: Entry) -> bool:
    if any(entry.fields.get(id) != value for id, value in action.fields.items()):
        return False
    if not game_of(scene).suits(scene, entry):
        return False
    if entry.fields.get(NATURAL) and not scene.character.creature:
        return False
    return _may_repeat(scene, entry) or not scene.taken(entry.id)


def _may_repeat(scene: Scene[Any], entry: Entry) -> bool:
    return scene.rules.kinds[entry.kind].stacks or bool(entry.prompt)


class Picker(Chooser):
    """What the character qualifies for comes first, and no row moves while the picker is open."""

    def __init__(self, session: Session, subject: str, action: Choose, parent: QWidget) -> None:
        self._session = session
        self._subject = subject
        self._action = action
        scene = self._scene
        self._at_first = {held.id for held in scene.everything_held}
        self._offers = []
        for entry in scene.rules.offered(action.kind):
            if _is_offered(scene, action, entry):
                self._offers.append(_offer(scene, entry))
        self._offers.sort(key=lambda offer: (bool(offer.warning), name_order(offer.name)))
        self._typed_level: int | None = None
        self._just_changed: list[Entry] = []
        title = render(scene.rules.kinds[action.kind].heading)
        super().__init__(parent.window(), title, self._matches, self._add_and_close, tr("Add"))
        self._size = LOOK.px(700), LOOK.px(630)
        self.view.setItemDelegate(MarksPainter(self.model, self.marks_at))
        self.view.viewport().installEventFilter(self)
        self.view.selectionModel().selectionChanged.connect(self._describe)
        self._about = panel()
        self.search_box.textChanged.connect(self._describe)
        about = scrolling(self._about, tr("What it does"))
        about.setFixedHeight(LOOK.px(132))
        self.body.addWidget(about)
        self._added = Words("small")
        self.buttons.insertWidget(0, self._added, 100)
        session.changed.connect(self._follow)
        self._describe()
        self._tell_what_was_added()

    @property
    def _scene(self) -> Scene[Any]:
        return self._session.scene(self._subject)

    def _matches(self, typed: str) -> Sequence[Offer]:
        """A number after the name, as in "Reflexes 2", is the level to take."""
        self._typed_level = None
        self._just_changed = []
        found = among(self._offers)(typed)
        name, level = split_item(typed)
        if level is not None and not any(folded(typed) in folded(each.name) for each in found):
            rated = [each for each in among(self._offers)(name) if level in each.value.levels]
            if rated:
                self._typed_level = level
                found = rated
        own = Offer(None, tr("Add your own…"), line=tr("Anything that is not in the list."))
        return [*found, own]

    def _held(self, entry: Entry) -> Held | None:
        """The pick that a click on this entry changes, where it does not add another."""
        if _may_repeat(self._scene, entry):
            return None
        return self._scene.taken(entry.id)

    def marks_at(self, row: int) -> list[LevelMark]:
        """One for each level of the row's entry, or else a single one that adds it."""
        entry: Entry | None = self.model.items[row].value
        if entry is None:
            return [LevelMark(1, "+")]
        held = self._held(entry)
        if not 1 < len(entry.levels) <= _MOST_MARKS:
            if held:
                return [LevelMark(held.level, "✓", is_full=True)]
            return [LevelMark(min(entry.levels), "+")]
        marks = []
        for level in entry.levels:
            is_full = held is not None and level <= held.level
            marks.append(LevelMark(level, self._level_name(entry, level), is_full))
        return marks

    def _level_name(self, entry: Entry, level: int) -> str:
        scene = self._scene
        return render(scene.game.level_name(scene, scene.resolve(Pick(entry, level)), level))

    def _describe(self) -> None:
        blocks: list[Block] = []
        for entry in filter(None, self.chosen()):
            blocks.append(Remark(joined([entry.name, entry.summary], ": "), "plain"))
            blocks.append(Remark(joined(self._level_lines(entry), "\n")))
        self._about.display(blocks)
        self._choice.setText(tr("Done") if self._is_done() else tr("Add"))
        self.cancel_button.setHidden(self._is_done())

    def _is_done(self) -> bool:
        """Whether the selected row was just dealt with, so that Enter must not add it again."""
        return self.chosen() == self._just_changed

    def _level_lines(self, entry: Entry) -> list[Text]:
        """What each level does, and in Play what it costs to get there."""
        summaries = {each.level: each.summary for each in entry.level_summaries}
        lines = []
        for level in entry.levels[: 2 * _MOST_MARKS]:
            price = price_of_change(self._scene, self._change_to(entry, level))
            line = joined([summaries.get(level, ""), price], " ")
            if line and len(entry.levels) > 1:
                line = joined([self._level_name(entry, level), line], ": ")
            lines.append(line)
        return lines

    def _change_to(self, entry: Entry, level: int) -> Change[Any]:
        if held := self._held(entry):
            return partial(ledger.set_level, pick_id=held.id, level=level)
        return partial(ledger.take, pick=Pick(entry, level))

    def _tell_what_was_added(self) -> None:
        held = self._scene.everything_held
        names = tuple(each.title for each in held if each.id not in self._at_first)
        if names:
            self._added.set_words(tr("Added: {names}", names=names))
        else:
            hint = tr("To add several, click their round marks or press Shift+Enter.")
            self._added.set_words(hint, tone="quiet")
        self.cancel_button.setText(tr("Done") if names else tr("Cancel"))

    def _follow(self) -> None:
        """What was just added can meet the needs of other entries, and change their prices."""
        if not self.isVisible():
            return
        if not self._session.desk.is_live("characters", self._subject):
            self.reject()
            return
        renewed = {offer.value.id: _offer(self._scene, offer.value) for offer in self._offers}
        self._offers = list(renewed.values())
        *listed, own = self.model.items
        self.model.items = [*(renewed[offer.value.id] for offer in listed), own]
        self.view.viewport().update()
        self._describe()
        self._tell_what_was_added()

    def _add(self, entry: Entry | None, level: int | None, parent: QWidget) -> None:
        """Any question is asked over `parent`. Without a level, it is the lowest."""
        session = self._session
        if entry is None:
            taking.add_own(session, self._subject, self._action, self.search_box.text(), parent)
        elif not self._held(entry):
            pick = Pick(entry, min(entry.levels) if level is None else level)
            taking.add_listed(session, self._subject, pick, parent)
        elif level is not None:
            name = say("Change {name}", name=entry.name)
            session.desk.edit(self._subject, name, self._change_to(entry, level))

    def _add_and_close(self, entries: list[Entry | None]) -> None:
        window = self.parentWidget()
        assert window
        self.accept()
        if not self._is_done():
            with self._session.trying():
                self._add(entries[0], self._typed_level, window)

    def _add_and_stay(self, entry: Entry | None, level: int | None) -> None:
        """The next key starts a new search. A kind that a character has one of ends the visit."""
        self.complain("")
        self._add(entry, level, self)
        if entry:
            self._just_changed = [entry]
            self._describe()
        self.search_box.setFocus()
        self.search_box.selectAll()
        is_single = self._action.kind in game_of(self._scene).single_kinds
        if is_single and entry and self._held(entry):
            self.accept()

    def _click_mark(self, entry: Entry | None, mark: LevelMark) -> None:
        """A click on the last full mark takes the entry off the sheet again."""
        held = entry and self._held(entry)
        if held and held.level == mark.level:
            self._just_changed = [held.entry]
            name = say("Remove {name}", name=held.title)
            self._session.desk.edit(self._subject, name, partial(ledger.drop, pick_id=held.id))
        else:
            self._add_and_stay(entry, mark.level)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on a mark is kept from the list, where a second one would close the picker."""
        if event.type() not in _CLICKS or not isinstance(event, QMouseEvent):
            return False
        index = self.view.indexAt(event.position().toPoint())
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return False
        marks = self.marks_at(index.row())
        areas = mark_areas(self.view.visualRect(index), len(marks))
        for mark, area in zip(marks, areas, strict=True):
            if not area.contains(event.position()):
                continue
            if event.type() == QEvent.Type.MouseButtonPress:
                self.view.setCurrentIndex(index)
                self.attempt(partial(self._click_mark, self.model.items[index.row()].value, mark))
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            for entry in self.chosen():
                self.attempt(partial(self._add_and_stay, entry, self._typed_level))
        else:
            super().keyPressEvent(event)
