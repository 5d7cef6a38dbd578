"""Writing a journal page: its styles, its lists and its pictures."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QPen, QTextBlock, QTextCursor

from frontier_desk.exchange import pictures
from frontier_desk.exchange.prose import editing
from frontier_desk.exchange.prose.editing import Replacement
from frontier_desk.exchange.prose.passages import passages_in
from frontier_desk.exchange.prose.spellings import is_web_address, pictures_in
from frontier_desk.exchange.prose.tree import ReadPicture
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS
from frontier_desk.ui.editors.linked_notes import LinkedNotesEditor, Linker
from frontier_desk.ui.editors.marks import PICTURE_LINE, PageMarks
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.debouncer import TypingDebouncer
from frontier_desk.ui.widgets.drawing.pictures import PictureLoader

_Move = QTextCursor.MoveOperation


class PageWriter(LinkedNotesEditor):
    """Shows the text much as it will read. A picture behaves like one letter."""

    pictures_offered = Signal(list)
    """Files or images were pasted or dropped at the caret."""
    marks_type = PageMarks

    def __init__(self, debouncer: TypingDebouncer, linker: Linker, read: ReadPicture) -> None:
        super().__init__(debouncer, linker, most_lines=None)
        self._pictures = PictureLoader(self)
        self._pictures.read = read
        self._pictures.loaded.connect(self.viewport().update)
        self.cursorPositionChanged.connect(self.viewport().update)
        self.setFont(LOOK.font("sheet", 16))
        self.setAccessibleName(tr("Text of the page"))
        self.setPlaceholderText(
            tr("Write here. Type [[ to link to a person or a page. Paste or drop a picture.")
        )

    def show_text(self, text: str) -> None:
        super().show_text(text)
        self._pictures.keep_only(set(pictures_in(text)))

    def follows_click_in(self, line: int) -> bool:
        """While writing, a click is for the caret."""
        return False

    def change(self, edit: Callable[[str, int, int], Replacement]) -> None:
        """Edits at the selection, as an undo step of its own."""
        self.end_burst()
        self.apply(edit(*self.selection()))
        self.setFocus()
        self.end_burst()

    def take_key(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        if not cursor.hasSelection() and self._took_key_at_picture(event, cursor):
            return
        if event.key() not in ENTER_KEYS:
            super().take_key(event)
            return
        self.burst += 1
        text, start, end = self.selection()
        carries_on = start == end and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        edit = editing.new_line(text, start) if carries_on else None
        self.apply(edit or Replacement(start, end, "\n", (1, 1)))

    def _took_key_at_picture(self, event: QKeyEvent, cursor: QTextCursor) -> bool:
        """Keeps the caret and the typing out of the unseen words that stand for a picture."""
        key = event.key()
        block = cursor.block()
        if not _is_picture(block):
            backs_into = key == Qt.Key.Key_Backspace and cursor.atBlockStart()
            if backs_into and block.text() and _is_picture(block.previous()):
                self.moveCursor(_Move.Left)
                return True
            return False
        if key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            cursor.setPosition(block.position() + len(_quotes_before_picture(block)))
            cursor.movePosition(_Move.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
            return True
        if key == Qt.Key.Key_Left:
            self.moveCursor(_Move.StartOfBlock)
        elif key == Qt.Key.Key_Right or (key in ENTER_KEYS and not cursor.atBlockStart()):
            self.moveCursor(_Move.EndOfBlock)
        elif event.text() and event.text().isprintable():
            self._step_off_picture()
        return False

    def _step_off_picture(self) -> None:
        cursor = self.textCursor()
        if _is_picture(cursor.block()) and not cursor.hasSelection():
            quotes = _quotes_before_picture(cursor.block())
            self.moveCursor(_Move.EndOfBlock)
            self.insertPlainText(f"\n{quotes}")

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """Any other file is left to the window, which imports it."""
        if _pictures_in(source):
            return True
        has_files = any(url.isLocalFile() for url in source.urls())
        return not has_files and super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if offered := _pictures_in(source):
            self.pictures_offered.emit(offered)
            return
        self._step_off_picture()
        rows = [line.split("\t") for line in source.text().splitlines()]
        is_table = len(rows) > 1 and rows[0][0] and {len(row) for row in rows} == {len(rows[0])}
        if is_table and len(rows[0]) > 1:
            self.apply(editing.set_apart(*self.selection(), editing.table_markup(rows)))
        else:
            super().insertFromMimeData(source)

    def place_for_block(self) -> tuple[str, int, int]:
        """The text, and twice the end of the caret's line, where a picture or a table can go."""
        text, _, caret = self.selection()
        end = caret + len(text[caret:].partition("\n")[0])
        for passage in passages_in(text):
            if passage.start < caret < passage.end <= end:
                end = caret  # Or what was put into a secret passage would land after it.
        return text, end, end

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            block = self.firstVisibleBlock()
            while block.isValid():
                line = self.blockBoundingGeometry(block).translated(self.contentOffset())
                if line.top() > event.rect().bottom():
                    break
                if found := PICTURE_LINE.fullmatch(block.text()):
                    ground = "secret_tint" if self._is_secret(block) else "card"
                    painter.fillRect(line, LOOK.colour(ground))
                    has_caret = self.hasFocus() and block == self.textCursor().block()
                    painter.setPen(
                        QPen(LOOK.colour("accent"), 3) if has_caret else Qt.PenStyle.NoPen
                    )
                    self._draw_picture(painter, line.adjusted(6, 4, -6, -6), found["hash"])
                block = block.next()

    def _is_secret(self, block: QTextBlock) -> bool:
        text = self.toPlainText()
        lines_above = text.split("\n")[: block.blockNumber()]
        middle = sum(len(line) + 1 for line in lines_above) + len(block.text()) // 2
        return any(each.start <= middle < each.end for each in passages_in(text))

    def _draw_picture(self, painter: QPainter, room: QRectF, hash: str) -> None:
        size = QSizeF(self._pictures.size_of(hash))
        if size.isEmpty():
            size = QSizeF(1, 1)
        size.scale(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(QPointF(room.topLeft()), size)
        pixmap = self._pictures.pixmap(hash, round(area.width() * self.devicePixelRatioF()))
        painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))
        painter.drawRect(area)


def _is_picture(block: QTextBlock) -> bool:
    return bool(PICTURE_LINE.fullmatch(block.text()))


def _quotes_before_picture(block: QTextBlock) -> str:
    """They stay, since the quote that the picture stands in may be a secret one."""
    found = PICTURE_LINE.fullmatch(block.text())
    return found["quotes"] if found else ""


def _pictures_in(source: QMimeData) -> list[Path | QImage]:
    """A word processor offers its words as an image too, and then the words are meant."""
    paths = [Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()]
    if paths and all(path.suffix.lower() in pictures.SUFFIXES for path in paths):
        return list(paths)
    text = source.text().strip()
    if source.hasImage() and not paths and (not text or is_web_address(text)):
        return [QImage(source.imageData())]
    return []
