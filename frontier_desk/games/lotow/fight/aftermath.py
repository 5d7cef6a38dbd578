"""What a finished fight shows: the winner, the kills, and what became of everyone."""

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import after_game, forces
from frontier_desk.games.lotow.fight.forces import Band
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.posse import prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.board import fighter_name
from frontier_desk.tabletop.layout.actions import Ask, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Cell,
    Grid,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say

PROCEDURES = (after_game.AFTER_GAME,)


def _roll(answers: Values) -> Roll:
    return Roll(after_game.AFTER_GAME.id, answers.given, at_once=True)


def run_button(scene: SkirmishScene) -> Button | None:
    """Until it has been run. If the fight was stopped undecided, it first asks who won."""
    if not after_game.is_due(scene):
        return None
    name = say("Run the after-game")
    summary = after_game.AFTER_GAME.summary
    if scene.is_decided:
        return Button(name, Roll(after_game.AFTER_GAME.id), "primary", summary)
    return Button(name, Ask(name, [after_game.winner_field(scene)], _roll, summary), "primary")


def blocks(scene: SkirmishScene) -> list[Block]:
    """The result, any advances to choose, and a section for each band."""
    done = scene.fight.reckoning
    winner = done.winner if done else scene.winner or ""
    found: list[Block] = []
    if done or scene.is_decided:
        found.append(Remark(after_game.verdict(scene, winner), "strong"))
    if done and (choices := _choices(scene)):
        found.append(Section(say("Advances to choose"), [Lines(choices)]))
    return [*found, *(_section(scene, band) for band in forces.bands(scene))]


def _choices(scene: SkirmishScene) -> list[list[Cell]]:
    lines = []
    for band in forces.bands(scene):
        figures = [scene.member(id) for id in band.ids]
        lines.extend(cells.advance_choices(figures, band.posse))
    return lines


def _ending(scene: SkirmishScene, id: str) -> Name:
    if id in forces.casualties(scene):
        return Name(say("Out of action"), tone="warning")
    if id in forces.fled(scene):
        return Name(say("Fled"), tone="quiet")
    return Name(say("Standing ‹not down›"))


def _row(scene: SkirmishScene, id: str) -> list[Cell]:
    felled = listing(scene.name_of(other) for other in after_game.foes_felled(scene, id))
    row: list[Cell] = [fighter_name(scene, id), _ending(scene, id), Name(felled)]
    if done := scene.fight.reckoning:
        row.append(Name(joined(done.lines.get(id, ()))))
    return row


def _standing_of(posse: Sheet) -> Text:
    cash = prices.dollars(treasury.cash(posse).total)
    return say("Infamy {infamy} · {cash}", infamy=PosseFigures(posse).infamy.total, cash=cash)


def _section(scene: SkirmishScene, band: Band) -> Section:
    done = scene.fight.reckoning
    headers = [say("Figure"), say("At the end"), say("Kills")]
    if done:
        headers.append(say("After the game"))
    rows = [_row(scene, id) for id in band.ids]
    found: list[Block] = [Grid(headers, rows, (4, 3, 4, 6)[: len(headers)])]
    if not band.posse:
        return Section(band.name, found)
    if done and (takings := done.lines.get(band.posse.character.id)):
        found.append(Remark(joined(takings), "strong"))
    return Section(band.name, found, _standing_of(band.posse))
