"""The state of a fight: each fighter's counters, where they lie, and who acts when."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from msgspec import Meta

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import initiative
from frontier_desk.games.twtw.rules.action_classes import CLASSES, ActionClass, ClassId
from frontier_desk.games.twtw.rules.initiative import LAST_PHASE, Allotment
from frontier_desk.tabletop.fight.board import fight_in
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.stored import Stored

Step = Literal["lay", "draw", "place", "act", "done"]


class Counters(Stored, frozen=True):
    """One fighter's round."""

    declared: ClassId | None = None
    allotment: Allotment = "full"
    drawn: bool = False
    result: int | None = None
    """None after the draw is a critical failure."""
    phase: Annotated[int, Meta(ge=1, le=LAST_PHASE)] | None = None
    late: bool = False
    """Met no TN."""
    rank: Annotated[int, Meta(ge=1)] | None = None
    """A place within the phase, by the Judge's word."""
    done: bool = False
    did: Text = ""
    target: str = ""
    """Whom that was done to. An id, so that a secret fighter can stay nameless."""
    misfit: ClassId | None = None
    """The class of what was really done, if not the declared one."""

    @property
    def step(self) -> Step:
        if self.done:
            return "done"
        if self.declared is None:
            return "lay"
        if self.phase:
            return "act"
        return "place" if self.drawn else "draw"


class Showdown(Fight[Any], frozen=True, kw_only=True):
    counters: Mapping[str, Counters] = {}
    revealed: bool = False
    last_laid: Mapping[str, str] = {}
    """Each fighter's class and allotment in the last round, with a space between."""

    def of(self, id: str) -> Counters:
        return self.counters.get(id, Counters())

    def with_counters(self, id: str, **changes: Any) -> Self:
        return self.but(counters={**self.counters, id: self.of(id).but(**changes)})

    def next_round(self) -> Self:
        laid = {
            id: f"{counters.declared} {counters.allotment}"
            for id, counters in self.counters.items()
            if counters.declared
        }
        return Fight.next_round(self).but(counters={}, revealed=False, last_laid=laid)


def showdown(scene: Sheet) -> Showdown:
    return fight_in(scene, Showdown)


def at_step(scene: Sheet, *steps: Step) -> list[str]:
    """Those still in the fight who have got this far."""
    fight = showdown(scene)
    return [
        id
        for id in fight.ids
        if fight.of(id).step in steps and not character.is_out(scene.member(id))
    ]


def lay(scene: Sheet, id: str, declared: str, allotment: str) -> Sheet:
    fight = showdown(scene)
    if fight.of(id).step not in ("lay", "draw"):
        raise Refusal(say("The draw has locked those counters."))
    return scene.but(fight=fight.with_counters(id, declared=declared, allotment=allotment))


def open_phases(scene: Sheet, id: str) -> list[int]:
    counters = showdown(scene).of(id)
    return initiative.phases_met(scene.rules, counters.result, counters.allotment) or [LAST_PHASE]


def drawn(scene: Sheet, id: str, result: int | None) -> Sheet:
    """With only one phase open there is nothing to choose, and the stack goes there."""
    fight = showdown(scene)
    late = not initiative.phases_met(scene.rules, result, fight.of(id).allotment)
    scene = scene.but(fight=fight.with_counters(id, drawn=True, result=result, late=late))
    phases = open_phases(scene, id)
    return place(scene, id, phases[0]) if len(phases) == 1 else scene


def place(scene: Sheet, id: str, phase: int) -> Sheet:
    fight = showdown(scene)
    if fight.of(id).step != "place":
        raise Refusal(say("Counters are placed once, after the draw, and then they stay."))
    if phase not in open_phases(scene, id):
        raise Refusal(say("The check does not open {phase}.", phase=initiative.phase_name(phase)))
    return scene.but(fight=fight.with_counters(id, phase=phase))


def in_phase(scene: Sheet, phase: int) -> list[str]:
    """The larger Reflexes die goes first and then the higher result, or the other way round."""
    fight, by_die = showdown(scene), scene.options.text("phase-order") == "die"

    def lateness(id: str) -> tuple[bool, int, int]:
        counters = fight.of(id)
        sides = character.trait_dice(scene.member(id), "reflexes").sides
        result = counters.result or 0
        return (counters.late, -sides, -result) if by_die else (counters.late, -result, -sides)

    here = [id for id in fight.ids if fight.of(id).phase == phase]
    ids = sorted((id for id in here if not fight.of(id).rank), key=lateness)
    for rank, id in sorted((rank, id) for id in here if (rank := fight.of(id).rank)):
        ids.insert(rank - 1, id)
    return ids


def order(scene: Sheet) -> list[str]:
    return [id for phase in initiative.PHASES for id in in_phase(scene, phase)]


@lru_cache(maxsize=4)
def whose_turn(scene: Sheet) -> str | None:
    """Everyone lays counters before anyone is asked to draw, and nobody acts before the reveal."""
    fight = showdown(scene)
    if fight.stage != "running":
        return None
    waiting = at_step(scene, "place") or at_step(scene, "lay") or at_step(scene, "draw")
    if not waiting and fight.revealed:
        to_act = at_step(scene, "act")
        waiting = [id for id in order(scene) if id in to_act]
    return next(iter(waiting), None)


def misfit_warning(scene: Sheet, id: str, really: ActionClass) -> Text:
    """Empty if the deed fits. Counters that lie face down are not given away."""
    fight = showdown(scene)
    declared = fight.of(id).declared
    if declared in (None, really.id) or not fight.revealed:
        return ""
    return say(
        "{name} declared {declared}, but this is classed as {really}.",
        name=scene.members[id].title,
        declared=CLASSES[str(declared)].name,
        really=really.name,
    )


def acted(scene: Sheet, id: str, what: Text, really: ActionClass, target: str = "") -> Sheet:
    fight = showdown(scene)
    if warning := misfit_warning(scene, id, really):
        fight = fight.with_counters(id, misfit=really.id).told(warning)
    return scene.but(fight=fight.with_counters(id, done=True, did=what, target=target))
