"""Buying, awarding and refunding. Only Play charges; the other modes just set the number.

Lowering a step writes a line of its own, which refunds what the step cost, and raising it again
strikes that line. So a purchase keeps its date, note and price, a dot from creation comes back
free, and no struck id is ever revived, which merging two ledgers relies on.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from frontier_desk.tabletop.character.character import (
    C,
    Character,
    Held,
    LedgerLine,
    Pick,
    Purchase,
)
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Rating

_Step = tuple[int | None, int]
"""A level and the next one up. The first is None for a pick that is new."""


def award(scene: Scene[C], note: Text, amount: int) -> Scene[C]:
    """Writes a line. A negative amount is a charge that buys no rating or pick."""
    return scene.changed(ledger=(*scene.character.ledger, LedgerLine(scene.today, note, amount)))


def set_rating(scene: Scene[C], id: str, level: int) -> Scene[C]:
    rating = scene.rules.ratings[id]
    present = scene.rating(id)
    if level < present:
        lowered = scene.with_character(scene.character.rated(id, level))
        return _book_down(lowered, rating, list(pairwise(range(level, present + 1))))
    scene = _book_up(scene, rating, list(pairwise(range(present, level + 1))))
    return scene.with_character(scene.character.rated(id, level))


def set_level(scene: Scene[C], pick_id: str, level: int) -> Scene[C]:
    held = scene.get(pick_id)
    pick = held.pick.but(level=level)
    if level < held.level:
        lowered = scene.with_pick(pick)
        return _book_down(lowered, lowered.get(pick_id), _steps(held, level, held.level))
    return _book_up(scene, held, _steps(held, held.level, level)).with_pick(pick)


def take(scene: Scene[C], pick: Pick) -> Scene[C]:
    held = scene.resolve(pick)
    return _book_up(scene, held, _steps(held, None, pick.level)).with_pick(pick)


def drop(scene: Scene[C], pick_id: str) -> Scene[C]:
    """Removes a pick. In Play its lines go too, which refunds what was paid for it."""
    character = scene.character.without_pick(scene.get(pick_id).id)
    if character.mode == "play":
        character = _struck(character, _lines_for(character, pick_id))
    return scene.with_character(character)


def _steps(held: Held, present: int | None, level: int) -> list[_Step]:
    if level == present:
        return []
    between = [step for step in held.entry.levels if (present or 0) < step < level]
    return list(zip([present, *between], [*between, level], strict=True))


def _book_up(scene: Scene[C], thing: Rating | Held, steps: Sequence[_Step]) -> Scene[C]:
    """`scene` is at the lower level."""
    character = scene.character
    if character.mode != "play":
        return scene
    for step in steps:
        if lowering := _lowering_from(character, thing.id, step[1]):
            character = _struck(character, [lowering])
        elif (line := _purchase_line(scene, thing, step)).amount:
            character = character.but(ledger=(*character.ledger, line))
    return scene.with_character(character)


def _book_down(scene: Scene[C], thing: Rating | Held, steps: Sequence[_Step]) -> Scene[C]:
    """`scene` is at the lower level."""
    character = scene.character
    if character.mode != "play":
        return scene
    for lower, upper in reversed(steps):
        paid = _purchase_of(character, thing.id, upper)
        anew = _purchase_line(scene, thing, (lower, upper))
        if paid and character.ledger[-1] == anew.but(id=paid.id):
            character = _struck(character, [paid])  # Buying it again writes the same line.
        elif paid or anew.amount:
            line = LedgerLine(
                date=scene.today,
                note=say("Gave up {name}", name=anew.note),
                amount=-paid.amount if paid else 0,
                purchase=Purchase(thing.id, before=upper, after=lower or 0),
            )
            character = character.but(ledger=(*character.ledger, line))
    return scene.with_character(character)


def _purchase_line(scene: Scene[C], thing: Rating | Held, step: _Step) -> LedgerLine:
    before, after = step
    price = scene.game.price(scene, thing, before, after)
    note = scene.game.purchase_name(scene, thing, after)
    return LedgerLine(scene.today, note, -price, Purchase(thing.id, before, after))


def _lines_for(character: Character, target: str) -> list[LedgerLine]:
    return [line for line in character.ledger if line.purchase and line.purchase.target == target]


def _lowering_from(character: Character, target: str, level: int) -> LedgerLine | None:
    lines = reversed(_lines_for(character, target))
    return next((line for line in lines if line.lowers and _upper_level(line) == level), None)


def _purchase_of(character: Character, target: str, level: int) -> LedgerLine | None:
    lines = reversed(_standing(character, target))
    return next((line for line in lines if _upper_level(line) == level), None)


def _upper_level(line: LedgerLine) -> int:
    assert line.purchase
    return max(line.purchase.before or 0, line.purchase.after)


def _standing(character: Character, target: str) -> list[LedgerLine]:
    """Each lowering cancels the latest purchase of its step, if there was one."""
    standing: list[LedgerLine] = []
    for line in _lines_for(character, target):
        same_step = [each for each in standing if _upper_level(each) == _upper_level(line)]
        if not line.lowers:
            standing.append(line)
        elif same_step:
            standing.remove(same_step[-1])
    return standing


def standing_purchases(character: Character) -> list[LedgerLine]:
    """The lines for steps that were bought in Play and have not been lowered since."""
    targets = dict.fromkeys(line.purchase.target for line in character.ledger if line.purchase)
    return [line for target in targets for line in _standing(character, target)]


def _struck(character: C, lines: list[LedgerLine]) -> C:
    ids = tuple(line.id for line in lines)
    kept = tuple(line for line in character.ledger if line.id not in ids)
    return character.but(ledger=kept, refunded=character.refunded + ids)


def correct(scene: Scene[C], line_id: str, note: Text, amount: int) -> Scene[C]:
    return _corrected(scene, line_id, note=note, amount=amount)


def lose_for_good(scene: Scene[C], line_id: str) -> Scene[C]:
    """Turns a lowering into a plain note, so that the step has to be bought again."""
    return _corrected(scene, line_id, purchase=None)


def _corrected(scene: Scene[C], line_id: str, **changes: Any) -> Scene[C]:
    lines = tuple(
        line.but(**changes, corrections=line.corrections + 1) if line.id == line_id else line
        for line in scene.character.ledger
    )
    return scene.changed(ledger=lines)


def line_to_refund(scene: Scene[C], line: LedgerLine) -> LedgerLine | None:
    """A trait has no gaps: refunding any of its steps takes off the top one, at that price.

    None for a lowering, and for a purchase that one has refunded already.
    """
    if line.purchase is None:
        return line
    standing = _standing(scene.character, line.purchase.target)
    if line not in standing:
        return None
    present = _level_of(scene, line.purchase.target)
    still_held = [each for each in standing if _upper_level(each) <= present]
    return max(reversed(still_held or standing), key=_upper_level)


def _level_of(scene: Scene[C], target: str) -> int:
    if target in scene.rules.ratings:
        return scene.rating(target)
    held = scene.find(target)
    return held.level if held else 0


def refund(scene: Scene[C], line_id: str) -> Scene[C]:
    asked = next(line for line in scene.character.ledger if line.id == line_id)
    line = line_to_refund(scene, asked)
    if line is None:
        return scene
    scene = scene.with_character(_struck(scene.character, [line]))
    return _reversed(scene, line.purchase) if line.purchase else scene


def _reversed(scene: Scene[C], purchase: Purchase) -> Scene[C]:
    step = purchase.after - (purchase.before or 0)
    if rating := scene.rules.ratings.get(purchase.target):
        level = max(rating.least, scene.rating(rating.id) - step)
        return scene.with_character(scene.character.rated(rating.id, level))
    held = scene.find(purchase.target)
    if held is None:
        return scene
    if held.level - step < min(held.entry.levels) or (purchase.before is None and step == 0):
        return scene.with_character(scene.character.without_pick(held.id))
    return scene.with_pick(held.pick.but(level=held.level - step))


def as_created(scene: Scene[C]) -> Scene[C]:
    """The character without what was bought in Play, which creation budgets do not count."""
    for line in reversed(scene.character.ledger):
        if line.purchase:
            scene = _reversed(scene, line.purchase)
    return scene


def begin_play(scene: Scene[C], opening_balance: int) -> Scene[C]:
    return award(scene, say("Opening balance"), opening_balance).changed(mode="play")
