import pytest

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.rules import profile, riding
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.fight.actions import EndFight
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.lotow.fight.table import BOARD, deal, hurt, outlaws, rolled, started
from tests.games.lotow.outfits import buttons, figure, posse, words_in
from tests.playing import fight_between, sheet_values


def won_by_the_law():
    """Etta shoots one Rowdy, and the other outlaws fall too."""
    scene = rolled(started(), "shoot", {"hit": 6, "wound": 6}, fighter="Etta", target="Man 0")
    return EndFight().apply(hurt(scene, "Man 1", "Vane", "Vane"))


DICE = {
    "etta_advances": [4, 4],
    "law_loot": [2, 5],
    "vane_injury": [6, 2],
    "man_0_injury": 1,
    "man_1_injury": 3,
}


def test_one_step_gives_injuries_experience_advances_and_loot():
    before = won_by_the_law()
    assert "The game goes to Law" in words_in(BOARD.aftermath(before))
    assert english(BOARD.closing_step(before).text) == "Run the after-game"
    after = rolled(before, "after-game", DICE)

    def gain(id, name):
        return sheet_values(after.member(id))[name] - sheet_values(before.member(id))[name]

    assert [gain(id, "Experience") for id in ("Etta", "Lige", "Vane", "Man 0")] == [3, 1, 1, 0]
    assert (gain("Etta", "Grit"), gain("Law", "Cash"), gain("Gang", "Cash")) == (1, 7 * 3, -15)
    states = [after.member(id).injury for id in ("Vane", "Man 0", "Man 1")]
    assert states == ["unhurt", "dead", "unhurt"]
    for expected in ("+3 XP · Improve Grit", "Loot $21", "Vane: Captured −$15", "goes to Law"):
        assert expected in words_in(BOARD.aftermath(after))
    assert english(after.fight.story[-1]) == "Man 0 is dead."


def test_it_is_run_only_once_and_only_at_the_end():
    after = rolled(won_by_the_law(), "after-game", DICE)
    assert BOARD.closing_step(after) is None
    for scene in (after, started()):
        with pytest.raises(Refusal, match="once"):
            rolled(scene, "after-game")


def test_a_group_shares_one_advance_whose_choice_waits():
    scene = EndFight().apply(started())
    for id in ("Lige", "Orpha"):
        scene = scene.on_member(id, lambda own: ledger.award(own, "Before", 2))
    after = rolled(scene, "after-game", {"tatums_advance": 3, "law_loot": 1, "gang_loot": 1})
    assert "Lige, Orpha" in words_in(BOARD.aftermath(after))
    chosen = buttons(BOARD.aftermath(after))["Improve Shootin'"].act.change(after)
    assert [profile.stat(chosen.member(id), "shootin") for id in ("Lige", "Orpha")] == [3, 3]
    assert buttons(BOARD.aftermath(chosen)) == {}


def test_a_horse_may_die_and_a_hired_gun_is_paid():
    rider = riding.with_mount(
        figure("Slim", "gunslinger"), GAME.blank_scene().rules.entries["mule"]
    )
    (mule,) = rider.character.mounts
    before = EndFight().apply(
        hurt(deal(fight_between([posse("P", "free", rider)], [outlaws()])), mule)
    )
    after = rolled(before, "after-game", {"mule_injury": 2, "gang_loot": 1})
    assert (after.member(mule).status, after.members["Slim"].balance) == ("dead", 0)
    assert sheet_values(after.member("P"))["Cash"] == 200 - 30 - 12 - 10


def test_a_test_of_nerve_does_not_outlast_the_fight():
    scene = rolled(started(), "shoot", {"hit": 6, "wound": 1}, fighter="Etta", target="Man 0")
    assert scene.fight.follow_ups
    assert not EndFight().apply(scene).fight.follow_ups
