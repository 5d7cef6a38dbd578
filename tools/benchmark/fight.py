"""The steps of a large fight."""

from itertools import product

from PySide6.QtWidgets import QApplication

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import fights
from frontier_desk.ui.players.showings import FightShowing
from frontier_desk.ui.session import Route
from tools.benchmark.libraries import new_people, peopled
from tools.benchmark.measuring import close, report, settle, timed, typical, window_on


def press_space(window):
    """Takes the first answer to whatever the board asks."""
    window.page("fights").next_step()
    if menu := QApplication.activePopupWidget():
        menu.actions()[0].trigger()
        menu.close()
    elif dialog := QApplication.activeModalWidget():
        dialog.main_button.click()


def measure(folder):
    for game, shown in product(GAMES, (False, True)):
        with peopled(folder, 1, game) as desk:
            id = fights.create(desk, desk.campaigns()[0].id)
            ids = new_people(desk, 30)
            fights.add_from_cast(desk, id, ids[:15], "posse")
            fights.add_from_cast(desk, id, ids[15:], "opposition")
            window = window_on(desk)
            window.session.preferences.forecast = False
            window.session.go(Route("fights", id))
            what = f"A step in a fight of 30, {game}"
            if shown:
                what = "The same, shown in a players' window of 1920×1080"
                window.session.show_players(FightShowing(id))
                window.session.presenter.window.resize(1920, 1080)
            settle()
            desk.store.undoable.clear()
            times = []
            while len(times) < 120 and desk.fight_scene(id).fight.stage != "finished":
                times.append(timed(press_space, window))
            assert len(desk.store.undoable) > len(times) / 3, f"The fight in {game} is stuck."
            report(what, typical(times), "50 ms")
            close(window)
