"""How fighters stand to each other: how far apart, and who has hold of whom."""

from frontier_desk.games.nwod_1875.fight import wagons
from frontier_desk.games.nwod_1875.fight.state import (
    PINNED,
    SHIELDED,
    SURPRISED,
    Gunfight,
    GunfightScene,
)
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.character.mounts import usual_mount
from frontier_desk.tabletop.fight.riders import riders_by_mount

USUAL_DISTANCE = 10
ARMS_LENGTH = 2
IN_THEIR_MIDST = 3
"""How far one who has run up to a foe is from the others."""


def rider_of(scene: GunfightScene, id: str) -> str:
    """The fighter whose mount this is, or the driver of its wagon. Empty for a fighter."""
    if not scene.members[id].creature:
        return ""
    if wagon := wagons.pulled_by(scene, id):
        return wagon.driver
    return riders_by_mount(scene).get(id, "")


def yards(scene: GunfightScene, id: str, target: str) -> int:
    """A mount is where its rider is."""
    fight = scene.fight
    target = rider_of(scene, target) or target
    if fight.stance(id).closed_with == target or fight.stance(target).closed_with == id:
        return 1
    return fight.distance_between(id, target, USUAL_DISTANCE)


def pace(scene: GunfightScene, id: str) -> int:
    """How far one Movement action takes a fighter, or the horse under them."""
    mover = scene.member(id)
    stance = scene.fight.stance(id)
    if stance.gait and not stance.wagon:
        mover = usual_mount(mover) or mover
    return max(IN_THEIR_MIDST, derived.speed(mover).total)


def moves_to_reach(scene: GunfightScene, id: str, target: str) -> int:
    """One is a step before a blow, and two are a charge."""
    distance = yards(scene, id, target)
    if distance <= ARMS_LENGTH:
        return 0
    return -(-distance // pace(scene, id))


def off_the_wagon(fight: Gunfight, id: str) -> Gunfight:
    """Whoever runs at a foe jumps down first."""
    if fight.stance(id).wagon:
        return fight.with_stance(id, wagon="", gait="")
    return fight


def closed_in(scene: GunfightScene, id: str, target: str) -> GunfightScene:
    """The fight once a fighter stands next to the target."""
    moves = moves_to_reach(scene, id, target)
    if not moves:
        return scene
    fight = off_the_wagon(scene.fight, id)
    if moves > 1:
        fight = fight.with_fighters([id], distance=IN_THEIR_MIDST)
    closed_with = rider_of(scene, target) or target
    turn = fight.turn(id).after_moving()
    return scene.but(fight=fight.with_stance(id, closed_with=closed_with, turn=turn))


def is_up_close(scene: GunfightScene, id: str) -> bool:
    """Whether a fighter has closed with someone who stands, or someone with the fighter."""
    return any(yards(scene, id, other) <= ARMS_LENGTH for other in scene.standing if other != id)


def stepped_back(scene: GunfightScene, id: str) -> GunfightScene:
    """The fight once a fighter is out of everyone's reach, for a Movement action."""
    fight = scene.fight.with_stance(id, closed_with="", turn=scene.fight.turn(id).after_moving())
    for other, stance in scene.fight.stances.items():
        if stance.closed_with == id:
            fight = fight.with_stance(other, closed_with="")
    return scene.but(fight=fight)


def cover(scene: GunfightScene, id: str) -> str:
    """A foe who is held as a shield hides most of the holder."""
    fighter = scene.fight.fighter(id)
    if fighter.conditions and fighter.has(SHIELDED) and grapplers(scene, id):
        return "mostly"
    return scene.fight.stance(id).cover


def grapplers(scene: GunfightScene, id: str) -> list[str]:
    """Those who stand and have hold of a fighter, or whom the fighter has hold of."""
    found = [other for other, stance in scene.fight.stances.items() if stance.grips == id]
    gripped = scene.fight.stance(id).grips
    if gripped and gripped not in found:
        found.insert(0, gripped)
    return [other for other in found if scene.stands(other)]


def is_pinned(scene: GunfightScene, id: str) -> bool:
    """Only for as long as someone is there to hold them."""
    return scene.fight.fighter(id).has(PINNED) and bool(grapplers(scene, id))


def has_defense(scene: GunfightScene, id: str) -> bool:
    """Not once it is given up, nor while aiming, surprised, pinned or down."""
    stance = scene.fight.stance(id)
    if stance.turn.defense or stance.aim or scene.fight.fighter(id).has(SURPRISED):
        return False
    if rider_of(scene, id):
        return not derived.health_track(scene.member(id)).is_dying
    return scene.stands(id) and not is_pinned(scene, id)


def defense(scene: GunfightScene, id: str, bonus: int = 0) -> int:
    """What is left of Defense, which each attack that meets it wears down for the round."""
    if not has_defense(scene, id):
        return 0
    turn = scene.fight.turn(id)
    whole = derived.dodge if turn.dodging else derived.defense
    return max(0, whole(scene.member(id)).total + bonus - turn.attacked)
