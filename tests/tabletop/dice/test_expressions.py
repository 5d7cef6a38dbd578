from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontier_desk.tabletop.dice.chance import Answer, Asking, Rolling, Unanswered
from frontier_desk.tabletop.dice.parser import parse
from frontier_desk.tabletop.dice.sources import RandomSource, TypedSource
from frontier_desk.tabletop.dice.throws import Aces, Deal
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.dice.wording import in_words
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.rolls.free_dice import roll_expression
from frontier_desk.tabletop.rolls.odds import odds_of_expression


def thrown(throw, faces):
    source = TypedSource(faces, None, RandomSource(Random(0)))
    reading = Rolling(source).throw(throw)
    source.check_used_up()
    return reading


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("3d6+2", "1,2,3", 8),
        (" 2 D 6 * 10 ", "3,4", 70),
        ("d%", "100", 100),
        ("(d4+1)*2-d4", "2,3", 3),
        ("d6+0", "4", 4),
        ("d6+-5", "4", -1),
        ("4d6kh3", "1,5,3,6", 14),
        ("4d6dl1", "1,5,3,6", 14),
        ("2d20kl", "7,15", 7),
        ("3d6dh1", "1,5,3", 4),
        ("3d6!!kh1", "6,5,2,3", 9),
        ("2d6kh1!!", "6,6,1,6,2", 14),
        ("2d6!kh2", "6,2,5", 11),
        ("5d10>=8!", "10,8,3,1,7,9", 3),
        ("2d10!>=9", "9,1,4", 14),
        ("2d10!>=9>=8", "9,8,4", 2),
        ("3d10>8", "8,9,10", 2),
        ("2d6r1", "1,4,1,3", 7),
        ("2d6ro<3", "2,3,1", 4),
        ("d66", "3,5", 35),
        ("2d66+1", "3,5,1,2", 48),
        ("d6/2", "5", 2),
        ("d6*3/2-1", "5", 6),
        ("4d6d1", "1,5,3,6", 14),
        ("4d6k3", "1,5,3,6", 14),
        ("4dF", "+ - 0 +", 1),
        ("4df+2", "-1,-1,0,1", 1),
        ("4d6min2", "1,1,3,6", 13),
        ("2d6max4", "6,1", 5),
        ("/r 2d6", "3,4", 7),
        ("/roll 2d6 # 3 fires", "3,4", 7),
        ("[[2d6]]", "3,4", 7),
        ("[[/r 2d6[fire]]]", "3,4", 7),
        ("[[d6+1]]*2", "3", 8),
        ("2d6[fire]+d4[cold]", "3,4,1", 8),
        ("2d6x", "6,1,2", 9),
        ("2d6x+1", "6,1,2", 10),
        ("5d10x10cs>=8", "10,8,3,1,7,9", 3),
        ("2d10x>=9cs>=8", "9,1,8", 2),
        ("2d6x10", "6,1", 70),
        ("2d6 x 5", "6,1", 35),
        ("2d6x2d4", "6,1,1,1", 14),
        ("(2d6)>=7", "3,4", 1),
        ("d20+5>=15", "9", 0),
        ("2d6>=7!!", "6,2,1", 1),
    ],
)
def test_typed_faces(text, faces, total):
    assert thrown(Total(text), faces) == total


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("d1!", "explode for ever"),
        ("d6!>0", "explode for ever"),
        ("d2r1!", "explode for ever"),
        ("d6r<7", "rerolled for ever"),
        ("1000d1000!>1", "almost for ever"),
        ("1001d6", "1000 dice"),
        ("600d6+600d6", "1000 dice"),
        ("d0", "sides"),
        ("2d6 3", "stray “3”"),
        ("2d", "unfinished"),
        ("", "unfinished"),
        ("d²", "stray"),
        ("5d10x10", r"5d10\*10 to multiply, or 5d10!10 to explode"),
        ("2d6>=7", r"write \(2d6\)>=7"),
        ("2d6cs>0", r"write \(2d6\)>0"),
        ("d20+d4>=15", r"write \(d20\+d4\)>=15"),
        ("d6/0", "Divide by"),
        ("d6/d2", "Divide by"),
        ("4dFkh2", "only added up"),
        ("6#4d6kh3", "repeated"),
        ("d20 adv", "2d20kh1"),
        ("2d6 fire", "2d6 # fire"),
        ("2d6 damage", "2d6 # fire"),
        ("/gmroll d20", "only /r"),
        ("d20+@str", "number itself"),
        ("ceil(d6/2)", "round up"),
        ("d6!p", "d6!!"),
        ("5d10>=8f1", "Failures"),
        ("(" * 500, "200 characters"),
    ],
)
def test_refusals_name_their_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        parse(text)


