"""The passing of rounds, and what a fighter spends actions on besides attacks."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight.state import (
    UNCONSCIOUS,
    Turn,
    gunfight,
    told,
    with_initiative,
    with_stance,
    with_turn,
)
from frontier_desk.games.nwod_1875.rules import attacks, derived, horses, riding, rolls
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.board import for_fighter
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.messages import say, squeezed
from frontier_desk.tabletop.rolls.procedure import Outcome


def next_round(scene: Sheet) -> Sheet:
    """A marksman who drew quickly in the first round gets Shoot First from the second."""
    scene = scene.but(fight=gunfight(scene).but(standoff=None).next_round())
    for id, stance in gunfight(scene).stances.items():
        scene = with_stance(scene, id, turn=Turn(), late_shoot_first=False)
        if stance.late_shoot_first and stance.initiative is not None:
            bonus = derived.shoot_first(scene.member(id)).amount
            scene = with_initiative(scene, id, stance.initiative + bonus)
            scene = told(scene, say("Shoot First moves {name} up.", name=scene.members[id].title))
    return scene


def has_quick_draw(sheet: Sheet) -> bool:
    """For guns, which is what it means unless it was bought for melee."""
    merits = (merit for merit in sheet.held("merit") if merit.entry.id == "quick-draw")
    return any(squeezed(merit.pick.detail) != "melee" for merit in merits)


def spend_movement(scene: Sheet, id: str) -> Sheet:
    """The free Movement action, or else the one that pays for Defense, or else the Instant."""
    turn = gunfight(scene).stance(id).turn
    if not turn.move:
        return with_turn(scene, id, move=True)
    if not turn.defense:
        return with_turn(scene, id, defense=True)
    return with_turn(scene, id, instant=True)


def point_gun(scene: Sheet, id: str) -> Sheet:
    """Getting a gun out takes a Movement action, unless it is a Quick Draw."""
    fight, sheet = gunfight(scene), scene.member(id)
    stance = fight.stance(id)
    if stance.gun in ("holstered", "slung"):
        if not has_quick_draw(sheet):
            scene = spend_movement(scene, id)
        elif fight.round == 1 and not stance.began_armed and derived.shoot_first(sheet).amount:
            scene = with_stance(scene, id, late_shoot_first=True)
    return with_stance(scene, id, gun="pointed")


def aim(scene: Sheet, id: str) -> Sheet:
    turns = min(3, gunfight(scene).stance(id).aim + 1)
    if attacks.loaded_guns(scene.member(id)):
        scene = point_gun(scene, id)
    return with_turn(with_stance(scene, id, aim=turns), id, instant=True, defense=True)


def dodge(scene: Sheet, id: str) -> Sheet:
    return with_turn(with_stance(scene, id, aim=0), id, instant=True, dodging=True)


def emptiest_gun(sheet: Sheet) -> Held | None:
    """Among those with room for a round."""
    guns = [gun for gun in sheet.held("weapon") if ammunition.room(gun)]
    return min(guns, key=ammunition.loaded, default=None)


def reload(scene: Sheet, id: str) -> Sheet:
    """Loose rounds take the Instant action and Defense."""
    gun = emptiest_gun(scene.member(id))
    if gun is None:
        return scene
    fill = partial(ammunition.load, gun_id=gun.id, rounds=gun.number("capacity"))
    scene = with_stance(scene.on_member(id, fill), id, aim=0)
    return with_turn(scene, id, instant=True, defense=True)


def horse_of(sheet: Sheet) -> str:
    return next((horse.id for horse in sheet.held("horse")), "")


def must_ride(scene: Sheet, id: str) -> bool:
    """Whether a Ride check stands between this rider and any other action."""
    stance, sheet = gunfight(scene).stance(id), scene.member(id)
    unproven = bool(stance.gait) and stance.turn.ride != "passed"
    return unproven and horses.needs_ride_check(sheet, sheet.find(horse_of(sheet)))


def _note_willpower(scene: Sheet, id: str, inputs: Values, outcome: Outcome) -> Sheet:
    return with_turn(scene, id, willpower=True) if inputs.flag("willpower") else scene


def _after_ride(scene: Sheet, id: str, inputs: Values, outcome: Outcome) -> Sheet:
    scene = _note_willpower(scene, id, inputs, outcome)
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
    return with_stance(scene, id, gait="", seat="", aim=0)


def _after_reeling(scene: Sheet, id: str, inputs: Values, outcome: Outcome) -> Sheet:
    if outcome.word.endswith("success"):
        return with_turn(scene, id, conscious=True)
    out = Condition(say("Unconscious"), id=UNCONSCIOUS)
    return scene.but(fight=gunfight(scene).with_condition(id, out))


SHEET_ROLLS = (
    for_fighter(rolls.TRAITS, _note_willpower),
    for_fighter(riding.RIDE, _after_ride),
    for_fighter(riding.CALM_HORSE, _after_calming),
    replace(for_fighter(riding.HORSE), listed=lambda scene: False),
    for_fighter(riding.STAY_ON, _note_willpower),
    for_fighter(riding.THROWN, _after_falling),
    for_fighter(rolls.STAY_CONSCIOUS, _after_reeling),
)
