from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.rules import profile
from tests.games.lotow.outfits import BLANK, ENTRIES, posse, words_in
from tests.games.lotow.posses import action, bar_t, hands
from tests.playing import chores, faults, sheet_values


def test_totals():
    totals = {"Models": 5, "Break point": 3, "Infamy": 33, "Cost": 85, "Cash": 115}
    assert sheet_values(bar_t()) == totals
    assert faults(bar_t()) + chores(bar_t()) == []


def test_the_dead_and_the_trashed_count_for_nothing_and_refund_nothing():
    dead = bar_t().on_member("Hands 0", lambda own: own.changed(status="dead")).changed(mode="play")
    totals = {"Models": 4, "Break point": 2, "Infamy": 28, "Cost": 71, "Cash": 115}
    assert sheet_values(dead) == totals
    assert sheet_values(bar_t().but(trashed=frozenset({"Hands 0"}))) == totals
    assert sheet_values(action(dead, "Strike off the roster").change(dead)) == totals


def test_a_war_party_breaks_at_a_third():
    assert sheet_values(posse("P", "plains-tribes", *hands(9, "plains-brave")))["Break point"] == 3


def test_a_type_that_is_gone_from_the_rules_still_serves():
    homebrew = ENTRIES["kid"].but(id="homebrew", fields={"rank": "hero", "price": 5})
    band = posse("P", "free", profile.enlist(BLANK, homebrew))
    assert sheet_values(band)["Cost"] == 5
    assert "Kid" in words_in(GAME.paper(band))
