"""People in a list, each with a portrait, a name and a line about them."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from frontier_desk.tabletop.layout.blocks import Face, Faces
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.editors.cells import EditorContext, Editors, WidgetEditor
from frontier_desk.ui.icons import VISIBILITY_ICONS, draw_icon
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.basics import column, tip
from frontier_desk.ui.widgets.drawing.shapes import draw_badge
from frontier_desk.ui.widgets.words import focus_ring

_SIDE = 32


class FacesEditor(QWidget):
    """A button for each person."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        layout = column(on=self, spacing=2)
        self._faces = Editors[Face](
            lambda face: WidgetEditor(_FaceButton(context)),
            lambda place, widget, face: layout.insertWidget(place, widget),
        )

    def display(self, block: Faces) -> None:
        self._faces.show(block.faces)


class _FaceButton(QAbstractButton):
    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._context = context
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(LOOK.px(_SIDE + 6))
        self.clicked.connect(self._act)

    def _act(self) -> None:
        self._context.perform(self._face.act, self)

    def display(self, face: Face) -> None:
        self._face = face
        self.setAccessibleName(face.name)
        self.setAccessibleDescription(render(face.line))
        self.setToolTip(tip(f"{face.name}\n{render(face.line)}".strip()))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(LOOK.px(140), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        face = self._face
        side = LOOK.px(_SIDE)
        badge = QRectF(1, (self.height() - side) // 2, side, side)
        ground = LOOK.colour("posse_fill") if face.is_hero else None
        picture = self._context.portrait(face.picture, side)
        top = QRectF(badge.right() + LOOK.px(8), badge.top(), 0, side / 2)
        top.setRight(self.width() - 2)
        with QPainter(self) as painter:
            draw_badge(painter, badge, LOOK.px(6), picture, ground)
            self._draw_name(painter, top if face.line else top.translated(0, side / 4))
            painter.setFont(LOOK.font("plain"))
            painter.setPen(LOOK.colour("quiet"))
            _draw_line(painter, top.translated(0, side / 2), render(face.line))
            if self.hasFocus():
                focus_ring(painter, QRectF(self.rect()))

    def _draw_name(self, painter: QPainter, area: QRectF) -> None:
        visibility = self._face.visibility
        eye = 0 if visibility == "known" else LOOK.px(13)
        painter.setFont(LOOK.font("strong"))
        painter.setPen(LOOK.colour("accent" if self.underMouse() else "ink"))
        right = _draw_line(painter, area.adjusted(0, 0, -1.4 * eye, 0), self._face.name)
        if eye:
            painter.setPen(LOOK.colour("secret" if visibility == "secret" else "quiet"))
            corner = QRectF(right + 0.3 * eye, area.center().y() - eye / 2, eye, eye)
            draw_icon(painter, corner, VISIBILITY_ICONS[visibility])


def _draw_line(painter: QPainter, area: QRectF, text: str) -> float:
    """Gives where it ends."""
    metrics = painter.fontMetrics()
    line = provide_for(" ".join(text.split()))
    line = metrics.elidedText(line, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, line)
    return area.left() + metrics.horizontalAdvance(line)
