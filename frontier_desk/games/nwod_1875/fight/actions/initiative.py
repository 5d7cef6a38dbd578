"""The order of play: Initiative, its ties, and the passing of rounds."""

from collections.abc import Sequence
from functools import lru_cache, partial

from frontier_desk.games.nwod_1875.fight.actions.care import Bleed
from frontier_desk.games.nwod_1875.fight.state import SURPRISED, Gunfight, GunfightScene, Turn
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, joined, minus, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown

LOWEST = -99
_ROUNDS_A_MINUTE = 20
_D10 = Total("d10")


def _quickness(scene: GunfightScene, id: str) -> tuple[int, ...]:
    """The Initiative, and what breaks a tie without dice. A group goes by its first member."""
    stance = scene.fight.stance(id)
    sheet = scene.member(scene.fight.group_of(id)[0])
    reflexes = sheet.rating("dexterity") + sheet.rating("composure")
    return stance.initiative is not None, stance.initiative or 0, stance.tie_break, reflexes


def _rank(scene: GunfightScene, id: str) -> tuple[tuple[int, ...], str]:
    fight = scene.fight
    return _quickness(scene, id) + fight.stance(id).roll_off, fight.fighter(id).group


def in_order(scene: GunfightScene, ids: Sequence[str]) -> list[str]:
    """These fighters with the quickest first, and those without an Initiative last."""
    return sorted(ids, key=partial(_rank, scene), reverse=True)


def yet_to_act(scene: GunfightScene) -> list[str]:
    """Who stands and still has this round's turn to take, without holding it."""
    found = []
    standing = scene.standing
    fight = scene.fight
    for fighter in fight.fighters:
        if fighter.id not in standing or (fighter.conditions and fighter.has(SURPRISED)):
            continue
        turn = fight.stance(fighter.id).turn
        if not (turn.holds or turn.is_over):
            found.append(fighter.id)
    return found


@lru_cache(maxsize=1)
def next_in_order(scene: GunfightScene) -> str | None:
    """One who cuts in with a held action, or else the quickest who is yet to act.

    Every row of the board asks, so the answer for the latest scene is kept.
    """
    first: list[str] = []
    best = (False, LOWEST - 1)
    for id in yet_to_act(scene):
        stance = scene.fight.stance(id)
        place = (stance.turn.cuts_in, stance.initiative or 0)
        if place > best or not first:
            best = place
            first = [id]
        elif place == best:
            first.append(id)
    if len(first) > 1:
        return max(first, key=partial(_rank, scene))
    return next(iter(first), None)


def unrolled(scene: GunfightScene) -> list[str]:
    """Who stands and has no Initiative yet. The surprised roll theirs a round later."""
    fight = scene.fight
    lacking = [id for id in scene.standing if fight.stance(id).initiative is None]
    return [id for id in lacking if not fight.fighter(id).has(SURPRISED)]


def rollers(scene: GunfightScene) -> list[str]:
    """Those of the `unrolled` who throw the die: one for each group."""
    groups: dict[str, str] = {}
    for id in unrolled(scene):
        groups.setdefault(scene.fight.group_of(id)[0], id)
    return list(groups.values())


def bonus(scene: GunfightScene, id: str) -> Breakdown:
    """What a fighter adds to the Initiative die, as they now stand."""
    return derived.initiative(scene.member(id), scene.fight.stance(id).gun_in_hand)


def with_place_of(fight: Gunfight, id: str, other: str) -> Gunfight:
    """Gives one fighter the very place in the order that another has."""
    place = fight.stance(other)
    fight = fight.with_stance(id, initiative=place.initiative, rolled=place.rolled)
    return fight.with_stance(id, tie_break=place.tie_break, roll_off=place.roll_off)


def _tied(scene: GunfightScene) -> list[str]:
    """Who owes a roll-off die. A newcomer rolls against the dice that the others have."""
    fight = scene.fight
    equals: dict[tuple[int, ...], dict[str, str]] = {}
    for id in scene.standing:
        if fight.stance(id).initiative is not None:
            equals.setdefault(_quickness(scene, id), {}).setdefault(fight.group_of(id)[0], id)
    owing = []
    for groups in equals.values():
        if len(groups) == 1:
            continue
        ids = list(groups.values())
        owing += [id for id in ids if _is_matched(fight, id, ids)]
    return owing


