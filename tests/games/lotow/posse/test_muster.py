from random import Random

import pytest

from frontier_desk.games.lotow.posse import muster
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.tabletop.messages import Refusal
from tests.games.lotow.outfits import BLANK, posse
from tests.playing import (
    chores,
    faults,
    roll,
)


@pytest.mark.parametrize("list", BLANK.rules.choices("list"))
def test_a_filled_posse_is_legal_and_armed_and_repeats_no_first_name(list):
    for budget in (130, 300):
        full = muster.fill(posse("P", list).changed(budget=budget), Random(budget))
        assert faults(full) + chores(full) == []
        names = [each.character.name.split()[0] for each in PosseFigures(full).fit]
        assert len(set(names)) == len(names)


def test_filling_follows_its_die():
    empty = posse("P", "lawmen")

    def names(face):
        return [each.name for each in roll(empty, "muster", face).change(empty).members.values()]

    assert names("7") == names("7") != names("8")
    with pytest.raises(Refusal, match="no money"):
        roll(empty.changed(budget=5), "muster", "7")
