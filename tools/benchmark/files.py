"""Printing sheets and importing a spreadsheet."""

from contextlib import closing
from statistics import median

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.importing import column_mapping, spreadsheet_rows
from frontier_desk.exchange import spreadsheets
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.jobs import finish
from tools.benchmark.libraries import FIRST, peopled
from tools.benchmark.measuring import report, timed


def measure(folder):
    with peopled(folder, 10_000) as desk:
        home = desk.campaigns()[0].id
        ids = [each.id for each in desk.roster.find(home)]

        def export(count, suffix):
            return finish(
                formats.exporting(desk, requests.ExportRequest(home, ids[:count]), suffix)
            ).data

        export(1, ".pdf")
        few, many = (median(timed(export, count, ".pdf") for _ in range(5)) for count in (30, 300))
        report("Sheets with portraits printed", f"{300_000 / many:.0f} a second", "20")
        report("Printing 300 sheets against 30", f"{many / few:.1f}×", "12×")
        texts = [export(count, ".csv").decode("utf-8-sig") for count in (500, 5000)]

    def take_in(text):
        with closing(Desk(folder / f"import-{len(text)}.sqlite", GAMES)) as desk:
            (table,) = spreadsheets.read_sheets(Source("roster", pasted=text))
            home = campaigns.blank_campaign(desk, FIRST)
            with desk.step("Import") as step:
                reading = column_mapping.guess_mapping(table, desk.blank_scene(home))
                finish(spreadsheet_rows.importing(desk, step, table, reading, home=home))

    few, many = (timed(take_in, text) for text in texts)
    report("Importing 5,000 rows against 500", f"{many / few:.1f}× ({many / 1000:.1f} s)", "12×")
