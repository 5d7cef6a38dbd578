"""mypy, with the project's settings and plugin, catches the slips that the types are there for."""

import re
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[2]

PREAMBLE = """\
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.weapons import BaseWeapon, fists
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import Condition, Fight

weapon: BaseWeapon
sheet: Scene[Character]
fight: FightScene[Character, Fight[Condition]]  # Any stored type serves as a stance.
"""

SLIPS = [
    # The right line, the same with a slip, and what mypy says of it.
    ("weapon.capacity", "weapon.capcity", 'has no attribute "capcity"'),
    ("fists(fight.member('id'))", "fists(fight)", 'incompatible type "FightScene['),
    ("sheet.character.but(notes='')", "sheet.character.but(ntes='')", 'argument "ntes"'),
    ("sheet.but(today='')", "sheet.but(tody='')", 'argument "tody"'),
    ("sheet.changed(faction='')", "sheet.changed(facton='')", 'argument "facton"'),
    ("sheet.changed(mode='play')", "sheet.changed(mode='ply')", '"mode" to "changed"'),
    (
        "fight.with_stance('id', last_round=1)",
        "fight.with_stance('id', last_rund=1)",
        'argument "last_rund"',
    ),
]


def mypy_errors(path):
    """What mypy says of a file, by the text of the line. It runs with the project's cache."""
    command = [sys.executable, "-m", "mypy", str(path)]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=False)
    assert result.returncode == 1, result.stdout + result.stderr
    lines = path.read_text().splitlines()
    errors = {}
    for number, message in re.findall(rf"{path.name}:(\d+): error: (.*)", result.stdout):
        errors[lines[int(number) - 1]] = message
    return errors


def test_mypy_rejects_each_slip_and_accepts_the_right_spelling(tmp_path):
    program = PREAMBLE
    for right, wrong, _ in SLIPS:
        program += f"{right}\n{wrong}\n"
    path = tmp_path / "slips.py"
    path.write_text(program)
    errors = mypy_errors(path)
    assert list(errors) == [wrong for _, wrong, _ in SLIPS]
    for _, wrong, complaint in SLIPS:
        assert complaint in errors[wrong]
