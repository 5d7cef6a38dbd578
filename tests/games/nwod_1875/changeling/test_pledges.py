import msgspec

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.rules import pools
from frontier_desk.tabletop.loading import load
from tests.games.nwod_1875.helpers import changeling, dice, mack
from tests.playing import buttons, faults, given, press, rated

TERMS = {"task": "lesser-endeavor", "boon": "adroitness", "sanction": "poison", "duration": "week"}


def shooting(sheet):
    return dice(sheet, "traits", first="dexterity", second="firearms")


def broken(sheet):
    for pledge in sheet.held("pledge"):
        sheet = sheet.with_fields(pledge.id, {"broken": True})
    return sheet


def test_a_mortals_pledge_adds_a_die_and_takes_one_when_poisoned():
    sheet = given(mack(), "pledge", skill="firearms", **TERMS)
    assert (faults(sheet), shooting(sheet), shooting(broken(sheet))) == ([], 8, 6)


def test_adroitness_takes_no_skill_unasked():
    sheet = given(mack(), "adroitness")
    assert shooting(sheet) == 7
    assert faults(sheet) == ["Adroitness: choose the Skill that Adroitness adds to."]


def test_the_terms_must_come_to_nothing():
    sheet = given(mack(), "pledge", skill="ride", **TERMS | {"duration": "year"})
    assert faults(sheet) == ["Pledge adds up to +2, and must come to 0."]


def test_the_two_caps():
    sheet = mack()
    for _ in range(4):
        sheet = given(sheet, "pledge", skill="firearms", **TERMS)
    assert shooting(sheet) == 10
    assert faults(sheet) == ["Adroitness adds at most 3 to Firearms; the pledges give 4."]
    assert shooting(broken(sheet)) == 5
    assert faults(broken(sheet)) == ["4 boons are poisoned, and the most is 2."]


def test_one_pledge_cannot_poison_three_boons():
    boons = {"boon": "glamour", "second_boon": "lesser-favor", "third_boon": "lesser-blessing"}
    sheet = given(mack(), "pledge", poisons=3, **TERMS | boons)
    assert faults(sheet) == ["Pledge poisons too many boons: the most is 2."]


def test_a_curse_takes_hold_once_the_pledge_is_broken():
    sheet = given(mack(), "pledge", sanction="medial-curse", duration="moon")
    for cursed, misses in ((sheet, 0.7), (broken(sheet), 0.8)):
        pool = pools.attempt(cursed, ["wits"], pools.Choices()).pool
        assert round(pool.spread()[0], 6) == misses


def test_a_changeling_bears_three_pledges_more_than_wyrd():
    sheet = changeling()
    for _ in range(5):
        sheet = given(sheet, "pledge")
    assert faults(sheet) == ["Wyrd 1 can bear 4 pledges at most."]
    assert not faults(rated(sheet, wyrd=2))


def test_swearing_for_life_costs_a_dot_of_willpower():
    _, sheet = press(mack(), buttons(mack()), "Swear", task="fealty", duration="lifelong")
    assert (faults(sheet), sheet.character.willpower_lost) == ([], 1)


def test_a_changeling_of_version_1_keeps_its_boons_and_its_conscience():
    old = given(rated(mack(), morality=5), "adroitness", 2, poisoned=True).changed(changeling=True)
    raw = msgspec.json.decode(msgspec.json.encode(old.character))
    raw["picks"][0]["entry"]["fields"] = {"skill": "firearms"}
    sheet = old.with_character(load(raw, GAME.character_kind, 1))
    assert (shooting(sheet), sheet.rating("clarity"), faults(sheet)) == (5, 5, [])
