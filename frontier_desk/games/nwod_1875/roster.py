"""A character as the game master's roster and spreadsheets see it."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Mortal, Sheet, attributes, skills
from frontier_desk.games.nwod_1875.rules import attacks, derived
from frontier_desk.games.nwod_1875.sheet.gear import attack_dice
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.columns import Column, pick_column, rating_column
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Refusal, Text, english, joined, say
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules


def nature_name(sheet: Sheet, id: str) -> Text:
    """Of a Virtue or a Vice."""
    entry = sheet.rules.entries.get(id)
    return entry.name if entry else id


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    ratings = [*attributes(sheet.rules), *skills(sheet.rules), sheet.rules.ratings["morality"]]
    if sheet.character.changeling:
        ratings.append(sheet.rules.ratings["wyrd"])
    wounds = sheet.character.wounds
    return [
        *((rating.name, sheet.rating(rating.id)) for rating in ratings),
        *((value.name, value.total) for value in derived.everything(sheet)),
        *((merit.title, merit.level) for merit in sheet.held("merit")),
        (say("Virtue"), english(nature_name(sheet, sheet.character.virtue))),
        (say("Vice"), english(nature_name(sheet, sheet.character.vice))),
        (say("Bashing"), wounds.bashing),
        (say("Lethal"), wounds.lethal),
        (say("Aggravated"), wounds.aggravated),
        (say("XP"), sheet.character.balance),
    ]


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    rules = (derived.health, derived.willpower, derived.defense, derived.initiative, derived.speed)
    return [(value.name, value.total) for value in (rule(sheet) for rule in rules)]


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    def rated(ratings: Sequence[Rating]) -> Text:
        held = [rating for rating in ratings if sheet.rating(rating.id)]
        return listing(joined([each.name, str(sheet.rating(each.id))], " ") for each in held)

    def armed(weapon: Held) -> Text:
        code, dice = attacks.damage_code(weapon), attack_dice(sheet, weapon)
        return say("{weapon} {code}, {dice}", weapon=weapon.title, code=code, dice=dice)

    merits = [joined([merit.title, str(merit.level)], " ") for merit in sheet.held("merit")]
    return [
        (say("Attributes"), rated(attributes(sheet.rules))),
        (say("Skills"), rated(skills(sheet.rules))),
        (say("Specialties"), listing(held.title for held in sheet.held("specialty"))),
        (say("Merits"), listing(merits)),
        (say("Weapons"), joined(map(armed, attacks.weapons(sheet)), "; ")),
        (say("Gear"), listing(held.title for held in sheet.held("armor", "gear", "horse"))),
    ]


def _nature_column(header: str, kind: str) -> Column[Mortal]:
    def read(sheet: Sheet, typed: str) -> Sheet:
        entry = sheet.rules.named(kind, typed)
        if entry is None:
            raise Refusal(say("The rules have no “{item}”.", item=typed[:80]))
        return sheet.changed(**{kind: entry.id})

    def write(sheet: Sheet) -> list[str]:
        return [english(nature_name(sheet, getattr(sheet.character, kind)))]

    return Column(header, read, write)


def columns(rules: Rules) -> list[Column[Mortal]]:
    ratings = [*attributes(rules), *skills(rules), rules.ratings["morality"]]
    return [
        *map(rating_column, ratings),
        _nature_column("Virtue", "virtue"),
        _nature_column("Vice", "vice"),
        pick_column("Specialties", "specialty"),
        pick_column("Merits", "merit"),
        pick_column("Flaws", "flaw"),
        pick_column("Derangements", "derangement"),
        pick_column("Weapons", "weapon"),
        pick_column("Gear", "gear", "armor", "horse", aliases=["Equipment"]),
    ]
