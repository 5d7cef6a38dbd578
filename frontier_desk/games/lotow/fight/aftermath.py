"""What follows a finished game: injuries, experience, advances, loot and rest."""

from dataclasses import replace

from frontier_desk.games.lotow.character import Posse
from frontier_desk.games.lotow.fight import forces
from frontier_desk.games.lotow.fight.forces import Band
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.posse import after_game, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.fight.board import fighter_name, for_fighter
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say


def _posses(scene: SkirmishScene) -> list[str]:
    return [id for id in scene.fight.ids if isinstance(scene.members.get(id), Posse)]


def _is_finished(scene: SkirmishScene) -> bool:
    return scene.fight.stage == "finished"


PROCEDURES = (
    for_fighter(after_game.INJURY, among=forces.figures),
    replace(for_fighter(after_game.ADVANCE, among=forces.figures), listed=_is_finished),
    replace(for_fighter(after_game.LOOT, among=_posses), listed=_is_finished),
)


def blocks(scene: SkirmishScene) -> list[Block]:
    """A section for each band."""
    steps = Remark(say("After the game: injuries, experience and advances, loot, then rest."))
    return [steps, *(_section(scene, band) for band in forces.bands(scene))]


def _line(scene: SkirmishScene, id: str) -> list[Cell]:
    figure = scene.member(id)
    who = {"fighter": id}
    if figure.character.status == "dead":
        return [fighter_name(scene, id, say("Dead"))]
    if scene.fight.is_out(figure) and not profile.wounds_left(figure):
        injury = Button(say("Roll the injury"), Roll("injury", who), "primary")
        return [fighter_name(scene, id, say("Out of action")), injury]
    points = say("{points} XP", points=figure.character.balance)
    note = joined([points, cells.names(figure.held("injury"))])
    advance = say("Advance due") if after_game.advances_due(figure) else say("Roll an advance")
    return [fighter_name(scene, id, note), Button(advance, Roll("advance", who), "link")]


def _section(scene: SkirmishScene, band: Band) -> Section:
    figures = map(scene.member, band.ids)
    living = [figure for figure in figures if figure.character.status != "dead"]
    buttons = [Button(say("Award experience"), after_game.award_experience(living))]
    aside: Text = ""
    if band.posse:
        loot = Roll("loot", {"fighter": band.posse.character.id})
        buttons.append(Button(say("Loot and wages"), loot))
        cash = profile.dollars(treasury.cash(band.posse).total)
        aside = say("Infamy {infamy} · {cash}", infamy=Roster(band.posse).infamy.total, cash=cash)
    buttons.append(Button(say("Rest for the next game"), after_game.rest(living)))
    lines = Lines([_line(scene, id) for id in band.ids])
    return Section(band.name, [lines, Buttons(buttons)], aside)
