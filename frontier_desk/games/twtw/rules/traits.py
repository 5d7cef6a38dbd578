"""The campaign's traits, and a hero's dice in them."""

from collections.abc import Mapping
from functools import lru_cache

from frontier_desk.games.twtw.character import LEVELS, Sheet
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.dice.die_traits import TRAIT_DICE, DieTrait
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

GROUPS = {"physical": say("Physical"), "intangible": say("Intangible")}
USUAL_TRAIT = "dexterity"
"""For a skill or a weapon that is tied to none."""

_UNRATED = DieTrait(1, 6)


@immutable(kw_only=True)
class Trait(PickView):
    """An entry that gives every hero a die and a level."""

    kinds = ("trait",)

    group: str


def in_group(rules: Rules, group: str) -> list[Entry]:
    """The campaign's physical or intangible traits."""
    found = []
    for entry in rules.offered("trait"):
        own_group = Trait.of_entry(entry).group or "physical"
        if own_group == group and not entry.banned:
            found.append(entry)
    return found


def in_use(rules: Rules) -> list[Entry]:
    """All the campaign's traits, group by group."""
    found = []
    for group in GROUPS:
        found.extend(in_group(rules, group))
    return found


@lru_cache(maxsize=8)
def choices(rules: Rules) -> Mapping[str, Text]:
    """The names of the traits in use, by id."""
    return {trait.id: trait.name for trait in in_use(rules)}


def if_in_use(rules: Rules, trait: str) -> str:
    """The same id, or none if the campaign has removed the trait."""
    return trait if trait in choices(rules) else ""


def name(rules: Rules, trait: str) -> Text:
    """What the campaign calls it."""
    return rules.entries[trait].name


def die_id(trait: str) -> str:
    """The rating that holds the sides of the trait's die."""
    return f"{trait}-die"


def within_levels(level: int) -> int:
    """The nearest level on the game's scale."""
    return max(LEVELS[0], min(LEVELS[-1], level))


def dice(sheet: Sheet, trait: str) -> DieTrait:
    """A rating between two dice counts as the smaller."""
    ratings = sheet.character.ratings
    level = ratings.get(trait, _UNRATED.dice)
    return _nearest_dice(level, ratings.get(die_id(trait), _UNRATED.sides))


@lru_cache(maxsize=128)
def _nearest_dice(level: int, rated_sides: int) -> DieTrait:
    sides = TRAIT_DICE[0]
    for larger in TRAIT_DICE:
        if larger <= rated_sides:
            sides = larger
    return DieTrait(within_levels(level), sides)


def untrained_dice(sheet: Sheet, trait: str) -> DieTrait:
    """The trait's level in the smallest die."""
    return DieTrait(dice(sheet, trait).dice, TRAIT_DICE[0])


def with_dice(sheet: Sheet, trait: str, new: DieTrait) -> Sheet:
    """Sets both of a trait's ratings."""
    hero = sheet.character.rated(trait, new.dice).rated(die_id(trait), new.sides)
    return sheet.with_character(hero)
