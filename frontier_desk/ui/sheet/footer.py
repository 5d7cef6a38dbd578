"""The foot of every sheet: notes, place in the campaign, relations and GM secrets."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import cast, journal
from frontier_desk.tabletop.campaign import Relation
from frontier_desk.tabletop.character.character import ROLES, STATUSES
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
    Notes,
    Section,
)
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.campaign.choosing import choose_characters
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.forms import callback_button, labelled
from frontier_desk.ui.session import Route, Session

_GM_ONLY_HINT = say("Kept out of Table view, and out of exports unless you tick the box there.")


def footer(session: Session, scene: Scene[Any], links: list[Block]) -> list[Block]:
    character = scene.character
    tags = words("tags", say("Tags"), "; ".join(character.tags))
    inputs = [
        common_blocks.attribute_input(choice("status", say("Status"), STATUSES, character.status)),
        common_blocks.attribute_input(words("faction", say("Faction"), character.faction)),
        common_blocks.attribute_input(
            words("whereabouts", say("Whereabouts"), character.whereabouts)
        ),
        Input(
            tags,
            lambda typed: setting(common_blocks.change_of(tags.name), tags=cast.split_tags(typed)),
        ),
    ]
    if not session.table_view:
        inputs.insert(
            0, common_blocks.attribute_input(choice("role", say("Role"), ROLES, character.role))
        )
    if character.extra:
        inputs.append(
            common_blocks.attribute_input(flag("extra", say("Only for this fight"), True))
        )
    standing = Section(say("In the campaign"), [Lines(list(map(labelled, inputs)))])
    blocks: list[Block] = [
        Section(say("Notes"), [common_blocks.notes(scene)]),
        Columns([[standing], links]),
    ]
    if session.table_view:
        return blocks
    name = say("GM secrets")
    hidden = flag(
        "gm_only", say("This whole character is GM-only"), character.gm_only, summary=_GM_ONLY_HINT
    )
    secrets: list[Block] = [
        Notes(name, character.secrets, lambda text: setting(name, secrets=text)),
        Lines([[common_blocks.attribute_input(hidden)]]),
    ]
    return [*blocks, Section(name, secrets, say("never printed unless you ask"))]


def link_sections(session: Session, id: str, parent: QWidget) -> list[Block]:
    """A character's relations, and the journal pages that mention them."""
    lines = [
        _relation_line(session, id, each)
        for each in session.secret_filter().relations()
        if id in (each.of, each.to)
    ]
    add = Buttons(
        [callback_button(say("Add a relation"), partial(_relate, session, id, parent), "link")]
    )
    blocks: list[Block] = [Section(say("Relations"), [Lines(lines), add])]
    if pages := journal.backlinks(
        session.secret_filter().pages(), id, session.desk.roster.of(session.campaign_id)[id].name
    ):
        mentions = [
            [Name(journal.title_of(page), Do(partial(session.go, Route("pages", page.id))))]
            for page in pages
        ]
        blocks.append(Section(say("In the journal"), [Lines(mentions)]))
    return blocks


def _relation_line(session: Session, id: str, relation: Relation) -> list[Cell]:
    everyone = session.desk.roster.of(session.campaign_id)
    other = relation.to if relation.of == id else relation.of
    text = f"{everyone[relation.of].title} {relation.word} {everyone[relation.to].title}"
    remove = callback_button(
        say("Remove"), partial(journal.unrelate, session.desk, relation.id), "link"
    )
    return [Name(text, Open(other), say("GM only") if relation.gm_only else ""), remove]


def _relate(session: Session, id: str, parent: QWidget) -> None:
    def chosen(others: list[str]) -> None:
        def finish(answers: Values) -> None:
            word = answers.text("word").strip() or tr("knows")
            journal.relate(
                session.desk,
                Relation(of=id, word=word, to=others[0], gm_only=answers.flag("secret")),
            )

        everyone = session.desk.roster.of(session.campaign_id)
        summary = say(
            "{name} … {other}: such as owes, hunts or kin of.",
            name=everyone[id].title,
            other=everyone[others[0]].title,
        )
        fields = [words("word", say("Relation")), flag("secret", say("GM only"))]
        chooser.accept()
        ask(parent, say("Add a relation"), fields, finish, summary=summary, verb=tr("Add"))

    chooser = choose_characters(
        session, parent, tr("Add a relation"), chosen, without=[id], many=False
    )
