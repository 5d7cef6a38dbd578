"""The guns and vehicles on the board."""

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import guns as arsenal
from frontier_desk.games.lotow.fight.actions import shooting as gunfire
from frontier_desk.games.lotow.fight.guns import Arm, Machine
from frontier_desk.games.lotow.fight.state import TOP_SPEED, Skirmish, skirmish
from frontier_desk.games.lotow.rules import movement, weapon_text
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.tabletop.fields import Values, flag, number
from frontier_desk.tabletop.fight.board import concealed, fight_edit
from frontier_desk.tabletop.layout.actions import Edit, Roll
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


def _switch(machine: Machine, id: str, name: Text, on: bool, value: int | bool = True) -> Input:
    """A tick box for one field of the machine's state."""

    def switch(on: bool) -> Edit:
        state = {id: value if on else type(value)()}
        return fight_edit(name, lambda fight: fight.worn(machine.key, **state))

    return Input(flag(id, name, on), switch)


def _unless_concealed(scene: Sheet, machine: Machine, numbers: Text) -> Text:
    return "" if concealed(scene, machine.owner) else numbers


def _moved(fight: Skirmish, machine: Machine) -> list[Cell]:
    if not fight.round:
        return []
    moved = 0 < fight.wear_of(machine.key).moved_in == fight.round
    return [_switch(machine, "moved_in", say("Moved"), moved, fight.round)]


def _limber(scene: Sheet, machine: Machine) -> Button:
    limbered = skirmish(scene).wear_of(machine.key).limbered
    name = say("Unlimber") if limbered else say("Limber up")
    turns = scene.options.number("limber-turns")

    def change(fight: Skirmish) -> Skirmish:
        # Before the first deal, a gun is simply placed one way or the other.
        ready_in = fight.round and fight.round + turns
        return fight.worn(machine.key, limbered=not limbered, ready_in=ready_in, delay="limber")

    why = _unless_concealed(
        scene, machine, weapon_text.limber_note(scene.rules, Weapon.of(machine.held))
    )
    return Button(name, fight_edit(name, change), why=why)


def _firepower(arm: Arm) -> Values:
    """A gun's card shows its crew and Wounds apart, and one in a vehicle has none of its own."""
    apart = ("crew", "grit", "fearsome") if arm.is_mounted else ("crew", "grit")
    return Values({id: value for id, value in arm.weapon.given.items() if id not in apart})


def _arm_lines(scene: Sheet, machine: Machine) -> list[list[Cell]]:
    lines = []
    for arm in arsenal.arms_of(scene, machine):
        why = arsenal.hindrance(scene, arm) if machine.crew else say("No crew")
        numbers = _unless_concealed(
            scene, machine, weapon_text.in_brief(scene.rules, Weapon.of(arm.weapon))
        )
        name = joined([arm.name if machine.is_vehicle else "", why or say("Ready")], ": ")
        line: list[Cell] = [Name(name, note=numbers, tone="warning" if why else "plain")]
        if not why:
            line.append(Button(say("Fire ‹verb›"), gunfire.fire(machine.crew[0], arm)))
        elif arsenal.delay(scene, arm):
            line.append(Button(say("Make ready"), make_ready(arm.key), "link"))
        lines.append(line)
    return lines


def make_ready(key: str) -> Edit:
    return fight_edit(say("Make ready"), lambda fight: arsenal.made_ready(fight, key))


def _damage(scene: Sheet, gun: Machine) -> list[Cell]:
    def mark(wounds: int) -> Edit:
        return fight_edit(change_of(name), lambda fight: arsenal.with_wounds(fight, gun, wounds))

    name, taken = say("The gun’s Wounds"), skirmish(scene).wear_of(gun.key).wounds_taken
    grit = say("Grit {grit}", grit=gun.held.number("grit"))
    return [Name(name, note=grit), spent_boxes(name, min(taken, gun.wounds), gun.wounds, mark)]


def _gun(scene: Sheet, machine: Machine) -> TraitCard:
    gun, men = machine.held, len(machine.crew)
    crew = say(
        "{posse}, crew {men} of {full}", posse=machine.band.name, men=men, full=gun.number("crew")
    )
    summary = _unless_concealed(scene, machine, gun.entry.summary)
    head: list[Cell] = [Name(gun.title, note=crew, why=summary)]
    if gun.text("limber"):
        head.append(_limber(scene, machine))
    lines = _arm_lines(scene, machine)
    if machine.can_be_shot and not concealed(scene, machine.owner):
        lines.append(_damage(scene, machine))
    if shortage := weapon_text.shortage(scene.rules, Weapon.of(gun), men):
        lines.append([Name(shortage, tone="warning")])
    return TraitCard([*head, *_moved(skirmish(scene), machine)], lines)


def _speed(scene: Sheet, train: Machine) -> list[Cell]:
    fight = skirmish(scene)
    wear, name = fight.wear_of(train.key), say("Speed in inches")
    change = scene.options.number("train-change") if fight.round else TOP_SPEED
    least, most = max(0, wear.last_speed - change), min(TOP_SPEED, wear.last_speed + change)
    blank = number("speed", name, wear.speed, min(least, wear.speed), max(most, wear.speed))

    def drive(speed: int) -> Edit:
        return fight_edit(name, lambda fight: fight.worn(train.key, speed=speed))

    note = say("{least} to {most} this turn", least=least, most=most) if fight.round else ""
    return [Name(name, note=note), Input(blank, drive)]


def _vehicle(scene: Sheet, machine: Machine) -> TraitCard:
    fight, vehicle = skirmish(scene), machine.held
    wear, this = fight.wear_of(machine.key), {"vehicle": machine.key}
    crew = say("{posse}, crew {men}", posse=machine.band.name, men=len(machine.crew))
    head: list[Cell] = [Name(vehicle.title, note=crew), *_moved(fight, machine)]
    moves = say(
        "Moves {pace}", pace=movement.vehicle_pace(scene.rules, Vehicle.of(vehicle)).caption
    )
    pace = _unless_concealed(scene, machine, moves)
    stopped = wear.broken or wear.knocked_out
    going: list[Cell] = [Name(say("Cannot move"), tone="warning") if stopped else Name(pace)]
    if vehicle.text("going") == "wheeled":
        head.append(_switch(machine, "broken", say("Broken down"), wear.broken))
        if not stopped:
            going.append(Button(say("Off the road"), Roll("breakdown", this)))
        elif vehicle.flag("horse-drawn") and not wear.knocked_out:
            going.append(Button(say("Free it"), Roll("free-cart", this)))
    head.append(_switch(machine, "knocked_out", say("Knocked out"), wear.knocked_out))
    if concealed(scene, machine.owner):
        return TraitCard(head, [going, *_arm_lines(scene, machine)])
    if vehicle.text("going") == "train" and not stopped:
        going = _speed(scene, machine)
    reminder = [Name(joined([vehicle.entry.summary, vehicle.text("armament")], " "), tone="quiet")]
    return TraitCard(head, [going, reminder, *_arm_lines(scene, machine)])


def section(scene: Sheet) -> list[Block]:
    cards = [
        _vehicle(scene, machine) if machine.is_vehicle else _gun(scene, machine)
        for machine in arsenal.machines(scene).values()
    ]
    return [Section(say("Guns and vehicles"), cards)] if cards else []
