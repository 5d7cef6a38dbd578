"""What a fighter does with a card when the choice is left to the program."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.arcane.effects import HARMS, Effect
from frontier_desk.games.deadlands.arcane.hexes import CastHex
from frontier_desk.games.deadlands.arcane.mad_science import Gizmo, UseGizmo
from frontier_desk.games.deadlands.arcane.miracles import InvokeMiracle, Miracle
from frontier_desk.games.deadlands.arcane.powers import Hex
from frontier_desk.games.deadlands.character import MAIMED, Sheet
from frontier_desk.games.deadlands.core.creatures import is_fearless
from frontier_desk.games.deadlands.core.in_fight import READIED, STUNNED, USUAL_YARDS, fear_level
from frontier_desk.games.deadlands.core.picks import picks_of
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.fight.actions import (
    Attack,
    CloseIn,
    FighterRoll,
    GunfightAction,
    LoadRound,
    MakeReady,
    Pass,
    reach,
)
from frontier_desk.games.deadlands.fight.reactions import RecoverFromStun
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.games.deadlands.rules.draw_and_load import SpeedLoad
from frontier_desk.games.deadlands.rules.fear import GutsCheck, terror_among_foes
from frontier_desk.games.deadlands.rules.usable_hands import usable_hands
from frontier_desk.games.deadlands.rules.weapon_choice import (
    better_manner,
    head_shot,
    preference,
    working_weapons,
)
from frontier_desk.games.deadlands.rules.weapons import Weapon, is_slow
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.memory import lasting, remembered_of_picks
from frontier_desk.tabletop.character.weapons import FISTS, first_choices
from frontier_desk.tabletop.fight.tactics import usual_target
from frontier_desk.tabletop.messages import say

HOW_THEY_FIGHT = (
    say(
        "Everyone attacks with the weapon in hand, or else with the best one that is loaded. They "
        "fan or fire both barrels when it pays for the bullets, and otherwise shoot from the hip "
        "rather than wait. Anyone with only a blade or fists closes in first. They aim at "
        "the head of anyone who stays up with the guts shot out."
    ),
    say(
        "A hex, miracle or gizmo is used in place of a weapon if its damage is written in. Other "
        "powers are left out, and so are dodging, tests of will and cards up the sleeve."
    ),
    say(
        "A side that spends Fate Chips does so to be spared a serious wound or to stay alive, and "
        "never on rolls. A blast catches only its target."
    ),
)


def weapon_in_hand(scene: GunfightScene, id: str) -> Weapon | None:
    """The last one used while it is loaded, and then the best.

    A fighter would rather load an empty gun than use fists.
    """
    sheet = scene.member(id)
    last = scene.fight.stance(id).weapon
    among = _weapons_to_choose_from(sheet, usable_hands(sheet), last)
    if len(among) < 2:
        return next(iter(among), None)
    yards = scene.fight.distance_of(id, USUAL_YARDS)
    return max(among, key=lambda weapon: preference(sheet, yards, weapon.id))


@remembered_of_picks
def _weapons_to_choose_from(sheet: Sheet, hands: int, last: str) -> Sequence[Weapon]:
    usable = working_weapons(sheet, hands)
    armed = [weapon for weapon in usable if weapon.id != FISTS or last == FISTS]
    return first_choices(armed or usable, last)


def usual_attack(scene: GunfightScene, id: str, weapon: Weapon) -> Attack:
    """At the usual target, in the manner that pays best."""
    target = usual_target(scene, id)
    yards = scene.fight.distance_between(id, target, USUAL_YARDS)
    manner = better_manner(scene.member(id), weapon, yards) if weapon.is_gun else ""
    # Until then, aiming at the head would give away who is undead.
    if target and scene.members[target].wounds.get("guts") == MAIMED:
        head = head_shot(scene.rules)
        return Attack(id, weapon.id, target, yards, manner, head, lethal=weapon.brawling)
    return Attack(id, weapon.id, target, yards, manner)


def guts_due(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """A guts check, if a foe's Terror is worse than any that the fighter has faced here."""
    terror = terror_among_foes(scene, id)
    if not terror or terror <= scene.fight.stance(id).faced or is_fearless(scene.member(id)):
        return []
    return [FighterRoll(id, GutsCheck(terror=terror, fear=fear_level(scene.member(id))))]


def _does_known_harm(power: Held, hand: str = "") -> bool:
    effect = Effect.of(power)
    if effect.does not in HARMS and not effect.harmful:
        return False
    return bool(effect.for_hand(hand).amount)


@lasting
def _harmful_power(sheet: Sheet) -> SheetRoll | None:
    for hex in picks_of(sheet, Hex):
        if _does_known_harm(hex.held, hex.least_hand):
            return CastHex(hex=hex.id)
    for miracle in picks_of(sheet, Miracle):
        if miracle.tn and _does_known_harm(miracle.held):
            return InvokeMiracle(miracle=miracle.id)
    for gizmo in picks_of(sheet, Gizmo):
        if gizmo.reliability is not None and _does_known_harm(gizmo.held):
            return UseGizmo(gizmo=gizmo.id)
    return None


def _loading(sheet: Sheet, gun: Weapon) -> GunfightAction:
    id = sheet.character.id
    if gun.room > 1 and sheet.taken("speed-load"):
        return FighterRoll(id, SpeedLoad(weapon=gun.id))
    return LoadRound(id, gun.id)


def usual_turn(scene: GunfightScene, id: str) -> GunfightAction:
    """Stun and fear come first, then a harmful power, and then the weapon in hand."""
    fighter = scene.fight.fighter(id)
    sheet = scene.member(id)
    if fighter.has(STUNNED.id):
        return FighterRoll(id, RecoverFromStun())
    if guts := guts_due(scene, id):
        return guts[0]
    if not scene.foes(id):
        return Pass(id)
    if power := _harmful_power(sheet):
        return FighterRoll(id, power)
    weapon = weapon_in_hand(scene, id)
    if weapon is None:
        return Pass(id)
    if weapon.is_empty:
        return _loading(sheet, weapon)
    if not weapon.is_gun and is_slow(sheet, weapon) and not fighter.has(READIED.id):
        return MakeReady(id)
    attack = usual_attack(scene, id, weapon)
    if weapon.is_melee and attack.yards > reach(scene, id):
        return CloseIn(id, attack.target)
    return attack
