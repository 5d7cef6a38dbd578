"""What a hero can take, as typed views. Powers have theirs in `arcane/powers.py`."""

from typing import Literal, TypeVar

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.immutable import immutable

V = TypeVar("V", bound=PickView)

Gift = Literal[
    "huckster",
    "mad-scientist",
    "blessed",
    "shaman",
    "harrowed",
    "guardian-spirit",
    "level-headed",
    "two-fisted",
]


@immutable(kw_only=True)
class Aptitude(PickView):
    """A skill, whose level is the number of dice rolled."""

    kinds = ("aptitude",)
    state = ("untouched",)

    trait: str
    """Blank where it varies."""
    related: bool
    """One of its concentrations can stand in for another."""
    free: int
    untouched: bool
    """Still as a new hero gets it, so a spreadsheet's own tongue or home takes its place."""


@immutable(kw_only=True)
class Concentration(PickView):
    """A further concentration, which shares the level of its Aptitude."""

    kinds = ("concentration",)

    aptitude: str


@immutable(kw_only=True)
class Edge(PickView):
    """An advantage that is bought with points."""

    kinds = ("edge",)

    gift: str
    """The rules that it brings, such as a huckster's."""
    needs: str
    doubled: str


@immutable(kw_only=True)
class Hindrance(PickView):
    """A flaw that gives points."""

    kinds = ("hindrance",)

    one_armed: bool


@immutable(kw_only=True)
class Wealth(PickView):
    """An Edge or a Hindrance, as far as it sets the starting cash."""

    kinds = ("edge", "hindrance")

    cash: str
    """Dollars by level, or blank."""


@immutable(kw_only=True)
class Affliction(PickView):
    """A fear, madness or other ill that stays on the sheet until it ends."""

    kinds = ("affliction",)

    ends: str
    hours: int
    rounds: int
    """Those that are left, this one included, of one that ends with a round."""
    dice: int
    """Added to the Trait that its detail names."""
    forsaken: bool


@immutable(kw_only=True)
class HarrowedPower(PickView):
    """What a power does to a Harrowed's body."""

    kinds = ("harrowed-power",)

    steps: int
    """For each level, added to the die of the Trait that its detail names."""
    healing: str
    weapon: str
    damage: str
    """That weapon's dice by level, between semicolons."""


@immutable(kw_only=True)
class Armor(PickView):
    """Something worn against damage."""

    kinds = ("armor",)
    state = ("packed",)

    armor: int
    """Die steps off the damage. A negative number is light armor, taken off the total."""
    covers: str
    packed: bool


@immutable(kw_only=True)
class Belonging(PickView):
    """Anything that has a price."""

    kinds = ("weapon", "armor", "gear")

    price: int
    """In dollars, to which `cents` are added."""
    cents: int
    count: int = 1

    @property
    def price_in_cents(self) -> int:
        """For one of them."""
        return 100 * self.price + self.cents


def picks_of(sheet: Sheet, view: type[V]) -> list[V]:
    """All the hero's picks of a view's kinds."""
    return [view.of(held) for held in sheet.held(*view.kinds)]


@lasting
def _edges_by_gift(sheet: Sheet) -> dict[str, Edge]:
    return {edge.gift: edge for edge in picks_of(sheet, Edge)}


def edge_with(sheet: Sheet, gift: Gift) -> Edge | None:
    """The Edge, shipped or home-made, that makes the hero a huckster, Level-Headed and so on."""
    return _edges_by_gift(sheet).get(gift)


def has_gift(sheet: Sheet, gift: Gift) -> bool:
    """Whether any of the hero's Edges brings these rules."""
    return gift in _edges_by_gift(sheet)


def is_harrowed(sheet: Sheet) -> bool:
    """Whether the hero is one of the walking dead."""
    return has_gift(sheet, "harrowed")


def by_level(text: str, level: int) -> int | None:
    """One of the numbers in `250; 500; 1000`. The last serves for all higher levels."""
    numbers = [int(item) for item in listings.items(text) if item.isdecimal() and len(item) < 7]
    if not numbers:
        return None
    return numbers[max(1, min(level, len(numbers))) - 1]
