"""The guns and vehicles on the board."""

from dataclasses import replace

from frontier_desk.games.lotow.fight import arms, machines, rulings
from frontier_desk.games.lotow.fight.actions.driving import DriveOffRoad, FreeCart
from frontier_desk.games.lotow.fight.actions.shooting import FireMortar, Shoot
from frontier_desk.games.lotow.fight.arms import Arm
from frontier_desk.games.lotow.fight.machines import Machine
from frontier_desk.games.lotow.fight.state import TOP_SPEED, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import weapon_text
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.tabletop.fields import flag, number
from frontier_desk.tabletop.fight.board import action_button, fight_edit
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Cell,
    Input,
    Name,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.layout.common_blocks import change_of, spent_boxes
from frontier_desk.tabletop.messages import Text, joined, say


def section(scene: SkirmishScene) -> list[Block]:
    """A card for each, if there are any."""
    cards = []
    for machine in machines.on_the_table(scene).values():
        if isinstance(machine.kit, Vehicle):
            cards.append(_vehicle_card(scene, machine, machine.kit))
        else:
            cards.append(_gun_card(scene, machine, machine.kit))
    return [Section(say("Guns and vehicles"), cards)] if cards else []


def _switch(scene: SkirmishScene, machine: Machine, field: str, name: Text) -> Input:
    """A tick box for one flag of the machine's wear."""

    def switch(on: bool) -> Edit:
        return fight_edit(name, lambda fight: fight.with_wear(machine.key, **{field: on}))

    is_on = getattr(scene.fight.wear_of(machine.key), field)
    return Input(flag(field, name, is_on), switch)


def _moved(scene: SkirmishScene, machine: Machine) -> list[Cell]:
    turn = scene.fight.round
    if not turn:
        return []
    name = say("Moved")

    def switch(on: bool) -> Edit:
        moved_in = turn if on else 0
        return fight_edit(name, lambda fight: fight.with_wear(machine.key, moved_in=moved_in))

    has_moved = scene.fight.wear_of(machine.key).moved_in == turn
    return [Input(flag("moved_in", name, has_moved), switch)]


def _numbers(scene: SkirmishScene, arm: Arm) -> Text:
    """A gun's card shows its crew and Wounds apart, and one in a vehicle has none of its own."""
    fearsome = arm.weapon.fearsome and not arm.is_mounted
    return weapon_text.in_brief(scene.rules, replace(arm.weapon, crew=0, grit=0, fearsome=fearsome))


def _fire_button(scene: SkirmishScene, gunner: str, arm: Arm) -> Button:
    """The form chooses the target."""
    text = say("Fire ‹verb›")
    if arm.weapon.fire == "mortar":
        return action_button(text, FireMortar(fighter=gunner, weapon=arm.key))
    mode = arms.usual_mode(scene, arm)
    return action_button(text, Shoot(fighter=gunner, weapon=arm.key, target="", mode=mode))


def _arm_lines(scene: SkirmishScene, machine: Machine) -> list[list[Cell]]:
    lines = []
    for arm in arms.of_machine(scene, machine):
        why = arms.hindrance(scene, arm)
        name = joined([arm.name if machine.is_vehicle else "", why or say("Ready")], ": ")
        line: list[Cell] = [
            Name(name, note=_numbers(scene, arm), tone="warning" if why else "plain")
        ]
        if not why:
            gunner = min(machine.crew, key=lambda id: scene.fight.stance(id).done)
            line.append(_fire_button(scene, gunner, arm))
        elif arms.delay(scene, arm):
            line.append(Button(say("Make ready"), rulings.make_ready(arm.key), "link"))
        lines.append(line)
    return lines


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

    return Button(name, fight_edit(name, change), why=weapon_text.limber_note(scene.rules, gun))


