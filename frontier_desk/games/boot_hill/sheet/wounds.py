"""The harm track as the sheet and the fight board show it."""

from functools import cache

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
from frontier_desk.tabletop.fields import Values, choice, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Action, Ask, Edit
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
from frontier_desk.tabletop.messages import Text, joined, say

_MARKS: dict[Severity, Mark] = {"scrape": "/", "minor": "x", "serious": "x", "mortal": "*"}

Slot = tuple[Severity, int | None]
"""A box of the track, and the place among the character's wounds of the one that fills it."""


def _slots(sheet: Sheet) -> list[Slot]:
    found: list[Slot] = []
    for severity in SEVERITIES:
        places = [at for at, w in enumerate(sheet.character.wounds) if w.severity == severity]
        found += [(severity, place) for place in places]
        found += [(severity, None)] * (wounds.slots(sheet.rules, severity) - len(places))
    return found


@cache
def take_wound(severity: Severity = "minor") -> Ask:
    def take(answers: Values) -> Edit:
        how_bad, part = as_severity(answers.text("severity")), as_part(answers.text("part"))
        wound = Wound(how_bad, part, answers.text("note"))
        return Edit(say("Take a wound"), lambda sheet: wounds.hurt(sheet, [wound]))

    severities = {str(id): name for id, name in SEVERITIES.items()}
    parts = {"": say("nowhere special"), **{str(id): name for id, name in PARTS.items()}}
    fields = [
        choice("severity", say("Severity"), severities, severity),
        choice("part", say("Where"), parts, "" if severity == "scrape" else "torso"),
        words("note", say("Description")),
    ]
    return Ask(say("Take a wound"), fields, take, say("If its row is full, it moves up."))


def _toggle(sheet: Sheet, slot: Slot) -> Action:
    severity, place = slot
    if place is None:
        return take_wound(severity)
    wound = sheet.character.wounds[place]
    return Edit(say("Heal a wound"), lambda sheet: wounds.heal(sheet, wound))


def _boxes(sheet: Sheet, name: Text, slots: list[Slot]) -> Boxes:
    """A click on an empty box asks for the wound; one on a full box heals it."""
    wounds = [sheet.character.wounds[place] for _, place in slots if place is not None]
    return Boxes(
        name,
        ["" if place is None else _MARKS[severity] for severity, place in slots],
        lambda box: _toggle(sheet, slots[box]),
        common_blocks.listing(wound.title for wound in wounds) or say("Unhurt"),
    )


def harm_boxes(sheet: Sheet) -> Boxes:
    return _boxes(sheet, say("Harm"), _slots(sheet))


def harm_in_brief(sheet: Sheet) -> Grid:
    """For a card: the boxes of each severity under its name."""
    rows = [
        _boxes(sheet, name, slots)
        for severity, name in SEVERITIES.items()
        if (slots := [slot for slot in _slots(sheet) if slot[0] == severity])
    ]
    return Grid([boxes.name for boxes in rows], [rows], [1] * len(rows))


def _row(sheet: Sheet, slot: Slot) -> list[Cell]:
    severity, place = slot
    name = SEVERITIES[severity]
    start: list[Cell] = [_boxes(sheet, name, [slot]), Name(name)]
    if place is None:
        return [*start, Name(""), Name("")]
    wound = sheet.character.wounds[place]

    def describe(note: str) -> Edit:
        return Edit(say("Describe a wound"), lambda sheet: wounds.describe(sheet, place, note))

    note = Input(words("note", say("Description of the wound"), wound.note), describe)
    return [*start, Name(PARTS.get(wound.part, "")), note]


def harm_track(sheet: Sheet) -> Section:
    rows = [_row(sheet, slot) for slot in _slots(sheet)]
    grid = Grid(["", say("Wound"), say("Where"), say("Description")], rows, (2, 4, 5, 16))
    blocks: list[Block] = [grid]
    if effects := wounds.effects(sheet):
        blocks.append(Remark(effects, "warning"))
    blocks.append(Buttons([Button(say("Take a wound"), take_wound(), "link")]))
    return Section(say("Harm"), blocks, say("a full row moves a wound up"), "harm")


def wounds_in_words(sheet: Sheet) -> Text:
    return joined((joined([w.title, w.note], ": ") for w in sheet.character.wounds), "; ")
