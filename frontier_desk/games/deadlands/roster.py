"""A hero as the Marshal's roster sees it. Its columns are in `spreadsheet.py`."""

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS
from frontier_desk.games.deadlands.character import AREAS, Sheet, is_revised
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.cash import cash
from frontier_desk.games.deadlands.core.picks import is_harrowed
from frontier_desk.games.deadlands.core.traits import (
    all_traits,
    aptitude_title,
    aptitudes,
    natural_dice,
    trait_dice,
)
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.games.deadlands.rules.weapons import (
    Weapon,
    all_weapons,
    damage_code,
    weapon_check,
)
from frontier_desk.games.deadlands.sheet.gear import belongings_in_words
from frontier_desk.games.deadlands.spreadsheet import write_manitou
from frontier_desk.tabletop.character.creatures import ABILITY
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.layout.creature_blocks import abilities_line, mounts_line
from frontier_desk.tabletop.messages import Text, joined, minus, say
from frontier_desk.tabletop.money import in_dollars

_Numbers = list[tuple[Text, int | str]]


def _scores(sheet: Sheet) -> _Numbers:
    return [(score.name, score.total) for score in derived.scores(sheet)]


def _terror_and_armor(sheet: Sheet) -> _Numbers:
    ratings = sheet.rules.ratings
    terror = ratings["terror"].name, sheet.rating("terror")
    return [terror, (ratings["armor"].name, derived.armor(sheet))]


def _cash_value(sheet: Sheet) -> int | str:
    """Whole dollars are a number."""
    dollars, cents = divmod(cash(sheet), 100)
    return in_dollars(cash(sheet)) if cents else dollars


def all_values(sheet: Sheet) -> _Numbers:
    """Every rating and derived value under its sheet label."""
    hero = sheet.character
    found: _Numbers = []
    for trait in all_traits(sheet.rules):
        found.append((trait.name, natural_dice(sheet, trait.id).code))
    found += _scores(sheet)
    for held in aptitudes(sheet):
        found.append((aptitude_title(sheet, held), held.level))
    for held in sheet.held("edge", "hindrance", "harrowed-hindrance", "harrowed-power"):
        if held.level:
            found.append((held.title, held.level))
    for held in budgets.leveled_powers(sheet):
        found.append((held.title, held.level))
    for area, wounds in hero.wounds.items():
        found.append((say("{area} wounds", area=AREAS[area]), wounds))
    if hero.creature:
        return found + _terror_and_armor(sheet)
    if armor := derived.armor(sheet):
        found.append((sheet.rules.ratings["armor"].name, armor))
    found.append((say("Cash"), _cash_value(sheet)))
    found.append((say("Bounty"), hero.balance))
    if is_harrowed(sheet):
        own, _ = dominion.shares(sheet)
        found.append((say("Dominion"), own))
        found.append((say("Manitou"), "".join(write_manitou(sheet))))
    return found


def key_numbers(sheet: Sheet) -> _Numbers:
    """Quickness and the four scores."""
    name = sheet.rules.ratings["quickness"].name
    return [(name, trait_dice(sheet, "quickness").code), *_scores(sheet)]


def _rated(name: Text, rating: int | str) -> Text:
    return joined([name, str(rating or "")], " ")


def _listed_picks(sheet: Sheet, *kinds: str) -> Text:
    """With their levels, where those can differ."""
    texts = []
    for held in sheet.held(*kinds):
        is_unleveled = is_revised(sheet) and held.entry.kind in ("hex", "ritual")
        if is_unleveled or len(held.entry.levels) == 1:
            texts.append(held.title)
        else:
            texts.append(_rated(held.title, held.level))
    return listing(texts)


def _weapon_text(sheet: Sheet, weapon: Weapon) -> Text:
    return say(
        "{weapon} {roll}, damage {damage}",
        weapon=weapon.title,
        roll=weapon_check(sheet, weapon).code,
        damage=damage_code(sheet, weapon),
    )


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    """Labelled lines that, with the key numbers, are enough to run an NPC."""
    traits = [
        _rated(each.name, trait_dice(sheet, each.id).code) for each in all_traits(sheet.rules)
    ]
    skills = [_rated(aptitude_title(sheet, held), held.level) for held in aptitudes(sheet)]
    weapons = [_weapon_text(sheet, weapon) for weapon in all_weapons(sheet)]
    lines: list[tuple[Text, Text]] = [
        (say("Traits"), listing(traits)),
        (say("Aptitudes"), joined(skills, "; ")),
    ]
    if sheet.character.creature:
        lines += [(name, minus(int(value))) for name, value in _terror_and_armor(sheet) if value]
    else:
        flaws = _listed_picks(sheet, "hindrance", "harrowed-hindrance", "affliction")
        lines.append((say("Edges"), _listed_picks(sheet, "edge")))
        lines.append((say("Hindrances"), flaws))
    if sheet.held(ABILITY):
        lines.append(abilities_line(sheet))
    for kind in POWER_KINDS:
        if sheet.held(kind):
            lines.append((sheet.rules.kinds[kind].heading, _listed_picks(sheet, kind)))
    lines.append((say("Weapons"), joined(weapons, "; ")))
    if not sheet.character.creature:
        lines.append((say("Gear"), belongings_in_words(sheet)))
        lines.append(mounts_line(sheet))
    if is_harrowed(sheet):
        manitou = joined([dominion.score(sheet), dominion.manitou_text(sheet)])
        lines.append((say("Dominion"), manitou))
    return lines
