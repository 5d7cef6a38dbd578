"""All that a fighter can do: with a card, out of turn, or about what waits."""

from dataclasses import replace

from frontier_desk.games.deadlands.arcane.harrowed import UseHarrowedPower
from frontier_desk.games.deadlands.arcane.hexes import CastHex
from frontier_desk.games.deadlands.arcane.mad_science import Gizmo, UseGizmo
from frontier_desk.games.deadlands.arcane.miracles import InvokeMiracle
from frontier_desk.games.deadlands.arcane.off_the_cuff import CastOffTheCuff
from frontier_desk.games.deadlands.arcane.rituals import PerformRitual
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.in_fight import STUNNED, USUAL_YARDS
from frontier_desk.games.deadlands.core.picks import picks_of
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.fight.actions import (
    Bandage,
    ChangeSeat,
    CloseIn,
    Delay,
    DrawBead,
    FighterRoll,
    GunfightAction,
    HoldJoker,
    LoadRound,
    MakeReady,
    Pass,
    PlayNow,
    Settle,
    SettleByHand,
    Sleeve,
)
from frontier_desk.games.deadlands.fight.reactions import (
    Interrupt,
    RecoverFromStun,
)
from frontier_desk.games.deadlands.fight.rounds import DealCards, may_swap
from frontier_desk.games.deadlands.fight.state import (
    ARMS_LENGTH,
    GunfightScene,
    countdown,
    next_card,
)
from frontier_desk.games.deadlands.fight.tactics import (
    guts_due,
    usual_attack,
    weapon_in_hand,
)
from frontier_desk.games.deadlands.fight.wills import WillContest, best_way
from frontier_desk.games.deadlands.rules.dodging import may_dodge
from frontier_desk.games.deadlands.rules.draw_and_load import QuickDraw, SpeedLoad, loadable_guns
from frontier_desk.games.deadlands.rules.gunplay import manners, takes_readying
from frontier_desk.games.deadlands.rules.waiting_wounds import (
    TakeWounds,
    chips_to_live,
    chips_to_stop_all,
    sensible_chips,
)
from frontier_desk.games.deadlands.rules.weapon_choice import usable_weapons
from frontier_desk.games.deadlands.rules.wounds import is_bleeding, is_down
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.dice.cards import RED_JOKER
from frontier_desk.tabletop.fight.tactics import usual_target


def _power_rolls(sheet: Sheet) -> list[SheetRoll]:
    """The first power of each kind that can be used now."""
    rolls: list[SheetRoll] = []
    for hex in sheet.held("hex")[:1]:
        rolls.append(CastHex(hex=hex.id))
    for miracle in sheet.held("miracle")[:1]:
        rolls.append(InvokeMiracle.usual(sheet, miracle.id))
    for ritual in sheet.held("ritual")[:1]:
        rolls.append(PerformRitual.usual(sheet, ritual.id))
    built = [gizmo for gizmo in picks_of(sheet, Gizmo) if gizmo.reliability is not None]
    for gizmo in built[:1]:
        rolls.append(UseGizmo(gizmo=gizmo.id))
    for power in sheet.held("harrowed-power")[:1]:
        rolls.append(UseHarrowedPower(harrowed_power=power.id))
    if off_the_cuff := CastOffTheCuff.usual(sheet):
        rolls.append(off_the_cuff)
    return rolls


