"""The parts of the board that show a standoff: who interrupts, the opposed test and the shots."""

from dataclasses import replace

from frontier_desk.games.nwod_1875.fight import buttons
from frontier_desk.games.nwod_1875.fight.actions.initiative import in_order
from frontier_desk.games.nwod_1875.fight.actions.standoff import (
    CallOff,
    DeclareInterrupt,
    HoldFire,
    next_shot,
    under_way,
    why_no_interrupt,
)
from frontier_desk.games.nwod_1875.fight.state import GunfightScene, Shot, Standoff
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.blocks import (
    Buttons,
    Cell,
    Grid,
    Input,
    Lines,
    Name,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import joined, say


def standoff_sections(scene: GunfightScene) -> list[Section]:
    """As much of a standoff as has happened, for as long as it lasts."""
    standoff = under_way(scene)
    if standoff is None:
        return []
    if standoff.stage == "declaring":
        return [_declarations(scene, standoff)]
    sections = []
    if standoff.successes:
        scores = [_test_score(scene, standoff, id) for id in standoff.successes]
        sections.append(Section(say("Who sees it coming"), [Scores(scores)]))
    if standoff.shots:
        sections.append(_shots(scene, standoff))
    return sections


def _declarations(scene: GunfightScene, standoff: Standoff) -> Section:
    lines = []
    for id in in_order(scene, scene.fight.ids):
        if id != standoff.threat:
            lines.append(_interrupt_line(scene, standoff, id))
    call_off = replace(buttons.button(scene, CallOff()), look="link")
    return Section(say("Who interrupts"), [Lines(lines), Buttons([call_off])])


def _interrupt_line(scene: GunfightScene, standoff: Standoff, id: str) -> list[Cell]:
    def declare(ticked: bool) -> Action:
        return buttons.button(scene, DeclareInterrupt(id, ticked)).act

    reason = why_no_interrupt(scene, id)
    name = Name(scene.name_of(id), note=reason)
    if not scene.stands(id):
        return [name]
    caption = say("The GM admits it") if reason else say("Interrupts")
    return [name, Input(flag(id, caption, id in standoff.interrupters), declare)]


def _test_score(scene: GunfightScene, standoff: Standoff, id: str) -> Score:
    own = standoff.successes[id]
    to_beat = standoff.successes[standoff.threat]
    if id == standoff.threat:
        verdict = say("the threat")
    elif own > to_beat:
        verdict = say("fires first")
    elif own == to_beat:
        verdict = say("a tie, fires after")
    else:
        verdict = say("fires after")
    return Score(joined([scene.name_of(id), verdict]), str(own))


def _shots(scene: GunfightScene, standoff: Standoff) -> Section:
    due = next_shot(scene)
    rows = []
    current = None
    for place, shot in enumerate(standoff.shots):
        if shot == due:
            current = place
        rows.append([Name(str(place + 1)), *_shot_cells(scene, shot, is_due=shot == due)])
    grid = Grid(headers=[""] * 4, rows=rows, weights=(1, 8, 7, 4), current=current)
    return Section(say("Shots"), [grid])


def _shot_cells(scene: GunfightScene, shot: Shot, *, is_due: bool) -> list[Cell]:
    shooter = scene.name_of(shot.shooter)
    who = say("{name} at {target}", name=shooter, target=scene.name_of(shot.target))
    which = Name(say("First shot"), tone="quiet")
    if shot.second:
        which = Name(say("Second pistol, costs a Move"), tone="quiet")
    if is_due:
        return [Name(who, tone="strong"), which, buttons.button(scene, HoldFire(shot))]
    result = shot.result
    if not result and not scene.stands(shot.shooter):
        result = say("lost")
    return [Name(who), which, Name(result)]
