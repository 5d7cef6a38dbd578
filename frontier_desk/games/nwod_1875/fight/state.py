"""Where a gunfight stands."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.games.nwod_1875.rules import wounds as health
from frontier_desk.tabletop.fight.board import fight_in
from frontier_desk.tabletop.fight.state import Fight, Side
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Level
from frontier_desk.tabletop.stored import Stored

Readiness = Literal["holstered", "drawn", "pointed", "slung"]
Threat = Literal["holstered", "drawn", "slung"]

READINESS: dict[str, Text] = {
    "holstered": say("Gun holstered"),
    "drawn": say("Gun in hand"),
    "pointed": say("Gun pointed"),
    "slung": say("Longarm slung"),
}
UNCONSCIOUS = "unconscious"


class Turn(Stored, frozen=True):
    """What one fighter has spent this round."""

    instant: bool = False
    move: bool = False
    defense: bool = False
    dodging: bool = False
    willpower: bool = False
    conscious: bool = False
    """Has made this round’s roll to stay awake."""
    ride: Literal["", "passed", "failed"] = ""
    attacked: Level = 0
    """How many attacks this fighter's Defense has met."""
    last_target: str = ""
    last_weapon: str = ""
    second_pistol: bool = False
    """A Gunslinger's second shot is still to come."""
    done: bool = False


class Stance(Stored, frozen=True):
    initiative: Level | None = None
    rolled: Level | None = None
    """The Initiative as it was before an interrupt changed it."""
    tie_break: Level = 0
    """Puts an interrupter ahead of others with the same Initiative."""
    roll_off: tuple[Level, ...] = ()
    """The dice thrown to break a tie, compared from the first."""
    gun: Readiness = "holstered"
    gait: str = ""
    """Empty on foot."""
    seat: str = ""
    cover: str = "none"
    aim: Level = 0
    began_armed: bool = False
    """Rolled Initiative with a gun in hand, so any Shoot First is in it already."""
    late_shoot_first: bool = False
    turn: Turn = Turn()


class Shot(Stored, frozen=True):
    shooter: str
    target: str
    second: bool = False
    result: Text = ""
    """Empty until it is fired or passed up."""


class Standoff(Stored, frozen=True):
    threat: str
    target: str
    how: Threat
    interrupters: tuple[str, ...] = ()
    stage: Literal["declaring", "testing", "shooting"] = "declaring"
    successes: Mapping[str, Level] = {}
    shots: tuple[Shot, ...] = ()


class Gunfight(Fight[Any], frozen=True, kw_only=True):
    stances: Mapping[str, Stance] = {}
    standoff: Standoff | None = None

    def stance(self, id: str) -> Stance:
        return self.stances.get(id, Stance())


def gunfight(scene: Sheet) -> Gunfight:
    return fight_in(scene, Gunfight)


def with_stance(scene: Sheet, id: str, **changes: Any) -> Sheet:
    fight = gunfight(scene)
    stances = {**fight.stances, id: fight.stance(id).but(**changes)}
    return scene.but(fight=fight.but(stances=stances))


def with_turn(scene: Sheet, id: str, **changes: Any) -> Sheet:
    return with_stance(scene, id, turn=gunfight(scene).stance(id).turn.but(**changes))


def with_initiative(scene: Sheet, id: str, total: int) -> Sheet:
    return with_stance(scene, id, initiative=total, rolled=total, tie_break=0, roll_off=())


def with_standoff(scene: Sheet, standoff: Standoff | None) -> Sheet:
    return scene.but(fight=gunfight(scene).but(standoff=standoff))


def told(scene: Sheet, line: Text) -> Sheet:
    return scene.but(fight=gunfight(scene).told(line))


def is_down(scene: Sheet, id: str) -> bool:
    """Dying, dead or unconscious."""
    return id in _fallen(scene)


@lru_cache(maxsize=2)
def _fallen(scene: Sheet) -> frozenset[str]:
    """Kept for the scene on show, whose board asks hundreds of times."""

    def is_dying(sheet: Sheet) -> bool:
        wounds = sheet.character.wounds
        return wounds.total > 0 and health.is_dying(wounds, derived.health(sheet).total)

    return frozenset(
        fighter.id
        for fighter in gunfight(scene).fighters
        if fighter.has(UNCONSCIOUS) or is_dying(scene.member(fighter.id))
    )


def quickness(scene: Sheet, id: str) -> tuple[int, int, int]:
    """Initiative, and what breaks a tie without dice."""
    stance, sheet = gunfight(scene).stance(id), scene.member(id)
    reflexes = sheet.rating("dexterity") + sheet.rating("composure")
    return stance.initiative or 0, stance.tie_break, reflexes


def order(scene: Sheet) -> list[str]:
    """The quickest first, and those without an Initiative last."""
    fight = gunfight(scene)

    def rank(id: str) -> tuple[bool, tuple[int, ...], tuple[int, ...]]:
        stance = fight.stance(id)
        return stance.initiative is not None, quickness(scene, id), stance.roll_off

    return sorted(fight.ids, key=rank, reverse=True)


def unrolled(scene: Sheet) -> list[str]:
    fight = gunfight(scene)
    return [id for id in fight.ids if fight.stance(id).initiative is None]


def whose_turn(scene: Sheet) -> str | None:
    fight = gunfight(scene)
    waiting = (id for id in order(scene) if not fight.stance(id).turn.done)
    return next((id for id in waiting if not is_down(scene, id)), None)


def foes(scene: Sheet, id: str) -> list[str]:
    """Everyone else: the other side first, and those still standing before those who are not."""
    side = gunfight(scene).fighter(id).side
    return [other for other in _targets_of(scene, side) if other != id]


@lru_cache(maxsize=2)
def _targets_of(scene: Sheet, side: Side) -> tuple[str, ...]:
    """Sorted once for a side, not for each card."""
    friends = {fighter.id for fighter in gunfight(scene).fighters if fighter.side == side}
    return tuple(sorted(order(scene), key=lambda id: (is_down(scene, id), id in friends)))
