"""The surface of Who knows whom."""

from collections import Counter
from collections.abc import Callable, Mapping

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen, QPixmap, QPolygonF

from frontier_desk.desk.places.graph import Graph
from frontier_desk.tabletop.campaign import Point, Relation
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.places import graph_drawing
from frontier_desk.ui.places.graph_drawing import BADGE, GraphPainter, Stroke
from frontier_desk.ui.places.marker_view import MarkerView

_ROOM = 100_000
_NAMES_FROM = 0.42
"""The zoom below which only the chosen node and its neighbours are named."""
_MOST_WORDS = 60
_KNOB = 8
_LANE = 22


class GraphView(MarkerView):
    """A line is drawn from the knob of the node that is pointed at."""

    line_drawn = Signal(str, str)

    def __init__(self, portrait: Callable[[str, int], QPixmap | None]) -> None:
        super().__init__(tr("People, factions and places"))
        self.graph = Graph({}, ())
        self._painter = GraphPainter(portrait)
        self._lanes: list[float] = []
        self._words: list[tuple[QRectF, Relation]] = []
        self._drawing_from = ""
        self._drawing_to = QPoint()
        self.setSceneRect(-_ROOM, -_ROOM, 2 * _ROOM, 2 * _ROOM)

    def show_graph(self, graph: Graph, points: Mapping[str, Point]) -> None:
        """The view stays where it is."""
        if graph.nodes.keys().isdisjoint(self.graph.nodes):
            self._painter.forget()
        self.graph = graph
        self._lanes = _lanes(graph)
        if self._drawing_from not in graph.nodes:
            self._drawing_from = ""
        spots = {id: QPointF(*points[id]) for id in graph.nodes}
        self.show_markers(spots, {id: node.name for id, node in graph.nodes.items()})

    def whole(self) -> QRectF:
        bounds = QPolygonF(list(self.points.values())).boundingRect()
        return bounds.adjusted(-85, -50, 85, 80)

    def fitting_zoom(self) -> float:
        return min(1.25 * LOOK.scale, super().fitting_zoom())

    def zoom_range(self) -> tuple[float, float]:
        return min(0.3, self.fitting_zoom()), 2 * LOOK.scale

    @property
    def _side(self) -> int:
        """Of a badge. It changes in steps, so that few sizes have to be drawn."""
        return 4 * max(3, round(BADGE * min(LOOK.scale, 1.2 * self.zoom) / 4))

    def reach(self) -> float:
        return 0.75 * self._side + 2

    def knob_of(self, id: str) -> QPoint:
        """Where a node's knob is in the view."""
        return self.point_of(id) + QPoint(self._side // 2 + 2, -self._side // 2)

    def relation_at(self, point: QPoint) -> Relation | None:
        """The one whose word is there."""
        return next((each for area, each in self._words if area.contains(point)), None)

    # Drawing a line

    def _knob_at(self, point: QPoint) -> str:
        for id in filter(None, (self.hovered, self.current)):
            if QLineF(point, self.knob_of(id)).length() <= LOOK.px(_KNOB + 2):
                return id
        return ""

    def hover(self, point: QPoint) -> None:
        if self._knob_at(point):
            self.viewport().setCursor(Qt.CursorShape.CrossCursor)
            return
        super().hover(point)
        if self.relation_at(point):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drawing_to = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton:
            self._drawing_from = self._knob_at(self._drawing_to)
        if not self._drawing_from:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._drawing_from:
            super().mouseMoveEvent(event)
            return
        self._drawing_to = event.position().toPoint()
        self.hovered = self.marker_at(self._drawing_to)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start = self._drawing_from
        if not start:
            super().mouseReleaseEvent(event)
            return
        self._drawing_from = ""
        self.viewport().update()
        end = self.marker_at(event.position().toPoint())
        if end and end != start:
            self.line_drawn.emit(start, end)

    # Painting

    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        painter.fillRect(exposed, LOOK.colour("card"))

    def draw_markers(self, painter: QPainter) -> None:
        to_view = self.viewportTransform()
        points = {id: to_view.map(point) for id, point in self.points.items()}
        room = QRectF(self.viewport().rect()).adjusted(-70, -50, 70, 30)
        in_view = {id: point for id, point in points.items() if room.contains(point)}
        strokes = self._strokes(points, in_view)
        focus = self.hovered or self.current
        own = [stroke for stroke in strokes if focus in (stroke.tie.of, stroke.tie.to)]
        is_crowded = len(strokes) > 3 * _MOST_WORDS
        # Smoothing many long lines would take most of a frame.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_crowded)
        graph_drawing.draw_lines(painter, strokes, faint=is_crowded)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        graph_drawing.draw_lines(painter, own, strong=True)
        self._words = []
        self._draw_relations(painter, self._worded(strokes, focus))
        named = {focus}.union(*((stroke.tie.of, stroke.tie.to) for stroke in own))
        self._draw_nodes(painter, in_view, named)
        self._draw_relations(painter, own)
        self._draw_handles(painter, points)
        if self._painter.load_portraits():
            QTimer.singleShot(0, self, self.viewport().update)

    def _strokes(self, points: dict[str, QPointF], in_view: dict[str, QPointF]) -> list[Stroke]:
        """A tie with neither end in view would say nothing."""
        strokes = []
        for tie, lane in zip(self.graph.ties, self._lanes, strict=True):
            if tie.of not in in_view and tie.to not in in_view:
                continue
            line = QLineF(points[tie.of], points[tie.to])
            if lane and line.length():
                aside = QPointF(line.dy(), -line.dx()) / line.length()
                line.translate(aside * lane * self._side / LOOK.px(BADGE))
            strokes.append(Stroke(tie, line))
        return strokes

    def _worded(self, strokes: list[Stroke], focus: str) -> list[Stroke]:
        """The relations of other nodes than the focus. In a crowd, their words are left out."""
        worded = [stroke for stroke in strokes if stroke.tie.relation]
        if len(worded) > _MOST_WORDS or self.zoom < _NAMES_FROM * LOOK.scale:
            return []
        return [stroke for stroke in worded if focus not in (stroke.tie.of, stroke.tie.to)]

    def _draw_relations(self, painter: QPainter, strokes: list[Stroke]) -> None:
        for stroke in strokes:
            if relation := stroke.tie.relation:
                colour = "secret" if relation.secret else "quiet"
                line = self._between_nodes(painter, stroke)
                graph_drawing.draw_arrowhead(painter, line, colour)
                word = self._painter.draw_word(painter, Stroke(stroke.tie, line))
                self._words.append((word, relation))

    def _between_nodes(self, painter: QPainter, stroke: Stroke) -> QLineF:
        """What is left of a line by the badges at its ends, and by the name under the upper one."""
        tie, line = stroke
        is_downward = line.dy() > 0
        upper = self.graph.nodes[tie.of if is_downward else tie.to]
        area = self._painter.name_area(painter, upper, self._side)
        past_badge = min(0.4, 0.72 * self._side / max(1, line.length()))
        past_name = min(
            0.5, area.bottom() / max(1, abs(line.dy())), area.right() / max(1, abs(line.dx()))
        )
        if past_name * abs(line.dy()) < area.top() - 3:
            past_name = past_badge
        if is_downward:
            return QLineF(line.pointAt(past_name), line.pointAt(1 - past_badge))
        return QLineF(line.pointAt(past_badge), line.pointAt(1 - past_name))

    def _draw_nodes(self, painter: QPainter, in_view: dict[str, QPointF], named: set[str]) -> None:
        side = self._side
        names_all = self.zoom >= _NAMES_FROM * LOOK.scale
        nodes = self.graph.nodes
        for id, point in in_view.items():
            self._painter.draw_node(painter, nodes[id], point, side)
        for id, point in in_view.items():
            if names_all or id in named or nodes[id].kind == "faction":
                self._painter.draw_name(painter, nodes[id], point, side)

    def _draw_handles(self, painter: QPainter, points: dict[str, QPointF]) -> None:
        painter.setPen(QPen(LOOK.colour("accent"), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.current:
            reach = self._side / 2 + 3
            ring = QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(points[self.current])
            corner = reach / 3 if self.graph.nodes[self.current].is_character else reach
            painter.drawRoundedRect(ring, corner, corner)
        if self._drawing_from:
            line = QLineF(self.knob_of(self._drawing_from), self._drawing_to)
            painter.drawLine(line)
            graph_drawing.draw_arrowhead(painter, line, "accent")
        ids = [self._drawing_from] if self._drawing_from else [self.hovered, self.current]
        for id in filter(None, ids):
            graph_drawing.draw_knob(painter, QPointF(self.knob_of(id)), LOOK.px(_KNOB))


def _lanes(graph: Graph) -> list[float]:
    """How far each tie runs to the left of its line, so that several between two nodes show."""
    pairs = [frozenset((tie.of, tie.to)) for tie in graph.ties]
    totals = Counter(pairs)
    seen: Counter[frozenset[str]] = Counter()
    lanes = []
    for tie, pair in zip(graph.ties, pairs, strict=True):
        lane = (seen[pair] - (totals[pair] - 1) / 2) * LOOK.px(_LANE)
        lanes.append(lane if tie.of < tie.to else -lane)
        seen[pair] += 1
    return lanes
