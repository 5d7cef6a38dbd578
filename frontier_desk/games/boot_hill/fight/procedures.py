"""The roller's forms for a shootout's rolled actions."""

from dataclasses import replace

from frontier_desk.games.boot_hill.character import PARTS
from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.actions import AttackAction, Shoot, Strike, deed_title
from frontier_desk.games.boot_hill.fight.state import ShootoutScene
from frontier_desk.games.boot_hill.rules import attack_rolls, rolls
from frontier_desk.games.boot_hill.rules.attacks import Shot
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.board import (
    fighter_choices,
    fighter_input,
    for_fighter,
)
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Procedure


def _who_inputs(scene: ShootoutScene, inputs: Values) -> list[Field]:
    """The attacker, whose id is the first field's default, and the target."""
    who = fighter_input(scene, inputs, turns.whose_turn(scene) or "")
    targets = fighter_choices(scene, turns.targets(scene, str(who.default)))
    return [who.but(place="more"), choice("target", say("Target"), targets)]


def _preview(scene: ShootoutScene, action: AttackAction) -> list[Block]:
    attack = action.set_up(scene)
    blocks: list[Block] = [Remark(deed_title(scene, action.deed), "strong")]
    target = scene.member(action.target)
    blocks.extend(attack_rolls.preview(attack, target))
    if covered := tuple(name for part, name in PARTS.items() if part in attack.covered):
        blocks.append(Remark(say("Behind hard cover: {parts}.", parts=covered)))
    return blocks


def _shoot_inputs(scene: ShootoutScene, inputs: Values) -> list[Field]:
    if not scene.fight.ids:
        return []
    who, target = _who_inputs(scene, inputs)
    sheet = turns.acting_sheet(scene, str(who.default))
    shot = Shot.read(inputs)
    return [
        who,
        target,
        *attack_rolls.weapon_inputs(sheet, shot),
        *attack_rolls.circumstance_inputs(sheet, shot),
    ]


def _shoot_preview(scene: ShootoutScene, inputs: Values) -> list[Block]:
    return _preview(scene, Shoot.read(inputs))


def _strike_inputs(scene: ShootoutScene, inputs: Values) -> list[Field]:
    if not scene.fight.ids:
        return []
    who, target = _who_inputs(scene, inputs)
    sheet = turns.acting_sheet(scene, str(who.default))
    return [who, target, *attack_rolls.BRAWL.inputs(sheet, inputs)]


def _strike_preview(scene: ShootoutScene, inputs: Values) -> list[Block]:
    return _preview(scene, Strike.read(inputs))


SHOOT: Procedure[ShootoutScene] = attack_rolls.SHOOT.for_scene(
    run=Shoot.run, inputs=_shoot_inputs, preview=_shoot_preview
)
STRIKE: Procedure[ShootoutScene] = replace(
    attack_rolls.BRAWL.for_scene(run=Strike.run, inputs=_strike_inputs, preview=_strike_preview),
    watch=("mortal",),
)
CHECK: Procedure[ShootoutScene] = for_fighter(rolls.CHECK)
