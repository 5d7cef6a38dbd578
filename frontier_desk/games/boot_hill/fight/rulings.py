"""What the GM can set about a fighter or a side, outside anyone's turn."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.actions import KeepNerve, ShootAction
from frontier_desk.games.boot_hill.fight.state import ShootoutScene
from frontier_desk.games.boot_hill.rules import attack_rolls, wounds
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.tables import Situation, plays_percentile
from frontier_desk.games.boot_hill.sheet.weapons import jam_button
from frontier_desk.games.boot_hill.sheet.wounds import take_wound
from frontier_desk.tabletop.fields import Values, flag, number
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.board import member_edit
from frontier_desk.tabletop.fight.fighter_cells import link_for
from frontier_desk.tabletop.fight.forms import ask_who_is_scared
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.layout.actions import Ask, Edit, Later, Menu, Roll, answered_edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import joined, say, signed

_SURPRISES = ("surprised", "wholly-surprised")


def for_fighter(scene: ShootoutScene, id: str) -> list[Button]:
    """For a fighter's menu."""
    buttons = [
        Button(say("Stance…"), choose_stance(scene, id)),
        link_for(id, say("Wound…"), take_wound(has_track=not plays_percentile(scene.rules))),
        *healing(scene, id),
    ]
    weapon = turns.weapon_in_hand(scene, id)
    if weapon and weapon.is_jammed:
        jam = jam_button(weapon)
        buttons.append(link_for(id, jam.text, jam.act))
    if scene.fight.stage == "running" and scene.fight.stance(id).done and scene.stands(id):
        again = Edit(say("Act again"), lambda scene: scene.with_stance(id, done=False))
        buttons.append(Button(again.name, again))
    return buttons


def healing(scene: ShootoutScene, id: str) -> list[Button]:
    """A menu of the wounds, to take one off by the GM's word."""
    name = say("Heal a wound")
    items = []
    for wound in scene.members[id].wounds:
        edit = Edit(name, partial(wounds.heal, wound=wound))
        items.append((wounds.with_place(wound), member_edit(id, edit)))
    return [Button(name, Menu(items), "link")] if items else []


def for_side(scene: ShootoutScene, side: Side) -> list[Button]:
    """Surprise, which lasts for the round, and a scare."""
    buttons = []
    for situation in Situation.all(scene.rules):
        if situation.id in _SURPRISES:
            edit = Edit(situation.name, partial(_surprise, side=side, how=situation.id))
            buttons.append(Button(situation.name, edit))
    return [*buttons, Button(say("Test their nerve…"), Later(partial(scare, side=side)))]


def _surprise(scene: ShootoutScene, side: Side, how: str) -> ShootoutScene:
    for id in scene.fight.on_side(side):
        others = [each for each in scene.fight.stance(id).situations if each not in _SURPRISES]
        scene = scene.with_stance(id, situations=(*others, how))
    return scene


def scare(scene: ShootoutScene, side: Side) -> Ask:
    """The tick list of who must check Bravery."""
    return ask_who_is_scared(scene, side, number("dv", say("Difficulty")), KeepNerve)


def spread(scene: ShootoutScene, shot: ShootAction) -> Ask:
    """The tick list of who stands in a spread gun's path, beside its target."""
    standing = [id for id in turns.targets(scene, shot.fighter) if scene.stands(id)]
    others = riders.target_choices(scene, standing)
    others.pop(shot.target, None)

    def fire(answers: Values) -> Roll:
        caught = " ".join(id for id in others if answers.flag(id))
        return Roll(shot.procedure_id, replace(shot, caught=caught).inputs, at_once=True)

    table = shot.attack(scene).spread
    title = say("Who is caught beside {target}", target=scene.name_of(shot.target))
    ticks = [flag(id, name) for id, name in others.items()]
    return Ask(title, ticks, fire, table.summary if table else "", verb=say("Shoot"))


def choose_stance(scene: ShootoutScene, id: str) -> Ask:
    """The form for hard cover part by part, and for what bears on the first shot."""
    stance = scene.fight.stance(id)
    situations = system_of(scene.rules).situations(scene.rules)
    fields = attack_rolls.cover_inputs(stance.covered)
    for situation in situations:
        name = joined([situation.name, signed(situation.speed)], " ")
        fields.append(flag(f"situation-{situation.id}", name, situation.id in stance.situations))

    def change(scene: ShootoutScene, answers: Values) -> ShootoutScene:
        covered = attack_rolls.ticked_cover(answers)
        return scene.with_stance(
            id,
            covered=covered,
            obscured=stance.obscured and not covered,
            situations=tuple(row.id for row in situations if answers.flag(f"situation-{row.id}")),
        )

    hint = say("The numbers bear on the first shot, for this round only.")
    title = say("How {name} stands", name=scene.name_of(id))
    return Ask(title, fields, answered_edit(say("Change a stance"), change), hint)


def reorder(id: str) -> Ask:
    """The form for a first-shot score of the GM's choosing, which any group shares."""

    def change(scene: ShootoutScene, answers: Values) -> ShootoutScene:
        for member in scene.fight.group_of(id):
            scene = scene.with_stance(member, first_shot=answers.maybe("score"))
        return scene

    hint = say("For this round. Leave it empty to go by the rules.")
    score = number("score", say("First shot"), None, summary=hint)
    return Ask(say("Reorder"), [score], answered_edit(say("Reorder"), change))
