"""What can be done to the characters that are selected, each as one undo step."""

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.desk import cast, npcs, paperwork
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.messages import Refusal, say, say_count, tr
from frontier_desk.ui.campaign.campaigns import choose_campaign
from frontier_desk.ui.seat import Place, Seat
from frontier_desk.ui.sheet.ledger_book import award_fields, award_note
from frontier_desk.ui.widgets.dialogs import ask


def tag(seat: Seat, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        cast.retag(
            seat.desk,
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


def set_faction(seat: Seat, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        faction = answers.text("faction").strip()
        cast.change_all(
            seat.desk, ids, say("Set the faction"), lambda scene: scene.changed(faction=faction)
        )

    ask(parent, say("Set the faction"), [words("faction", say("Faction"))], finish)


def award(seat: Seat, parent: QWidget, ids: Sequence[str]) -> None:
    currency = seat.desk.game(seat.campaign_id).currency
    if not currency:
        raise Refusal(say("This game keeps no experience."))
    name = say("Award {currency}", currency=currency)

    def finish(answers: Values) -> None:
        cast.change_all(
            seat.desk, ids, name, cast.awarding(award_note(answers), answers.number("amount"))
        )
        seat.say(say_count("Written in {count} ledger.", "Written in {count} ledgers.", len(ids)))

    ask(parent, name, award_fields(currency), finish)


def duplicate(seat: Seat, parent: QWidget, ids: Sequence[str]) -> None:
    copies = cast.copy_to(seat.desk, ids, seat.campaign)
    if seat.place.page == "characters":
        seat.go(Place("characters", copies[0]))


def copy(seat: Seat, parent: QWidget, ids: Sequence[str]) -> None:
    choose_campaign(
        seat,
        parent,
        say("Copy to another campaign"),
        lambda home: cast.copy_to(seat.desk, ids, home),
    )


def move(seat: Seat, parent: QWidget, ids: Sequence[str]) -> None:
    choose_campaign(
        seat,
        parent,
        say("Move to another campaign"),
        lambda home: cast.move_to(seat.desk, ids, home),
    )


def copy_stat_blocks(seat: Seat, parent: QWidget, ids: Sequence[str]) -> None:
    """The clipboard is an export too, so secrets stay off it."""
    scenes = (seat.desk.bare_scene(id).changed(secrets="") for id in ids)
    QApplication.clipboard().setText("\n\n".join(map(paperwork.stat_text, scenes)))
    seat.say(say("Copied, without GM secrets."))


def save_as_archetype(seat: Seat, parent: QWidget, ids: Sequence[str]) -> None:
    summary = seat.desk.roster.of(seat.campaign_id)[ids[0]]
    usual = summary.concept or summary.title

    def finish(answers: Values) -> None:
        npcs.save_as_archetype(seat.desk, summary.id, answers.text("name").strip() or usual)

    about = say("Instant NPCs of this kind get these numbers, with names and motives of their own.")
    ask(
        parent,
        say("Save as an archetype"),
        [words("name", say("Name"), usual)],
        finish,
        summary=about,
        verb=tr("Save"),
    )
