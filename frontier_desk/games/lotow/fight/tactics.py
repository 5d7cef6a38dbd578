"""Which gun a figure usually fires, how, and at whom."""

from functools import lru_cache

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import arms, targets
from frontier_desk.games.lotow.fight.actions.shooting import FireMortar, Shoot
from frontier_desk.games.lotow.fight.arms import Arm
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.rules import attacks, profile
from frontier_desk.games.lotow.rules.attacks import Aim, Shot
from frontier_desk.games.lotow.rules.throws import SIX
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.rules.wounds import needed_to_wound
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.frozen import Frozen

_USUAL_GRIT = 3
_shoot = lru_cache(maxsize=1024)(Shoot)
"""A game asks for the same few shots again and again."""


class _Way(Frozen, frozen=True):
    """One way to fire a gun, with the wounds a turn that it is likely to give."""

    worth: float
    mode: str = ""
    shots: int | None = None


def _chance(needed: int) -> float:
    return max(0, SIX + 1 - needed) / SIX


def _likely_hits(shot: Shot) -> float:
    if shot.fire == "spread":
        return _chance(shot.shooter.options.number("spread-hit"))
    if shot.dice_for_sixes:
        return shot.dice_for_sixes / SIX
    aimed = sum(map(_chance, shot.targets_to_hit)) if shot.rolls_to_hit else 1
    return aimed * (1 + shot.weapon.hit_die) / 2 if shot.weapon.hit_die else aimed


def _worth(shot: Shot, grit: int) -> float:
    """A turn that is lost to reloading counts against it."""
    needed = needed_to_wound(shot.shooter.rules, shot.blow, grit)
    wounding = _chance(needed.first) * _chance(needed.then or 1)
    if shot.blow.second_try:
        wounding *= 2 - wounding
    worth = _likely_hits(shot) * wounding
    if shot.weapon.slow_reload or shot.aim.mode in ("fan", "both"):
        return worth / 2
    return worth * 2 / 3 if shot.weapon.two_barrels else worth


@lasting
def _best_way(shooter: Sheet, gun_id: str, grit: int, close: bool, barrel_spent: bool) -> _Way:
    """Of a gun that is carried. One that is thrown or that spreads is of use only from close by."""
    gun = Weapon.of(shooter.get(gun_id))
    if gun.fire in ("spread", "blast") and not close:
        return _Way(0)
    shootin = profile.breakdown(shooter, "shootin")
    options: list[tuple[str, int | None]] = []
    if gun.fans and close:
        options.append(("fan", None))
    if gun.two_barrels and not barrel_spent:
        options.append(("both", None))
    options.append(("", None))
    if gun.fire == "aimed":
        options += [("", shots) for shots in range(2, attacks.most_shots(shooter, gun) + 1)]
    ways = []
    for mode, shots in options:
        aim = Aim(mode=mode, shots=shots, close=close and gun.close_strength > 0)
        ways.append(_Way(_worth(Shot(shooter, gun, shootin, aim), grit), mode, shots))
    return max(ways, key=lambda way: way.worth)


def _way(scene: SkirmishScene, id: str, arm: Arm, grit: int) -> _Way:
    """A crew's gun comes before anything that they carry."""
    if arm.machine:
        return _Way(float("inf"), arms.usual_mode(scene, arm))
    close = scene.fight.stance(id).close
    barrel_spent = scene.fight.wear_of(arm.key).barrel_spent
    return _best_way(scene.sheet(id), arm.weapon.id, grit, close, barrel_spent)


def best_first(scene: SkirmishScene, id: str, among: list[Arm]) -> list[Arm]:
    """The gun that was chosen for the figure, and then the rest by their worth."""
    if len(among) < 2:
        return among
    chosen = scene.fight.stance(id).weapon

    def preference(arm: Arm) -> tuple[bool, float]:
        return arm.weapon.entry.id == chosen, _way(scene, id, arm, _USUAL_GRIT).worth

    return sorted(among, key=preference, reverse=True)


def usual_shot(scene: SkirmishScene, id: str, arm: Arm) -> Shoot | FireMortar | None:
    """What a figure would do with a weapon that is ready. It never fires into a fight."""
    target = targets.usual(scene, id, arm.weapon)
    if not target:
        return None
    if arm.weapon.fire == "mortar":
        return FireMortar(fighter=id, weapon=arm.key, target=target)
    grit = _USUAL_GRIT
    if target in scene.members:
        grit = profile.stat(scene.sheet(target), "grit")
    way = _way(scene, id, arm, grit)
    return _shoot(
        fighter=id,
        weapon=arm.key,
        target=target,
        mode=way.mode,
        shots=way.shots,
        close=scene.fight.stance(id).close and arm.weapon.close_strength > 0,
    )
