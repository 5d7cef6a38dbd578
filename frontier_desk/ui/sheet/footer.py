"""The foot of every sheet: notes, place in the campaign, relations and the story."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.tags import split_tags
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.character import ROLES, STATUSES, Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import choice, flag, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Do, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Buttons,
    Columns,
    Input,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import say
from frontier_desk.ui.editors.forms import labelled
from frontier_desk.ui.places.page_links import name_field, page_buttons
from frontier_desk.ui.places.relations import relations_section
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet import story


def footer(session: Session, scene: Scene[Any], links: list[Block]) -> list[Block]:
    """`links` are the `link_sections`, which change less often than the character."""
    character = scene.character
    is_mount = character.id in session.desk.roster.riders(session.campaign_id)
    place: list[Block] = [_in_the_campaign(session, character, is_mount=is_mount)]
    if scene.status != character.status:
        place.append(Remark(say("Dead of wounds, for as long as they are marked."), "warning"))
    blocks: list[Block] = [
        Section(say("Notes"), [common_blocks.notes(scene)]),
        Columns([place, links]),
    ]
    if not story.comes_first(character):
        blocks.append(story.story_section(session, character))
    return blocks


def _in_the_campaign(session: Session, character: Character, *, is_mount: bool) -> Section:
    """A mount has its rider's role, and a player character needs numbers."""
    fields = [
        choice("status", say("Status"), STATUSES, character.status),
        name_field(session, "faction", character),
    ]
    if not is_mount and not character.story_only:
        fields.insert(0, choice("role", say("Role"), ROLES, character.role))
    inputs = [common_blocks.attribute_input(field) for field in fields]
    inputs.append(_tags_input(character))
    if character.extra:
        extra = flag("extra", say("Only for this fight"), True)
        inputs.append(common_blocks.attribute_input(extra))
    buttons = Buttons(page_buttons(session, "faction", character.faction))
    return Section(say("In the campaign"), [Lines(list(map(labelled, inputs))), buttons])


def _tags_input(character: Character) -> Input:
    field = words("tags", say("Tags"), "; ".join(character.tags))
    name = common_blocks.change_of(field.name)
    return Input(field, lambda typed: setting(name, tags=split_tags(typed)))


def link_sections(session: Session, id: str, parent: QWidget) -> list[Block]:
    """A character's relations, and the journal pages that mention them."""
    blocks: list[Block] = [relations_section(session, parent, id)]
    name = session.desk.roster.of(session.campaign_id)[id].name
    if pages := journal.backlinks(journal.pages(session.desk, session.campaign_id), id, name):
        mentions = Lines([[_page_link(session, page)] for page in pages])
        blocks.append(Section(say("In the journal"), [mentions]))
    return blocks


def _page_link(session: Session, page: JournalPage) -> Name:
    return Name(journal.title_of(page), Do(partial(session.go, Route("pages", page.id))))
