"""What can be done to the characters that are selected, each as one undo step."""

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.desk.campaign import cast, npcs
from frontier_desk.desk.exporting import printed_pages
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.messages import Refusal, say, say_count, tr
from frontier_desk.ui.campaign.campaigns import choose_campaign
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet.ledger_dialog import award_fields, award_note


def tag(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        cast.retag(
            session.desk,
            ids,
            cast.split_tags(answers.text("add")),
            cast.split_tags(answers.text("remove")),
        )

    ask(
        parent,
        say("Tag"),
        [words("add", say("Add tags")), words("remove", say("Remove tags"))],
        finish,
    )


def set_faction(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        faction = answers.text("faction").strip()
        cast.change_all(
            session.desk, ids, say("Set the faction"), lambda scene: scene.changed(faction=faction)
        )

    ask(parent, say("Set the faction"), [words("faction", say("Faction"))], finish)


def award(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    currency = session.desk.game(session.campaign_id).currency
    if not currency:
        raise Refusal(say("This game keeps no experience."))
    name = say("Award {currency}", currency=currency)

    def finish(answers: Values) -> None:
        cast.change_all(
            session.desk, ids, name, cast.awarding(award_note(answers), answers.number("amount"))
        )
        session.say(
            say_count("Written in {count} ledger.", "Written in {count} ledgers.", len(ids))
        )

    ask(parent, name, award_fields(currency), finish)


def duplicate(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    copies = cast.copy_to(session.desk, ids, session.campaign)
    if session.route.page == "characters":
        session.go(Route("characters", copies[0]))


def copy(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    choose_campaign(
        session,
        parent,
        say("Copy to another campaign"),
        lambda home: cast.copy_to(session.desk, ids, home),
    )


def move(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    choose_campaign(
        session,
        parent,
        say("Move to another campaign"),
        lambda home: cast.move_to(session.desk, ids, home),
    )


def copy_stat_blocks(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    """The clipboard is an export too, so secrets stay off it."""
    scenes = (session.desk.bare_scene(id).changed(secrets="") for id in ids)
    QApplication.clipboard().setText("\n\n".join(map(printed_pages.stat_text, scenes)))
    session.say(say("Copied, without GM secrets."))


def save_as_archetype(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    summary = session.desk.roster.of(session.campaign_id)[ids[0]]
    usual = summary.concept or summary.title

    def finish(answers: Values) -> None:
        npcs.save_as_archetype(session.desk, summary.id, answers.text("name").strip() or usual)

    about = say("Instant NPCs of this kind get these numbers, with names and motives of their own.")
    ask(
        parent,
        say("Save as an archetype"),
        [words("name", say("Name"), usual)],
        finish,
        summary=about,
        verb=tr("Save"),
    )
