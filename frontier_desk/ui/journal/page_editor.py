"""Writing a journal page's Markdown, with its links."""

import re
from collections.abc import Callable

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter

from frontier_desk.desk.campaign.links import Links
from frontier_desk.exchange.prose.spellings import link_name
from frontier_desk.tabletop.messages import folded, tr
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS
from frontier_desk.ui.editors.notes import SecretNotesEditor
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.debouncer import TypingDebouncer

_OPEN_LINK = re.compile(r"\[\[([^\[\]]*)$")
_MOST_OFFERED = 12


class PageWriter(SecretNotesEditor):
    """Typing `[[` offers the cast and the other pages."""

    def __init__(self, debouncer: TypingDebouncer, links: Callable[[], Links]) -> None:
        super().__init__(debouncer, most_lines=None)
        self._links = links
        self._names = QStringListModel(self)
        self.completer = QCompleter(self._names, self)
        self.completer.setWidget(self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated.connect(self._complete)
        self.setAccessibleName(tr("Text of the page"))
        self.setPlaceholderText(tr("Write in Markdown. Type [[ to link to a character or a page."))

    def _begun(self) -> str | None:
        """What has been typed of a link that is still open at the cursor."""
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        found = _OPEN_LINK.search(cursor.selectedText())
        return found[1] if found else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.completer.popup()
        assert popup
        if popup.isVisible() and event.key() in (*ENTER_KEYS, Qt.Key.Key_Tab):
            popup.hide()
            self._complete(popup.currentIndex().data())
            return
        super().keyPressEvent(event)
        names = []
        begun = self._begun()
        if event.text() and begun is not None:
            names = self._matching(folded(begun))
        self._names.setStringList(names)
        if names:
            area = self.cursorRect()
            area.setWidth(LOOK.px(260))
            self.completer.complete(area)
            popup.setCurrentIndex(self.completer.completionModel().index(0, 0))
        else:
            popup.hide()

    def _matching(self, begun: str) -> list[str]:
        names = [link_name(target.name) for target in self._links().targets.values()]
        found = [name for name in names if begun in folded(name)]
        return sorted(found, key=lambda name: not folded(name).startswith(begun))[:_MOST_OFFERED]

    def _complete(self, name: str) -> None:
        if (begun := self._begun()) is not None:
            cursor = self.textCursor()
            cursor.movePosition(
                QTextCursor.MoveOperation.Left, QTextCursor.MoveMode.KeepAnchor, len(begun)
            )
            cursor.insertText(f"{name}]]")
