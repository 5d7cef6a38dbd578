"""The chips that say how a fighter stands: gun, gait, cover and seat."""

from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import guns, wagons
from frontier_desk.games.nwod_1875.fight.actions.riders import ChangeGait
from frontier_desk.games.nwod_1875.fight.state import GunfightScene, Readiness
from frontier_desk.games.nwod_1875.rules import horses, riding, weapons
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.fight.facts import Setting
from frontier_desk.tabletop.messages import Text, joined, say

_READINESS: dict[str, Text] = {
    "holstered": say("Put away"),
    "drawn": say("In hand"),
    "pointed": say("Pointed"),
}


def carrying(gun: Weapon, readiness: Readiness) -> Text:
    """Such as "Rifle, pointed"."""
    name = gun.entry.name
    match readiness:
        case "holstered":
            return say("{gun}, holstered", gun=name)
        case "slung":
            return say("{gun}, slung", gun=name)
        case "drawn":
            return say("{gun}, in hand", gun=name)
    return say("{gun}, pointed", gun=name)


def settings_of(scene: GunfightScene, id: str) -> list[Setting]:
    """Gait and seat have a chip only while they matter."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    cover = Setting(
        id="cover",
        name=say("Cover"),
        choices=scene.rules.tables["concealment"].choices,
        value=stance.cover,
        change=_set_cover,
    )
    if sheet.character.creature:
        return [cover]
    gait = Setting(
        id="gait",
        name=say("Gait"),
        choices=riding.gait_names(sheet),
        value=stance.gait,
        change=_set_gait,
        is_shown=bool(stance.gait),
    )
    if wagon := scene.fight.wagon_of(id):
        gaits = {"": say("On foot"), **wagons.gaits(scene, wagon)}
        gait = replace(gait, choices=gaits)
    found = [*_weapon_settings(scene, id), gait, cover]
    is_riding = stance.gait and not wagon
    if is_riding and len(seats := riding.seats(sheet, horses.usual_horse(sheet))) > 1:
        found.append(
            Setting(
                id="seat",
                name=say("Seat"),
                choices=seats,
                value=stance.seat,
                change=_set_seat,
                is_shown=bool(stance.seat),
            )
        )
    return [setting for setting in found if setting.value in setting.choices]


@lasting
def _weapon_choices(sheet: Sheet) -> Mapping[str, Text]:
    """Each is a way of carrying a gun, and the entry of the weapon in use."""
    choices: dict[str, Text] = {}
    for weapon in weapons.usable(sheet):
        if weapon.is_gun:
            ways: list[Readiness] = [guns.put_away(weapon), "drawn", "pointed"]
            choices |= {f"{way} {weapon.entry.id}": carrying(weapon, way) for way in ways}
        else:
            choices[f"holstered {weapon.entry.id}"] = weapon.entry.name
    return {**choices, "holstered ": say("Best weapon")}


def _weapon_settings(scene: GunfightScene, id: str) -> list[Setting]:
    """The chip offers each weapon. A whole side can only be told how to hold its guns."""
    stance = scene.fight.stance(id)
    choices = _weapon_choices(scene.member(id))
    value = f"holstered {stance.weapon}"
    text: Text = ""
    gun = guns.usual_gun(scene, id)
    others = [weapon.entry.id for weapon in guns.at_hand(scene, id) if not weapon.is_gun]
    if gun and stance.weapon not in others:
        value = f"{guns.readiness(scene, id)} {gun.entry.id}"
        text = joined([choices[value], str(gun.loaded)])
    elif value not in choices:
        value = "holstered "
    chip = Setting(
        id="weapon",
        name=say("Weapon"),
        choices=choices,
        value=value,
        change=_set_weapon,
        text=text,
        is_shown=len(choices) > 2,
        for_a_side=False,
    )
    if not gun:
        return [chip]
    held = Setting(
        id="gun",
        name=say("Gun"),
        choices=_READINESS,
        value=stance.gun if stance.gun_in_hand else "holstered",
        change=_set_gun,
        is_shown=False,
    )
    return [chip, held]


def _set_weapon(scene: GunfightScene, id: str, value: str) -> GunfightScene:
    way, _, weapon = value.partition(" ")
    return _set_gun(scene, id, way).with_stance(id, weapon=weapon)


def _set_gun(scene: GunfightScene, id: str, value: str) -> GunfightScene:
    (readiness,) = [way for way in get_args(Readiness) if way == value]
    return scene.with_stance(id, gun=readiness)


def _set_cover(scene: GunfightScene, id: str, value: str) -> GunfightScene:
    return scene.with_stance(id, cover=value)


def _set_gait(scene: GunfightScene, id: str, value: str) -> GunfightScene:
    return ChangeGait(id, value).apply(scene)


def _set_seat(scene: GunfightScene, id: str, value: str) -> GunfightScene:
    """It takes a Movement action, once the fight is on."""
    stance = scene.fight.stance(id)
    if scene.fight.round and value != stance.seat:
        scene = scene.with_stance(id, turn=stance.turn.after_moving())
    return scene.with_stance(id, seat=value)
