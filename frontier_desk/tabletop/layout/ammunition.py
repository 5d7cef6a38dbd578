"""Rounds in a gun. The entry has a `capacity`; the pick counts what has been `fired`."""

from functools import partial

from frontier_desk.tabletop.character import weapons
from frontier_desk.tabletop.character.character import C, Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import number
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import Dots, Input
from frontier_desk.tabletop.messages import say

_MOST_DOTS = 30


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
