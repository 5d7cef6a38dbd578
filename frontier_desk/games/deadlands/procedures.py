"""Every procedure, in the order that the roller offers them."""

from dataclasses import replace
from functools import lru_cache
from typing import get_args

from frontier_desk.games.deadlands.arcane import (
    backlash,
    dominion,
    harrowed,
    hexes,
    power_damage,
    research,
)
from frontier_desk.games.deadlands.arcane import mad_science as science
from frontier_desk.games.deadlands.arcane import miracles as blessed
from frontier_desk.games.deadlands.arcane import off_the_cuff as cuff
from frontier_desk.games.deadlands.arcane import rituals as shaman
from frontier_desk.games.deadlands.character import Deciding, Hero, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.chip_checks import ChipCheck, chip_procedure
from frontier_desk.games.deadlands.core.decisions import deciding
from frontier_desk.games.deadlands.creation import deal
from frontier_desk.games.deadlands.fight import reactions, rounds
from frontier_desk.games.deadlands.rules import attacks, fear, healing, rolls
from frontier_desk.games.deadlands.rules import damage as wounding
from frontier_desk.games.deadlands.rules import draw_and_load as handling
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.board import for_fighter
from frontier_desk.tabletop.rolls.procedure import Procedure


def _procedures(*rules: ChipCheck | Procedure[Scene[Hero]]) -> tuple[Procedure[Scene[Hero]], ...]:
    found = [rule.procedure if isinstance(rule, ChipCheck) else rule for rule in rules]
    found.append(chip_procedure([rule for rule in rules if isinstance(rule, ChipCheck)]))
    return tuple(deciding(each) if each.id in get_args(Deciding) else each for each in found)


_FOR_ANYONE = (
    rolls.CHECK,
    attacks.ATTACK,
    fear.GUTS,
    wounding.DAMAGE,
    wounding.WINDED,
    handling.QUICK_DRAW,
    healing.DOCTOR,
    chips.DRAW,
)
_FOR_SOME = (
    wounding.TAKE_WOUNDS,
    power_damage.DEAL,
    handling.SPEED_LOAD,
    hexes.CAST,
    hexes.PLAY_HAND,
    research.STUDY,
    cuff.OFF_THE_CUFF,
    backlash.SUFFER,
    backlash.KEEP_LEVEL,
    science.BLUEPRINT,
    science.BUILD,
    science.USE,
    science.DEMENTIA,
    blessed.MIRACLE,
    blessed.RECALL,
    blessed.UNKNOWN,
    blessed.PENANCE,
    blessed.SIN,
    shaman.RITUAL,
    shaman.RECALL,
    shaman.UNKNOWN,
    shaman.MANITOU_ATTACK,
    dominion.TEST,
    harrowed.USE,
    harrowed.MANITOU,
    harrowed.COME_BACK,
)
_BETWEEN_FIGHTS = (healing.HEAL, dominion.FIRST_NIGHT, harrowed.SLEEP, deal.DEAL)
_WITHOUT_A_HERO = (rolls.TRAIT, rolls.HAND, research.RESEARCH, shaman.FAVORS)
_ONLY_IN_A_FIGHT = (reactions.SURPRISE, reactions.RECOVER, reactions.INTERRUPT)


def _on_the_board(procedure: Procedure[Scene[Hero]]) -> Procedure[Scene[Hero]]:
    """The roller offers it if it would to any of the fighters."""

    @lru_cache(maxsize=1)
    def listed(scene: Sheet) -> bool:
        return any(procedure.listed(scene.member(id)) for id in rounds.gunfight(scene).ids)

    return replace(for_fighter(procedure), listed=listed)


ON_THE_SHEET = _procedures(*_FOR_ANYONE, *_FOR_SOME, *_BETWEEN_FIGHTS, *_WITHOUT_A_HERO)
ON_THE_BOARD = (
    rounds.NEW_ROUND,
    *map(_on_the_board, _procedures(*_FOR_ANYONE, *_ONLY_IN_A_FIGHT, *_FOR_SOME)),
    rounds.MORE_CARDS,
)
