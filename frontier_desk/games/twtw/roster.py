"""A hero as the roster, a stat block and a spreadsheet show it."""

from collections.abc import Iterable
from dataclasses import replace

from frontier_desk.games.twtw.character import LEVELS, Hero, Sheet
from frontier_desk.games.twtw.rules import attacks, skills, traits, weapons, wounds
from frontier_desk.games.twtw.rules.skills import Skill
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.character.columns import Column, find_entry, pick_column, split_item
from frontier_desk.tabletop.dice.die_traits import read_die_trait
from frontier_desk.tabletop.layout import creature_blocks
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, english, joined, say
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

_KEY_TRAITS = ("reflexes", "dexterity", "strength", "acuity")


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """The traits that matter most in a fight, and the number of wounds."""
    return [*_trait_codes(sheet, _KEY_TRAITS), (say("Wounds"), len(sheet.character.wounds))]


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """Every trait's dice, and every skill's level."""
    found = _trait_codes(sheet, traits.choices(sheet.rules))
    for skill in skills.known(sheet):
        found.append((skill.title, skill.level))
    return found


def _trait_codes(sheet: Sheet, ids: Iterable[str]) -> list[tuple[Text, int | str]]:
    return [(traits.name(sheet.rules, id), traits.dice(sheet, id).code) for id in ids]


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    """What the Judge needs beside the key numbers to run an NPC."""
    rated = []
    for name, code in _trait_codes(sheet, traits.choices(sheet.rules)):
        rated.append(joined([name, str(code)], " "))
    skilled = []
    for skill in skills.known(sheet):
        skilled.append(joined([skill.title, skills.code(sheet, skill)], " "))
    armed = [_weapon_in_words(sheet, weapon) for weapon in weapons.carried(sheet)]
    return [
        (say("Traits"), listing(rated)),
        (say("Skills"), listing(skilled)),
        (say("Edges"), listing(edge.title for edge in sheet.held("edge"))),
        (say("Weapons"), joined(armed, "; ")),
        (say("Wounds"), wounds.in_words(sheet)),
        (say("Gear"), listing(item.title for item in sheet.held("gear"))),
        creature_blocks.abilities_line(sheet),
        creature_blocks.mounts_line(sheet),
    ]


def _weapon_in_words(sheet: Sheet, weapon: Weapon) -> Text:
    facts = [joined([weapon.title, attacks.code(sheet, weapon.id)], " ")]
    if weapon.is_ranged:
        facts.append(say("increment {paces}", paces=weapon.increment))
    facts.append(weapon.damage)
    return joined(facts, ", ")


def columns(rules: Rules) -> list[Column[Hero]]:
    """The spreadsheet's columns, in the order in which they are read."""
    return [
        *(_trait_column(rules, trait) for trait in traits.in_use(rules)),
        Column("Skills", _read_skill, _write_skills, is_list=True),
        _named_column("Edges", "edge"),
        pick_column("Weapons", "weapon"),
        _named_column("Gear", "gear"),
        _named_column("Abilities", "ability"),
    ]


def _trait_column(rules: Rules, trait: Entry) -> Column[Hero]:
    """A renamed trait keeps its header, and an added one cannot take another column's."""
    header = f"{english(trait.name)} trait"
    if shipped := rules.shipped_entries.get(trait.id):
        header = english(shipped.name)

    def read(sheet: Sheet, typed: str) -> Sheet:
        dice = read_die_trait(typed, header, LEVELS[-1], plus=False)
        return traits.with_dice(sheet, trait.id, dice)

    def write(sheet: Sheet) -> list[str]:
        return [traits.dice(sheet, trait.id).code]

    return Column(header, read, write)


def _read_skill(sheet: Sheet, item: str) -> Sheet:
    name, level = split_item(item)
    return skills.with_skill(sheet, name, 1 if level is None else level)


def _write_skills(sheet: Sheet) -> list[str]:
    """A skill's trait is written only where the rules do not give it."""
    written = []
    for skill in skills.known(sheet):
        name = english(skill.entry.name)
        trait = traits.if_in_use(sheet.rules, skill.trait)
        usual = Skill.of_entry(skills.entry_called(sheet.rules, "skill", name))
        if trait and trait != usual.trait:
            name = f"{name} ({english(traits.name(sheet.rules, trait))})"
        written.append(f"{name} {skill.level}")
    return written


def _named_column(header: str, kind: str) -> Column[Hero]:
    """What the rules do not know becomes the hero's own."""
    from_the_rules = pick_column(header, kind)

    def read(sheet: Sheet, item: str) -> Sheet:
        name, _ = split_item(item)
        if find_entry(sheet.rules, [kind], name):
            return from_the_rules.read(sheet, item)
        return skills.with_named(sheet, kind, item)

    return replace(from_the_rules, read=read)
