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
    """Sets a rating. In Play, each step is charged or refunded."""
    rating = scene.rules.ratings[id]
    present = scene.rating(id)
    if level < present:
        lowered = scene.with_character(scene.character.rated(id, level))
        return _refund_steps(lowered, rating, list(pairwise(range(level, present + 1))))
    scene = _charge_steps(scene, rating, list(pairwise(range(present, level + 1))))
    return scene.with_character(scene.character.rated(id, level))


def set_level(scene: Scene[C], pick_id: str, level: int) -> Scene[C]:
    """Sets the level of a pick. In Play, each step is charged or refunded."""
    held = scene.get(pick_id)
    pick = held.pick.but(level=level)
    if level < held.level:
        lowered = scene.with_pick(pick)
        return _refund_steps(lowered, lowered.get(pick_id), _steps(held, level, held.level))
    return _charge_steps(scene, held, _steps(held, held.level, level)).with_pick(pick)


def take(scene: Scene[C], pick: Pick) -> Scene[C]:
    """Adds a pick. In Play, each step up to its level is charged."""
    held = scene.resolve(pick)
    scene = _charge_steps(scene, held, _steps(held, None, pick.level)).with_pick(pick)
    return scene.game.pay_for(scene, held)


def drop(scene: Scene[C], pick_id: str) -> Scene[C]:
    """Removes a pick. In Play its lines go too, which refunds what was paid for it."""
    held = scene.get(pick_id)
    character = scene.character.without_pick(pick_id)
    if character.mode == "play":
        character = _struck(character, _lines_for(character, pick_id))
    return scene.game.give_back(scene.with_character(character), held)


def _steps(held: Held, present: int | None, level: int) -> list[_Step]:
    """The steps from `present` up to `level`, by the levels that the entry has."""
    if level == present:
        return []
    between = [step for step in held.entry.levels if (present or 0) < step < level]
    return list(zip([present, *between], [*between, level], strict=True))


def _charge_steps(scene: Scene[C], thing: Rating | Held, steps: Sequence[_Step]) -> Scene[C]:
    """Writes the lines for going up. `scene` is at the lower level."""
    character = scene.character
    if character.mode != "play":
        return scene
    for lower, upper in steps:
        if lowering := _lowering_from(character, thing.id, upper):
            character = _struck(character, [lowering])
            continue
        line = _purchase_line(scene, thing, (lower, upper))
        if line.amount:
            character = character.but(ledger=(*character.ledger, line))
    return scene.with_character(character)


def _refund_steps(scene: Scene[C], thing: Rating | Held, steps: Sequence[_Step]) -> Scene[C]:
    """Writes the lines for going down. `scene` is at the lower level."""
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
    """The latest line that gave this level up."""
    for line in reversed(_lines_for(character, target)):
        if line.lowers and _upper_level(line) == level:
            return line
    return None


def _purchase_of(character: Character, target: str, level: int) -> LedgerLine | None:
    """The line that bought this level, unless it has been given up since."""
    return _latest_at(_standing(character, target), level)


def _latest_at(lines: list[LedgerLine], level: int) -> LedgerLine | None:
    for line in reversed(lines):
        if _upper_level(line) == level:
            return line
    return None


def _upper_level(line: LedgerLine) -> int:
    assert line.purchase
    return max(line.purchase.before or 0, line.purchase.after)


def _standing(character: Character, target: str) -> list[LedgerLine]:
    """Each lowering cancels the latest purchase of its step, if there was one."""
    standing: list[LedgerLine] = []
    for line in _lines_for(character, target):
        if not line.lowers:
            standing.append(line)
        elif cancelled := _latest_at(standing, _upper_level(line)):
            standing.remove(cancelled)
    return standing


def standing_purchases(character: Character) -> list[LedgerLine]:
    """The lines for steps that were bought in Play and have not been lowered since."""
    targets = dict.fromkeys(line.purchase.target for line in character.ledger if line.purchase)
    lines = []
    for target in targets:
        lines.extend(_standing(character, target))
    return lines


def _struck(character: C, lines: list[LedgerLine]) -> C:
    """Takes the lines out of the ledger, and notes their ids so that no merge revives them."""
    ids = tuple(line.id for line in lines)
    kept = tuple(line for line in character.ledger if line.id not in ids)
    return character.but(ledger=kept, refunded=character.refunded + ids)


def correct(scene: Scene[C], line_id: str, note: Text, amount: int) -> Scene[C]:
    """Rewrites a line's note and amount."""
    return _corrected(scene, line_id, note=note, amount=amount)


def lose_for_good(scene: Scene[C], line_id: str) -> Scene[C]:
    """Turns a lowering into a plain note, so that the step has to be bought again."""
    return _corrected(scene, line_id, purchase=None)


def _corrected(scene: Scene[C], line_id: str, **changes: Any) -> Scene[C]:
    lines = []
    for line in scene.character.ledger:
        if line.id == line_id:
            line = line.but(**changes, corrections=line.corrections + 1)
        lines.append(line)
    return scene.changed(ledger=tuple(lines))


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
    """Strikes a line, or the one that `line_to_refund` gives, and takes back what it bought."""
    asked = next(line for line in scene.character.ledger if line.id == line_id)
    line = line_to_refund(scene, asked)
    if line is None:
        return scene
    scene = scene.with_character(_struck(scene.character, [line]))
    if line.purchase:
        scene = _taken_back(scene, line.purchase)
    return scene


def _taken_back(scene: Scene[C], purchase: Purchase) -> Scene[C]:
    """Moves the rating or pick back by the purchase's step, and leaves the ledger alone."""
    step = purchase.after - (purchase.before or 0)
    if rating := scene.rules.ratings.get(purchase.target):
        level = max(rating.least, scene.rating(rating.id) - step)
        return scene.with_character(scene.character.rated(rating.id, level))
    held = scene.find(purchase.target)
    if held is None:
        return scene
    level = held.level - step
    taken_at_zero = purchase.before is None and step == 0
    if level < min(held.entry.levels) or taken_at_zero:
        return scene.with_character(scene.character.without_pick(held.id))
    return scene.with_pick(held.pick.but(level=level))


def as_created(scene: Scene[C]) -> Scene[C]:
    """The character without what was bought in Play, which creation budgets do not count."""
    for line in reversed(scene.character.ledger):
        if line.purchase:
            scene = _taken_back(scene, line.purchase)
    return scene


def begin_play(scene: Scene[C], opening_balance: int) -> Scene[C]:
    """Switches to Play, and opens the ledger with this amount."""
    return award(scene, say("Opening balance"), opening_balance).changed(mode="play")
