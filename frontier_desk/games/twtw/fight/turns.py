"""Whose turn it is to lay, draw, place or act, and what they declared."""

from frontier_desk.games.twtw.fight.state import ShowdownScene, Step
from frontier_desk.games.twtw.rules import initiative, traits
from frontier_desk.games.twtw.rules.action_classes import CLASSES, ActionClass
from frontier_desk.games.twtw.rules.initiative import LAST_PHASE, PHASES
from frontier_desk.tabletop.messages import Text, say

_STEPS_BEFORE_THE_REVEAL: tuple[Step, ...] = ("place", "lay", "draw")
"""Whoever has drawn places at once, and everyone lays counters before the next one draws."""


def at_step(scene: ShowdownScene, step: Step) -> list[str]:
    """Those still in the fight who have got this far."""
    return [id for id in scene.standing if scene.fight.stance(id).step == step]


def npcs_at_step(scene: ShowdownScene, step: Step) -> list[str]:
    """The NPCs among `at_step`."""
    return [id for id in at_step(scene, step) if scene.members[id].role == "npc"]


def whose_turn(scene: ShowdownScene) -> str | None:
    """Nobody's, when it is time to reveal or to start a round."""
    if scene.fight.stage != "running":
        return None
    for step in _STEPS_BEFORE_THE_REVEAL:
        if waiting := at_step(scene, step):
            return waiting[0]
    if not scene.fight.revealed:
        return None
    to_act = at_step(scene, "act")
    for phase in PHASES:
        for id in in_phase(scene, phase):
            if id in to_act:
                return id
    return None


def open_phases(scene: ShowdownScene, id: str) -> list[int]:
    """Where a fighter who has drawn may put their counters."""
    stance = scene.fight.stance(id)
    return initiative.phases_met(scene.rules, stance.result, stance.allotment) or [LAST_PHASE]


def in_phase(scene: ShowdownScene, phase: int) -> list[str]:
    """Those whose counters lie on a phase, in the order in which they act."""
    by_the_rules = {}
    by_the_judge = []
    for id in scene.fight.ids:
        stance = scene.fight.stance(id)
        if stance.phase != phase:
            continue
        if stance.rank:
            by_the_judge.append((stance.rank, id))
        else:
            by_the_rules[id] = _lateness(scene, id)
    ids = sorted(by_the_rules, key=by_the_rules.__getitem__)
    for rank, id in sorted(by_the_judge):
        ids.insert(rank - 1, id)
    return ids


def _lateness(scene: ShowdownScene, id: str) -> tuple[bool, int, int]:
    """The larger Reflexes die goes first and then the higher result, or the other way round."""
    stance = scene.fight.stance(id)
    sides = traits.dice(scene.member(id), "reflexes").sides
    result = stance.result or 0
    if scene.options.text("phase-order") == "die":
        return stance.late, -sides, -result
    return stance.late, -result, -sides


def targets(scene: ShowdownScene, id: str) -> list[str]:
    """Everyone else: the other side before one's own, and within a side those who stand first."""
    own_side = scene.fight.fighter(id).side
    unlikeliness = {}
    for other in scene.fight.fighters:
        if other.id != id:
            unlikeliness[other.id] = other.side == own_side, not scene.stands(other.id)
    return sorted(unlikeliness, key=unlikeliness.__getitem__)


def declared_class(scene: ShowdownScene, id: str) -> ActionClass:
    """Freestyle, for one who has declared nothing."""
    return CLASSES[scene.fight.stance(id).declared or "freestyle"]


def misfit_warning(scene: ShowdownScene, id: str, really: ActionClass) -> Text:
    """Empty if the deed fits. Counters that lie face down are not given away."""
    declared = scene.fight.stance(id).declared
    if declared is None or declared == really.id or not scene.fight.revealed:
        return ""
    return say(
        "{name} declared {declared}, but this is classed as {really}.",
        name=scene.name_of(id),
        declared=CLASSES[declared].name,
        really=really.name,
    )
