"""Taking in a Frontier Desk file: characters, a whole campaign, or its rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from frontier_desk.desk.campaign import campaigns, rule_changes
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Document, replace_ids, table_name_of, with_ids
from frontier_desk.desk.importing import differences
from frontier_desk.desk.step import Step
from frontier_desk.exchange.desk_file import DeskFile, damaged
from frontier_desk.exchange.portraits import as_portrait
from frontier_desk.library.rows import Snapshot
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.problems import all_problems
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.loading import Damaged, load
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.rulebook import Rules


@dataclass(frozen=True)
class IncomingFile:
    """A file that has been read and found sound. Nothing is stored yet."""

    name: str
    desk_file: DeskFile
    scenes: Mapping[str, Scene[Any]]
    """Its characters, under the rules that they were built with."""
    fights: list[Fight]
    portraits: Mapping[str, bytes]


def unpacking(desk: Desk, name: str, desk_file: DeskFile) -> Job[IncomingFile]:
    game = desk.games[desk_file.campaign.game]
    desk_file = desk_file.but(campaign=desk_file.campaign.but(game=game.id))
    try:
        rule_changes.check(desk, game.id, desk_file.campaign.amendments)
    except Refusal as refusal:
        raise damaged(name, refusal) from refusal
    blank = game.blank_scene(Rules(game.rulebook, desk_file.campaign.amendments))
    version = desk_file.version
    try:
        characters = [load(each, game.character_kind, version) for each in desk_file.characters]
        for past in desk_file.history:
            load(past.character, game.character_kind, version)
        fights = [load(fight, game.fight_kind, version) for fight in desk_file.fights]
    except Damaged as error:
        raise damaged(name, error.reason) from error
    by_id = {character.id: character for character in characters}
    documents = [*characters, *fights, *desk_file.pages, *desk_file.relations, *desk_file.log]
    ids = [document.id for document in documents]
    if len(set(ids)) < len(ids) or not all(map(campaigns.is_id, ids)):
        raise damaged(name, "its ids are not distinct UUIDs")
    scenes = {}
    for place, character in enumerate(characters):
        members = {id: by_id[id] for id in character.members if id in by_id}
        scenes[character.id] = blank.but(character=character, members=members)
        _try_out(name, scenes[character.id])
        yield place / len(characters)
    portraits = {
        hash: as_portrait(name, data, keep_if_fit=True)
        for hash, data in desk_file.portraits.items()
    }
    return IncomingFile(name, desk_file, scenes, fights, portraits)


def _try_out(name: str, scene: Scene[Any]) -> None:
    """A file edited by hand may have the right shape and still make no sense to the rules."""
    try:
        for held in scene.everything_held:
            scene.rules.kinds[held.pick.entry.kind]
        all_problems(scene)
        scene.game.screen(scene)
    except (LookupError, ValueError, ArithmeticError, TypeError) as error:
        raise damaged(name, f"{scene.character.name}: {error!r}") from error


def home_for(
    desk: Desk, incoming: IncomingFile, name: str = "", step: Step | None = None
) -> Campaign:
    """A campaign that has to be made gets the file's rules."""
    theirs = incoming.desk_file.campaign
    found = campaigns.named(desk, name or theirs.name, step)
    if found and found.game == theirs.game:
        return found
    if found and name:
        raise campaigns.other_game(found, theirs.game)
    home = campaigns.blank_campaign(desk, theirs.game, name or theirs.name, step)
    return home.but(amendments=theirs.amendments, date=theirs.date or home.date)


def rule_differences(desk: Desk, incoming: IncomingFile, home: Campaign) -> list[Text]:
    rules, found = desk.blank_scene(home).rules, []
    for scene in incoming.scenes.values():
        found += [each for each in differences.in_rules(scene, rules) if each not in found]
    return found


def with_portrait(step: Step, incoming: IncomingFile, character: Character) -> Character:
    jpeg = incoming.portraits.get(character.portrait)
    return character.but(portrait=step.attach(jpeg) if jpeg else "")


def add_campaign(desk: Desk, step: Step, incoming: IncomingFile, name: str = "") -> Campaign:
    """Always as a new campaign. It keeps its ids unless the library has any of them."""
    desk_file = incoming.desk_file
    characters = [
        with_portrait(step, incoming, each.character) for each in incoming.scenes.values()
    ]
    campaign = desk_file.campaign.but(
        name=campaigns.free_name(desk, name or desk_file.campaign.name, step)
    )
    documents: list[Document] = [campaign, *characters, *incoming.fights]
    documents += [*desk_file.pages, *desk_file.relations, *desk_file.log]
    table_names = {document.id: table_name_of(document) for document in documents}
    table_names |= {record.id: record.drawer for record in desk_file.unreadable}
    clash = any(step.row(table_name, id) for id, table_name in table_names.items())
    ids = campaigns.fresh_ids(table_names) if clash else {id: id for id in table_names}
    home, trash = ids[campaign.id], set(desk_file.trash)
    step.put(campaign.but(id=home))
    for document in documents[1:]:
        table_name, id = table_name_of(document), ids[document.id]
        step.put(with_ids(document, ids), home)
        step.mark(table_name, id, trashed=document.id in trash)
    for record in desk_file.unreadable:
        step.put_bytes(record.drawer, ids[record.id], record.data, home, version=record.version)
    for past in desk_file.history:
        if table_names.get(id := past.character.get("id", "")) == "characters":
            data = replace_ids(msgspec.json.encode(past.character), ids)
            step.history.append(Snapshot(ids[id], past.taken, desk_file.version, data))
    for jpeg in incoming.portraits.values():
        step.attach(jpeg)
    return campaign.but(id=home)


def unknown_kind(name: str) -> Refusal:
    return Refusal(
        say(
            "{name} is not JSON, PDF, CSV, TSV, XLSX, ODS or Markdown.",
            name=name,
        )
    )


def import_name(incoming: IncomingFile) -> Text:
    return say("Import {name}", name=incoming.name)
