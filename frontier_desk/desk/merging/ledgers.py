"""After a merge, the ledger pays once for each step that the character has, and for no other."""

from operator import attrgetter
from typing import Any, Literal

from frontier_desk.desk.merging.paths import ABSENT, Change, comparable
from frontier_desk.tabletop.character.character import Character, LedgerLine, Pick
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
    unknown_to_other = _purchases(one, target).keys() - _purchases(other, target).keys()
    bought = unknown_to_other - set(other.refunded)
    refunded = _purchases(other, target).keys() & set(one.refunded)
    return bool(bought or refunded)


def reconciled(merged: Scene[Any], mine: Character, theirs: Character) -> Character:
    """The merged character, with nothing held twice and the purchases that led to what it has."""
    character = _without_twins(merged, mine, theirs)
    plain = comparable(merged.with_character(character))
    every_line = {line.id: line for line in (*mine.ledger, *theirs.ledger)}
    targets = [line.purchase.target for line in every_line.values() if line.purchase]
    lines = list(character.ledger)
    for target in dict.fromkeys(targets):
        present = _purchases(character, target)
        wanted = _purchases(_payer(target, plain, mine, theirs), target)
        if list(wanted) != list(present):
            lines = [line for line in lines if line.id not in present]
            lines += [present.get(id, line) for id, line in wanted.items()]
    if tuple(lines) != mine.ledger:
        lines.sort(key=lambda line: line.date)
    refunded = dict.fromkeys([*mine.refunded, *theirs.refunded, *every_line])
    for line in lines:
        refunded.pop(line.id, None)
    return character.but(ledger=tuple(lines), refunded=tuple(refunded))


def _without_twins(merged: Scene[Any], mine: Character, theirs: Character) -> Character:
    """A merit that both sides took is one merit. Both libraries keep the same pick of the two."""
    character: Character = merged.character
    only_mine = _single_picks_unknown_to(theirs, merged)
    only_theirs = _single_picks_unknown_to(mine, merged)
    for key in only_mine.keys() & only_theirs.keys():
        lesser = min(only_mine[key], only_theirs[key], key=attrgetter("level", "id"))
        character = character.without_pick(lesser.id)
    return character


def _single_picks_unknown_to(side: Character, merged: Scene[Any]) -> dict[tuple[str, str], Pick]:
    """Picks that nobody can have two of and that one side lacks, by entry and detail."""
    known = {pick.id for pick in side.picks}
    found = {}
    for pick in merged.character.picks:
        if pick.id not in known and not merged.rules.kinds[pick.entry.kind].stacks:
            found[pick.entry.id, pick.detail] = pick
    return found


def _payer(target: str, merged: Character, mine: Character, theirs: Character) -> Character:
    """Whose purchases of a rating or a pick stand."""
    if _level(mine, target) != _level(theirs, target):
        return mine if _level(merged, target) == _level(mine, target) else theirs
    standing = _purchases(merged, target).keys()
    my_ids = standing & _purchases(mine, target).keys()
    their_ids = standing & _purchases(theirs, target).keys()
    if my_ids <= their_ids or their_ids <= my_ids:
        return merged
    # Both paid for the same step. Any rule will do by which both libraries choose alike.
    return mine if min(my_ids ^ their_ids) in my_ids else theirs


def _level(character: Character, target: str) -> int | None:
    levels = {pick.id: pick.level for pick in character.picks}
    return levels.get(target, character.ratings.get(target))


def _purchases(character: Character, target: str) -> dict[str, LedgerLine]:
    """By id, in the ledger's order."""
    lines = character.ledger
    return {line.id: line for line in lines if line.purchase and line.purchase.target == target}
