"""Fights to test with."""

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.fight import rounds
from tests.games.deadlands.posse import hero, press
from tests.playing import fight_between, given

BOARD = GAME.board


def fighter(name, role="pc", edition="revised"):
    sheet = hero(name, edition, role=role, quickness="1d12", deftness="1d12", vigor="1d12").changed(
        id=name
    )
    return given(given(given(sheet, "shootin", 1, "pistol"), "guts"), "colt-army")


def standoff(jo=None):
    jo = jo or fighter("Jo")
    return fight_between([jo], [fighter("Hale", "npc")])


def order(scene):
    return [(card.holder, card.card) for card in rounds.countdown(scene)]


def space(scene, faces="", cards="", **inputs):
    return press(scene, [BOARD.next_step(scene)], "", faces, cards, **inputs)[1]
