"""Makes the README's pictures from the sample campaigns.

python tools/screenshots.py
"""

import os
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pypdfium2
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns, cast, fights, npcs, samples
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting.formats import exporting
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.games.nwod_1875.fight.actions import standoff
from frontier_desk.paths import DOCS
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.ui.players.presenter import Presenter
from frontier_desk.ui.players.showings import FightShowing
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.session import Route
from frontier_desk.ui.window import Window

IMAGES = DOCS / "images"


def window_on(desk, place, theme="light"):
    preferences = Preferences(theme=theme)
    window = Window(desk, preferences, Presenter(preferences.players_window))
    window.resize(1440, 900)
    window.show()
    window.session.go(place)
    QTest.qWait(200)
    return window


def capture(window, name):
    QTest.qWait(400)
    window.grab().save(str(IMAGES / name))
    window.close()


def sheet(desk, home):
    mack = cast.called(desk, "Mack", [home]).id
    window = window_on(desk, Route("characters", mack))
    window.session.roll_asked.emit(
        mack, Roll("traits", {"first": "wits", "second": "investigation"}, at_once=True)
    )
    window.session.roll_asked.emit(mack, Roll("attack", {"gait": "gallop"}))
    capture(window, "sheet.png")


def fight(desk, home):
    (showdown,) = fights.fights(desk, home.id)
    mack, gus, silas = showdown.ids
    window = window_on(desk, Route("fights", showdown.id))

    def threaten(scene):
        scene = scene.with_stance(gus, gun="pointed")
        scene = standoff.Threaten(silas, mack, "holstered").apply(scene)
        for interrupter in (gus, mack):
            scene = standoff.DeclareInterrupt(interrupter).apply(scene)
        return standoff.GoForTheGuns().apply(scene)

    for step in range(4):
        window.page("fights").next_step()
        if step == 0:
            desk.edit(showdown.id, "Make a threat", threaten)
    window.session.show_players(FightShowing(showdown.id))
    players = window.session.presenter.window
    players.resize(1280, 720)
    QTest.qWait(200)
    players.grab().save(str(IMAGES / "players.png"))
    capture(window, "fight.png")


def roster(desk, home):
    kinds, names = npcs.archetypes(desk.blank_scene(home).rules), campaigns.Names(())
    drafts = [npcs.draft(kinds, None, names, desk.random) for _ in range(14)]
    ids = finish(npcs.adding(desk, home, drafts, "Railroad camp"))
    window = window_on(desk, Route("characters", ids[0]), "dark")
    window.session.show_in_roster(ids[:1])
    capture(window, "roster.png")


def printed(desk, home):
    order = ExportRequest(home.id, [cast.called(desk, "Velvet", [home]).id])
    with closing(pypdfium2.PdfDocument(finish(exporting(desk, order, ".pdf")).data)) as pdf:
        pdf[0].render(scale=1.3, grayscale=True).to_pil().save(IMAGES / "print.png")


if __name__ == "__main__":
    app = QApplication([])
    app.setFont(QFont("Liberation Sans"))
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(Path(folder, "library.sqlite"), GAMES, random=Random(11))
        dry_gulch, perdition = samples.add_samples(desk, ["nwod-1875", "deadlands"])
        sheet(desk, dry_gulch)
        fight(desk, dry_gulch)
        printed(desk, perdition)
        roster(desk, perdition)
        desk.close()
