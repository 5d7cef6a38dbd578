"""Instant figures and horses."""

from collections.abc import Sequence
from random import Random

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.posse import advances, prices
from frontier_desk.games.lotow.rules import profile, riding, weapons
from frontier_desk.games.lotow.rules.picks import FigureType
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.views import read_view

_MOST_GAIN = 2
_MOST_ARCHAEOLOGY = 5


@immutable(kw_only=True)
class Archetype:
    """The fields of an archetype. Those from `talents` on list entries by name."""

    type: str
    best: str
    second: str
    third: str
    fourth: str
    archaeology: int
    talents: str
    skills: str
    weapons: str
    sidearms: str
    gear: str


def generate(sheet: Sheet, fields: Values, competence: int, random: Random) -> Sheet:
    """An armed figure whose skills suit its kit, or a creature."""
    archetype = read_view(Archetype, fields)
    if entry := sheet.rules.entries.get(archetype.type):
        sheet = _enlisted(sheet, FigureType.of_entry(entry))
    sheet = _equipped(sheet, archetype, random)
    if sheet.character.creature:
        return sheet
    gains = 2 * competence + random.randint(0, 1)
    sheet = _advanced(sheet, archetype, gains, random)
    if archetype.archaeology:
        level = min(_MOST_ARCHAEOLOGY, archetype.archaeology + competence)
        sheet = sheet.with_character(sheet.character.rated("archaeology", level))
    skills = [pick for pick in _listed(sheet, archetype.skills) if _is_of_use(sheet, pick)]
    learned = random.sample(skills, min(len(skills), competence + profile.is_hero(sheet)))
    for pick in learned:
        sheet = sheet.with_pick(pick)
    return _with_experience(sheet, gains + len(learned))


def _listed(sheet: Sheet, listing: str) -> list[Pick]:
    return list(listed_picks(sheet.rules, ["skill", "weapon", "mount", "gear"], listing))


def _enlisted(sheet: Sheet, kind: FigureType) -> Sheet:
    """A hero whose type leaves the profile open starts as other heroes do."""
    sheet = profile.enlist(sheet, kind.entry)
    if not kind.has_profile and kind.rank != "henchman":
        for id in ("shootin", "wounds", "pluck", "fame", "fortune"):
            sheet = profile.improved(sheet, sheet.rules.ratings[id])
    return sheet


def _equipped(sheet: Sheet, archetype: Archetype, random: Random) -> Sheet:
    """Of the weapons named, it takes those that its list sells, if there are any."""
    for pick in (*_listed(sheet, archetype.talents), *_listed(sheet, archetype.gear)):
        if sheet.character.creature and pick.entry.kind == "mount":
            sheet = riding.bred(sheet, pick)
        else:
            sheet = sheet.with_pick(pick)
    shop = prices.shop_of(sheet)
    for listing in (archetype.weapons, archetype.sidearms):
        if named := _listed(sheet, listing):
            sold = [pick for pick in named if shop.sells(pick.entry)]
            sheet = sheet.with_pick(random.choice(sold or named))
    return sheet


def _is_of_use(sheet: Sheet, skill: Pick) -> bool:
    """Whether the figure qualifies for a skill, and has what it is used with."""
    carried = weapons.carried(sheet)
    families = {weapon.family for weapon in carried}
    has_sixgun = any(weapon.fans for weapon in carried)
    equipped = {
        "fast-draw": has_sixgun,
        "pistolier": has_sixgun,
        "trigger-happy": "pistol" in families,
        "rifleman": "rifle" in families,
        "deadeye-shot": bool(weapons.guns(sheet)),
        "swordsman": any(weapon.sabre for weapon in carried),
        "strongman": any(weapon.fighting == "two-handed" for weapon in carried),
        "born-in-the-saddle": riding.is_mounted(sheet),
    }
    return qualifies(sheet, skill.entry) and equipped.get(skill.entry.id, True)


def _advanced(sheet: Sheet, archetype: Archetype, gains: int, random: Random) -> Sheet:
    ids: Sequence[str] = (archetype.best, archetype.second, archetype.third, archetype.fourth)
    best = profile.ratings_named(sheet.rules, *ids)
    chances = [*best[:_MOST_GAIN], *best]
    for rating in random.sample(chances, min(len(chances), gains)):
        sheet = profile.improved(sheet, rating)
    return sheet


def _with_experience(sheet: Sheet, taken: int) -> Sheet:
    """As much experience as so many advances take."""
    reached = advances.thresholds(sheet)[:taken]
    if reached:
        points = reached[-1] - sheet.character.balance
        sheet = ledger.award(sheet, say("Earlier adventures"), points)
    return sheet.changed(advances=taken)
