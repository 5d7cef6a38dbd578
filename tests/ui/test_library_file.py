"""The program around the window: second starts, endings, backups and a file that changes."""

import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from frontier_desk.cli.arguments import parse
from frontier_desk.library import backups
from frontier_desk.tabletop.messages import Refusal
from frontier_desk.ui.instance import Instance
from tests.keeping import change, documents_in, dry_gulch

WINDOW_WITH_TYPING = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from frontier_desk.__main__ import GAMES
from frontier_desk.ui import start
from tests.keeping import change

def launch_and_type(*arguments, launch=start.launch):
    application = launch(*arguments)
    session = application.window.session
    id = session.route.id
    session.debouncer.hold("notes", lambda: change(session.desk, id, notes="being typed"))
    session.debouncer._timer.stop()
    QTimer.singleShot(0, lambda: print(id, flush=True))
    return application

start.launch = launch_and_type
library = Path(sys.argv[1])
sys.exit(start.open_window(GAMES, library, library.with_name("window.json"), []))
"""
OPEN_BY_EVENT = """
import pyexpat  # Before Qt, as in the app.
import sys
from pathlib import Path
from PySide6.QtGui import QFileOpenEvent
from frontier_desk.__main__ import GAMES
from frontier_desk.ui.start import launch

library = Path(sys.argv[1])
application = launch(GAMES, library, library.with_name("window.json"))
application.app.sendEvent(application.app, QFileOpenEvent(sys.argv[2]))
while application.app.activeModalWidget():
    application.app.processEvents()
print(application.window.session.route.page)
application.close()
"""
HAND_OVER = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from frontier_desk.ui.instance import Instance

app = QCoreApplication([])
library = Path(sys.argv[1])
instance = Instance(library, library.parent)
print(instance.claim([Path(name) for name in sys.argv[2:]]), flush=True)
sys.stdin.read()
"""


