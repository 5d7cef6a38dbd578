"""The character, its traits, and the skills and Edges that its player names."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from frontier_desk.tabletop.character.character import Character, Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.die_traits import TRAIT_DICE, DieTrait
from frontier_desk.tabletop.messages import Text, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.stored import Stored

GROUPS = {"physical": say("Physical"), "intangible": say("Intangible")}
LEVELS = (1, 2, 3, 4, 5)
UNRATED = DieTrait(1, 6)
MOST_PENALTY = 20


class Wound(Stored, frozen=True):
    name: Text = ""
    penalty: Annotated[int, Meta(ge=0, le=MOST_PENALTY)] = 0

    @property
    def title(self) -> Text:
        return self.name or say("A wound")


class Hero(Character, frozen=True, kw_only=True):
    """A trait is two ratings: its level under its own id, and the sides of its die."""

    wounds: tuple[Wound, ...] = ()
    down: bool = False


Sheet = Scene[Hero]


def traits_in(rules: Rules, group: str) -> list[Entry]:
    allowed = (trait for trait in rules.offered("trait") if not trait.banned)
    return [trait for trait in allowed if (trait.values.text("group") or "physical") == group]


def traits(rules: Rules) -> list[Entry]:
    return [trait for group in GROUPS for trait in traits_in(rules, group)]


def trait_name(rules: Rules, id: str) -> Text:
    return rules.entries[id].name


@lru_cache(maxsize=8)
def trait_choices(rules: Rules) -> Mapping[str, Text]:
    return {trait.id: trait.name for trait in traits(rules)}


def die_id(trait: str) -> str:
    return f"{trait}-die"


def _in_range(level: int) -> int:
    return max(LEVELS[0], min(LEVELS[-1], level))


def trait_dice(sheet: Sheet, trait: str) -> DieTrait:
    ratings = sheet.character.ratings
    rated = ratings.get(die_id(trait), UNRATED.sides)
    sides = max((sides for sides in TRAIT_DICE if sides <= rated), default=TRAIT_DICE[0])
    return DieTrait(_in_range(ratings.get(trait, UNRATED.dice)), sides)


def with_trait(sheet: Sheet, trait: str, dice: DieTrait) -> Sheet:
    return sheet.with_character(
        sheet.character.rated(trait, dice.dice).rated(die_id(trait), dice.sides)
    )


def trait_of(sheet: Sheet, held: Held) -> str:
    """Of a skill or a weapon. Empty if it is tied to none."""
    trait = held.text("trait")
    return trait if trait in trait_choices(sheet.rules) else ""


def skill_dice(sheet: Sheet, skill: Held, trait: str) -> DieTrait:
    return DieTrait(_in_range(skill.level), trait_dice(sheet, trait).sides)


def untrained_dice(sheet: Sheet, trait: str) -> DieTrait:
    return DieTrait(trait_dice(sheet, trait).dice, TRAIT_DICE[0])


def is_out(sheet: Sheet) -> bool:
    return sheet.character.down or sheet.character.status == "dead"


def entry_called(rules: Rules, kind: str, name: str) -> Entry:
    """The campaign's entry of that name, or else a new one of the player's own."""
    if entry := rules.named(kind, name):
        return entry
    levels = LEVELS if kind == "skill" else (1,)
    return Entry(f"own-{kind}-{squeezed(name) or name}", kind, name, "yours", levels=levels)
