"""`import` and `export`."""

import locale
from argparse import Namespace
from pathlib import Path

from frontier_desk.cli.cast import check_saved, chosen_campaigns
from frontier_desk.cli.output import tell, warn
from frontier_desk.desk import cast, departures, orders
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.intake import Intake
from frontier_desk.desk.orders import Order
from frontier_desk.desk.printouts import printing_blank
from frontier_desk.exchange.files import write_file
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, say


def import_files(desk: Desk, arguments: Namespace) -> None:
    """All the files or none."""
    with desk.step(say("Import")) as step:
        intake = Intake(desk, step, arguments.game, arguments.campaign)
        for path in arguments.files:
            intake.take(path)
    check_saved(desk)
    for warning in intake.warnings:
        warn(warning)
    for line in intake.lines:
        tell(line)


def export(desk: Desk, arguments: Namespace) -> None:
    path: Path = arguments.output
    paper = arguments.paper or orders.usual_paper((locale.getlocale()[0] or "").partition("_")[2])
    if arguments.blank:
        if path.suffix.lower() != ".pdf" or arguments.names:
            raise Refusal(say("A blank sheet is written as .pdf, and takes no names."))
        write_file(path, finish(printing_blank(desk.games[arguments.blank], paper)))
        return
    departure = finish(departures.exporting(desk, _order(desk, arguments, paper), path.suffix))
    write_file(path, departure.data)
    for note in departure.notes:
        warn(note)
    if departure.left_out_secrets:
        warn(say("GM secrets were left out; --with-secrets includes them."))


def _order(desk: Desk, arguments: Namespace, paper: str) -> Order:
    among = chosen_campaigns(desk, arguments.campaign)
    choices = {"paper": paper, "with_secrets": arguments.with_secrets}
    whole = not arguments.names and len(among) == 1 and arguments.output.suffix.lower() == ".json"
    layout = arguments.layout or ("book" if whole else "sheet")
    if layout in orders.OF_A_CAMPAIGN:
        if len(among) != 1 or arguments.names:
            raise Refusal(
                say("The layout “{layout}” takes --campaign, and no names.", layout=layout)
            )
        if layout == "book":
            return orders.whole_campaign(desk, among[0].id, **choices)
    ids = [cast.called(desk, name, among).id for name in arguments.names]
    ids = ids or [summary.id for home in among for summary in desk.roster.find(home.id)]
    home = among[0].id if len(among) == 1 else ""
    poster = {"crime": arguments.crime, "reward": arguments.reward}
    return Order(home, list(dict.fromkeys(ids)), (), layout, **choices, **poster)