def _wounds_line(scene: SkirmishScene, machine: Machine, gun: Weapon) -> list[Cell]:
    name = say("The gun’s Wounds")

    def mark(wounds: int) -> Edit:
        edit_name = change_of(name)
        return fight_edit(edit_name, lambda fight: machines.with_wounds(fight, machine, wounds))

    taken = min(scene.fight.wear_of(machine.key).wounds_taken, machine.wounds)
    grit = say("Grit {grit}", grit=gun.grit)
    return [Name(name, note=grit), spent_boxes(name, taken, machine.wounds, mark)]


def _gun_card(scene: SkirmishScene, machine: Machine, gun: Weapon) -> TraitCard:
    men = len(machine.crew)
    crew = say("{posse}, crew {men} of {full}", posse=machine.band.name, men=men, full=gun.crew)
    head: list[Cell] = [Name(gun.title, note=crew, why=gun.entry.summary)]
    if gun.limber:
        head.append(_limber_button(scene, machine, gun))
    lines = _arm_lines(scene, machine)
    if machine.can_be_shot:
        lines.append(_wounds_line(scene, machine, gun))
    if shortage := weapon_text.shortage(scene.rules, gun, men):
        lines.append([Name(shortage, tone="warning")])
    return TraitCard([*head, *_moved(scene, machine)], lines)


def _speed_line(scene: SkirmishScene, train: Machine) -> list[Cell]:
    """Before the first deal, a train may be given any speed."""
    wear = scene.fight.wear_of(train.key)
    name = say("Speed in inches")
    change = scene.options.number("train-change") if scene.fight.round else TOP_SPEED
    least = max(0, wear.last_speed - change)
    most = min(TOP_SPEED, wear.last_speed + change)
    blank = number("speed", name, wear.speed, min(least, wear.speed), max(most, wear.speed))

    def drive(speed: int) -> Edit:
        return fight_edit(name, lambda fight: fight.with_wear(train.key, speed=speed))

    note = say("{least} to {most} this turn", least=least, most=most) if scene.fight.round else ""
    return [Name(name, note=note), Input(blank, drive)]


def _going_line(scene: SkirmishScene, machine: Machine, vehicle: Vehicle) -> list[Cell]:
    wear = scene.fight.wear_of(machine.key)
    line: list[Cell]
    if wear.is_stopped:
        line = [Name(say("Cannot move"), tone="warning")]
        if vehicle.horse_drawn and not (wear.knocked_out or wear.motor_out):
            line.append(action_button(say("Free it"), FreeCart(vehicle=machine.key)))
        return line
    if vehicle.going == "train":
        return _speed_line(scene, machine)
    line = [Name(say("Moves {pace}", pace=machines.pace(scene, machine)))]
    if vehicle.going == "wheeled":
        line.append(action_button(say("Off the road"), DriveOffRoad(vehicle=machine.key)))
    return line


def _vehicle_card(scene: SkirmishScene, machine: Machine, vehicle: Vehicle) -> TraitCard:
    wear = scene.fight.wear_of(machine.key)
    crew = say("{posse}, crew {men}", posse=machine.band.name, men=len(machine.crew))
    head: list[Cell] = [Name(vehicle.title, note=crew), *_moved(scene, machine)]
    if vehicle.going == "wheeled":
        head.append(_switch(scene, machine, "broken", say("Broken down")))
    head.append(_switch(scene, machine, "knocked_out", say("Knocked out")))
    reminder = Name(joined([vehicle.entry.summary, vehicle.armament], " "), tone="quiet")
    lines: list[list[Cell]] = [_going_line(scene, machine, vehicle), [reminder]]
    lines += _arm_lines(scene, machine)
    if scene.options.flag("vehicle-damage") or wear.motor_out or wear.weapons_out:
        motor = _switch(scene, machine, "motor_out", say("Motor knocked out"))
        guns = _switch(scene, machine, "weapons_out", say("Weapons knocked out"))
        lines.append([motor, guns])
    return TraitCard(head, lines)
