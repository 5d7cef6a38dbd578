from frontier_desk.games.boot_hill import GAME
from frontier_desk.tabletop.loading import load


def test_the_target_and_the_range_are_upgraded_from_version_1():
    stored = {
        "fighters": [{"id": "Ike"}, {"id": "Morgan", "side": "posse"}],
        "stances": {"Ike": {"target": "Morgan", "band": "long", "fired": True}},
        "deeds": [{"fighter": "Ike", "verb": "shoots", "target": "Morgan"}],
    }
    fight = load(stored, GAME.fight_kind, version=1)
    ike = fight.fighter("Ike")
    assert (ike.target, ike.distance, fight.stance("Ike").earned) == ("Morgan", 20, "same-target")
