"""The cards of the people and pages that are pinned for tonight."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from frontier_desk.desk.campaign.links import LinkTarget
from frontier_desk.desk.nights import tonight
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.messages import Text, joined, render, say, tr
from frontier_desk.ui.icons import draw_icon, icon
from frontier_desk.ui.journal.open_page import go_to
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.players.showings import PageShowing, PersonShowing
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, column, named, row, tip
from frontier_desk.ui.widgets.drawing.pictures import portrait
from frontier_desk.ui.widgets.drawing.shapes import draw_badge
from frontier_desk.ui.widgets.titles import TitleBar
from frontier_desk.ui.widgets.words import Words

_FACE = 32
_LONGEST_LINE = 160


class _Badge(QWidget):
    """A person's face, or else an envelope."""

    def __init__(self) -> None:
        super().__init__()
        self.picture: QPixmap | None = None
        self.setFixedSize(LOOK.px(_FACE), LOOK.px(_FACE))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        area = QRectF(self.rect())
        if self.picture:
            draw_badge(painter, area, 6, self.picture)
        else:
            inset = LOOK.px(7)
            painter.setPen(LOOK.colour("ink"))
            draw_icon(painter, area.adjusted(inset, inset, -inset, -inset), "mail")


class PinCard(QFrame):
    """One card serves whoever is pinned at its place. Only a person has lines below the name."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("card")
        self._session = session
        self._night_id = ""
        self._target: LinkTarget | None = None
        self._badge = _Badge()
        self._name = Words("display", 14)
        self._name.clicked.connect(self._open)
        self._about = Words("small")
        self._story = Words("small")
        self._secret = Words("small")
        self._show = button(tr("Show"), partial(session.attempt, self._show_players), "show")
        self._show.setCheckable(True)
        self._unpin: QPushButton = button("", partial(session.attempt, self._take_off), "link")
        self._unpin.setToolTip(tip(say("Unpin")))
        naming = QWidget()
        names = row(self._badge, on=naming, spacing=7)
        names.addLayout(column(self._name, self._about, spacing=0), 1)
        names.setAlignment(self._badge, Qt.AlignmentFlag.AlignTop)
        tools = QWidget()
        row(None, self._show, self._unpin, on=tools, spacing=1)
        head = TitleBar(naming, tools, room=0)
        column(head, self._story, self._secret, on=self, spacing=2, margin=7)
        session.presenter.changed.connect(self._mark_if_shown)

    def display(self, night_id: str, target: LinkTarget) -> None:
        """Shows someone or something that is pinned to this night."""
        self._night_id = night_id
        self._target = target
        self._name.set_words(
            target.name[:80], tone="secret" if target.visibility == "secret" else "plain"
        )
        self._name.set_use(clickable=True, why="")
        named(self._show, tr("Show {name}", name=target.name))
        named(self._unpin, tr("Unpin {name}", name=target.name))
        self._unpin.setIcon(icon("x", "quiet"))
        self._mark_if_shown()
        self._display_person(self._session.summary(target.id))

    def _display_person(self, summary: Summary | None) -> None:
        about: list[Text] = []
        story: list[Text] = []
        secret = ""
        self._badge.picture = None
        if summary:
            read = self._session.desk.attachment
            self._badge.picture = portrait(read, summary.face, LOOK.px(_FACE))
            about = [summary.condition, summary.concept]
            if summary.cover_name:
                about.append(say("known as {name}", name=summary.cover_name))
        if summary and not summary.unreadable:
            person = self._session.desk.character(summary.id)
            story = [joined([person.look, person.voice], " ")]
            if person.want:
                story.append(say("Wants: {want}", want=person.want))
            secret = person.secrets.strip().partition("\n")[0]
        self._badge.update()
        self._about.set_words(_short(joined(about)), tone="quiet")
        self._story.set_words("\n".join(filter(None, map(_short, story))))
        self._secret.set_words(
            secret and tr("Secret: {secret}", secret=_short(secret)), tone="secret"
        )
        for line in (self._about, self._story, self._secret):
            line.setVisible(bool(line.words))

    def _mark_if_shown(self) -> None:
        shown = self._session.presenter.showing_in(self._session.campaign_id)
        self._show.setChecked(bool(shown and self._target and shown.id == self._target.id))

    def _open(self) -> None:
        if self._target:
            go_to(self._session, self._target)

    def _show_players(self) -> None:
        self._mark_if_shown()
        if self._target:
            kind = PageShowing if self._target.is_page else PersonShowing
            self._session.show_players(kind(self._target.id))

    def _take_off(self) -> None:
        if self._target:
            tonight.unpin(self._session.desk, self._night_id, [self._target.id])


def _short(text: Text) -> str:
    words = render(text)
    return words if len(words) <= _LONGEST_LINE else words[:_LONGEST_LINE] + "…"
