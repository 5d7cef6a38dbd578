"""Instant NPCs: a real deal and a hero's points, weighted to the part, and more for a veteran."""

from collections.abc import Sequence
from random import Random

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS
from frontier_desk.games.deadlands.character import Sheet, is_harrowed, traits
from frontier_desk.games.deadlands.core.traits import aptitude_for, in_edition, natural_dice
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.games.deadlands.creation import problems as creation
from frontier_desk.games.deadlands.spreadsheet import with_aptitude
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import tr

_POINTS_A_COMPETENCE = 10


def generate(sheet: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
    sheet = _with_traits(sheet, archetype, competence, random)
    edges = _listed(sheet, archetype, "edges", "edge")
    sheet = _taking(sheet, edges[:1] + _some(edges[1:], 1 + competence, random))
    hindrances = _listed(sheet, archetype, "hindrances", "hindrance", "harrowed-hindrance")
    sheet = _taking(sheet, _some(hindrances, 3, random))
    if is_harrowed(sheet):
        sheet = _with_manitou(sheet, random).changed(concept=tr("Stranger"))
    sheet = _with_powers(
        sheet, _listed(sheet, archetype, "powers", *POWER_KINDS), competence, random
    )
    sheet = _with_aptitudes(
        sheet, _listed(sheet, archetype, "aptitudes", "aptitude"), competence, random
    )
    sheet = _taking(
        sheet, _listed(sheet, archetype, "equipment", "weapon", "armor", "book", "gear")
    )
    return sheet.changed(cash=random.randint(2, 40) * (1 + competence))


def _listed(sheet: Sheet, archetype: Values, field: str, *kinds: str) -> list[Pick]:
    return list(listed_picks(sheet.rules, kinds, archetype.text(field)))


def _some(picks: Sequence[Pick], count: int, random: Random) -> list[Pick]:
    return random.sample(picks, min(count, len(picks)))


def _taking(sheet: Sheet, picks: Sequence[Pick]) -> Sheet:
    for pick in picks:
        if qualifies(sheet, pick.entry):
            sheet = sheet.with_pick(pick)
    return sheet


def _with_traits(sheet: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
    best = listed_ratings(sheet.rules, archetype.text("traits"))
    rest = [trait.id for trait in traits(sheet.rules) if trait.id not in best]
    random.shuffle(rest)
    dealt = sheet.changed(deal=deal.deal(Rolling(RandomSource(random))))
    hero = deal.finish(dealt, best + rest).character.but(deal=())
    for trait in best[: 2 * competence]:
        hero = hero.rated(f"{trait}-dice", min(hero.ratings[f"{trait}-dice"] + 1, 5))
    return sheet.with_character(hero.rated("grit", competence))


def _with_manitou(sheet: Sheet, random: Random) -> Sheet:
    rows = [
        row for row in sheet.rules.tables["manitou"].rows if row.id in ("low", "middle", "court")
    ]
    spirit = dominion.spirit_by(random.choice(rows), natural_dice(sheet, "spirit"))
    return sheet.changed(manitou="common", manitou_spirit=spirit.code)


def _with_powers(sheet: Sheet, powers: Sequence[Pick], competence: int, random: Random) -> Sheet:
    for kind in POWER_KINDS:
        own = [pick for pick in powers if pick.entry.kind == kind]
        for pick in own[:1] + _some(own[1:], 1 + competence, random):
            level = min(random.randint(1, 2) + competence, max(pick.entry.levels))
            built = (
                {"blueprint": 0, "reliability": random.randrange(12, 19, 2)}
                if kind == "gizmo"
                else {}
            )
            sheet = _taking(sheet, [pick.but(level=level, fields=built)])
    return sheet


def _with_aptitudes(sheet: Sheet, listed: Sequence[Pick], competence: int, random: Random) -> Sheet:
    wanted = [
        pick for pick in listed if in_edition(sheet, pick.entry.id) and qualifies(sheet, pick.entry)
    ]
    for place, pick in enumerate(wanted):
        sheet = with_aptitude(sheet, pick.but(level=max(pick.level, 2 if place < 2 else 1)))
    for edge in sheet.held("edge"):
        for need in creation.starting_needs(sheet, edge):
            if not need.entry.banned:
                sheet = with_aptitude(sheet, need)
    budget = budgets.points(sheet)
    for _ in range(budget.allowed - budget.spent + _POINTS_A_COMPETENCE * competence):
        held = (aptitude_for(sheet, pick.entry.id, pick.detail.split(",")[0]) for pick in wanted)
        room = [
            each
            for each in held
            if each and each.level < min(3 + competence, max(each.entry.levels))
        ]
        if not room:
            break
        chosen = random.choices(room, range(len(room), 0, -1))[0]
        sheet = sheet.with_pick(chosen.pick.but(level=chosen.level + 1))
    return sheet
