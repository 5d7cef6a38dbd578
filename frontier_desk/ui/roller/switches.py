"""The two chips over the roller: who throws real dice, and whether the players see a roll."""

from collections.abc import Callable
from functools import partial

from frontier_desk.desk.campaign import campaigns
from frontier_desk.tabletop.campaign import REAL_DICE
from frontier_desk.tabletop.layout.actions import Action, Do, Menu
from frontier_desk.tabletop.layout.blocks import Chip
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.ui.session import Session


def real_dice_chip(session: Session) -> Chip:
    """The choice is kept in the campaign."""
    campaign = session.campaign
    name = say("Who throws real dice")
    change = partial(campaigns.change, session.desk, campaign.id, name)
    items: list[tuple[Text, Action]] = []
    for who, words in REAL_DICE.items():
        items.append(
            (_ticked(words, who == campaign.real_dice), Do(partial(change, real_dice=who)))
        )
    cards = _ticked(say("They draw real cards too"), campaign.real_cards)
    items.append((cards, Do(partial(change, real_cards=not campaign.real_cards))))
    return Chip(REAL_DICE[campaign.real_dice], Menu(items), name, "choice")


def private_chip(is_private: bool, switch: Callable[[], None]) -> Chip:
    if is_private:
        why = say("The players see no rolls. Click to roll in the open.")
        return Chip(say("In private"), Do(switch), why, "picked")
    return Chip(
        say("In the open ‹of rolls›"), Do(switch), say("Click to keep rolls from the players.")
    )


def _ticked(text: Text, is_on: bool) -> Text:
    return joined([text, "✓" if is_on else ""], " ")
