"""The board's Initiative Grid: whose counters lie on each phase."""

from frontier_desk.games.twtw.fight import turns
from frontier_desk.games.twtw.fight.state import ShowdownScene
from frontier_desk.games.twtw.rules import initiative
from frontier_desk.games.twtw.rules.initiative import PHASES
from frontier_desk.tabletop.layout.blocks import Columns, Name, Section, TraitCard
from frontier_desk.tabletop.messages import Text, say


def section(scene: ShowdownScene, current: str | None) -> Section:
    """A card for each phase, all of one height."""
    placed = {phase: turns.in_phase(scene, phase) for phase in PHASES}
    height = max(1, *map(len, placed.values()))
    columns = []
    for phase, ids in placed.items():
        lines = [[_fighter(scene, id, id == current)] for id in ids]
        while len(lines) < height:
            lines.append([Name(" ")])
        columns.append([TraitCard(_heading(scene, phase), lines, current=current in ids)])
    return Section(say("Initiative Grid"), [Columns(columns)])


def _heading(scene: ShowdownScene, phase: int) -> list[Name]:
    full = initiative.tn(scene.rules, phase, "full")
    partial = initiative.tn(scene.rules, phase, "partial")
    why = say("The TNs for a full and a partial allotment.")
    return [Name(initiative.phase_name(phase)), Name(f"{full} / {partial}", why=why, tone="quiet")]


def _fighter(scene: ShowdownScene, id: str, is_current: bool) -> Name:
    name = scene.name_of(id)
    stance = scene.fight.stance(id)
    if stance.done or not scene.stands(id):
        return Name(name, note=say("done"), tone="quiet")
    note: Text = ""
    if scene.fight.revealed and stance.declared:
        note = turns.declared_class(scene, id).name
    return Name(name, note=note, tone="strong" if is_current else "plain")
