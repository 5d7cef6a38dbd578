"""A hero as the game master's roster and spreadsheets see it, and instant NPCs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import LEVELS, Hero, Sheet
from frontier_desk.games.twtw.rules import attacks
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.columns import Column, find_entry, pick_column, split_item
from frontier_desk.tabletop.character.listings import items, listed_picks
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.dice.die_traits import TRAIT_DICE, DieTrait, read_die_trait
from frontier_desk.tabletop.fields import Values, whole_number
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, english, joined, minus, say
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

_WITH_TRAIT = re.compile(r"(.*\S)\s*\(([^()]+)\)", re.DOTALL)


def _trait_codes(sheet: Sheet, ids: Sequence[str]) -> list[tuple[Text, int | str]]:
    return [
        (character.trait_name(sheet.rules, id), character.trait_dice(sheet, id).code) for id in ids
    ]


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    return [
        *_trait_codes(sheet, list(character.trait_choices(sheet.rules))),
        *((skill.title, skill.level) for skill in sheet.held("skill")),
    ]


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    wounds = (say("Wounds"), len(sheet.character.wounds))
    return [*_trait_codes(sheet, ["reflexes", "dexterity", "strength", "acuity"]), wounds]


def wounds_in_words(sheet: Sheet) -> Text:
    return listing(
        joined([wound.title, minus(-wound.penalty) if wound.penalty else ""], " ")
        for wound in sheet.character.wounds
    )


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    def skilled(skill: Held) -> Text:
        trait = character.trait_of(sheet, skill)
        code = character.skill_dice(sheet, skill, trait).code if trait else str(skill.level)
        return joined([skill.title, code], " ")

    def armed(weapon: Held) -> Text:
        increment = say("increment {paces}", paces=weapon.number("increment"))
        name = joined([weapon.title, attacks.attack_code(sheet, weapon)], " ")
        ranged = attacks.reach(weapon) == "ranged"
        return joined([name, increment if ranged else "", weapon.text("damage")], ", ")

    codes = _trait_codes(sheet, list(character.trait_choices(sheet.rules)))
    return [
        (say("Traits"), listing(joined([name, str(code)], " ") for name, code in codes)),
        (say("Skills"), listing(map(skilled, sheet.held("skill")))),
        (say("Edges"), listing(edge.title for edge in sheet.held("edge"))),
        (say("Weapons"), joined(map(armed, sheet.held("weapon")), "; ")),
        (say("Wounds"), wounds_in_words(sheet)),
        (say("Gear"), listing(item.title for item in sheet.held("gear"))),
    ]


def _trait_column(rules: Rules, trait: Entry) -> Column[Hero]:
    """A renamed trait keeps its header, and an added one cannot take another column's."""
    name, shipped = english(trait.name), rules.shipped_entries.get(trait.id)
    header = english(shipped.name) if shipped else f"{name} trait"

    def read(sheet: Sheet, typed: str) -> Sheet:
        dice = read_die_trait(typed, header, LEVELS[-1], plus=False)
        return character.with_trait(sheet, trait.id, dice)

    def write(sheet: Sheet) -> list[str]:
        return [character.trait_dice(sheet, trait.id).code]

    return Column(header, read, write)


def _with_skill(sheet: Sheet, item: str) -> Sheet:
    """From `Shooting 3`, or `Roping (Dexterity) 2` for a skill that the rules do not tie."""
    name, level = split_item(item)
    fields = {}
    tied = _WITH_TRAIT.fullmatch(name)
    if tied and (trait := sheet.rules.named("trait", tied[2])):
        name, fields = tied[1], {"trait": trait.id}
    entry = character.entry_called(sheet.rules, "skill", name)
    level = whole_number(str(1 if level is None else level), name, LEVELS[0], LEVELS[-1])
    if known := sheet.taken(entry.id):
        return sheet.with_pick(known.pick.but(level=level, fields={**known.pick.fields, **fields}))
    return sheet.with_pick(Pick(entry, level, fields=fields))


def _written_skill(sheet: Sheet, skill: Held) -> str:
    name, trait = english(skill.entry.name), character.trait_of(sheet, skill)
    usual = character.entry_called(sheet.rules, "skill", name).values.text("trait")
    if trait and trait != usual:
        name = f"{name} ({english(character.trait_name(sheet.rules, trait))})"
    return f"{name} {skill.level}"


def _with_named(sheet: Sheet, kind: str, name: str) -> Sheet:
    entry = character.entry_called(sheet.rules, kind, name)
    if sheet.taken(entry.id) and not sheet.rules.kinds[kind].stacks:
        return sheet
    return sheet.with_pick(Pick(entry, min(entry.levels)))


def _named_column(header: str, kind: str) -> Column[Hero]:
    """What the rules do not know becomes the hero's own."""
    known = pick_column(header, kind)

    def read(sheet: Sheet, item: str) -> Sheet:
        if find_entry(sheet.rules, [kind], split_item(item)[0]):
            return known.read(sheet, item)
        return _with_named(sheet, kind, item)

    return replace(known, read=read)


def columns(rules: Rules) -> list[Column[Hero]]:
    def skills(sheet: Sheet) -> list[str]:
        return [_written_skill(sheet, skill) for skill in sheet.held("skill")]

    return [
        *(_trait_column(rules, trait) for trait in character.traits(rules)),
        Column("Skills", _with_skill, skills, is_list=True),
        _named_column("Edges", "edge"),
        pick_column("Weapons", "weapon"),
        _named_column("Gear", "gear"),
    ]


def _is_allowed(sheet: Sheet, kind: str, name: str) -> bool:
    entry = character.entry_called(sheet.rules, kind, name)
    return not entry.banned and qualifies(sheet, entry)


def generate(sheet: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
    named = (sheet.rules.named("trait", name) for name in items(archetype.text("traits")))
    best = [trait.id for trait in named if trait]
    for trait in character.trait_choices(sheet.rules):
        step = random.choice((0, 1, 1, 1 + (competence > 0)))
        level = random.randint(1, 1 + (competence > 0))
        if trait in best:
            step = random.randint(1 + (trait == best[0]), 2) + competence
            level = random.randint(1, 2) + competence
        sheet = character.with_trait(sheet, trait, DieTrait(level, TRAIT_DICE[step]))
    for place, item in enumerate(items(archetype.text("skills"))):
        name, level = split_item(item)[0], random.randint(1, 2) + (place < 2) + competence
        if _is_allowed(sheet, "skill", name):
            sheet = _with_skill(sheet, f"{name} {level}")
    edges = [name for name in items(archetype.text("edges")) if _is_allowed(sheet, "edge", name)]
    for name in random.sample(edges, min(len(edges), 1 + competence // 2)):
        sheet = _with_named(sheet, "edge", name)
    for item_pick in listed_picks(sheet.rules, ["weapon", "gear"], archetype.text("equipment")):
        sheet = sheet.with_pick(item_pick)
    return sheet
