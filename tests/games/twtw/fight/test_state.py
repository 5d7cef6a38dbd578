from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.fight.state import Stack
from frontier_desk.tabletop.loading import load


def test_last_rounds_counters_are_upgraded_from_version_1():
    stored = {
        "counters": {"Opal": {"declared": "advance"}},
        "last_laid": {"Opal": "tactical-move partial"},
    }
    fight = load(stored, GAME.fight_kind, version=1)
    assert fight.last_laid == {"Opal": Stack("tactical-move", "partial")}
    assert fight.stance("Opal").stack == Stack("advance", "full")
