"""What a click would cost in Play. The edit is tried, so no game has to state a price."""

from collections.abc import Iterator
from typing import Any

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Character, LedgerLine
from frontier_desk.tabletop.character.scene import BaseScene, Change, Scene
from frontier_desk.tabletop.layout.actions import Action, Edit, ForMember
from frontier_desk.tabletop.messages import Refusal, Text, joined, minus, say
from frontier_desk.tabletop.money import in_dollars


def price_of(scene: BaseScene[Any], action: Action) -> Text:
    """What the action costs, refunds and removes, in sentences. Empty if there is none of that."""
    match action:
        case Edit() if isinstance(scene, Scene):
            return price_of_change(scene, action.change)
        case ForMember() if action.member in scene.members:
            return price_of(scene.member(action.member), action.action)
    return ""


def price_of_change(scene: Scene[Any], change: Change[Any]) -> Text:
    """Like `price_of`. Empty outside Play, and for a change that is refused."""
    if scene.character.mode != "play":
        return ""
    try:
        after = change(scene)
    except Refusal:
        return ""
    sentences = [_experience(scene, after), _dollars(scene, after), *_removals(scene, after)]
    return joined(sentences, " ")


def cost_of(scene: Scene[Any], change: Change[Any]) -> int:
    """How much the change takes from the ledger's balance."""
    cost: int = scene.character.balance - change(scene).character.balance
    return cost


def _experience(before: Scene[Any], after: Scene[Any]) -> Text:
    old = before.character
    new = after.character
    currency = before.game.currency
    cost = old.balance - new.balance
    if cost > 0:
        return say(
            "Costs {amount} {currency}, leaving {left}.",
            amount=cost,
            currency=currency,
            left=minus(new.balance),
        )
    written = _purchases_only_in(new, other=old)
    struck = _purchases_only_in(old, other=new)
    if cost < 0 and (written or struck):
        return say("Refunds {amount} {currency}.", amount=-cost, currency=currency)
    if any(line.lowers for line in written):
        return say("Nothing is refunded, and raising it again is free.")
    if any(line.lowers for line in struck) and len(new.picks) == len(old.picks):
        return say("Free, since it was given up without a refund.")
    return ""


def _purchases_only_in(character: Character, other: Character) -> list[LedgerLine]:
    return [line for line in character.ledger if line.purchase and line not in other.ledger]


def _dollars(before: Scene[Any], after: Scene[Any]) -> Text:
    if before.character.picks == after.character.picks and before.members == after.members:
        return ""  # Cash that is typed in buys nothing.
    left = after.game.cents(after)
    cost = before.game.cents(before) - left
    if cost > 0:
        return say(
            "Costs ${amount}, leaving {left}.", amount=in_dollars(cost), left=in_dollars(left)
        )
    if cost < 0:
        return say("Refunds ${amount}.", amount=in_dollars(-cost))
    return ""


def _removals(before: Scene[Any], after: Scene[Any]) -> Iterator[Text]:
    for held in before.everything_held:
        if after.find(held.id):
            continue
        yield say("Removes {name}.", name=held.title)
        taken_again = ledger.take(after, held.pick)
        cost = after.character.balance - taken_again.character.balance
        if cost > 0:
            currency = before.game.currency
            yield say("Taking it again costs {amount} {currency}.", amount=cost, currency=currency)
