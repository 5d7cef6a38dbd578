"""Heroes to test with."""

from random import Random

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.traits import with_dice
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource, TypedSource
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import english
from tests.playing import parts_of, roll, with_option


def hero(name="Jo", edition="original", mode="play", role="pc", **traits):
    sheet = with_option(GAME.blank_scene(), "edition", edition)
    for trait, dice in traits.items():
        sheet = with_dice(sheet, trait, read_dice(dice, trait))
    return sheet.changed(name=name, mode=mode, role=role)


def after(scene, procedure, faces="", cards="", **inputs):
    outcome = roll(scene, procedure, faces, cards, **inputs)
    return outcome, outcome.change(scene) if outcome.change else scene


def told(outcome):
    return " ".join(map(english, [outcome.headline, *outcome.steps]))


def offers(outcome):
    return [english(button.text) for button in outcome.then]


def buttons(scene):
    page = GAME.board.screen(scene) if isinstance(scene, FightScene) else GAME.screen(scene)
    return [part for part in parts_of(page) if isinstance(part, Button)]


def press(scene, buttons, text, faces="", cards="", **answers):
    """Clicks the button that starts with `text`. Gives its outcome, if any, and the scene."""
    action = next(button.act for button in buttons if english(button.text).startswith(text))
    return _carry_out(scene, action, faces, cards, answers)


def _carry_out(scene, action, faces, cards, answers):
    match action:
        case Edit():
            return None, action.change(scene)
        case Ask():
            return _carry_out(scene, action.then(Values(answers)), faces, cards, {})
    procedure = procedure_for(scene, action.procedure)
    source = TypedSource(faces, cards, RandomSource(Random(0)))
    values = procedure.fill(scene, {**action.inputs, **answers})[1]
    outcome = procedure.run(scene, values, Rolling(source))
    source.check_used_up()
    return outcome, outcome.change(scene) if outcome.change else scene
