import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.layout.common_blocks import balance_score
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Entry, Has
from tests.playing import faults, given, rated, with_option


@pytest.fixture
def scene():
    return ledger.begin_play(rated(GAME.blank_scene(), dexterity=2), 100)


def lines_of(scene):
    return [(english(line.note), line.amount) for line in scene.character.ledger]


def test_taking_a_dot_back_refunds_the_price_that_was_paid(scene):
    scene = with_option(ledger.set_rating(scene, "dexterity", 4), "attribute-price", 9)
    assert scene.character.balance == 65
    assert ledger.set_rating(scene, "dexterity", 3).character.balance == 85
    assert ledger.set_rating(scene, "dexterity", 1).character.balance == 100


def test_one_line_is_refunded_alone(scene):
    scene = ledger.set_rating(ledger.set_rating(scene, "firearms", 1), "dexterity", 3)
    scene = ledger.refund(scene, scene.character.ledger[1].id)
    assert (scene.rating("firearms"), scene.rating("dexterity")) == (0, 3)
    assert scene.character.balance == 85


def test_refunding_a_lower_dot_leaves_the_right_price_paid(scene):
    scene = ledger.set_rating(scene, "dexterity", 4)
    scene = ledger.refund(scene, scene.character.ledger[1].id)
    assert (scene.rating("dexterity"), scene.character.balance) == (3, 85)


def test_refunding_a_merit_takes_it_off_the_sheet(scene):
    scene = ledger.take(scene, Pick(scene.rules.entries["striking-looks"], 4))
    assert [line.amount for line in scene.character.ledger] == [100, -6, -14]
    scene = ledger.refund(scene, scene.character.ledger[-1].id)
    assert scene.level("striking-looks") == 2
    scene = ledger.refund(scene, scene.character.ledger[-1].id)
    assert (scene.character.picks, scene.character.balance) == ((), 100)


def test_a_line_is_corrected_alone(scene):
    scene = ledger.set_rating(scene, "dexterity", 3)
    scene = ledger.correct(scene, scene.character.ledger[1].id, "With a teacher", -10)
    assert (scene.rating("dexterity"), scene.character.balance) == (3, 90)


def test_overspending_is_flagged_not_blocked(scene):
    scene = ledger.set_rating(ledger.set_rating(scene, "dexterity", 5), "wits", 4)
    assert faults(scene) == ["XP is overspent by 5."]


def test_creation_does_not_count_what_play_bought(scene):
    assert ledger.as_created(ledger.set_rating(scene, "dexterity", 5)).rating("dexterity") == 2


def test_a_circle_of_prerequisites_is_reported(scene):
    for id, other in (("hen", "egg"), ("egg", "hen")):
        entry = Entry(id, "merit", id.title(), "yours", requires=(Has(other),))
        scene = scene.but(rules=scene.rules.with_entry(entry))
    assert "These need each other in a circle: Hen, Egg." in faults(given(scene, "hen"))


def test_buying_back_a_lost_dot_refunds_nothing(scene):
    scene = rated(ledger.set_rating(scene, "morality", 8), morality=6)
    assert ledger.set_rating(scene, "morality", 7).character.balance == 100 - 24 - 21


def test_a_dot_from_creation_is_written_down_when_lowered_and_comes_back_free(scene):
    lowered = ledger.set_rating(scene, "dexterity", 1)
    assert lines_of(lowered)[1:] == [("Gave up Dexterity 2", 0)]
    assert ledger.as_created(lowered).rating("dexterity") == 2
    assert ledger.set_rating(lowered, "dexterity", 2).character.ledger == scene.character.ledger


def test_a_dot_that_is_lost_for_good_has_to_be_bought(scene):
    scene = ledger.set_rating(scene, "dexterity", 1)
    scene = ledger.lose_for_good(scene, scene.character.ledger[-1].id)
    assert ledger.set_rating(scene, "dexterity", 2).character.balance == 90


def test_a_purchase_comes_back_with_its_date_note_and_corrected_price(scene):
    scene = ledger.set_rating(scene.but(today="1875-03-01"), "dexterity", 3)
    scene = ledger.correct(scene, scene.character.ledger[1].id, "With a teacher", -10)
    lowered = ledger.set_rating(scene.but(today="1875-04-01"), "dexterity", 2)
    assert lines_of(lowered)[1:] == [("With a teacher", -10), ("Gave up Dexterity 3", 10)]
    assert ledger.standing_purchases(lowered.character) == []
    assert ledger.set_rating(lowered, "dexterity", 3).character.ledger == scene.character.ledger


def test_a_slip_of_the_mouse_leaves_no_line(scene):
    bought = ledger.set_rating(scene, "dexterity", 4)
    assert ledger.set_rating(bought, "dexterity", 2).character.ledger == scene.character.ledger


def test_a_lowered_purchase_is_not_refunded_twice(scene):
    scene = ledger.award(ledger.set_rating(scene, "dexterity", 4), "Later", 0)
    scene = ledger.set_rating(scene, "dexterity", 3)
    third, fourth = scene.character.ledger[1:3]
    assert ledger.refund(scene, fourth.id).character == scene.character
    scene = ledger.refund(scene, third.id)
    assert (scene.rating("dexterity"), scene.character.balance) == (2, 100)
    assert ledger.set_rating(scene, "dexterity", 4).character.balance == 65


def test_an_award_prints_in_any_mode():
    blank = GAMES["nwod-1875"].blank_scene()
    assert balance_score(blank).value == ""
    assert balance_score(ledger.award(blank, "A good night", 3)).value == "3"
