"""Who fires when, with what, and at whom."""

from frontier_desk.games.boot_hill.character import Gunfighter, Sheet, Wound
from frontier_desk.games.boot_hill.fight.state import ShootoutScene
from frontier_desk.games.boot_hill.rules import weapons
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.scene import remembered
from frontier_desk.tabletop.character.weapons import chosen_weapon
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part


def weapon_in_hand(scene: ShootoutScene, id: str) -> Weapon | None:
    """What the fighter chose to hold, or else the first ranged weapon on the sheet."""
    carried = weapons.ranged(scene.member(id))
    if not carried:
        return None
    return chosen_weapon(carried, scene.fight.stance(id).weapon)


def first_shot(scene: ShootoutScene, id: str) -> Breakdown:
    """The fighter's first-shot score for this round."""
    stance = scene.fight.stance(id)
    if stance.first_shot is not None:
        ruling = Part(say("Set by the GM"), stance.first_shot, "yours")
        return Breakdown(say("First shot"), (ruling,))
    weapon = weapon_in_hand(scene, id)
    weapon_id = weapon.id if weapon else ""
    system = system_of(scene.rules)
    return system.first_shot(acting_sheet(scene, id), weapon_id, stance.movement, stance.situations)


def order(scene: ShootoutScene) -> dict[str, int]:
    """Every fighter's first-shot score, highest first."""
    totals = {id: first_shot(scene, id).total for id in scene.fight.ids}
    fastest_first = sorted(totals, key=totals.__getitem__, reverse=True)
    return {id: totals[id] for id in fastest_first}


def can_act(scene: ShootoutScene, id: str) -> bool:
    """One who stands can, and so can one who was killed in this very instant."""
    return scene.stands(id) or scene.fight.stance(id).unshaken is not None


def whose_turn(scene: ShootoutScene) -> str | None:
    """The fastest of those who have yet to act."""
    if scene.fight.stage != "running":
        return None
    waiting = {}
    for id in scene.fight.ids:
        if not scene.fight.stance(id).done and can_act(scene, id):
            waiting[id] = first_shot(scene, id).total
    return max(waiting, key=waiting.__getitem__, default=None)


def acting_sheet(scene: ShootoutScene, id: str) -> Sheet:
    """The fighter's sheet without the wounds of this very instant."""
    sheet = scene.member(id)
    unshaken = scene.fight.stance(id).unshaken
    if unshaken is None:
        return sheet
    return sheet.with_character(_before_the_hit(sheet, unshaken))


@remembered
def _before_the_hit(sheet: Sheet, wounds: tuple[Wound, ...]) -> Gunfighter:
    return sheet.character.but(wounds=wounds, status="alive")


def targets(scene: ShootoutScene, id: str) -> list[str]:
    """Everyone else: the last target if still a foe, then the other foes, then the rest."""
    found = scene.foes(id)
    last = scene.fight.stance(id).target
    if last in found:
        found.remove(last)
        found.insert(0, last)
    for other in scene.fight.ids:
        if other != id and other not in found:
            found.append(other)
    return found


def fate(sheet: Sheet) -> list[Text]:
    """A sentence for the log, if the gunfighter is dead or unconscious."""
    if sheet.injury == "dead":
        return [say("{name} is dead.", name=sheet.character.title)]
    if sheet.injury == "down":
        return [say("{name} is unconscious.", name=sheet.character.title)]
    return []
