"""What a new hero starts with, has to spend, and has spent."""

from functools import lru_cache

from frontier_desk.games.deadlands.arcane.favors import Favor, favors_allowed, guardian_level
from frontier_desk.games.deadlands.arcane.miracles import Miracle
from frontier_desk.games.deadlands.character import Hero, Sheet, is_revised
from frontier_desk.games.deadlands.core.dice import at_step, size_of, step_of
from frontier_desk.games.deadlands.core.picks import Aptitude, Edge, picks_of
from frontier_desk.games.deadlands.core.traits import (
    aptitude_title,
    aptitudes,
    concentrations,
    is_best_pick,
    meanings,
    natural_dice,
)
from frontier_desk.games.deadlands.creation import deal
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.ledger import as_created
from frontier_desk.tabletop.character.problems import Budget
from frontier_desk.tabletop.messages import english, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules

_TOP_POWER = 5


def blank_hero(rules: Rules) -> Hero:
    """With the Aptitudes that everyone gets free."""
    return Hero(picks=_free_aptitudes(rules))


@lru_cache(maxsize=1)
def _free_aptitudes(rules: Rules) -> tuple[Pick, ...]:
    picks = []
    for entry in rules.offered("aptitude"):
        free = Aptitude.of_entry(entry).free
        if free <= 0:
            continue
        detail = english(entry.suggestions[0]) if entry.suggestions else ""
        level = min(free, max(entry.levels))
        picks.append(Pick(entry, level, detail, fields={"untouched": True}, id=f"free-{entry.id}"))
    return tuple(picks)


def rating_price(sheet: Sheet, rating: Rating, level: int) -> int:
    """One step of a Trait's die or of its number of dice, at creation and in Play alike."""
    if rating.group in ("", "creature"):
        return 0
    if rating.group == "coordination":
        return level * sheet.options.number("coordination-price")
    return size_of(at_step(1, level)) * sheet.options.number("die-price")


def points_a_level(edge: Held) -> int:
    """Some kinds of an Edge, such as a mighty guardian spirit, cost double."""
    doubled = meanings(edge.entry, listings.items(Edge.of(edge).doubled))
    if meanings(edge.entry, [edge.pick.detail]) <= doubled:
        return 2
    return 1


def _total_levels(sheet: Sheet, kind: str) -> int:
    return sum(held.level for held in sheet.held(kind))


def points_allowed(sheet: Sheet) -> Breakdown:
    """The three mental dice, and Hindrances up to the cap."""
    sheet = as_created(sheet)
    parts = []
    for trait in ("cognition", "knowledge", "smarts"):
        name = say("{trait} die", trait=sheet.rules.ratings[trait].name)
        parts.append(Part(name, size_of(natural_dice(sheet, trait))))
    earned = min(_total_levels(sheet, "hindrance"), sheet.options.number("hindrance-cap"))
    return sheet.derive("points", say("Points"), *parts, Part(say("Hindrances"), earned))


def _aptitude_points(sheet: Sheet, held: Held) -> Part:
    free = Aptitude.of(held).free if is_best_pick(sheet, held) else 0
    further = max(0, len(concentrations(sheet, held)) - 1)
    points = max(0, held.level - free) + further * sheet.options.number("concentration-price")
    return Part(aptitude_title(sheet, held), points)


def _raising_points(sheet: Sheet, rating_id: str, dealt: int) -> Part:
    rating = sheet.rules.ratings[rating_id]
    levels = range(dealt + 1, sheet.rating(rating_id) + 1)
    return Part(rating.name, sum(rating_price(sheet, rating, level) for level in levels))


def points_spent(sheet: Sheet) -> Breakdown:
    """On Traits above their cards, Aptitudes, powers that have levels, and Edges."""
    sheet = as_created(sheet)
    parts = []
    for trait, draw in deal.placed(sheet).items():
        dice = deal.dice_of(draw)
        parts.append(_raising_points(sheet, trait, step_of(size_of(dice))))
        parts.append(_raising_points(sheet, f"{trait}-dice", dice.dice))
    for held in aptitudes(sheet):
        parts.append(_aptitude_points(sheet, held))
    for held in leveled_powers(sheet):
        parts.append(Part(held.title, held.level))
    for held in sheet.held("edge"):
        parts.append(Part(held.title, held.level * points_a_level(held)))
    return Breakdown(say("Points spent")).plus(*parts)


def leveled_powers(sheet: Sheet) -> list[Held]:
    """Hexes and rituals, which have levels of their own only in the Original edition."""
    if is_revised(sheet):
        return []
    return sheet.held("hex", "ritual")


def points(sheet: Sheet) -> Budget:
    """The main budget of creation."""
    return Budget(say("Points"), points_spent(sheet).total, points_allowed(sheet).total, "points")


def hindrances(sheet: Sheet) -> Budget:
    """Those beyond it are allowed, but give no points."""
    allowed = sheet.options.number("hindrance-cap")
    return Budget(say("Hindrances"), _total_levels(sheet, "hindrance"), allowed, "hindrances")


def harrowed_powers(sheet: Sheet) -> Budget:
    """Fewer with a minor manitou, and more for Harrowed Hindrances."""
    sheet = as_created(sheet)
    base = "minor-power-points" if sheet.character.manitou == "minor" else "power-points"
    cap = sheet.options.number("harrowed-hindrance-cap")
    allowed = sheet.options.number(base) + min(_total_levels(sheet, "harrowed-hindrance"), cap)
    spent = _total_levels(sheet, "harrowed-power")
    return Budget(say("Harrowed powers"), spent, allowed, "harrowed")


def power_cap(sheet: Sheet) -> int:
    """The highest level at which a Harrowed power can start."""
    if sheet.character.manitou == "minor":
        return sheet.options.number("minor-power-cap")
    return _TOP_POWER


def favors_follow_rituals(sheet: Sheet) -> bool:
    """Whether the house rule counts favors by ritual levels."""
    return sheet.options.flag("favor-budget") and not is_revised(sheet)


def _by_aptitude(sheet: Sheet, kind: str, aptitude: str, option: str) -> Budget:
    sheet = as_created(sheet)
    spent = len(sheet.held(kind))
    if kind == "miracle":
        spent -= sum(miracle.given for miracle in picks_of(sheet, Miracle))
    allowed = sheet.level(aptitude) * sheet.options.number(option)
    return Budget(sheet.rules.kinds[kind].heading, spent, allowed, kind)


def _favors_by_rituals(sheet: Sheet) -> Budget:
    levels = [ritual.level for ritual in sheet.held("ritual")]
    spent = sum(1 + favor.unfavored for favor in picks_of(sheet, Favor))
    return Budget(say("Favors"), spent, favors_allowed(levels, guardian_level(sheet)), "favor")


def starting(sheet: Sheet, kind: str) -> Budget | None:
    """How many hexes, miracles, rituals or favors there may be, where they are counted."""
    if kind == "favor" and favors_follow_rituals(sheet):
        return _favors_by_rituals(sheet)
    if not sheet.creating:
        return None
    if kind == "miracle":
        return _by_aptitude(sheet, kind, "faith", "starting-miracles")
    if not is_revised(sheet) or kind == "gizmo":
        return None
    if kind == "hex":
        return _by_aptitude(sheet, kind, "hexslingin", "starting-hexes")
    return _by_aptitude(sheet, kind, "ritual", "starting-rituals")
