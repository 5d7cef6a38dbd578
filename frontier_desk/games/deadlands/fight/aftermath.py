"""After the last shot: who is still bleeding, and what can be done for the hurt."""

from functools import partial

from frontier_desk.games.deadlands.arcane.harrowed import ComeBack, may_come_back
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.fight.buttons import roll_button
from frontier_desk.games.deadlands.fight.rulings import BANDAGE
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.games.deadlands.rules.healing import Doctoring, catch_breath
from frontier_desk.games.deadlands.rules.waiting_wounds import TakeWounds
from frontier_desk.games.deadlands.rules.wounds import (
    ROUNDS_A_MINUTE,
    after_bleeding,
    bandage,
    is_bleeding,
    is_dead,
)
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.fight.board import fighter_name, member_edit
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import say, say_count

_BREATH = Edit(say("Catch your breath"), catch_breath)
_LONGEST_WAIT = 60


def care_buttons(scene: GunfightScene, id: str) -> list[Button]:
    """Nobody gets their breath back while they bleed."""
    sheet = scene.member(id)
    if sheet.character.blows:
        return [roll_button(id, TakeWounds)]
    if may_come_back(sheet):
        return [roll_button(id, ComeBack)]
    if is_dead(sheet):
        return []
    buttons = [roll_button(id, Doctoring)]
    if is_bleeding(sheet):
        buttons.insert(0, Button(BANDAGE.name, member_edit(id, BANDAGE)))
    elif sheet.character.wind_lost:
        buttons.append(Button(_BREATH.name, member_edit(id, _BREATH)))
    return buttons


@remembered
def _minutes_to_live(sheet: Sheet) -> int:
    minutes = 0
    while is_bleeding(sheet) and minutes < _LONGEST_WAIT:
        sheet = after_bleeding(sheet, ROUNDS_A_MINUTE)
        minutes += 1
    return minutes


def _bleeders(scene: GunfightScene) -> list[str]:
    return [id for id in scene.fight.ids if is_bleeding(scene.member(id))]


def _a_minute_later(scene: GunfightScene) -> GunfightScene:
    for id in _bleeders(scene):
        scene = scene.on_member(id, partial(after_bleeding, rounds=ROUNDS_A_MINUTE))
        if is_dead(scene.member(id)):
            scene = scene.told(say("{name} bleeds to death.", name=scene.name_of(id)))
    return scene.but(fight=scene.fight.later(1))


def _bandage_everyone(scene: GunfightScene) -> GunfightScene:
    for id in _bleeders(scene):
        scene = scene.on_member(id, bandage)
    return scene


def waiting_hits_section(scene: GunfightScene) -> list[Block]:
    """Those who are not among the hurt only because a hit still waits for their chips."""
    lines: list[list[Cell]] = []
    for id in scene.fight.ids:
        if scene.members[id].blows and scene.member(id).injury == "unhurt":
            lines.append([fighter_name(scene, id), roll_button(id, TakeWounds)])
    if not lines:
        return []
    return [Section(say("Hits still to take"), [Lines(lines)])]


def bleeding_section(scene: GunfightScene) -> list[Block]:
    """How long each one who bleeds has left, if anyone does."""
    blocks: list[Block] = []
    for id in _bleeders(scene):
        warning = say_count(
            "Without help, {name} dies within {count} minute.",
            "Without help, {name} dies within {count} minutes.",
            _minutes_to_live(scene.member(id)),
            name=scene.name_of(id),
        )
        blocks.append(Remark(warning, "warning"))
    if not blocks:
        return []
    edits = [
        Edit(say("Bandage everyone"), _bandage_everyone),
        Edit(say("A minute of bleeding"), _a_minute_later),
    ]
    blocks.append(Buttons([Button(edit.name, edit) for edit in edits]))
    return [Section(say("Still bleeding"), blocks)]
