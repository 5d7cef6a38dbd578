"""Instant NPCs: a starting character's dots, weighted to the part, and more for a veteran."""

from collections.abc import Sequence
from random import Random

from frontier_desk.games.nwod_1875.character import GROUPS, Sheet, attributes, skills
from frontier_desk.games.nwod_1875.creation import PRIORITIES, points
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Rating


def generate(sheet: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
    for kind, extra in (("attribute", 2 * competence), ("skill", 5 * competence)):
        favourites = listed_ratings(sheet.rules, archetype.text(f"{kind}s"))
        sheet = _spend_budgets(sheet, kind, favourites, 3 + (competence > 0), random)
        every = attributes(sheet.rules) if kind == "attribute" else skills(sheet.rules)
        sheet = _spend(sheet, every, extra, favourites, 3 + competence, random)
    sheet = _with_specialties(sheet, random)
    dots = sheet.options.number("merit-dots") + 3 * competence
    for merit in listed_picks(sheet.rules, ["merit"], archetype.text("merits")):
        if merit.entry.offered and qualifies(sheet, merit.entry) and points(merit.level) <= dots:
            sheet, dots = sheet.with_pick(merit), dots - points(merit.level)
    kinds = ["weapon", "armor", "gear", "horse"]
    for item in listed_picks(sheet.rules, kinds, archetype.text("equipment")):
        sheet = sheet.with_pick(item)
    return sheet.changed(
        virtue=random.choice([*sheet.rules.choices("virtue")] or [""]),
        vice=random.choice([*sheet.rules.choices("vice")] or [""]),
    )


def _weight(rating: Rating, favourites: Sequence[str]) -> int:
    return max(4, 40 - 8 * favourites.index(rating.id)) if rating.id in favourites else 1


def _spend_budgets(
    sheet: Sheet, kind: str, favourites: Sequence[str], top: int, random: Random
) -> Sheet:
    groups = [sheet.rules.group(f"{group}-{kind}") for group in GROUPS]
    groups.sort(key=lambda group: max(_weight(each, favourites) for each in group), reverse=True)
    for group, priority in zip(groups, PRIORITIES, strict=True):
        dots = sheet.options.number(f"{priority}-{kind}s")
        sheet = _spend(sheet, group, dots, favourites, top, random)
    return sheet


def _spend(
    sheet: Sheet,
    ratings: Sequence[Rating],
    dots: int,
    favourites: Sequence[str],
    top: int,
    random: Random,
) -> Sheet:
    for _ in range(dots):
        room = [rating for rating in ratings if sheet.rating(rating.id) < top]
        if not room:
            break
        rating = random.choices(room, [_weight(rating, favourites) for rating in room])[0]
        sheet = sheet.with_character(sheet.character.rated(rating.id, sheet.rating(rating.id) + 1))
    return sheet


def _with_specialties(sheet: Sheet, random: Random) -> Sheet:
    entries = [
        entry
        for entry in sheet.rules.offered("specialty")
        if entry.suggestions
        and qualifies(sheet, entry)
        and sheet.rating(entry.values.text("skill"))
    ]
    entries.sort(key=lambda entry: sheet.rating(entry.values.text("skill")), reverse=True)
    for entry in entries[: sheet.options.number("specialties")]:
        sheet = sheet.with_pick(Pick(entry, detail=english(random.choice(entry.suggestions))))
    return sheet
