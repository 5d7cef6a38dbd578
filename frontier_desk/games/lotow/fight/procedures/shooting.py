"""The board's forms for shots, mortars and hits that are already scored."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.lotow.fight import arms, forces, machines, tactics, targets
from frontier_desk.games.lotow.fight.actions.shooting import (
    BALKS,
    IN_THE_OPEN,
    Fired,
    FireMortar,
    PlaceHits,
    Shoot,
    set_up,
)
from frontier_desk.games.lotow.fight.arms import Arm
from frontier_desk.games.lotow.fight.procedures.checks import wounding
from frontier_desk.games.lotow.fight.procedures.fields import fearsome_inputs, figure_input
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.roller import aiming, fame, mortars, shooting
from frontier_desk.games.lotow.roller.figure_choice import settled
from frontier_desk.games.lotow.rules import attacks, profile, shot_outcomes, weapon_text
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome


def _who_and_what(
    scene: SkirmishScene, inputs: Values, fires: Sequence[str]
) -> tuple[list[Field], str, Arm | None]:
    """The fields for the figure and its weapon, and the two that are chosen."""
    who = figure_input(scene)
    id = settled(inputs, who).text("fighter")
    by_key = {}
    if id:
        ready_first = [
            *tactics.best_first(scene, id, arms.ready(scene, id)),
            *arms.of_figure(scene, id),
        ]
        by_key = {arm.key: arm for arm in ready_first if arm.weapon.fire in fires}
    weapon = choice("weapon", say("Weapon"), {key: arm.name for key, arm in by_key.items()})
    return [who, weapon], id, by_key.get(settled(inputs, weapon).text("weapon"))


def _target_input(scene: SkirmishScene, keys: Sequence[str]) -> Field:
    return choice("target", say("Target"), {key: targets.name_of(scene, key) for key in keys})


def _weapon_inputs(scene: SkirmishScene, id: str, arm: Arm, inputs: Values) -> list[Field]:
    usual_mode = arms.usual_mode(scene, arm)
    fields = aiming.weapon_inputs(scene.member(id), arm.weapon, inputs.text("mode"), usual_mode)
    covers = {"": say("The target’s own cover"), IN_THE_OPEN: say("Nothing")}
    return [*fields, aiming.cover_input(scene.rules, covers)]


def _shooter_warnings(scene: SkirmishScene, id: str, arm: Arm, mode: str = "") -> list[Text]:
    fight = scene.fight
    found = [weapon_text.shortage(scene.rules, arm.weapon, arm.crew)]
    if arms.moved_too_far(fight, id, arm, mode):
        found.append(say("Has moved too far to fire this."))
    if forces.opponents(scene, id) and not _meets_a_charge(scene, id):
        found.append(say("Is in a fight, and cannot shoot."))
    if fight.stance(id).done and fight.step == "shoot":
        found.append(say("Has already acted in this step."))
    return found


def _meets_a_charge(scene: SkirmishScene, id: str) -> bool:
    return profile.knows(scene.member(id), "trigger-happy")


def _target_warnings(scene: SkirmishScene, shoot: Shoot) -> list[Text]:
    if shoot.target not in scene.members:
        return []
    found: list[Text] = []
    if forces.opponents(scene, shoot.target) and not _meets_a_charge(scene, shoot.fighter):
        found.append(say("The target is in a fight, so the shot may hit a friend."))
    if ride := machines.ridden_by(scene, shoot.target):
        name = ride.kit.title
        found.append(say("The target crews {name}. If aboard, aim at the vehicle.", name=name))
    if profile.knows(scene.member(shoot.target), "stealthy"):
        found.append(say("The target is Stealthy: within 1” of cover, it must be spotted first."))
    return found


def _remarks(warnings: Sequence[Text]) -> list[Block]:
    return [Remark(text, "warning") for text in warnings if text]


def _with_offers(fired: Fired) -> Outcome:
    """What Fame can buy."""
    if fired.volley is None:
        return fired.outcome
    shot = fired.attack.shot
    target = fired.attack.target
    offers = fame.after_a_shot(shot, target, fired.volley, wounding(target.id, shot=True))
    return fired.outcome.but(then=offers)


def _shoot_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    fields, id, arm = _who_and_what(scene, inputs, attacks.DIRECT_FIRE)
    if arm is None:
        return fields
    target = _target_input(scene, targets.hostile(scene, id, arm.weapon))
    return [
        *fields,
        target,
        *_weapon_inputs(scene, id, arm, inputs),
        *fearsome_inputs(scene, id, settled(inputs, target).text("target")),
    ]


def _shoot_preview(scene: SkirmishScene, inputs: Values) -> list[Block]:
    shoot = Shoot.read(inputs)
    attack = set_up(scene, shoot, shoot.target)
    arm = attack.arm
    shot = attack.shot
    target = attack.target
    return [
        Remark(attack.title, "strong"),
        aiming.needs(shot, target),
        *_remarks(_shooter_warnings(scene, shoot.fighter, arm, shoot.mode)),
        *_remarks(_target_warnings(scene, shoot)),
        Remark(arm.weapon.entry.summary),
    ]


def _shoot(scene: SkirmishScene, inputs: Values, chance: Chance) -> Outcome:
    fired = Shoot.read(inputs).fire(scene, chance)
    outcome = _with_offers(fired)
    return outcome.but(then=[*outcome.then, *_fame_to_hit(fired, inputs)])


def _fame_to_hit(fired: Fired, inputs: Values) -> list[Button]:
    shot = fired.attack.shot
    shortfall = fired.volley.hits.shortfall if fired.volley else 0
    points = profile.fame_to_shift(shot.shooter, shortfall)
    if not points:
        return []
    count = None if shot.uses_template else 1
    hit = replace(PlaceHits.read(inputs), count=count, fame=points)
    name = say_count("Spend {count} Fame to hit", "Spend {count} Fame to hit", points)
    return [Button(name, Roll(hit.procedure_id, hit.inputs, at_once=True))]


SHOOT = replace(
    shooting.SHOOT.for_scene(run=_shoot, inputs=_shoot_inputs, preview=_shoot_preview),
    outcomes={"balks": BALKS, **shot_outcomes.OUTCOMES},
)


def _hits_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    fields, id, arm = _who_and_what(scene, inputs, attacks.ALL_FIRE)
    if arm is None:
        return fields
    return [
        *fields,
        _target_input(scene, targets.anything(scene, id, arm.weapon)),
        *_weapon_inputs(scene, id, arm, inputs),
        aiming.COUNT_INPUT,
        number("fame", say("Fame"), 0, least=0, place="hidden"),
    ]


def _hits_preview(scene: SkirmishScene, inputs: Values) -> list[Block]:
    hits = PlaceHits.read(inputs)
    attack = set_up(scene, hits, hits.target)
    needs = aiming.needs(attack.shot, attack.target, already_hit=True)
    return [Remark(attack.title, "strong"), needs]


def _hits(scene: SkirmishScene, inputs: Values, chance: Chance) -> Outcome:
    return _with_offers(PlaceHits.read(inputs).fire(scene, chance))


HITS = shooting.HITS.for_scene(run=_hits, inputs=_hits_inputs, preview=_hits_preview)


def _mortar_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    fields, id, arm = _who_and_what(scene, inputs, ["mortar"])
    if arm is None:
        return fields
    usual = targets.usual(scene, id, arm.weapon)
    keys = sorted(targets.anything(scene, id, arm.weapon), key=usual.__ne__)
    return [*fields, _target_input(scene, keys)]


def _mortar_preview(scene: SkirmishScene, inputs: Values) -> list[Block]:
    lob = FireMortar.read(inputs)
    arm = arms.find(scene, lob.fighter, lob.weapon)
    return [*mortars.reminders(arm.weapon), *_remarks(_shooter_warnings(scene, lob.fighter, arm))]


MORTAR = mortars.MORTAR.for_scene(
    run=FireMortar.run, inputs=_mortar_inputs, preview=_mortar_preview
)
