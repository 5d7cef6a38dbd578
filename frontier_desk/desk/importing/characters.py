"""A file's characters, added to a campaign or merged into those who are there."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from frontier_desk.desk.campaign import campaigns, cast, history
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Document, with_ids
from frontier_desk.desk.importing import ledgers
from frontier_desk.desk.importing.own_files import IncomingFile, with_portrait
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import with_lines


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
    merged = ledgers.merged(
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
        character = with_portrait(step, incoming, scene.character)
        members = tuple(each for each in character.members if each in incoming.scenes)
        character = character.but(members=members, extra=False)
        if id in update:
            history.keep_present(desk, step, id)
            character = updated(desk, scene.with_character(character)).character
        else:
            character = character.but(name=names.claim(character.name))
        step.put(with_ids(character, ids), "" if id in update else home.id)
    return [ids.get(id, id) for id in incoming.scenes]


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
        step.put(with_ids(document, ids), home.id)
