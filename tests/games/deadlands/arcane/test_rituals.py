import pytest

from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import hero
from tests.playing import after, faces, faults, given, inputs_for, offers, press, roll, with_option

NUMBERS = {"tn": 5, "appeasement": 1}


def shaman(edition="original"):
    sheet = given(given(hero(edition=edition), "shaman"), "guardian-spirit", 3, "Wolf")
    sheet = given(given(given(sheet, "paint", 4), "war-cry", 3), "scar", 3)
    return given(given(sheet, "faith", 2), "academia", 1, "occult")


def test_fights_in_anger_has_eight_favors():
    outcome = roll(hero(), "favors", rituals="4,3,3", guardian=3, unfavored=2)
    assert dict(outcome.values) == {"total": 8, "favored": 4}
    sheet = given(given(shaman(), "curse", unfavored=True), "pact", unfavored=True)
    for favor in ("shapeshift", "earth-speak", "guiding-wind", "vision-quest"):
        sheet = given(sheet, favor)
    assert budgets.starting(sheet, "favor").allowed == 8 and faults(sheet) == []
    sheet = given(sheet, "spirit-warrior")
    assert faults(sheet) == ["Favors: 9 spent, but only 8 allowed."]
    assert faults(with_option(sheet, "edition", "revised")) == []


def test_rituals_gather_appeasement_and_a_second_request_costs_more():
    sheet = given(shaman(), "curse")
    _, sheet = after(
        sheet, "ritual", faces(ritual=[5, 2, 2, 2]), ritual="paint", tn=5, appeasement=2
    )
    assert sheet.character.request.gathered == 2
    outcome, sheet = after(sheet, "ritual", faces(ritual=[5, 2, 2, 2]), ritual="paint")
    assert outcome.word == "granted" and sheet.character.appeasement == 0
    _, sheet = after(sheet, "ritual", faces(ritual=[6, 2, 2, 2, 5]), ritual="paint", favor="")
    assert sheet.character.appeasement == 3
    outcome, sheet = after(sheet, "ritual", faces(ritual=[5, 2, 2, 2]), ritual="paint")
    assert outcome.word == "granted" and sheet.character.appeasement == 1


def test_a_bust_ritual_brings_a_manitou():
    outcome, sheet = after(
        shaman(), "ritual", faces(ritual=[1, 1, 1, 2]), ritual="paint", **NUMBERS
    )
    _, sheet = press(
        sheet,
        outcome.then,
        "Fight it off",
        faces(spirit=[2, 2], manitou=[7, 3], damage=[3, 3, 3, 3], wind=[1, 1], stun=[5, 5]),
    )
    assert sheet.character.wounds == {"guts": 2}


@pytest.mark.parametrize(("dice", "level"), [(faces(faith=[6, 2, 1]), 2), (faces(faith=[5, 2]), 0)])
def test_an_unknown_ritual_uses_faith_at_minus_two_and_always_costs_the_chip(dice, level):
    sheet = shaman().changed(chips={"red": 1})
    assert offers(roll(shaman(), "recall-ritual", faces(occult=5), ritual="dance")) == []
    recalled = roll(sheet, "recall-ritual", faces(occult=[6, 1]), ritual="dance")
    _, sheet = press(sheet, recalled.then, "Try it", dice, **NUMBERS)
    assert (sheet.level("dance"), sheet.character.chips) == (level, {})


def test_a_rituals_particulars_show_before_it_is_performed():
    sheet = shaman().with_fields("paint", {"speed": "10 minutes"})
    procedure, inputs = inputs_for(sheet, "ritual", ritual="paint", **NUMBERS)
    assert english(procedure.preview(sheet, inputs)[-1].text) == "Speed 10 minutes"


def test_blank_numbers_are_asked_for_and_remembered_even_after_a_failure():
    sheet = given(shaman(), "pact")
    with pytest.raises(Refusal, match="The favor’s Appeasement, The ritual’s TN"):
        roll(sheet, "ritual", ritual="paint")
    dice = faces(ritual=[5, 2, 2, 2])
    outcome, sheet = after(sheet, "ritual", dice, ritual="paint", tn=7, appeasement=2, cost=4)
    assert outcome.word == "failure"
    _, sheet = after(sheet, "ritual", faces(ritual=[6, 2, 2, 2, 1]), ritual="paint")
    assert sheet.character.request.gathered == 2
    assert sheet.rules.entries["pact"].fields["cost"] == 4
