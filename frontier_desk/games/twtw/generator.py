"""Instant NPCs."""

from contextlib import suppress
from random import Random

from frontier_desk.games.twtw.character import LEVELS, Sheet
from frontier_desk.games.twtw.rules import skills, traits, weapons
from frontier_desk.tabletop.character.columns import split_item
from frontier_desk.tabletop.character.listings import items, listed_picks
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.dice.die_traits import TRAIT_DICE, DieTrait, read_die_trait
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal

_MAIN_SKILLS = 2
"""So many of an archetype's skills get a level more than the rest."""


@immutable
class Archetype:
    """The fields of an archetype's entry. Each lists names between semicolons, best first."""

    traits: str
    skills: str
    edges: str
    equipment: str
    creature: bool
    dice: str
    """A creature's traits, such as "Strength 2d10"."""


def generate(sheet: Sheet, archetype: Archetype, competence: int, random: Random) -> Sheet:
    """Rolls the traits and skills, draws an Edge or two, and hands out the equipment."""
    if archetype.creature:
        return _creature(sheet, archetype)
    sheet = _with_traits(sheet, archetype, competence, random)
    sheet = _with_skills(sheet, archetype, competence, random)
    edges = [name for name in items(archetype.edges) if _is_allowed(sheet, "edge", name)]
    for name in random.sample(edges, min(len(edges), 1 + competence // 2)):
        sheet = skills.with_named(sheet, "edge", name)
    for pick in listed_picks(sheet.rules, ["weapon", "gear"], archetype.equipment):
        sheet = sheet.with_pick(pick)
    return _trained_in_weapons(sheet, 1 + competence)


def _creature(sheet: Sheet, archetype: Archetype) -> Sheet:
    """Nothing about it is rolled. What the campaign no longer knows is left out."""
    for item in items(archetype.dice):
        name, _, code = item.rpartition(" ")
        if trait := sheet.rules.named("trait", name):
            with suppress(Refusal):
                dice = read_die_trait(code, name, LEVELS[-1], plus=False)
                sheet = traits.with_dice(sheet, trait.id, dice)
    for item in items(archetype.skills):
        name, level = split_item(item)
        if _is_allowed(sheet, "skill", name):
            sheet = skills.with_skill(sheet, name, traits.within_levels(level or 1))
    for pick in listed_picks(sheet.rules, ["weapon", "ability"], archetype.equipment):
        sheet = sheet.with_pick(pick)
    return _trained_in_weapons(sheet, 1)


def _trained_in_weapons(sheet: Sheet, level: int) -> Sheet:
    """Nobody carries a weapon without its skill."""
    for weapon in weapons.carried(sheet):
        is_wanting = weapon.skill and not skills.called(sheet, weapon.skill)
        if is_wanting and _is_allowed(sheet, "skill", weapon.skill):
            sheet = skills.with_skill(sheet, weapon.skill, level)
    return sheet


def _with_traits(sheet: Sheet, archetype: Archetype, competence: int, random: Random) -> Sheet:
    """A die's size counts up from 0 for a d4."""
    best = []
    for name in items(archetype.traits):
        if entry := sheet.rules.named("trait", name):
            best.append(entry.id)
    most_usual = 2 if competence else 1
    for trait in traits.choices(sheet.rules):
        size = random.choice((0, 1, 1, most_usual))
        level = random.randint(1, most_usual)
        if trait in best:
            least_size = 2 if trait == best[0] else 1
            size = random.randint(least_size, 2) + competence
            level = random.randint(1, 2) + competence
        sheet = traits.with_dice(sheet, trait, DieTrait(level, TRAIT_DICE[size]))
    return sheet


def _with_skills(sheet: Sheet, archetype: Archetype, competence: int, random: Random) -> Sheet:
    for place, item in enumerate(items(archetype.skills)):
        name, _ = split_item(item)
        level = random.randint(1, 2) + competence
        if place < _MAIN_SKILLS:
            level += 1
        if _is_allowed(sheet, "skill", name):
            sheet = skills.with_skill(sheet, name, level)
    return sheet


def _is_allowed(sheet: Sheet, kind: str, name: str) -> bool:
    entry = skills.entry_called(sheet.rules, kind, name)
    return not entry.banned and qualifies(sheet, entry)
