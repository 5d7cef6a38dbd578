"""Wyrd and its limits, Glamour and the blessings that it buys, and Clarity."""

from frontier_desk.games.nwod_1875.changeling import nature
from frontier_desk.games.nwod_1875.character import BLESSINGS, Blessing, Sheet
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.row_views import RowView


@immutable(kw_only=True)
class Limits(RowView):
    """What one rating of Wyrd allows."""

    table_id = "wyrd"

    glamour: int
    per_turn: int
    trait_cap: int


@immutable(kw_only=True)
class ClarityLevel(RowView):
    """What one rating of Clarity does to perception."""

    table_id = "breaking-points"

    perception: int


def limits(sheet: Sheet) -> Limits:
    """Wyrd 0 counts as 1."""
    return Limits.find(sheet.rules, str(sheet.rating("wyrd")))


def most_glamour(sheet: Sheet) -> Breakdown:
    """As much as the changeling can hold."""
    row = limits(sheet)
    most = sheet.derive("glamour", say("Glamour"), row.as_part(row.glamour))
    return most.at_least(0, say("Cannot go lower"))


def glamour(sheet: Sheet) -> int:
    """The points in hand. A new changeling has half of the most, and a mortal none."""
    if not sheet.character.changeling:
        return 0
    most = most_glamour(sheet).total
    if sheet.character.glamour is None:
        return most // 2
    return min(most, sheet.character.glamour)


def check_glamour(sheet: Sheet, points: int) -> None:
    """Refuses if the character holds fewer."""
    if points > glamour(sheet):
        message = say(
            "This takes {points} Glamour, and {name} has {held}.",
            points=points,
            name=sheet.character.title,
            held=glamour(sheet),
        )
        raise Refusal(message)


def spend_glamour(sheet: Sheet, points: int) -> Sheet:
    """Refuses if the character holds fewer."""
    if not points:
        return sheet
    check_glamour(sheet, points)
    return sheet.changed(glamour=glamour(sheet) - points)


def gain_glamour(sheet: Sheet, points: int) -> Sheet:
    """What the changeling cannot hold is lost."""
    return sheet.changed(glamour=min(most_glamour(sheet).total, glamour(sheet) + points))


def blessings_on_offer(sheet: Sheet) -> list[Blessing]:
    """What a point of Glamour can buy for a scene."""
    found: list[Blessing] = []
    seeming = nature.seeming(sheet)
    if seeming and seeming.hardy:
        found.append("health")
    if seeming and seeming.nimble:
        found += ["dexterity", "dodge"]
    return found


def is_blessed(sheet: Sheet, blessing: Blessing) -> bool:
    """Whether it has been paid for in this scene."""
    return blessing in sheet.character.blessings and blessing in blessings_on_offer(sheet)


def with_blessing(sheet: Sheet, blessing: Blessing, active: bool) -> Sheet:
    """Starting one costs a point of Glamour."""
    others = tuple(each for each in sheet.character.blessings if each != blessing)
    if not active:
        return sheet.changed(blessings=others)
    return spend_glamour(sheet, 1).changed(blessings=(*others, blessing))


def blessing_parts(sheet: Sheet, blessing: Blessing) -> list[Part]:
    """The Wyrd that a blessing adds to Health or to Dodge."""
    if not is_blessed(sheet, blessing):
        return []
    return [Part(BLESSINGS[blessing], sheet.rating("wyrd"))]


def perception_part(sheet: Sheet) -> Part:
    """What Clarity does to rolls to notice things."""
    level = max(1, sheet.rating("clarity"))
    row = ClarityLevel.find(sheet.rules, str(level))
    return Part(say("Clarity"), row.perception, row.origin)
