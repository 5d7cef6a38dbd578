"""One card a fighter: Initiative, Health, actions left, and how they stand."""

from collections.abc import Callable, Sequence
from typing import Any

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import actions as rounds
from frontier_desk.games.nwod_1875.fight import standoff
from frontier_desk.games.nwod_1875.fight.attacks import attack_by
from frontier_desk.games.nwod_1875.fight.state import (
    READINESS,
    foes,
    gunfight,
    is_down,
    told,
    unrolled,
    with_initiative,
    with_stance,
    with_turn,
)
from frontier_desk.games.nwod_1875.rules import attacks, derived, horses, riding
from frontier_desk.games.nwod_1875.rules import wounds as health
from frontier_desk.games.nwod_1875.sheet.condition import heal_a_box, health_boxes, take_damage
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.fight import fighter_cells
from frontier_desk.tabletop.fight.board import (
    concealed,
    condition_buttons,
    fighter_choices,
    fighter_name,
    member_edit,
)
from frontier_desk.tabletop.fight.state import SIDES
from frontier_desk.tabletop.layout.actions import Action, Ask, Edit, Menu, Roll
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.layout.blocks import Button, Cell, Input, Name, TraitCard
from frontier_desk.tabletop.messages import Text, joined, minus, say


def _action_left(scene: Sheet, id: str, action: str, name: Text) -> Input:
    left = not getattr(gunfight(scene).stance(id).turn, action)
    return Input(
        flag(action, name, left, summary=say("Ticked while it is still there to spend.")),
        lambda left: Edit(name, lambda scene: with_turn(scene, id, **{action: not left})),
    )


def _ask_initiative(scene: Sheet, id: str, name: Text, spends: bool = False) -> Ask:
    def answered(answers: Values) -> Edit:
        def change(scene: Sheet) -> Sheet:
            scene = with_initiative(scene, id, answers.number("initiative"))
            return with_turn(scene, id, instant=True) if spends else scene

        return Edit(name, change)

    now = gunfight(scene).stance(id).initiative or 0
    return Ask(name, [number("initiative", say("Initiative"), now)], answered)


def _initiative(scene: Sheet, id: str) -> Name:
    value = gunfight(scene).stance(id).initiative
    ask = _ask_initiative(scene, id, say("Initiative"))
    return Name(
        "—" if value is None else minus(value), ask, why=say("Click to overrule or reorder.")
    )


def _state(scene: Sheet, id: str) -> Text:
    fight, sheet = gunfight(scene), scene.member(id)
    stance, drawing = fight.stance(id), fight.standoff
    if is_down(scene, id):
        last = health.marks(sheet.character.wounds, derived.health(sheet).total)[-1]
        return {"x": say("dying"), "*": say("dead")}.get(last, say("unconscious"))
    notes: list[Text] = []
    if drawing and id == drawing.threat:
        notes.append(standoff.THREATS[drawing.how])
    elif drawing and id in drawing.interrupters:
        notes.append(say("interrupts, rolled {rolled}", rolled=stance.rolled or 0))
    if stance.aim:
        notes.append(say("aiming +{dice}", dice=stance.aim))
    if stance.turn.dodging:
        notes.append(say("dodging"))
    if stance.turn.ride == "failed":
        notes.append(say("busy with the horse"))
    if not concealed(scene, id) and (penalty := sum(p.amount for p in derived.wound_parts(sheet))):
        notes.append(say("wounds {penalty}", penalty=penalty))
    return joined(notes)


def _health(scene: Sheet, id: str) -> list[Cell]:
    return (
        [] if concealed(scene, id) else [fighter_cells.lent_by(id, health_boxes(scene.member(id)))]
    )


def _stance_fields(scene: Sheet, id: str) -> list[Field]:
    stance, sheet = gunfight(scene).stance(id), scene.member(id)
    gaits = {"": say("On foot"), **scene.rules.tables["gaits"].choices}
    fields = [
        choice("gun", say("Gun"), READINESS, stance.gun),
        choice("gait", say("Gait"), gaits, stance.gait),
        choice("cover", say("Cover"), scene.rules.tables["concealment"].choices, stance.cover),
    ]
    if len(seats := riding.seats(sheet, rounds.horse_of(sheet))) > 1:
        fields.append(choice("seat", say("Seat"), seats, stance.seat))
    return fields


def _bearing(scene: Sheet, id: str) -> Name:
    """How a fighter stands and what they hold. A click changes it."""
    fight, sheet, fields = gunfight(scene), scene.member(id), _stance_fields(scene, id)

    def take_up(answers: Values) -> Edit:
        def change(scene: Sheet) -> Sheet:
            seat = answers.text("seat") if answers.text("gait") else ""
            shifts = seat != fight.stance(id).seat
            scene = with_stance(scene, id, **{**answers.given, "seat": seat})
            return rounds.spend_movement(scene, id) if shifts and fight.round else scene

        return Edit(say("Change the stance"), change)

    unusual = [each for each in fields if each.id == "gun" or each.default != each.choices[0].id]
    notes: list[Text] = [SIDES[fight.fighter(id).side]]
    if not concealed(scene, id):
        for weapon in sheet.held("weapon")[:2]:
            rounds_left = str(loaded(weapon)) if weapon.number("capacity") else ""
            notes.append(joined([weapon.title, rounds_left], " "))
        notes.append(say("Willpower {left}", left=derived.willpower_left(sheet)))
    stance = joined(field.show(field.default) for field in unusual)
    return Name(stance, Ask(say("Stance"), fields, take_up), joined(notes), say("Click to change."))


