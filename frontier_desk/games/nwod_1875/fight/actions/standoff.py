"""Draw and counter-draw: the threat, the interrupts, the opposed test and the order of shots."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import guns
from frontier_desk.games.nwod_1875.fight.actions.common import FighterAction
from frontier_desk.games.nwod_1875.fight.actions.initiative import LOWEST, in_order
from frontier_desk.games.nwod_1875.fight.state import (
    SURPRISED,
    THREATS,
    GunfightScene,
    Shot,
    Standoff,
    Threat,
)
from frontier_desk.games.nwod_1875.rules import derived, pools
from frontier_desk.games.nwod_1875.rules.merits import has_quick_draw, specialties_in
from frontier_desk.games.nwod_1875.rules.pools import Attempt, Choices
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say, squeezed
from frontier_desk.tabletop.rolls.procedure import Outcome


def _current(scene: GunfightScene) -> Standoff:
    if standoff := scene.fight.standoff:
        return standoff
    raise Refusal(say("Nobody is making a threat."))


def _with_standoff(scene: GunfightScene, standoff: Standoff | None) -> GunfightScene:
    return scene.but(fight=scene.fight.but(standoff=standoff))


def next_shot(scene: GunfightScene) -> Shot | None:
    """The shot that is due. A fighter who is down loses the shots that were left."""
    if standoff := scene.fight.standoff:
        for shot in standoff.shots:
            if not shot.result and scene.stands(shot.shooter):
                return shot
    return None


def under_way(scene: GunfightScene) -> Standoff | None:
    """The standoff, for as long as the round must wait for it."""
    standoff = scene.fight.standoff
    if standoff and (standoff.stage != "shooting" or next_shot(scene)):
        return standoff
    return None


def why_no_interrupt(scene: GunfightScene, id: str) -> Text:
    """Why a fighter may not interrupt. Empty if they may."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    if not scene.stands(id):
        return say("Out of the fight")
    if stance.turn.instant:
        return say("Has spent the Instant action")
    if scene.fight.fighter(id).has(SURPRISED):
        return say("Surprised")
    gun = guns.usual_gun(scene, id)
    if not (gun and gun.is_ready):
        return say("Has no loaded gun")
    carried = guns.readiness(scene, id)
    if carried == "holstered" and not has_quick_draw(sheet):
        return say("Gun holstered, and no Quick Draw")
    if carried in ("drawn", "slung"):
        return say("Gun not pointed yet")
    return ""


def watchers(scene: GunfightScene, id: str) -> list[str]:
    """The foes who wait to interrupt this fighter, and can."""
    waiting = [other for other, stance in scene.fight.stances.items() if stance.turn.waits]
    return [foe for foe in waiting if foe in scene.foes(id) and not why_no_interrupt(scene, foe)]


def ways_to_threaten(scene: GunfightScene, id: str) -> dict[Threat, Weapon]:
    """Each way that a fighter's loaded guns allow, with the gun."""
    usual = guns.usual_gun(scene, id)
    if not (usual and usual.is_ready):
        return {}
    ways: dict[Threat, Weapon] = {"drawn": usual}
    for gun in (usual, *guns.at_hand(scene, id)):
        if gun.is_gun and gun.is_ready:
            ways.setdefault("holstered" if gun.is_pistol else "slung", gun)
    return ways


