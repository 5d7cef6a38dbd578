"""The guns and vehicles under the order: a line for each, with its wounds and a menu."""

from functools import partial

from frontier_desk.games.lotow.fight import arms, machines, rulings
from frontier_desk.games.lotow.fight.actions.driving import DriveOffRoad, FreeCart
from frontier_desk.games.lotow.fight.actions.shooting import FireMortar, Shoot
from frontier_desk.games.lotow.fight.arms import Arm
from frontier_desk.games.lotow.fight.machines import Machine
from frontier_desk.games.lotow.fight.state import TOP_SPEED, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import weapon_text
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.tabletop.fields import number
from frontier_desk.tabletop.fight.board import action_button, fight_edit
from frontier_desk.tabletop.layout.actions import Action, Edit, Later, Menu
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Cell,
    Input,
    Lines,
    Name,
    Section,
)
from frontier_desk.tabletop.layout.common_blocks import change_of, spent_boxes
from frontier_desk.tabletop.messages import Text, joined, say

_DAMAGE: dict[str, Text] = {
    "knocked_out": say("Knocked out"),
    "broken": say("Broken down"),
    "motor_out": say("Motor knocked out"),
    "weapons_out": say("Weapons knocked out"),
}
_TEAM_SHOT = say("The team is shot")


def section(scene: SkirmishScene) -> list[Block]:
    """Nothing, if there are none."""
    lines = []
    for machine in machines.on_the_table(scene).values():
        if isinstance(machine.kit, Vehicle):
            line = _vehicle_line(scene, machine, machine.kit)
        else:
            line = _gun_line(scene, machine, machine.kit)
        lines.append([*line, Button(say("More ▾"), Later(partial(_menu, machine.key)), "link")])
    return [Section(say("Guns and vehicles"), [Lines(lines)])] if lines else []


def _gun_line(scene: SkirmishScene, machine: Machine, gun: Weapon) -> list[Cell]:
    men = len(machine.crew)
    notes = [say("crew {men} of {full}", men=men, full=gun.crew)]
    troubles = [arms.hindrance(scene, arm) for arm in arms.of_machine(scene, machine)]
    troubles.append(weapon_text.shortage(scene.rules, gun, men))
    if machine.can_be_shot:
        notes.append(say("Grit {grit}", grit=gun.grit))
    why = joined([weapon_text.in_brief(scene.rules, gun), gun.entry.summary], "\n")
    line: list[Cell] = [Name(gun.title, note=joined([*notes, *troubles]), why=why, tone="strong")]
    if machine.can_be_shot:
        line.append(_wound_boxes(scene, machine))
    if gun.limber:
        line.append(_limber_button(scene, machine, gun))
    return line


def _wound_boxes(scene: SkirmishScene, machine: Machine) -> Boxes:
    name = say("The gun’s Wounds")

    def mark(wounds: int) -> Edit:
        edit_name = change_of(name)
        return fight_edit(edit_name, lambda fight: machines.with_wounds(fight, machine, wounds))

    taken = min(scene.fight.wear_of(machine.key).wounds_taken, machine.wounds)
    return spent_boxes(name, taken, machine.wounds, mark)


def _limber_button(scene: SkirmishScene, machine: Machine, gun: Weapon) -> Button:
    limbered = scene.fight.wear_of(machine.key).limbered
    name = say("Unlimber") if limbered else say("Limber up")
    turns = scene.options.number("limber-turns")

    def change(fight: Skirmish) -> Skirmish:
        # Before the first deal, a gun is simply placed one way or the other.
        ready_in = fight.round + turns if fight.round else 0
        return fight.with_wear(
            machine.key, limbered=not limbered, ready_in=ready_in, delay="limber"
        )

    why = weapon_text.limber_note(scene.rules, gun)
    return Button(name, fight_edit(name, change), "link", why)


