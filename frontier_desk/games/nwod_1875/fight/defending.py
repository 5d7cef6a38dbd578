"""What the target of an attack brings to it: Defense, armor and Willpower."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight.state import gunfight, is_down, with_turn
from frontier_desk.games.nwod_1875.rules import attacks, derived
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Field, Value, Values, flag
from frontier_desk.tabletop.messages import Refusal, say

ONE_WILLPOWER = say("Only one point of Willpower can be spent in a turn.")


def meets_defense(scene: Sheet, target: str, weapon: Held, inputs: Values) -> bool:
    if attacks.is_shot(weapon) and not inputs.flag("point-blank"):
        return False
    stance = gunfight(scene).stance(target)
    return not (stance.turn.defense or stance.aim or is_down(scene, target))


def target_inputs(scene: Sheet, target: str, weapon: Held, inputs: Values) -> list[Field]:
    fields = []
    if attacks.is_shot(weapon):
        hint = say("Defense counts.")
        fields.append(flag("point-blank", say("At arm’s length"), place="more", summary=hint))
    if target and meets_defense(scene, target, weapon, inputs):
        hint = say("+2 Defense.")
        fields.append(flag("resists", say("Target spends Willpower"), place="more", summary=hint))
    return fields


def check_target(scene: Sheet, weapon: Held, inputs: Values) -> None:
    target = inputs.text("target")
    if not target:
        raise Refusal(say("There is nobody to attack."))
    stance, name = gunfight(scene).stance(target), scene.members[target].title
    if attacks.is_ranged(weapon) and stance.seat == "side-hang":
        raise Refusal(say("{name} hangs behind the horse, in full cover.", name=name))
    if inputs.flag("resists") and not derived.willpower_left(scene.member(target)):
        raise Refusal(say("{name} has no Willpower left.", name=name))
    if inputs.flag("resists") and stance.turn.willpower:
        raise Refusal(ONE_WILLPOWER)


def _defense(scene: Sheet, weapon: Held, inputs: Values) -> int:
    target = inputs.text("target")
    if not meets_defense(scene, target, weapon, inputs):
        return 0
    turn, sheet = gunfight(scene).stance(target).turn, scene.member(target)
    base = derived.dodge(sheet) if turn.dodging else derived.defense(sheet)
    speared = weapon.text("use") == "brawl" and sheet.taken("spear") is not None
    return max(0, base.total + speared + 2 * inputs.flag("resists") - turn.attacked)


def protection(scene: Sheet, weapon: Held, inputs: Values) -> dict[str, Value]:
    """As inputs of the sheet's own attack."""
    armor = derived.armor(scene.member(inputs.text("target")), ballistic=attacks.is_gun(weapon))
    return {"defense": _defense(scene, weapon, inputs), "armor": armor.total}


def defend(scene: Sheet, weapon: Held, inputs: Values) -> Sheet:
    """Each attack that meets Defense wears it down for the rest of the round."""
    target = inputs.text("target")
    if not meets_defense(scene, target, weapon, inputs):
        return scene
    scene = with_turn(scene, target, attacked=gunfight(scene).stance(target).turn.attacked + 1)
    if inputs.flag("resists"):
        mortal = scene.members[target]
        scene = scene.with_member(mortal.but(willpower_spent=mortal.willpower_spent + 1))
        scene = with_turn(scene, target, willpower=True)
    return scene