def _is_matched(fight: Gunfight, id: str, equals: Sequence[str]) -> bool:
    """Whether another's roll-off dice begin with all of this fighter's."""
    own = fight.stance(id).roll_off
    return any(other != id and fight.stance(other).roll_off[: len(own)] == own for other in equals)


def _without_ties(scene: GunfightScene, chance: Chance) -> GunfightScene:
    """The GM throws the roll-offs, so that no player is asked twice."""
    thrown_by(chance, "")
    while owing := _tied(scene):
        fight = scene.fight
        for id in owing:
            purpose = say("{name} breaks a tie", name=scene.group_name(id))
            faces = (*fight.stance(id).roll_off, chance.throw(_D10, purpose, aside=True))
            for member in fight.group_of(id):
                fight = fight.with_stance(member, roll_off=faces)
        scene = scene.but(fight=fight)
    return scene


@immutable
class RollInitiative(RolledAction[GunfightScene]):
    """Everyone who is waiting for an Initiative rolls one, and ties are broken."""

    procedure_id = "fight-initiative"

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """The first such roll also starts the fight."""
        fight = scene.fight
        waiting = unrolled(scene)
        if not waiting:
            raise Refusal(say("Nobody is waiting for an Initiative."))
        scores = {}
        for id in rollers(scene):
            name = scene.group_name(id)
            total = self._total(scene, id, chance)
            scores[id] = joined([name, minus(total)], ": ")
            for member in fight.group_of(id):
                if member in waiting:
                    fight = fight.with_initiative(member, total)
                    fight = fight.with_stance(member, began_armed=fight.stance(member).gun_in_hand)
        placed = _without_ties(scene.but(fight=fight), chance)

        def take_places(scene: GunfightScene) -> GunfightScene:
            scene = scene.but(fight=scene.fight.but(stances=placed.fight.stances))
            if scene.fight.round:
                return scene
            return NextRound().apply(scene)

        headline = say("{list}", list=tuple(scores[id] for id in in_order(placed, list(scores))))
        return Outcome("rolled", headline, change=take_places, title=say("Initiative"))

    def _total(self, scene: GunfightScene, id: str, chance: Chance) -> int:
        """A latecomer to a group takes the Initiative that it has."""
        for member in scene.standing_with(id):
            if (total := scene.fight.stance(member).initiative) is not None:
                return total
        thrown_by(chance, id if len(scene.fight.group_of(id)) == 1 else "")
        purpose = say("Initiative for {name}", name=scene.group_name(id))
        return chance.throw(_D10, purpose, aside=True) + bonus(scene, id).total


def _next_turn(turn: Turn) -> Turn:
    """A turn that was held to the end of the round can be taken at any point of the next."""
    if turn.is_over:
        return Turn()
    return Turn(held_over=turn.holds, waits=turn.waits)


@immutable
class NextRound(PlainAction[GunfightScene]):
    """Everyone gets their actions back."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """A marksman who drew quickly in the first round now moves up by Shoot First."""
        stances = {}
        for id, stance in scene.fight.stances.items():
            stances[id] = stance.but(turn=_next_turn(stance.turn), late_shoot_first=False)
        fight = scene.fight.but(standoff=None, stances=stances).next_round()
        for id, stance in scene.fight.stances.items():
            if stance.late_shoot_first and stance.initiative is not None:
                gain = derived.shoot_first(scene.member(id))
                fight = fight.with_initiative(id, stance.initiative + gain)
                fight = fight.told(say("Shoot First moves {name} up.", name=scene.name_of(id)))
        if fight.round % _ROUNDS_A_MINUTE:
            return scene.but(fight=fight)
        return Bleed().apply(scene.but(fight=fight))


@immutable
class SetInitiative(PlainAction[GunfightScene]):
    """The GM overrules a fighter's Initiative."""

    fighter: str
    initiative: int

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It costs nothing, and moves the fighter's whole group."""
        fight = scene.fight
        for id in fight.group_of(self.fighter):
            fight = fight.with_initiative(id, self.initiative)
        return scene.but(fight=fight)
