"""What the user is told when something goes wrong."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QPushButton

from frontier_desk.tabletop.messages import Refusal
from frontier_desk.ui import start
from frontier_desk.ui.dialogs.dialog import tell
from frontier_desk.ui.session import Route
from frontier_desk.ui.widgets.basics import button
from frontier_desk.ui.widgets.words import Words, words
from tests.keeping import documents_in
from tests.window import LEFT


def test_an_unsaved_edit_is_shown_until_it_is_saved(user):
    user.begin("nwod-1875")
    connection = user.desk.store.library._connection
    connection.exec_driver_sql("PRAGMA query_only=ON")
    user.mark("Wits", 3)
    assert (user.window.status.state.text(), user.scene.rating("wits")) == ("Not saved", 3)
    assert not user.window.close()
    assert "would be lost" in user.text()
    user.click("Cancel")
    connection.exec_driver_sql("PRAGMA query_only=OFF")
    user.window.keep_watch()
    assert "Not saved" not in user.text()
    user.restart()
    assert user.scene.rating("wits") == 3


@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_damaged_character_opens_as_such_and_is_restored(user):
    whole = user.scene.character
    user.quit()
    with closing(sqlite3.connect(user.library)) as connection, connection:
        connection.execute(
            "UPDATE characters SET document = substr(document, 1, 90) WHERE id = ?", [whole.id]
        )
    user.start()
    assert "is damaged" in user.text(user.page)
    assert "Mack Calloway" in user.text(user.window.rail)
    user.click("Restore from its history")
    user.click("Restore this one")
    assert user.scene.character == whole


@pytest.mark.sample("nwod-1875")
def test_a_damaged_library_is_set_aside_and_the_backup_offered(user):
    before = documents_in(user.desk)
    user.quit()
    user.library.write_bytes(b"rubbish" * 1000)
    user.start()
    assert "is damaged" in user.text()
    user.click("Restore")
    assert documents_in(user.desk) == before
    assert [path.read_bytes()[:7] for path in user.folder.glob("*set-aside*.sqlite")] == [
        b"rubbish"
    ]


def test_a_new_computer_restores_from_the_chosen_folder(user, tmp_path):
    user.monkeypatch.setattr(
        QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "stick")
    )
    user.begin("nwod-1875", "Sample campaign")
    user.menu("File", "Backups")
    user.click("Choose another folder")
    user.click("Back up now")
    before = documents_in(user.desk)
    user.quit()
    user.library = tmp_path / "new computer" / "library.sqlite"
    (tmp_path / "window.json").unlink()
    user.start()
    user.click("Restore a backup")
    user.click("Choose another folder")
    user.click("Restore")
    user.settle()
    assert documents_in(user.desk) == before


@pytest.mark.parametrize(
    ("rubbish", "told"),
    [
        (b"\xff\x00{", True),
        (b'{"text_size": 9000}', True),
        (b'{"geometry": "AAAA", "place": ["x", "y"]}', False),
    ],
)
@pytest.mark.sample("nwod-1875")
def test_damaged_settings_give_the_defaults(user, rubbish, told):
    user.quit()
    (user.folder / "window.json").write_bytes(rubbish)
    user.start()
    assert user.scene.character.name == "Gus Pruitt"
    assert ("backup folder" in user.window.banner.text) == told


def test_an_unexpected_error_is_logged_and_shown(user, caplog):
    user.begin("nwod-1875")
    user.application.report(ValueError, ValueError("Snake eyes"), None)
    assert "ValueError: Snake eyes" in user.window.banner.text
    assert "Snake eyes" in caplog.text


def test_an_error_inside_a_qt_handler_is_an_error_and_not_a_crash(user, monkeypatch):
    monkeypatch.setattr(Words, "_lay", len)
    with pytest.raises(TypeError):
        words("Howdy").grab()


def test_a_missing_system_library_names_its_package(monkeypatch):
    monkeypatch.setattr(start.sys, "platform", "linux")
    monkeypatch.setattr(start, "_loads", lambda library: "cursor" not in library)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with pytest.raises(Refusal, match=r"apt install libxcb-cursor0$"):
        start.check_display()


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("libEGL.so.1: cannot open shared object file", "apt install libegl1"),
        ("DLL load failed while importing QtCore", "Windows 10"),
        ("/lib64/libc.so.6: version `GLIBC_2.34' not found", "glibc 2.34"),
    ],
)
def test_apt_is_advised_only_where_it_would_help_qt_to_load(error, advice):
    told = str(start.why_qt_fails(ImportError(error)))
    assert advice in told
    assert ("apt" in told) == ("apt" in advice)


@pytest.mark.sample("nwod-1875", at="Gus")
def test_the_second_half_of_a_double_click_does_not_land_on_the_page_that_opened(user):
    user.menu("Campaign", "Roster")
    new = user.find("New character", QAbstractButton, user.page)
    point = new.mapTo(user.window, new.rect().center())

    def click(after_ms):
        QTest.mouseClick(user.window.windowHandle(), LEFT, pos=point, delay=after_ms)
        user.settle()

    click(after_ms=1)
    assert user.session.route.page == "characters"
    beneath = QPushButton("Beneath", user.window, checkable=True)
    beneath.move(point - beneath.rect().center())
    beneath.show()
    click(after_ms=1)
    assert not beneath.isChecked()
    click(after_ms=QApplication.doubleClickInterval())
    assert beneath.isChecked()


def double_click(user, button):
    point = button.mapTo(user.window, button.rect().center())
    QTest.mouseMove(user.window.windowHandle(), point, delay=QApplication.doubleClickInterval())
    for _ in range(2):
        QTest.mouseClick(user.window.windowHandle(), LEFT, pos=point, delay=1)
        user.settle()


@pytest.mark.sample("nwod-1875")
def test_a_double_click_makes_one_fight_but_goes_back_twice(user):
    user.click("Fights")
    before = len(user.desk.rows("fights"))
    double_click(user, user.find("New fight"))
    assert len(user.desk.rows("fights")) == before + 1
    routes = [Route("pages", row.id) for row in user.desk.rows("pages")[:3]]
    for route in routes:
        user.session.go(route)
    user.settle()
    double_click(user, user.find("Go back"))
    assert user.session.route == routes[0]


@pytest.mark.sample("nwod-1875")
def test_a_double_click_on_a_link_acts_once_and_on_a_button_twice(user):
    clicks = []
    for look in ("link", "plain"):
        each = button("Remove", partial(clicks.append, look), look)
        each.setParent(user.window)
        each.show()
        double_click(user, each)
    assert clicks == ["link", "plain", "plain"]


@pytest.mark.sample("nwod-1875", at="High noon")
def test_a_double_click_on_the_next_step_takes_one_step(user):
    double_click(user, user.page.next_button)
    assert len(user.desk.store.undoable) == 1
    assert user.session.fight_scene(user.session.route.id).fight.stage == "running"


@pytest.mark.parametrize("is_over_a_dialog", [False, True])
def test_the_second_half_of_a_double_click_does_not_land_behind_a_dialog(user, is_over_a_dialog):
    behind = tell(user.window, "Behind", []) if is_over_a_dialog else user.window
    beneath = QPushButton("Beneath", behind, checkable=True)
    beneath.show()
    beneath.raise_()
    dialog = tell(behind, "In front", [])
    user.settle()

    def middle(widget):
        return widget.mapToGlobal(widget.rect().center())

    def click(widget, after_ms):
        point = widget.window().mapFromGlobal(middle(widget))
        QTest.mouseClick(widget.window().windowHandle(), LEFT, pos=point, delay=after_ms)
        user.settle()

    dialog.move(dialog.pos() + middle(beneath) - middle(dialog.main_button))
    user.settle()
    click(dialog.main_button, after_ms=1)
    assert user.dialog is not dialog
    click(beneath, after_ms=1)
    assert not beneath.isChecked()
    click(beneath, after_ms=QApplication.doubleClickInterval())
    assert beneath.isChecked()
