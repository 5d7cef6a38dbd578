"""Shorthand for playing a gunfight. A fighter's id is their name."""

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.fight import actions as rounds
from frontier_desk.games.nwod_1875.fight.state import with_initiative, with_stance
from frontier_desk.tabletop.dice.chance import Answer, Asking
from frontier_desk.tabletop.layout.blocks import Button, Remark
from frontier_desk.tabletop.messages import english
from tests.playing import fight_between, given, inputs_for, parts_of, rated


def fighter(name, *entries, **ratings):
    """Nine dice with a pistol, five with fists; Health 7, Defense 2 and Initiative 5."""
    sheet = GAME.blank_scene().changed(id=name, name=name, mode="free")
    usual = {"strength": 3, "dexterity": 3, "stamina": 2, "wits": 2, "composure": 2}
    sheet = rated(sheet, **usual | {"firearms": 3, "brawl": 2, "weaponry": 2} | ratings)
    for entry in entries:
        sheet = given(sheet, entry)
    return sheet


def started(posse, opposition, **initiatives):
    """Round 1. Without `initiatives`, everyone acts in the order given."""
    scene = fight_between(posse, opposition)
    for place, id in enumerate(scene.fight.ids):
        scene = with_initiative(scene, id, initiatives.get(id, 20 - 5 * place))
    return rounds.next_round(scene)


def pointing(scene, *ids):
    for id in ids:
        scene = with_stance(scene, id, gun="pointed")
    return scene


def called(scene, procedure_id, *results, **inputs):
    """The scene after a roll whose results are called out, one a throw."""
    procedure, values = inputs_for(scene, procedure_id, **inputs)
    chance = Asking(Answer(result=str(result)) for result in results)
    outcome = procedure.run(scene, values, chance)
    assert len(chance.thrown) == len(results)
    return outcome.change(scene)


def next_step(scene):
    return english(GAME.board.next_step(scene).text)


def space(scene, *results):
    act = GAME.board.next_step(scene).act
    return called(scene, act.procedure, *results, **act.inputs) if results else act.change(scene)


def button(scene, text):
    buttons = (part for part in parts_of(GAME.board.screen(scene)) if isinstance(part, Button))
    return next(each for each in buttons if english(each.text) == text)


def click(scene, text):
    assert button(scene, text).enabled
    return button(scene, text).act.change(scene)


def _preview(scene, procedure_id, inputs):
    procedure, values = inputs_for(scene, procedure_id, **inputs)
    return procedure.preview(scene, values)


def dice(scene, procedure_id="fight-attack", **inputs):
    return _preview(scene, procedure_id, inputs)[0].breakdown.total


def remarks(scene, procedure_id="fight-attack", **inputs):
    blocks = _preview(scene, procedure_id, inputs)
    return [english(block.text) for block in blocks if isinstance(block, Remark)]


def spent(scene, id):
    turn = scene.fight.stance(id).turn
    return {action for action in ("instant", "move", "defense") if getattr(turn, action)}
