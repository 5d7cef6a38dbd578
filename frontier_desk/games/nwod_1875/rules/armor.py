"""Armor, worn or packed away."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.immutable import immutable


@immutable(kw_only=True)
class Armor(PickView):
    """One layer. `defense` and `speed` are its penalties, and `strength` the least to bear it."""

    kinds = ("armor",)
    state = ("packed",)

    general: int
    ballistic: int
    strength: int
    defense: int
    speed: int
    packed: bool

    @property
    def rating(self) -> str:
        """General and ballistic, such as "2/1"."""
        return f"{self.general}/{self.ballistic}"


@remembered
def worn_armor(sheet: Sheet) -> tuple[Armor, ...]:
    """The layers that are not packed away."""
    owned = map(Armor.of, sheet.held("armor"))
    return tuple(layer for layer in owned if not layer.packed)
