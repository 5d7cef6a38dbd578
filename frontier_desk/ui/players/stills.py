"""The slides that stand still: the title, a text, a person and a picture."""

from dataclasses import field

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPixmap

from frontier_desk.desk.players.values import PlayersCampaign, PlayersPerson
from frontier_desk.exchange.prose.tree import Prose, ReadPicture
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import render, tr
from frontier_desk.ui.players.canvas import CENTRE, COLOURS, Canvas, Style
from frontier_desk.ui.players.slide import Slide


@immutable
class BlankSlide(Slide):
    """A black screen."""

    def name(self) -> str:
        return tr("A blank screen")

    def words(self) -> list[str]:
        return []

    def draw(self, canvas: Canvas) -> None:
        canvas.box(canvas.area.adjusted(-2, -2, 2, 2), "black")


@immutable
class TitleSlide(Slide):
    """The campaign's name over a double rule and the date."""

    campaign: PlayersCampaign

    def name(self) -> str:
        return tr("The campaign’s name and date")

    def words(self) -> list[str]:
        return [self.campaign.name, render(long_date(self.campaign.date))]

    def draw(self, canvas: Canvas) -> None:
        name, date = self.words()
        area = canvas.area.adjusted(60, 0, -60, 0)
        middle = area.center().y()
        canvas.line(name, _band(area, middle - 150, 150), Style(None, 104, align=CENTRE))
        for drop in (16, 23):
            canvas.box(QRectF(area.center().x() - 180, middle + drop, 360, 2), COLOURS.fill)
        canvas.line(date, _band(area, middle + 48, 56), Style("sheet", 36, COLOURS.quiet, CENTRE))


@immutable
class TextSlide(Slide):
    """A page, or without a title one passage."""

    prose: Prose
    title: str = ""
    date: str = ""
    read: ReadPicture = field(kw_only=True, compare=False, repr=False)

    def name(self) -> str:
        return self.title or tr("A passage")

    def words(self) -> list[str]:
        return [self.title, render(long_date(self.date))]

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(*self.words())

    def text(self) -> Prose:
        return self.prose

    def read_picture(self, hash: str) -> bytes | None:
        return self.read(hash)


@immutable
class PersonSlide(Slide):
    """A large face over the public name."""

    person: PlayersPerson
    portrait: QPixmap | None = field(compare=False)

    def name(self) -> str:
        return self.person.name

    def words(self) -> list[str]:
        return [self.person.name]

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area.adjusted(60, 40, -60, -40)
        largest = 560 if self.person.portrait else 300
        side = max(0, min(largest, area.height() - 120, area.width()))
        face = _square(area, area.center().y() - (side + 120) / 2, side)
        canvas.face(face, self.portrait, COLOURS.rule)
        name = _band(area, face.bottom() + 24, 96)
        canvas.line(self.person.name, name, Style(None, 66, align=CENTRE))


@immutable(eq=False)
class PictureSlide(Slide):
    """A picture, whole and as large as the window allows."""

    picture: QPixmap

    def name(self) -> str:
        return tr("A picture")

    def words(self) -> list[str]:
        return [self.name()]

    def draw(self, canvas: Canvas) -> None:
        size = QSizeF(self.picture.size())
        size.scale(canvas.area.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(canvas.area.topLeft(), size)
        place.moveCenter(canvas.area.center())
        canvas.painter.drawPixmap(place, self.picture, QRectF(self.picture.rect()))


def _band(area: QRectF, top: float, height: float) -> QRectF:
    return QRectF(area.left(), top, area.width(), height)


def _square(area: QRectF, top: float, side: float) -> QRectF:
    return QRectF(area.center().x() - side / 2, top, side, side)
