"""Filling a posse with legal, armed figures for the cash in hand."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from frontier_desk.games.lotow.character import Model, Sheet, posse_of
from frontier_desk.games.lotow.posse import hiring, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.picks import FigureType
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import Refusal, say, say_count
from frontier_desk.tabletop.names import period_name
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

_MOST_MUSTERED = 30
_UNIT_SIZE = 4
_HEROES_AIMED_AT = 2
_CHANCE_OF_THE_USUAL_WEAPON = 0.6
_TRIES_FOR_A_NAME = 50


class _Recruit(NamedTuple):
    kind: FigureType
    weapon: Entry
    dollars: int
    is_usual: bool


@lru_cache(maxsize=4)
def _recruits(rules: Rules, list_id: str, *, is_open: bool) -> Sequence[_Recruit]:
    """Each of the list's ready types with its usual weapon, and with each gun that it may buy."""
    found = []
    for kind in hiring.types_on(rules, list_id):
        if not kind.has_profile:
            continue
        shop = prices.shop_for(rules, kind)
        for place, weapon in enumerate(hiring.weapons_for(rules, kind, everything=is_open)):
            is_usual = place == 0
            if is_usual or Weapon.of_entry(weapon).fire:
                dollars = shop.dollars_for(kind.entry) + shop.dollars_for(weapon)
                found.append(_Recruit(kind, weapon, dollars, is_usual))
    return found


def _wanted(roster: PosseFigures, recruits: Sequence[_Recruit]) -> list[_Recruit]:
    """The leader first, then any type that the list demands, then a few heroes and henchmen."""
    ranks = [profile.rank(figure) for figure in roster.fit]
    allowed = [each for each in recruits if hiring.has_room(roster, each.kind)]
    if "leader" not in ranks:
        return [each for each in allowed if each.kind.rank == "leader"]
    demanded = [each for each in allowed if roster.count(each.kind.entry.id) < each.kind.fewest]
    sought = ["henchman"]
    if ranks.count("hero") < _HEROES_AIMED_AT:
        sought.append("hero")
    return demanded or [each for each in allowed if each.kind.rank in sought]


def _unit_for(roster: PosseFigures, kind: FigureType, name: str) -> str:
    """A henchman joins a small unit of his own type, or starts one that takes his name."""
    if kind.rank != "henchman":
        return ""
    for unit in roster.units:
        men = roster.unit(unit)
        if len(men) < _UNIT_SIZE and all(man.taken(kind.entry.id) for man in men):
            return unit
    return f"{name} & Co."


def _new_name(roster: PosseFigures, random: Random) -> str:
    """One that shares no word with a name in the posse, if such a one turns up."""
    taken: set[str] = set()
    for figure in roster.everyone:
        taken.update(figure.character.name.split())
    for _ in range(_TRIES_FOR_A_NAME):
        name = period_name(random)
        if taken.isdisjoint(name.split()):
            break
    return name


def fill(posse: Sheet, random: Random) -> Sheet:
    """Hires until the money or the places run out, keeping back enough for the fewest models."""
    posse_list = prices.list_of(posse)
    recruits = _recruits(posse.rules, hiring.own_list_id(posse), is_open=posse_list.open)
    cheapest = min((each.dollars for each in recruits), default=0)
    roster = PosseFigures(posse)
    while len(roster.fit) < (posse_list.most or _MOST_MUSTERED):
        still_needed = max(0, posse_list.fewest - len(roster.fit) - 1)
        cash = treasury.cash(posse).total - still_needed * cheapest
        offers = [each for each in _wanted(roster, recruits) if each.dollars <= cash]
        if not offers:
            break
        usual = [each for each in offers if each.is_usual]
        if usual and random.random() < _CHANCE_OF_THE_USUAL_WEAPON:
            offers = usual
        chosen = random.choice(offers)
        name = _new_name(roster, random)
        unit = _unit_for(roster, chosen.kind, name)
        posse = hiring.recruit(posse, chosen.kind.entry, name, kit=[chosen.weapon], unit=unit)
        roster = PosseFigures(posse)
    return posse


def _muster(posse: Sheet, inputs: Values, chance: Chance) -> Outcome:
    before = len(posse_of(posse).members)
    seed = chance.throw(Total("d1000"), say("Who turns up"), aside=True)
    hired = len(fill(posse, Random(seed)).character.members) - before
    if not hired:
        raise Refusal(say("The posse has no room, or no money, for another armed figure."))
    headline = say_count("{count} figure signs on", "{count} figures sign on", hired)
    return Outcome("mustered", headline, change=lambda sheet: fill(sheet, Random(seed)))


MUSTER: Procedure[Scene[Model]] = Procedure(
    id="muster",
    name=say("Fill the posse"),
    run=_muster,
    outcomes={"mustered": say("Mustered")},
    summary=say("Hires legal, armed figures with the cash in hand."),
    listed=lambda scene: False,
)
