"""In every game, no marker reaches a screen that players look at, and what they know does."""

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.__main__ import GAMES
from frontier_desk.ui.players.showings import MapShowing, PageShowing, PersonShowing
from frontier_desk.ui.session import Route
from tests import markers

_LINES_OPENED = 16


def everything_in(user, window):
    """Words, accessible names, tooltips and the title."""
    pieces = [user.text(window), window.windowTitle()]
    for widget in window.findChildren(QWidget):
        if widget.isVisible():
            pieces += [widget.toolTip(), widget.statusTip(), widget.whatsThis()]
    return " ".join(pieces)


def through_table_view(user):
    seen = ""
    listing = user.window.table_view.listing
    for tab in ("Now", "People", "Journal", "Rules", "Rolls"):
        user.click(tab)
        count = listing.model().rowCount()
        for line in range(count if tab == "Journal" else min(_LINES_OPENED, count)):
            listing.setCurrentIndex(listing.model().index(line))
            seen += everything_in(user, user.window)
        user.press("Ctrl+C")
        seen += QApplication.clipboard().text()
    return seen


@pytest.mark.parametrize("game_id", list(GAMES))
def test_no_marker_is_in_the_players_window_or_table_view(user, game_id):
    planted = markers.plant(user.desk, game_id)
    session = user.session
    QApplication.clipboard().clear()
    session.go(Route("fights", planted.fight))
    user.press("F5")
    window = session.presenter.window
    shown = everything_in(user, window)
    session.go(Route("calendar"))  # The GM's board is slow to redraw, and is not under test.
    for _ in markers.playing(user.desk, planted.fight, 20):
        shown += everything_in(user, window)
    user.settle()
    assert "Round" in shown
    showings = [PageShowing(planted.page), MapShowing(planted.page), PageShowing(planted.poster)]
    for id in (planted.hero, planted.known, planted.covered):
        showings.append(PersonShowing(id))
    for showing in showings:
        session.show_players(showing)
        user.settle()
        shown += everything_in(user, window)
    assert markers.markers_in(shown) == []
    for known in (markers.KNOWN_PERSON, markers.COVER_NAME, markers.KNOWN_WORDS):
        assert known in shown

    session.go(Route("characters", planted.secret))
    assert markers.markers_in(everything_in(user, user.window))
    user.press("F9")
    seen = through_table_view(user)
    assert markers.markers_in(seen) == []
    assert [known for known in markers.KNOWN if known not in seen] == []
