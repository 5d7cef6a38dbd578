"""A character as the game master's roster and spreadsheets see it."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Mortal, Sheet, attributes, skills, traits
from frontier_desk.games.nwod_1875.rules import attacks, derived, weapons
from frontier_desk.tabletop.character.columns import Column, pick_column, rating_column
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Refusal, Text, english, joined, say
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules


def _nature_name(sheet: Sheet, id: str) -> Text:
    """Of a Virtue or a Vice, even one that the rules no longer have."""
    if entry := sheet.rules.entries.get(id):
        return entry.name
    return id


def tagline(sheet: Sheet) -> Text:
    """Virtue, Vice and Morality."""
    virtue = _nature_name(sheet, sheet.character.virtue)
    vice = _nature_name(sheet, sheet.character.vice)
    morality = say("Morality {level}", level=sheet.rating("morality"))
    return joined([joined([virtue, vice], " / "), morality])


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """Every rating, derived value and merit under its sheet label."""
    character = sheet.character
    found: list[tuple[Text, int | str]] = []
    for rating in traits(sheet):
        found.append((rating.name, sheet.rating(rating.id)))
    for value in derived.everything(sheet):
        found.append((value.name, value.total))
    for merit in sheet.held("merit"):
        found.append((merit.title, merit.level))
    return [
        *found,
        (say("Virtue"), english(_nature_name(sheet, character.virtue))),
        (say("Vice"), english(_nature_name(sheet, character.vice))),
        (say("Bashing"), character.wounds.bashing),
        (say("Lethal"), character.wounds.lethal),
        (say("Aggravated"), character.wounds.aggravated),
        (say("XP"), character.balance),
    ]


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """The five derived values that a fight needs most."""
    numbers = [
        derived.health(sheet),
        derived.willpower(sheet),
        derived.defense(sheet),
        derived.initiative(sheet),
        derived.speed(sheet),
    ]
    return [(number.name, number.total) for number in numbers]


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    """Labelled lines that, with the key numbers, are enough to run an NPC."""
    merits = [joined([merit.title, str(merit.level)], " ") for merit in sheet.held("merit")]
    return [
        (say("Attributes"), _rating_list(sheet, attributes(sheet.rules))),
        (say("Skills"), _rating_list(sheet, skills(sheet.rules))),
        (say("Specialties"), _title_list(sheet, "specialty")),
        (say("Merits"), listing(merits)),
        (say("Weapons"), _weapon_list(sheet)),
        (say("Gear"), _title_list(sheet, "armor", "gear", "horse")),
    ]


def _rating_list(sheet: Sheet, ratings: Sequence[Rating]) -> Text:
    items = []
    for rating in ratings:
        if dots := sheet.rating(rating.id):
            items.append(joined([rating.name, str(dots)], " "))
    return listing(items)


def _title_list(sheet: Sheet, *kinds: str) -> Text:
    return listing(held.title for held in sheet.held(*kinds))


def _weapon_list(sheet: Sheet) -> Text:
    items = []
    for weapon in weapons.usable(sheet):
        code = weapon.damage_code
        dice = attacks.usual_dice(sheet, weapon)
        items.append(say("{weapon} {code}, {dice}", weapon=weapon.title, code=code, dice=dice))
    return joined(items, "; ")


def _nature_column(header: str, kind: str) -> Column[Mortal]:
    """`kind` names both the kind of entry and the character's attribute."""

    def read(sheet: Sheet, typed: str) -> Sheet:
        entry = sheet.rules.named(kind, typed)
        if entry is None:
            raise Refusal(say("The rules have no “{item}”.", item=typed[:80]))
        if kind == "virtue":
            return sheet.changed(virtue=entry.id)
        return sheet.changed(vice=entry.id)

    def write(sheet: Sheet) -> list[str]:
        return [english(_nature_name(sheet, getattr(sheet.character, kind)))]

    return Column(header, read, write)


def columns(rules: Rules) -> list[Column[Mortal]]:
    """The spreadsheet's columns, in the order in which they are read."""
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
