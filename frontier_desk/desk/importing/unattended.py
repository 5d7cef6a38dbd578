"""Imports files without asking anything, as the command line must."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import assert_never

from frontier_desk.desk.campaign import campaigns, journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode, kinds_of
from frontier_desk.desk.importing import (
    characters,
    clashes,
    column_mapping,
    matching,
    outsiders,
    own_files,
    pages,
    readers,
    spreadsheet_rows,
    updates,
    whole_campaign,
)
from frontier_desk.desk.importing.matching import Destination
from frontier_desk.desk.importing.outsiders import Outsider
from frontier_desk.desk.importing.own_files import IncomingFile
from frontier_desk.desk.importing.readers import LooseFiles, OwnFile, Picture
from frontier_desk.desk.importing.rule_differences import rule_differences
from frontier_desk.desk.importing.vault import planning
from frontier_desk.desk.importing.vault.homes import exported_from, new_campaign
from frontier_desk.desk.importing.vault.lone_note import LoneNote
from frontier_desk.desk.importing.vault.plan import Choices
from frontier_desk.desk.importing.vault.reading import NoteFolder, Vault, reading
from frontier_desk.desk.step import Step
from frontier_desk.exchange import spreadsheets
from frontier_desk.exchange.sources import Source
from frontier_desk.exchange.spreadsheets import Spreadsheet
from frontier_desk.library.rows import TableName
from frontier_desk.tabletop.campaign import Campaign, JournalPage
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import Refusal, Text, render, say, say_count
from frontier_desk.tabletop.rules.rulebook import Amendments


class UnattendedImport:
    """`game` and `campaign` are as the user named them, or empty.

    With `update`, what is there already is merged with the file. Without it, both are kept.
    With `known`, the players know of whatever comes in, unless it is secret.
    With `characters`, a folder's notes about people become characters.
    """

    def __init__(
        self,
        desk: Desk,
        step: Step,
        game: str,
        campaign: str,
        *,
        update: bool,
        known: bool = False,
        characters: bool = False,
    ) -> None:
        self._characters = characters
        self._update = update
        self._known = known
        self._desk = desk
        self._step = step
        self._game = game and desk.games.identify(game)
        self._campaign = campaign.strip()
        self.lines: list[Text] = []
        self.warnings: list[Text] = []

    def take(self, source: Source) -> None:
        """Adds one file or folder to the step, and what came of it to `lines` and `warnings`."""
        for arrival in readers.read(self._desk, source):
            match arrival:
                case OwnFile():
                    self._desk_file(arrival.source)
                case Outsider():
                    self._outsider(arrival)
                case Spreadsheet():
                    self._spreadsheet(arrival)
                case LoneNote():
                    self._page(arrival)
                case NoteFolder():
                    self._note_folder(arrival)
                case LooseFiles():
                    self._loose_files(source.name, arrival.sources)
                case Picture():
                    raise readers.not_a_portrait(arrival)
                case _:
                    assert_never(arrival)

    def _loose_files(self, name: str, sources: Sequence[Source]) -> None:
        refusals = self._take_each(sources)
        if len(refusals) == len(sources):
            message = say("Nothing in {name} can be imported. {reason}")
            raise Refusal(message.but(arguments={"name": name, "reason": refusals[0]}))

    def _take_each(self, sources: Sequence[Source]) -> list[Text]:
        """Gives the reason for each that is left out."""
        refusals: list[Text] = []
        for source in sources:
            lines = self.lines.copy()
            try:
                with self._step.all_or_nothing():
                    self.take(source)
            except Refusal as refusal:
                self.lines = lines
                refusals.append(refusal.message)
        self.warnings += [say("Left out: {reason}", reason=reason) for reason in refusals]
        return refusals

    def _note_folder(self, folder: NoteFolder) -> None:
        vault = finish(reading(self._desk, folder))
        home = self._home_for_notes(vault)
        choices = Choices(update=self._update, known=self._known, characters=self._characters)
        plan = finish(planning.planning(self._desk, self._step, vault, home, choices))
        self.lines.append(plan.outcome(folder.name))
        self.warnings += plan.report.lines()
        self._take_each(folder.loose)

    def _home_for_notes(self, vault: Vault) -> Campaign:
        theirs = vault.campaign
        if theirs is None:
            if not self._given_game():
                message = say("{name}: name a campaign with --campaign, or a game with --game.")
                raise Refusal(message.but(arguments={"name": vault.name}))
            return campaigns.home_for(self._desk, self._given_game(), self._campaign, self._step)
        if self._game not in ("", theirs.game):
            raise campaigns.other_game(theirs.but(name=vault.name), self._game)
        home = self._named_campaign()
        if self._update and not self._campaign:
            home = exported_from(self._desk, self._step, vault)
        return home or new_campaign(self._desk, self._step, theirs, self._campaign)

    def _named_campaign(self) -> Campaign | None:
        return campaigns.named(self._desk, self._campaign, self._step) if self._campaign else None

    def _given_game(self) -> str:
        named = self._named_campaign()
        return self._game or (named.game if named else "")

    def _make_known(self, home: Campaign, table_name: TableName, ids: Iterable[str]) -> None:
        if not self._known:
            return
        kind = kinds_of(self._desk.games[home.game])[table_name]
        for id in ids:
            row = self._step.row(table_name, id)
            if row is None:
                continue
            with suppress(Unreadable):  # A backup carries such records as they are.
                document = decode(row, kind)
                if document.visibility == "hidden":
                    self._step.put(document.but(visibility="known"))

    def _make_all_known(self, home: Campaign) -> None:
        """Most of a large campaign is in the library already, and the rest is in the step."""
        table_names: tuple[TableName, ...] = ("characters", "pages")
        for table_name in table_names:
            ids = [row.id for row in self._step.rows_written(table_name, home.id)]
            self._make_known(home, table_name, [*ids, *self._desk.store.ids(table_name, home.id)])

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

    def _desk_file(self, source: Source) -> None:
        desk = self._desk
        step = self._step
        incoming = finish(own_files.opening(desk, source))
        theirs = incoming.desk_file.campaign
        if self._game not in ("", theirs.game):
            raise campaigns.other_game(theirs.but(name=source.name), self._game)
        if incoming.desk_file.contents == "rules":
            home = own_files.home_for(desk, incoming, self._campaign, step)
            self._rules(source.name, theirs.amendments, home)
            return
        if incoming.desk_file.contents == "campaign" and not self._joins_a_campaign(incoming):
            home = finish(whole_campaign.adding_campaign(desk, step, incoming, self._campaign))
            self._count(source.name, len(incoming.scenes), home)
            self._make_all_known(home)
        else:
            self._cast_and_journal(characters.only_the_cast(incoming))

    def _joins_a_campaign(self, incoming: IncomingFile) -> bool:
        """Whether a whole campaign's file goes into one that is here, instead of making one."""
        if not self._update:
            return self._named_campaign() is not None
        home = self._destination(incoming).campaign
        return self._step.row("campaigns", home.id) is not None

    def _cast_and_journal(self, cast: IncomingFile) -> None:
        desk = self._desk
        step = self._step
        destination = self._destination(cast)
        home = destination.campaign
        self.warnings += rule_differences(desk, cast, home)
        if destination.matches:
            ids = self._merge(cast, destination)
        else:
            ids = finish(characters.adding_all(desk, step, cast, home))
            self._count(cast.name, len(ids), home)
        self._make_known(home, "characters", ids.values())
        earlier = set(step.rows_written("pages", home.id))
        replaced = pages.add_journal(desk, step, cast, home, character_ids=ids, update=self._update)
        arrived = set(step.rows_written("pages", home.id)) - earlier
        self._make_known(home, "pages", [row.id for row in arrived])
        for page in replaced:
            self._warn_of_replaced_text(cast.name, page)

    def _destination(self, incoming: IncomingFile) -> Destination:
        desk = self._desk
        if not self._update:
            return Destination(own_files.home_for(desk, incoming, self._campaign, self._step), {})
        if self._campaign:
            return matching.named_destination(desk, self._step, incoming, self._campaign)
        return finish(matching.finding_destination(desk, self._step, incoming))

    def _merge(self, incoming: IncomingFile, destination: Destination) -> dict[str, str]:
        """Gives the id here of each of the file's characters."""
        update = finish(updates.planning(self._desk, self._step, incoming, destination))
        for comparison in update.comparisons():
            for clash, line in comparison.clashes:
                update.choose(comparison.id, line.path, clashes.side_for(clash))
                self.warnings.append(clashes.report_of(comparison.title, clash, line))
        added = len(update.names_of_newcomers())
        updated = sum(bool(each.clashes or each.taken) for each in update.comparisons())
        finish(update.applying(self._step))
        self._count_update(incoming.name, update.campaign, added=added, updated=updated)
        return update.ids

    def _count_update(self, name: str, home: Campaign, *, added: int, updated: int) -> None:
        self.lines.append(
            say(
                "{name}: {updated} updated and {added} added in {campaign}.",
                name=name,
                updated=updated,
                added=added,
                campaign=home.name,
            )
        )

    def _warn_of_replaced_text(self, name: str, page: JournalPage) -> None:
        names = {"name": name, "title": journal.title_of(page)}
        self.warnings.append(say("{name}: the file’s text replaces that of “{title}”.", **names))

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

    def _page(self, note: LoneNote) -> None:
        page = note.page
        if not self._given_game():
            raise Refusal(say("{name}: name a campaign with --campaign.", name=note.name))
        home = campaigns.home_for(self._desk, self._given_game(), self._campaign, self._step)
        here = pages.pages_in(self._desk, self._step, home) if self._update else []
        match = pages.match_for(page, here)
        page = pages.put_note(self._desk, self._step, home, note, match)
        self.warnings += note.warnings
        self._make_known(home, "pages", [page.id])
        if match and match.text != page.text:
            self._warn_of_replaced_text(note.name, match)
        where = {"name": note.name, "campaign": home.name}
        if page.visibility == "secret":
            self.lines.append(say("{name}: a GM-only journal page in {campaign}.", **where))
        else:
            self.lines.append(say("{name}: a journal page in {campaign}.", **where))

    def _outsider(self, outsider: Outsider) -> None:
        desk = self._desk
        name = outsider.file_name
        game = outsider.map.game
        if self._game not in ("", game):
            raise campaigns.other_game(Campaign(name=name, game=game), self._game)
        home = campaigns.home_for(desk, game, self._campaign, self._step)
        over = outsiders.namesake(desk, self._step, outsider, home) if self._update else None
        trial = outsiders.tried(desk, outsider, home, role=outsider.role, over=over)
        ids = outsiders.store(desk, self._step, trial, home)
        self._make_known(home, "characters", ids)
        if self._update:
            self._count_update(name, home, added=int(not over), updated=int(bool(over)))
        else:
            self._count(name, len(ids), home)
        self.warnings += [say("{name}: {warning}", name=name, warning=each) for each in trial.lines]

    def _spreadsheet(self, sheet: Spreadsheet) -> None:
        desk = self._desk
        if not column_mapping.has_names(desk, sheet):
            raise spreadsheet_rows.no_name_column(sheet)
        games = (
            [self._given_game()] if self._given_game() else column_mapping.games_named(desk, sheet)
        )
        if not games:
            raise Refusal(
                say(
                    "{name}: which game? Give --game, a campaign or a Game column.", name=sheet.name
                )
            )
        total = 0
        warnings: dict[str, Text] = {}
        for game in games:
            name = f"{self._campaign} ({game})" if self._campaign and games[1:] else self._campaign
            home = campaigns.home_for(desk, game, name, self._step)
            mapping = column_mapping.mapping_for(desk, sheet, home)
            others = [other for other in games if other != game]
            found = (
                finish(spreadsheet_rows.matching_rows(desk, self._step, sheet, mapping, home=home))
                if self._update
                else {}
            )
            report = finish(
                spreadsheet_rows.importing(
                    desk, self._step, sheet, mapping, home=home, update=found, elsewhere=others
                )
            )
            self._make_known(home, "characters", [*report.added, *report.updated])
            total += len(report.added) + len(report.updated)
            warnings |= {render(warning): warning for warning in report.warnings}
            if self._update:
                counts = {"added": len(report.added), "updated": len(report.updated)}
                self._count_update(sheet.name, home, **counts)
            else:
                self._count(sheet.name, len(report.added), home)
        if not total:
            reason = [say("It has no rows below the header."), *warnings.values()][-1]
            raise Refusal(say("{name}: nobody to import. {reason}", name=sheet.name, reason=reason))
        for warning in (*spreadsheets.assumed_encoding(sheet), *warnings.values()):
            self.warnings.append(say("{name}: {warning}", name=sheet.name, warning=warning))
