"""What a person types for a real throw."""

import pytest

from frontier_desk.tabletop.dice import prompts
from frontier_desk.tabletop.dice.chance import Answer, Asking, Unanswered, thrown_by
from frontier_desk.tabletop.dice.throws import Aces, Deal
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Refusal, english


def reading(throw, typed):
    return Asking([prompts.answer_to(throw, typed)]).throw(throw)


@pytest.mark.parametrize("typed", ["13", "13 4 2", "4, 10+3, 2", "4 10 + 3 2", "10 4 2 3"])
def test_an_ace_may_be_called_added_up_or_typed_face_by_face(typed):
    assert reading(Aces(3, 10), typed).best == 13


def test_aces_stay_with_their_own_dice_in_an_expression():
    assert reading(Total("2d8!!kh1+2d6!!"), "19 8+1 6+6+2 3") == 19 + 14 + 3


@pytest.mark.parametrize("typed", ["13 4", "6+2 4", "3 4 5", "0 2"])
def test_faces_that_the_dice_cannot_show_are_refused(typed):
    with pytest.raises(Refusal):
        reading(Total("2d6"), typed)


def test_a_total_that_ends_on_an_ace_needs_another_die():
    with pytest.raises(Refusal):
        reading(Aces(2, 6), "12 3")


def test_cards_are_typed_in_the_same_box():
    assert reading(Deal(2), "as 10h") == ("AS", "10H")


def test_a_question_has_no_dice_code_in_it():
    wanted = Unanswered(Total("3d8!!kh1"), "Damage", "")
    assert english(prompts.question(wanted, "Clem")) == (
        "Clem: Damage\nRoll 3 dice of 8 sides, on 8 throw again and add, keep the highest 1."
    )


def test_only_the_real_throws_are_asked_for_and_the_others_come_out_the_same_again():
    def duel(chance):
        foe = chance.throw(Total("d1000"))
        thrown_by(chance, "hero")
        return foe, chance.throw(Total("d20"))

    def asking(*answers):
        return Asking(answers, seed=4, is_real=lambda throw, thrower: thrower == "hero")

    first = asking()
    with pytest.raises(Unanswered) as wanted:
        duel(first)
    assert wanted.value.thrower == "hero"
    assert duel(asking(Answer(result="17"))) == (first.thrown[0].dice[0].face, 17)


@pytest.mark.parametrize(
    ("throw", "example"),
    [
        (Total("2d6"), "Or the faces, such as 6 4."),
        (Total("4dF"), "such as + 0 − +."),
        (Aces(3, 8, busts=True), "For a bust, type “bust”. Or the faces, such as 8+"),
    ],
)
def test_a_prompts_example_is_of_the_dice_that_it_asks_for(throw, example):
    assert example in english(prompts.hint(throw))
