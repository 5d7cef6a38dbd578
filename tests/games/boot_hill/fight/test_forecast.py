"""A duel's forecast against its exact chances, worked out here from the manual alone."""

from collections import Counter
from functools import cache
from itertools import product

from frontier_desk.games.boot_hill import GAME
from frontier_desk.tabletop.fight.forecast import Forecast, ending_of, playing_on
from tests.games.boot_hill.helpers import BLANK
from tests.playing import fight_between, given, rated

FIGHTS = 800
MINOR, SERIOUS, MORTAL = "minor", "serious", "mortal"
SEVERITY = {
    **dict.fromkeys([1, 2, 17, 18, 19], MORTAL),
    **dict.fromkeys([3, 4, 12, 13, 14, 15, 16], SERIOUS),
    **dict.fromkeys([5, 6, 7, 8, 9, 10, 11], MINOR),
}
GUN_ARM = 7
UNHURT = (0, 0, False)
"""Minor wounds, serious wounds, and whether the gun arm is hit. The dead are None."""


def wounded(harm, face):
    minor, serious, arm = harm
    if SEVERITY[face] == MINOR and minor < 2:
        return minor + 1, serious, arm or face == GUN_ARM
    if SEVERITY[face] != MORTAL and not serious:
        return minor, 1, arm or face == GUN_ARM
    return None


@cache
def turn(accuracy, harm, gun, target):
    """The chance of each state of the gun and of the target. A gun is (loaded, turns jammed)."""
    loaded, jammed = gun
    if jammed:
        return {((False, jammed - 1), target): 1}
    if not loaded:
        return {((True, 0), target): 1}
    minor, serious, arm = harm
    dv = minor + serious + 2 * arm
    chances = Counter({((False, 3), target): 1 / 20})
    for face in range(1, 20):
        if dv <= face <= accuracy:
            chances[(False, 0), wounded(target, face)] += 1 / 20
        elif face == 1:
            for dice in product(range(1, 9), repeat=2):
                chances[(False, 0), wounded(target, sum(dice))] += 1 / 20 / 64
        else:
            chances[(False, 0), target] += 1 / 20
    return chances


def exact_chance_of_the_faster(fast_accuracy, slow_accuracy):
    accuracies = [fast_accuracy, slow_accuracy]
    fresh = UNHURT, (True, 0)
    going_on = {(fresh, fresh): 1.0}
    wins = [0.0, 0.0]
    acting = 0
    while sum(going_on.values()) > 1e-4:
        after = Counter()
        for ((harm, gun), (other_harm, other_gun)), chance in going_on.items():
            for (new_gun, target), share in turn(accuracies[acting], harm, gun, other_harm).items():
                if target is None:
                    wins[acting] += chance * share
                else:
                    after[(target, other_gun), (harm, new_gun)] += chance * share
        going_on = after
        acting = 1 - acting
    return wins[0]


def test_a_duel_with_single_shot_rifles_is_within_the_margin_of_the_exact_chance():
    def rifleman(name, speed, accuracy):
        sheet = rated(BLANK.changed(id=name, name=name), speed=speed, accuracy=accuracy)
        return given(sheet, "army-rifle")

    # So far apart in Speed that no bonus changes the order, and at medium range.
    scene = fight_between([rifleman("Fast", 18, 9)], [rifleman("Slow", 3, 14)])
    scene = scene.but(fight=scene.fight.with_distance(40))
    endings = []
    for number in range(FIGHTS):
        *_, end = playing_on(GAME.fight_rules, scene, 1, number)
        endings.append(ending_of(GAME.fight_rules, scene, end, GAME.wounds_marked))
    forecast = Forecast(endings)
    exact = exact_chance_of_the_faster(9, 14)
    assert abs(forecast.wins("posse") - exact) <= forecast.margin(exact)
    assert forecast.risks("Slow").dead == forecast.wins("posse")
