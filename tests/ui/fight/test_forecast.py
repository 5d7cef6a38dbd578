import multiprocessing
import re

import pytest

from frontier_desk.desk.campaign import fights, npcs
from frontier_desk.desk.forecasting import balancing
from frontier_desk.desk.forecasting.forecaster import Forecaster
from frontier_desk.ui.forecast.dialogs import how_they_fight


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setitem(Forecaster.forecasting.__kwdefaults__, "fights", 20)
    monkeypatch.setattr(balancing, "_FIGHTS_A_TRIAL", 12)


@pytest.mark.sample("nwod-1875", at="High noon")
def test_a_gm_forecasts_a_fight_looks_at_one_and_balances_it(user):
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


@pytest.mark.sample("nwod-1875", at="Gus Pruitt")
def test_a_player_forecasts_a_duel(user):
    user.menu("Character", "Forecast a duel")
    user.choose("Silas")
    assert re.search(r"Gus Pruitt: \S+% to win", user.text())


@pytest.mark.sample("boot-hill", at="Near the O.K.")
def test_one_fights_forecast_is_never_shown_under_another(user):
    other = user.scene
    user.begin("nwod-1875", "Sample campaign")
    user.go("High noon")
    user.click("Show the forecast")
    view = user.page.forecast.view
    assert "Silas Vane" in user.text(view)
    view.display(other)
    assert "Silas Vane" not in user.text(view)


@pytest.mark.sample("nwod-1875", at="High noon")
def test_heroes_spend_nothing_unasked_until_the_gm_ticks_the_box(user):
    mack, _, silas = user.scene.fight.ids
    assert user.scene.spends(silas)
    assert not user.scene.spends(mack)
    how_they_fight(user.session, user.page)
    user.settle()
    user.fill("Spends Willpower", True)
    assert user.scene.spends(mack)
