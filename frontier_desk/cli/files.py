"""`import` and `export`."""

import locale
from argparse import Namespace
from pathlib import Path

from frontier_desk.cli.cast import check_saved, chosen_campaigns
from frontier_desk.cli.output import tell, warn
from frontier_desk.desk.campaign import cast
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import formats, requests, vault
from frontier_desk.desk.exporting.formats import ExportedFile
from frontier_desk.desk.exporting.pdf_files import printing_blank, printing_screen
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.exporting.vault import ExportedVault
from frontier_desk.desk.importing.unattended import UnattendedImport
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.exchange.files import known_encoding, write_file
from frontier_desk.exchange.notes.saving import InTheWay
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, say


def import_files(desk: Desk, arguments: Namespace) -> None:
    """`import`: all that is named, or nothing. Within a folder, a bad file is only left out."""
    encoding = arguments.encoding and known_encoding(arguments.encoding)
    with desk.step(say("Import")) as step:
        unattended = UnattendedImport(
            desk,
            step,
            arguments.game,
            arguments.campaign,
            update=arguments.update,
            known=arguments.known,
            characters=arguments.characters,
        )
        for path in arguments.files:
            unattended.take(Source.at(path, encoding))
    check_saved(desk)
    for warning in unattended.warnings:
        warn(warning)
    for line in unattended.lines:
        tell(line)


def export(desk: Desk, arguments: Namespace) -> None:
    """`export`: writes characters, a campaign or a blank sheet in the format of the suffix."""
    path: Path = arguments.output
    paper = arguments.paper or requests.usual_paper(_country())
    if arguments.blank:
        if path.suffix.lower() != ".pdf" or arguments.names:
            raise Refusal(say("A blank sheet is written as .pdf, and takes no names."))
        pdf = finish(printing_blank(desk.games[arguments.blank], paper))
        write_file(path, pdf)
        return
    if arguments.screen:
        if path.suffix.lower() != ".pdf" or arguments.names or arguments.campaign:
            raise Refusal(say("--screen writes a .pdf. For a campaign’s own, use --layout screen."))
        write_file(path, finish(printing_screen(desk.games[arguments.screen], paper)))
        return
    exported: ExportedFile | ExportedVault
    if arguments.layout == vault.LAYOUT:
        exported = _export_vault(desk, arguments)
    else:
        request = _request(desk, arguments, paper)
        exported = finish(formats.exporting(desk, request, path.suffix))
        finish(exported.saving(path))
    for note in exported.notes:
        warn(note)
    if exported.left_out_secrets:
        warn(say("GM secrets were left out; --with-secrets includes them."))


def _export_vault(desk: Desk, arguments: Namespace) -> ExportedVault:
    campaigns = chosen_campaigns(desk, arguments.campaign)
    if len(campaigns) != 1 or arguments.names:
        message = say("The layout “{layout}” takes --campaign, and no names.", layout=vault.LAYOUT)
        raise Refusal(message)
    exported = finish(vault.exporting(desk, campaigns[0].id, with_secrets=arguments.with_secrets))
    try:
        finish(exported.saving(arguments.output, overwrite=arguments.overwrite))
    except InTheWay as refusal:
        message = say("{reason} Choose another folder, or add --overwrite.", reason=refusal.message)
        raise Refusal(message) from None
    return exported


def _country() -> str:
    """The US of a locale such as en_US, or the United States of English_United States."""
    language_and_country = locale.getlocale()[0] or ""
    return language_and_country.partition("_")[2]


def _request(desk: Desk, arguments: Namespace, paper: str) -> ExportRequest:
    campaigns = chosen_campaigns(desk, arguments.campaign)
    campaign_id = ""
    if len(campaigns) == 1:
        campaign_id = campaigns[0].id
    is_whole_campaign = len(campaigns) == 1 and not arguments.names
    layout = arguments.layout or _usual_layout(arguments.output, is_whole_campaign)
    if layout in requests.OF_A_CAMPAIGN and not is_whole_campaign:
        raise Refusal(say("The layout “{layout}” takes --campaign, and no names.", layout=layout))
    if layout == "book":
        return requests.whole_campaign(
            desk,
            campaign_id,
            paper=paper,
            sheets=arguments.sheets,
            with_secrets=arguments.with_secrets,
        )
    return ExportRequest(
        campaign=campaign_id,
        characters=_character_ids(desk, arguments.names, campaigns),
        layout=layout,
        paper=paper,
        second_side=not arguments.no_second_side,
        with_secrets=arguments.with_secrets,
        crime=arguments.crime,
        reward=arguments.reward,
    )


def _usual_layout(path: Path, is_whole_campaign: bool) -> str:
    suffix = path.suffix.lower()
    if suffix == BACKUP_SUFFIX or (suffix == ".json" and is_whole_campaign):
        return "book"
    return "sheet"


def _character_ids(desk: Desk, names: list[str], campaigns: list[Campaign]) -> list[str]:
    """Those who are named, each once, or else everyone in the campaigns."""
    summaries = [cast.called(desk, name, campaigns) for name in names]
    if not names:
        for campaign in campaigns:
            summaries.extend(desk.roster.find(campaign.id))
    ids = [summary.id for summary in summaries]
    return list(dict.fromkeys(ids))