def ride_check(scene: Sheet, id: str) -> Roll:
    stance = gunfight(scene).stance(id)
    seat = {"seat": stance.seat} if stance.seat else {}
    return Roll("ride", {"fighter": id, "gait": stance.gait, **seat})


def _threaten(scene: Sheet, id: str) -> Ask:
    gun = gunfight(scene).stance(id).gun
    fields = [
        choice("target", say("Target"), fighter_choices(scene, foes(scene, id))),
        choice("how", say("How"), standoff.THREATS, "drawn" if gun == "pointed" else gun),
    ]

    def begin(answers: Values) -> Action:
        how: Any = answers.text("how")
        return Edit(
            say("Make a threat"),
            lambda scene: standoff.threaten(scene, id, answers.text("target"), how),
        )

    return Ask(say("Make a threat"), fields, begin)


def _threat_button(scene: Sheet, id: str) -> Button:
    started = gunfight(scene).round and not unrolled(scene)
    free = started and not standoff.under_way(scene) and not is_down(scene, id)
    return Button(
        say("Make a threat"), _threaten(scene, id), enabled=bool(free and foes(scene, id))
    )


def choices_of(scene: Sheet, id: str) -> list[Button]:
    """What the fighter whose turn it is can do."""
    fight, sheet = gunfight(scene), scene.member(id)
    stance = fight.stance(id)

    def instant(name: Text, change: Callable[[Sheet, str], Sheet], can: bool = True) -> Button:
        edit = Edit(name, lambda scene: change(scene, id))
        return Button(name, edit, enabled=can and not stance.turn.instant)

    point = Edit(say("Point the gun"), lambda scene: rounds.point_gun(scene, id))
    can_point = stance.gun != "pointed" and bool(attacks.loaded_guns(sheet))
    buttons = [
        Button(say("Attack ‹verb›"), attack_by(scene, id), enabled=bool(foes(scene, id))),
        _threat_button(scene, id),
        Button(point.name, point, why=say("Ready to interrupt a draw."), enabled=can_point),
        instant(say("Aim ‹verb›"), rounds.aim, any(map(attacks.is_ranged, sheet.held("weapon")))),
        instant(say("Dodge ‹verb›"), rounds.dodge),
        instant(say("Reload"), rounds.reload, rounds.emptiest_gun(sheet) is not None),
    ]
    if stance.turn.second_pistol:
        second = attack_by(scene, id, stance.turn.last_target, second=True)
        buttons.append(Button(say("Second pistol"), second))
    if fresh_start := sheet.taken("fresh-start"):
        ask = _ask_initiative(scene, id, fresh_start.title, spends=True)
        buttons.append(Button(ask.name, ask, enabled=not stance.turn.instant))
    if stance.gait:
        buttons += _riders_choices(scene, id)
    return [*buttons, Button(say("End the turn"), end_turn(id))]


def _riders_choices(scene: Sheet, id: str) -> list[Button]:
    fight, sheet = gunfight(scene), scene.member(id)
    gait = fight.stance(id).gait
    buttons = [
        Button(say("Ride check"), ride_check(scene, id)),
        Button(say("Stay in the saddle"), Roll("stay-on", {"fighter": id, "gait": gait})),
    ]
    if horses.style_dots(sheet, sheet.find(rounds.horse_of(sheet))) >= horses.FLYING_TURN:
        line = say("{name} wheels the horse on the spot.", name=sheet.character.title)
        wheel = Edit(say("Flying Turn"), lambda scene: told(scene, line))
        why = say("At a canter or slower.")
        buttons.append(Button(wheel.name, wheel, why=why, enabled=gait != "gallop"))
    if fight.fighter(id).has("bolting"):
        buttons.append(Button(say("Calm the horse"), Roll("calm-horse", {"fighter": id})))
    return buttons


def end_turn(id: str) -> Edit:
    return Edit(say("End the turn"), lambda scene: with_turn(scene, id, done=True))


def is_reeling(scene: Sheet, id: str) -> bool:
    sheet = scene.member(id)
    return health.marks(sheet.character.wounds, derived.health(sheet).total)[-1] == "/"


def _other_doings(scene: Sheet, id: str, add_condition: Button) -> Menu:
    """What anyone may do or suffer, also out of turn."""
    buttons = [
        Button(
            say("Attack ‹verb›"), attack_by(scene, id), enabled=len(gunfight(scene).fighters) > 1
        ),
        _threat_button(scene, id),
        Button(say("Damage…"), member_edit(id, take_damage())),
        Button(say("Heal a box"), member_edit(id, heal_a_box(scene.member(id)))),
        add_condition,
    ]
    return Menu([(button.text, button.act) for button in buttons if button.enabled])


def card(scene: Sheet, id: str, current: bool) -> TraitCard:
    *conditions, add_condition = condition_buttons(scene, id)
    more = Button(say("More…"), _other_doings(scene, id, add_condition), "link")
    head = [fighter_name(scene, id, _state(scene, id)), *_health(scene, id), more]
    actions = [
        _action_left(scene, id, "instant", say("Instant")),
        _action_left(scene, id, "move", say("Move")),
        _action_left(scene, id, "defense", say("Defense")),
    ]
    lines: list[Sequence[Cell]] = [[_bearing(scene, id), *actions]]
    lines += [[Name(""), *conditions]] if conditions else []
    return TraitCard(head, lines, current=current, badge=_initiative(scene, id))
