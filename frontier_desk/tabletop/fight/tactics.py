"""The choices that fighters make alike in every game: whom to attack, and when to run."""

from collections.abc import Sequence

from frontier_desk.tabletop.character.character import INJURIES
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import AnyFight, Side

MOST_HURT = "hurt"
"""As a side's `first_target`: whoever is nearest to falling."""


def usual_target(scene: AnyFightScene, id: str, among: Sequence[str] | None = None) -> str:
    """The remembered target, or else the one that the side's tactics pick. Empty if none stands.

    `among` narrows the foes, such as to those who can be seen.
    """
    foes = scene.foes(id) if among is None else among
    if not foes:
        return ""
    fight: AnyFight = scene.fight
    fighter = fight.fighter(id)
    first = fight.tactics_of(fighter.side).first_target
    for wanted in (fighter.target, first):
        if wanted in foes:
            return wanted
    if first == MOST_HURT:
        ranks = list(INJURIES)
        return max(foes, key=lambda foe: ranks.index(scene.member(foe).injury))
    place = fight.on_side(fighter.side).index(id)
    return foes[place % len(foes)]


def side_that_runs(scene: AnyFightScene) -> Side | None:
    """A side that has lost as many as its tactics will bear, and still has someone standing."""
    fight: AnyFight = scene.fight
    if fight.stage != "running":
        return None
    for side, tactics in fight.tactics.items():
        if tactics.runs == "never":
            continue
        came = scene.came(side)
        lost = sum(not scene.stands(id) for id in came)
        unbearable = 1 if tactics.runs == "first-loss" else len(came) / 2
        if unbearable <= lost < len(came):
            return side
    return None
