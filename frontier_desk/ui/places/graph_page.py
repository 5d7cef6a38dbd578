"""Who knows whom, whole or around one person, faction or place."""

from functools import partial

from PySide6.QtCore import QPoint

from frontier_desk.desk.campaign.cast import STORY_ONLY
from frontier_desk.desk.desk import Notice
from frontier_desk.desk.places import graph, people
from frontier_desk.desk.places.arranging import arranged
from frontier_desk.desk.places.graph import Graph, Node
from frontier_desk.tabletop.campaign import Point
from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.journal.open_page import Commands, menu_of
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.places import relations
from frontier_desk.ui.places.graph_view import GraphView
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button, row
from frontier_desk.ui.widgets.drawing.pictures import portrait
from frontier_desk.ui.widgets.empty import EmptyList, Lesson
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.words import words

_MOST_NODES = 1200
"""Nobody could read more in one picture."""
_LESSON = Lesson(
    "saloon",
    say("Nobody knows anybody yet"),
    say("People, factions and places appear here. Drag from one to another to tie them."),
    say("Add someone"),
)


class GraphPage(PageView):
    """The route's id is what stands at the centre."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, scrolls=False)
        self._whole = Graph({}, ())
        self._centre = ""
        self._showing: tuple[str, str] | None = None
        self._found: dict[str, Point] = {}
        """Spots that were found for nodes, so that they stay put when a tie is added."""
        self._redrawer = JobRunner(self)
        session.moved.connect(self._redrawer.cancel)
        self.view = GraphView(partial(portrait, session.desk.attachment))
        self.view.clicked.connect(self._click)
        self.view.double_clicked.connect(self._open)
        self.view.opened.connect(self._open)
        self.view.moved.connect(self._save_arrangement)
        self.view.line_drawn.connect(self._tie)
        self.view.menu_asked.connect(self._open_menu)
        self.view.current_changed.connect(self._show_current)
        self._title = words("", "display", size=26)
        self._everyone = button(tr("Everyone"), partial(self._centre_on, ""))
        around = button(tr("Around…"), self._choose_centre, icon="crosshair")
        tidy = button(tr("Tidy up"), partial(session.attempt, self._tidy), icon="sparkles")
        self._hint = words("")
        self._for_current = [
            button(tr("Open"), self._open_current, "link"),
            button(tr("Put in the centre"), self._centre_on_current, "link"),
            button(tr("Add a relation…"), self._relate_current, "link"),
        ]
        self._hint.setMinimumHeight(self._for_current[0].sizeHint().height())
        self._with_nodes = self.view, self._hint, around, tidy
        head = row(self._title, self._everyone, around, tidy)
        head.setStretch(0, 1)
        foot = row(self._hint, *self._for_current, spacing=12)
        foot.setStretch(0, 1)
        self.content.addLayout(head)
        self._empty = EmptyList(_LESSON, self._make_someone)
        self.content.addWidget(self.view, 1)
        self.content.addWidget(self._empty, 1)
        self.content.addLayout(foot)

    def _make_someone(self) -> None:
        campaigns.new_character(self.session, self.session.campaign, "npc", STORY_ONLY)

    def refresh(self, notice: Notice) -> None:
        if not notice.touches("campaigns", "characters", "pages", "relations"):
            return
        if notice.row_changes and len(self._whole.nodes) > _MOST_NODES:
            # A large graph follows a moment later, so that the edit need not wait for it.
            self._redrawer.start(self._redrawing())
        else:
            self._redrawer.cancel()
            finish(self._redrawing())

    def _redrawing(self) -> Job[None]:
        session = self.session
        whole = graph.whole(session.desk, session.campaign_id)
        yield None
        self._whole = whole
        self._centre = session.route.id if session.route.id in self._whole.nodes else ""
        shown = (
            self._whole.around(self._centre) if self._centre else self._whole.thinned(_MOST_NODES)
        )
        is_new = self._showing != (session.campaign_id, self._centre)
        self._showing = session.campaign_id, self._centre
        if is_new:
            self._found = {}
        self._empty.setVisible(not shown.nodes)
        self.setFocusProxy(self.view if shown.nodes else self._empty)
        for widget in self._with_nodes:
            widget.setVisible(bool(shown.nodes))
        self.view.show_graph(shown, self._points(shown))
        self._title.set_words(self._heading())
        self._everyone.setVisible(bool(self._centre))
        if is_new:
            self.view.choose(self._centre)
            self.view.fit()

    def _points(self, shown: Graph) -> dict[str, Point]:
        if stored := self.session.campaign.arrangements.get(self._centre):
            return arranged(shown, stored)
        self._found = arranged(shown, self._found)
        return self._found

    def _heading(self) -> str:
        if self._centre:
            return tr("Around {name}", name=self._whole.nodes[self._centre].name[:40])
        if len(self._whole.nodes) > _MOST_NODES:
            return tr("Who knows whom: the {count} with the most ties", count=_MOST_NODES)
        return tr("Who knows whom")

    def _show_current(self) -> None:
        id = self.view.current
        for each in self._for_current:
            each.setVisible(bool(id))
        if id:
            self._hint.set_words(self.view.names[id][:60], tone="strong")
        else:
            hint = tr("Drag to arrange. Point at someone, and drag from the + to add a relation.")
            self._hint.set_words(hint, tone="quiet")

    def _click(self, id: str, point: QPoint) -> None:
        relation = self.view.relation_at(point)
        if relation and not id:
            menu = menu_of(self.session, self, relations.commands(self.session, self, relation))
            menu.popup(self.view.mapToGlobal(point))
        else:
            self.view.choose(id)

    def _open_menu(self, id: str, point: QPoint) -> None:
        self._click(id, point)
        if id:
            commands: Commands = {
                tr("Open"): self._open_current,
                tr("Put in the centre"): self._centre_on_current,
                tr("Add a relation…"): self._relate_current,
            }
            menu = menu_of(self.session, self, commands)
            menu.popup(self.view.mapToGlobal(point))

    def _open(self, id: str) -> None:
        """A faction that has no page gets one."""
        if not id:
            return
        session = self.session
        node = self._whole.nodes[id]
        with session.trying():
            if node.lacks_page:
                id = people.make_page(session.desk, session.campaign_id, "faction", node.name).id
            session.go(Route("characters" if node.is_character else "pages", id))

    def _open_current(self) -> None:
        self._open(self.view.current)

    def _centre_on(self, id: str) -> None:
        self.session.go(Route("relations", id))

    def _centre_on_current(self) -> None:
        self._centre_on(self.view.current)

    def _choose_centre(self) -> None:
        def centre_on(node: Node) -> None:
            self._centre_on(node.id)

        relations.choose_node(self, tr("Put in the centre"), self._whole.nodes.values(), centre_on)

    def _relate_current(self) -> None:
        relations.choose_other_end(self.session, self, self.view.current)

    def _tie(self, of: str, to: str) -> None:
        relations.ask_for_tie(self.session, self, self._whole.nodes[of], self._whole.nodes[to])

    def _save_arrangement(self, id: str, gesture: str) -> None:
        session = self.session
        points = {each: (spot.x(), spot.y()) for each, spot in self.view.points.items()}
        self.view.is_fitted = False
        with session.trying():
            graph.arrange(session.desk, session.campaign_id, self._centre, points, gesture)

    def _tidy(self) -> None:
        self._found = {}
        graph.arrange(self.session.desk, self.session.campaign_id, self._centre, {})
        self.refresh(Notice())
        self.view.fit()
