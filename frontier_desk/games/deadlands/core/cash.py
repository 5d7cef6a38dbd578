"""A hero's cash, in cents."""

from frontier_desk.games.deadlands.character import MOST_CENTS, Sheet
from frontier_desk.games.deadlands.core.picks import Belonging, Wealth, by_level, picks_of
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.money import in_dollars


def money(cents: int) -> Text:
    """Such as "$12.50"."""
    return say("${dollars}", dollars=in_dollars(cents))


def _starting_cash(sheet: Sheet) -> tuple[Text, int]:
    name = sheet.rules.option("starting-cash").name
    dollars = sheet.options.number("starting-cash")
    for wealth in picks_of(sheet, Wealth):
        own = by_level(wealth.cash, wealth.level)
        if own is not None:
            name = wealth.title
            dollars = own
    return name, 100 * dollars


def _accounts(sheet: Sheet) -> list[tuple[Text, int]]:
    lines = [_starting_cash(sheet)]
    for item in picks_of(sheet, Belonging):
        lines.append((item.title, -item.price_in_cents * item.count))
    for mount in mounts_of(sheet):
        lines.append((mount.character.title, -mount.character.price))
    return lines


def purse(sheet: Sheet) -> int:
    """The starting cash, less the price of what the hero owns."""
    return sum(cents for _, cents in _accounts(sheet))


def purse_in_words(sheet: Sheet) -> Text:
    """A line for each sum in the purse."""
    lines = [joined([name, in_dollars(cents)], " ") for name, cents in _accounts(sheet) if cents]
    return joined(lines, "\n")


def cash(sheet: Sheet) -> int:
    """The figure that was typed, or else what is left in the purse."""
    if sheet.character.cents is not None:
        return sheet.character.cents
    return max(0, purse(sheet))


def add_cash(sheet: Sheet, cents: int) -> Sheet:
    """From then on, the cash no longer follows from what the hero owns."""
    return sheet.changed(cents=max(0, min(cash(sheet) + cents, MOST_CENTS)))
