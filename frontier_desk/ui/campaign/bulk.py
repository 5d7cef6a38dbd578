"""What can be done to the characters that are selected, each as one undo step."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.desk.campaign import cast, npcs
from frontier_desk.desk.campaign.tags import split_tags
from frontier_desk.desk.exporting import stat_blocks
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count, tr
from frontier_desk.ui.campaign.campaigns import choose_campaign
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.dialogs.tags import ask_for_tags
from frontier_desk.ui.places.page_links import name_field
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet.ledger_dialog import award_fields, award_note


def tag(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """Asks which tags to add and which to remove."""
    ask_for_tags(session, parent, split_tags, partial(cast.retagging, session.desk, ids))


def set_faction(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """Asks for one faction for them all."""
    name = say("Set the faction")

    def finish(answers: Values) -> None:
        faction = answers.text("faction").strip()
        job = cast.changing_all(
            session.desk, ids, name, lambda scene: scene.changed(faction=faction)
        )
        session.run(name, job)

    ask(parent, name, [name_field(session, "faction")], finish)


def award(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """Asks for an amount, and writes it in each ledger."""
    game = session.desk.game(session.campaign_id)
    currency = game.currency
    if not currency:
        raise Refusal(say("This game keeps no experience."))
    name = say("Award {currency}", currency=currency)

    def finish(answers: Values) -> None:
        change = cast.awarding(award_note(answers), answers.number("amount"))
        session.run(name, cast.changing_all(session.desk, ids, name, change), report)

    def report(count: int) -> None:
        session.say(
            say_count("Written in {count} ledger.", "Written in {count} ledgers.", count), "done"
        )

    ask(parent, name, award_fields(currency), finish)


def duplicate(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """From a sheet, it goes on to the copy's."""

    def show(copies: list[str]) -> None:
        if session.route.page == "characters":
            session.go(Route("characters", copies[0]))

    session.run(say("Duplicate"), cast.copying_to(session.desk, ids, session.campaign), show)


def copy(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """Asks which campaign to copy them to."""
    title = say("Copy to another campaign")

    def finish(target: Campaign) -> None:
        session.run(title, cast.copying_to(session.desk, ids, target))

    choose_campaign(session, parent, title, finish)


def move(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """Asks which campaign to move them to."""
    title = say("Move to another campaign")

    def finish(target: Campaign) -> None:
        session.run(title, cast.moving_to(session.desk, ids, target))

    choose_campaign(session, parent, title, finish)


def copy_stat_blocks(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """The clipboard is an export too, so it asks before it takes a secret character."""

    def put_on_clipboard(message: Text) -> None:
        job = stat_blocks.for_clipboard(session.desk, session.campaign_id, ids)
        session.run(say("Copy the stat block"), job, partial(hand_over, message))

    def hand_over(message: Text, text: str) -> None:
        QApplication.clipboard().setText(text)
        session.say(message, "done")

    def confirmed(answers: Values) -> None:
        put_on_clipboard(say("Copied. The clipboard now holds a secret character."))

    secret_ids = session.desk.roster.secret_ids(session.campaign_id)
    if secret_ids.isdisjoint(ids):
        put_on_clipboard(say("Copied, without GM secrets."))
        return
    warning = say("This would put the name and numbers of a secret character on the clipboard.")
    ask(parent, say("Copy a secret?"), [], confirmed, summary=warning, verb=tr("Copy"))


def save_as_archetype(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """Asks for a name, and saves the first of them."""
    summary = session.desk.roster.of(session.campaign_id)[ids[0]]
    usual = summary.concept or summary.title

    def finish(answers: Values) -> None:
        npcs.save_as_archetype(session.desk, summary.id, answers.text("name").strip() or usual)

    about = say("Instant NPCs of this kind get these numbers, with names and stories of their own.")
    ask(
        parent,
        say("Save as an archetype"),
        [words("name", say("Name"), usual)],
        finish,
        summary=about,
        verb=tr("Save"),
    )
