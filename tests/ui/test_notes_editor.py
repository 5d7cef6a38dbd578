from PySide6.QtCore import QEvent, QObject

from frontier_desk.ui.widgets.text_editors import NotesEditor


class LosingResizes(QObject):
    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.Resize


def test_text_is_wrapped_anew_after_a_change_of_width_that_was_not_announced(user):
    editor = NotesEditor(None, most_lines=None)
    editor.setParent(user.window)
    editor.resize(340, 200)
    editor.show_text("i " * 200)
    editor.show()
    user.settle()
    losing = LosingResizes()
    editor.viewport().installEventFilter(losing)
    editor.resize(300, 200)
    editor.viewport().removeEventFilter(losing)
    editor.resize(300, 220)
    user.settle()
    assert editor.horizontalScrollBar().maximum() == 0
