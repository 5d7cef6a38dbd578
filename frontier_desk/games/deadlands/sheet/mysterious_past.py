"""The Mysterious Past that a Joker brings. The player knows only that there is one."""

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.tabletop.dice.cards import JOKERS, card_name
from frontier_desk.tabletop.layout.actions import setting
from frontier_desk.tabletop.layout.blocks import Block, Notes, Remark, Section
from frontier_desk.tabletop.messages import joined, say


def past_section(sheet: Sheet) -> list[Block]:
    """For a hero who was dealt a Joker, or has been given the Edge."""
    hero = sheet.character
    jokers = [card_name(draw.card) for draw in hero.deal if draw.card in JOKERS]
    if not (jokers or sheet.taken("mysterious-past") or hero.past):
        return []
    title = say("Mysterious Past")
    truth: Block = Remark(say("Only the Marshal knows what it is."))
    if sheet.medium == "screen" or hero.past:
        name = say("The truth of it, for the Marshal alone")
        truth = Notes(name, hero.past, lambda text: setting(title, past=text), all_secret=True)
    return [Section(title, [truth], joined(jokers), "past")]
