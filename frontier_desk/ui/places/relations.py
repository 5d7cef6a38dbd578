"""The relations of a character, a faction or a place: listing, adding and changing them."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.places import graph, people
from frontier_desk.desk.places.graph import Node
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage, Relation
from frontier_desk.tabletop.character.character import ROLES
from frontier_desk.tabletop.fields import Field, Values, choice, flag, words
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.actions import Do, Menu
from frontier_desk.tabletop.layout.blocks import Button, Buttons, Cell, Lines, Name, Section
from frontier_desk.tabletop.messages import Text, render, say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.journal.open_page import Commands
from frontier_desk.ui.session import Route, Session

_KINDS: dict[str, Text] = {"pc": ROLES["pc"], "npc": ROLES["npc"], **PAGE_KINDS}
_USUAL_WORDS = (say("knows"), say("owes"), say("hunts"), say("works for"), say("is kin of"))


def relations_section(session: Session, parent: QWidget, id: str) -> Section:
    """Each relation as a sentence, which leads to its other end."""
    lines = []
    if own := journal.relations(session.desk, session.campaign_id, id):
        links = journal.links_of(session.desk, session.campaign_id)
        lines = [_line(session, parent, links, id, each) for each in own]
    add = partial(choose_other_end, session, parent, id)
    draw = partial(session.go, Route("relations", id))
    buttons = [
        callback_button(say("Add a relation"), add, "link"),
        callback_button(say("Who knows whom"), draw, "link"),
    ]
    return Section(say("Relations"), [Lines(lines), Buttons(buttons)])


def _line(
    session: Session, parent: QWidget, links: Links, id: str, relation: Relation
) -> list[Cell]:
    text = f"{_name_of(session, links, relation.of)} {relation.word} "
    text += _name_of(session, links, relation.to)
    other = relation.to if relation.of == id else relation.of
    go = Do(partial(session.go, Route("characters" if session.summary(other) else "pages", other)))
    name = Name(text, go, say("Secret"), tone="secret") if relation.secret else Name(text, go)
    items = [(verb, Do(call)) for verb, call in commands(session, parent, relation).items()]
    return [name, Button(say("Change"), Menu(items), "link")]


def _name_of(session: Session, links: Links, id: str) -> str:
    summary = session.summary(id)
    return summary.title if summary else links.targets[id].name


def commands(session: Session, parent: QWidget, relation: Relation) -> Commands:
    """What can be done to a relation."""
    change = partial(journal.relate, session.desk)
    secrecy = tr("Reveal") if relation.secret else tr("Make secret")
    return {
        tr("Change the words…"): partial(_reword, session, parent, relation),
        tr("Turn it round"): partial(change, relation.but(of=relation.to, to=relation.of)),
        secrecy: partial(change, relation.but(secret=not relation.secret)),
        tr("Remove"): partial(journal.unrelate, session.desk, relation.id),
    }


def _reword(session: Session, parent: QWidget, relation: Relation) -> None:
    def finish(answers: Values) -> None:
        word = answers.text("word").strip() or relation.word
        journal.relate(session.desk, relation.but(word=word))

    ask(parent, say("Change a relation"), [_word_field(session, relation.word)], finish)


def _word_field(session: Session, word: str = "") -> Field:
    in_use = {each.word for each in journal.relations(session.desk, session.campaign_id)}
    offered = sorted(in_use | set(map(render, _USUAL_WORDS)))
    return words("word", say("Relation"), word).offering(offered)


def choose_node(
    parent: QWidget, title: str, nodes: Iterable[Node], then: Callable[[Node], object]
) -> None:
    """Opens a searchable list of people, and then factions and places."""

    def chosen(found: list[Node]) -> None:
        chooser.accept()
        then(found[0])

    in_order = sorted(nodes, key=lambda node: not node.is_character)
    offers = [Offer(node, node.name, render(_KINDS[node.kind])) for node in in_order]
    chooser = Chooser(parent, title, among(offers), chosen, tr("Choose"))
    chooser.present()


def choose_other_end(session: Session, parent: QWidget, id: str) -> None:
    """Asks whom or what the relation is with, and then for its words."""
    nodes = dict(graph.whole(session.desk, session.campaign_id).nodes)
    first = nodes.pop(id, None) or graph.character_node(session.desk, session.campaign_id, id)
    tie = partial(ask_for_tie, session, parent, first)
    choose_node(parent, tr("Add a relation"), nodes.values(), tie)


def ask_for_tie(session: Session, parent: QWidget, of: Node, to: Node) -> None:
    """Asks what the one is to the other. A line to a faction or a place may put someone in it."""
    belonging = _belonging(of, to)
    ties = {"belongs": belonging, "relation": say("Something else")}
    about = say("{name} … {other}: such as owes, hunts or kin of.", name=of.name, other=to.name)
    word = _word_field(session)

    def is_belonging(answers: Values) -> bool:
        return bool(belonging) and answers.text("tie") != "relation"

    def fields(answers: Values) -> list[Field]:
        shown = [choice("tie", say("Tie ‹between people›"), ties)] if belonging else []
        if not is_belonging(answers):
            shown += [word, flag("secret", say("Secret"))]
        return shown

    def finish(answers: Values) -> None:
        if is_belonging(answers):
            _put_in(session, of, to)
        else:
            typed = answers.text("word").strip() or tr("knows")
            graph.relate(session.desk, session.campaign_id, (of, to), typed, answers.flag("secret"))

    ask(parent, say("Add a relation"), fields, finish, summary=about, verb=tr("Add"))


def _belonging(of: Node, to: Node) -> Text:
    """The sentence for it, if the one can be in the other."""
    if of.is_character and to.kind == "faction":
        return say("{name} belongs to {other}", name=of.name, other=to.name)
    if of.is_character and to.kind == "place":
        return say("{name} is at {other}", name=of.name, other=to.name)
    if of.kind == to.kind == "place":
        return say("{name} lies in {other}", name=of.name, other=to.name)
    return ""


def _put_in(session: Session, of: Node, to: Node) -> None:
    if of.kind == "place":
        people.move_inside(session.desk, of.id, to.id)
    elif to.lacks_page:
        finish(
            people.adding_people(session.desk, JournalPage(title=to.name, kind="faction"), [of.id])
        )
    else:
        finish(people.adding_people(session.desk, journal.page(session.desk, to.id), [of.id]))
