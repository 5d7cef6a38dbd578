"""One card a fighter: Initiative, Health, actions left, and how they stand."""

from collections.abc import Sequence
from typing import Any, Literal

from frontier_desk.games.nwod_1875.fight import buttons, tactics
from frontier_desk.games.nwod_1875.fight.actions import ChangeStance
from frontier_desk.games.nwod_1875.fight.initiative import SetInitiative
from frontier_desk.games.nwod_1875.fight.rules import may_threaten
from frontier_desk.games.nwod_1875.fight.state import READINESS, THREATS, GunfightScene
from frontier_desk.games.nwod_1875.rules import derived, horses, riding, weapons
from frontier_desk.games.nwod_1875.sheet.condition import heal_a_box, health_boxes, take_damage
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.fight import fighter_cells
from frontier_desk.tabletop.fight.board import (
    condition_buttons,
    fighter_name,
    member_edit,
)
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.layout.blocks import Button, Cell, Input, Name, TraitCard
from frontier_desk.tabletop.messages import Text, joined, minus, say

Spendable = Literal["instant", "move", "defense"]


def card(scene: GunfightScene, id: str, *, current: bool) -> TraitCard:
    """A fighter's place in the order. `current` picks out the one who acts."""
    *conditions, add_condition = condition_buttons(scene, id)
    head: list[Cell] = [fighter_name(scene, id, _status(scene, id))]
    head.append(fighter_cells.lent_by(id, health_boxes(scene.member(id))))
    head.append(fighter_cells.more_button(scene, id, [*_out_of_turn(scene, id), add_condition]))
    actions_left = [
        _action_tick(scene, id, "instant", say("Instant")),
        _action_tick(scene, id, "move", say("Move")),
        _action_tick(scene, id, "defense", say("Defense")),
    ]
    lines: list[Sequence[Cell]] = [[_stance_link(scene, id), *actions_left]]
    if conditions:
        lines.append([Name(""), *conditions])
    return TraitCard(head, lines, current=current, badge=_initiative_badge(scene, id))


def _initiative_badge(scene: GunfightScene, id: str) -> Name:
    total = scene.fight.stance(id).initiative
    overrule = buttons.button(scene, SetInitiative(id, total or 0))
    text = "—" if total is None else minus(total)
    return Name(text, overrule.act, why=say("Click to overrule or reorder."))


def _action_tick(scene: GunfightScene, id: str, action: Spendable, name: Text) -> Input:
    def ticked(left: bool) -> Edit:
        def change(scene: GunfightScene) -> GunfightScene:
            spent: dict[str, Any] = {action: not left}
            return scene.with_stance(id, turn=scene.fight.turn(id).but(**spent))

        return Edit(name, change)

    left = not getattr(scene.fight.turn(id), action)
    hint = say("Ticked while it is still there to spend.")
    return Input(flag(action, name, left, summary=hint), ticked)


def why_down(scene: GunfightScene, id: str) -> Text:
    """A word for one who is out of the fight."""
    sheet = scene.member(id)
    track = derived.health_track(sheet)
    if track.is_dead or sheet.character.status == "dead":
        return say("dead")
    if track.is_dying:
        return say("dying")
    return say("unconscious")


def _status(scene: GunfightScene, id: str) -> Text:
    if not scene.stands(id):
        return why_down(scene, id)
    stance = scene.fight.stance(id)
    standoff = scene.fight.standoff
    notes: list[Text] = []
    if standoff and id == standoff.threat:
        notes.append(THREATS[standoff.how])
    elif standoff and id in standoff.interrupters:
        notes.append(say("interrupts, rolled {rolled}", rolled=stance.rolled or 0))
    if stance.aim:
        notes.append(say("aiming +{dice}", dice=stance.aim))
    if stance.turn.dodging:
        notes.append(say("dodging"))
    if stance.turn.ride == "failed":
        notes.append(say("busy with the horse"))
    penalty = derived.wound_penalty(scene.member(id))
    if penalty:
        notes.append(say("wounds {penalty}", penalty=penalty))
    return joined(notes)


def _stance_fields(scene: GunfightScene, id: str) -> list[Field]:
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    guns = {str(readiness): name for readiness, name in READINESS.items()}
    fields = [
        choice("gun", say("Gun"), guns, stance.gun),
        choice("gait", say("Gait"), riding.gait_names(sheet), stance.gait),
        choice("cover", say("Cover"), scene.rules.tables["concealment"].choices, stance.cover),
    ]
    seats = riding.seats(sheet, horses.usual_horse(sheet))
    if len(seats) > 1:
        fields.append(choice("seat", say("Seat"), seats, stance.seat))
    return fields


def _stance_link(scene: GunfightScene, id: str) -> Name:
    """The gun, and whatever else is unusual about how a fighter stands. A click changes it."""

    def answered(answers: Values) -> Edit:
        (gun,) = [readiness for readiness in READINESS if readiness == answers.text("gun")]
        change = ChangeStance(
            id,
            gun=gun,
            gait=answers.text("gait"),
            cover=answers.text("cover"),
            seat=answers.text("seat"),
        )
        return Edit(say("Change the stance"), change.apply)

    fields = _stance_fields(scene, id)
    words = []
    for field in fields:
        if field.id == "gun" or field.default != field.choices[0].id:
            words.append(field.show(field.default))
    ask = Ask(say("Stance"), fields, answered)
    return Name(joined(words), ask, _side_and_supplies(scene, id), say("Click to change."))


def _side_and_supplies(scene: GunfightScene, id: str) -> Text:
    notes = [fighter_cells.side_name(scene, id)]
    sheet = scene.member(id)
    for weapon in weapons.carried(sheet)[:2]:
        rounds = str(weapon.loaded) if weapon.capacity else ""
        notes.append(joined([weapon.title, rounds], " "))
    notes.append(say("Willpower {left}", left=derived.willpower_left(sheet)))
    return joined(notes)


def _out_of_turn(scene: GunfightScene, id: str) -> list[Button]:
    """What a fighter may do or suffer at any time."""
    offered = []
    if scene.stands(id) and (target := tactics.usual_target(scene, id)):
        offered.append(buttons.button(scene, tactics.usual_attack(scene, id, target)))
        if may_threaten(scene, id):
            offered.append(buttons.button(scene, tactics.usual_threat(scene, id, target)))
    offered.append(Button(say("Damage…"), member_edit(id, take_damage())))
    offered.append(Button(say("Heal a box"), member_edit(id, heal_a_box())))
    return offered
