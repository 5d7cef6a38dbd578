from frontier_desk.games.twtw import GAME
from frontier_desk.tabletop.emblems import EMBLEMS
from frontier_desk.tabletop.layout.paper_blocks import CounterSet
from frontier_desk.tabletop.messages import english
from tests.games.twtw.helpers import BLANK


def test_each_row_of_counters_is_one_players_set_with_a_mark_of_its_own():
    (page,) = GAME.printouts(BLANK)["counters"].pages
    sets = [block for block in page.blocks if isinstance(block, CounterSet)]
    assert len({each.mark for each in sets}) == 8
    counters = sets[0].counters
    assert [english(counter.name) for counter in counters] == [
        *("Maneuver", "Attack", "Advance", "Tactical Move", "Freestyle"),
        *("Full", "Partial"),
    ]
    assert len({tuple(counter.emblems) for counter in counters}) == 7
    assert {emblem for counter in counters for emblem in counter.emblems} <= EMBLEMS.keys()