@immutable
class Threaten(FighterAction):
    """Starts a standoff."""

    target: str
    how: Threat

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Whoever was waiting interrupts. Nothing is spent until the guns come out."""
        id = self.fighter
        if gun := ways_to_threaten(scene, id).get(self.how):
            scene = scene.with_stance(id, weapon=gun.entry.id)
        standoff = Standoff(id, self.target, self.how, interrupters=tuple(watchers(scene, id)))
        line = say("{name} {threat}.", name=scene.name_of(id), threat=THREATS[self.how])
        return _with_standoff(scene, standoff).told(line)


@immutable
class DrawOn(Threaten):
    """Goes for a gun under the eyes of those who were waiting for just that."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """There is nothing left to declare."""
        return GoForTheGuns().apply(super().apply(scene))


def may_strain(scene: GunfightScene, id: str) -> bool:
    """Whether a fighter has the opposed test ahead, and a point of Willpower for it."""
    standoff = scene.fight.standoff
    if not standoff or standoff.stage == "shooting" or standoff.how == "slung":
        return False
    if id not in (standoff.threat, *standoff.interrupters) or scene.fight.turn(id).willpower:
        return False
    return derived.willpower_left(scene.member(id)) > 0


@immutable
class Strain(FighterAction):
    """Puts a point of Willpower into the opposed test, or takes it out again."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It is paid when the test is rolled."""
        standoff = _current(scene)
        spenders = [id for id in standoff.spenders if id != self.fighter]
        if self.fighter not in standoff.spenders:
            spenders.append(self.fighter)
        return _with_standoff(scene, standoff.but(spenders=tuple(spenders)))


@immutable
class DeclareInterrupt(FighterAction):
    """A fighter says that they will try to fire first, or takes that back."""

    interrupts: bool = True

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Anyone is accepted, since the GM may admit one whom the rules do not."""
        standoff = _current(scene)
        interrupters = [id for id in standoff.interrupters if id != self.fighter]
        if self.interrupts:
            interrupters.append(self.fighter)
        return _with_standoff(scene, standoff.but(interrupters=tuple(interrupters)))


@immutable
class CallOff(PlainAction[GunfightScene]):
    """The threat comes to nothing."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """The round goes on where it was."""
        return _with_standoff(scene, None)


@immutable
class GoForTheGuns(PlainAction[GunfightScene]):
    """Closes the declarations. Everyone in the standoff spends their Instant action."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Interrupters fall in just below the threat, in the order that they rolled."""
        standoff = _current(scene)
        fight = scene.fight
        interrupters = _in_rolled_order(scene, standoff.interrupters)
        top = fight.stance(standoff.threat).initiative or 0
        for place, id in enumerate(interrupters, 1):
            initiative = max(LOWEST, top - place)
            turn = fight.turn(id).but(instant=True, holds=False, waits=False)
            fight = fight.with_stance(
                id, initiative=initiative, tie_break=1, roll_off=(), turn=turn
            )
        turn = fight.turn(standoff.threat).but(instant=True)
        fight = fight.with_stance(standoff.threat, gun=standoff.how, turn=turn)
        standoff = standoff.but(interrupters=tuple(interrupters), stage="testing")
        if standoff.how == "slung" or not interrupters:
            standoff = _lined_up(scene, standoff, quicker=interrupters)
        return scene.but(fight=fight.but(standoff=standoff))


def _in_rolled_order(scene: GunfightScene, ids: Sequence[str]) -> list[str]:
    """Leaves out whoever is down."""

    def rolled(id: str) -> int:
        return scene.fight.stance(id).rolled or 0

    standing = [id for id in scene.standing if id in ids]
    return sorted(in_order(scene, standing), key=rolled, reverse=True)


def _lined_up(scene: GunfightScene, standoff: Standoff, quicker: Sequence[str]) -> Standoff:
    """The quicker fire first, then the threat, then the rest; then the second pistols."""
    slower = [id for id in standoff.interrupters if id not in quicker]
    first_shots = []
    second_shots = []
    for id in (*quicker, standoff.threat, *slower):
        target = standoff.target if id == standoff.threat else standoff.threat
        first_shots.append(Shot(id, target))
        if guns.has_two_pistols(scene.member(id)):
            second_shots.append(Shot(id, target, second=True))
    return standoff.but(stage="shooting", shots=(*first_shots, *second_shots))


