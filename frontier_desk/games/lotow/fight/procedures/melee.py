"""The board's forms for a charge and for a fight hand to hand."""

from frontier_desk.games.lotow.fight import arms, forces
from frontier_desk.games.lotow.fight.actions.melee import CHARGE_OUTCOMES, Brawl, Charge
from frontier_desk.games.lotow.fight.actions.shooting import Shoot
from frontier_desk.games.lotow.fight.procedures.checks import wounding
from frontier_desk.games.lotow.fight.procedures.fields import fearsome_inputs, figure_input
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.roller import fame, melee
from frontier_desk.games.lotow.roller.figure_choice import settled
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.melee import fight
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.board import action_button
from frontier_desk.tabletop.fight.forms import fighter_choices
from frontier_desk.tabletop.layout.blocks import Block, Button
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _pairing(scene: SkirmishScene, inputs: Values) -> tuple[list[Field], str, str]:
    """The fields for who and against whom, and the two ids."""
    who = figure_input(scene)
    id = settled(inputs, who).text("fighter")
    foes = [*forces.opponents(scene, id), *scene.foes(id)] if id else []
    target = choice("target", say("Against"), fighter_choices(scene, foes))
    return [who, target], id, settled(inputs, target).text("target")


def _charge_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    fields, id, target = _pairing(scene, inputs)
    return fields + fearsome_inputs(scene, id, target)


def _shots_at_a_charger(scene: SkirmishScene, charge: Charge) -> list[Button]:
    """A Trigger-happy figure may meet the first charge with a pistol."""
    id = charge.target
    if forces.opponents(scene, id) or not profile.knows(scene.member(id), "trigger-happy"):
        return []
    buttons = []
    for arm in arms.ready(scene, id):
        if arm.weapon.family == "pistol":
            name = scene.name_of(id)
            text = say("{name} fires at the charger: {weapon}", name=name, weapon=arm.name)
            shot = Shoot(fighter=id, weapon=arm.key, target=charge.fighter)
            buttons.append(action_button(text, shot))
    return buttons


def _charge(scene: SkirmishScene, inputs: Values, chance: Chance) -> Outcome:
    charge = Charge.read(inputs)
    outcome = charge.roll(scene, chance)
    if outcome.word == "balks":
        return outcome
    return outcome.but(then=_shots_at_a_charger(scene, charge))


CHARGE: Procedure[SkirmishScene] = Procedure(
    id=Charge.procedure_id,
    name=say("Charge ‹verb›"),
    run=_charge,
    outcomes=CHARGE_OUTCOMES,
    inputs=_charge_inputs,
    good=("charges",),
    summary=say("The two will fight in this turn, and neither can shoot."),
)


def _fight_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    fields, id, target = _pairing(scene, inputs)
    if id:
        fields += melee.fame_inputs("fame", scene.member(id))
    if target:
        fields += melee.fame_inputs("foe-fame", scene.member(target))
    return [
        *fields,
        melee.grip_input("weapon", say("Weapon"), scene.rules),
        melee.grip_input("foe-weapon", say("Foe’s weapon"), scene.rules),
        *melee.situation_inputs(),
    ]


def _fight_preview(scene: SkirmishScene, inputs: Values) -> list[Block]:
    return [melee.needs(*Brawl.read(inputs).corners(scene))]


def _fight(scene: SkirmishScene, inputs: Values, chance: Chance) -> Outcome:
    brawl = Brawl.read(inputs)
    bout = fight(*brawl.corners(scene), chance)
    offers = fame.after_a_fight(bout, wounding(bout.target.id, shot=False))
    return brawl.outcome_of(scene, bout).but(then=offers)


FIGHT = melee.FIGHT.for_scene(run=_fight, inputs=_fight_inputs, preview=_fight_preview)
