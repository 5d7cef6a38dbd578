import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.rules import attacks
from frontier_desk.games.nwod_1875.rules.wounds import Wounds
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.messages import Refusal, english
from tests.playing import faults, given, inputs_for, odds, rated, roll, with_option


@pytest.fixture
def sheet():
    blank = GAME.blank_scene().changed(name="Mack", mode="free")
    return rated(blank, strength=3, dexterity=4, firearms=3, presence=2, ride=2, animal_ken=1)


def attack(sheet, **inputs):
    return attacks.prepare(sheet, inputs_for(sheet, "attack", **inputs)[1])


def pool_size(sheet, procedure_id, **inputs):
    procedure, values = inputs_for(sheet, procedure_id, **inputs)
    return procedure.preview(sheet, values)[0].breakdown.total


def test_the_odds_of_five_dice(sheet):
    chances = odds(sheet, "pool", dice=5).outcomes
    assert round(100 * (chances["success"] + chances["exceptional-success"]), 2) == 83.19
    assert round(100 * chances["exceptional-success"], 2) == 2.03


@pytest.mark.parametrize(
    ("inputs", "faces", "word", "successes"),
    [
        ({"dice": 3}, "10,8,3,10,9", "success", 4),
        ({"dice": 3, "again": "9"}, "9,8,7,2", "success", 2),
        ({"dice": 2, "again": "8"}, "8,8,9,10,8,1,1", "exceptional-success", 5),
        ({"dice": 2, "again": "none"}, "10,10", "success", 2),
        ({"dice": 3, "rote": True}, "1,10,7,8,2,3", "success", 2),
        ({"dice": 2}, "1,1", "failure", 0),
        ({"dice": 0}, "9", "failure", 0),
        ({"dice": -2, "again": "8"}, "10,9", "success", 1),
        ({"dice": 0, "rote": True}, "1", "dramatic-failure", 0),
        ({"dice": 0, "rote": True}, "5,1", "failure", 0),
    ],
)
def test_reading_a_pool(sheet, inputs, faces, word, successes):
    outcome = roll(sheet, "pool", faces, **inputs)
    assert (outcome.word, outcome.values["successes"]) == (word, successes)


def test_the_odds_of_a_chance_die(sheet):
    plain, rote = (odds(sheet, "pool", dice=0, rote=rote).outcomes for rote in (False, True))
    assert (plain["dramatic-failure"], plain["failure"]) == pytest.approx((0.1, 0.8))
    assert (rote["dramatic-failure"], rote["failure"]) == pytest.approx((0.1, 0.72))


@pytest.mark.parametrize(
    ("inputs", "dice"),
    [
        ({"gait": "gallop"}, 3),
        ({"gait": "gallop", "stunt_riding": True}, 6),
        ({"gait": "walk", "stunt_riding": True}, 7),
        ({"gait": "trot", "terrain": -2, "stunt_riding": True}, 6),
        ({"gait": "stationary", "weapon": "shotgun"}, 8),
        ({"gait": "walk", "weapon": "lasso", "stunt_riding": True}, 9),
    ],
)
def test_seven_dice_from_the_saddle(sheet, inputs, dice):
    assert pool_size(sheet, "mounted-shot", dice=7, **inputs) == dice


def test_a_pool_gathers_specialty_merit_wounds_and_willpower(sheet):
    sheet = given(given(sheet, "ride-specialty", detail="jumping"), "striking-looks", 4)
    sheet = sheet.changed(wounds=Wounds(bashing=4))
    inputs = {"first": "presence", "second": "ride", "specialty": "ride-specialty"}
    inputs |= {"willpower": True, "striking-looks-wherelooksmatter": True}
    assert pool_size(sheet, "traits", **inputs) == 4 + 1 + 2 - 1 + 3
    spent = roll(sheet, "traits", "1 " * 9, **inputs).change(sheet)
    assert spent.character.willpower_spent == 1
    with pytest.raises(Refusal, match="no Willpower"):
        roll(sheet.changed(willpower_spent=2), "traits", **inputs)


def test_untrained_skills(sheet):
    assert pool_size(sheet, "traits", first="dexterity", second="medicine") == 1
    assert pool_size(sheet, "traits", first="dexterity", second="stealth") == 3


def test_both_barrels_give_8_again_and_empty_the_gun(sheet):
    sheet = given(sheet, "shotgun")
    assert (attack(sheet).again, attack(sheet, both_barrels=True).again) == (9, 8)
    sheet = roll(sheet, "attack", "1 " * 11, both_barrels=True).change(sheet)
    assert loaded(sheet.get("shotgun")) == 0
    with pytest.raises(Refusal, match="0 loaded"):
        roll(sheet, "attack")


