"""Instant figures, and a whole posse within its budget."""

from collections.abc import Sequence
from random import Random

from frontier_desk.games.lotow import creation
from frontier_desk.games.lotow.character import Model, Sheet, posse_of
from frontier_desk.games.lotow.posse import hiring, members, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import Refusal, say, say_count
from frontier_desk.tabletop.names import period_name
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.entries import Entry

_MOST_GAIN = 2
_MOST_MUSTERED = 30
_UNIT_SIZE = 4
_HEROES_AIMED_AT = 3
_CHANCE_OF_A_GUN_OF_CHOICE = 0.5


def generate(sheet: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
    if entry := sheet.rules.entries.get(archetype.text("type")):
        sheet = profile.enlist(sheet, entry)
        if not entry.values.number("shootin") and entry.values.text("rank") != "henchman":
            sheet = _with_a_heros_start(sheet)
    advances = 2 * competence + random.randint(0, 1)
    sheet = _advanced(sheet, archetype, advances, random)
    if learning := archetype.number("archaeology"):
        sheet = sheet.with_character(
            sheet.character.rated("archaeology", min(5, learning + competence))
        )
    skills = [pick for pick in _listed(sheet, archetype, "skills") if qualifies(sheet, pick.entry)]
    learned = random.sample(skills, min(len(skills), competence + profile.is_hero(sheet)))
    for pick in (
        *_listed(sheet, archetype, "talents"),
        *learned,
        *_listed(sheet, archetype, "gear"),
    ):
        sheet = sheet.with_pick(pick)
    for field in ("weapons", "sidearms"):
        if weapons := _listed(sheet, archetype, field):
            sheet = sheet.with_pick(random.choice(weapons))
    if points := 3 * (advances + len(learned)):
        sheet = ledger.award(sheet, say("Earlier adventures"), points)
    return sheet.changed(advances=advances + len(learned))


def _listed(sheet: Sheet, archetype: Values, field: str) -> list[Pick]:
    kinds = ["skill", "weapon", "mount", "gear"]
    return list(listed_picks(sheet.rules, kinds, archetype.text(field)))


def _with_a_heros_start(sheet: Sheet) -> Sheet:
    """For a type that leaves its profile open."""
    for id in ("shootin", "wounds", "pluck", "fame", "fortune"):
        sheet = profile.improved(sheet, sheet.rules.ratings[id])
    return sheet


def _advanced(sheet: Sheet, archetype: Values, advances: int, random: Random) -> Sheet:
    best = profile.ratings_in(sheet.rules, archetype, "best", "second", "third", "fourth")
    chances = [*best[:_MOST_GAIN], *best]
    for rating in random.sample(chances, min(len(chances), advances)):
        sheet = profile.improved(sheet, rating)
    return sheet


def _price(*entries: Entry) -> int:
    return sum(entry.values.number("price") for entry in entries)


def _priced(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.values.maybe("price") is not None]


def _candidates(roster: Roster, types: Sequence[Entry]) -> list[Entry]:
    """The leader first, then a few heroes, then henchmen."""
    ranks = [profile.rank(figure) for figure in roster.fit]
    wanted = ["henchman"] if "leader" in ranks else ["leader"]
    if "leader" in ranks and ranks.count("hero") + 1 < _HEROES_AIMED_AT:
        wanted += ["hero", "hero"]
    open_types = [entry for entry in types if creation.has_room(roster, entry)]
    return [entry for rank in wanted for entry in open_types if entry.values.text("rank") == rank]


def _unit_for(roster: Roster, entry: Entry, name: str) -> str:
    """A henchman joins a small unit of his own type, or starts one that takes his name."""
    if entry.values.text("rank") != "henchman":
        return ""
    for unit in roster.units:
        men = roster.unit(unit)
        if len(men) < _UNIT_SIZE and all(man.taken(entry.id) for man in men):
            return unit
    return f"{name} & Co."


def fill(sheet: Sheet, random: Random) -> Sheet:
    """Hires until the money or the places run out, keeping back enough for the fewest models."""
    types = _priced(hiring.hireable(sheet))
    weapons = _priced(hiring.on_sale(sheet.rules, "weapon"))
    guns = [entry for entry in weapons if entry.values.text("fire")] or weapons
    if not (types and guns):
        return sheet
    cheapest = min(map(_price, types)) + min(map(_price, guns))
    size = members.list_of(sheet)
    while len((roster := Roster(sheet)).fit) < (size.number("most") or _MOST_MUSTERED):
        still_needed = max(0, size.number("fewest") - len(roster.fit) - 1)
        cash = treasury.cash(sheet).total - still_needed * cheapest
        offers = [
            (entry, gun)
            for entry in _candidates(roster, types)
            for gun in guns
            if _price(entry, gun) <= cash
        ]
        if not offers:
            break
        entry, gun = _choose(offers, random)
        name = period_name(random)
        sheet = hiring.recruit(sheet, entry, name, [gun], _unit_for(roster, entry, name))
    return sheet


def _choose(offers: Sequence[tuple[Entry, Entry]], random: Random) -> tuple[Entry, Entry]:
    """Half the West carries a sixgun."""
    plain = [offer for offer in offers if offer[1].values.flag("fans")]
    fancy = random.random() < _CHANCE_OF_A_GUN_OF_CHOICE
    return random.choice(offers if fancy or not plain else plain)


def _muster(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    before = len(posse_of(scene).members)
    seed = chance.throw(Total("d1000"), say("Who turns up"), aside=True)
    hired = len(fill(scene, Random(seed)).character.members) - before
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
