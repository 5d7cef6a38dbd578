"""The roller's forms for a shootout's rolled actions."""

from dataclasses import replace

from frontier_desk.games.boot_hill.character import PARTS
from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.actions import (
    AttackAction,
    KeepNerve,
    Shoot,
    ShootAction,
    Strike,
)
from frontier_desk.games.boot_hill.fight.percentile_actions import PercentileShoot, PercentileStrike
from frontier_desk.games.boot_hill.fight.state import ShootoutScene
from frontier_desk.games.boot_hill.rules import attack_rolls, rolls
from frontier_desk.games.boot_hill.rules.attacks import Shot
from frontier_desk.games.boot_hill.rules.bullets import Attack
from frontier_desk.games.boot_hill.rules.percentile import procedures as percentile
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.forms import fighter_input, for_fighter
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Procedure

_FACES = flag("faces", say("Show what each face does"), place="more")
_CAUGHT = words("caught", say("Also in the spread"), place="hidden")


def _who_inputs(scene: ShootoutScene, inputs: Values) -> list[Field]:
    """The attacker, whose id is the first field's default, and the target."""
    who = fighter_input(scene, inputs, turns.whose_turn(scene) or "")
    targets = riders.target_choices(scene, turns.targets(scene, str(who.default)))
    return [who.but(place="more"), choice("target", say("Target"), targets)]


def _preview(
    scene: ShootoutScene, action: AttackAction, attack: Attack, odds: list[Block]
) -> list[Block]:
    blocks: list[Block] = [Remark(action.title(scene), "strong"), *odds]
    if isinstance(action, ShootAction) and (caught := action.others_caught(scene)):
        names = tuple(map(scene.name_of, caught))
        blocks.append(Remark(say("Also in the spread: {names}.", names=names), "warning"))
    if covered := tuple(name for part, name in PARTS.items() if part in attack.covered):
        blocks.append(Remark(say("Behind hard cover: {parts}.", parts=covered)))
    return blocks


def _d20_preview(scene: ShootoutScene, action: Shoot | Strike) -> list[Block]:
    attack = action.attack(scene)
    blocks = attack_rolls.short_preview(attack)
    if _FACES.id in action.ticked:
        blocks.append(attack_rolls.faces_strip(attack, scene.member(action.target)))
    return _preview(scene, action, attack, blocks)


def _shoot_inputs(scene: ShootoutScene, inputs: Values) -> list[Field]:
    if not scene.fight.ids:
        return []
    who, target = _who_inputs(scene, inputs)
    sheet = turns.acting_sheet(scene, str(who.default))
    shot = Shot.read(inputs)
    at = inputs.text("target") or str(target.default)
    distance = turns.distance(scene, str(who.default), at)
    fields = [who, target, *attack_rolls.weapon_inputs(sheet, shot, distance), _CAUGHT]
    if plays_percentile(scene.rules):
        return [*fields, *percentile.circumstance_inputs(sheet, shot)]
    return [*fields, *attack_rolls.circumstance_inputs(sheet, shot), _FACES]


def _shoot_preview(scene: ShootoutScene, inputs: Values) -> list[Block]:
    return _d20_preview(scene, Shoot.read(inputs))


def _percentile_shoot_preview(scene: ShootoutScene, inputs: Values) -> list[Block]:
    action = PercentileShoot.read(inputs)
    attack = action.attack(scene)
    return _preview(scene, action, attack, percentile.preview(attack))


def _strike_inputs(scene: ShootoutScene, inputs: Values) -> list[Field]:
    if not scene.fight.ids:
        return []
    who, target = _who_inputs(scene, inputs)
    sheet = turns.acting_sheet(scene, str(who.default))
    return [who, target, *system_of(scene.rules).brawl.inputs(sheet, inputs)]


def _strike_preview(scene: ShootoutScene, inputs: Values) -> list[Block]:
    return _d20_preview(scene, Strike.read(inputs))


def _percentile_strike_preview(scene: ShootoutScene, inputs: Values) -> list[Block]:
    action = PercentileStrike.read(inputs)
    return _preview(scene, action, action.attack(scene), [])


def _nerve_inputs(scene: ShootoutScene, inputs: Values) -> list[Field]:
    return [fighter_input(scene, inputs), number("dv", say("Difficulty"))]


def _nerve_preview(scene: ShootoutScene, inputs: Values) -> list[Block]:
    name = scene.name_of(inputs.text("fighter"))
    return [Remark(say("{name}’s nerve", name=name), "strong")]


def _standing(scene: ShootoutScene) -> list[str]:
    return list(scene.standing)


def _is_percentile(scene: ShootoutScene) -> bool:
    return plays_percentile(scene.rules)


def _is_one_roll(scene: ShootoutScene) -> bool:
    return not plays_percentile(scene.rules)


_ONE_ROLL: list[Procedure[ShootoutScene]] = [
    attack_rolls.SHOOT.for_scene(run=Shoot.run, inputs=_shoot_inputs, preview=_shoot_preview),
    replace(
        attack_rolls.BRAWL.for_scene(
            run=Strike.run, inputs=_strike_inputs, preview=_strike_preview
        ),
        watch=("mortal",),
    ),
    for_fighter(rolls.CHECK, among=_standing),
]
_PERCENTILE: list[Procedure[ShootoutScene]] = [
    percentile.SHOOT.for_scene(
        run=PercentileShoot.run, inputs=_shoot_inputs, preview=_percentile_shoot_preview
    ),
    percentile.BRAWL.for_scene(
        run=PercentileStrike.run, inputs=_strike_inputs, preview=_percentile_strike_preview
    ),
    for_fighter(percentile.CHECK, among=_standing),
]
_NERVE: Procedure[ShootoutScene] = replace(
    rolls.CHECK.for_scene(run=KeepNerve.run, inputs=_nerve_inputs, preview=_nerve_preview),
    id=KeepNerve.procedure_id,
    name=say("Nerve"),
    summary=say("A check of Bravery. An NPC who fails runs. This is a Frontier Desk default."),
)
PROCEDURES = (
    *(replace(each, listed=_is_one_roll) for each in _ONE_ROLL),
    *(replace(each, listed=_is_percentile) for each in _PERCENTILE),
    _NERVE,
)
