"""Instant NPCs: a starting character's dots, weighted to the part, and more for a veteran."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from frontier_desk.games.nwod_1875.character import Sheet, attributes, rating_groups, skills
from frontier_desk.games.nwod_1875.creation import PRIORITIES, points
from frontier_desk.games.nwod_1875.rules.merits import Specialty
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Entry, Rating

_EQUIPMENT = ("weapon", "armor", "gear", "horse")
_USUAL_TOP = 3
"""No rating of a green NPC is higher."""


@dataclass(frozen=True)
class Archetype:
    """Each attribute lists names between semicolons, the most typical first."""

    attributes: str
    skills: str
    merits: str
    equipment: str


def generate(sheet: Sheet, archetype: Archetype, competence: int, random: Random) -> Sheet:
    """Fills a blank sheet in. `competence` is 0, 1 or 2."""
    rules = sheet.rules
    starting_top = _USUAL_TOP + min(competence, 1)
    top = _USUAL_TOP + competence

    spender = _DotSpender(listed_ratings(rules, archetype.attributes), random)
    sheet = spender.spend_budgets(sheet, "attribute", top=starting_top)
    sheet = spender.spend(sheet, attributes(rules), dots=2 * competence, top=top)

    spender = _DotSpender(listed_ratings(rules, archetype.skills), random)
    sheet = spender.spend_budgets(sheet, "skill", top=starting_top)
    sheet = spender.spend(sheet, skills(rules), dots=5 * competence, top=top)

    sheet = _with_specialties(sheet, random)
    sheet = _with_merits(sheet, archetype, sheet.options.number("merit-dots") + 3 * competence)
    for item in listed_picks(rules, _EQUIPMENT, archetype.equipment):
        sheet = sheet.with_pick(item)
    virtue = random.choice(list(rules.choices("virtue")) or [""])
    vice = random.choice(list(rules.choices("vice")) or [""])
    return sheet.changed(virtue=virtue, vice=vice)


@dataclass(frozen=True)
class _DotSpender:
    """Places dots at random, most often on the favourite ratings."""

    favourites: Sequence[str]
    random: Random

    def spend_budgets(self, sheet: Sheet, kind: str, *, top: int) -> Sheet:
        """Spends the three creation budgets, the biggest on the group with the first favourite."""
        groups = sorted(rating_groups(sheet.rules, kind), key=self._group_weight, reverse=True)
        for group, priority in zip(groups, PRIORITIES, strict=True):
            dots = sheet.options.number(f"{priority}-{kind}s")
            sheet = self.spend(sheet, group, dots=dots, top=top)
        return sheet

    def spend(self, sheet: Sheet, ratings: Sequence[Rating], *, dots: int, top: int) -> Sheet:
        """Adds so many dots among these ratings, raising none above `top`."""
        for _ in range(dots):
            with_room = [rating for rating in ratings if sheet.rating(rating.id) < top]
            if not with_room:
                break
            weights = [self._weight(rating) for rating in with_room]
            (rating,) = self.random.choices(with_room, weights)
            level = sheet.rating(rating.id) + 1
            sheet = sheet.with_character(sheet.character.rated(rating.id, level))
        return sheet

    def _weight(self, rating: Rating) -> int:
        if rating.id not in self.favourites:
            return 1
        return max(4, 40 - 8 * self.favourites.index(rating.id))

    def _group_weight(self, group: Sequence[Rating]) -> int:
        return max(map(self._weight, group))


def _with_specialties(sheet: Sheet, random: Random) -> Sheet:
    def dots_in(entry: Entry) -> int:
        return sheet.rating(Specialty.of_entry(entry).skill)

    fitting = []
    for entry in sheet.rules.offered("specialty"):
        if entry.suggestions and qualifies(sheet, entry) and dots_in(entry):
            fitting.append(entry)
    fitting.sort(key=dots_in, reverse=True)
    for entry in fitting[: sheet.options.number("specialties")]:
        detail = english(random.choice(entry.suggestions))
        sheet = sheet.with_pick(Pick(entry, detail=detail))
    return sheet


def _with_merits(sheet: Sheet, archetype: Archetype, dots: int) -> Sheet:
    for merit in listed_picks(sheet.rules, ["merit"], archetype.merits):
        cost = points(merit.level)
        if merit.entry.offered and qualifies(sheet, merit.entry) and cost <= dots:
            sheet = sheet.with_pick(merit)
            dots -= cost
    return sheet
