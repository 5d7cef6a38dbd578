"""Places, maps and Who knows whom, with the mouse and the keys."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from frontier_desk.desk.campaign import journal
from frontier_desk.ui.places.map_view import MapView
from tests.pictures import plain_picture
from tests.window import LEFT


def drag(user, view, start, end):
    QTest.mouseMove(view.viewport(), start)
    QTest.mousePress(view.viewport(), LEFT, pos=start)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), LEFT, pos=end)
    user.settle()


def click(user, view, point):
    QTest.mouseClick(view.viewport(), LEFT, pos=point)
    user.settle()


def id_of(view, name):
    return next(id for id, each in view.names.items() if each == name)


def open_page(user):
    return journal.page(user.desk, user.session.route.id)


def choose_map(user, name, data):
    path = user.folder / name
    path.write_bytes(data)
    user.monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    user.click("Add a map…")


pytestmark = pytest.mark.sample("nwod-1875")


@pytest.fixture
def gm(user):
    return user


@pytest.fixture
def at_the_ferry(gm):
    gm.go("Hattie")
    gm.fill("Whereabouts", "The ferry")
    gm.click("Make a page for this place")
    return gm


def test_whereabouts_are_completed_and_lead_to_the_place(at_the_ferry):
    gm = at_the_ferry
    gm.go("Ada Whit")
    gm.fill("Whereabouts", "FERR")
    popup = gm.find("Whereabouts", QLineEdit).completer().popup()
    QTest.keyClick(popup, Qt.Key.Key_Down)
    QTest.keyClick(popup, Qt.Key.Key_Return)
    assert gm.scene.character.whereabouts == "The ferry"
    gm.settle()
    gm.click("Go to The ferry")
    gm.fill("Title", "Ferry Landing")
    assert "Hattie Tolliver" in gm.text(gm.page)
    gm.click("Ada Whitlock", within=gm.page)
    assert gm.scene.character.whereabouts == "Ferry Landing"


def test_a_map_gets_pins_and_players_see_only_the_known_ones(at_the_ferry):
    gm = at_the_ferry
    choose_map(gm, "ferry.png", plain_picture(size=(2400, 1000)))
    view = gm.page.findChild(MapView)
    middle = view.viewport().rect().center()
    QTest.mouseDClick(view.viewport(), LEFT, pos=middle - QPoint(80, 0))
    gm.choose("Smugglers’ cave")
    gm.click("Add a pin")
    gm.choose("Hattie")
    hattie = id_of(view, "Hattie Tolliver")
    assert open_page(gm).pins[hattie] == pytest.approx((0.5, 0.5), abs=0.02)
    drag(gm, view, middle, middle + QPoint(60, 0))
    assert open_page(gm).pins[hattie][0] > 0.55
    gm.press("Ctrl+Z")
    assert (view.point_of(hattie) - middle).manhattanLength() < 3

    gm.click("Show the map alone")
    assert gm.text(gm.session.presenter.window) == "The ferry\nThe woman with the lasso"
    menu_event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, middle, middle)
    QApplication.sendEvent(view.viewport(), menu_event)
    gm.pick("Remove the pin")
    assert gm.text(gm.session.presenter.window) == "The ferry"

    cave = id_of(view, "Smugglers’ cave")
    gm.click("Zoom in")
    gm.click("Zoom in")
    before = view.point_of(cave)
    drag(gm, view, middle, middle + QPoint(40, 0))
    assert view.point_of(cave) == before + QPoint(40, 0)
    click(gm, view, view.point_of(cave))
    assert open_page(gm).title == "Smugglers’ cave"
    assert "Lies in | The ferry" in gm.text(gm.page)


def test_a_file_that_is_no_picture_is_refused_by_name(at_the_ferry):
    choose_map(at_the_ferry, "deed.png", b"Not a picture")
    assert "deed.png is not a picture" in at_the_ferry.text()
    assert open_page(at_the_ferry).map == ""


def test_the_graph_is_arranged_and_remembered(gm):
    gm.menu("Campaign", "Who knows whom")
    view = gm.page.view
    gus = id_of(view, "Gus Pruitt")
    first = view.points[gus]
    drag(gm, view, view.point_of(gus), view.point_of(gus) + QPoint(30, 40))
    moved = view.points[gus]
    assert moved.y() > first.y() + 20
    gm.press("Ctrl+Z")
    assert view.points[gus] == first
    gm.session.redo()
    gm.restart()
    assert gm.page.view.points[gus] == moved


def test_a_line_adds_a_relation_or_puts_someone_in_a_faction(gm):
    gm.menu("Campaign", "Who knows whom")
    view = gm.page.view
    gus = id_of(view, "Gus Pruitt")
    points = dict(view.points)

    def draw_to(name):
        click(gm, view, view.point_of(gus))
        drag(gm, view, view.knob_of(gus), view.point_of(id_of(view, name)))

    draw_to("Wren Tallow")
    gm.fill("Relation", "envies")
    gm.fill("Secret", True)
    gm.click("Add")
    new = journal.relations(gm.desk, gm.session.campaign_id)[-1]
    assert (new.of, new.word, view.names[new.to], new.secret) == (
        gus,
        "envies",
        "Wren Tallow",
        True,
    )
    draw_to("Red Mesa gang")
    gm.click("Add")
    assert gm.desk.character(gus).faction == "Red Mesa gang"
    assert view.points == points


def test_the_graph_is_worked_with_keys(gm):
    gm.menu("Campaign", "Who knows whom")
    view = gm.page.view
    everyone = len(view.points)
    view.setFocus()
    gm.press("PgDown")
    assert view.accessibleDescription() == "Ada Whitlock"
    gm.click("Put in the centre")
    assert "Around Ada Whitlock" in gm.text(gm.page)
    assert 1 < len(view.points) < everyone
    view.setFocus()
    gm.press("Return")
    assert gm.scene.character.name == "Ada Whitlock"
