"""A hero as the Marshal's roster sees it."""

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS
from frontier_desk.games.deadlands.character import AREAS, Sheet, is_harrowed, revised, traits
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.traits import (
    aptitude_title,
    aptitudes,
    natural_dice,
    trait_dice,
)
from frontier_desk.games.deadlands.rules.weapons import damage_code, weapon_check, weapons
from frontier_desk.games.deadlands.sheet.kit import belongings
from frontier_desk.games.deadlands.spreadsheet import write_manitou
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    hero = sheet.character
    leveled = ("edge", "hindrance", "harrowed-hindrance", "harrowed-power")
    found: list[tuple[Text, int | str]] = [
        *((trait.name, natural_dice(sheet, trait.id).code) for trait in traits(sheet.rules)),
        *((value.name, value.total) for value in derived.everything(sheet)),
        *((aptitude_title(sheet, held), held.level) for held in aptitudes(sheet)),
        *((held.title, held.level) for held in sheet.held(*leveled) if held.level),
        *((held.title, held.level) for held in sheet.held("hex", "ritual") if not revised(sheet)),
        *((say("{area} wounds", area=AREAS[area]), level) for area, level in hero.wounds.items()),
        (say("Cash"), derived.cash(sheet)),
        (say("Bounty"), hero.balance),
    ]
    if is_harrowed(sheet):
        found.append((say("Dominion"), dominion.shares(sheet)[0]))
        found.append((say("Manitou"), "".join(write_manitou(sheet))))
    return found


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    quickness = (sheet.rules.ratings["quickness"].name, trait_dice(sheet, "quickness").code)
    return [quickness, *((value.name, value.total) for value in derived.everything(sheet))]


def _rated(name: Text, rating: int | str) -> Text:
    return joined([name, str(rating or "")], " ")


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    def picks(*kinds: str) -> Text:
        unrated = ("hex", "ritual") if revised(sheet) else ()
        shown = [
            (held, len(held.entry.levels) > 1 and held.entry.kind not in unrated)
            for held in sheet.held(*kinds)
        ]
        return listing(_rated(held.title, held.level * rated) for held, rated in shown)

    def armed(weapon: Held) -> Text:
        roll, damage = weapon_check(sheet, weapon).code, damage_code(sheet, weapon)
        return say(
            "{weapon} {roll}, damage {damage}", weapon=weapon.title, roll=roll, damage=damage
        )

    dice = (_rated(trait.name, trait_dice(sheet, trait.id).code) for trait in traits(sheet.rules))
    skills = (_rated(aptitude_title(sheet, held), held.level) for held in aptitudes(sheet))
    lines = [
        (say("Traits"), listing(dice)),
        (say("Aptitudes"), joined(skills, "; ")),
        (say("Edges"), picks("edge")),
        (say("Hindrances"), picks("hindrance", "harrowed-hindrance", "affliction")),
        *(
            (sheet.rules.kinds[kind].heading, picks(kind))
            for kind in POWER_KINDS
            if sheet.held(kind)
        ),
        (say("Weapons"), joined(map(armed, weapons(sheet)), "; ")),
        (say("Gear"), belongings(sheet)),
    ]
    if is_harrowed(sheet):
        lines.append(
            (say("Dominion"), joined([dominion.score(sheet), dominion.manitou_text(sheet)]))
        )
    return lines
