"""Wounds, which have only a name and a penalty, and being out of the fight."""

from frontier_desk.games.twtw.character import Sheet, Wound
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, minus
from frontier_desk.tabletop.rules.breakdown import Part


def is_out(sheet: Sheet) -> bool:
    """Whether the hero is down or dead."""
    return sheet.character.down or sheet.character.status == "dead"


def hurt(sheet: Sheet, wound: Wound) -> Sheet:
    """Adds a wound to the sheet."""
    return sheet.changed(wounds=(*sheet.character.wounds, wound))


def heal(sheet: Sheet, index: int) -> Sheet:
    """Takes one of the hero's wounds off the sheet."""
    wounds = sheet.character.wounds
    return sheet.changed(wounds=(*wounds[:index], *wounds[index + 1 :]))


def rewrite(sheet: Sheet, index: int, wound: Wound) -> Sheet:
    """Puts another wound in the place of one of the hero's."""
    wounds = sheet.character.wounds
    return sheet.changed(wounds=(*wounds[:index], wound, *wounds[index + 1 :]))


def penalties(sheet: Sheet) -> list[Part]:
    """What each wound takes off a check."""
    return [Part(wound.title, -wound.penalty, "yours") for wound in sheet.character.wounds]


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
