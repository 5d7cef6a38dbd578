"""Heroes and fights to test with."""

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.traits import with_dice
from frontier_desk.games.deadlands.fight.state import countdown
from frontier_desk.games.deadlands.rules.weapons import Weapon
from frontier_desk.tabletop.layout.actions import Later
from frontier_desk.tabletop.layout.blocks import Button
from tests.playing import fight_between, given, press, row_of, with_option


def hero(name="Jo", edition="original", mode="play", role="pc", **traits):
    sheet = with_option(GAME.blank_scene(), "edition", edition)
    for trait, dice in traits.items():
        sheet = with_dice(sheet, trait, read_dice(dice, trait))
    return sheet.changed(name=name, mode=mode, role=role)


BOARD = GAME.board
RULES = GAME.fight_rules


def fighter(name, role="pc", edition="revised"):
    sheet = hero(name, edition, role=role, quickness="1d12", deftness="1d12", vigor="1d12").changed(
        id=name
    )
    return given(given(given(sheet, "shootin", 1, "pistol"), "guts"), "colt-army")


def standoff(jo=None):
    jo = jo or fighter("Jo")
    return fight_between([jo], [fighter("Hale", "npc")])


def order(scene):
    return [(card.holder, card.card) for card in countdown(scene)]


def space(scene, faces="", cards="", **inputs):
    return press(scene, [BOARD.next_step(scene)], "", faces, cards, **inputs)[1]


def chips_of(scene, id):
    """The chips in a fighter's row, which `press` takes as it does buttons."""
    return row_of(scene, id).chips


def opened(scene, menu):
    """The items of a menu, for `press`."""
    if isinstance(menu, Later):
        menu = menu.build(scene)
    return [Button(*item) for item in menu.items]


def together(*sheets):
    """Jo against these, who act as one group."""
    scene = fight_between([fighter("Jo")], sheets)
    for sheet in sheets[1:]:
        scene = RULES.join_group(scene, sheet.character.id, sheets[0].character.id)
    return scene


PAIR, NOTHING = "9C 9D 2H 5S KC", "2C 5D 9H JS KC"


def huckster(edition="original", occult=3, hexslinging=2):
    sheet = hero(edition=edition, smarts="4d12", spirit="3d10", vigor="2d8", knowledge="2d8")
    sheet = given(given(sheet, "huckster"), "academia", occult, "occult")
    return given(given(given(sheet, "hexslingin", hexslinging), "shadow-man", 1), "guts", 1)


def harrowed(sheet, dominion=None, manitou="common"):
    return given(sheet, "harrowed").changed(
        dominion=dominion, manitou=manitou, manitou_spirit="2d8"
    )


def preacher():
    sheet = given(given(hero(spirit="2d12"), "blessed"), "faith", 3)
    return with_option(given(sheet, "professional", 2, "theology"), "unknown-miracles", True)


def gunman(gun, edition="original"):
    sheet = given(
        hero(edition=edition, deftness="2d12"), "shootin", 1, "pistol, shotgun, automatics"
    )
    return given(given(sheet, "fannin"), gun)


def afraid(sheet):
    """−2 near snakes."""
    return given(sheet, "minor-phobia", detail="snakes")


NEAR = "minor-phobia-itisnear"


def read(sheet, cells):
    for column in GAME.columns(sheet.rules):
        for item in filter(None, cells.get(column.header, [])):
            sheet = column.read(sheet, item)
    return sheet


def written(sheet):
    return {column.header: list(column.write(sheet)) for column in GAME.columns(sheet.rules)}


def loaded(held):
    return Weapon.of(held).loaded
