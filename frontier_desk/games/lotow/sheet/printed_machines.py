"""Crew-served guns and vehicles in print: their cost, crew, numbers and boxes."""

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import weapon_text
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon, mounted_guns
from frontier_desk.games.lotow.sheet import machine_cards
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.layout.blocks import Block, Boxes, Cell, Grid, Name, Section
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.layout.paper_blocks import Armament, Card, Member, Term, Track
from frontier_desk.tabletop.layout.play_aids import counted_track
from frontier_desk.tabletop.messages import Text, joined, say


def machines(posse: Sheet) -> list[Held]:
    """The posse's own guns and vehicles."""
    return list(posse.held("weapon", "vehicle"))


def _is_vehicle(machine: Held) -> bool:
    return machine.entry.kind == "vehicle"


def armament(owner: Sheet, weapon: Weapon) -> Armament:
    """A weapon's range, Strength, move penalty, shots and special rules."""
    reach, strength, move, shots, special = weapon_text.weapon_cells(owner.rules, weapon, owner)
    if not weapon.fire:
        return Armament(weapon.title, special)
    facts = [say("{range} Str {strength}", range=reach, strength=strength)]
    if shots != "1":
        facts.append(say("Shots: {shots}", shots=shots))
    if weapon.move in ("half", "full"):
        facts.append(say("Move penalty: {penalty}", penalty=move))
    return Armament(weapon.title, joined([*facts, special]))


def _tracks(posse: Sheet, machine: Held) -> list[Track]:
    """Of some guns only the crew can be shot. One penetration is enough for a vehicle."""
    if not _is_vehicle(machine):
        gun = Weapon.of(machine)
        return [counted_track(say("Wounds"), max(1, gun.wounds))] if gun.grit else []
    names = [say("Knocked out")]
    if posse.options.flag("vehicle-damage"):
        names = [say("Stunned"), say("Motor"), say("Weapons"), *names]
    return [counted_track(name, 1) for name in names]


def _numbers(posse: Sheet, machine: Held) -> Text:
    if _is_vehicle(machine):
        return machine_cards.vehicle_numbers(posse, Vehicle.of(machine))
    return weapon_text.in_brief(posse.rules, Weapon.of(machine))


def rule(posse: Sheet, machine: Held) -> Text:
    """What there is to remember of it."""
    if _is_vehicle(machine):
        return machine.entry.summary
    gun = Weapon.of(machine)
    limber = weapon_text.limber_note(posse.rules, gun)
    return joined([gun.entry.summary, limber, *weapon_text.shortages(posse.rules, gun)], " ")


def _crew(roster: PosseFigures, machine: Held) -> Text:
    return listing(figure.character.title for figure in roster.crew(machine)) or say("Nobody")


def section(roster: PosseFigures) -> list[Block]:
    """A row for each, and a further one for each track after its first."""
    posse = roster.sheet
    rows: list[list[Cell]] = []
    for machine in machines(posse):
        words = [_numbers(posse, machine), _crew(roster, machine)]
        row: list[Cell] = [Name(machine.entry.name), *map(Name, words)]
        row.append(Name(machine_cards.price(roster, machine)))
        tracks = _tracks(posse, machine)
        if not tracks:
            rows.append(row)
        for track in tracks:
            rows.append([*row, Name(track.name, tone="quiet"), Boxes(track.name, track.marks)])
            row = [Name("")] * len(row)
    if not rows:
        return []
    headers: list[Text] = ["", "", say("Crew"), say("Cost"), say("Damage"), ""]
    return [Section(say("Guns and vehicles"), [Grid(headers, rows, (9, 17, 11, 3, 6, 5))])]


def _emblem(machine: Held) -> str:
    if not _is_vehicle(machine):
        return "cannon"
    return "old-wagon" if Vehicle.of(machine).horse_drawn else "gears"


def card(roster: PosseFigures, machine: Held) -> Card:
    """With the guns that a vehicle carries."""
    posse = roster.sheet
    lines = [Term(say("Crew"), _crew(roster, machine)), Term("", rule(posse, machine))]
    if _is_vehicle(machine):
        mounted = {gun.entry.id: gun for gun in mounted_guns(posse.rules, Vehicle.of(machine))}
        guns = list(mounted.values())
        lines.insert(0, Term("", _numbers(posse, machine)))
    else:
        guns = [Weapon.of(machine)]
    return Card(
        name=machine.entry.name,
        about=joined([machine.detail, posse.character.title]),
        emblem=_emblem(machine),
        numbers=[Term(say("Cost"), machine_cards.price(roster, machine))],
        weapons=[armament(posse, gun) for gun in guns],
        lines=lines,
        members=[Member("", _tracks(posse, machine))],
    )
