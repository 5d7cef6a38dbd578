"""Charges and fights hand to hand on the board."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.lotow.character import Model, Sheet
from frontier_desk.games.lotow.fight import guns as arsenal
from frontier_desk.games.lotow.fight.actions import checks as trials
from frontier_desk.games.lotow.fight.actions import turn as turns
from frontier_desk.games.lotow.fight.actions.checks import fighter_input
from frontier_desk.games.lotow.fight.forces import survey
from frontier_desk.games.lotow.fight.state import Melee, skirmish
from frontier_desk.games.lotow.roller.figure_choice import settled
from frontier_desk.games.lotow.rules import melee as brawl
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.melee import Corner
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.board import concealed, fighter_choices
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _pairing(scene: Sheet, inputs: Values) -> tuple[list[Field], str, str]:
    """The fields for who and against whom, and the two ids."""
    field, fighter = survey(scene), fighter_input(scene)
    id = settled(inputs, fighter).text("fighter")
    foes = [*field.opponents(id), *field.foes(id)] if id else []
    target = choice("target", say("Against"), fighter_choices(scene, foes))
    return [fighter, target], id, settled(inputs, target).text("target")


def _both(inputs: Values) -> tuple[str, str]:
    if not (inputs.text("fighter") and inputs.text("target")):
        raise Refusal(say("There is nobody left to fight."))
    return inputs.text("fighter"), inputs.text("target")


def _charge_inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    fields, id, target = _pairing(scene, inputs)
    return fields + trials.fearsome_inputs(scene, id, target)


def _shots_at_a_charger(scene: Sheet, id: str, charger: str) -> list[Button]:
    field = survey(scene)
    if field.opponents(id) or not profile.knows(field.figure(id), "trigger-happy"):
        return []
    name = scene.members[id].title
    return [
        Button(
            say("{name} fires at the charger: {weapon}", name=name, weapon=arm.name),
            Roll("shoot", {"fighter": id, "weapon": arm.key, "target": charger}),
        )
        for arm in arsenal.ready(scene, id)
        if arm.weapon.text("family") == "pistol"
    ]


def _charge(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    id, target = _both(inputs)
    nerve = trials.face_the_fearsome(scene, inputs, chance)

    def change(scene: Sheet) -> Sheet:
        fight = skirmish(trials.after_nerve(scene, id, nerve))
        if not nerve.shortfall:
            others = tuple(melee for melee in fight.melees if melee.charger != id)
            fight = turns.moving(fight, [id], "full").but(melees=(*others, Melee(id, target)))
        return scene.but(fight=fight.finished_with(id) if fight.step == "move" else fight)

    word = "balks" if nerve.shortfall else "charges"
    title = say(
        "{name} at {target}", name=scene.members[id].title, target=scene.members[target].title
    )
    then = [] if nerve.shortfall else _shots_at_a_charger(scene, target, id)
    return Outcome(word, CHARGE.outcomes[word], change=change, then=then, title=title)


CHARGE: Procedure[Scene[Model]] = Procedure(
    id="charge",
    name=say("Charge ‹verb›"),
    run=_charge,
    outcomes={"balks": say("Dares not charge"), "charges": say("Charges home")},
    inputs=_charge_inputs,
    good=("charges",),
    summary=say("The two will fight in this turn, and neither can shoot."),
)


def _fight_inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    fields, id, target = _pairing(scene, inputs)
    for name, each in (("fame", id), ("foe-fame", target)):
        if each and not concealed(scene, each):
            fields += brawl.fame_inputs(name, scene.member(each))
    return [
        *fields,
        brawl.grip_input("weapon", say("Weapon"), scene),
        brawl.grip_input("foe-weapon", say("Foe’s weapon"), scene),
        *brawl.situation_inputs(),
    ]


def _corner(scene: Sheet, id: str, foe: str, inputs: Values, prefix: str) -> Corner:
    """The figure, and every friend who is in contact with the same foe."""
    field = survey(scene)
    chargers = {melee.charger for melee in field.melees}
    grips = {id: inputs.text(f"{prefix}weapon")}
    brawlers = [
        brawl.brawler(field.figure(each), grips.get(each, ""), each in chargers)
        for each in dict.fromkeys([id, *field.opponents(foe)])
    ]
    banner, trapped = inputs.flag(f"{prefix}banner"), inputs.flag(f"{prefix}trapped")
    return Corner(brawlers, banner, trapped, inputs.number(f"{prefix}fame"))


def _corners(scene: Sheet, inputs: Values) -> tuple[Corner, Corner]:
    id, target = _both(inputs)
    return _corner(scene, id, target, inputs, ""), _corner(scene, target, id, inputs, "foe-")


def _ids(*corners: Corner) -> list[str]:
    return [each.sheet.character.id for corner in corners for each in corner.brawlers]


def _preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    corners = _corners(scene, inputs)
    if any(concealed(scene, id) for id in _ids(*corners)):
        return []
    return [brawl.tale_of_the_tape(*corners)]


def _fight(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    own, foe = _corners(scene, inputs)
    outcome = brawl.fight(own, foe, chance)
    loser = foe if outcome.word in brawl.WON else own
    wounds = outcome.values["wounds"]
    assert isinstance(wounds, int)

    def change(scene: Sheet) -> Sheet:
        scene = outcome.change(scene) if outcome.change else scene
        fight, ids = skirmish(scene), _ids(own, foe)
        others = tuple(m for m in fight.melees if not (m.charger in ids and m.defender in ids))
        scene = scene.but(fight=fight.but(melees=others))
        return trials.wounded(scene, loser.first.character.id, wounds)

    names = {"name": own.first.character.title, "target": foe.first.character.title}
    return replace(outcome, change=change, title=say("{name} fights {target}", **names))


FIGHT: Procedure[Scene[Model]] = replace(
    brawl.FIGHT, run=_fight, inputs=_fight_inputs, preview=_preview, needs_character=True
)
