"""What a fighter's deeds take from the allotment, and whether they keep to what was declared."""

from functools import lru_cache
from typing import NamedTuple

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.fight import turns
from frontier_desk.games.twtw.fight.state import ShowdownScene, Stance
from frontier_desk.games.twtw.rules.action_classes import CLASSES, classify
from frontier_desk.games.twtw.rules.allotments import HALF, NOTHING, QUICK, Actions
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.messages import Text, say


class Deed(NamedTuple):
    """One thing that a fighter does. Its move and its attack are added to what else it takes."""

    moves: bool = False
    attack: str = "none"
    takes: Actions = NOTHING
    is_last: bool = False
    """The fighter means to do no more this round."""


def needs_readying(scene: ShowdownScene, id: str, weapon: Weapon) -> bool:
    """Whether another weapon is in the fighter's hand. The first of a fight is ready already."""
    in_hand = scene.fight.in_hand.get(id, weapon.id)
    return in_hand != weapon.id and is_held(scene.member(id), weapon)


def is_held(sheet: Sheet, weapon: Weapon) -> bool:
    """Fists, teeth and hooves are always ready."""
    return not weapon.natural and sheet.find(weapon.id) is not None


def cost(stance: Stance, deed: Deed) -> Actions:
    """One move covers the whole round. Before another attack, it takes a Quick to recover."""
    taken = deed.takes
    if deed.moves and not stance.moved:
        taken += HALF
    if deed.attack != "none":
        taken += HALF
        if stance.attacked != "none":
            taken += QUICK
    return taken


def fits(stance: Stance, deed: Deed) -> bool:
    """Whether enough of the allotment is left for it."""
    return (stance.spent + cost(stance, deed)).fit(stance.allotment)


@lru_cache(maxsize=4096)
def _after(stance: Stance, deed: Deed) -> Stance:
    """The turn goes on only while the declared attack could still be made."""
    stance = stance.but(spent=stance.spent + cost(stance, deed), moved=stance.moved or deed.moves)
    if deed.attack != "none":
        stance = stance.but(attacked=deed.attack)
    declared = CLASSES[stance.declared or "freestyle"]
    attack = Deed(declared.moves, declared.attacks[0])
    if deed.is_last or attack.attack == "none" or not fits(stance, attack):
        return stance.but(done=True)
    return stance


def _is_classed(stance: Stance) -> bool:
    """Until an attack is made or the turn ends, the round may yet go as declared."""
    return stance.done or stance.attacked != "none"


@lru_cache(maxsize=4096)
def _keeps_to_the_counters(stance: Stance) -> bool:
    is_as_declared = classify(stance.moved, stance.attacked).id == stance.declared
    return is_as_declared and stance.spent.fit(stance.allotment)


def warnings(scene: ShowdownScene, id: str, deed: Deed) -> list[Text]:
    """How a deed would depart from the counters. Those that lie face down are not given away."""
    before = scene.fight.stance(id)
    if before.declared is None or not scene.fight.revealed:
        return []
    after = _after(before, deed)
    if _keeps_to_the_counters(after):
        return []
    really = classify(after.moved, after.attacked)
    found = []
    if _is_classed(after) and really.id != before.misfit:
        found.append(turns.misfit_warning(scene, id, really))
    if after.spent != before.spent and not fits(before, deed):
        found.append(say("That is more than {name}’s allotment holds.", name=scene.name_of(id)))
    return [warning for warning in found if warning]


def do(scene: ShowdownScene, id: str, deed: Deed) -> ShowdownScene:
    """A deed that departs from the counters is done all the same, and flagged."""
    stance = _after(scene.fight.stance(id), deed)
    fight = scene.fight
    if not _keeps_to_the_counters(stance):
        really = classify(stance.moved, stance.attacked)
        if _is_classed(stance) and turns.misfit_warning(scene, id, really):
            stance = stance.but(misfit=really.id)
        fight = fight.told(*warnings(scene, id, deed))
    return scene.but(fight=fight.but(stances={**fight.stances, id: stance}))