def _damage_names(vehicle: Vehicle) -> dict[str, Text]:
    """What can be wrong with it, by the field of its wear."""
    names = dict(_DAMAGE)
    if vehicle.horse_drawn:
        names["motor_out"] = _TEAM_SHOT
    if vehicle.going != "wheeled":
        del names["broken"]
    return names


def _vehicle_line(scene: SkirmishScene, machine: Machine, vehicle: Vehicle) -> list[Cell]:
    wear = scene.fight.wear_of(machine.key)
    notes: list[Text] = [say("crew {men}", men=len(machine.crew))]
    notes += [name for field, name in _damage_names(vehicle).items() if getattr(wear, field)]
    if not wear.is_stopped:
        notes.append(say("Moves {pace}", pace=machines.pace(scene, machine)))
    why = joined([vehicle.entry.summary, vehicle.armament], " ")
    line: list[Cell] = [Name(vehicle.title, note=joined(notes), why=why, tone="strong")]
    if wear.knocked_out or wear.motor_out:
        return line
    if wear.broken and vehicle.horse_drawn:
        line.append(_link(say("Free it"), FreeCart(vehicle=machine.key)))
    elif vehicle.going == "train":
        line.append(_speed_input(scene, machine))
    elif vehicle.going == "wheeled" and not wear.broken:
        line.append(_link(say("Off the road"), DriveOffRoad(vehicle=machine.key)))
    return line


def _link(text: Text, action: FreeCart | DriveOffRoad) -> Button:
    return Button(text, action_button(text, action).act, "link")


def _speed_input(scene: SkirmishScene, train: Machine) -> Input:
    """Before the first deal, a train may be given any speed."""
    wear = scene.fight.wear_of(train.key)
    name = say("Speed in inches")
    change = scene.options.number("train-change") if scene.fight.round else TOP_SPEED
    least = max(0, wear.last_speed - change)
    most = min(TOP_SPEED, wear.last_speed + change)

    def drive(speed: int) -> Edit:
        return fight_edit(name, lambda fight: fight.with_wear(train.key, speed=speed))

    limits = say("{least} to {most} this turn", least=least, most=most)
    blank = number(
        "speed",
        name,
        wear.speed,
        least=min(least, wear.speed),
        most=max(most, wear.speed),
        summary=limits,
    )
    return Input(blank, drive)


def _menu(key: str, scene: SkirmishScene) -> Menu:
    """Firing out of turn, and the GM's overrulings."""
    machine = machines.on_the_table(scene)[key]
    items: list[tuple[Text, Action]] = []
    for arm in arms.of_machine(scene, machine):
        if not arms.hindrance(scene, arm):
            items.append((say("Fire: {weapon}", weapon=arm.name), _firing(scene, machine, arm)))
        elif arms.delay(scene, arm):
            name = say("Make ready: {weapon}", weapon=arm.name)
            items.append((name, rulings.make_ready(arm.key)))
    wear = scene.fight.wear_of(key)
    if turn := scene.fight.round:
        has_moved = wear.moved_in == turn
        items.append(_switch(key, say("Moved"), has_moved, moved_in=0 if has_moved else turn))
    if isinstance(machine.kit, Vehicle):
        for field, damage in _damage_names(machine.kit).items():
            is_on = getattr(wear, field)
            items.append(_switch(key, damage, is_on, **{field: not is_on}))
    return Menu(items)


def _switch(key: str, name: Text, is_on: bool, **changes: object) -> tuple[Text, Edit]:
    edit = fight_edit(name, lambda fight: fight.with_wear(key, **changes))
    return joined(["✓" if is_on else "", name], " "), edit


def _firing(scene: SkirmishScene, machine: Machine, arm: Arm) -> Action:
    """The form chooses the target."""
    gunner = min(machine.crew, key=lambda id: scene.fight.stance(id).done)
    if arm.weapon.fire == "mortar":
        return action_button("", FireMortar(fighter=gunner, weapon=arm.key)).act
    mode = arms.usual_mode(scene, arm)
    return action_button("", Shoot(fighter=gunner, weapon=arm.key, target="", mode=mode)).act
