"""What the window does without until it has shown its first sheet."""

import subprocess
import sys

from tests.keeping import dry_gulch

START_AND_IDLE = """
import linecache
import sys
from pathlib import Path
from frontier_desk.__main__ import GAMES
from frontier_desk.tabletop.jobs import finish
from frontier_desk.ui.start import launch

library = Path(sys.argv[1])
application = launch(GAMES, library, library.with_name("window.json"))
application.window.grab()
print(application.window.session.route.page)
print(*sys.modules)
finish(application.preloading())
print(*sys.modules)
print(len(application.window.menus.character.actions()))
print(sum("frontier_desk" in path for path in linecache.cache))
application.close()
"""
LOADED_WHEN_IDLE = {
    "frontier_desk.desk.backups",
    "frontier_desk.desk.book",
    "frontier_desk.desk.exporting",
    "frontier_desk.desk.forecasting",
    "frontier_desk.desk.importing",
    "frontier_desk.desk.newspaper",
    "frontier_desk.desk.players.view",
    "frontier_desk.games.nwod_1875.fight",
    "frontier_desk.games.nwod_1875.importing",
    "frontier_desk.games.nwod_1875.sheet.paper",
    "frontier_desk.printing",
    "frontier_desk.tabletop.fight.board",
    "frontier_desk.tabletop.importing",
    "frontier_desk.ui.fight",
    "frontier_desk.ui.files.exporting",
    "frontier_desk.ui.files.importing",
    "frontier_desk.ui.forecast",
    "frontier_desk.ui.journal.journal_page",
    "frontier_desk.ui.party",
    "frontier_desk.ui.players.window",
    "frontier_desk.ui.props",
    "frontier_desk.ui.rules",
    "frontier_desk.ui.tonight",
    "frontier_desk.ui.welcome",
    "PIL",
    "icepool",
    "markdown_it",
    "reportlab",
}
LOADED_ON_USE = {"alembic", "bs4", "frontier_desk.games.deadlands", "openpyxl", "pypdf", "yaml"}


def test_the_first_sheet_waits_for_no_other_part_of_the_program(open_desk, tmp_path):
    dry_gulch(open_desk())
    command = [sys.executable, "-c", START_AND_IDLE, str(tmp_path / "library.sqlite")]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    page, at_start, when_idle, commands, sources_read = printed.splitlines()
    assert page == "characters"
    assert at_start.split().index("pyexpat") < at_start.split().index("PySide6")
    assert (LOADED_WHEN_IDLE | LOADED_ON_USE).intersection(at_start.split()) == set()
    assert LOADED_WHEN_IDLE.difference(when_idle.split()) == set()
    assert LOADED_ON_USE.intersection(when_idle.split()) == set()
    assert int(commands) > 0
    assert int(sources_read) < 5


def test_a_shortcut_works_before_any_menu_has_been_opened(user):
    assert user.window.menus.campaign.isEmpty()
    user.press("F1")
    assert user.dialog
