"""Every open thread of the campaign, on one page."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QShortcut
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Notice
from frontier_desk.desk.nights import threads
from frontier_desk.desk.nights.threads import Thread
from frontier_desk.tabletop.messages import joined, render, say, tr
from frontier_desk.ui.dialogs.chooser import Index, ListModel, draw_elided, plain_list
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS
from frontier_desk.ui.icons import draw_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.tonight.choosing import ask_for_thread
from frontier_desk.ui.widgets.empty import EmptyList, Lesson
from frontier_desk.ui.widgets.words import words

_BOX_ROOM = 34
_WIDEST = 900
_LESSON = Lesson(
    "lasso",
    say("No loose ends"),
    say("Every unticked box of the journal is gathered here, so that no promise is forgotten."),
    say("Add a thread…"),
)


class ThreadsPage(PageView):
    """What is ticked stays listed until the page is left."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, scrolls=False)
        self._ticked: set[tuple[str, str]] = set()
        self._model = ListModel(self, self._describe)
        self._painter = _ThreadPainter(self._model)
        self.view = plain_list(self._model, tr("Open threads"), 30)
        self.view.setItemDelegate(self._painter)
        self.view.viewport().installEventFilter(self)
        self.view.clicked.connect(self._click)
        self._is_on_a_box = False
        space = QShortcut(
            QKeySequence("Space"), self.view, context=Qt.ShortcutContext.WidgetShortcut
        )
        space.activated.connect(self._tick_current)
        hint = tr("Every unticked box of the journal. Space ticks one, and Enter opens its page.")
        self.content.addWidget(words(tr("Open threads"), "display", size=26))
        self._hint = words(hint, tone="quiet")
        self._empty = EmptyList(_LESSON, partial(ask_for_thread, session, self))
        self.view.setMaximumWidth(LOOK.px(_WIDEST))
        self.content.addWidget(self._hint)
        self.content.addWidget(self.view, 1)
        self.content.addWidget(self._empty, 1)
        session.moved.connect(self._forget_the_ticked)

    def _forget_the_ticked(self) -> None:
        self._ticked.clear()

    def refresh(self, notice: Notice) -> None:
        session = self.session
        row = self.view.currentIndex().row()
        scrolled = self.view.verticalScrollBar().value()
        self._painter.links = journal.links_of(session.desk, session.campaign_id)
        self._model.set_items(threads.open_threads(session.desk, session.campaign_id, self._ticked))
        self._empty.setVisible(not self._model.items)
        self.setFocusProxy(self.view if self._model.items else self._empty)
        self._hint.setVisible(bool(self._model.items))
        self.view.setVisible(bool(self._model.items))
        self.view.setCurrentIndex(self._model.index(row, 0))
        self.view.verticalScrollBar().setValue(scrolled)

    def _describe(self, thread: Thread) -> str:
        state = tr("ticked") if thread.box.ticked else ""
        title = journal.title_of(thread.page)
        return render(joined([thread.words(self._painter.links), title, state]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._is_on_a_box = event.position().x() < LOOK.px(_BOX_ROOM)
        return False

    def _click(self, index: QModelIndex) -> None:
        if self._is_on_a_box:
            self._tick_current()
        else:
            self._open_current()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._open_current()
        else:
            super().keyPressEvent(event)

    def _current(self) -> Thread | None:
        index = self.view.currentIndex()
        return self._model.items[index.row()] if index.isValid() else None

    def _open_current(self) -> None:
        if thread := self._current():
            self.session.go(Route("pages", thread.page.id))

    def _tick_current(self) -> None:
        with self.session.trying():
            if thread := self._current():
                self._ticked.add(thread.key)
                box = thread.box
                journal.tick(self.session.desk, thread.page.id, box.number, not box.ticked)


class _ThreadPainter(QStyledItemDelegate):
    def __init__(self, model: ListModel) -> None:
        super().__init__(model)
        self._model = model
        self.links = Links(())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        thread: Thread = self._model.items[index.row()]
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.fillRect(option.rect, LOOK.colour("tint" if selected else "card"))
        side = LOOK.px(16)
        box = QRectF(LOOK.px(10), option.rect.center().y() - side / 2 + 1, side, side)
        area = option.rect.adjusted(LOOK.px(_BOX_ROOM), 0, -10, 0)
        painter.setPen(LOOK.colour("quiet"))
        draw_icon(painter, box, "square-check" if thread.box.ticked else "square")
        painter.setFont(LOOK.font("small"))
        far_third = area.adjusted(2 * area.width() // 3, 0, 0, 0)
        taken = draw_elided(painter, far_third, journal.title_of(thread.page), right=True)
        area.adjust(0, 0, -taken - 12, 0)
        painter.setPen(LOOK.colour("quiet" if thread.box.ticked else "ink"))
        if thread.is_secret:
            painter.setPen(LOOK.colour("secret"))
            box.moveLeft(area.left())
            draw_icon(painter, box, "eye-off")
            area.setLeft(area.left() + side + 5)
        painter.setFont(LOOK.font("sheet"))
        draw_elided(painter, area, thread.words(self.links))
