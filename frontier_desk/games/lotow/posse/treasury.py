"""A posse's money. A price follows the rules until it is paid, and then it stays paid."""

from collections import Counter
from collections.abc import Iterable, Sequence

from frontier_desk.games.lotow.character import MOST_DOLLARS, Receipt, Sheet, posse_of
from frontier_desk.games.lotow.posse import members, prices
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.character.character import LedgerLine
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

_MOST_DICE = 99


def budget(posse: Sheet) -> Part:
    """The posse's own, or else the campaign's."""
    own = posse_of(posse).budget
    if own is None:
        return posse.option_part("budget", say("Budget"))
    return Part(say("Budget"), own, "yours")


def _unpaid(posse: Sheet) -> list[Receipt]:
    """Receipts are counted, since copies of a figure share their picks' ids."""
    paid = Counter(receipt.pick for receipt in posse_of(posse).receipts)
    owing = []
    for owner in (posse, *members.members(posse)):
        for id, price in prices.asked(owner):
            paid[id] -= 1
            if paid[id] < 0:
                owing.append(Receipt(id, max(0, min(MOST_DOLLARS, price.amount))))
    return owing


def cash(posse: Sheet) -> Breakdown:
    """The budget and the accounts, less what is paid and what is still to pay."""
    own = posse_of(posse)
    return posse.derive("cash", say("Cash"), budget(posse)).plus(
        Part(say("Accounts"), sum(line.amount for line in own.accounts)),
        Part(say("Paid for figures and kit"), -sum(each.dollars for each in own.receipts)),
        Part(say("To pay, at today’s prices"), -sum(each.dollars for each in _unpaid(posse))),
    )


def settled(posse: Sheet) -> Sheet:
    """Pays for everything."""
    return posse.changed(receipts=(*posse_of(posse).receipts, *_unpaid(posse)))


def settled_in_play(posse: Sheet) -> Sheet:
    """Until then a roster is only a plan."""
    return settled(posse) if posse.character.mode == "play" else posse


def book(posse: Sheet, note: Text, amount: int) -> Sheet:
    """Writes dollars won or lost in the accounts."""
    if not amount:
        return posse
    line = LedgerLine(posse.today, note, max(-MOST_DOLLARS, min(MOST_DOLLARS, amount)))
    return posse.changed(accounts=(*posse_of(posse).accounts, line))


def bank(posse: Sheet, takings: Iterable[Part]) -> Sheet:
    """Books what a game brought in and cost, and pays for everything."""
    for part in takings:
        posse = book(posse, part.name, part.amount)
    return settled(posse)


def _thrown(dice: int, purpose: Text, chance: Chance) -> int:
    if not dice:
        return 0
    return chance.throw(Total(f"{min(dice, _MOST_DICE)}d6"), purpose)


def loot(posse: Sheet, standing: Sequence[Sheet], chance: Chance, *, won: bool) -> Part:
    """A die for each hero who was not put out of action, and more for winning."""
    dice = posse.options.number("victory-loot") if won else 0
    for figure in standing:
        dice += profile.is_hero(figure) + profile.type_of(figure).loot_dice
    pips = _thrown(dice, say("Loot"), chance)
    return Part(say("Loot"), pips * posse.options.number("loot-dollars"), "default")


def winnings(figures: Sequence[Sheet], chance: Chance) -> Part:
    """What the Card Sharps bring home."""
    sharps = sum(profile.knows(figure, "card-sharp") for figure in figures)
    return Part(say("Cards"), _thrown(sharps, say("Card Sharp"), chance))


def retainers(figures: Sequence[Sheet]) -> Part:
    """What the hired guns are owed, as a negative amount."""
    return Part(say("Retainers"), -sum(profile.type_of(figure).retainer for figure in figures))
