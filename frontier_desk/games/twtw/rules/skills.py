"""Skills and Edges, which a player may pick from the campaign's or simply name."""

import re

from frontier_desk.games.twtw.character import LEVELS, Sheet
from frontier_desk.games.twtw.rules import traits
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.memory import remembered_of_picks
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import english, render, squeezed
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

_WITH_TRAIT = re.compile(r"(.*\S)\s*\(([^()]+)\)", re.DOTALL)


@immutable(kw_only=True)
class Skill(PickView):
    """It has a level of its own, and uses its trait's die."""

    kinds = ("skill",)

    trait: str
    """Empty for a skill that goes with any trait."""


@immutable(kw_only=True)
class Edge(PickView):
    """Whatever it does to checks is in its entry's bonuses."""

    kinds = ("edge",)

    price: int


def known(sheet: Sheet) -> list[Skill]:
    """The hero's skills, in the order of the sheet."""
    return list(map(Skill.of, sheet.held("skill")))


def tied_to(sheet: Sheet, *trait_ids: str) -> list[Skill]:
    """The hero's skills under these traits. The empty id finds those that are under none."""
    rules = sheet.rules
    return [skill for skill in known(sheet) if traits.if_in_use(rules, skill.trait) in trait_ids]


@remembered_of_picks
def called(sheet: Sheet, name: str) -> Skill | None:
    """The hero's skill of this name, in English or in the user's language."""
    for skill in known(sheet):
        spellings = english(skill.entry.name), render(skill.entry.name)
        if squeezed(name) in map(squeezed, spellings):
            return skill
    return None


def dice(sheet: Sheet, skill: Skill, trait: str) -> DieTrait:
    """The skill's level in the trait's die."""
    return DieTrait(traits.within_levels(skill.level), traits.dice(sheet, trait).sides)


def code(sheet: Sheet, skill: Skill) -> str:
    """Such as "3d8", or only the level of a skill that has no trait."""
    if trait := traits.if_in_use(sheet.rules, skill.trait):
        return dice(sheet, skill, trait).code
    return str(skill.level)


def entry_called(rules: Rules, kind: str, name: str) -> Entry:
    """The campaign's entry of that name, or else a new one of the player's own."""
    if entry := rules.named(kind, name):
        return entry
    levels = LEVELS if kind == "skill" else (1,)
    return Entry(f"own-{kind}-{squeezed(name) or name}", kind, name, "yours", levels=levels)


def with_skill(sheet: Sheet, name: str, level: int) -> Sheet:
    """Adds a skill or sets its level. The name may give its trait, as in "Roping (Dexterity)"."""
    fields = {}
    tied = _WITH_TRAIT.fullmatch(name)
    if tied and (trait := sheet.rules.named("trait", tied[2])):
        name = tied[1]
        fields["trait"] = trait.id
    level = whole_number(str(level), name, LEVELS[0], LEVELS[-1])
    entry = entry_called(sheet.rules, "skill", name)
    if held := sheet.taken(entry.id):
        return sheet.with_pick(held.pick.but(level=level, fields={**held.pick.fields, **fields}))
    return sheet.with_pick(Pick(entry, level, fields=fields))


def with_named(sheet: Sheet, kind: str, name: str) -> Sheet:
    """Adds an Edge or an item by its name. A hero has an Edge only once."""
    entry = entry_called(sheet.rules, kind, name)
    if sheet.taken(entry.id) and not sheet.rules.kinds[kind].stacks:
        return sheet
    return sheet.with_pick(Pick(entry, min(entry.levels)))
