"""Shorthand for the characters and gunfights of 1875. A fighter's id is their name."""

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import attributes
from frontier_desk.games.nwod_1875.fight.actions.initiative import NextRound, SetInitiative
from frontier_desk.tabletop.messages import english
from tests.playing import fight_between, given, preview, rated, row_of

RULES = GAME.fight_rules


def mack():
    """A fair shot and a fair rider, with nothing in his hands."""
    blank = GAME.blank_scene().changed(name="Mack", mode="free")
    return rated(blank, strength=3, dexterity=4, firearms=3, presence=2, ride=2, animal_ken=1)


def fighter(name, *entries, **ratings):
    """Nine dice with a pistol, five with fists; Health 7, Defense 2 and Initiative 5."""
    sheet = GAME.blank_scene().changed(id=name, name=name, mode="free")
    sheet = rated(sheet, strength=3, dexterity=3, stamina=2, wits=2, composure=2)
    sheet = rated(sheet, firearms=3, brawl=2, weaponry=2)
    sheet = rated(sheet, **ratings)
    for entry in entries:
        sheet = given(sheet, entry)
    return GAME.carry_over_horses(sheet)


def mounted(sheet, **own):
    """With a horse that has these numbers of its own."""
    return GAME.carry_over_horses(given(sheet, "horse", **own))


def changeling(seeming="", court="", mantle=1, **ratings):
    """Every Attribute is 2, Wyrd is 1, and there are five points of Glamour."""
    sheet = GAME.blank_scene(form="changeling").changed(name="Wren", mode="free")
    sheet = rated(sheet, **{rating.id: 2 for rating in attributes(sheet.rules)})
    if seeming:
        sheet = given(sheet, seeming)
    if court:
        sheet = given(sheet, court, mantle)
    return rated(sheet, **ratings)


def creature(archetype):
    rules = GAME.blank_scene().rules
    made = GAME.new_creature(rules, rules.named("archetype", archetype))
    return GAME.blank_scene(rules).with_character(made)


def started(posse, opposition, **initiatives):
    """Round 1. Without `initiatives`, everyone acts in the order given."""
    scene = fight_between(posse, opposition)
    for place, id in enumerate(scene.fight.ids):
        scene = SetInitiative(id, initiatives.get(id, 20 - 5 * place)).apply(scene)
    return next_round(scene)


def duel(*entries):
    """Ann, with these, is about to act against Bo and Cy."""
    return started([fighter("Ann", *entries)], [fighter("Bo", "pistol"), fighter("Cy")])


def next_round(scene):
    return NextRound().apply(scene)


def pointing(scene, *ids):
    for id in ids:
        scene = scene.with_stance(id, gun="pointed")
    return scene


def marked_dead(scene, *ids):
    for id in ids:
        scene = scene.with_member(scene.members[id].but(status="dead"))
    return scene


def dice(scene, procedure_id="fight-attack", **inputs):
    """The size of the pool that the roller shows."""
    blocks = preview(scene, procedure_id, **inputs)
    return next(block.breakdown.total for block in blocks if hasattr(block, "breakdown"))


def spent(scene, id):
    turn = scene.fight.turn(id)
    return {action for action in ("instant", "move", "defense") if getattr(turn, action)}


def chip(scene, id, text):
    return next(each for each in row_of(scene, id).chips if english(each.text) == text)
