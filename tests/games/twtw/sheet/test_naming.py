import pytest

from frontier_desk.games.twtw.rules import initiative
from frontier_desk.games.twtw.sheet import naming
from frontier_desk.tabletop.messages import Refusal
from tests.games.twtw.helpers import BLANK, read
from tests.playing import answered


@pytest.mark.parametrize(("name", "reason"), [(" ", "needs a name"), ("shooting", "already")])
def test_a_skill_needs_a_name_of_its_own(name, reason):
    sheet = read(BLANK, "Skills", "Shooting 2")
    with pytest.raises(Refusal, match=reason):
        answered(sheet, naming.name_skill(sheet), name=name)


def test_a_named_edge_adds_its_bonus():
    ask = naming.name_edge(BLANK)
    sheet = answered(BLANK, ask, name="Hair trigger", target="initiative", amount=2)
    parts = initiative.reflex_check(sheet).modifier.parts
    assert [(part.name, part.amount, part.origin) for part in parts] == [
        ("Hair trigger", 2, "yours")
    ]
