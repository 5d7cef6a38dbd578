"""What the GM can send to the players. Each is asked for its slide again after every change."""

from PySide6.QtGui import QPixmap

from frontier_desk.desk.players.view import PlayersView
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import PropBlock
from frontier_desk.ui.players import stills
from frontier_desk.ui.players.fight import FightSlide
from frontier_desk.ui.players.map_slide import map_slide
from frontier_desk.ui.players.prop_slide import PropSlide
from frontier_desk.ui.players.slide import Slide
from frontier_desk.ui.widgets.drawing.pictures import portrait

_LARGE_FACE = 256
_SMALL_FACE = 64
_LATEST_ROLLS = 6


@immutable
class Showing:
    """`id` is the person, page or fight that showing this makes known, if there is one."""

    id: str = ""

    def slide(self, view: PlayersView) -> Slide | None:
        """None if the players may not see it, or it is gone."""
        raise NotImplementedError


@immutable
class TitleShowing(Showing):
    """The campaign's name and date."""

    def slide(self, view: PlayersView) -> Slide:
        return stills.TitleSlide(view.campaign())


@immutable
class PageShowing(Showing):
    """A page of the journal beside its map, without its secret passages."""

    def slide(self, view: PlayersView) -> Slide | None:
        page = view.page(self.id)
        if page is None:
            return None
        if page.prop:
            return PropSlide(PropBlock(page.prop, view.picture))
        prose = view.prose(page.text)
        if slide := map_slide(view, self.id, prose):
            return slide
        return stills.TextSlide(prose, page.title, page.date, read=view.picture)


@immutable
class MapShowing(Showing):
    """A page's map, without its text."""

    def slide(self, view: PlayersView) -> Slide | None:
        return map_slide(view, self.id)


@immutable(kw_only=True)
class PassageShowing(Showing):
    """Some Markdown, with nothing of the page that it came from."""

    markdown: str

    def slide(self, view: PlayersView) -> Slide:
        return stills.TextSlide(view.prose(self.markdown), read=view.picture)


@immutable
class PersonShowing(Showing):
    """Someone's face and public name."""

    def slide(self, view: PlayersView) -> Slide | None:
        person = view.person(self.id)
        if person is None:
            return None
        return stills.PersonSlide(person, portrait(view.picture, person.face, _LARGE_FACE))


@immutable(kw_only=True)
class PictureShowing(Showing):
    """A picture that is kept only while it is shown."""

    picture: QPixmap

    def slide(self, view: PlayersView) -> Slide:
        return stills.PictureSlide(self.picture)


@immutable
class FightShowing(Showing):
    """A fight, with the latest public rolls once it has begun."""

    def slide(self, view: PlayersView) -> Slide | None:
        fight = view.fight(self.id)
        if fight is None:
            return None
        rolls = [] if fight.stage == "prepared" else view.rolls(_LATEST_ROLLS)
        hashes = {fighter.face for fighter in fight.fighters}
        portraits = {hash: portrait(view.picture, hash, _SMALL_FACE) for hash in hashes}
        return FightSlide(fight, view.campaign().date, rolls, portraits)
