"""The Mysterious Past that a Joker brings. The player knows only that there is one."""

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.tabletop.dice.cards import JOKERS, card_name
from frontier_desk.tabletop.layout.actions import Edit, setting
from frontier_desk.tabletop.layout.blocks import Block, Notes, Remark, Section
from frontier_desk.tabletop.messages import Text, joined, say

_TITLE = say("Mysterious Past")


def _jokers(sheet: Sheet) -> list[Text]:
    return [card_name(draw.card) for draw in sheet.character.deal if draw.card in JOKERS]


def _has_a_past(sheet: Sheet) -> bool:
    return bool(_jokers(sheet) or sheet.taken("mysterious-past") or sheet.character.past)


def past_section(sheet: Sheet) -> list[Block]:
    """For a hero who was dealt a Joker, or has been given the Edge."""
    if not _has_a_past(sheet):
        return []

    def write(text: str) -> Edit:
        return setting(_TITLE, past=text)

    name = say("The truth of it, for the Marshal alone")
    truth = Notes(name, sheet.character.past, write, all_secret=True)
    return [Section(_TITLE, [Remark(name, "secret"), truth], joined(_jokers(sheet)), "past")]


def past_in_words(sheet: Sheet) -> Text:
    """For paper. A copy without secrets has no truth to print."""
    if not _has_a_past(sheet):
        return ""
    return joined([_TITLE, sheet.character.past], ": ")
