"""A prop as it will look."""

from importlib import import_module
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import PropBlock
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.drawing.prop_pictures import OLD_PAPER, PropPicture
from frontier_desk.ui.widgets.job_runner import JobRunner

_NARROWEST = 300
_SLOW_TO_LOAD = ("reportlab.pdfgen.canvas", "reportlab.graphics.shapes")


class PropPreview(QAbstractScrollArea):
    """One sheet fills it, and any others are a scroll away."""

    def __init__(self) -> None:
        super().__init__()
        self.picture: PropPicture | None = None
        self._shown: tuple[PropBlock, str] | None = None
        self._runner = JobRunner(self)
        self.setAccessibleName(tr("Preview"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().setSingleStep(LOOK.px(30))

    def show_prop(self, block: PropBlock, paper_size: str) -> None:
        """It is drawn again only if it has changed."""
        if (block, paper_size) != self._shown:
            self._shown = block, paper_size
            self.setAccessibleDescription("\n".join(block.prop.words()))
            self._runner.start(_drawing(block, paper_size), self._show_picture)

    def _show_picture(self, picture: PropPicture) -> None:
        self.picture = picture
        self._arrange()

    def _area(self, picture: PropPicture) -> QRectF:
        room = self.viewport().size()
        sheet = picture.sheet_size
        whole_sheet = room.height() * sheet.width() / sheet.height()
        width = min(room.width(), max(LOOK.px(_NARROWEST), whole_sheet))
        height = picture.size(1).height() * width / sheet.width()
        return QRectF((room.width() - width) / 2, -self.verticalScrollBar().value(), width, height)

    def _arrange(self) -> None:
        if self.picture:
            size = self.picture.size(1)
            self.setMaximumHeight(ceil(self.width() * size.height() / size.width()))
            bar = self.verticalScrollBar()
            bar.setPageStep(self.viewport().height())
            bar.setMaximum(max(0, int(self._area(self.picture).height()) - bar.pageStep()))
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture:
            with QPainter(self.viewport()) as painter:
                self.picture.draw(painter, self._area(self.picture), 1, OLD_PAPER)


def _drawing(block: PropBlock, paper_size: str) -> Job[PropPicture]:
    """In steps, since the first prop of a run has the printing code to load."""
    for module in _SLOW_TO_LOAD:
        import_module(module)
        yield None
    return PropPicture(block, paper_size)
