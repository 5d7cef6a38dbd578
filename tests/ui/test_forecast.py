import multiprocessing

import pytest

from frontier_desk.desk.campaign import fights, npcs
from frontier_desk.desk.forecasting import balancing
from frontier_desk.desk.forecasting.forecaster import Forecaster


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setitem(Forecaster.forecasting.__kwdefaults__, "fights", 20)
    monkeypatch.setattr(balancing, "_FIGHTS_A_TRIAL", 12)


def test_a_gm_forecasts_a_fight_looks_at_one_and_balances_it(user):
    user.begin("nwod-1875", "Sample campaign")
    user.go("High noon")
    id = user.scene.fight.id
    silas = user.scene.fight.ids[-1]
    user.desk.edit(id, "Leave", lambda scene: scene.game.fight_rules.leave(scene, silas))
    archetype = npcs.archetypes(user.scene.rules)[0]
    fights.add_extras(user.desk, id, "Rustler", 6, archetype, 1, "opposition", together=True)
    user.click("Show the forecast")
    assert "20 fights, ±" in user.text(user.page.forecast)
    grim = user.page.forecast.view.forecast.wins("posse")

    user.click("Show me one…")
    assert "Round 1" in user.text()
    user.click("Close")

    user.click("Balance it…")
    user.click("Work it out")
    user.click("Apply")
    assert len(user.scene.fight.on_side("opposition")) < 6
    assert user.page.forecast.view.forecast.wins("posse") > grim
    user.press("Ctrl+Z")
    assert len(user.scene.fight.on_side("opposition")) == 6

    user.click("How they fight…")
    user.fill("Runs", "When half", nth=1)
    assert user.scene.fight.tactics_of("opposition").runs == "half"
    user.click("Close")

    assert multiprocessing.active_children()
    user.window.close()
    user.settle()
    assert multiprocessing.active_children() == []


def test_a_player_forecasts_a_duel(user):
    user.begin("nwod-1875", "Sample campaign")
    user.go("Gus Pruitt")
    user.menu("Character", "Forecast a duel")
    user.choose("Silas")
    assert "Gus Pruitt wins" in user.text()
