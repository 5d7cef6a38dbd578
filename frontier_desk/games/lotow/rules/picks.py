"""Typed views of what a posse is built from. Weapons and vehicles have theirs in `weapons`."""

from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.rules.entries import Entry


@immutable(kw_only=True)
class PosseList(PickView):
    """Who a posse may hire, and what they may buy."""

    kinds = ("list",)

    fewest: int
    most: int | None
    breaks: int
    open: bool
    """It takes any type with any kit."""
    hero_kit: str
    henchman_kit: str

    def prefers(self, skill: "Skill") -> bool:
        """Whether the skill is on one of the list's preferred tables."""
        return self.held.values.flag(skill.table)


@immutable(kw_only=True)
class FigureType(PickView):
    """A Sheriff, a Trooper or a Gunslinger."""

    kinds = ("type",)

    list: str
    """The id of its list, or "" if every list may hire it."""
    rank: str
    limit: int | None
    fewest: int
    experience: int
    retainer: int
    infamy: int | None
    mounted: bool
    crowd: bool
    loyal: bool
    brawler: bool
    weapon: str
    """The id of its usual weapon."""
    kit: str
    """What it may buy, where that is less than its list sells."""
    jam_on: int
    loot_dice: int

    def level_of(self, rating_id: str) -> int | None:
        """One number of its profile, or None where the player enters it."""
        return self.held.values.maybe(rating_id)

    @property
    def has_profile(self) -> bool:
        return self.level_of("shootin") is not None


@immutable(kw_only=True)
class Ware(PickView):
    """Anything that has a price."""

    kinds = ("type", "weapon", "vehicle", "mount", "gear")

    price: int | None
    limit: int | None
    banner: bool
    sold_as: str
    """The entry that stands for it on a list, as a hand weapon does for a machete."""
    cheap_list: str
    cheap_price: int | None


@immutable(kw_only=True)
class Mount(PickView):
    """A breed of horse, or a motorcycle. The defaults are a horse's."""

    kinds = ("mount",)

    move: int
    """0 for the cavalry row of the movement table."""
    rough: int
    strength: int = 3
    grit: int = 4
    wounds: int = 1
    pluck: int = 3
    machine: bool


@immutable(kw_only=True)
class Skill(PickView):
    """One of the skills that an advance can give."""

    kinds = ("skill",)

    table: str
    works_as: str


@immutable(kw_only=True)
class Injury(PickView):
    """What a hero keeps from being put out of action."""

    kinds = ("injury",)

    effect: str
    worsens: str
    by: int
    costs: int
    """Dollars that the posse pays, in place of a lasting effect."""


NO_TYPE = FigureType.of_entry(Entry("", "type", "", "default"))
NO_LIST = PosseList.of_entry(Entry("", "list", "", "default", fields={"open": True}))
