"""The rows of a spreadsheet, added to a campaign or set on the characters that they name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from frontier_desk.desk.campaign import campaigns, cast, history, npcs
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import matching
from frontier_desk.desk.importing.column_mapping import ColumnMapping, data_rows, new_choices
from frontier_desk.desk.importing.row_reader import RowReader
from frontier_desk.desk.spreadsheet_columns import GAME, NAME, RIDER, role_named
from frontier_desk.desk.step import Step
from frontier_desk.exchange.spreadsheets import Spreadsheet
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, folded, say


@dataclass
class Report:
    """The ids of those whom a spreadsheet added or updated, and what the user should be told."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)


def matching_rows(
    desk: Desk, step: Step, sheet: Spreadsheet, mapping: ColumnMapping, *, home: Campaign
) -> Job[dict[int, str]]:
    """The rows that name exactly one character, of their role if they give one, with its id."""
    by_name = matching.ids_by_name(desk, step, home)
    single = type(desk.blank_scene(home).character)
    found: dict[int, str] = {}
    mounts_by_rider = _mounts_by_rider(desk, home)
    for number, row in data_rows(sheet, mapping):
        yield number / len(sheet.cells)
        ids = by_name.get(folded(mapping.cell(row, NAME)), [])
        namesakes: list[Character] = []
        rider_name = mapping.cell(row, RIDER)
        candidates = ids
        if rider_name:
            ridden = mounts_by_rider.get(folded(rider_name), [])
            candidates = [id for id in ridden if id in ids]
        for id in candidates:
            character = matching.character_in(desk, step, home, id)
            if character and isinstance(character, single) and not character.extra:
                namesakes.append(character)
        if rider_name:
            del namesakes[1:]
        role = role_named(mapping.cell(row, "Role"))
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
    riders: dict[str, str] = {}
    ids_by_typed_name: dict[str, str] = {}
    for number, row in data_rows(sheet, mapping):
        yield number / len(sheet.cells)
        if reader.game_of(row) in elsewhere:
            continue
        if elsewhere and not mapping.cell(row, GAME):
            reader.findings.left_out(number, "no game", "")
            continue
        present = None
        if update and number in update:
            present = matching.character_in(desk, step, home, update[number])
        existing = blank.with_character(present) if present else None
        scene = reader.read(number, row, existing)
        if scene is None:
            continue
        if present is None:
            if scene.character.creature and (rider_name := mapping.cell(row, RIDER)):
                riders[scene.character.id] = rider_name
            else:
                ids_by_typed_name.setdefault(folded(scene.character.name), scene.character.id)
                scene = scene.changed(name=names.claim(scene.character.name))
            report.added.append(scene.character.id)
        else:
            report.updated.append(present.id)
            if scene.character != present:
                history.keep_present(desk, step, present.id)
        campaigns.settle(step, home)
        npcs.put_whole(step, _with_new_horses(desk, scene, home), home.id)
    if riders:
        named = {name: ids[0] for name, ids in matching.ids_by_name(desk, step, home).items()}
        named |= ids_by_typed_name
        for id, name in riders.items():
            if not _tie(desk, step, home, mount_id=id, rider_id=named.get(folded(name), "")):
                reader.findings.missing_rider(name)
            yield 1.0
    if step.row("campaigns", home.id) and (choices := new_choices(desk, sheet, mapping, home)):
        step.put(home.but(column_meanings={**home.column_meanings, **choices}))
    report.warnings = [*sheet.notes, *reader.findings.lines()]
    return report


def _with_new_horses(desk: Desk, rider: Scene[Any], home: Campaign) -> Scene[Any]:
    """The horses in a row's gear become mounts, unless the rider has one of that name already."""
    before = desk.with_members(rider, rider.character.mounts, home.id)
    owned = {folded(mount.character.name) for mount in mounts.mounts_of(before)}
    rider = game_of(rider).carry_over_horses(rider)
    for mount in mounts.mounts_of(rider):
        if folded(mount.character.name) in owned:
            rider = mounts.discard(rider, mount.character.id)
    return rider


def _mounts_by_rider(desk: Desk, home: Campaign) -> dict[str, list[str]]:
    """The ids of the campaign's mounts, under their riders' folded names."""
    found: dict[str, list[str]] = {}
    if desk.find_row("campaigns", home.id):
        for id, rider in desk.roster.riders(home.id).items():
            found.setdefault(rider.sort_name, []).append(id)
    return found


def _tie(desk: Desk, step: Step, home: Campaign, *, mount_id: str, rider_id: str) -> bool:
    """Whether there is such a rider, who now has the mount."""
    rider = matching.character_in(desk, step, home, rider_id)
    mount = matching.character_in(desk, step, home, mount_id)
    if rider is None or mount is None or not rider.is_person:
        return False
    before = desk.blank_scene(home).with_character(rider)
    step.put_changes(home.id, before, mounts.add(before, mount))
    return True


def no_name_column(sheet: Spreadsheet) -> Refusal:
    return Refusal(say("{name}: found no Name column.", name=sheet.name))
