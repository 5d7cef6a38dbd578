"""A posse's money. A price follows the rules until it is paid, and then it stays paid."""

from collections import Counter

from frontier_desk.games.lotow.character import MOST_DOLLARS, Receipt, Sheet, posse_of
from frontier_desk.games.lotow.posse import members
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.character.character import LedgerLine
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part


def budget(sheet: Sheet) -> Part:
    own = posse_of(sheet).budget
    if own is None:
        return sheet.option_part("budget", say("Budget"))
    return Part(say("Budget"), own, "yours")


def _unpaid(sheet: Sheet) -> list[Receipt]:
    """Receipts are counted, since copies of a figure share their picks' ids."""
    paid = Counter(receipt.pick for receipt in posse_of(sheet).receipts)
    owing = []
    for owner in (sheet, *members.members(sheet)):
        for held in profile.bought(owner):
            paid[held.id] -= 1
            if paid[held.id] < 0 and (price := held.maybe("price")) is not None:
                owing.append(Receipt(held.id, max(0, min(MOST_DOLLARS, price))))
    return owing


def cash(sheet: Sheet) -> Breakdown:
    own = posse_of(sheet)
    return sheet.derive("cash", say("Cash"), budget(sheet)).plus(
        Part(say("Accounts"), sum(line.amount for line in own.accounts)),
        Part(say("Paid for figures and kit"), -sum(each.dollars for each in own.receipts)),
        Part(say("To pay, at today’s prices"), -sum(each.dollars for each in _unpaid(sheet))),
    )


def settled(sheet: Sheet) -> Sheet:
    """Pays for everything that has a price."""
    return sheet.changed(receipts=(*posse_of(sheet).receipts, *_unpaid(sheet)))


def settled_in_play(sheet: Sheet) -> Sheet:
    """Until then a roster is only a plan."""
    return settled(sheet) if sheet.character.mode == "play" else sheet


def book(sheet: Sheet, note: Text, amount: int) -> Sheet:
    if not amount:
        return sheet
    line = LedgerLine(sheet.today, note, max(-MOST_DOLLARS, min(MOST_DOLLARS, amount)))
    return sheet.changed(accounts=(*posse_of(sheet).accounts, line))
