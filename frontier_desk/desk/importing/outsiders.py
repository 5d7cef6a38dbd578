"""Characters from other programs: read, tried on a campaign, and stored."""

import re
from collections.abc import Sequence
from typing import Any

from frontier_desk.desk.campaign import campaigns, cast, history, npcs
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import matching
from frontier_desk.desk.spreadsheet_columns import columns_of
from frontier_desk.desk.step import Step
from frontier_desk.exchange.files import encoding_name
from frontier_desk.exchange.other_programs import nwod_text
from frontier_desk.exchange.other_programs.records import read_record
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import Character, Role
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.importing.field_maps import FieldMap, filled, map_for
from frontier_desk.tabletop.importing.record import Record
from frontier_desk.tabletop.messages import Refusal, Text, folded, say

_LONGEST_NAME = 200


@immutable
class Outsider:
    """A character as another program saved it."""

    file_name: str
    record: Record
    map: FieldMap
    encoding: str = ""
    """The one that a text file was read in, unless that is Unicode."""

    @property
    def name(self) -> str:
        """One that has none is called after its file."""
        typed = filled(self.map.name, self.record) or self.file_name.rsplit(".", 1)[0]
        return " ".join(typed.split())[:_LONGEST_NAME]

    @property
    def role(self) -> Role:
        """The players know of a player character at once, so only a clear sign makes one."""
        return "pc" if filled(self.map.played, self.record) else "npc"


@immutable
class Trial:
    """How an outsider comes out under a campaign's rules."""

    scene: Scene[Any]
    lines: Sequence[Text]
    """Whatever did not simply fit, in a few groups."""
    before: Scene[Any] | None
    """The one whom it updates."""


def read(source: Source) -> Outsider:
    record = read_record(source)
    field_map = map_for(record)
    if field_map is not None:
        system = filled(field_map.system, record)
        if system and not re.search(field_map.systems, system, re.IGNORECASE):
            raise Refusal(say("{name} is a roster for {game}.", name=source.name, game=system[:80]))
        is_text = record.container == "nwod"
        encoding = source.decoded(nwod_text.MOST_MEGABYTES).encoding if is_text else ""
        return Outsider(source.name, record, field_map, encoding)
    if record.container == "form":
        message = say("{name} is a form, but not the usual World of Darkness sheet.")
    else:
        message = say("{name} is a character for a game or a sheet that cannot be read.")
    raise Refusal(message.but(arguments={"name": source.name}))


def namesake(desk: Desk, step: Step, outsider: Outsider, home: Campaign) -> Character | None:
    """The one character of that name and kind, if the campaign has exactly one."""
    kind = type(desk.blank_scene(home, outsider.map.form).character)
    found = []
    for id in matching.ids_by_name(desk, step, home).get(folded(outsider.name), []):
        character = matching.character_in(desk, step, home, id)
        if character and type(character) is kind and not (character.extra or character.creature):
            found.append(character)
    return found[0] if len(found) == 1 else None


def tried(
    desk: Desk, outsider: Outsider, home: Campaign, *, role: Role, over: Character | None
) -> Trial:
    """Changes nothing. `role` is for a newcomer."""
    scene = desk.blank_scene(home, outsider.map.form)
    before = None
    if over:
        before = desk.with_members(scene.with_character(over), over.members, home.id)
    start = before or scene.changed(name=outsider.name, role=role, mode="free")
    game = game_of(start)
    importer = game.importer(start, outsider.record, outsider.map, columns_of(start))
    if outsider.encoding:
        warning = say("It is not Unicode, and was read as {encoding}. Check its accents.")
        importer.report.check(warning.but(arguments={"encoding": encoding_name(outsider.encoding)}))
    try:
        importer.read()
        scene = importer.finish(game.values(importer.scene))
    except Refusal as refusal:
        message = say("{name}: {warning}", name=outsider.file_name, warning=refusal.message)
        raise Refusal(message) from refusal
    if not before and role == "pc" and game.keeps_ledger(scene.character):
        scene = scene.changed(mode="play")
    return Trial(_with_new_horses(scene), importer.report.lines(), before)


def _with_new_horses(rider: Scene[Any]) -> Scene[Any]:
    """A horse among the gear becomes a mount, unless the rider has one already."""
    owned = rider.character.mounts
    rider = game_of(rider).carry_over_horses(rider)
    for id in rider.character.mounts[len(owned) :][: len(owned)]:
        rider = mounts.discard(rider, id)
    return rider


def store(desk: Desk, step: Step, trial: Trial, home: Campaign) -> list[str]:
    """Gives the ids of the character and of all who belong to it."""
    scene = trial.scene
    campaigns.settle(step, home)
    if trial.before is None:
        name = cast.names_in(desk, home, step).claim(scene.character.name)
        npcs.put_whole(step, scene.changed(name=name), home.id)
    else:
        earlier = {**trial.before.members, scene.character.id: trial.before.character}
        for id, character in {**scene.members, scene.character.id: scene.character}.items():
            if earlier.get(id, character) != character:
                history.keep_present(desk, step, id)
        step.put_changes(home.id, trial.before, scene)
    return [scene.character.id, *scene.members]
