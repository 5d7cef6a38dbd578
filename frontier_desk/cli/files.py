"""`import` and `export`."""

import locale
from argparse import Namespace
from pathlib import Path

from frontier_desk.cli.cast import check_saved, chosen_campaigns
from frontier_desk.cli.output import tell, warn
from frontier_desk.desk.campaign import cast
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.exporting.pdf_files import printing_blank
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.importing.unattended import UnattendedImport
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.exchange.files import write_file
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, say


def import_files(desk: Desk, arguments: Namespace) -> None:
    """All the files or none."""
    with desk.step(say("Import")) as step:
        unattended = UnattendedImport(
            desk, step, arguments.game, arguments.campaign, update=arguments.update
        )
        for path in arguments.files:
            unattended.take(path)
    check_saved(desk)
    for warning in unattended.warnings:
        warn(warning)
    for line in unattended.lines:
        tell(line)


def export(desk: Desk, arguments: Namespace) -> None:
    path: Path = arguments.output
    paper = arguments.paper or requests.usual_paper((locale.getlocale()[0] or "").partition("_")[2])
    if arguments.blank:
        if path.suffix.lower() != ".pdf" or arguments.names:
            raise Refusal(say("A blank sheet is written as .pdf, and takes no names."))
        write_file(path, finish(printing_blank(desk.games[arguments.blank], paper)))
        return
    exported = finish(formats.exporting(desk, _request(desk, arguments, paper), path.suffix))
    finish(exported.saving(path))
    for note in exported.notes:
        warn(note)
    if exported.left_out_secrets:
        warn(say("GM secrets were left out; --with-secrets includes them."))


def _request(desk: Desk, arguments: Namespace, paper: str) -> ExportRequest:
    among = chosen_campaigns(desk, arguments.campaign)
    choices = {"paper": paper, "with_secrets": arguments.with_secrets}
    suffix = arguments.output.suffix.lower()
    whole = not arguments.names and len(among) == 1 and suffix == ".json"
    layout = arguments.layout or ("book" if whole or suffix == BACKUP_SUFFIX else "sheet")
    if layout in requests.OF_A_CAMPAIGN:
        if len(among) != 1 or arguments.names:
            raise Refusal(
                say("The layout “{layout}” takes --campaign, and no names.", layout=layout)
            )
        if layout == "book":
            return requests.whole_campaign(desk, among[0].id, **choices)
    ids = [cast.called(desk, name, among).id for name in arguments.names]
    ids = ids or [summary.id for home in among for summary in desk.roster.find(home.id)]
    home = among[0].id if len(among) == 1 else ""
    poster = {"crime": arguments.crime, "reward": arguments.reward}
    return ExportRequest(home, list(dict.fromkeys(ids)), (), layout, **choices, **poster)