def test_double_tap_is_for_the_lever_action_only(sheet):
    sheet = given(given(given(sheet, "rifle"), "pistol"), "combat-marksmanship", 2)
    outcome = roll(sheet, "attack", "1 " * 11, weapon="rifle", double_tap=True)
    assert loaded(outcome.change(sheet).get("rifle")) == 8
    assert "double-tap" not in inputs_for(sheet, "attack", weapon="pistol")[1].given


def test_range_bands_and_the_second_pistol(sheet):
    sheet = given(given(sheet, "pistol"), "gunslinger")
    bands = ("short", "medium", "long", "beyond")
    assert [attack(sheet, range=band).dice.total for band in bands] == [10, 8, 6, 0]
    assert attack(sheet, second_pistol=True).dice.total == 7
    assert attack(given(sheet, "ambidextrous"), second_pistol=True).dice.total == 9


def test_fighting_finesse_and_the_choice_of_skill(sheet):
    sheet = given(given(rated(sheet, weaponry=2, athletics=1), "knife"), "bow")
    assert attack(sheet, weapon="knife").dice.total == 6
    assert attack(given(sheet, "fighting-finesse", detail="knife"), weapon="knife").dice.total == 7
    assert attack(sheet, weapon="bow").dice.total == 9
    assert attack(sheet, weapon="bow", skill="athletics").dice.total == 7


def test_shoot_first_adds_firearms(sheet):
    sheet = given(sheet, "combat-marksmanship")
    assert roll(sheet, "initiative", "4", gun_in_hand=True).values["initiative"] == 12


def test_a_bolting_horse_is_calmed_with_four_successes(sheet):
    bolted = roll(sheet, "ride", "1", modifier=-5)
    assert english(bolted.then[0].text) == "Calm the horse"
    first = roll(sheet, "calm-horse", "8,8,1")
    assert first.word == "under-way"
    assert roll(sheet, "calm-horse", "8,9,1", **first.onward).word == "done"


def test_an_exceptional_ride_gives_the_horse_two_dice(sheet):
    sheet = given(sheet, "horse", temperament=1)
    (button,) = roll(sheet, "ride", "8,8,8,8,8").then
    assert pool_size(sheet, "horse", **button.act.inputs) == 10


def test_focus_and_control_cancels_distraction(sheet):
    sheet = given(given(with_option(sheet, "riding-style", True), "riding-style", 4), "horse")
    assert pool_size(sheet, "ride", distraction=-5) == 3
    assert pool_size(sheet, "ride", seat="side-hang") == 0
    assert "seat" not in inputs_for(given(sheet, "hard-leather"), "ride")[1].given


def test_a_fall_is_softened_by_two_at_most_bashing_first(sheet):
    assert roll(sheet, "thrown", "10,8,1,1,2", gait="gallop").values["bashing"] == 2
    sheet = given(sheet, "thick-clothing")
    outcome = roll(sheet, "thrown", "8,1 8,8,8", gait="canter", tumble=True)
    assert outcome.change(sheet).character.wounds == Wounds(lethal=1)


def test_contests_and_limited_extended_rolls(sheet):
    assert roll(sheet, "contested", "8,1 9,2", first="presence", opponent=2).word == "tie"
    assert roll(sheet, "extended", "8,1", first="presence", limit=1).word == "out-of-rolls"


def test_degeneration(sheet):
    assert roll(sheet, "degeneration", sin="8").word == "holds"
    assert roll(sheet, "degeneration", "8,1,1", sin="4").word == "holds"
    outcome = roll(sheet, "degeneration", "1,2,3 1,1,1,1,1,1", sin="4")
    assert (outcome.word, outcome.change(sheet).rating("morality")) == ("deranged", 6)


def test_the_two_caps_on_pledges(sheet):
    sheet = sheet.changed(changeling=True)
    for _ in range(4):
        sheet = given(sheet, "adroitness")
    assert pool_size(sheet, "traits", first="dexterity", second="firearms") == 10
    assert faults(sheet) == ["Adroitness adds at most 3 to Firearms; the pledges give 4."]
    for pledge in sheet.held("pledge"):
        sheet = sheet.with_fields(pledge.id, {"poisoned": True})
    assert pool_size(sheet, "traits", first="dexterity", second="firearms") == 7
    assert faults(sheet) == ["4 boons are poisoned, and the most is 2."]
