"""Instant NPCs: a real deal and a hero's points, weighted to the part, and more for a veteran."""

from collections.abc import Sequence
from random import Random

from frontier_desk.games.deadlands.arcane.dominion import ManitouRow
from frontier_desk.games.deadlands.arcane.harrowed import with_manitou
from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.picks import Edge, is_harrowed, picks_of
from frontier_desk.games.deadlands.core.traits import (
    all_traits,
    aptitude_for,
    aptitude_level,
    in_edition,
    natural_dice,
    with_aptitude,
)
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.games.deadlands.creation.problems import starting_needs
from frontier_desk.games.deadlands.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import tr
from frontier_desk.tabletop.views import read_view

_POINTS_A_COMPETENCE = 10
_MOST_TRAIT_DICE = 5
_EQUIPMENT = ("weapon", "armor", "book", "gear")
_COMMON_MANITOUS = ("low", "middle", "court")


@immutable
class _Archetype:
    """Each field lists names between semicolons, the most important first."""

    traits: str
    aptitudes: str
    edges: str
    hindrances: str
    powers: str
    equipment: str


def generate_npc(sheet: Sheet, fields: Values, competence: int, random: Random) -> Sheet:
    """Turns a blank NPC into a legal, armed one of the archetype that has these fields."""
    archetype = read_view(_Archetype, fields)

    def listed(names: str, *kinds: str) -> list[Pick]:
        return list(listed_picks(sheet.rules, kinds, names))

    sheet = _with_traits(sheet, listed_ratings(sheet.rules, archetype.traits), competence, random)
    edges = listed(archetype.edges, "edge")
    sheet = _taking(sheet, _first_and_some(edges, 1 + competence, random))
    hindrances = listed(archetype.hindrances, "hindrance", "harrowed-hindrance")
    sheet = _taking(sheet, _some(hindrances, 3, random))
    if is_harrowed(sheet):
        sheet = _with_common_manitou(sheet, random).changed(concept=tr("Stranger"))
    sheet = _with_powers(sheet, listed(archetype.powers, *POWER_KINDS), competence, random)
    sheet = _taking(sheet, listed(archetype.equipment, *_EQUIPMENT))
    sheet = _with_aptitudes(sheet, listed(archetype.aptitudes, "aptitude"), competence, random)
    return sheet.changed(cents=25 * random.randint(8, 160) * (1 + competence))


def _some(picks: Sequence[Pick], count: int, random: Random) -> list[Pick]:
    return random.sample(picks, min(count, len(picks)))


def _first_and_some(picks: list[Pick], count: int, random: Random) -> list[Pick]:
    return picks[:1] + _some(picks[1:], count, random)


def _taking(sheet: Sheet, picks: Sequence[Pick]) -> Sheet:
    for pick in picks:
        if qualifies(sheet, pick.entry):
            sheet = sheet.with_pick(pick)
    return sheet


def _with_traits(sheet: Sheet, best: list[str], competence: int, random: Random) -> Sheet:
    others = [trait.id for trait in all_traits(sheet.rules) if trait.id not in best]
    random.shuffle(others)
    dealt = sheet.changed(deal=deal.deal_twelve(Rolling(RandomSource(random))))
    hero = deal.place_the_rest(dealt, best + others).character.but(deal=())
    for trait in best[: 2 * competence]:
        count = hero.ratings[f"{trait}-dice"] + 1
        hero = hero.rated(f"{trait}-dice", min(count, _MOST_TRAIT_DICE))
    return sheet.with_character(hero.rated("grit", competence))


def _with_common_manitou(sheet: Sheet, random: Random) -> Sheet:
    rows = [row for row in ManitouRow.all(sheet.rules) if row.id in _COMMON_MANITOUS]
    spirit = random.choice(rows).spirit_in(natural_dice(sheet, "spirit"))
    return with_manitou(sheet, "common", spirit.code)


def _with_powers(sheet: Sheet, powers: Sequence[Pick], competence: int, random: Random) -> Sheet:
    for kind in POWER_KINDS:
        of_kind = [pick for pick in powers if pick.entry.kind == kind]
        for pick in _first_and_some(of_kind, 1 + competence, random):
            level = min(random.randint(1, 2) + competence, max(pick.entry.levels))
            fields = {}
            if kind == "gizmo":
                fields = {"blueprint": 0, "reliability": random.randrange(12, 19, 2)}
            sheet = _taking(sheet, [pick.but(level=level, fields=fields)])
    return sheet


def _with_aptitudes(sheet: Sheet, listed: Sequence[Pick], competence: int, random: Random) -> Sheet:
    wanted = []
    for pick in listed:
        if in_edition(sheet, pick.entry.id) and qualifies(sheet, pick.entry):
            wanted.append(pick)
    for place, pick in enumerate(wanted):
        least = 2 if place < 2 else 1
        sheet = with_aptitude(sheet, pick.but(level=max(pick.level, least)))
    for edge in picks_of(sheet, Edge):
        for need in starting_needs(sheet, edge):
            if not need.entry.banned:
                sheet = with_aptitude(sheet, need)
    for weapon in picks_of(sheet, Weapon):
        sheet = _trained_with(sheet, weapon)
    budget = budgets.points(sheet)
    for _ in range(budget.allowed - budget.spent + _POINTS_A_COMPETENCE * competence):
        raisable = _below_level(sheet, wanted, 3 + competence)
        if not raisable:
            break
        (chosen,) = random.choices(raisable, weights=range(len(raisable), 0, -1))
        sheet = sheet.with_pick(chosen.pick.but(level=chosen.level + 1))
    return sheet


def _trained_with(sheet: Sheet, weapon: Weapon) -> Sheet:
    entry = sheet.rules.entries[weapon.aptitude]
    if entry.banned or aptitude_level(sheet, entry.id, weapon.specialty):
        return sheet
    return with_aptitude(sheet, Pick(entry, 2, weapon.specialty))


def _below_level(sheet: Sheet, wanted: Sequence[Pick], level: int) -> list[Held]:
    found = []
    for pick in wanted:
        held = aptitude_for(sheet, pick.entry.id, pick.detail.split(",")[0])
        if held and held.level < min(level, max(held.entry.levels)):
            found.append(held)
    return found
