"""Table view: what the players may look up, in place of everything that is the GM's."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, Signal
from PySide6.QtWidgets import QLabel, QLineEdit, QListView, QPushButton, QWidget

from frontier_desk.desk.players.view import PlayersView
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.messages import Text, folded, render, say, tr
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.players import articles
from frontier_desk.ui.players.articles import Article, Listing
from frontier_desk.ui.players.showings import Showing, TitleShowing
from frontier_desk.ui.players.slide import Slide
from frontier_desk.ui.players.slide_view import SlideView
from frontier_desk.ui.players.stills import BlankSlide
from frontier_desk.ui.widgets.basics import button, column, frame, label, named, row, scrolling
from frontier_desk.ui.widgets.drawing.pictures import no_picture, portrait
from frontier_desk.ui.widgets.drawing.shapes import badge_pixmap
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.prose_view import ProseView

_TABS: dict[str, Text] = {
    "now": say("Now"),
    "people": say("People"),
    "pages": say("Journal"),
    "rules": say("Rules"),
    "rolls": say("Rolls"),
}
_FACE = 72


class TableView(QWidget):
    """Read-only. It is made on entering Table view, and thrown away on leaving."""

    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._view: PlayersView | None = None
        self._current: Sequence[Showing] = ()
        self._tab = "now"
        self._whole_list: list[Listing] = []
        self._listed: list[Listing] = []
        self._open_id = ""
        self._campaign = label(face="display", size=18)
        self._date = label(face="small")
        self._tabs = {tab: self._tab_button(tab) for tab in _TABS}
        self.search = named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.search.textChanged.connect(self._list)
        self._names = QStringListModel(self)
        self.listing = self._build_listing()
        self._slide = SlideView()
        self._paper = _Paper()
        self._paper.text.followed.connect(self._follow)
        whole = row(self._build_rail(), self._slide, self._paper, on=self, spacing=0)
        whole.setStretch(1, 1)
        whole.setStretch(2, 1)

    def _tab_button(self, tab: str) -> QPushButton:
        widget = button(render(_TABS[tab]), partial(self._turn_to, tab))
        widget.setCheckable(True)
        return widget

    def _build_listing(self) -> QListView:
        listing = named(QListView(uniformItemSizes=True), tr("What the players know"))
        listing.setModel(self._names)
        listing.setFont(LOOK.font("sheet"))
        listing.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        listing.selectionModel().currentRowChanged.connect(self._open)
        return listing

    def _build_rail(self) -> QWidget:
        rail = frame("rail")
        self._campaign.setObjectName("campaign")
        self._campaign.setIndent(0)
        tabs = row(*self._tabs.values(), spacing=2)
        leave = button(tr("Leave Table view · F9"), self.left.emit, "primary")
        parts = (self._campaign, self._date, tabs, self.search, self.listing, leave)
        column(*parts, on=rail, spacing=8, margin=12)
        rail.setFixedWidth(max(LOOK.px(280), tabs.minimumSize().width() + LOOK.px(24)))
        return rail

    def display(self, view: PlayersView | None, current: Sequence[Showing]) -> None:
        """`current` is listed under Now, as far as the players may see it."""
        self._view = view
        self._current = current
        if view:
            campaign = view.campaign()
            self._campaign.setText(provide_for(campaign.name))
            self._date.setText(render(long_date(campaign.date)))
        self._read_tab()

    def _turn_to(self, tab: str, id: str = "") -> None:
        self._tab = tab
        self._whole_list = []
        self.search.clear()
        self._open_id = id
        self._read_tab()
        self.listing.setFocus()

    def _read_tab(self) -> None:
        for tab, widget in self._tabs.items():
            widget.setChecked(tab == self._tab)
        readers: dict[str, Callable[[PlayersView], list[Listing]]] = {
            "now": self._now,
            "people": articles.people,
            "pages": articles.pages,
            "rules": articles.rules,
            "rolls": articles.rolls,
        }
        self._whole_list = readers[self._tab](self._view) if self._view else []
        self._list()

    def _now(self, view: PlayersView) -> list[Listing]:
        listed = []
        for showing in [*self._current, TitleShowing()]:
            if slide := showing.slide(view):
                listed.append(Listing(showing.id, slide.name(), partial(_itself, slide)))
        return listed

    def _list(self) -> None:
        wanted = folded(self.search.text().strip())
        self._listed = [each for each in self._whole_list if wanted in folded(each.name)]
        self._names.setStringList([provide_for(each.name) for each in self._listed])
        if not self._listed:
            self._show(Article(title="", subtitle=say("There is nothing here that you know of.")))
            return
        ids = [each.id for each in self._listed]
        place = ids.index(self._open_id) if self._open_id and self._open_id in ids else 0
        self.listing.setCurrentIndex(self._names.index(place))

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            listing = self._listed[index.row()]
            self._open_id = listing.id
            self._show(listing.open())

    def _show(self, content: Article | Slide) -> None:
        if isinstance(content, Slide):
            self._paper.hide()
            self._slide.display(content)
            self._slide.show()
        else:
            self._slide.hide()
            self._slide.display(BlankSlide())
            self._paper.display(content, self._view)
            self._paper.show()

    def _follow(self, id: str) -> None:
        if self._view:
            self._turn_to("people" if self._view.person(id) else "pages", id)


def _itself(slide: Slide) -> Slide:
    return slide


class _Paper(QWidget):
    """An article under its title."""

    def __init__(self) -> None:
        super().__init__()
        self._face = QLabel(scaledContents=True)
        self._face.setFixedSize(LOOK.px(_FACE), LOOK.px(_FACE))
        self._title = label(face="display", size=26)
        self._subtitle = label(face="sheet")
        self._summary = label(face="sheet", size=18)
        self._blocks = Stack(EditorContext(perform=lambda action, control: None))
        self._builder = JobRunner(self)
        content = QWidget()
        column(self._summary, self._blocks, None, on=content)
        self._scroller = scrolling(content, tr("Page"))
        self.text = named(ProseView(), tr("Text of the page"))
        head = row(self._face, column(self._title, self._subtitle, spacing=0), spacing=12)
        paper = frame("paper")
        layout = column(head, self._scroller, self.text, on=paper, spacing=10, margin=20)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        column(paper, on=self, margin=12)

    def display(self, article: Article, view: PlayersView | None) -> None:
        if article.title != self._title.text():
            self._scroller.verticalScrollBar().setValue(0)
            self.text.verticalScrollBar().setValue(0)
        self._title.setText(provide_for(article.title))
        self._subtitle.setText(provide_for(render(article.subtitle)))
        face = view and portrait(view.picture, article.portrait, LOOK.px(_FACE))
        self._face.setVisible(face is not None)
        if face:
            self._face.setPixmap(badge_pixmap(face, LOOK.px(_FACE)))
        self._summary.setText(provide_for(render(article.summary)))
        self._summary.setVisible(bool(article.summary))
        job = self._blocks.building(article.blocks)
        next(job)
        self._builder.start(job)
        self._scroller.setVisible(not article.prose)
        read = view.picture if view else no_picture
        self.text.show_prose(article.prose, LOOK.colours, LOOK.px(18), read)
        self.text.setVisible(bool(article.prose))
