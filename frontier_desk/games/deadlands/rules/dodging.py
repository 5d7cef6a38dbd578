"""Giving up a card to get out of the way of an attack."""

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import Check, aptitude_check
from frontier_desk.games.deadlands.core.in_fight import STUNNED, holds_a_card, is_under
from frontier_desk.games.deadlands.rules.weapons import Weapon
from frontier_desk.games.deadlands.rules.wounds import is_down
from frontier_desk.tabletop.messages import say


def may_dodge(target: Sheet) -> bool:
    """It takes a card, and a clear head."""
    return holds_a_card(target) and not is_down(target) and not is_under(target, STUNNED.id)


def dodge_check(target: Sheet, weapon: Weapon) -> Check:
    """Fightin’ against a blow, and dodge against anything else."""
    check = aptitude_check(target, "fightin" if weapon.is_melee else "dodge")
    name = say("{name} dodges, with {roll}", name=target.character.title, roll=check.name)
    return check.but(name=name, is_dodge=True)
