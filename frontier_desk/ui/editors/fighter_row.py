"""One row of a fight board."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetrics,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from frontier_desk.tabletop.dice.cards import DECK, card_face
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.blocks import Boxes, Chip, FighterRow, Name
from frontier_desk.tabletop.messages import Text, joined, render, say, tr
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.chips import ChipLine
from frontier_desk.ui.editors.tracks import BoxesEditor
from frontier_desk.ui.icons import draw_icon
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.basics import spoken, tip
from frontier_desk.ui.widgets.drawing.cached_painting import paint_cached
from frontier_desk.ui.widgets.drawing.shapes import draw_badge, draw_card, draw_side_mark
from frontier_desk.ui.widgets.screen_reader import TextOrButton
from frontier_desk.ui.widgets.words import explain_on_focus, focus_ring

ROOMY_HEIGHT = 52
_NAME_WIDTH = 200
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CARDS_BY_FACE = {card_face(card): card for card in DECK}
_TURNS: dict[str, Text] = {
    "": "",
    "acts": say("acts now"),
    "next": say("next"),
    "down": say("out of the fight"),
}


class _SmallBoxes(BoxesEditor):
    pitch = (17, 17)
    across = 9

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, self._draw, self._marks, self.value())


class _Label(TextOrButton):
    """One line of display type that may be clicked, cut short if it is too long."""

    def __init__(self, parent: QWidget, size: int, alignment: Qt.AlignmentFlag) -> None:
        super().__init__(parent)
        self.name = Name("")
        self.words = ""
        self.is_struck = False
        self._size = size
        self._alignment = alignment
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def display(self, name: Name) -> None:
        same = name == self.name
        self.name = name
        self.is_clickable = name.act is not None
        if same:
            return
        self.words = provide_for(render(name.text))
        self.setAccessibleName(render(name.read_as) or self.words)
        self.setAccessibleDescription(spoken(name.why))
        self.setToolTip(tip(name.why))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if name.act else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.update()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(LOOK.font("display", self._size))
        return QSize(metrics.horizontalAdvance(self.words) + 4, metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, self._draw, self.words, self._colour(), self.is_struck)

    def _draw(self, painter: QPainter) -> None:
        font = QFont(LOOK.font("display", self._size))
        font.setStrikeOut(self.is_struck)
        painter.setFont(font)
        painter.setPen(LOOK.colour(self._colour()))
        text = painter.fontMetrics().elidedText(
            self.words, Qt.TextElideMode.ElideRight, self.width()
        )
        painter.drawText(self.rect(), self._alignment, text)
        if self.hasFocus():
            focus_ring(painter, QRectF(self.rect()))

    def _colour(self) -> str:
        if self.name.act and self.underMouse():
            return "accent"
        if self.is_struck or self.name.tone == "quiet":
            return "quiet"
        return "ink"

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        explain_on_focus(self, event)


class _Badge(_Label):
    """A place in the order. A playing card is drawn as one, since few fonts have the suits."""

    def _draw(self, painter: QPainter) -> None:
        card = _CARDS_BY_FACE.get(self.words)
        if card is None:
            super()._draw(painter)
            return
        area = QRectF(0, 0, LOOK.px(32), min(self.height() - 2, LOOK.px(40)))
        area.moveCenter(QRectF(self.rect()).center())
        draw_card(painter, area, card)
        if self.hasFocus():
            focus_ring(painter, QRectF(self.rect()))


class RowEditor(QAbstractButton):
    """A click on the row itself makes the fighter the target."""

    def __init__(self, context: EditorContext, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self.row = FighterRow(id="", side="posse", name=Name(""))
        self._numbers = ""
        self._badge = _Badge(self, 19, Qt.AlignmentFlag.AlignCenter)
        self._name = _Label(self, 14, _LEFT)
        self._chips = ChipLine(context.perform, self)
        self._track = _SmallBoxes()
        self._track.setParent(self)
        self._members = ChipLine(context.perform, self, narrowest=22)
        self._more = ChipLine(context.perform, self)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: self._perform(self.row.act, self))
        self._badge.clicked.connect(lambda: self._perform(self.row.badge.act, self._badge))
        self._name.clicked.connect(lambda: self._perform(self.row.name.act, self._name))
        self._track.chosen.connect(self._mark)

    def _perform(self, action: Action | None, control: QWidget) -> None:
        if action:
            self._context.perform(action, control)

    def _mark(self, place: int) -> None:
        if self.row.track and self.row.track.mark:
            self._perform(self.row.track.mark(place), self._track)

    def display(self, row: FighterRow) -> None:
        """The actions are always taken over, and the rest only if the row looks different."""
        before = self.row
        self.row = row
        self._badge.display(row.badge)
        self._name.display(row.name)
        self._chips.display(row.chips)
        self._members.display(row.members)
        self._more.display([Chip("⋯", row.more, say("More for {name}", name=row.name.text))])
        if bool(row.act) != bool(before.act) or not before.id:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if row.act else Qt.FocusPolicy.NoFocus)
            self.setCursor(Qt.CursorShape.CrossCursor if row.act else Qt.CursorShape.ArrowCursor)
        if row == before:
            return
        if row.track != before.track or not before.id:
            self._track.show_cell(row.track or Boxes("", ()))
        self._name.is_struck = row.turn == "down"
        self._numbers = provide_for(render(row.numbers))
        self.setAccessibleName(tr("Target {name}", name=row.name.text))
        self.setAccessibleDescription(render(joined([_TURNS[row.turn], row.numbers])))
        self.setToolTip(tip(row.numbers))
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @property
    def _face_area(self) -> QRect:
        side = self.height() - LOOK.px(8 if self.height() < LOOK.px(ROOMY_HEIGHT) else 14)
        return QRect(LOOK.px(52), (self.height() - side) // 2, side, side)

    @property
    def _name_area(self) -> QRect:
        left = self._face_area.right() + LOOK.px(9)
        width = min(LOOK.px(_NAME_WIDTH), (self.width() - left) * 2 // 5)
        return QRect(left, self.height() // 2 - LOOK.px(18), width, LOOK.px(19))

    def _arrange(self) -> None:
        height = self.height()
        name_area = self._name_area
        self._badge.setGeometry(LOOK.px(6), 2, LOOK.px(45), height - 4)
        name_width = min(name_area.width(), self._name.sizeHint().width())
        self._name.setGeometry(name_area.x(), name_area.y(), name_width, name_area.height())
        more_width = self._more.sizeHint().width()
        right = self.width() - more_width - LOOK.px(3)
        self._more.setGeometry(right, 0, more_width, height)
        left = name_area.right() + LOOK.px(4)
        track = self._track.sizeHint()
        right -= track.width() + LOOK.px(4)
        self._track.setGeometry(
            right, (height - track.height()) // 2, track.width(), track.height()
        )
        room = max(0, right - left)
        for_chips = min(self._chips.sizeHint().width(), room * 2 // 5)
        members_width = min(self._members.sizeHint().width(), room - for_chips)
        self._members.setGeometry(right - members_width, 0, members_width, height)
        self._chips.setGeometry(left, 0, room - members_width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        row = self.row
        is_lit = bool(row.act) and self.underMouse()
        face = row.face, row.is_target
        paint_cached(self, self._draw, row.side, row.turn, is_lit, face, self._numbers)

    def _draw(self, painter: QPainter) -> None:
        self._paint_card(painter)
        self._paint_face(painter)
        self._paint_numbers(painter)

    def _paint_card(self, painter: QPainter) -> None:
        row = self.row
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)
        ground = "card"
        if row.turn == "down":
            ground = "desk"
        elif row.act and self.underMouse():
            ground = "tint"
        painter.fillPath(outline, LOOK.colour(ground))
        painter.save()
        painter.setClipPath(outline)
        painter.fillRect(0, 0, LOOK.px(6), self.height(), LOOK.colour(row.side))
        painter.restore()
        pen = QPen(LOOK.colour("rule"), 1)
        if self.hasFocus():
            pen = QPen(LOOK.colour("accent"), 2)
        elif row.turn == "acts":
            pen = QPen(LOOK.colour("ink"), 2)
        elif row.turn == "next":
            pen = QPen(LOOK.colour("edge"), 1.2, Qt.PenStyle.DashLine)
        painter.strokePath(outline, pen)

    def _paint_face(self, painter: QPainter) -> None:
        row = self.row
        area = QRectF(self._face_area)
        picture = self._context.portrait(row.face, self._face_area.width())
        ground = "edge" if row.turn == "down" else f"{row.side}_fill"
        draw_badge(painter, area, 5, picture, ground=LOOK.colour(ground))
        if row.is_target:
            mark = QRectF(0, 0, LOOK.px(18), LOOK.px(18))
            mark.moveCenter(area.bottomRight() - QPointF(LOOK.px(3), LOOK.px(6)))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(LOOK.colour("card"))
            painter.drawEllipse(mark)
            painter.setPen(LOOK.colour("ink"))
            draw_icon(painter, mark.adjusted(1, 1, -1, -1), "crosshair")

    def _paint_numbers(self, painter: QPainter) -> None:
        area = QRectF(self._name_area).translated(0, LOOK.px(17))
        mark = QPointF(area.left() + LOOK.px(4), area.center().y())
        draw_side_mark(painter, mark, self.row.side)
        area.setLeft(area.left() + LOOK.px(12))
        text = self._numbers
        if self.row.turn == "next":
            text = render(joined([say("Next"), text]))
        painter.setFont(LOOK.font("small"))
        painter.setPen(LOOK.colour("quiet"))
        text = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, int(area.width())
        )
        painter.drawText(area, _LEFT, text)
