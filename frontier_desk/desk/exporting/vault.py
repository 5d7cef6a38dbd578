"""A campaign as a folder of notes. Without secrets it is for the players."""

from pathlib import Path
from typing import Any

from frontier_desk.desk.campaign import fights
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Document, attachment_hashes, encode, plain
from frontier_desk.desk.exporting import requests
from frontier_desk.desk.exporting.export import Acquaintance, Export
from frontier_desk.desk.exporting.note_writer import NoteWriter
from frontier_desk.desk.exporting.stat_blocks import numbers_markdown
from frontier_desk.exchange.desk_file import desk_file_of, packing
from frontier_desk.exchange.notes import layout
from frontier_desk.exchange.notes.saving import saving
from frontier_desk.exchange.prose.spellings import relinked
from frontier_desk.exchange.prose.tree import Link
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rules.rulebook import Amendments, Rules

LAYOUT = "vault"


@immutable
class ExportedVault:
    """A folder that is ready to be saved."""

    campaign_id: str
    title: str
    files: dict[str, bytes]
    """By path."""
    notes: list[Text]
    left_out_secrets: bool

    def saving(self, root: Path, *, overwrite: bool = False) -> Job[None]:
        """Unless told to `overwrite`, it raises `InTheWay` before any file is lost."""
        return saving(root, self.campaign_id, self.files, overwrite=overwrite)


def exporting(desk: Desk, campaign_id: str, *, with_secrets: bool) -> Job[ExportedVault]:
    """A note for each page and character, their pictures, and a file for what notes cannot say."""
    request = requests.whole_campaign(
        desk, campaign_id, with_secrets=with_secrets, for_players=True
    )
    export = Export(desk, request, request.audience(".md"))
    yield from export.gathering()
    scenes = []
    for done, scene in export.scenes():
        scenes.append(scene)
        yield 0.2 * done
    # A blank sheet under the campaign's own rules could hold a secret entry.
    game = desk.game(campaign_id)
    blank = game.blank_scene(Rules(game.rulebook, Amendments()))
    for acquaintance in export.acquaintances:
        scenes.append(_as_known(blank, acquaintance))
        yield None
    cast = [scene.character for scene in scenes]
    relations = export.source().relations()
    yield None
    writer = NoteWriter(desk.attachment)
    yield from writer.naming([*cast, *export.pages], relations)
    for number, scene in enumerate(scenes):
        writer.add_character(scene.character, numbers_markdown(scene))
        yield 0.2 + 0.3 * number / len(scenes)
    for number, page in enumerate(export.pages):
        writer.add_page(page)
        yield 0.5 + 0.4 * number / len(export.pages)
    records = yield from stage(_packing(export, scenes, writer), 0.9, 1.0)
    if left_out := export.how_much_is_left_out():
        export.notes.append(left_out)
    return ExportedVault(
        campaign_id=campaign_id,
        title=export.title,
        files=writer.files | {str(layout.RECORDS): records},
        notes=export.notes,
        left_out_secrets=export.left_out_secrets,
    )


def _as_known(blank: Scene[Any], acquaintance: Acquaintance) -> Scene[Any]:
    """An NPC without numbers, who has just what the players know."""
    person = acquaintance.person
    return blank.changed(
        id=person.id,
        name=person.name,
        role="npc",
        mode="free",
        story_only=True,
        visibility="known",
        portrait=person.portrait,
        status=person.status,
        bounty=person.bounty,
        concept=person.concept,
        faction=person.faction,
        whereabouts=person.whereabouts,
        notes=relinked(acquaintance.notes, lambda link: Link("", link.name)),
    )


def _packing(export: Export, scenes: list[Scene[Any]], writer: NoteWriter) -> Job[bytes]:
    """Its only pictures are those that no note shows, such as a horse's portrait."""
    desk = export.desk
    campaign_id = export.request.campaign
    played = []
    if export.request.with_secrets:
        played = fights.fights(desk, campaign_id)
        extras = [each.id for each in desk.roster.of(campaign_id).values() if each.extra]
        scenes = scenes + [scene for _, scene in export.scenes(extras)]
    everyone: dict[str, Character] = {}
    for scene in scenes:
        everyone.update(scene.members)
        everyone[scene.character.id] = scene.character
    pictures = {}
    documents: list[Document] = [*everyone.values(), *export.pages]
    for document in documents:
        for hash in attachment_hashes(encode(document)) - writer.pictures.keys():
            if data := desk.attachment(hash):
                pictures[hash] = data
        yield None
    characters = []
    for character in everyone.values():
        characters.append(plain(character))
        yield None
    file = desk_file_of(
        "campaign",
        export.source().campaign(),
        characters=characters,
        fights=list(map(plain, played)),
        pages=export.pages,
        relations=writer.relations,
        portraits=pictures,
    )
    return (yield from packing(file)).whole()
