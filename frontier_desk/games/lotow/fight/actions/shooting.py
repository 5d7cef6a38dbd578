"""Shooting on the board: the numbers come from the sheets, and the results go onto them."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.lotow.character import Model, Sheet
from frontier_desk.games.lotow.fight import guns as arsenal
from frontier_desk.games.lotow.fight.actions import checks as trials
from frontier_desk.games.lotow.fight.actions.checks import fighter_input
from frontier_desk.games.lotow.fight.forces import survey
from frontier_desk.games.lotow.fight.guns import Arm, Machine
from frontier_desk.games.lotow.fight.state import Due, skirmish
from frontier_desk.games.lotow.roller import shooting
from frontier_desk.games.lotow.roller.figure_choice import settled
from frontier_desk.games.lotow.rules import attacks as shots
from frontier_desk.games.lotow.rules import mortars, profile, weapon_text
from frontier_desk.games.lotow.rules.attacks import Shot, Volley
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.fight.board import concealed
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

_BALKS = say("Dares not shoot")
_ALL_FIRE = (*shooting.DIRECT_FIRE, "mortar")


def _arms(scene: Sheet, id: str, fires: Sequence[str]) -> list[Arm]:
    """Those that can fire now come first."""
    ready = {arm.key for arm in arsenal.ready(scene, id)}
    arms = [arm for arm in arsenal.arms(scene, id) if arm.weapon.text("fire") in fires]
    return sorted(arms, key=lambda arm: arm.key not in ready)


def _arm(scene: Sheet, inputs: Values) -> Arm:
    id = inputs.text("fighter")
    for arm in arsenal.arms(scene, id):
        if arm.key == inputs.text("weapon"):
            return arm
    raise Refusal(say("{name} has nothing to shoot with.", name=scene.members[id].title))


def _target_names(scene: Sheet, id: str, friends_too: bool) -> dict[str, Text]:
    field = survey(scene)
    side = field.band_of(id).side
    names = {foe: scene.members[foe].title for foe in field.foes(id)}
    for key, machine in arsenal.machines(scene).items():
        whole = machine.can_be_shot and not field.fight.wear_of(key).knocked_out
        if whole and (friends_too or machine.band.side != side):
            names[key] = machine.held.title
    if friends_too:
        names |= {each: scene.members[each].title for each in field.standing}
    return names


def _victim(scene: Sheet, inputs: Values, arm: Arm) -> tuple[str, Target]:
    """The id of the figure, or the key of the gun or vehicle, that the shot would harm."""
    field, aimed_at = survey(scene), inputs.text("target")
    if aimed_at in field.figures:
        return aimed_at, Target.of(field.figures[aimed_at])
    machine = arsenal.machines(scene).get(aimed_at)
    if machine is None:
        raise Refusal(say("There is nobody left to shoot at."))
    if machine.is_vehicle:
        return _victim_aboard(scene, machine, arm)
    gun, left = machine.held, arsenal.wounds_left(field.fight, machine)
    return aimed_at, Target(gun.title, gun.number("grit"), left, is_gun=True)


def _victim_aboard(scene: Sheet, vehicle: Machine, arm: Arm) -> tuple[str, Target]:
    target = Target(vehicle.held.title, hull=vehicle.held.text("hull") or "car")
    shots.check_can_harm(scene.rules, arm.weapon, target)
    if not shots.hits_crew(arm.weapon, target):
        return vehicle.key, target
    if not vehicle.crew:
        raise Refusal(say("Small arms hit only the crew, and {name} has none.", name=target.name))
    passenger = vehicle.crew[-1]
    return passenger, replace(Target.of(scene.member(passenger)), hull="car")


def _shot(scene: Sheet, inputs: Values, arm: Arm) -> Shot:
    field, id = survey(scene), inputs.text("fighter")
    layers = arm.machine.crew if arm.machine and arm.weapon.text("fire") == "cannon" else (id,)
    skills = (profile.breakdown(field.figure(each), "shootin") for each in layers)
    return Shot(field.figure(id), arm.weapon, min(skills, key=lambda skill: skill.total), inputs)


def _who_and_what(scene: Sheet, inputs: Values, fires: Sequence[str]) -> tuple[list[Field], Values]:
    fighter = fighter_input(scene)
    inputs = settled(inputs, fighter)
    arms = _arms(scene, inputs.text("fighter"), fires) if inputs.text("fighter") else []
    weapon = choice("weapon", say("Weapon"), {arm.key: arm.name for arm in arms})
    return [fighter, weapon], settled(inputs, weapon)


def _aiming_inputs(scene: Sheet, inputs: Values, *, scored: bool = False) -> list[Field]:
    fields, inputs = _who_and_what(scene, inputs, _ALL_FIRE if scored else shooting.DIRECT_FIRE)
    if not inputs.text("weapon"):
        return fields
    id, arm = inputs.text("fighter"), _arm(scene, inputs)
    target = choice("target", say("Target"), _target_names(scene, id, friends_too=scored))
    fields.append(target)
    for field in shooting.weapon_inputs(scene.member(id), arm.weapon, inputs):
        usual = field.but(default=arsenal.usual_mode(scene, arm)) if field.id == "mode" else field
        fields.append(usual)
    if scored:
        return [*fields, shooting.count_input(), number("fame", say("Fame"), 0, 0, place="hidden")]
    return fields + trials.fearsome_inputs(scene, id, settled(inputs, target).text("target"))


def _warnings(scene: Sheet, inputs: Values, arm: Arm) -> list[Block]:
    field, id = survey(scene), inputs.text("fighter")
    found = [weapon_text.shortage(scene.rules, Weapon.of(arm.weapon), arm.crew)]
    if arsenal.moved_too_far(field.fight, id, arm, inputs.text("mode")):
        found.append(say("Has moved too far to fire this."))
    for ride in arsenal.served_by(scene, inputs.text("target")):
        if ride.is_vehicle:
            name = ride.held.title
            found.append(say("The target crews {name}. If aboard, aim at the vehicle.", name=name))
    meets_a_charge = field.fight.step == "move" and profile.knows(field.figure(id), "trigger-happy")
    if field.opponents(id) and not meets_a_charge:
        found.append(say("Is in a fight, and cannot shoot."))
    if (target := field.figures.get(inputs.text("target"))) and profile.knows(target, "stealthy"):
        found.append(say("The target is Stealthy: within 1” of cover, it must be spotted first."))
    if id in field.fight.done and field.fight.step == "shoot":
        found.append(say("Has already acted in this step."))
    return [Remark(text, "warning") for text in found if text]


def _preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    arm = _arm(scene, inputs)
    victim, target = _victim(scene, inputs, arm)
    aiming = "count" not in inputs.given
    blocks = _warnings(scene, inputs, arm) if aiming else []
    machine = arsenal.machines(scene).get(victim)
    sheets = (inputs.text("fighter"), machine.owner if machine else victim)
    if not any(concealed(scene, id) for id in sheets):
        blocks.insert(0, shooting.needs(_shot(scene, inputs, arm), target, aiming=aiming))
    return [*blocks, Remark(arm.weapon.entry.summary)]


def _check_ready(scene: Sheet, arm: Arm, mode: str) -> None:
    wear = skirmish(scene).wear_of(arm.key)
    why = arsenal.hindrance(scene, arm)
    if (mode == "both" and wear.barrel_spent) or (mode == "spread" and wear.spread_spent):
        why = why or say("That barrel is spent")
    if mode != "walking" and arsenal.is_setting_up(scene, arm):
        why = why or say("Setting up")
    if why:
        raise Refusal(say("{weapon} cannot fire. {why}.", weapon=arm.name, why=why))


def _acted(scene: Sheet, id: str, arm: Arm) -> Sheet:
    """A gun takes its whole crew's turn, but a vehicle's guns have a man each."""
    fight = skirmish(scene)
    busy = arm.machine.crew if arm.machine and not arm.is_mounted else (id,)
    return scene.but(fight=fight.finished_with(*busy)) if fight.step == "shoot" else scene


def _fired(scene: Sheet, inputs: Values, arm: Arm, jammed: bool = False) -> Sheet:
    fight = arsenal.after_firing(scene, arm, inputs.text("mode"), jammed)
    return _acted(scene.but(fight=fight), inputs.text("fighter"), arm)


def _struck(scene: Sheet, victim: str, shot: Shot, volley: Volley) -> Sheet:
    fight = skirmish(scene)
    if victim not in scene.members:
        machine = arsenal.machines(scene)[victim]
        return scene.but(fight=arsenal.damaged(fight, machine, volley.wounds))
    if volley.through and shot.knocks_down:
        floored = Condition(say("Knocked down"), fight.round + 1, "knocked-down")
        fight = fight.with_condition(victim, floored)
    dive = Due("dive", victim)
    if volley.through and not volley.wounds and dive not in fight.due:
        fight = fight.but(due=(*fight.due, dive))
    return trials.wounded(scene.but(fight=fight), victim, volley.wounds)


def _title(scene: Sheet, inputs: Values, arm: Arm, target: Target) -> Text:
    name = scene.members[inputs.text("fighter")].title
    return say("{name} at {target}, {weapon}", name=name, target=target.name, weapon=arm.name)


def _fame_to_hit(shot: Shot, volley: Volley) -> list[Button]:
    points = profile.fame_to_shift(shot.shooter, volley.hits.shortfall)
    if not points:
        return []
    inputs = {**shot.choices.given, "count": None if shot.uses_template else 1, "fame": points}
    name = say_count("Spend {count} Fame to hit", "Spend {count} Fame to hit", points)
    return [Button(name, Roll("hits", inputs, at_once=True))]


def _shoot(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    id, arm = inputs.text("fighter"), _arm(scene, inputs)
    victim, target = _victim(scene, inputs, arm)
    shot, title = _shot(scene, inputs, arm), _title(scene, inputs, arm, target)
    _check_ready(scene, arm, shot.mode)
    nerve = trials.face_the_fearsome(scene, inputs, chance)

    def tried(scene: Sheet) -> Sheet:
        return trials.after_nerve(scene, id, nerve)

    if nerve.shortfall:
        return Outcome("balks", _BALKS, change=lambda s: _acted(tried(s), id, arm), title=title)
    volley = shots.land(shot, target, shots.roll_to_hit(shot, chance), chance)

    def change(scene: Sheet) -> Sheet:
        return _struck(_fired(tried(scene), inputs, arm, volley.hits.jammed), victim, shot, volley)

    outcome = shooting.outcome_of(shot, target, volley)
    then = [*outcome.then, *_fame_to_hit(shot, volley)]
    return replace(outcome, change=change, then=then, title=title)


def _place_hits(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    id, arm = inputs.text("fighter"), _arm(scene, inputs)
    victim, target = _victim(scene, inputs, arm)
    shooter = profile.spend_fame(scene.member(id), inputs.number("fame"))
    shot = replace(_shot(scene, inputs, arm), shooter=shooter)
    volley = shots.land(shot, target, shooting.given_hits(shot, chance), chance)

    def change(scene: Sheet) -> Sheet:
        return _struck(scene.with_member(shooter.character), victim, shot, volley)

    outcome = shooting.outcome_of(shot, target, volley)
    return replace(outcome, change=change, title=_title(scene, inputs, arm, target))


def _lob(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    arm = _arm(scene, inputs)
    _check_ready(scene, arm, "")
    outcome = mortars.scatter(scene, inputs, chance)
    return replace(outcome, change=lambda scene: _fired(scene, inputs, arm), title=arm.name)


def _mortar_preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    arm = _arm(scene, inputs)
    return [*mortars.reminders(arm.weapon), *_warnings(scene, inputs, arm)]


def fire(id: str, arm: Arm) -> Roll:
    procedure = "mortar" if arm.weapon.text("fire") == "mortar" else "shoot"
    return Roll(procedure, {"fighter": id, "weapon": arm.key})


SHOOT: Procedure[Scene[Model]] = replace(
    shooting.SHOOT,
    run=_shoot,
    outcomes={"balks": _BALKS, **shooting.OUTCOMES},
    inputs=_aiming_inputs,
    preview=_preview,
    needs_character=True,
)
HITS: Procedure[Scene[Model]] = replace(
    shooting.HITS,
    run=_place_hits,
    inputs=lambda scene, inputs: _aiming_inputs(scene, inputs, scored=True),
    preview=_preview,
    needs_character=True,
)
MORTAR: Procedure[Scene[Model]] = replace(
    mortars.MORTAR,
    run=_lob,
    inputs=lambda scene, inputs: _who_and_what(scene, inputs, ["mortar"])[0],
    preview=_mortar_preview,
    needs_character=True,
)
