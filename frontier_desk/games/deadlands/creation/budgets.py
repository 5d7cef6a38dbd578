"""What a new hero has to spend, and what has been spent."""

from collections.abc import Iterator

from frontier_desk.games.deadlands.arcane.rituals import favors_allowed, storage
from frontier_desk.games.deadlands.character import Sheet, revised
from frontier_desk.games.deadlands.core.dice import at_step, size_of, step_of
from frontier_desk.games.deadlands.core.traits import (
    aptitude_title,
    aptitudes,
    concentrations,
    meanings,
    natural_dice,
)
from frontier_desk.games.deadlands.creation import deal
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.ledger import as_created
from frontier_desk.tabletop.character.problems import Budget
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Rating

_TOP_POWER = 5


def rating_price(sheet: Sheet, rating: Rating, level: int) -> int:
    """The same at creation and in Play."""
    if rating.group == "coordination":
        return level * sheet.options.number("coordination-price")
    return size_of(at_step(1, level)) * sheet.options.number("die-price") if rating.group else 0


def raising_price(sheet: Sheet, rating: Rating, before: int, after: int) -> int:
    return sum(rating_price(sheet, rating, level) for level in range(before + 1, after + 1))


def points_a_level(edge: Held) -> int:
    doubled = meanings(edge.entry, listings.items(edge.text("doubled")))
    return 2 if doubled and meanings(edge.entry, [edge.pick.detail]) <= doubled else 1


def _total(sheet: Sheet, kind: str) -> int:
    return sum(held.level for held in sheet.held(kind))


def points_allowed(sheet: Sheet) -> Breakdown:
    sheet = as_created(sheet)
    wits = [
        Part(
            say("{trait} die", trait=sheet.rules.ratings[trait].name),
            size_of(natural_dice(sheet, trait)),
        )
        for trait in ("cognition", "knowledge", "smarts")
    ]
    hindrances = min(_total(sheet, "hindrance"), sheet.options.number("hindrance-cap"))
    return sheet.derive("points", say("Points"), *wits, Part(say("Hindrances"), hindrances))


def _aptitude_parts(sheet: Sheet) -> Iterator[Part]:
    for held in aptitudes(sheet):
        best = sheet.taken(held.entry.id) if held.number("free") else None
        free = held.number("free") if best and best.id == held.id else 0
        further = max(0, len(concentrations(sheet, held)) - 1)
        points = max(0, held.level - free) + further * sheet.options.number("concentration-price")
        yield Part(aptitude_title(sheet, held), points)


def _raised_traits(sheet: Sheet) -> Iterator[Part]:
    for trait, draw in deal.placed(sheet).items():
        dice = deal.dice_of(draw)
        for id, dealt in ((trait, step_of(size_of(dice))), (f"{trait}-dice", dice.dice)):
            rating = sheet.rules.ratings[id]
            yield Part(rating.name, raising_price(sheet, rating, dealt, sheet.rating(id)))


def points_spent(sheet: Sheet) -> Breakdown:
    sheet = as_created(sheet)
    leveled = () if revised(sheet) else sheet.held("hex", "ritual")
    return Breakdown(say("Points spent")).plus(
        *_raised_traits(sheet),
        *_aptitude_parts(sheet),
        *(Part(held.title, held.level) for held in leveled),
        *(Part(edge.title, edge.level * points_a_level(edge)) for edge in sheet.held("edge")),
    )


def points(sheet: Sheet) -> Budget:
    return Budget(say("Points"), points_spent(sheet).total, points_allowed(sheet).total, "points")


def hindrances(sheet: Sheet) -> Budget:
    allowed = sheet.options.number("hindrance-cap")
    return Budget(say("Hindrances"), _total(sheet, "hindrance"), allowed, "hindrances")


def powers(sheet: Sheet) -> Budget:
    sheet, options = as_created(sheet), sheet.options
    base = "minor-power-points" if sheet.character.manitou == "minor" else "power-points"
    earned = min(_total(sheet, "harrowed-hindrance"), options.number("harrowed-hindrance-cap"))
    spent = _total(sheet, "harrowed-power")
    return Budget(say("Harrowed powers"), spent, options.number(base) + earned, "harrowed")


def power_cap(sheet: Sheet) -> int:
    minor = sheet.character.manitou == "minor"
    return sheet.options.number("minor-power-cap") if minor else _TOP_POWER


def favors_follow_rituals(sheet: Sheet) -> bool:
    return sheet.options.flag("favor-budget") and not revised(sheet)


def _by_aptitude(sheet: Sheet, kind: str, aptitude: str, option: str) -> Budget:
    sheet = as_created(sheet)
    spent = sum(not held.flag("given") for held in sheet.held(kind))
    allowed = sheet.level(aptitude) * sheet.options.number(option)
    return Budget(sheet.rules.kinds[kind].heading, spent, allowed, kind)


def starting(sheet: Sheet, kind: str) -> Budget | None:
    """How many hexes, miracles, rituals or favors there may be, where they are counted."""
    if kind == "favor" and favors_follow_rituals(sheet):
        levels = (ritual.level for ritual in sheet.held("ritual"))
        allowed = favors_allowed(levels, storage(sheet))
        spent = sum(1 + favor.flag("unfavored") for favor in sheet.held("favor"))
        return Budget(say("Favors"), spent, allowed, kind)
    if not sheet.creating:
        return None
    if kind == "miracle":
        return _by_aptitude(sheet, kind, "faith", "starting-miracles")
    if not revised(sheet) or kind == "gizmo":
        return None
    if kind == "hex":
        return _by_aptitude(sheet, kind, "hexslingin", "starting-hexes")
    return _by_aptitude(sheet, kind, "ritual", "starting-rituals")
