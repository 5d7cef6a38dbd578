"""The buttons above a page that is being written."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QPushButton

from frontier_desk.exchange import pictures
from frontier_desk.exchange.prose import editing
from frontier_desk.exchange.prose.editing import Replacement
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.journal.page_editor import PageWriter
from frontier_desk.ui.journal.table_dialog import edit_table
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import icon_button
from frontier_desk.ui.widgets.flow import Flow


class Toolbar(Flow):
    """It wraps in a narrow page. Its buttons leave the focus in the text."""

    def __init__(self, writer: PageWriter) -> None:
        super().__init__(LOOK.px(2))
        self._writer = writer
        self._buttons: dict[str, QPushButton] = {}
        self._add("bold", tr("Bold"), partial(self._emphasise, "**"), "Ctrl+B")
        self._add("italic", tr("Italic"), partial(self._emphasise, "*"), "Ctrl+I")
        self._add("heading", tr("Heading"), partial(self._restyle, "heading"), "Ctrl+2")
        self._add("list", tr("List"), partial(self._restyle, "bullet"), "Ctrl+8")
        self._add("list-ordered", tr("Numbered list"), partial(self._restyle, "number"), "Ctrl+7")
        self._add("list-checks", tr("Tick box"), partial(self._restyle, "tick"), "Ctrl+9")
        aloud = partial(self._restyle, "quote")
        self._add("message-square-quote", tr("Read-aloud box"), aloud, "Ctrl+'")
        self._add("link", tr("Link"), self._link)
        self._add("image", tr("Picture…"), self._choose_pictures)
        self._add("table", tr("Table…"), partial(edit_table, writer))
        writer.secret_button.setParent(self)
        self.set_widgets([*self._buttons.values(), writer.secret_button])

    def _add(self, icon_name: str, name: str, call: Callable[[], object], keys: str = "") -> None:
        hint = name
        if keys:
            key = QKeySequence(keys)
            hint = f"{name} ({key.toString(QKeySequence.SequenceFormat.NativeText)})"
            shortcut = QShortcut(key, self._writer, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(call)
        self._buttons[icon_name] = icon_button(icon_name, name, call, hint)
        self._buttons[icon_name].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._buttons[icon_name].setParent(self)

    def _emphasise(self, mark: str) -> None:
        self._writer.change(partial(editing.emphasised, mark=mark))

    def _restyle(self, style: editing.Style) -> None:
        self._writer.change(partial(editing.restyled, style=style))

    def _link(self) -> None:
        self._writer.change(_linked)
        self._writer.offer_names()

    def _choose_pictures(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in pictures.SUFFIXES)
        kinds = tr("Pictures") + f" ({patterns})"
        names, _ = QFileDialog.getOpenFileNames(self, tr("Add a picture"), "", kinds)
        self._writer.pictures_offered.emit(list(map(Path, names)))


def _linked(text: str, start: int, end: int) -> Replacement:
    """The selected words become a link. Without any, one is begun."""
    chosen = text[start:end]
    name = chosen.strip()
    if not name or "\n" in name:
        return Replacement(end, end, "[[", (2, 2))
    words = chosen.replace(name, f"[[{name}]]")
    return Replacement(start, end, words, (len(words), len(words)))
