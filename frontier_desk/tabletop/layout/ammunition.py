"""Rounds in a gun. The entry has a `capacity`; the pick counts what has been `fired`."""

from functools import partial

from frontier_desk.tabletop.character import weapons
from frontier_desk.tabletop.character.character import C, Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import number
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import Dots, Input
from frontier_desk.tabletop.messages import Refusal, say

_MOST_DOTS = 30


def loaded(gun: Held) -> int:
    return max(0, gun.number("capacity") - max(0, gun.number("fired")))


def room(gun: Held) -> int:
    """How many more rounds it takes."""
    return max(0, gun.number("capacity") - loaded(gun))


def is_empty(weapon: Held) -> bool:
    """A weapon without a capacity never runs out."""
    return weapon.number("capacity") > 0 and not loaded(weapon)


def check_loaded(gun: Held, rounds: int = 1) -> None:
    if gun.number("capacity") and loaded(gun) < rounds:
        raise Refusal(
            say(
                "{gun} has {loaded} loaded, and this takes {rounds}.",
                gun=gun.title,
                loaded=loaded(gun),
                rounds=rounds,
            )
        )


def load(scene: Scene[C], gun_id: str, rounds: int) -> Scene[C]:
    """Leaves so many rounds in the gun."""
    capacity = scene.get(gun_id).number("capacity")
    if capacity <= 0:
        return scene
    return scene.with_fields(gun_id, {"fired": capacity - max(0, min(capacity, rounds))})


def fire(scene: Scene[C], gun_id: str, rounds: int = 1) -> Scene[C]:
    return load(scene, gun_id, loaded(scene.get(gun_id)) - rounds)


def ammunition_cell(scene: Scene[C], gun: Held) -> Dots | Input:
    """On paper the dots are empty, to be pencilled in."""
    name = say("Rounds in {gun}", gun=gun.title)
    weapon = weapons.BaseWeapon.of(gun)
    capacity = max(0, weapon.capacity)

    def reload(rounds: int) -> Edit:
        return Edit(name, partial(weapons.load, gun_id=gun.id, rounds=rounds))

    if capacity > _MOST_DOTS:
        return Input(number("loaded", name, weapon.loaded, least=0, most=capacity), reload)
    if not capacity:
        return Dots(name, 0, 0)
    shown = weapon.loaded if scene.medium == "screen" else 0
    return Dots(name, shown, capacity, set=reload)
