"""A rider's mounts, with the rolls that the two make together."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import derived, horses
from frontier_desk.games.nwod_1875.sheet.condition import health_boxes
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.layout import creature_blocks
from frontier_desk.tabletop.layout.actions import Action, ForMember, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say, signed


def horse_sections(rider: Sheet) -> list[Section]:
    """None for someone on foot, whose gear has the link that adds a mount."""
    if not mounts.mounts_of(rider):
        return []
    return creature_blocks.mounts_section(rider, _details)


def _details(rider: Sheet, horse: Sheet) -> list[Block]:
    line: list[Cell] = [Name(_numbers(rider, horse), tone="quiet"), _health_boxes(horse)]
    blocks: list[Block] = [Lines([line])]
    if horse.status != "alive":
        return blocks
    this_horse = {"horse": horse.character.id}
    buttons = [
        Button(say("Ride check"), Roll("ride", this_horse)),
        Button(say("Calm the horse"), Roll("calm-horse", this_horse)),
        Button(say("Stay in the saddle"), Roll("stay-on")),
        Button(say("Roll for the horse"), Roll("horse", this_horse)),
    ]
    return [*blocks, Buttons(buttons)]


def _health_boxes(horse: Sheet) -> Boxes:
    own = health_boxes(horse)

    def mark(place: int) -> Action:
        assert own.mark
        return ForMember(horse.character.id, own.mark(place))

    return Boxes(say("{name}’s Health", name=horse.character.title), own.marks, mark, own.state)


def _numbers(rider: Sheet, horse: Sheet) -> Text:
    notes: list[Text] = [say("Temperament {dice}", dice=signed(horse.rating("temperament")))]
    for value in (derived.defense(horse), derived.speed(horse)):
        notes.append(joined([value.name, str(value.total)], " "))
    if known := rider.level("riding-style"):
        dots = horses.style_dots(rider, horse.character.id)
        notes.append(say("Riding style {dots} of {known}", dots=dots, known=known))
    return joined(notes)
