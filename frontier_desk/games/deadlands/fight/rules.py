"""The order of play: who acts, what they can do, and what they usually would."""

from frontier_desk.games.deadlands.arcane.harrowed import UseHarrowedPower
from frontier_desk.games.deadlands.arcane.hexes import CastHex
from frontier_desk.games.deadlands.arcane.mad_science import Gizmo, UseGizmo
from frontier_desk.games.deadlands.arcane.miracles import InvokeMiracle
from frontier_desk.games.deadlands.arcane.off_the_cuff import CastOffTheCuff
from frontier_desk.games.deadlands.arcane.rituals import PerformRitual
from frontier_desk.games.deadlands.character import Hero, Sheet
from frontier_desk.games.deadlands.core.creatures import is_fearless
from frontier_desk.games.deadlands.core.in_fight import READIED, STUNNED
from frontier_desk.games.deadlands.core.picks import picks_of
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.fight.actions import (
    Attack,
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
from frontier_desk.games.deadlands.fight.reactions import Interrupt, RecoverFromStun
from frontier_desk.games.deadlands.fight.rounds import DealCards, DealRound, may_swap
from frontier_desk.games.deadlands.fight.state import Gunfight, GunfightScene, countdown, held_up_by
from frontier_desk.games.deadlands.rules.attack_form import USUAL_YARDS
from frontier_desk.games.deadlands.rules.draw_and_load import QuickDraw, SpeedLoad, loadable_guns
from frontier_desk.games.deadlands.rules.fear import GutsCheck, terror_among_foes
from frontier_desk.games.deadlands.rules.gunplay import manners, takes_readying
from frontier_desk.games.deadlands.rules.targets import facing_order
from frontier_desk.games.deadlands.rules.waiting_wounds import TakeWounds
from frontier_desk.games.deadlands.rules.weapons import (
    Weapon,
    all_weapons,
    can_wield,
    damage_of,
    is_slow,
)
from frontier_desk.tabletop.character.scene import remembered
from frontier_desk.tabletop.character.weapons import FISTS, usual_weapon
from frontier_desk.tabletop.dice.cards import RED_JOKER
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.messages import Refusal


def _can_attack_with(sheet: Sheet, weapon: Weapon) -> bool:
    """Now, or after loading it."""
    if not can_wield(sheet, weapon) or weapon.is_spent:
        return False
    try:
        damage_of(sheet, weapon, yards=0)
    except Refusal:
        return False
    return True


@remembered
def _usable_weapons(sheet: Sheet) -> list[Weapon]:
    return [weapon for weapon in all_weapons(sheet) if _can_attack_with(sheet, weapon)]


def _is_ranged(weapon: Weapon) -> bool:
    return not weapon.is_melee


def weapon_in_hand(scene: GunfightScene, id: str) -> Weapon | None:
    """The last one used while it is loaded, then a gun before a blade.

    A fighter would rather load an empty gun than use fists.
    """
    last = scene.fight.stance(id).weapon
    usable = _usable_weapons(scene.member(id))
    if not usable:
        return None
    armed = [weapon for weapon in usable if weapon.id != FISTS or last == FISTS]
    return usual_weapon(armed or usable, last, _is_ranged)


def _attack(scene: GunfightScene, id: str, weapon: Weapon) -> Attack:
    """At the last target while that one stands, or else at the foe opposite."""
    stance = scene.fight.stance(id)
    if scene.stands(stance.target):
        return Attack(id, weapon.id, stance.target, stance.yards)
    target = next(iter(facing_order(scene, id)), "")
    return Attack(id, weapon.id, target, USUAL_YARDS)


def _guts_due(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """A guts check, if a foe's Terror is worse than any that the fighter has faced here."""
    terror = terror_among_foes(scene, id)
    if terror <= scene.fight.stance(id).faced or is_fearless(scene.member(id)):
        return []
    return [FighterRoll(id, GutsCheck(terror=terror, fear=0))]


def _usual_turn(scene: GunfightScene, id: str) -> GunfightAction:
    fighter = scene.fight.fighter(id)
    if fighter.has(STUNNED.id):
        return FighterRoll(id, RecoverFromStun())
    if guts := _guts_due(scene, id):
        return guts[0]
    weapon = weapon_in_hand(scene, id)
    if weapon is None or not scene.foes(id):
        return Pass(id)
    if weapon.is_empty:
        return LoadRound(id, weapon.id)
    if is_slow(scene.member(id), weapon) and not weapon.is_gun and not fighter.has(READIED.id):
        return MakeReady(id)
    return _attack(scene, id, weapon)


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
    """With the weapon in hand, or while that is empty with another."""
    for weapon in (weapon_in_hand(scene, id), *_usable_weapons(scene.member(id))):
        if weapon and weapon.is_ready:
            return [_attack(scene, id, weapon)]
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
    card, *later = countdown(scene)
    actions: list[GunfightAction] = [Pass(card.holder)]
    if card.card == RED_JOKER:
        if later:
            actions.append(HoldJoker(card, later[-1]))
    elif scene.fight.sleeve(card.holder) is None:
        actions.append(Sleeve(card))
    if later:
        actions.append(Delay(card, later[0]))
    return actions


def turn_actions(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """What the fighter whose card has come up can do with it."""
    if scene.fight.fighter(id).has(STUNNED.id):
        return [FighterRoll(id, RecoverFromStun()), *_card_actions(scene)]
    actions = _guts_due(scene, id) + _attacks(scene, id)
    for roll in _power_rolls(scene.member(id)):
        actions.append(FighterRoll(id, roll))
    return [*actions, *_weapon_actions(scene, id), *_card_actions(scene)]


def out_of_turn_actions(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """What a fighter can do at any moment of a round."""
    actions: list[GunfightAction] = []
    if not scene.stands(id):
        return actions
    if sleeved := scene.fight.sleeve(id):
        cards = countdown(scene)
        if cards and cards[0].holder != id:
            actions.append(FighterRoll(id, Interrupt()))
        actions.append(PlayNow(sleeved))
    if may_swap(scene, id):
        actions.append(DealCards(id, why="swap"))
    return actions


def settling_actions(scene: GunfightScene, id: str) -> list[GunfightAction]:
    """The ways to settle a fighter's waiting wounds or first decision, the usual one first."""
    sheet = scene.member(id)
    if sheet.character.blows:
        return [FighterRoll(id, TakeWounds())]
    decision = sheet.character.decisions[0]
    actions: list[GunfightAction] = []
    for option in decision.options:
        settle = Settle.choosing(id, decision, option)
        if not settle.sheet_roll.is_stale(sheet):
            actions.append(settle)
    return [*actions, SettleByHand(id, decision.id)]


class GunfightRules(FightRules[Hero, Gunfight]):
    """Cards are played from the highest down, and whatever waits is settled in between."""

    fight_type = Gunfight

    def order(self, scene: GunfightScene) -> list[str]:
        """By the next card, then those without one, then the fallen."""
        holders = [card.holder for card in countdown(scene)]
        if scene.fight.stage != "running":
            holders = []
        return list(dict.fromkeys([*holders, *scene.standing, *scene.fight.ids]))

    def whose_turn(self, scene: GunfightScene) -> str | None:
        """Whoever holds the fight up, or else the holder of the next card."""
        if id := held_up_by(scene):
            return id
        cards = countdown(scene)
        if cards and scene.fight.stage == "running":
            return cards[0].holder
        return None

    def legal_actions(self, scene: GunfightScene, id: str) -> list[GunfightAction]:
        """Whatever waits comes before the fighter's card."""
        if id == held_up_by(scene):
            return settling_actions(scene, id)
        if id == self.whose_turn(scene):
            return [*turn_actions(scene, id), *out_of_turn_actions(scene, id)]
        return out_of_turn_actions(scene, id)

    def usual_action(self, scene: GunfightScene) -> GunfightAction:
        """Settles what waits, deals latecomers in, plays the next card, or deals a round."""
        if id := held_up_by(scene):
            return settling_actions(scene, id)[0]
        for id, stance in scene.fight.stances.items():
            if stance.late and scene.stands(id):
                return DealCards(id, why="join")
        if cards := countdown(scene):
            return _usual_turn(scene, cards[0].holder)
        return DealRound()

    def is_over(self, scene: GunfightScene) -> bool:
        """Not while anything waits, or a fallen side has a shot that fell at the same moment."""
        if not super().is_over(scene) or held_up_by(scene):
            return False
        sides_up = set(scene.standing.values())
        return all(scene.fight.fighter(card.holder).side in sides_up for card in countdown(scene))

    def after_joining(self, scene: GunfightScene, id: str) -> GunfightScene:
        """One who joins during a round has yet to roll for cards."""
        if scene.fight.stage != "running":
            return scene
        return scene.with_stance(id, late=True)

    def before_leaving(self, scene: GunfightScene, id: str) -> GunfightScene:
        """The cards in hand and up the sleeve are discarded."""
        held = [card for card in scene.fight.cards if card.holder == id]
        return scene.but(fight=scene.fight.discarded(held))
