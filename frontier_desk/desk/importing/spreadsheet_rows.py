"""The rows of a spreadsheet, added to a campaign or set on the characters that they name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from frontier_desk.desk.campaign import campaigns, cast, history
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import matching
from frontier_desk.desk.importing.column_mapping import ColumnMapping, Spreadsheet, data_rows
from frontier_desk.desk.importing.row_reader import RowReader
from frontier_desk.desk.spreadsheet_columns import GAME, NAME, ROLES
from frontier_desk.desk.step import Step
from frontier_desk.exchange.spreadsheets import label_of
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, folded, say


@dataclass
class Report:
    """The ids of those whom a spreadsheet added or updated, and what the user should be told."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)


def matches(
    desk: Desk, step: Step, sheet: Spreadsheet, mapping: ColumnMapping, *, home: Campaign
) -> dict[int, str]:
    """The rows that name exactly one character, of their role if they give one, with its id."""
    by_name = matching.ids_by_name(desk, step, home)
    single = type(desk.blank_scene(home).character)
    found: dict[int, str] = {}
    for number, row in data_rows(sheet, mapping):
        ids = by_name.get(folded(mapping.cell(row, NAME)), [])
        namesakes: list[Character] = []
        for id in ids:
            character = matching.character_in(desk, step, home, id)
            if character and isinstance(character, single) and not character.extra:
                namesakes.append(character)
        role = ROLES.get(label_of(mapping.cell(row, "Role")))
        if role or len(namesakes) > 1:
            namesakes = [each for each in namesakes if each.role == (role or "npc")]
        if len(namesakes) == 1:
            found[number] = namesakes[0].id
            ids.remove(namesakes[0].id)
    return found


def importing(
    desk: Desk,
    step: Step,
    sheet: Spreadsheet,
    mapping: ColumnMapping,
    *,
    home: Campaign,
    update: Mapping[int, str] | None = None,
    elsewhere: Sequence[str] = (),
) -> Job[Report]:
    """Stores each row as a new character, or on the one whose id `update` has for its number.

    `elsewhere` names games whose rows go to other campaigns, and so need no warning.
    """
    if NAME not in mapping.meanings:
        raise no_name_column(sheet)
    blank = desk.blank_scene(home)
    reader = RowReader(desk, sheet, mapping, cast.as_npc(blank), step=step)
    names = cast.names_in(desk, home, step)
    report = Report()
    for number, row in data_rows(sheet, mapping):
        yield number / len(sheet.cells)
        if reader.game_of(row) in elsewhere:
            continue
        if elsewhere and not mapping.cell(row, GAME):
            report.warnings.append(say("Row {row} names no game and is left out.", row=number))
            continue
        present = None
        if update and number in update:
            present = matching.character_in(desk, step, home, update[number])
        existing = blank.with_character(present) if present else None
        scene, warnings = reader.read(number, row, existing)
        report.warnings += warnings
        if scene is None:
            continue
        if present is None:
            scene = scene.changed(name=names.claim(scene.character.name))
            report.added.append(scene.character.id)
        else:
            report.updated.append(present.id)
            if scene.character != present:
                history.keep_present(desk, step, present.id)
        campaigns.settle(step, home)
        step.put_character(scene, home.id)
    report.warnings = reader.column_warnings() + report.warnings
    return report


def no_name_column(sheet: Spreadsheet) -> Refusal:
    return Refusal(say("{name}: found no Name column.", name=sheet.name))
