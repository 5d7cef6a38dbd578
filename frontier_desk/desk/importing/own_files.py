"""Taking in a Frontier Desk file: characters, a whole campaign, or its rules."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from frontier_desk.desk.campaign import campaigns, cast, history, rule_changes
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Document, encode, table_name_of
from frontier_desk.desk.importing import differences
from frontier_desk.desk.step import Step
from frontier_desk.exchange.desk_file import DeskFile, damaged
from frontier_desk.exchange.portraits import as_portrait
from frontier_desk.library.rows import DOCUMENT_VERSION, Snapshot
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.problems import all_problems
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, say, with_lines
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
    try:
        characters = [msgspec.convert(each, game.character_type) for each in desk_file.characters]
        for past in desk_file.history:
            msgspec.convert(past.character, game.character_type)
        fights = [msgspec.convert(fight, game.board.fight_type) for fight in desk_file.fights]
    except msgspec.ValidationError as error:
        raise damaged(name, error) from error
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


def already_here(desk: Desk, incoming: IncomingFile) -> list[str]:
    def is_here(id: str) -> bool:
        row = desk.store.row("characters", id)
        if row is None or row.deleted or not desk.is_live("campaigns", row.campaign_id):
            return False
        same_game = desk.campaign(row.campaign_id).game == incoming.desk_file.campaign.game
        return same_game and not desk.roster.of(row.campaign_id)[id].damaged

    return [id for id in incoming.scenes if is_here(id)]


def updated(desk: Desk, theirs: Scene[Any]) -> Scene[Any]:
    """Their character with both ledgers, and with all that is the recipient's own."""
    mine = desk.scene(theirs.character.id)
    own, other = mine.character, theirs.character
    merged = ledger.merged(
        mine, mine.but(character=other, members={**mine.members, **theirs.members})
    )
    secret_members = [id for id, member in mine.members.items() if member.gm_only]
    return merged.changed(
        secrets=with_lines(own.secrets, other.secrets),
        tags=tuple(dict.fromkeys(own.tags + other.tags)),
        gm_only=own.gm_only or other.gm_only,
        faction=other.faction or own.faction,
        whereabouts=other.whereabouts or own.whereabouts,
        portrait=other.portrait or own.portrait,
        members=tuple(dict.fromkeys([*other.members, *secret_members])),
    )


def rule_differences(desk: Desk, incoming: IncomingFile, home: Campaign) -> list[Text]:
    rules, found = desk.blank_scene(home).rules, []
    for scene in incoming.scenes.values():
        found += [each for each in differences.in_rules(scene, rules) if each not in found]
    return found


def _with_portrait(step: Step, incoming: IncomingFile, character: Character) -> Character:
    jpeg = incoming.portraits.get(character.portrait)
    return character.but(portrait=step.keep_portrait(jpeg) if jpeg else "")


def add_characters(
    desk: Desk, step: Step, incoming: IncomingFile, home: Campaign, update: Collection[str] = ()
) -> list[str]:
    """Those who are here already are updated if in `update`, and otherwise kept twice."""
    if home.game != incoming.desk_file.campaign.game:
        raise campaigns.other_game(home, incoming.desk_file.campaign.game)
    if incoming.scenes.keys() - set(update):
        campaigns.settle(step, home)
    names = cast.names_in(desk, home, step)
    clashing = [id for id in incoming.scenes if id not in update and step.row("characters", id)]
    ids = campaigns.fresh_ids(clashing)
    for id, scene in incoming.scenes.items():
        character = _with_portrait(step, incoming, scene.character)
        members = tuple(each for each in character.members if each in incoming.scenes)
        character = character.but(members=members, extra=False)
        if id in update:
            history.keep_present(desk, step, id)
            character = updated(desk, scene.with_character(character)).character
        else:
            character = character.but(name=names.claim(character.name))
        data = campaigns.with_ids(encode(character), ids)
        step.put_bytes("characters", ids.get(id, id), data, "" if id in update else home.id)
    return [ids.get(id, id) for id in incoming.scenes]


def add_campaign(desk: Desk, step: Step, incoming: IncomingFile, name: str = "") -> Campaign:
    """Always as a new campaign. It keeps its ids unless the library has any of them."""
    desk_file = incoming.desk_file
    characters = [
        _with_portrait(step, incoming, each.character) for each in incoming.scenes.values()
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
        step.put_bytes(table_name, id, campaigns.with_ids(encode(document), ids), home)
        step.mark(table_name, id, trashed=document.id in trash)
    for record in desk_file.unreadable:
        step.put_bytes(record.drawer, ids[record.id], record.data, home)
    for past in desk_file.history:
        if table_names.get(id := past.character.get("id", "")) == "characters":
            data = campaigns.with_ids(msgspec.json.encode(past.character), ids)
            step.history.append(Snapshot(ids[id], past.taken, DOCUMENT_VERSION, data))
    for jpeg in incoming.portraits.values():
        step.keep_portrait(jpeg)
    return campaign.but(id=home)


def add_to_campaign(desk: Desk, step: Step, incoming: IncomingFile, home: Campaign) -> None:
    """A file's cast and journal, into a campaign that keeps its own rules, fights and log."""
    desk_file, trash = incoming.desk_file, set(incoming.desk_file.trash)
    living = {
        id: each
        for id, each in incoming.scenes.items()
        if id not in trash and not each.character.extra
    }
    added = add_characters(desk, step, replace(incoming, scenes=living), home)
    documents: list[Document] = [*desk_file.pages, *desk_file.relations]
    documents = [each for each in documents if each.id not in trash]
    ids = dict(zip(living, added, strict=True)) | campaigns.fresh_ids(
        [each.id for each in documents]
    )
    for document in documents:
        data = campaigns.with_ids(encode(document), ids)
        step.put_bytes(table_name_of(document), ids[document.id], data, home.id)


def unknown_kind(name: str) -> Refusal:
    return Refusal(
        say(
            "{name} is not JSON, PDF, CSV, TSV, XLSX, ODS or Markdown.",
            name=name,
        )
    )


def import_name(incoming: IncomingFile) -> Text:
    return say("Import {name}", name=incoming.name)
