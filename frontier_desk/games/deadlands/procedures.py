"""Every roll that a sheet offers, in the order of the roller's menu."""

from frontier_desk.games.deadlands.arcane.backlash import KeepLevel, SufferBacklash
from frontier_desk.games.deadlands.arcane.dementia import Dementia
from frontier_desk.games.deadlands.arcane.dominion import DominionTest, FirstNight
from frontier_desk.games.deadlands.arcane.favors import CountFavors, DrawOnStore
from frontier_desk.games.deadlands.arcane.harrowed import (
    ComeBack,
    DrawManitou,
    Sleep,
    UseHarrowedPower,
)
from frontier_desk.games.deadlands.arcane.hexes import CastHex, PlayHand
from frontier_desk.games.deadlands.arcane.mad_science import Blueprint, BuildGizmo, UseGizmo
from frontier_desk.games.deadlands.arcane.manitou_attack import FightOffManitou
from frontier_desk.games.deadlands.arcane.miracles import (
    InvokeMiracle,
    TryUnknownMiracle,
)
from frontier_desk.games.deadlands.arcane.off_the_cuff import CastOffTheCuff
from frontier_desk.games.deadlands.arcane.poker import PokerHand
from frontier_desk.games.deadlands.arcane.power_damage import PowerDamage
from frontier_desk.games.deadlands.arcane.power_effects import PowerEffect
from frontier_desk.games.deadlands.arcane.research import BareResearch, StudyHex
from frontier_desk.games.deadlands.arcane.rituals import (
    PerformRitual,
    PerformUnknownRitual,
)
from frontier_desk.games.deadlands.arcane.sin import AnswerForSin, Penance
from frontier_desk.games.deadlands.arcane.unknown_powers import RecallMiracle, RecallRitual
from frontier_desk.games.deadlands.core.chip_checks import SpendChip
from frontier_desk.games.deadlands.core.chips import DrawChips
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.creation.deal import DealTraits
from frontier_desk.games.deadlands.rules.attacks import AttackRoll
from frontier_desk.games.deadlands.rules.damage import LoseWind, TakeDamage
from frontier_desk.games.deadlands.rules.draw_and_load import QuickDraw, SpeedLoad
from frontier_desk.games.deadlands.rules.fear import GutsCheck
from frontier_desk.games.deadlands.rules.healing import Doctoring, NaturalHealing
from frontier_desk.games.deadlands.rules.rolls import BareDice, PlainCheck
from frontier_desk.games.deadlands.rules.waiting_wounds import TakeWounds

Rolls = tuple[type[SheetRoll], ...]

FOR_ANYONE: Rolls = (
    PlainCheck,
    AttackRoll,
    GutsCheck,
    TakeDamage,
    LoseWind,
    QuickDraw,
    Doctoring,
    DrawChips,
)
FOR_SOME: Rolls = (
    TakeWounds,
    PowerDamage,
    PowerEffect,
    SpeedLoad,
    CastHex,
    PlayHand,
    StudyHex,
    CastOffTheCuff,
    SufferBacklash,
    KeepLevel,
    Blueprint,
    BuildGizmo,
    UseGizmo,
    Dementia,
    InvokeMiracle,
    RecallMiracle,
    TryUnknownMiracle,
    Penance,
    AnswerForSin,
    PerformRitual,
    DrawOnStore,
    RecallRitual,
    PerformUnknownRitual,
    FightOffManitou,
    DominionTest,
    UseHarrowedPower,
    DrawManitou,
    ComeBack,
)
_BETWEEN_FIGHTS: Rolls = (NaturalHealing, FirstNight, Sleep, DealTraits)
_WITHOUT_A_HERO: Rolls = (BareDice, PokerHand, BareResearch, CountFavors)


class _SpendChipOnSheet(SpendChip, among=(*FOR_ANYONE, *FOR_SOME)):
    pass


_ON_THE_SHEET: Rolls = (
    *FOR_ANYONE,
    *FOR_SOME,
    *_BETWEEN_FIGHTS,
    *_WITHOUT_A_HERO,
    _SpendChipOnSheet,
)

SHEET_PROCEDURES = tuple(roll.procedure() for roll in _ON_THE_SHEET)