@immutable
class CounterDraw(RolledAction[GunfightScene]):
    """The opposed test that decides who sees the draw coming."""

    procedure_id = "counter-draw"

    def attempts(self, scene: GunfightScene) -> dict[str, Attempt]:
        """The threat's pool, and then that of each interrupter who still stands."""
        standoff = _current(scene)
        if standoff.stage != "testing" or not scene.stands(standoff.threat):
            raise Refusal(say("There is no opposed test to roll now."))
        spenders = [id for id in standoff.spenders if may_strain(scene, id)]
        threat = scene.member(standoff.threat)
        choices = Choices(willpower=standoff.threat in spenders)
        attempts = {standoff.threat: pools.attempt(threat, ["composure", "subterfuge"], choices)}
        for id in filter(scene.stands, standoff.interrupters):
            sheet = scene.member(id)
            choices = Choices(specialty=_body_language(sheet), willpower=id in spenders)
            attempts[id] = pools.attempt(sheet, ["wits", "investigation"], choices)
        return attempts

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Only more successes than the threat's fire first."""
        standoff = _current(scene)
        attempts = self.attempts(scene)
        successes: dict[str, int] = {}
        for id, attempt in attempts.items():
            name = scene.name_of(id)
            purpose = say("{name} hides the draw", name=name)
            if successes:
                to_beat = successes[standoff.threat]
                purpose = say("{name} must beat {number} to fire first", name=name, number=to_beat)
            thrown_by(chance, id)
            successes[id] = chance.throw(attempt.pool, purpose).number
        quicker = [id for id, count in successes.items() if count > successes[standoff.threat]]

        def line_up(scene: GunfightScene) -> GunfightScene:
            for id, attempt in attempts.items():
                if attempt.willpower:
                    scene = scene.on_member(id, attempt.paid_for)
                    scene = scene.with_stance(id, turn=scene.fight.turn(id).but(willpower=True))
            tested = standoff.but(successes=successes)
            return _with_standoff(scene, _lined_up(scene, tested, quicker))

        word = "threat-first"
        first = standoff.threat
        if quicker:
            word = "interrupted"
            first = quicker[0]
        headline = say("{name} fires first", name=scene.name_of(first))
        return Outcome(word, headline, change=line_up, title=say("Who sees it coming"))


def _body_language(sheet: Sheet) -> str:
    """The id of that specialty, if the character has it."""
    for specialty in specialties_in(sheet, "investigation"):
        if squeezed(specialty.held.pick.detail) == "bodylanguage":
            return specialty.id
    return ""


@immutable
class HoldFire(PlainAction[GunfightScene]):
    """Passes up the shot that is due."""

    shot: Shot

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Without a first shot there is no second."""
        held = self.shot.but(result=say("held fire"))
        return settle_shot(scene, self.shot, held, second_follows=False)


def settle_shot(
    scene: GunfightScene, due: Shot, settled: Shot, *, second_follows: bool
) -> GunfightScene:
    """Writes a shot's result in, and drops the shooter's second pistol unless it follows."""
    standoff = _current(scene)
    shots = []
    for shot in standoff.shots:
        if shot == due:
            shots.append(settled)
        elif second_follows or not (shot.second and shot.shooter == due.shooter):
            shots.append(shot)
    return _with_standoff(scene, standoff.but(shots=tuple(shots)))


def without_fighter(standoff: Standoff, id: str, new_target: str) -> Standoff:
    """Drops a fighter's shots, and turns those that were still meant for them on another."""
    shots = []
    for shot in standoff.shots:
        if id not in (shot.shooter, shot.target):
            shots.append(shot)
        elif shot.target == id and not shot.result:
            shots.append(shot.but(target=new_target))
    if standoff.target == id:
        standoff = standoff.but(target=new_target)
    successes = dict(standoff.successes)
    successes.pop(id, None)
    interrupters = tuple(other for other in standoff.interrupters if other != id)
    return standoff.but(interrupters=interrupters, successes=successes, shots=tuple(shots))
