"""Reading and storing a Frontier Desk file, behind a progress bar if it is large."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.importing import own_files, whole_campaign
from frontier_desk.desk.importing.own_files import IncomingFile
from frontier_desk.desk.importing.unfinished import deleting_unfinished
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.dialogs.dialog import with_progress
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.job_runner import ignore

_BYTES_READ_AT_ONCE = 300_000


def open_desk_file(
    session: Session, parent: QWidget, source: Source, then: Callable[[IncomingFile], None]
) -> None:
    """Hands the file on once all of it is found sound."""

    def hand_on(incoming: IncomingFile) -> None:
        session.attempt(partial(then, incoming))

    job = own_files.opening(session.desk, source)
    path = source.path
    if path and path.is_file() and path.stat().st_size > _BYTES_READ_AT_ONCE:
        with_progress(parent, tr("Checking {name}", name=path.name), job, hand_on)
    else:
        then(finish(job))


def add_campaign(session: Session, parent: QWidget, incoming: IncomingFile) -> None:
    """Stores a campaign file as a new campaign, and opens that."""

    def show(campaign: Campaign) -> None:
        session.open_campaign(campaign.id)

    def clear_up() -> None:
        job = deleting_unfinished(session.desk)
        with_progress(parent, tr("Taking the import back"), job, ignore)

    job = whole_campaign.importing_campaign(session.desk, incoming)
    if whole_campaign.is_large(incoming):
        dialog = with_progress(parent, tr("Importing {name}", name=incoming.name), job, show)
        dialog.rejected.connect(clear_up)
    else:
        session.run(say("Import"), job, show)
