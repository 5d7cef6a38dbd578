"""The foot of every sheet: notes, place in the campaign, relations and GM secrets."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk import cast, journal
from frontier_desk.tabletop import pieces
from frontier_desk.tabletop.actions import Do, Open, setting
from frontier_desk.tabletop.blocks import (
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
from frontier_desk.tabletop.campaign import Relation
from frontier_desk.tabletop.character import ROLES, STATUSES
from frontier_desk.tabletop.fields import Values, choice, flag, words
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.tabletop.scene import Scene
from frontier_desk.ui.campaign.choosing import choose_characters
from frontier_desk.ui.seat import Place, Seat
from frontier_desk.ui.widgets.dialogs import ask
from frontier_desk.ui.widgets.forms import doing, labelled

_GM_ONLY_HINT = say("Kept out of Table view, and out of exports unless you tick the box there.")


def dossier(seat: Seat, scene: Scene[Any], ties: list[Block]) -> list[Block]:
    character = scene.character
    tags = words("tags", say("Tags"), "; ".join(character.tags))
    inputs = [
        pieces.attribute_input(choice("status", say("Status"), STATUSES, character.status)),
        pieces.attribute_input(words("faction", say("Faction"), character.faction)),
        pieces.attribute_input(words("whereabouts", say("Whereabouts"), character.whereabouts)),
        Input(
            tags, lambda typed: setting(pieces.change_of(tags.name), tags=cast.split_tags(typed))
        ),
    ]
    if not seat.table_view:
        inputs.insert(0, pieces.attribute_input(choice("role", say("Role"), ROLES, character.role)))
    if character.extra:
        inputs.append(pieces.attribute_input(flag("extra", say("Only for this fight"), True)))
    standing = Section(say("In the campaign"), [Lines(list(map(labelled, inputs)))])
    blocks: list[Block] = [
        Section(say("Notes"), [pieces.notes(scene)]),
        Columns([[standing], ties]),
    ]
    if seat.table_view:
        return blocks
    name = say("GM secrets")
    hidden = flag(
        "gm_only", say("This whole character is GM-only"), character.gm_only, summary=_GM_ONLY_HINT
    )
    secrets: list[Block] = [
        Notes(name, character.secrets, lambda text: setting(name, secrets=text)),
        Lines([[pieces.attribute_input(hidden)]]),
    ]
    return [*blocks, Section(name, secrets, say("never printed unless you ask"))]


def ties_of(seat: Seat, id: str, parent: QWidget) -> list[Block]:
    """A character's relations, and the journal pages that mention them."""
    lines = [
        _relation_line(seat, id, each)
        for each in seat.discretion().relations()
        if id in (each.of, each.to)
    ]
    add = Buttons([doing(say("Add a relation"), partial(_relate, seat, id, parent), "link")])
    blocks: list[Block] = [Section(say("Relations"), [Lines(lines), add])]
    if pages := journal.backlinks(
        seat.discretion().pages(), id, seat.desk.roster.of(seat.campaign_id)[id].name
    ):
        links = [
            [Name(journal.title_of(page), Do(partial(seat.go, Place("pages", page.id))))]
            for page in pages
        ]
        blocks.append(Section(say("In the journal"), [Lines(links)]))
    return blocks


def _relation_line(seat: Seat, id: str, relation: Relation) -> list[Cell]:
    everyone = seat.desk.roster.of(seat.campaign_id)
    other = relation.to if relation.of == id else relation.of
    text = f"{everyone[relation.of].title} {relation.word} {everyone[relation.to].title}"
    remove = doing(say("Remove"), partial(journal.unrelate, seat.desk, relation.id), "link")
    return [Name(text, Open(other), say("GM only") if relation.gm_only else ""), remove]


def _relate(seat: Seat, id: str, parent: QWidget) -> None:
    def chosen(others: list[str]) -> None:
        def finish(answers: Values) -> None:
            word = answers.text("word").strip() or tr("knows")
            journal.relate(
                seat.desk, Relation(of=id, word=word, to=others[0], gm_only=answers.flag("secret"))
            )

        everyone = seat.desk.roster.of(seat.campaign_id)
        summary = say(
            "{name} … {other}: such as owes, hunts or kin of.",
            name=everyone[id].title,
            other=everyone[others[0]].title,
        )
        fields = [words("word", say("Relation")), flag("secret", say("GM only"))]
        chooser.accept()
        ask(parent, say("Add a relation"), fields, finish, summary=summary, verb=tr("Add"))

    chooser = choose_characters(
        seat, parent, tr("Add a relation"), chosen, without=[id], many=False
    )
