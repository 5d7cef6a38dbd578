"""What can be done to the pages that are selected in the rail, each as one undo step."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import trash
from frontier_desk.desk.campaign.visibility import CHANGES, set_visibility
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.pages import filing
from frontier_desk.tabletop.campaign import WRITTEN_KINDS, PageKind
from frontier_desk.tabletop.fields import Values, choice, words
from frontier_desk.tabletop.messages import render, say, tr
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.files.exporting import ExportDialog
from frontier_desk.ui.journal.details import tags_from
from frontier_desk.ui.journal.open_page import Commands
from frontier_desk.ui.session import Session


def page_commands(session: Session, parent: QWidget, ids: Sequence[str]) -> Commands:
    """For one page or for many."""
    commands: Commands = {}
    for visibility, name in CHANGES.items():
        commands[render(name)] = partial(set_visibility, session.desk, ids, visibility)
    commands[tr("Tag…")] = partial(_tag, session, parent, ids)
    commands[tr("Move to a folder…")] = partial(_move, session, parent, ids)
    commands[tr("Change the kind…")] = partial(_change_kind, session, parent, ids)
    commands[tr("Print or export…")] = partial(_export, session, parent, ids)
    commands[tr("Move to the trash")] = partial(trash.throw_away, session.desk, "pages", ids)
    return commands


def rename_folder(session: Session, parent: QWidget, folder: str) -> None:
    """Asks for its new name, which may also put it into another folder."""

    def finish(answers: Values) -> None:
        filing.rename_folder(session.desk, session.campaign_id, folder, answers.text("folder"))

    ask(parent, say("Rename the folder"), [words("folder", say("Folder"), folder)], finish)


def _tag(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        add = tags_from(answers.text("add"))
        filing.retag(session.desk, ids, add, tags_from(answers.text("remove")))

    fields = [words("add", say("Add tags")), words("remove", say("Remove tags"))]
    ask(parent, say("Tag"), fields, finish)


def _move(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        filing.move(session.desk, ids, answers.text("folder"))

    summary = say("A new name makes a folder, such as Texas/Towns. Leave it empty for none.")
    field = words("folder", say("Folder"))
    ask(parent, say("Move to a folder"), [field], finish, summary=summary)


def _change_kind(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        filing.set_kind(session.desk, ids, cast(PageKind, answers.text("kind")))

    field = choice("kind", say("Kind of page"), WRITTEN_KINDS, "note")
    ask(parent, say("Change the kind"), [field], finish)


def _export(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    ExportDialog(session, parent, ExportRequest(session.campaign_id, pages=list(ids))).present()