def python(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def backups_of(user):
    return backups.backups_in(user.folder / "backups")


def refuse_writes(desk):
    desk.store.library._connection.exec_driver_sql("PRAGMA query_only=ON")


def test_files_without_a_command_go_to_the_window():
    arguments = parse(["ada.pdf", "--library", "club.sqlite", "gus.json"])
    assert (arguments.command, arguments.library) == (None, Path("club.sqlite"))
    assert arguments.files == [Path("ada.pdf"), Path("gus.json")]
    assert parse([]).files == []
    assert parse(["import", "ada.pdf"]).command == "import"
    with pytest.raises(Refusal, match="--help"):
        parse(["lst"])


def test_a_second_start_hands_its_file_to_the_open_window(user, qtbot):
    user.begin("nwod-1875")
    page = user.folder / "Peña’s ranch.md"
    page.write_text("# The ranch\n\nBurnt down.")
    instance = Instance(user.library, user.folder)
    assert instance.claim([])
    instance.started_again.connect(user.application.come_forward)
    with python(HAND_OVER, user.library, page) as second:
        qtbot.waitUntil(lambda: user.session.route.page == "pages", timeout=30_000)
        assert second.stdout.readline() == "False\n"
    instance.stop_listening()
    instance.release()
    assert "The ranch" in user.text()


def test_a_killed_window_does_not_keep_the_library(qapp, tmp_path):
    library = tmp_path / "library.sqlite"
    with python(HAND_OVER, library) as first:
        assert first.stdout.readline() == "True\n"
        first.kill()
    instance = Instance(library, tmp_path)
    assert instance.claim([])
    instance.stop_listening()
    instance.release()


@pytest.mark.skipif(os.name == "nt", reason="Windows logs off by a message instead")
def test_sigterm_saves_the_typing_and_backs_up(desk, open_desk, tmp_path):
    dry_gulch(desk)
    with python(WINDOW_WITH_TYPING, desk.path) as process:
        id = process.stdout.readline().strip()
        process.send_signal(signal.SIGTERM)
        assert process.wait(timeout=60) == 0
    (backup,) = backups.backups_in(tmp_path / "backups")
    assert open_desk(f"backups/{backup.path.stem}").character(id).notes == "being typed"


def test_logging_off_saves_the_typing_and_backs_up(user, open_desk):
    user.begin("nwod-1875")
    id = user.session.route.id
    user.type("Ada Unfinished")
    user.application._prepare_for_log_off()
    copy = open_desk(f"backups/{backups_of(user)[0].path.stem}")
    assert copy.character(id).name == "Ada Unfinished"


def test_what_a_crashed_run_wrote_is_backed_up_after_the_next_start(user, open_desk, qtbot):
    user.quit()
    dry_gulch(open_desk())
    user.monkeypatch.setattr("frontier_desk.ui.files.automatic_backups.FIRST_MS", 0)
    user.start()
    qtbot.waitUntil(lambda: len(backups_of(user)) == 1, timeout=30_000)


@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_replaced_file_is_reported_but_not_to_the_players(user):
    earlier = user.library.read_bytes()
    id = user.session.route.id
    change(user.desk, id, notes="mine")
    user.press("F9")
    user.library.write_bytes(earlier)
    user.window.keep_watch()
    assert not user.dialog
    user.press("F9")
    user.window.keep_watch()
    assert "has replaced the library" in user.text()
    user.restart()
    assert user.desk.character(id).notes == "mine"


@pytest.mark.sample("nwod-1875", at="Gus")
def test_restoring_asks_before_dropping_unsaved_edits(user):
    before = documents_in(user.desk)
    user.restart()
    refuse_writes(user.desk)
    change(user.desk, user.session.route.id, notes="unsaved")
    for answer in ("Cancel", "Restore and lose them"):
        assert user.scene.character.notes == "unsaved"
        user.menu("File", "Backups")
        user.click("Restore")
        assert "would be lost" in user.text()
        user.click(answer)
    assert documents_in(user.desk) == before


def no_space(*arguments):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize("failing", ["os.fsync", "pathlib.Path.rename"])
@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_restore_that_fails_leaves_the_library_open_with_its_edits(user, failing):
    user.restart()
    refuse_writes(user.desk)
    change(user.desk, user.session.route.id, notes="unsaved")
    user.menu("File", "Backups")
    user.click("Restore")
    with user.monkeypatch.context() as patch:
        patch.setattr(failing, no_space)
        user.click("Restore and lose them")
    assert "No space left" in user.text()
    assert user.scene.character.notes == "unsaved"


@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_library_damaged_while_open_is_restored_with_this_runs_edits(user):
    user.restart()
    id = user.session.route.id
    change(user.desk, id, notes="since the backup")
    edited = documents_in(user.desk)
    user.library.write_bytes(b"rubbish" * 1000)
    with pytest.raises(Refusal) as caught:
        user.desk.campaigns()
    user.application.report(caught.type, caught.value, None)
    user.click("Restore")
    assert documents_in(user.desk) == edited


def test_another_librarys_backups_are_offered_only_on_request(user):
    own = user.library
    user.begin("boot-hill", "Sample campaign")
    user.quit()
    user.library = user.folder / "club.sqlite"
    user.start()
    user.begin("nwod-1875", "Sample campaign")
    others = user.session.campaign.name
    user.quit()
    own.write_bytes(b"rubbish" * 1000)
    user.library = own
    user.start()
    assert "is damaged" in user.text()
    assert others not in user.text()
    user.click("Show other libraries")
    assert others in user.text()


@pytest.mark.parametrize(("theme", "recolours"), [("system", True), ("light", False)])
@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_switch_to_dark_leaves_dialogs_open(user, theme, recolours):
    user.session.preferences.theme = theme
    user.menu("File", "Backups")
    window = user.window
    dialog = user.dialog
    hints = user.app.styleHints()
    with user.monkeypatch.context() as patch:
        patch.setattr(type(hints), "colorScheme", lambda self: Qt.ColorScheme.Dark)
        hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        user.settle()
    assert user.window is window
    assert user.dialog is dialog
    assert (user.app.palette().base().color().lightness() < 128) == recolours


def test_run_py_names_the_python_that_it_needs(monkeypatch):
    main = runpy.run_path(str(Path(__file__).parent.parent.parent / "run.py"))["main"]
    monkeypatch.setitem(main.__globals__, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        main([])


def test_a_file_that_macos_sends_as_an_event_is_imported(tmp_path, open_desk):
    dry_gulch(open_desk())
    page = tmp_path / "Ranch.md"
    page.write_text("# The ranch\n\nBurnt down.")
    with python(OPEN_BY_EVENT, tmp_path / "library.sqlite", page) as process:
        assert process.stdout.read() == "pages\n"