@pytest.mark.parametrize(
    ("faces", "reason"), [("1", "Too few"), ("1,2,3", "Too many"), ("1,7", "from 1 to 6")]
)
def test_wrong_typed_dice(faces, reason):
    with pytest.raises(Refusal, match=reason):
        thrown(Total("2d6"), faces)


@pytest.mark.parametrize(
    "text",
    [
        *("4d6kh3", "3d6!!kh1", "3d4!kh2", "3d4!dl1", "5d10>=8!", "2d6ro<3!", "2d6r1*d3"),
        *("4d6kl2>2", "d66", "4dF/2", "3d6min3d1", "2d4!!min2max6", "2d6xmin2", "(2d6)>=7"),
    ],
)
def test_exact_odds_agree_with_throwing(text):
    odds = finish(odds_of_expression(text))
    chance = Rolling(RandomSource(Random(1)))
    totals = Counter(chance.throw(Total(text)) for _ in range(4000))
    assert not odds.estimate
    assert sum(odds.outcomes.values()) == pytest.approx(1)
    for total, share in odds.chart.items():
        assert totals[total] / 4000 == pytest.approx(share, abs=0.025)


def test_a_huge_expression_is_estimated_and_says_so():
    odds = finish(odds_of_expression("100d100"))
    assert odds.estimate
    assert odds.average == pytest.approx(5050, rel=0.01)


def test_an_expression_is_said_back():
    assert english(in_words(parse("5d10>=8!+1"))) == (
        "(5 dice of 10 sides, on 10 throw an extra die, count those showing 8 or more) plus 1"
    )


@pytest.mark.parametrize(
    ("text", "title"),
    [("2d6 # fire", "fire"), ("2d6[fire]+d4[cold]", "fire, cold"), ("/r [[2d6]]", "2d6")],
)
def test_words_become_the_title(text, title):
    assert roll_expression(text, Rolling(RandomSource(Random(0)))).title == title


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"d%!rk<>=+-*() 0126xf/[]#", "kh", "cs", "ro", "min", "d6", "2d4"]),
        max_size=9,
    )
)
def test_any_text_is_thrown_or_refused(tokens):
    try:
        total = Rolling(RandomSource(Random(0))).throw(Total("".join(tokens)))
    except Refusal as refusal:
        assert english(refusal.message)
    else:
        assert isinstance(total, int)


def test_every_ace_is_followed():
    assert thrown(Aces(3, 6), "6,5,2,3").best == 9
    assert thrown(Aces(2, 6), "6,6,1,6,2").best == 14


def test_the_odds_of_aces():
    chances = Aces(3, 8, busts=True).chances()
    success = sum(share for aced, share in chances.items() if aced.best >= 5 and not aced.bust)
    assert round(100 * success, 3) == 85.156
    assert round(100 * sum(share for aced, share in chances.items() if aced.bust), 3) == 4.297


def test_a_card_cannot_be_dealt_twice():
    with pytest.raises(Refusal, match="Ace of spades is not in the deck"):
        Asking([Answer("AS as")]).throw(Deal(2))


def test_real_dice_are_asked_for_throw_by_throw():
    chance = Asking([Answer(faces="3 4"), Answer(result="12")])
    assert [chance.throw(Total("2d6")), chance.throw(Total("2d6"))] == [7, 12]
    with pytest.raises(Unanswered):
        chance.throw(Total("2d6"))
    with pytest.raises(Refusal, match="from 2 to 12"):
        Asking([Answer(result="13")]).throw(Total("2d6"))
