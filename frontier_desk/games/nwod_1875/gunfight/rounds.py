"""Initiative, the passing of rounds, and what a fighter spends actions on besides attacks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.nwod_1875 import checks, derived, horses, riding
from frontier_desk.games.nwod_1875.gunfight.state import (
    UNCONSCIOUS,
    Turn,
    gunfight,
    told,
    unrolled,
    with_stance,
    with_turn,
)
from frontier_desk.games.nwod_1875.mortal import Mortal, Sheet
from frontier_desk.tabletop import ammunition
from frontier_desk.tabletop.blocks import Block, Lines, Name
from frontier_desk.tabletop.board import for_fighter
from frontier_desk.tabletop.breakdown import Breakdown
from frontier_desk.tabletop.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight import Condition
from frontier_desk.tabletop.messages import Refusal, joined, say, signed, squeezed
from frontier_desk.tabletop.pieces import listing
from frontier_desk.tabletop.procedure import Outcome, Procedure


def _bonus(scene: Sheet, id: str) -> Breakdown:
    fight, sheet = gunfight(scene), scene.member(id)
    armed = fight.stance(id).gun in ("drawn", "pointed")
    bonus = derived.initiative(sheet)
    return bonus.plus(derived.shoot_first(sheet)) if armed else bonus


def _preview_initiative(scene: Sheet, inputs: Values) -> Sequence[Block]:
    bonuses = {id: _bonus(scene, id) for id in unrolled(scene)}
    lines = [
        [Name(scene.members[id].title), Name(f"d10 {signed(bonus.total)}", why=bonus)]
        for id, bonus in bonuses.items()
    ]
    return [Lines(lines)]


def _roll_initiative(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    if not unrolled(scene):
        raise Refusal(say("Nobody is waiting for an Initiative."))
    faces = {
        id: chance.throw(Total("d10"), scene.members[id].title, aside=True)
        for id in unrolled(scene)
    }

    def change(scene: Sheet) -> Sheet:
        for id, face in faces.items():
            total = face + _bonus(scene, id).total
            scene = with_stance(scene, id, initiative=total, rolled=total)
        return scene if gunfight(scene).round else next_round(scene)

    totals = (
        joined([scene.members[id].title, str(face + _bonus(scene, id).total)], ": ")
        for id, face in faces.items()
    )
    return Outcome("rolled", listing(totals), change=change)


INITIATIVE = Procedure[Mortal](
    id="fight-initiative",
    name=say("Initiative"),
    run=_roll_initiative,
    outcomes={"rolled": say("Rolled")},
    preview=_preview_initiative,
)


def next_round(scene: Sheet) -> Sheet:
    """A marksman who drew quickly in the first round gets Shoot First from the second."""
    scene = scene.but(fight=gunfight(scene).but(standoff=None).next_round())
    for id, stance in gunfight(scene).stances.items():
        scene = with_stance(scene, id, turn=Turn(), late_shoot_first=False)
        if stance.late_shoot_first and stance.initiative is not None:
            bonus = derived.shoot_first(scene.member(id)).amount
            scene = with_stance(
                scene, id, initiative=stance.initiative + bonus, rolled=stance.initiative + bonus
            )
            scene = told(scene, say("Shoot First moves {name} up.", name=scene.members[id].title))
    return scene


def has_quick_draw(sheet: Sheet) -> bool:
    """For guns, which is what it means unless it was bought for melee."""
    merits = (merit for merit in sheet.held("merit") if merit.entry.id == "quick-draw")
    return any(squeezed(merit.pick.detail) != "melee" for merit in merits)


def spend_movement(scene: Sheet, id: str) -> Sheet:
    """The free Movement action, or else the one that was paying for Defense."""
    if gunfight(scene).stance(id).turn.move:
        return with_turn(scene, id, defense=True)
    return with_turn(scene, id, move=True)


def point_gun(scene: Sheet, id: str) -> Sheet:
    """Getting a gun out takes a Movement action, unless it is a Quick Draw."""
    fight, sheet = gunfight(scene), scene.member(id)
    if fight.stance(id).gun in ("holstered", "slung"):
        quick = has_quick_draw(sheet)
        if quick and fight.round == 1 and derived.shoot_first(sheet).amount:
            scene = with_stance(scene, id, late_shoot_first=True)
        scene = scene if quick else spend_movement(scene, id)
    return with_stance(scene, id, gun="pointed")


def aim(scene: Sheet, id: str) -> Sheet:
    turns = min(3, gunfight(scene).stance(id).aim + 1)
    return with_turn(
        with_stance(point_gun(scene, id), id, aim=turns), id, instant=True, defense=True
    )


def dodge(scene: Sheet, id: str) -> Sheet:
    return with_turn(with_stance(scene, id, aim=0), id, instant=True, dodging=True)


def reload(scene: Sheet, id: str) -> Sheet:
    """Loose rounds take the Instant action and Defense."""
    for weapon in scene.member(id).held("weapon"):
        if ammunition.loaded(weapon) < weapon.number("capacity"):
            gun, full = weapon.id, weapon.number("capacity")
            scene = scene.on_member(id, partial(ammunition.load, gun_id=gun, rounds=full))
            return with_turn(scene, id, instant=True, defense=True)
    return scene


def horse_of(sheet: Sheet) -> str:
    return next((horse.id for horse in sheet.held("horse")), "")


def must_ride(scene: Sheet, id: str) -> bool:
    """Whether a Ride check stands between this rider and any other action."""
    stance, sheet = gunfight(scene).stance(id), scene.member(id)
    unproven = bool(stance.gait) and stance.turn.ride != "passed"
    return unproven and horses.needs_ride_check(sheet, sheet.find(horse_of(sheet)))


def _after_ride(scene: Sheet, id: str, inputs: Values, outcome: Outcome) -> Sheet:
    passed = outcome.word.endswith("success")
    scene = with_turn(scene, id, ride="passed" if passed else "failed")
    if outcome.word == "dramatic-failure":
        bolting = Condition(say("Horse bolting"), id="bolting")
        return scene.but(fight=gunfight(scene).with_condition(id, bolting))
    return scene


def _after_calming(scene: Sheet, id: str, inputs: Values, outcome: Outcome) -> Sheet:
    calm = outcome.word == "done"
    return scene.but(fight=gunfight(scene).without_condition(id, "bolting")) if calm else scene


def _after_falling(scene: Sheet, id: str, inputs: Values, outcome: Outcome) -> Sheet:
    return with_stance(scene, id, gait="", seat="")


def _after_reeling(scene: Sheet, id: str, inputs: Values, outcome: Outcome) -> Sheet:
    if outcome.word.endswith("success"):
        return with_turn(scene, id, conscious=True)
    out = Condition(say("Unconscious"), id=UNCONSCIOUS)
    return scene.but(fight=gunfight(scene).with_condition(id, out))


SHEET_ROLLS = (
    for_fighter(checks.TRAITS),
    for_fighter(riding.RIDE, _after_ride),
    for_fighter(riding.CALM_HORSE, _after_calming),
    replace(for_fighter(riding.HORSE), listed=lambda scene: False),
    for_fighter(riding.STAY_ON),
    for_fighter(riding.THROWN, _after_falling),
    for_fighter(checks.STAY_CONSCIOUS, _after_reeling),
)
