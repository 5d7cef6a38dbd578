"""The harm track as the sheet, a card and the fight board show it."""

from functools import cache, partial
from typing import NamedTuple

from frontier_desk.games.boot_hill.character import (
    PARTS,
    SEVERITIES,
    Severity,
    Sheet,
    Wound,
    as_part,
    as_severity,
)
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.tabletop.fields import Values, choice, words
from frontier_desk.tabletop.layout.actions import Action, Ask, Edit, answered_edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Cell,
    Grid,
    Input,
    Mark,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, say

_MARKS: dict[Severity, Mark] = {"scrape": "/", "minor": "x", "serious": "x", "mortal": "*"}


class _Box(NamedTuple):
    """A box of the track. A filled one has its wound, and that wound's index on the sheet."""

    severity: Severity
    wound: Wound | None = None
    wound_index: int = 0


def harm_track(sheet: Sheet) -> Section:
    """A line for each box, with room to describe its wound."""
    rows = [_row(box) for box in _all_boxes(sheet)]
    headers: list[Text] = ["", say("Wound"), say("Where"), say("Description")]
    blocks: list[Block] = [Grid(headers, rows, (2, 4, 5, 16))]
    if effects := wounds.effects(sheet):
        blocks.append(Remark(effects, "warning"))
    blocks.append(Buttons([Button(say("Take a wound"), take_wound(), "link")]))
    return Section(say("Harm"), blocks, say("a full row moves a wound up"), "harm")


def harm_boxes(sheet: Sheet) -> Boxes:
    """The whole track in one cell."""
    return _cell(say("Harm"), _all_boxes(sheet))


def harm_by_severity(sheet: Sheet) -> list[Boxes]:
    """The boxes of each severity that has any."""
    found = []
    for severity, name in SEVERITIES.items():
        if boxes := _boxes_of(sheet, severity):
            found.append(_cell(name, boxes))
    return found


@cache
def take_wound(severity: Severity = "minor", *, has_track: bool = True) -> Ask:
    """The form for a new wound. The percentile game has no harm track."""
    parts: dict[str, Text] = {"": say("nowhere special")}
    parts.update(PARTS.items())
    fields = [
        choice("severity", say("Severity"), dict(SEVERITIES.items()), severity),
        choice("part", say("Where"), parts, "" if severity == "scrape" else "torso"),
        words("note", say("Description")),
    ]
    name = say("Take a wound")
    hint = say("If its row is full, it moves up.") if has_track else ""
    return Ask(name, fields, answered_edit(name, _take), hint)


def _take(sheet: Sheet, answers: Values) -> Sheet:
    wound = Wound(
        severity=as_severity(answers.text("severity")),
        part=as_part(answers.text("part")),
        note=answers.text("note"),
    )
    return system_of(sheet.rules).hurt(sheet, [wound])


def _all_boxes(sheet: Sheet) -> list[_Box]:
    boxes = []
    for severity in SEVERITIES:
        boxes.extend(_boxes_of(sheet, severity))
    return boxes


def _boxes_of(sheet: Sheet, severity: Severity) -> list[_Box]:
    boxes = []
    for index, wound in enumerate(sheet.character.wounds):
        if wound.severity == severity:
            boxes.append(_Box(severity, wound, index))
    while len(boxes) < wounds.boxes(sheet.rules, severity):
        boxes.append(_Box(severity))
    return boxes


def _cell(name: Text, boxes: list[_Box]) -> Boxes:
    """A click on an empty box asks for the wound; one on a full box heals it."""

    def click(place: int) -> Action:
        box = boxes[place]
        if box.wound is None:
            return take_wound(box.severity)
        return Edit(say("Heal a wound"), partial(wounds.heal, wound=box.wound))

    marks: list[Mark] = []
    titles = []
    for box in boxes:
        if box.wound:
            marks.append(_MARKS[box.severity])
            titles.append(box.wound.title)
        else:
            marks.append("")
    return Boxes(name, marks, click, listing(titles) or say("Unhurt"))


def _row(box: _Box) -> list[Cell]:
    name = SEVERITIES[box.severity]
    start: list[Cell] = [_cell(name, [box]), Name(name)]
    if box.wound is None:
        return [*start, Name(""), Name("")]
    return [*start, Name(PARTS.get(box.wound.part, "")), note_input(box.wound_index, box.wound)]


def note_input(index: int, wound: Wound) -> Input:
    """The line that describes the wound at this index on the sheet."""

    def describe(note: str) -> Edit:
        return Edit(say("Describe a wound"), partial(wounds.describe, index=index, note=note))

    return Input(words("note", say("Description of the wound"), wound.note), describe)
