"""Wounds, which have only a name and a penalty, and being out of the fight."""

from frontier_desk.games.twtw.character import Sheet, Wound
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, minus, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part


def is_out(sheet: Sheet) -> bool:
    """Whether the hero is down or dead."""
    return sheet.character.down or sheet.character.status == "dead"


def next_puts_down(sheet: Sheet) -> bool:
    """Whether one more wound would be too many."""
    return len(sheet.character.wounds) + 1 >= felling_wounds(sheet).total


@remembered
def felling_wounds(sheet: Sheet) -> Breakdown:
    """How many wounds put the hero down."""
    usual = sheet.option_part("felling-wounds")
    return sheet.derive("felling-wounds", usual.name, usual).at_least(1, say("At least 1"))


def hurt(sheet: Sheet, wound: Wound) -> Sheet:
    """Adds a wound to the sheet. One too many puts the hero down."""
    hero = sheet.character
    return sheet.changed(wounds=(*hero.wounds, wound), down=hero.down or next_puts_down(sheet))


def heal(sheet: Sheet, index: int) -> Sheet:
    """Takes a wound off the sheet. A hero who had just one too many gets up."""
    wounds = sheet.character.wounds
    if len(wounds) == felling_wounds(sheet).total:
        sheet = sheet.changed(down=False)
    return sheet.changed(wounds=(*wounds[:index], *wounds[index + 1 :]))


def patched_up(sheet: Sheet) -> Sheet:
    """Without the newest wound, and up again unless too many are left."""
    left = sheet.character.wounds[:-1]
    is_down = sheet.character.down and len(left) >= felling_wounds(sheet).total
    return sheet.changed(wounds=left, down=is_down)


def rewrite(sheet: Sheet, index: int, wound: Wound) -> Sheet:
    """Puts another wound in the place of one of the hero's."""
    wounds = sheet.character.wounds
    return sheet.changed(wounds=(*wounds[:index], wound, *wounds[index + 1 :]))


def penalties(sheet: Sheet) -> list[Part]:
    """What each wound takes off a check."""
    if not sheet.character.wounds:
        return []
    usual = sheet.option_part("wound-penalty")
    parts = []
    for wound in sheet.character.wounds:
        origin = usual.origin if wound.penalty == usual.amount else "yours"
        parts.append(Part(wound.title, -wound.penalty, origin))
    return parts


def penalty_code(penalty: int) -> str:
    """Such as "−2", and nothing for no penalty."""
    return minus(-penalty) if penalty else ""


def in_words(sheet: Sheet) -> Text:
    """All the wounds in a line."""
    wounds = sheet.character.wounds
    return listing(joined([wound.title, penalty_code(wound.penalty)], " ") for wound in wounds)


def injury(sheet: Sheet) -> Injury:
    """Wounds are bad once they take three off every check."""
    hero = sheet.character
    if hero.down:
        return "down"
    if sum(wound.penalty for wound in hero.wounds) >= 3:
        return "badly-hurt"
    return "hurt" if hero.wounds else "unhurt"
