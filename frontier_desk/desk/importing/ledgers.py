"""Two copies of a ledger, made one."""

from frontier_desk.tabletop.character.character import C, Purchase
from frontier_desk.tabletop.character.ledger import _reversed
from frontier_desk.tabletop.character.scene import Scene


def merged(mine: Scene[C], theirs: Scene[C]) -> Scene[C]:
    """Their character, with every award, purchase, correction and refund from both ledgers."""
    own, other = mine.character, theirs.character
    for line in reversed(other.ledger):
        if line.id in own.refunded and line.purchase:
            theirs = _reversed(theirs, line.purchase)
    refunded = tuple(dict.fromkeys(own.refunded + other.refunded))
    lines = {line.id: line for line in other.ledger if line.id not in refunded}
    paid_for = {_what(theirs, line.purchase) for line in lines.values() if line.purchase}
    for line in own.ledger:
        if line.id in lines:
            lines[line.id] = max(lines[line.id], line, key=lambda line: line.corrections)
        elif line.id not in refunded and not (
            line.purchase and _what(mine, line.purchase) in paid_for
        ):
            lines[line.id] = line
            theirs = _repeated(mine, theirs, line.purchase) if line.purchase else theirs
    in_order = sorted(lines.values(), key=lambda line: line.date)
    return theirs.changed(ledger=tuple(in_order), refunded=refunded)


def _what(scene: Scene[C], purchase: Purchase) -> object:
    """The same merit, bought on two machines, is two picks but one purchase."""
    held = scene.find(purchase.target)
    if held and not scene.rules.kinds[held.entry.kind].stacks:
        return held.entry.id, held.pick.detail, purchase.after
    return purchase


def _repeated(mine: Scene[C], theirs: Scene[C], purchase: Purchase) -> Scene[C]:
    if purchase.target in theirs.rules.ratings:
        level = max(theirs.rating(purchase.target), purchase.after)
        return theirs.with_character(theirs.character.rated(purchase.target, level))
    held = theirs.find(purchase.target) or mine.find(purchase.target)
    return (
        theirs.with_pick(held.pick.but(level=max(held.level, purchase.after))) if held else theirs
    )
