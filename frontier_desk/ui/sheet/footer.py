"""The foot of every sheet: notes, place in the campaign, relations and the story."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import cast, journal
from frontier_desk.tabletop.campaign import JournalPage, Relation
from frontier_desk.tabletop.character.character import ROLES, STATUSES, Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Values, choice, flag, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Do, Open, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Buttons,
    Cell,
    Columns,
    Input,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.campaign.choosing import choose_characters
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.forms import callback_button, labelled
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet import story


def footer(session: Session, scene: Scene[Any], links: list[Block]) -> list[Block]:
    """`links` are the `link_sections`, which change less often than the character."""
    character = scene.character
    is_mount = character.id in session.desk.roster.riders(session.campaign_id)
    place: list[Block] = [_in_the_campaign(character, is_mount=is_mount)]
    if scene.status != character.status:
        place.append(Remark(say("Dead of wounds, for as long as they are marked."), "warning"))
    blocks: list[Block] = [
        Section(say("Notes"), [common_blocks.notes(scene)]),
        Columns([place, links]),
    ]
    if not story.comes_first(character):
        blocks.append(story.story_section(character))
    return blocks


def _in_the_campaign(character: Character, *, is_mount: bool) -> Section:
    """A mount has its rider's role, and a player character needs numbers."""
    fields = [
        choice("status", say("Status"), STATUSES, character.status),
        words("faction", say("Faction"), character.faction),
    ]
    if not is_mount and not character.story_only:
        fields.insert(0, choice("role", say("Role"), ROLES, character.role))
    inputs = [common_blocks.attribute_input(field) for field in fields]
    inputs.append(_tags_input(character))
    if character.extra:
        extra = flag("extra", say("Only for this fight"), True)
        inputs.append(common_blocks.attribute_input(extra))
    return Section(say("In the campaign"), [Lines(list(map(labelled, inputs)))])


def _tags_input(character: Character) -> Input:
    field = words("tags", say("Tags"), "; ".join(character.tags))
    name = common_blocks.change_of(field.name)
    return Input(field, lambda typed: setting(name, tags=cast.split_tags(typed)))


def link_sections(session: Session, id: str, parent: QWidget) -> list[Block]:
    """A character's relations, and the journal pages that mention them."""
    everyones = journal.relations(session.desk, session.campaign_id)
    relations = [each for each in everyones if id in (each.of, each.to)]
    lines = Lines([_relation_line(session, id, relation) for relation in relations])
    add = callback_button(say("Add a relation"), partial(_relate, session, id, parent), "link")
    blocks: list[Block] = [Section(say("Relations"), [lines, Buttons([add])])]
    name = session.desk.roster.of(session.campaign_id)[id].name
    if pages := journal.backlinks(journal.pages(session.desk, session.campaign_id), id, name):
        mentions = Lines([[_page_link(session, page)] for page in pages])
        blocks.append(Section(say("In the journal"), [mentions]))
    return blocks


def _page_link(session: Session, page: JournalPage) -> Name:
    return Name(journal.title_of(page), Do(partial(session.go, Route("pages", page.id))))


def _relation_line(session: Session, id: str, relation: Relation) -> list[Cell]:
    everyone = session.desk.roster.of(session.campaign_id)
    other = relation.to if relation.of == id else relation.of
    text = f"{everyone[relation.of].title} {relation.word} {everyone[relation.to].title}"
    remove = callback_button(
        say("Remove"), partial(journal.unrelate, session.desk, relation.id), "link"
    )
    toggle = partial(journal.relate, session.desk, relation.but(secret=not relation.secret))
    if relation.secret:
        name = Name(text, Open(other), say("Secret"), tone="secret")
        return [name, callback_button(say("Reveal"), toggle, "link"), remove]
    return [Name(text, Open(other)), callback_button(say("Make secret"), toggle, "link"), remove]


def _relate(session: Session, id: str, parent: QWidget) -> None:
    def chosen(others: list[str]) -> None:
        chooser.accept()
        _name_the_relation(session, id, others[0], parent)

    title = tr("Add a relation")
    chooser = choose_characters(session, parent, title, chosen, without=[id], many=False)


def _name_the_relation(session: Session, id: str, other: str, parent: QWidget) -> None:
    def finish(answers: Values) -> None:
        word = answers.text("word").strip() or tr("knows")
        relation = Relation(of=id, word=word, to=other, secret=answers.flag("secret"))
        journal.relate(session.desk, relation)

    everyone = session.desk.roster.of(session.campaign_id)
    summary = say(
        "{name} … {other}: such as owes, hunts or kin of.",
        name=everyone[id].title,
        other=everyone[other].title,
    )
    fields = [words("word", say("Relation")), flag("secret", say("Secret"))]
    ask(parent, say("Add a relation"), fields, finish, summary=summary, verb=tr("Add"))