def _attacks(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """With the weapon in hand, or while that is empty with another. The target may dodge."""
    for weapon in (weapon_in_hand(scene, id), *usable_weapons(scene.member(id))):
        if weapon and weapon.is_ready:
            attack = usual_attack(scene, id, weapon)
            if attack.target and may_dodge(scene.member(attack.target)):
                return [attack, replace(attack, dodge=True)]
            return [attack]
    return []


def _weapon_actions(scene: GunfightScene, id: str) -> list[GunfightAction]:
    sheet = scene.member(id)
    weapon = weapon_in_hand(scene, id)
    if weapon is None:
        return []
    actions: list[GunfightAction] = []
    if any(takes_readying(sheet, weapon, manner) for manner in manners(sheet, weapon)):
        actions.append(MakeReady(id))
    if not weapon.is_melee:
        actions.append(DrawBead(id))
    for gun in loadable_guns(sheet)[:1]:
        actions.append(LoadRound(id, gun.id))
        actions.append(FighterRoll(id, SpeedLoad(weapon=gun.id)))
    actions.append(FighterRoll(id, QuickDraw(weapon=weapon.id)))
    return actions


def _card_actions(scene: GunfightScene) -> list[GunfightAction]:
    card, *others = countdown(scene)
    later = [each for each in others if not each.is_same(card)]
    actions: list[GunfightAction] = [Pass(card.holder)]
    if card.card == RED_JOKER:
        if later:
            actions.append(HoldJoker(card, later[-1]))
    elif scene.fight.sleeve(card.holder) is None and len(later) == len(others):
        actions.append(Sleeve(card))
    if later:
        actions.append(Delay(card, later[0]))
    return actions


def mount_at_hand(scene: GunfightScene, id: str) -> str:
    """The first of a fighter's mounts that can be ridden, or a blank."""
    for mount in mounts_of(scene.member(id)):
        if not is_down(mount):
            return mount.character.id
    return ""


def _other_actions(scene: GunfightScene, id: str) -> list[GunfightAction]:
    actions: list[GunfightAction] = []
    if target := usual_target(scene, id):
        actions.append(FighterRoll(id, WillContest(way=best_way(scene.member(id)), target=target)))
        if scene.fight.distance_between(id, target, USUAL_YARDS) > ARMS_LENGTH:
            actions.append(CloseIn(id, target))
    if scene.fight.stance(id).mount:
        actions.append(ChangeSeat(id, mount=""))
    elif mount := mount_at_hand(scene, id):
        actions.append(ChangeSeat(id, mount))
    for friend in scene.fight.on_side(scene.fight.fighter(id).side):
        if is_bleeding(scene.member(friend)):
            actions.append(Bandage(id, friend))
    return actions


def turn_actions(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """What the fighter whose card has come up can do with it."""
    if scene.fight.fighter(id).has(STUNNED.id):
        return [FighterRoll(id, RecoverFromStun()), *_card_actions(scene)]
    actions = guts_due(scene, id) + _attacks(scene, id)
    for roll in _power_rolls(scene.member(id)):
        actions.append(FighterRoll(id, roll))
    return actions + _weapon_actions(scene, id) + _card_actions(scene) + _other_actions(scene, id)


def out_of_turn_actions(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """What a fighter can do at any moment of a round."""
    actions: list[GunfightAction] = []
    if not scene.stands(id):
        return actions
    if sleeved := scene.fight.sleeve(id):
        card = next_card(scene)
        if card and card.holder != id:
            actions.append(FighterRoll(id, Interrupt()))
        actions.append(PlayNow(sleeved))
    if may_swap(scene, id):
        actions.append(DealCards(id, why="swap"))
    return actions


def usual_way_to_take_wounds(scene: GunfightScene, id: str) -> FighterRoll:
    """With the chips that are sensible, if the fighter's side spends any."""
    spent = sensible_chips(scene.member(id)) if scene.spends(id) else []
    return FighterRoll(id, TakeWounds.spending(spent))


def _ways_to_take_wounds(scene: GunfightScene, id: str) -> list[GunfightAction]:
    sheet = scene.member(id)
    hands = [chips_to_live(sheet)]
    hands += [[color] for color in chips.colors_at_hand(sheet)]
    hands.append(chips_to_stop_all(sheet))
    hands = [*filter(None, hands), []]
    others = [FighterRoll(id, TakeWounds.spending(hand)) for hand in hands]
    return list(dict.fromkeys([usual_way_to_take_wounds(scene, id), *others]))


def settling_actions(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """The ways to settle a fighter's waiting wounds or first decision, the usual one first."""
    sheet = scene.member(id)
    if sheet.character.blows:
        return _ways_to_take_wounds(scene, id)
    decision = sheet.character.decisions[0]
    actions: list[GunfightAction] = []
    for option in decision.options:
        settle = Settle.choosing(id, decision, option)
        if not settle.sheet_roll.is_stale(sheet):
            actions.append(settle)
    return [*actions, SettleByHand(id, decision.id)]
