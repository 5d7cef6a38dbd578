"""The form of a wanted poster."""

from functools import partial
from pathlib import Path

from frontier_desk.desk.campaign import posters
from frontier_desk.exchange.files import read_file
from frontier_desk.exchange.pictures import MOST_MEGABYTES
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.fields import words
from frontier_desk.tabletop.layout.blocks import Block, Button, Buttons, Cell, Name
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.tabletop.money import bounty_text, read_reward
from frontier_desk.tabletop.props.poster import Poster
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.editors.forms import callback_button, callback_input
from frontier_desk.ui.journal.open_page import OpenPage, link_button
from frontier_desk.ui.props.blanks import Blanks, table
from frontier_desk.ui.sheet.faces import EmblemDialog


def poster_form(blanks: Blanks[Poster]) -> list[Block]:
    """What is most often typed comes first."""
    opened = blanks.opened
    desk = opened.session.desk
    subject = posters.subject_of(desk, opened.page)
    character = desk.character(subject) if subject else None
    buttons = [callback_button(say("Picture…"), partial(_choose_face, blanks))]
    if character:
        buttons += _bounty_buttons(blanks, character)
    else:
        buttons.append(callback_button(say("Fill in from the cast…"), partial(_choose, opened)))
    aliases = character.aliases if character else ()
    return [
        table(
            blanks.line("name", say("Name")),
            blanks.line("alias", say("Alias"), offering=aliases),
            blanks.line("crime", say("Wanted for")),
            _reward_line(blanks),
        ),
        Buttons(buttons),
        blanks.paragraphs("description", say("Description")),
        table(
            blanks.line("issuer", say("Apply to")),
            blanks.line("date", say("Dated")),
            blanks.line("terms", say("Terms")),
            blanks.line("heading", say("Heading")),
        ),
    ]


def _reward_line(blanks: Blanks[Poster]) -> list[Cell]:
    poster = blanks.prop
    hint = say("Dollars, which become the bounty, or words such as “Forty acres”.")
    typed = poster.reward_in_words or bounty_text(poster.reward)
    field = words("reward", say("Reward"), typed, summary=hint)

    def enter(text: str) -> None:
        posters.set_reward(blanks.opened.session.desk, blanks.opened.page.id, *read_reward(text))

    return [Name(field.name), callback_input(field, enter)]


def _bounty_buttons(blanks: Blanks[Poster], character: Character) -> list[Button]:
    session = blanks.opened.session
    buttons = [link_button(session, blanks.opened.links.targets[character.id])]
    set_bounty = partial(posters.set_bounty, session.desk, character.id)
    if character.bounty:
        buttons.append(callback_button(say("Lift the bounty"), partial(set_bounty, 0), "link"))
    reward = blanks.prop.reward
    if reward and reward != character.bounty:
        text = say("Make the bounty {amount}", amount=bounty_text(reward))
        buttons.append(callback_button(text, partial(set_bounty, reward), "link"))
    return buttons


class _FaceDialog(EmblemDialog):
    def __init__(self, blanks: Blanks[Poster]) -> None:
        poster = blanks.prop
        super().__init__(
            blanks.opened.session, poster.portrait or poster.emblem, blanks.opened.parent
        )
        self._blanks = blanks

    def set_emblem(self, emblem: str) -> None:
        self._blanks.change(lambda poster: poster.but(emblem=emblem, portrait=""))

    def set_portrait(self, path: Path) -> None:
        data = read_file(path, MOST_MEGABYTES)
        posters.set_portrait(self._session.desk, self._blanks.opened.page.id, path.name, data)


def _choose_face(blanks: Blanks[Poster]) -> None:
    _FaceDialog(blanks).present()


def _choose(opened: OpenPage) -> None:
    session = opened.session
    cast = session.desk.roster.find(session.campaign_id)
    offers = [Offer(each.id, each.title, line=each.concept) for each in cast if not each.unreadable]

    def fill_in(ids: list[str]) -> None:
        with session.trying():
            posters.set_subject(session.desk, opened.page.id, ids[0])

    Chooser(opened.parent, tr("Who is wanted?"), among(offers), fill_in, tr("Choose")).present()
