"""Who fires when, with what, and at whom."""

from typing import NamedTuple

from frontier_desk.games.boot_hill.character import Gunfighter, Sheet, Wound
from frontier_desk.games.boot_hill.fight.state import USUAL_DISTANCE, ShootoutScene, Stance
from frontier_desk.games.boot_hill.rules import weapon_choice
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.tables import Movement
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.state import Fighter
from frontier_desk.tabletop.fight.tactics import usual_target
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part


class Place(NamedTuple):
    """Where a fighter comes in the round. The least is first, and equals fire together."""

    holding: bool
    slowness: int


def weapon_in_hand(scene: ShootoutScene, id: str) -> Weapon | None:
    """What the fighter chose or last fired, or else the best for the distance."""
    fight = scene.fight
    distance = fight.distance_of(id, USUAL_DISTANCE)
    return weapon_choice.in_hand(scene.member(id), fight.stance(id).weapon, distance)


def leader(scene: ShootoutScene, id: str) -> str:
    """The one whose first shot counts for a fighter's group: the first who can act."""
    for member in scene.fight.group_of(id):
        if can_act(scene, member):
            return member
    return id


def first_shot(scene: ShootoutScene, id: str) -> Breakdown:
    """The fighter's own first-shot score for this round."""
    fight = scene.fight
    return _first_shot(scene.member(id), fight.stance(id), fight.distance_of(id, USUAL_DISTANCE))


def _first_shot(sheet: Sheet, stance: Stance, distance: int) -> Breakdown:
    if stance.first_shot is not None:
        ruling = Part(say("Set by the GM"), stance.first_shot, "yours")
        return Breakdown(say("First shot"), (ruling,))
    weapon = weapon_choice.in_hand(sheet, stance.weapon, distance)
    first_shot = system_of(sheet.rules).first_shot
    weapon_id = weapon.id if weapon else ""
    return first_shot(_unshaken(sheet, stance), weapon_id, stance.movement, stance.situations)


def place(scene: ShootoutScene, id: str) -> Place:
    """A group has one."""
    return _place(scene, scene.fight.fighter(id))


def _place(scene: ShootoutScene, fighter: Fighter) -> Place:
    fight = scene.fight
    if fighter.group:
        fighter = fight.fighter(leader(scene, fighter.id))
    distance = fight.distance_from_foe(fighter, USUAL_DISTANCE)
    return _own_place(scene.sheet(fighter.id), fight.stance(fighter.id), distance)


@remembered
def _own_place(sheet: Sheet, stance: Stance, distance: int) -> Place:
    return Place(stance.holding, -_first_shot(sheet, stance, distance).total)


def order(scene: ShootoutScene) -> list[str]:
    """Every fighter, the fastest first, and a group's members next to each other."""
    ids: list[str] = []
    for id in scene.fight.ids:
        if id not in ids:
            ids += scene.fight.group_of(id)
    places = {id: place(scene, id) for id in ids}
    return sorted(ids, key=places.__getitem__)


def can_act(scene: ShootoutScene, id: str) -> bool:
    """One who stands can, and so can one who was killed in this very instant."""
    return scene.stands(id) or scene.fight.stance(id).unshaken is not None


def waiting(scene: ShootoutScene) -> list[str]:
    """Those who have yet to act in this round."""
    fight = scene.fight
    if fight.stage != "running":
        return []
    return [id for id in fight.ids if not fight.stance(id).done and can_act(scene, id)]


def whose_turn(scene: ShootoutScene) -> str | None:
    """The fastest of those who have yet to act."""
    fight = scene.fight
    if fight.stage != "running":
        return None
    places = {}
    for fighter in fight.fighters:
        if not fight.stance(fighter.id).done and can_act(scene, fighter.id):
            places[fighter.id] = _place(scene, fighter)
    return min(places, key=places.__getitem__, default=None)


def acting_sheet(scene: ShootoutScene, id: str) -> Sheet:
    """The fighter's sheet without the wounds of this very instant."""
    return _unshaken(scene.member(id), scene.fight.stance(id))


def _unshaken(sheet: Sheet, stance: Stance) -> Sheet:
    if stance.unshaken is None:
        return sheet
    return sheet.with_character(_before_the_hit(sheet, stance.unshaken))


@remembered
def _before_the_hit(sheet: Sheet, wounds: tuple[Wound, ...]) -> Gunfighter:
    return sheet.character.but(wounds=wounds, status="alive")


def targets(scene: ShootoutScene, id: str) -> list[str]:
    """Everyone else: the usual target, then the other foes, then the rest."""
    found = [usual_target(scene, id), *scene.foes(id), *scene.fight.ids]
    return [other for other in dict.fromkeys(found) if other not in ("", id)]


def distance(scene: ShootoutScene, id: str, target: str) -> int:
    """In spaces."""
    return scene.fight.distance_between(id, riders.fighter_at(scene, target), USUAL_DISTANCE)


def is_mounted(scene: ShootoutScene, id: str) -> bool:
    """Whether the fighter's way of moving is one on horseback."""
    return Movement.find(scene.rules, scene.fight.stance(id).movement).mounted


def fastest_pace(scene: ShootoutScene, id: str) -> int:
    """The spaces that the fighter can cover in a round."""
    movement = "galloping" if is_mounted(scene, id) else "running"
    return system_of(scene.rules).spaces(scene.member(id), movement).total


def with_fate(headline: Text, sheet: Sheet) -> Text:
    """A hit's line in the log, which also tells if the gunfighter is dead or unconscious."""
    name = sheet.character.title
    if sheet.injury == "dead":
        return say("{result}. {name} is dead.", result=headline, name=name)
    if sheet.injury == "down":
        return say("{result}. {name} is unconscious.", result=headline, name=name)
    return headline
