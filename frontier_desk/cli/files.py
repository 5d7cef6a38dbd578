"""`import` and `export`."""

import locale
from argparse import Namespace
from pathlib import Path

from frontier_desk.cli.cast import check_saved, chosen_campaigns
from frontier_desk.cli.output import tell, warn
from frontier_desk.desk import arrivals, campaigns, cast, departures, journal
from frontier_desk.desk import spreadsheet_import as sheets
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.step import Step
from frontier_desk.exchange import markdown, spreadsheets
from frontier_desk.exchange.files import write_file
from frontier_desk.exchange.parcel import read_parcel
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count


def import_files(desk: Desk, arguments: Namespace) -> None:
    """All the files or none."""
    with desk.step(say("Import")) as step:
        intake = _Intake(desk, step, arguments.game, arguments.campaign)
        for path in arguments.files:
            intake.take(path)
    check_saved(desk)
    for warning in intake.warnings:
        warn(warning)
    for line in intake.lines:
        tell(line)


class _Intake:
    def __init__(self, desk: Desk, step: Step, game: str, campaign: str) -> None:
        self.desk = desk
        self.step = step
        self.game = game and desk.games.identify(game)
        self.campaign = campaign
        self.lines: list[Text] = []
        self.warnings: list[Text] = []
        self._new: dict[str, Campaign] = {}

    def take(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if suffix in (".json", ".pdf"):
            self._parcel(path)
        elif suffix in markdown.SUFFIXES:
            self._page(path)
        elif suffix in spreadsheets.TEXT_SUFFIXES + spreadsheets.BOOK_SUFFIXES:
            self._spreadsheet(
                sheets.Spreadsheet(path.name, spreadsheets.read_cells(path), path.parent)
            )
        else:
            raise arrivals.unknown_kind(path.name)

    def _once(self, home: Campaign) -> Campaign:
        """Several files must not each make the same new campaign."""
        known = self._new.setdefault(home.name, home)
        if known.game != home.game:
            raise campaigns.other_game(known, home.game)
        return known

    def _given_game(self) -> str:
        named = self.campaign and (
            campaigns.named(self.desk, self.campaign) or self._new.get(self.campaign)
        )
        return self.game or (named.game if named else "")

    def _count(self, name: str, count: int, home: Campaign) -> None:
        self.lines.append(
            say_count(
                "{name}: {count} character into {campaign}.",
                "{name}: {count} characters into {campaign}.",
                count,
                name=name,
                campaign=home.name,
            )
        )

    def _parcel(self, path: Path) -> None:
        arrival = finish(arrivals.unpacking(self.desk, path.name, read_parcel(path)))
        theirs = arrival.parcel.campaign
        if self.game not in ("", theirs.game):
            raise campaigns.other_game(theirs.but(name=path.name), self.game)
        if arrival.parcel.contents == "campaign" and not (self.campaign and self._is_known()):
            home = self._once(arrivals.add_campaign(self.desk, self.step, arrival, self.campaign))
        else:
            home = self._once(arrivals.home_for(self.desk, arrival, self.campaign))
            if arrival.parcel.contents == "rules":
                self._rules(arrival, home)
                return
            self.warnings += arrivals.rule_differences(self.desk, arrival, home)
            arrivals.add_to_campaign(self.desk, self.step, arrival, home)
        self._count(path.name, len(arrival.scenes), home)

    def _is_known(self) -> bool:
        return self.campaign in self._new or campaigns.named(self.desk, self.campaign) is not None

    def _rules(self, arrival: arrivals.Arrival, home: Campaign) -> None:
        """The command line cannot undo, so it replaces no rules that a campaign has changed."""
        theirs = arrival.parcel.campaign.amendments
        if home.amendments not in (theirs, type(theirs)()):
            raise Refusal(
                say(
                    "{name} has its own rules. Use the window, or name a new campaign.",
                    name=home.name,
                )
            )
        self._new[home.name] = home.but(amendments=theirs)
        self.step.put(self._new[home.name])
        self.lines.append(
            say("{name}: rules for {campaign}.", name=arrival.name, campaign=home.name)
        )

    def _page(self, path: Path) -> None:
        page = markdown.read_page(path)
        if not self._given_game():
            raise Refusal(say("{name}: name a campaign with --campaign.", name=path.name))
        home = self._once(campaigns.home_for(self.desk, self._given_game(), self.campaign))
        if self.desk.store.row("campaigns", home.id):
            page = page.but(text=journal.Links(self.desk, home.id).for_storing(page.text))
        campaigns.settle(self.step, home)
        self.step.put(page, home.id)
        self.lines.append(
            say("{name}: a journal page in {campaign}.", name=path.name, campaign=home.name)
        )

    def _spreadsheet(self, sheet: sheets.Spreadsheet) -> None:
        if spreadsheets.header_row(sheet.cells) is None:
            raise sheets.no_name_column(sheet)
        games = [self._given_game()] if self._given_game() else sheets.games_named(self.desk, sheet)
        if not games:
            raise Refusal(
                say(
                    "{name}: which game? Give --game, a campaign or a Game column.", name=sheet.name
                )
            )
        total, warnings = 0, list[Text]()
        for game in games:
            name = (
                f"{self.campaign} ({game})" if self.campaign and len(games) > 1 else self.campaign
            )
            home = self._once(campaigns.home_for(self.desk, game, name))
            reading = sheets.guess_reading(sheet, self.desk.blank_scene(home))
            others = [other for other in games if other != game]
            report = finish(
                sheets.importing(self.desk, self.step, sheet, reading, home, None, others)
            )
            total, warnings = total + len(report.added), warnings + report.warnings
            self._count(sheet.name, len(report.added), home)
        if not total:
            reason = warnings[-1] if warnings else say("It has no rows below the header.")
            raise Refusal(say("{name}: nobody to import. {reason}", name=sheet.name, reason=reason))
        self.warnings += [
            say("{name}: {warning}", name=sheet.name, warning=each) for each in warnings
        ]


def export(desk: Desk, arguments: Namespace) -> None:
    path: Path = arguments.output
    paper = arguments.paper or departures.usual_paper(
        (locale.getlocale()[0] or "").partition("_")[2]
    )
    if arguments.blank:
        if path.suffix.lower() != ".pdf":
            raise Refusal(say("A blank sheet is written as .pdf."))
        write_file(path, finish(departures.printing_blank(desk.games[arguments.blank], paper)))
        return
    departure = finish(departures.exporting(desk, _order(desk, arguments, paper), path.suffix))
    write_file(path, departure.data)
    for note in departure.notes:
        warn(note)
    if departure.left_out_secrets:
        warn(say("GM secrets were left out; --with-secrets includes them."))


def _order(desk: Desk, arguments: Namespace, paper: str) -> departures.Order:
    among = chosen_campaigns(desk, arguments.campaign)
    choices = {"paper": paper, "with_secrets": arguments.with_secrets}
    whole = not arguments.names and len(among) == 1 and arguments.output.suffix.lower() == ".json"
    layout = arguments.layout or ("book" if whole else "sheet")
    if layout in ("book", "rules"):
        if len(among) != 1:
            raise Refusal(say("Name the campaign with --campaign."))
        if layout == "book":
            return departures.whole_campaign(desk, among[0].id, **choices)
    ids = [cast.called(desk, name, among).id for name in arguments.names]
    ids = ids or [summary.id for home in among for summary in desk.roster.find(home.id)]
    home = among[0].id if len(among) == 1 else ""
    poster = {"crime": arguments.crime, "reward": arguments.reward}
    return departures.Order(home, list(dict.fromkeys(ids)), (), layout, **choices, **poster)
