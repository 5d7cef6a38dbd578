"""After a merge, the ledger pays once for each step that the character has, and for no other."""

from typing import Any, Literal

from frontier_desk.desk.merging.paths import ABSENT, Change, comparable
from frontier_desk.tabletop.character.character import Character, LedgerLine
from frontier_desk.tabletop.character.scene import Scene


def newer_line(change: Change, mine: Character, theirs: Character) -> Literal["here", "file", ""]:
    """Without a base, a ledger still shows which side added, refunded or corrected a line."""
    id = change.path[-1]
    if change.mine is ABSENT:
        return "here" if id in mine.refunded else "file"
    if change.theirs is ABSENT:
        return "file" if id in theirs.refunded else "here"
    if change.mine.corrections == change.theirs.corrections:
        return ""
    return "here" if change.mine.corrections > change.theirs.corrections else "file"


def is_purchase(change: Change) -> bool:
    values = change.mine, change.theirs
    return any(isinstance(value, LedgerLine) and value.purchase for value in values)


def has_traded(one: Character, other: Character, target: str) -> bool:
    """Whether `one` has bought or refunded a step of something, unknown to `other`."""
    known = {line.id for line in other.ledger} | set(other.refunded)
    bought = any(line.id not in known for line in _purchases(one, target))
    return bought or any(line.id in one.refunded for line in _purchases(other, target))


def reconciled(merged: Scene[Any], mine: Character, theirs: Character) -> Character:
    """The merged character, with nothing held twice and the purchases that led to what it has."""
    character = _without_twins(merged, mine, theirs)
    levels = comparable(merged.with_character(character))
    lines = list(character.ledger)
    both_ledgers = (*mine.ledger, *theirs.ledger)
    for target in dict.fromkeys(line.purchase.target for line in both_ledgers if line.purchase):
        payer = _payer(target, levels, mine, theirs)
        present = {line.id: line for line in _purchases(character, target)}
        wanted = [present.get(line.id, line) for line in _purchases(payer, target)]
        if wanted != list(present.values()):
            lines = [line for line in lines if line.id not in present] + wanted
    if tuple(lines) != mine.ledger:
        lines.sort(key=lambda line: line.date)
    kept = {line.id for line in lines}
    known = dict.fromkeys([*mine.refunded, *theirs.refunded, *(line.id for line in both_ledgers)])
    refunded = tuple(id for id in known if id not in kept)
    return character.but(ledger=tuple(lines), refunded=refunded)


def _without_twins(merged: Scene[Any], mine: Character, theirs: Character) -> Character:
    """A merit that both sides took is one merit. Both libraries keep the same pick of the two."""
    my_ids = {pick.id for pick in mine.picks}
    their_ids = {pick.id for pick in theirs.picks}
    character: Character = merged.character
    single = [each for each in merged.everything_held if not _stacks(merged, each.entry.kind)]
    only_mine = {
        (each.entry.id, each.pick.detail): each for each in single if each.id not in their_ids
    }
    for held in single:
        twin = only_mine.get((held.entry.id, held.pick.detail))
        if twin and held.id not in my_ids:
            lesser = min(held, twin, key=lambda each: (each.level, each.id))
            character = character.without_pick(lesser.id)
    return character


def _stacks(scene: Scene[Any], kind: str) -> bool:
    return scene.rules.kinds[kind].stacks


def _payer(target: str, merged: Character, mine: Character, theirs: Character) -> Character:
    """Whose purchases of a rating or a pick stand."""
    if _level(mine, target) != _level(theirs, target):
        return mine if _level(merged, target) == _level(mine, target) else theirs
    standing = {line.id for line in _purchases(merged, target)}
    my_ids = standing & {line.id for line in _purchases(mine, target)}
    their_ids = standing & {line.id for line in _purchases(theirs, target)}
    if my_ids <= their_ids or their_ids <= my_ids:
        return merged
    # Both paid for the same step. Any rule will do by which both libraries choose alike.
    return mine if min(my_ids ^ their_ids) in my_ids else theirs


def _level(character: Character, target: str) -> int | None:
    levels = {pick.id: pick.level for pick in character.picks}
    return levels.get(target, character.ratings.get(target))


def _purchases(character: Character, target: str) -> list[LedgerLine]:
    return [line for line in character.ledger if line.purchase and line.purchase.target == target]
