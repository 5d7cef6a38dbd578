"""The sections that creatures and their riders have in every game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import INJURIES, C
from frontier_desk.tabletop.character.creatures import ABILITY, NATURAL, mount_archetypes
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Action, Choose, Edit, Enlist, Menu, Open
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry

MountDetails = Callable[[Scene[C], Scene[C]], Sequence[Block]]
"""What a game shows under a mount's name, given the rider and the mount."""


def abilities_section(creature: Scene[Any]) -> Section:
    """Each named ability with what it does."""
    lines = []
    for held in creature.held(ABILITY):
        line: list[Cell] = [common_blocks.pick_name(creature, held, note=held.summary)]
        if len(held.entry.levels) > 1:
            line.append(common_blocks.pick_dots(held))
        lines.append(line)
    spare = common_blocks.spare(creature, filled=0, blank=3)
    add = common_blocks.add_button(say("Add an ability"), ABILITY)
    return Section(say("Special abilities"), [Lines(lines, spare=spare), add], anchor="abilities")


def abilities_line(creature: Scene[Any]) -> tuple[Text, Text]:
    """The named abilities, as a line of a stat block."""
    described = [joined([held.title, held.summary], ": ") for held in creature.held(ABILITY)]
    return say("Special abilities"), joined(described, " ")


def add_natural_weapon(kind: str = "weapon") -> Button:
    """A link to the picker for teeth, claws and hooves."""
    return Button(say("Add a natural weapon"), Choose(kind, {NATURAL: True}), "link")


def mounts_section(rider: Scene[C], details: MountDetails[C] | None = None) -> list[Section]:
    """Gets, opens and parts with mounts. In print, someone on foot has no such section."""
    blocks: list[Block] = []
    for place, mount in enumerate(mounts.mounts_of(rider)):
        blocks.append(Lines([_mount_line(rider, mount, is_first=place == 0)]))
        if details:
            blocks.extend(details(rider, mount))
    if rider.medium == "screen":
        blocks.append(Buttons([add_mount_button(rider)]))
    if not blocks:
        return []
    return [Section(say("Mounts"), blocks, anchor="mounts")]


def add_mount_button(rider: Scene[Any]) -> Button:
    """A link to the ways of getting one."""
    return Button(say("Add a mount"), _ways_to_get_one(rider), "link")


def mounts_line(rider: Scene[Any]) -> tuple[Text, Text]:
    """The mounts' names, as a line of a stat block."""
    names = [mount.character.title for mount in mounts.mounts_of(rider)]
    return say("Mounts"), common_blocks.listing(names)


def _mount_line(rider: Scene[Any], mount: Scene[Any], *, is_first: bool) -> list[Cell]:
    animal = mount.character
    notes: list[Text] = []
    if animal.concept != animal.name:
        notes.append(animal.concept)
    if mount.injury != "unhurt":
        notes.append(INJURIES[mount.injury])
    why = say("Open its sheet")
    line: list[Cell] = [Name(animal.title, Open(animal.id), joined(notes), why, "strong")]
    if rider.medium != "screen":
        return line
    if not is_first:
        ride = Edit(say("Ride {name}", name=animal.title), partial(mounts.make_usual, id=animal.id))
        line.append(Button(say("Ride this one"), ride, "link"))
    name = say("Part with {name}", name=animal.title)
    ways = [
        (say("Leave it in the cast"), Edit(name, partial(mounts.release, id=animal.id))),
        (say("Move to the trash"), Edit(name, partial(mounts.discard, id=animal.id))),
    ]
    line.append(Button(say("Part with it"), Menu(ways), "link"))
    return line


def _ways_to_get_one(rider: Scene[Any]) -> Menu:
    ways: list[tuple[Text, Action]] = []
    for archetype in mount_archetypes(rider.rules):
        name = say("Add {name}", name=archetype.name)
        ways.append((archetype.name, Edit(name, partial(_with_new_mount, archetype=archetype))))
    from_the_cast = Enlist(say("Add a mount"), _tying, only_creatures=True)
    ways.append((say("A creature from the cast…"), from_the_cast))
    return Menu(ways)


def _with_new_mount(rider: Scene[C], archetype: Entry) -> Scene[C]:
    mount = rider.game.new_creature(rider.rules, archetype)
    return mounts.add(rider.game.pay_for_mount(rider, archetype), mount)


def _tying(id: str) -> Edit:
    return Edit(say("Add a mount"), lambda rider: mounts.add(rider, rider.members[id]))
