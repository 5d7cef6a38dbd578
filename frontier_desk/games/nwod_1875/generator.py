"""Spends whatever a character has left to spend, weighted to an archetype."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from frontier_desk.games.nwod_1875 import creation
from frontier_desk.games.nwod_1875.changeling import generator as changelings
from frontier_desk.games.nwod_1875.changeling.creation import free_specialties
from frontier_desk.games.nwod_1875.character import Sheet, attributes, rating_groups, skills
from frontier_desk.games.nwod_1875.creation import PRIORITIES, points
from frontier_desk.games.nwod_1875.rules import attacks, weapons
from frontier_desk.games.nwod_1875.rules.armor import worn_armor
from frontier_desk.games.nwod_1875.rules.merits import Specialty, specialties_in
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

_EQUIPMENT = ("weapon", "armor", "gear", "horse")
_FILLERS = "Resources; Contacts"
"""The merits that take up a hero's last dots."""
_GREEN_TOP = 3
"""No rating of a green NPC is higher."""
_HERO_TOP = 4


@immutable
class Archetype:
    """Each text lists names between semicolons, the most typical first."""

    attributes: str
    skills: str
    merits: str
    equipment: str
    changeling: bool


def generate(sheet: Sheet, archetype: Archetype, competence: int, random: Random) -> Sheet:
    """Fills an NPC's blank sheet in. `competence` is 0, 1 or 2."""
    maker = _Maker(archetype, random)
    sheet = maker.outfit(sheet)
    sheet = maker.spend_budgets(sheet, _needs_of_kit(sheet), top=_GREEN_TOP + min(competence, 1))
    top = _GREEN_TOP + competence
    sheet = maker.spend(sheet, attributes(sheet.rules), dots=2 * competence, top=top)
    sheet = maker.spend(sheet, skills(sheet.rules), dots=5 * competence, top=top)
    return maker.finish(sheet, competence)


def complete(sheet: Sheet, archetype: Archetype, random: Random) -> Sheet:
    """Spends the rest of a starting character's budgets, and keeps all that is chosen already."""
    maker = _Maker(archetype, random)
    sheet = maker.outfit(sheet)
    needs = _needs_of_kit(sheet)
    for listing in (archetype.attributes, archetype.skills):
        for best in listed_ratings(sheet.rules, listing)[:1]:
            needs[best] = _HERO_TOP
    sheet = maker.spend_budgets(sheet, needs, top=_HERO_TOP)
    return _with_last_merit_dots(maker.finish(sheet, competence=0))


def _needs_of_kit(sheet: Sheet) -> dict[str, int]:
    """The ratings without which the character could not use what they carry."""
    carried = weapons.carried(sheet)
    strengths = [weapon.strength for weapon in carried]
    strengths += [layer.strength for layer in worn_armor(sheet)]
    needs = {"strength": max(strengths, default=1)}
    for weapon in carried:
        needs[attacks.skills_for(sheet, weapon)[0]] = 1
    if sheet.held("horse") or sheet.character.mounts:
        needs["ride"] = 1
    for allowed in free_specialties(sheet):
        needs[allowed[-1]] = 1
    return needs


class _Maker:
    """Chooses at random, and most often what the archetype favours."""

    def __init__(self, archetype: Archetype, random: Random) -> None:
        self._archetype = archetype
        self._random = random
        self._weights: dict[str, int] = {}

    def outfit(self, sheet: Sheet) -> Sheet:
        """Adds what the dots depend on: the kit, unless there is one, and a changeling's nature."""
        for listing in (self._archetype.attributes, self._archetype.skills):
            for place, id in enumerate(listed_ratings(sheet.rules, listing)):
                self._weights[id] = max(4, 40 - 8 * place)
        if not sheet.held(*_EQUIPMENT):
            for item in listed_picks(sheet.rules, _EQUIPMENT, self._archetype.equipment):
                if item.entry.kind != "horse" or not sheet.character.mounts:
                    sheet = sheet.with_pick(item)
        if self._archetype.changeling or sheet.character.changeling:
            return changelings.with_nature(sheet, self._random)
        return sheet

    def spend_budgets(self, sheet: Sheet, needs: dict[str, int], *, top: int) -> Sheet:
        """Spends the six budgets, first on raising ratings to what `needs` asks for."""
        for kind in ("attribute", "skill"):
            for group, priority in zip(self._ranked(sheet, kind), PRIORITIES, strict=True):
                allowed = sheet.options.number(f"{priority}-{kind}s")
                sheet = self._spend_budget(sheet, group, allowed, needs=needs, top=top)
        return sheet

    def _ranked(self, sheet: Sheet, kind: str) -> list[list[Rating]]:
        """A group that has outgrown the smaller budgets goes first, and then the favourite."""
        allowances = [sheet.options.number(f"{priority}-{kind}s") for priority in PRIORITIES]

        def rank(group: Sequence[Rating]) -> tuple[int, int]:
            spent = creation.spent_on(sheet, group)
            outgrown = sum(spent > allowed for allowed in allowances)
            return outgrown, max(map(self._weight, group))

        return sorted(rating_groups(sheet.rules, kind), key=rank, reverse=True)

    def _spend_budget(
        self, sheet: Sheet, group: list[Rating], allowed: int, *, needs: dict[str, int], top: int
    ) -> Sheet:
        left = allowed - creation.spent_on(sheet, group)
        by_id = {rating.id: rating for rating in group}
        for id, least in needs.items():
            if id in by_id:
                dots = max(0, min(left, least - sheet.rating(id)))
                sheet = self.spend(sheet, [by_id[id]], dots=dots, top=_HERO_TOP)
                left = allowed - creation.spent_on(sheet, group)
        return self.spend(sheet, group, dots=left, top=top)

    def spend(self, sheet: Sheet, ratings: Sequence[Rating], *, dots: int, top: int) -> Sheet:
        """Adds so many dots among these ratings, raising none above `top`."""
        for _ in range(dots):
            with_room = [rating for rating in ratings if sheet.rating(rating.id) < top]
            if not with_room:
                break
            weights = [self._weight(rating) for rating in with_room]
            (rating,) = self._random.choices(with_room, weights)
            level = sheet.rating(rating.id) + 1
            sheet = sheet.with_character(sheet.character.rated(rating.id, level))
        return sheet

    def _weight(self, rating: Rating) -> int:
        return self._weights.get(rating.id, 1)

    def finish(self, sheet: Sheet, competence: int) -> Sheet:
        """Adds specialties, merits and Contracts, which depend on the dots, and the rest."""
        sheet = _with_specialties(sheet, self._random)
        sheet = _with_merits(sheet, self._archetype, extra_dots=3 * competence)
        if sheet.character.changeling:
            sheet = changelings.with_contracts(sheet, 2 * competence, self._random)
        virtue = self._random.choice(list(sheet.rules.choices("virtue")) or [""])
        vice = self._random.choice(list(sheet.rules.choices("vice")) or [""])
        character = sheet.character
        return sheet.changed(virtue=character.virtue or virtue, vice=character.vice or vice)


