import gc
import os
import sys

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # Off screen, Qt does not ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")
for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
    os.environ.pop(name, None)
os.environ["LANG"] = "C.UTF-8"

from datetime import datetime, timedelta  # noqa: E402
from random import Random  # noqa: E402

import pytest  # noqa: E402

from frontier_desk.__main__ import GAMES  # noqa: E402
from frontier_desk.desk.desk import Desk  # noqa: E402
from frontier_desk.library import opening  # noqa: E402
from frontier_desk.tabletop.languages import choose_language  # noqa: E402
from tests.sample_libraries import SampleLibraries  # noqa: E402


class Clock:
    """A second passes each time that it is read."""

    def __init__(self):
        self.now = datetime(2026, 3, 1, 19, 0)

    def __call__(self):
        self.now += timedelta(seconds=1)
        return self.now


def pytest_configure():
    """At its usual rate, the garbage collector takes a tenth of the time."""
    gc.set_threshold(100_000, 5, 20)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def no_waiting_for_the_disk():
    """Only a power cut could tell the difference. Other processes still wait."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(opening, "_SETTINGS", (*opening._SETTINGS, "synchronous=OFF"))
        yield


@pytest.fixture(autouse=True)
def in_english():
    yield
    choose_language(["en"])


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    """Commands must not find the backup folder of whoever runs the tests."""
    monkeypatch.setattr("frontier_desk.__main__.settings_file", lambda: tmp_path / "window.json")


@pytest.fixture
def open_desk(tmp_path):
    desks = []

    def opened(name="library"):
        desks.append(Desk(tmp_path / f"{name}.sqlite", GAMES, Clock(), Random(7)))
        return desks[-1]

    yield opened
    for desk in desks:
        desk.close()


@pytest.fixture
def desk(open_desk):
    return open_desk()


@pytest.fixture(scope="session")
def qapp(qapp):
    """Off screen, only Linux has a default font. These two have the same measurements."""
    from PySide6.QtGui import QFont, QFontDatabase

    if sys.platform != "linux":
        qapp.setFont(QFont(next(filter(QFontDatabase.hasFamily, ["Arial", "Liberation Sans"]))))
    return qapp


@pytest.fixture(scope="session")
def sample_libraries(tmp_path_factory):
    return SampleLibraries(tmp_path_factory.mktemp("samples"))


@pytest.fixture
def user(qtbot, qapp, tmp_path, monkeypatch, request, sample_libraries):
    """At the first page of an empty library, unless the test is marked `sample`."""
    from frontier_desk.ui import preferences
    from tests.window import User

    if mark := request.node.get_closest_marker("sample"):
        library = tmp_path / "library.sqlite"
        campaign_id, place = sample_libraries.copy(*mark.args, library, **mark.kwargs)
        left_at = preferences.Preferences(campaign=campaign_id, place=place, forecast=False)
        preferences.save(tmp_path / "window.json", left_at)
    person = User(qtbot, qapp, tmp_path, monkeypatch, Clock())
    yield person
    person.quit()
