"""A page as the GM reads it, where boxes tick, dice roll and passages go to the players."""

from PySide6.QtCore import QEvent, QSizeF, Qt, QUrl
from PySide6.QtGui import QCursor, QHelpEvent, QKeyEvent
from PySide6.QtWidgets import QToolTip

from frontier_desk.desk.campaign import journal, rolling
from frontier_desk.desk.pages import page_rolls
from frontier_desk.exchange.prose.dice import die_table
from frontier_desk.exchange.prose.parser import parse
from frontier_desk.exchange.prose.passages import content_of, passages_in
from frontier_desk.exchange.prose.tree import Link, Quote, Table, nodes_in
from frontier_desk.exchange.prose.writer import as_markdown
from frontier_desk.tabletop.campaign import LogEntry
from frontier_desk.tabletop.messages import joined, say, tr
from frontier_desk.ui.journal import page_pictures, parts
from frontier_desk.ui.journal.linker import CampaignLinker
from frontier_desk.ui.journal.open_page import OpenPage, menu_of
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.players.showings import PassageShowing
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import named, tip
from frontier_desk.ui.widgets.prose_view import ProseView

_TALLEST_PICTURE = 480
_SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_HINTS = {
    "roll": say("Roll these dice."),
    "table": say("Roll on this table."),
    "aloud": say("Show these words in the players’ window."),
    "show": say("Reveal this passage, and show it in the players’ window."),
    "reveal": say("Make this passage ordinary text."),
}


class PageReader(ProseView):
    """It is as tall as its text, and scrolls with whatever stands above it."""

    is_live = True

    def __init__(self, session: Session, linker: CampaignLinker) -> None:
        super().__init__()
        self._session = session
        self._linker = linker
        self._opened: OpenPage
        named(self, tr("Text of the page"))
        self.setAcceptDrops(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def show_page(self, opened: OpenPage) -> None:
        """With its secrets."""
        self._opened = opened
        prose = opened.links.for_gm(opened.page.text)
        self.show_prose(prose, LOOK.colours, LOOK.px(16), self._session.desk.attachment)

    def _fit(self, size: QSizeF) -> None:
        self.setFixedHeight(round(size.height()) + LOOK.px(20))

    def tallest_picture(self) -> int:
        return LOOK.px(_TALLEST_PICTURE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLLING_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self._hint(QUrl(self.anchorAt(event.pos()))), self)
            return True
        return super().viewportEvent(event)

    def _hint(self, url: QUrl) -> str:
        if link := self._link_in(url):
            return self._linker.preview(link)
        return tip(_HINTS.get(url.scheme(), ""))

    def _link_in(self, url: QUrl) -> Link | None:
        if url.scheme() == "make":
            return Link("", self.named[int(url.path())])
        return Link(url.path(), "") if url.scheme() == "link" else None

    def clicked(self, url: QUrl) -> None:
        with self._session.trying():
            if link := self._link_in(url):
                self._linker.follow(link)
            elif url.scheme() == "picture":
                self._offer_for_picture(url.path())
            else:
                self._act(url.scheme(), int(url.path()))

    def _act(self, scheme: str, number: int) -> None:
        session = self._session
        page = self._opened.page
        match scheme:
            case "tick" | "clear":
                journal.tick(session.desk, page.id, number, ticked=scheme == "tick")
            case "roll":
                dice = self.named[number]
                self._tell(page_rolls.roll_dice(session.desk, session.campaign_id, dice))
            case "table":
                self._roll_table(number)
            case "aloud":
                quotes = [node for node in nodes_in(parse(page.text)) if isinstance(node, Quote)]
                session.show_players(PassageShowing(markdown=as_markdown(quotes[number].nodes)))
            case "reveal":
                journal.reveal(session.desk, page.id, number)
            case "show":
                markdown = content_of(page.text, passages_in(page.text)[number])
                journal.reveal(session.desk, page.id, number)
                session.show_players(PassageShowing(markdown=markdown))

    def _roll_table(self, number: int) -> None:
        desk = self._session.desk
        tables = [node for node in nodes_in(self.prose) if isinstance(node, Table)]
        table = die_table(tables[number])
        assert table
        chance = rolling.dice(desk.random)
        result = page_rolls.roll_table(desk, self._session.campaign_id, table, chance)
        self.rolled.pop(number, None)
        if result.row is not None:
            self.rolled[number] = result.row
        self.redraw()
        self._tell(result.entry)

    def _tell(self, entry: LogEntry) -> None:
        self._session.say(joined([entry.title, entry.headline], ": "))

    def _offer_for_picture(self, hash: str) -> None:
        commands = page_pictures.commands(self._opened, hash)
        for part in parts.PICTURE_COMMANDS:
            commands |= part(self._opened, hash)
        menu_of(self._session, self, commands).popup(QCursor.pos())
