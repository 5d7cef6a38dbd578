"""A rule's short cut is taken for the odds, and for nothing else."""

from random import Random

from frontier_desk.tabletop.dice.chance import Answer, Asking, Rolling, only_odds_wanted
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.rolls.odds import odds_of
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


class BareChance:
    def throw(self, throw, purpose="", *, aside=False):
        return throw.roll(RandomSource(Random(0))).reading


def test_any_chance_that_rolls_dice_plays_the_real_rule():
    assert not only_odds_wanted(BareChance())


def test_the_question_is_neither_logged_nor_put_to_a_player():
    for chance in Rolling(RandomSource(Random(0))), Asking([Answer(faces="4")]):
        assert not only_odds_wanted(chance)
        chance.throw(Total("d6"), "damage")
        assert [thrown.purpose for thrown in chance.thrown] == ["damage"]


def test_the_odds_take_the_short_cut():
    def run(scene, inputs, chance):
        return Outcome("short" if only_odds_wanted(chance) else "long", "")

    procedure = Procedure(id="way", name="Way", run=run, outcomes={"short": "", "long": ""})
    assert finish(odds_of(procedure, None, Values({}))).outcomes == {"short": 1, "long": 0}
