import pytest

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.lotow.outfits import answer, buttons, figure, posse
from tests.games.lotow.posses import action, bar_t, fill_in
from tests.playing import chores, faces, faults, rated, roll, sheet_values, with_option


def after(sheet, procedure, dice, **inputs):
    return roll(sheet, procedure, dice, **inputs).change(sheet)


def test_injuries():
    def hurt(id, *dice):
        return after(bar_t(), "injury", faces(injury=dice), fighter=id)

    assert hurt("Boss", 1, 5).member("Boss").status == "dead"
    assert hurt("Hands 0", 2).member("Hands 0").status == "dead"
    assert hurt("Hands 0", 3).member("Hands 0").injury == "unhurt"
    assert sheet_values(hurt("Boss", 3, 1).member("Boss"))["Shootin'"] == "5+"
    ransomed = hurt("Boss", 6, 2)
    assert (sheet_values(ransomed)["Cash"], ransomed.member("Boss").held("injury")) == (100, [])


def test_a_group_advances_together_and_only_once():
    outfit = bar_t()
    outcome = roll(outfit, "advance", faces(advance=3), fighter="Hands 2")
    shootin, fightin = outcome.then
    waiting = outcome.change(outfit)
    assert "Hands 0: Choose what the advance gives." in chores(waiting)
    assert "Improve Shootin'" in buttons(GAME.screen(waiting.member("Hands 0")))
    better = shootin.act.change(waiting)
    assert [profile.stat(each, "shootin") for each in PosseFigures(better).unit("Hands")] == [4] * 4
    assert faults(better) + chores(better) == []
    with pytest.raises(Refusal, match="already"):
        fightin.act.change(better)


def test_hero_advances():
    lucky = after(bar_t(), "advance", faces(advance=(5, 6), which=4), fighter="Boss")
    assert lucky.member("Boss").rating("fortune") == 2
    apt = after(bar_t(), "advance", faces(advance=(1, 2)), fighter="Boss")
    offered = {choice.id for choice in action(apt, "Choose the skill…").fields[0].choices}
    assert ("nimble" in offered, "true-grit" in offered) == (True, False)
    assert profile.knows(fill_in(apt, "Choose the skill…", skill="nimble").member("Boss"), "nimble")
    promoted = after(bar_t(), "advance", faces(advance=6), fighter="Hands 1")
    assert [profile.is_hero(promoted.member(f"Hands {n}")) for n in (0, 1)] == [False, True]


def test_what_can_get_no_better_leaves_a_free_choice():
    ace = rated(figure("Ace", "kid"), shootin=2)
    offered = [english(each.text) for each in roll(ace, "advance", faces(advance=(2, 3))).then]
    assert (len(offered), "Improve Shootin'" in offered) == (6, False)


def test_an_advance_falls_due_at_a_threshold():
    outfit = bar_t()
    steps = {english(name): step for name, step in action(outfit, "Step by step").items}
    seasoned = answer(outfit, steps["2. Experience"], **{"points-0": 2})
    assert chores(seasoned) == ["Boss: 1 advance is due."]
    assert sheet_values(seasoned)["Infamy"] == 33 + 2 + 4
    assert chores(with_option(seasoned, "hero-advances", "5, 15")) == []


def test_loot_with_cards_and_retainers():
    band = posse("P", "free", figure("Ace", "kid", "card-sharp"), figure("Pan", "prospector"))
    before = sheet_values(band)["Cash"]
    given_loot = after(band, "loot", faces(cards=4), dollars=30)
    assert sheet_values(given_loot)["Cash"] - before == 30 + 4 - 6
    rolled = after(band, "loot", faces(hero=1, prospector=2, victory=3, cards=4), won=True)
    assert sheet_values(rolled)["Cash"] - before == 6 * 3 + 4 - 6