def _with_specialties(sheet: Sheet, random: Random) -> Sheet:
    """Those that come free in certain Skills, one for the first weapon, then the best Skills'."""

    def dots_in(entry: Entry) -> int:
        return sheet.rating(Specialty.of_entry(entry).skill)

    offers = {}
    for entry in sorted(sheet.rules.offered("specialty"), key=dots_in, reverse=True):
        if not (dots_in(entry) and qualifies(sheet, entry)):
            continue
        if details := _specialty_details(sheet, entry):
            offers[Specialty.of_entry(entry).skill] = Pick(entry, detail=random.choice(details))
    wanted = []
    for allowed in free_specialties(sheet):
        if not specialties_in(sheet, *allowed):
            wanted += [skill for skill in offers if skill in allowed][:1]
    for weapon in weapons.carried(sheet)[:1]:
        wanted += [skill for skill in offers if skill in weapon.skills][:1]
    budget = creation.specialty_budget(sheet)
    left = max(0, budget.allowed - budget.spent)
    lacking = [id for id in dict.fromkeys([*wanted, *offers]) if not specialties_in(sheet, id)]
    for skill in lacking[:left]:
        sheet = sheet.with_pick(offers[skill])
    return sheet


def _specialty_details(sheet: Sheet, entry: Entry) -> list[str]:
    """The one for the first weapon of its Skill, or else the suggestions that name no weapon."""
    skill = Specialty.of_entry(entry).skill
    for weapon in weapons.carried(sheet):
        if weapon.usual_specialty and attacks.skills_for(sheet, weapon)[0] == skill:
            return [weapon.usual_specialty]
    of_weapons = _weapon_specialties(sheet.rules)
    return [detail for detail in map(english, entry.suggestions) if detail not in of_weapons]


@lru_cache(maxsize=8)
def _weapon_specialties(rules: Rules) -> set[str]:
    return {weapons.Weapon.of_entry(entry).usual_specialty for entry in rules.offered("weapon")}


def _merit_dots_left(sheet: Sheet) -> int:
    budget = creation.merit_budget(sheet)
    return budget.allowed - budget.spent


def _with_merits(sheet: Sheet, archetype: Archetype, extra_dots: int) -> Sheet:
    dots = _merit_dots_left(sheet) + extra_dots
    for merit in listed_picks(sheet.rules, ["merit"], archetype.merits):
        cost = points(merit.level)
        is_open = merit.entry.offered and not sheet.taken(merit.entry.id, merit.detail)
        fits = qualifies(sheet, merit.entry) and creation.suits(sheet, merit.entry)
        if is_open and fits and cost <= dots:
            sheet = sheet.with_pick(merit)
            dots -= cost
    return sheet


def _with_last_merit_dots(sheet: Sheet) -> Sheet:
    for filler in listed_picks(sheet.rules, ["merit"], _FILLERS):
        present = sheet.level(filler.entry.id)
        level = min(_HERO_TOP, present + _merit_dots_left(sheet))
        if level > present:
            held = sheet.taken(filler.entry.id)
            pick = held.pick if held else filler
            sheet = sheet.with_pick(pick.but(level=level))
    return sheet
