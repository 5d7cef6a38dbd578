"""Heroes, and the steps of a round, for the tests."""

from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.fight import turns
from frontier_desk.games.twtw.fight.opening import LayCounters, PlaceCounters
from frontier_desk.games.twtw.fight.state import Stack
from frontier_desk.games.twtw.rules.initiative import PHASES
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.dice.chance import Answer, Asking
from frontier_desk.tabletop.layout.blocks import Chip, Name
from frontier_desk.tabletop.messages import english
from tests.playing import (
    board_of,
    faces,
    given,
    inputs_for,
    menu_item,
    parts_of,
    rated,
    roll,
    row_of,
)

BLANK = GAME.blank_scene()
BOARD = GAME.board
COLUMNS = {column.header: column for column in GAME.columns(BLANK.rules)}


def revolver(sheet):
    return Weapon.of(sheet.get("revolver"))


def with_card(sheet, procedure_id, result, **inputs):
    procedure, values = inputs_for(sheet, procedure_id, **inputs)
    return procedure.run(sheet, values, Asking([Answer(result=result)]))


def read(sheet, header, *items):
    for item in items:
        sheet = COLUMNS[header].read(sheet, item)
    return sheet


def fighter(name, die, role="pc"):
    sheet = GAME.blank_scene().changed(id=name, name=name, role=role)
    return given(given(rated(sheet, reflexes_die=die), "shooting", 1), "revolver")


def declare(scene, id, stack):
    return menu_item(scene, row_of(scene, id).chips[-1].act, stack).change(scene)


def reveal(scene, toss=""):
    return roll(scene, "reveal", toss).change(scene)


def lay(scene, id, declared, allotment):
    return LayCounters(id, Stack(declared, allotment)).apply(scene)


def draw(scene, id, face):
    return roll(scene, "draw", faces(reflexes=face), fighter=id).change(scene)


def place(scene, id, phase):
    return PlaceCounters(id, phase).apply(scene)


def acting_order(scene):
    return [id for phase in PHASES for id in turns.in_phase(scene, phase)]


def on_the_board(scene):
    texts = []
    for part in parts_of(board_of(scene)):
        if isinstance(part, Name):
            texts += [part.text, part.note, part.why]
        elif isinstance(part, Chip):
            texts.append(part.text)
    return " | ".join(map(english, texts))
