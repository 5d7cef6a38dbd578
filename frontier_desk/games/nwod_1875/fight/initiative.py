"""Rolling Initiative, breaking its ties, and Shoot First."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.fight.actions import next_round
from frontier_desk.games.nwod_1875.fight.state import (
    gunfight,
    is_down,
    order,
    quickness,
    unrolled,
    with_initiative,
    with_stance,
)
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name, Remark
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Refusal, Text, joined, minus, say, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown


def _gun_in_hand(scene: Sheet, id: str) -> bool:
    return gunfight(scene).stance(id).gun in ("drawn", "pointed")


def _bonus(scene: Sheet, id: str) -> Breakdown:
    sheet = scene.member(id)
    bonus = derived.initiative(sheet)
    return bonus.plus(derived.shoot_first(sheet)) if _gun_in_hand(scene, id) else bonus


def _d10_each(scene: Sheet, ids: Sequence[str], chance: Chance) -> dict[str, int]:
    return {id: chance.throw(Total("d10"), scene.members[id].title, aside=True) for id in ids}


def _scores(scene: Sheet, numbers: dict[str, int]) -> Text:
    return listing(
        joined([scene.members[id].title, minus(number)], ": ") for id, number in numbers.items()
    )


def _preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    bonuses = {id: _bonus(scene, id) for id in unrolled(scene)}
    lines = [
        [Name(scene.members[id].title), Name(f"d10 {signed(bonus.total)}", why=bonus)]
        for id, bonus in bonuses.items()
    ]
    return [Lines(lines)]


def _roll(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    waiting = unrolled(scene)
    if not waiting:
        raise Refusal(say("Nobody is waiting for an Initiative."))
    faces = _d10_each(scene, waiting, chance)
    totals = {id: face + _bonus(scene, id).total for id, face in faces.items()}

    def change(scene: Sheet) -> Sheet:
        for id, total in totals.items():
            scene = with_initiative(scene, id, total)
            scene = with_stance(scene, id, began_armed=_gun_in_hand(scene, id))
        return scene if gunfight(scene).round else next_round(scene)

    return Outcome("rolled", _scores(scene, totals), change=change)


INITIATIVE = Procedure[Scene[Mortal]](
    id="fight-initiative",
    name=say("Initiative"),
    run=_roll,
    outcomes={"rolled": say("Rolled")},
    preview=_preview,
)


def tied(scene: Sheet) -> list[str]:
    """Who owes a roll-off die. A newcomer rolls against the dice that the others have."""
    fight = gunfight(scene)
    equals: dict[tuple[int, ...], list[str]] = {}
    for id in order(scene):
        if fight.stance(id).initiative is not None:
            equals.setdefault(quickness(scene, id), []).append(id)
    owing = []
    for group in equals.values():
        if len(group) > 1:
            dice = {id: fight.stance(id).roll_off for id in group if not is_down(scene, id)}
            owing += [id for id in dice if _is_matched(id, dice)]
    return owing


def _is_matched(id: str, dice: dict[str, tuple[int, ...]]) -> bool:
    own = dice[id]
    return any(theirs[: len(own)] == own for other, theirs in dice.items() if other != id)


def _preview_roll_off(scene: Sheet, inputs: Values) -> Sequence[Block]:
    fight = gunfight(scene)
    lines = [
        [Name(scene.members[id].title), Name(minus(fight.stance(id).initiative or 0))]
        for id in tied(scene)
    ]
    return [Lines(lines), Remark(say("Dexterity + Composure is level too. The higher d10 leads."))]


def _roll_off(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    level = tied(scene)
    if not level:
        raise Refusal(say("There is no tie to break."))
    faces = _d10_each(scene, level, chance)

    def change(scene: Sheet) -> Sheet:
        for id, face in faces.items():
            scene = with_stance(scene, id, roll_off=(*gunfight(scene).stance(id).roll_off, face))
        return scene

    return Outcome("rolled", _scores(scene, faces), change=change)


ROLL_OFF = Procedure[Scene[Mortal]](
    id="roll-off",
    name=say("Break the tie"),
    run=_roll_off,
    outcomes={"rolled": say("Rolled")},
    preview=_preview_roll_off,
    listed=lambda scene: bool(tied(scene)),
)
