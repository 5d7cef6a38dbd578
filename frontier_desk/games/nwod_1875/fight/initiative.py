"""The order of play: Initiative, its ties, and the passing of rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from frontier_desk.games.nwod_1875.fight.state import GunfightScene, Turn
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.messages import Refusal, Text, joined, minus, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown

_D10 = Total("d10")


def _quickness(scene: GunfightScene, id: str) -> tuple[int, ...]:
    """Whether there is an Initiative, what it is, and what breaks a tie without dice."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    reflexes = sheet.rating("dexterity") + sheet.rating("composure")
    return stance.initiative is not None, stance.initiative or 0, stance.tie_break, reflexes


def _rank(scene: GunfightScene, id: str) -> tuple[int, ...]:
    return _quickness(scene, id) + scene.fight.stance(id).roll_off


def in_order(scene: GunfightScene, ids: Sequence[str]) -> list[str]:
    """These fighters with the quickest first, and those without an Initiative last."""
    return sorted(ids, key=partial(_rank, scene), reverse=True)


def next_in_order(scene: GunfightScene) -> str | None:
    """The quickest fighter who stands and has not ended their turn."""
    waiting = [id for id in scene.standing if not scene.fight.turn(id).done]
    return max(waiting, key=partial(_rank, scene), default=None)


def unrolled(scene: GunfightScene) -> list[str]:
    """Who stands and has no Initiative yet."""
    return [id for id in scene.standing if scene.fight.stance(id).initiative is None]


def tied(scene: GunfightScene) -> list[str]:
    """Who owes a roll-off die. A newcomer rolls against the dice that the others have."""
    equals: dict[tuple[int, ...], list[str]] = {}
    for id in scene.standing:
        if scene.fight.stance(id).initiative is not None:
            equals.setdefault(_quickness(scene, id), []).append(id)
    owing = []
    for group in equals.values():
        if len(group) > 1:
            owing += [id for id in group if _is_matched(scene, id, group)]
    return in_order(scene, owing)


def _is_matched(scene: GunfightScene, id: str, equals: Sequence[str]) -> bool:
    """Whether another's roll-off dice begin with all of this fighter's."""
    own = scene.fight.stance(id).roll_off
    for other in equals:
        if other != id and scene.fight.stance(other).roll_off[: len(own)] == own:
            return True
    return False


def bonus(scene: GunfightScene, id: str) -> Breakdown:
    """What a fighter adds to the Initiative die, as they now stand."""
    return derived.initiative(scene.member(id), scene.fight.stance(id).gun_in_hand)


def _throw_d10(scene: GunfightScene, id: str, chance: Chance) -> int:
    return chance.throw(_D10, scene.name_of(id), aside=True)


def _scores(scene: GunfightScene, numbers: Mapping[str, int]) -> Text:
    scores = []
    for id, number in numbers.items():
        scores.append(joined([scene.name_of(id), minus(number)], ": "))
    return say("{list}", list=tuple(scores))


@dataclass(frozen=True)
class RollInitiative(RolledAction[GunfightScene]):
    """Everyone who is waiting for an Initiative rolls one."""

    procedure_id = "fight-initiative"

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """The first such roll also starts the fight."""
        totals = {}
        for id in unrolled(scene):
            totals[id] = _throw_d10(scene, id, chance) + bonus(scene, id).total
        if not totals:
            raise Refusal(say("Nobody is waiting for an Initiative."))

        def take_places(scene: GunfightScene) -> GunfightScene:
            fight = scene.fight
            for id, total in totals.items():
                fight = fight.with_initiative(id, total)
                fight = fight.with_stance(id, began_armed=fight.stance(id).gun_in_hand)
            scene = scene.but(fight=fight)
            if fight.round:
                return scene
            return NextRound().apply(scene)

        title = say("Initiative")
        return Outcome("rolled", _scores(scene, totals), change=take_places, title=title)


@dataclass(frozen=True)
class RollOff(RolledAction[GunfightScene]):
    """Everyone who is tied throws a d10."""

    procedure_id = "roll-off"

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Those who throw the same are still tied."""
        faces = {id: _throw_d10(scene, id, chance) for id in tied(scene)}
        if not faces:
            raise Refusal(say("There is no tie to break."))

        def keep_faces(scene: GunfightScene) -> GunfightScene:
            fight = scene.fight
            for id, face in faces.items():
                fight = fight.with_stance(id, roll_off=(*fight.stance(id).roll_off, face))
            return scene.but(fight=fight)

        title = say("Break the tie")
        return Outcome("rolled", _scores(scene, faces), change=keep_faces, title=title)


@dataclass(frozen=True)
class NextRound(PlainAction[GunfightScene]):
    """Everyone gets their actions back."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """A marksman who drew quickly in the first round now moves up by Shoot First."""
        fight = scene.fight.but(standoff=None).next_round()
        for id, stance in scene.fight.stances.items():
            fight = fight.with_stance(id, turn=Turn(), late_shoot_first=False)
            if stance.late_shoot_first and stance.initiative is not None:
                gain = derived.shoot_first(scene.member(id))
                fight = fight.with_initiative(id, stance.initiative + gain)
                fight = fight.told(say("Shoot First moves {name} up.", name=scene.name_of(id)))
        return scene.but(fight=fight)


@dataclass(frozen=True)
class SetInitiative(PlainAction[GunfightScene]):
    """The GM overrules a fighter's Initiative."""

    fighter: str
    initiative: int

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It costs the fighter nothing."""
        return scene.but(fight=scene.fight.with_initiative(self.fighter, self.initiative))
