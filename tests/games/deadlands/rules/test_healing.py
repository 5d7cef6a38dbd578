from tests.games.deadlands.helpers import NEAR, afraid, fighter, hero
from tests.playing import after, faces, fight_between, given, roll


def test_a_doctor_needs_surgery_for_serious_wounds():
    sheet = hero().changed(wounds={"head": 1, "guts": 3, "left-leg": 5}, wind_lost=4)
    _, treated = after(sheet, "doctor", faces(head=5, wind=3), dice="1d10")
    assert (treated.character.wounds, treated.character.wind_lost) == (
        {"guts": 3, "left-leg": 5},
        0,
    )
    _, treated = after(sheet, "doctor", faces(head=4, guts=9, wind=2), dice="1d10", surgeon=True)
    assert treated.character.wounds == {"head": 1, "guts": 2, "left-leg": 5}


def test_a_circumstance_counts_in_natural_healing():
    sheet = afraid(hero(vigor="1d12")).changed(wounds={"guts": 1})
    assert roll(sheet, "natural-healing", faces(vigor=7)).word == "all"
    assert roll(sheet, "natural-healing", faces(vigor=7), **{NEAR: True}).word == "none"


def test_doctoring_takes_the_friendly_doctor_and_his_circumstances():
    doc = afraid(given(fighter("Doc"), "medicine", 1, "general"))
    rival = given(fighter("Hale", "npc"), "medicine", 5, "surgery")
    scene = fight_between([fighter("Jo").changed(wounds={"guts": 1}), doc], [rival])
    assert after(scene, "doctor", faces(medicine=5), fighter="Jo")[1].members["Jo"].wounds == {}
    assert roll(scene, "doctor", faces(medicine=5), fighter="Jo", **{NEAR: True}).word == "none"
