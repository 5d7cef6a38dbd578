"""What can be done to the pages that are selected in the rail, each as one undo step."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import trash
from frontier_desk.desk.campaign.visibility import CHANGES
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.pages import filing
from frontier_desk.tabletop.campaign import WRITTEN_KINDS, PageKind
from frontier_desk.tabletop.fields import Values, choice, words
from frontier_desk.tabletop.messages import render, say, tr
from frontier_desk.ui.campaign.visibility import change_visibility
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.dialogs.tags import ask_for_tags
from frontier_desk.ui.files.exporting import ExportDialog
from frontier_desk.ui.journal.details import tags_from
from frontier_desk.ui.journal.open_page import Commands
from frontier_desk.ui.session import Session


def page_commands(session: Session, parent: QWidget, ids: Sequence[str]) -> Commands:
    """For one page or for many."""
    commands: Commands = {}
    for visibility, name in CHANGES.items():
        commands[render(name)] = partial(change_visibility, session, ids, visibility)
    commands[tr("Tag…")] = partial(_tag, session, parent, ids)
    commands[tr("Move to a folder…")] = partial(_move, session, parent, ids)
    commands[tr("Change the kind…")] = partial(_change_kind, session, parent, ids)
    commands[tr("Print or export…")] = partial(_export, session, parent, ids)
    commands[tr("Move to the trash")] = partial(_throw_away, session, ids)
    return commands


def rename_folder(session: Session, parent: QWidget, folder: str) -> None:
    """Asks for its new name, which may also put it into another folder."""

    def finish(answers: Values) -> None:
        new = answers.text("folder")
        job = filing.renaming_folder(session.desk, session.campaign_id, folder, new)
        session.run(say("Rename the folder"), job)

    ask(parent, say("Rename the folder"), [words("folder", say("Folder"), folder)], finish)


def _tag(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    ask_for_tags(session, parent, tags_from, partial(filing.retagging, session.desk, ids))


def _move(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        job = filing.moving(session.desk, ids, answers.text("folder"))
        session.run(say("Move to a folder"), job)

    summary = say("A new name makes a folder, such as Texas/Towns. Leave it empty for none.")
    field = words("folder", say("Folder"))
    ask(parent, say("Move to a folder"), [field], finish, summary=summary)


def _change_kind(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    def finish(answers: Values) -> None:
        job = filing.setting_kind(session.desk, ids, cast(PageKind, answers.text("kind")))
        session.run(say("Change the kind"), job)

    field = choice("kind", say("Kind of page"), WRITTEN_KINDS, "note")
    ask(parent, say("Change the kind"), [field], finish)


def _throw_away(session: Session, ids: Sequence[str]) -> None:
    session.run(say("Move to the trash"), trash.throwing_away(session.desk, "pages", ids))


def _export(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    ExportDialog(session, parent, ExportRequest(session.campaign_id, pages=list(ids))).present()
