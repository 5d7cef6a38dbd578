"""One card a fighter: Initiative, Health, actions left, and how they stand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from frontier_desk.games.nwod_1875 import derived, health, horses, riding
from frontier_desk.games.nwod_1875.gunfight import rounds, standoff
from frontier_desk.games.nwod_1875.gunfight.shooting import attack_by
from frontier_desk.games.nwod_1875.gunfight.state import (
    READINESS,
    foes,
    gunfight,
    is_down,
    told,
    unrolled,
    with_stance,
    with_turn,
)
from frontier_desk.games.nwod_1875.mortal import Sheet
from frontier_desk.games.nwod_1875.sheet_condition import health_boxes, take_damage
from frontier_desk.tabletop.actions import Action, Ask, Edit, Roll
from frontier_desk.tabletop.blocks import Boxes, Button, Cell, Input, Name, TraitCard
from frontier_desk.tabletop.board import (
    concealed,
    condition_buttons,
    fighter_choices,
    fighter_name,
    member_edit,
)
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.messages import Text, joined, minus, say


def _stance_input(id: str, attribute: str, blank: Field) -> Input:
    def edit(value: Any) -> Edit:
        return Edit(blank.name, lambda scene: with_stance(scene, id, **{attribute: value}))

    return Input(blank, edit)


def _action_left(scene: Sheet, id: str, action: str, name: Text) -> Input:
    left = not getattr(gunfight(scene).stance(id).turn, action)
    return Input(
        flag(action, name, left, summary=say("Ticked while it is still there to spend.")),
        lambda left: Edit(name, lambda scene: with_turn(scene, id, **{action: not left})),
    )


def _initiative(scene: Sheet, id: str) -> Name:
    value = gunfight(scene).stance(id).initiative

    def overrule(answers: Values) -> Edit:
        total = answers.number("initiative")
        return Edit(
            say("Initiative"), lambda scene: with_stance(scene, id, initiative=total, rolled=total)
        )

    ask = Ask(say("Initiative"), [number("initiative", say("Initiative"), value or 0)], overrule)
    return Name(
        "—" if value is None else minus(value), ask, why=say("Click to overrule or reorder.")
    )


def _state(scene: Sheet, id: str) -> Text:
    fight, sheet = gunfight(scene), scene.member(id)
    stance, drawing = fight.stance(id), fight.standoff
    if is_down(scene, id):
        return say("out of the fight")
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
    if concealed(scene, id):
        return []
    boxes = health_boxes(scene.member(id))
    mark = boxes.mark
    assert mark
    return [Boxes(boxes.name, boxes.marks, lambda place: member_edit(id, mark(place)), boxes.state)]


def _bearing(scene: Sheet, id: str) -> list[Cell]:
    stance, sheet = gunfight(scene).stance(id), scene.member(id)
    gaits = {"": say("On foot"), **scene.rules.tables["gaits"].choices}
    covers = scene.rules.tables["concealment"].choices
    cells: list[Cell] = [
        _stance_input(id, "gun", choice("gun", say("Gun"), READINESS, stance.gun)),
        _stance_input(id, "gait", choice("gait", say("Gait"), gaits, stance.gait)),
        _stance_input(id, "cover", choice("cover", say("Cover"), covers, stance.cover)),
    ]
    if stance.gait and len(seats := riding.seats(sheet, rounds.horse_of(sheet))) > 1:

        def shift(seat: str) -> Edit:
            return Edit(
                say("Seat"),
                lambda scene: rounds.spend_movement(with_stance(scene, id, seat=seat), id),
            )

        cells.append(Input(choice("seat", say("Seat"), seats, stance.seat), shift))
    return cells


def ride_check(scene: Sheet, id: str) -> Roll:
    return Roll("ride", {"fighter": id, "seat": gunfight(scene).stance(id).seat})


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
    stance, has_foes = fight.stance(id), bool(foes(scene, id))

    def act(name: Text, change: Callable[[Sheet, str], Sheet]) -> Button:
        return Button(
            name, Edit(name, lambda scene: change(scene, id)), enabled=not stance.turn.instant
        )

    buttons = [
        Button(say("Attack"), attack_by(scene, id), enabled=has_foes),
        _threat_button(scene, id),
        act(say("Aim"), rounds.aim),
        act(say("Dodge"), rounds.dodge),
        act(say("Reload"), rounds.reload),
    ]
    if stance.turn.second_pistol:
        buttons.append(
            Button(say("Second pistol"), attack_by(scene, id, stance.turn.last_target, True))
        )
    if stance.gait:
        buttons.append(Button(say("Ride check"), ride_check(scene, id)))
        buttons.append(
            Button(say("Stay in the saddle"), Roll("stay-on", {"fighter": id, "gait": stance.gait}))
        )
    if (
        stance.gait
        and horses.style_dots(sheet, sheet.find(rounds.horse_of(sheet))) >= horses.FLYING_TURN
    ):
        turn = say("Flying Turn")
        wheel = Edit(
            turn,
            lambda scene: told(
                scene, say("{name} wheels the horse on the spot.", name=sheet.character.title)
            ),
        )
        buttons.append(
            Button(turn, wheel, why=say("At a canter or slower."), enabled=stance.gait != "gallop")
        )
    if fight.fighter(id).has("bolting"):
        buttons.append(Button(say("Calm the horse"), Roll("calm-horse", {"fighter": id})))
    return [*buttons, Button(say("End the turn"), end_turn(id))]


def end_turn(id: str) -> Edit:
    return Edit(say("End the turn"), lambda scene: with_turn(scene, id, done=True))


def is_reeling(scene: Sheet, id: str) -> bool:
    sheet = scene.member(id)
    return health.marks(sheet.character.wounds, derived.health(sheet).total)[-1] == "/"


def card(scene: Sheet, id: str, current: bool) -> TraitCard:
    head = [fighter_name(scene, id, _state(scene, id)), *_health(scene, id)]
    actions = [
        _action_left(scene, id, "instant", say("Instant")),
        _action_left(scene, id, "move", say("Move")),
        _action_left(scene, id, "defense", say("Defense")),
    ]
    links = [
        Button(say("Attack"), attack_by(scene, id), "link", enabled=bool(foes(scene, id))),
        replace(_threat_button(scene, id), look="link"),
        Button(say("Damage…"), member_edit(id, take_damage()), "link"),
        *condition_buttons(scene, id),
    ]
    lines: list[Sequence[Cell]] = [[Name(""), *_bearing(scene, id), *actions], [Name(""), *links]]
    return TraitCard(head, lines, current=current, badge=_initiative(scene, id))
