from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.rules import profile
from tests.games.lotow.posses import bar_t, fill_in, with_fields
from tests.playing import roll, sheet_values


def test_before_a_game_the_cash_follows_the_prices():
    assert sheet_values(with_fields(bar_t(), "sixgun", price=10))["Cash"] == 115 - 5 * 5
    assert sheet_values(fill_in(bar_t(), "Change", weapon_1=""))["Cash"] == 115 + 4 * 5


def test_money_paid_stays_paid():
    outfit = bar_t()
    veterans = roll(outfit, "loot", dollars=10).change(outfit)
    repriced = with_fields(veterans, "sixgun", price=10)
    assert sheet_values(repriced)["Cost"] == 85
    disarmed = repriced.on_member("Boss", lambda own: profile.without(own, "weapon"))
    dismissed = fill_in(disarmed, "Change", dismiss="trash")
    for sheet in (veterans, repriced, disarmed, dismissed):
        assert sheet_values(sheet)["Cash"] == 125
    rearmed = fill_in(disarmed, "Change", weapon_2="sixgun", group=False)
    assert sheet_values(rearmed)["Cash"] == 115


def test_in_play_a_purchase_is_paid_at_once():
    swapped = fill_in(bar_t().changed(mode="play"), "Change", weapon_1="shotgun", group=False)
    assert sheet_values(with_fields(swapped, "shotgun", price=99))["Cash"] == 115 - 13


def test_entering_play_fixes_the_prices():
    playing = GAME.entering_play(bar_t().changed(mode="play"))
    assert sheet_values(with_fields(playing, "sixgun", price=10))["Cash"] == 115
    assert GAME.entering_play(playing).character == playing.character
    boss = playing.member("Boss")
    assert GAME.entering_play(boss).character == boss.character
