"""Buying, awarding and refunding. Only Play charges; the other modes just set the number."""

from itertools import pairwise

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


def award(scene: Scene[C], note: Text, amount: int) -> Scene[C]:
    """Writes a line. A negative amount is a charge that buys no rating or pick."""
    return scene.changed(ledger=(*scene.character.ledger, LedgerLine(scene.today, note, amount)))


def set_rating(scene: Scene[C], id: str, level: int) -> Scene[C]:
    rating, present = scene.rules.ratings[id], scene.rating(id)
    steps = list(pairwise(range(present, level + 1)))
    scene = _book(scene, rating, level, steps)
    return scene.with_character(scene.character.rated(id, level))


def set_level(scene: Scene[C], pick_id: str, level: int) -> Scene[C]:
    held = scene.get(pick_id)
    scene = _book(scene, held, level, _steps(held, held.level, level))
    return scene.with_pick(held.pick.but(level=level))


def take(scene: Scene[C], pick: Pick) -> Scene[C]:
    held = scene.resolve(pick)
    return _book(scene, held, pick.level, _steps(held, None, pick.level)).with_pick(pick)


def drop(scene: Scene[C], pick_id: str) -> Scene[C]:
    scene = _book(scene, scene.get(pick_id), None, [])
    return scene.with_character(scene.character.without_pick(pick_id))


def _steps(held: Held, present: int | None, level: int) -> list[tuple[int | None, int]]:
    if present is not None and level <= present:
        return []
    between = [step for step in held.entry.levels if (present or 0) < step < level]
    return list(zip([present, *between], [*between, level], strict=True))


def _book(
    scene: Scene[C],
    thing: Rating | Held,
    level: int | None,
    steps: "list[tuple[int | None, int]] | list[tuple[int, int]]",
) -> Scene[C]:
    """In Play, strikes the purchase of each step down and writes a line for each step up."""
    if scene.character.mode != "play":
        return scene
    present = thing.level if isinstance(thing, Held) else scene.rating(thing.id)
    above = [
        line
        for line in _purchases(scene.character, thing.id)
        if level is None or (line.purchase and level < line.purchase.after <= present)
    ]
    character = _struck(scene.character, above)
    lines = list(character.ledger)
    for before, after in steps:
        if price := scene.game.price(scene, thing, before, after):
            note = scene.game.purchase_name(scene, thing, after)
            lines.append(LedgerLine(scene.today, note, -price, Purchase(thing.id, before, after)))
    return scene.with_character(character.but(ledger=tuple(lines)))


def _purchases(character: Character, target: str) -> list[LedgerLine]:
    return [line for line in character.ledger if line.purchase and line.purchase.target == target]


def _struck(character: C, lines: list[LedgerLine]) -> C:
    ids = tuple(line.id for line in lines)
    kept = tuple(line for line in character.ledger if line.id not in ids)
    return character.but(ledger=kept, refunded=character.refunded + ids)


def correct(scene: Scene[C], line_id: str, note: Text, amount: int) -> Scene[C]:
    lines = tuple(
        line.but(note=note, amount=amount, corrections=line.corrections + 1)
        if line.id == line_id
        else line
        for line in scene.character.ledger
    )
    return scene.changed(ledger=lines)


def line_to_refund(character: Character, line: LedgerLine) -> LedgerLine:
    """A trait has no gaps: refunding any of its steps takes off the top one, at that price."""
    return _purchases(character, line.purchase.target)[-1] if line.purchase else line


def refund(scene: Scene[C], line_id: str) -> Scene[C]:
    asked = next(line for line in scene.character.ledger if line.id == line_id)
    line = line_to_refund(scene.character, asked)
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
