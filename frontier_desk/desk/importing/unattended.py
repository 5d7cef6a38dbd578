"""Imports files without asking anything, as the command line must. Namesakes are both kept."""

from pathlib import Path

from frontier_desk.desk.campaign import campaigns
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import characters, own_files, whole_campaign
from frontier_desk.desk.importing import spreadsheet_rows as sheets
from frontier_desk.desk.step import Step
from frontier_desk.exchange import markdown, spreadsheets
from frontier_desk.exchange.desk_file_reader import is_desk_file
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, Text, render, say, say_count
from frontier_desk.tabletop.rules.rulebook import Amendments


class UnattendedImport:
    """`game` and `campaign` are as the user named them, or empty."""

    def __init__(self, desk: Desk, step: Step, game: str, campaign: str) -> None:
        self._desk = desk
        self._step = step
        self._game = game and desk.games.identify(game)
        self._campaign = campaign.strip()
        self.lines: list[Text] = []
        self.warnings: list[Text] = []

    def take(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if is_desk_file(path):
            self._desk_file(path)
        elif suffix in markdown.SUFFIXES:
            self._page(path)
        elif suffix in spreadsheets.SUFFIXES:
            for sheet in sheets.sheets_in(path):
                self._spreadsheet(sheet)
        else:
            raise own_files.unknown_kind(path.name)

    def _named_campaign(self) -> Campaign | None:
        return campaigns.named(self._desk, self._campaign, self._step) if self._campaign else None

    def _given_game(self) -> str:
        named = self._named_campaign()
        return self._game or (named.game if named else "")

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

    def _desk_file(self, path: Path) -> None:
        desk, step = self._desk, self._step
        incoming = finish(own_files.opening(desk, path))
        theirs = incoming.desk_file.campaign
        if self._game not in ("", theirs.game):
            raise campaigns.other_game(theirs.but(name=path.name), self._game)
        if incoming.desk_file.contents == "campaign" and not self._named_campaign():
            home = finish(whole_campaign.adding_campaign(desk, step, incoming, self._campaign))
        else:
            home = own_files.home_for(desk, incoming, self._campaign, step)
            if incoming.desk_file.contents == "rules":
                self._rules(path.name, theirs.amendments, home)
                return
            self.warnings += own_files.rule_differences(desk, incoming, home)
            characters.add_to_campaign(desk, step, incoming, home)
        self._count(path.name, len(incoming.scenes), home)

    def _rules(self, name: str, amendments: Amendments, home: Campaign) -> None:
        """Without undo, rules that a campaign has changed are not replaced."""
        if home.amendments not in (amendments, Amendments()):
            raise Refusal(
                say(
                    "{name} has its own rules. Use the window, or name a new campaign.",
                    name=home.name,
                )
            )
        self._step.put(home.but(amendments=amendments))
        self.lines.append(say("{name}: rules for {campaign}.", name=name, campaign=home.name))

    def _page(self, path: Path) -> None:
        page = markdown.read_page(path)
        if not self._given_game():
            raise Refusal(say("{name}: name a campaign with --campaign.", name=path.name))
        home = campaigns.home_for(self._desk, self._given_game(), self._campaign, self._step)
        campaigns.settle(self._step, home)
        self._step.put(page, home.id)
        where = {"name": path.name, "campaign": home.name}
        if page.gm_only:
            self.lines.append(say("{name}: a GM-only journal page in {campaign}.", **where))
        else:
            self.lines.append(say("{name}: a journal page in {campaign}.", **where))

    def _spreadsheet(self, sheet: sheets.Spreadsheet) -> None:
        desk = self._desk
        if spreadsheets.header_row(sheet.cells) is None:
            raise sheets.no_name_column(sheet)
        games = [self._given_game()] if self._given_game() else sheets.games_named(desk, sheet)
        if not games:
            raise Refusal(
                say(
                    "{name}: which game? Give --game, a campaign or a Game column.", name=sheet.name
                )
            )
        total, warnings = 0, dict[str, Text]()
        for game in games:
            name = f"{self._campaign} ({game})" if self._campaign and games[1:] else self._campaign
            home = campaigns.home_for(desk, game, name, self._step)
            reading = sheets.guess_reading(sheet, desk.blank_scene(home))
            others = [other for other in games if other != game]
            report = finish(sheets.importing(desk, self._step, sheet, reading, home, None, others))
            total += len(report.added)
            warnings |= {render(warning): warning for warning in report.warnings}
            self._count(sheet.name, len(report.added), home)
        if not total:
            reason = [say("It has no rows below the header."), *warnings.values()][-1]
            raise Refusal(say("{name}: nobody to import. {reason}", name=sheet.name, reason=reason))
        for warning in warnings.values():
            self.warnings.append(say("{name}: {warning}", name=sheet.name, warning=warning))
