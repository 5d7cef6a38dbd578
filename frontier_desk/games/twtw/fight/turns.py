"""Whose turn it is to lay, draw, place or act, and what they declared."""

from functools import partial

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.fight.state import SURPRISED, USUAL_DISTANCE, ShowdownScene, Step
from frontier_desk.games.twtw.rules import initiative, traits
from frontier_desk.games.twtw.rules.action_classes import CLASSES, ActionClass
from frontier_desk.games.twtw.rules.initiative import LAST_PHASE, PHASES
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.state import OTHER_SIDE
from frontier_desk.tabletop.fight.tactics import usual_target
from frontier_desk.tabletop.messages import Text, say


def at_step(scene: ShowdownScene, *steps: Step) -> list[str]:
    """Those still in the fight who have got this far."""
    stance = scene.fight.stance
    return [id for id in scene.standing if stance(id).step in steps]


def is_npc(scene: ShowdownScene, id: str) -> bool:
    """Whether the Judge lays and draws for the fighter."""
    return scene.members[id].role == "npc"


def npcs_at_step(scene: ShowdownScene, *steps: Step) -> list[str]:
    """The NPCs among `at_step`."""
    return [id for id in at_step(scene, *steps) if is_npc(scene, id)]


def whose_turn(scene: ShowdownScene) -> str | None:
    """Nobody's, when it is time to reveal or to start a round.

    The heroes lay, the NPCs lay and draw, and the heroes draw. Placing can wait for the reveal.
    """
    fight = scene.fight
    if fight.stage != "running":
        return None
    waiting: dict[Step, list[str]] = {}
    for id in scene.standing:
        waiting.setdefault(fight.stance(id).step, []).append(id)
    if "lay" in waiting:
        return min(waiting["lay"], key=lambda id: is_npc(scene, id))
    if "draw" in waiting:
        return max(waiting["draw"], key=lambda id: is_npc(scene, id))
    if not fight.revealed:
        return None
    if "place" in waiting:
        return waiting["place"][0]
    if "act" in waiting:
        return _first_to_act(scene, waiting["act"])
    return None


def _first_to_act(scene: ShowdownScene, ids: list[str]) -> str:
    stances = scene.fight.stances
    phase = min(stances[id].phase or LAST_PHASE for id in ids)
    rivals = [id for id in ids if stances[id].phase == phase]
    if len(rivals) == 1:
        return rivals[0]
    if any(stances[id].rank for id in rivals):
        return min(rivals, key=in_phase(scene, phase).index)
    return min(rivals, key=partial(_place_in_phase, scene))


def phases_met(scene: ShowdownScene, id: str, result: int | None) -> list[int]:
    """By a fighter's draw. One who is surprised meets none."""
    if scene.fight.fighter(id).has(SURPRISED):
        return []
    return initiative.phases_met(scene.rules, result, scene.fight.stance(id).allotment)


def open_phases(scene: ShowdownScene, id: str) -> list[int]:
    """Where a fighter who has drawn may put their counters."""
    return phases_met(scene, id, scene.fight.stance(id).result) or [LAST_PHASE]


def order(scene: ShowdownScene) -> list[str]:
    """Phase by phase, and then those who have taken none."""
    placed = []
    for phase in PHASES:
        placed.extend(in_phase(scene, phase))
    return list(dict.fromkeys([*placed, *scene.fight.ids]))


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
            by_the_rules[id] = _place_in_phase(scene, id)
    ids = sorted(by_the_rules, key=by_the_rules.__getitem__)
    for rank, id in sorted(by_the_judge):
        ids.insert(rank - 1, id)
    return ids


def _place_in_phase(scene: ShowdownScene, id: str) -> tuple[tuple[bool, int, int], bool, str]:
    fighter = scene.fight.fighter(id)
    loses_ties = fighter.side != scene.fight.wins_ties
    return lateness(scene, id), loses_ties, fighter.group


@lasting
def _reflexes_die(sheet: Sheet) -> int:
    return traits.dice(sheet, "reflexes").sides


def lateness(scene: ShowdownScene, id: str) -> tuple[bool, int, int]:
    """The larger Reflexes die goes first and then the higher result, or the other way round.

    A group goes by the die of its first member.
    """
    stance = scene.fight.stance(id)
    sides = _reflexes_die(scene.sheet(scene.fight.group_of(id)[0]))
    result = stance.result or 0
    if scene.options.text("phase-order") == "die":
        return stance.late, -sides, -result
    return stance.late, -result, -sides


def targets(scene: ShowdownScene, id: str) -> list[str]:
    """Everyone else: the usual target, then the other foes, then the rest."""
    others_side = scene.fight.on_side(OTHER_SIDE[scene.fight.fighter(id).side])
    found = [usual_target(scene, id), *scene.foes(id), *others_side, *scene.fight.ids]
    return [other for other in dict.fromkeys(found) if other not in ("", id)]


def distance(scene: ShowdownScene, id: str, target: str) -> int:
    """In paces. A mount is as far off as its rider."""
    return scene.fight.distance_between(id, riders.fighter_at(scene, target), USUAL_DISTANCE)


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
