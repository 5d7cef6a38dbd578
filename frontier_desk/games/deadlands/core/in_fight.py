"""What a sheet's rules see of a fight, and do to it. Outside a fight, they do nothing."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.tabletop.fight.scene import fight_of, with_fight
from frontier_desk.tabletop.fight.state import AnyFight, Condition, Fight, Fighter
from frontier_desk.tabletop.messages import say

MOST_BEADS = 3

STUNNED = Condition(say("Stunned"), id="stunned")
SURPRISED = Condition(say("Surprised"), id="surprised")
READIED = Condition(say("Ready to fire"), id="readied")


class TurnKeeper(Protocol):
    """All that these rules need of `Gunfight`, which stands above them."""

    def after_action(self, id: str) -> AnyFight:
        """The fighter has used an Action Card."""

    def after_losing_round(self, id: str) -> AnyFight:
        """The fighter does nothing more this round."""

    def after_attack(self, id: str, weapon: str, target: str, yards: int) -> AnyFight:
        """The fighter has attacked, and the next attack starts from this one."""

    def after_facing(self, id: str, terror: int) -> AnyFight:
        """The fighter has made a guts check, and needs no other for a Terror as low."""


def is_fighting(sheet: Sheet) -> bool:
    """Whether the sheet is being used from the board of a fight."""
    return fight_of(sheet, Fight) is not None


def is_bystander(sheet: Sheet) -> bool:
    """Whether it is at a fight without being one of the fighters, as a rider's mount is."""
    fight = fight_of(sheet, Fight)
    return fight is not None and sheet.character.id not in fight.ids


def is_under(sheet: Sheet, condition_id: str) -> bool:
    """Whether the hero is in a fight, and has this condition there."""
    fight = fight_of(sheet, Fight)
    return fight is not None and fight.fighter(sheet.character.id).has(condition_id)


def bead(count: int) -> Condition:
    """The condition of one who has aimed for so many actions."""
    return Condition(say("Bead drawn × {count}", count=count), id=f"bead-{count}")


def beads_of(fighter: Fighter) -> int:
    """How many actions a fighter has spent drawing a bead."""
    for count in range(MOST_BEADS, 0, -1):
        if fighter.has(f"bead-{count}"):
            return count
    return 0


def beads_drawn(sheet: Sheet) -> int:
    """The hero's beads in the fight, if there is one."""
    fight = fight_of(sheet, Fight)
    if fight is None:
        return 0
    return beads_of(fight.fighter(sheet.character.id))


def add_condition(sheet: Sheet, condition: Condition) -> Sheet:
    """Puts a condition on the hero's fighter. A mount under its rider has none."""
    if is_bystander(sheet):
        return sheet
    return with_fight(
        sheet, partial(Fight.with_condition, id=sheet.character.id, condition=condition)
    )


def end_condition(sheet: Sheet, condition: Condition) -> Sheet:
    """Takes a condition off the hero's fighter."""
    id = sheet.character.id
    return with_fight(sheet, partial(Fight.without_condition, id=id, condition_id=condition.id))


def stun(sheet: Sheet) -> Sheet:
    """The hero can do nothing but try to recover."""
    return add_condition(sheet, STUNNED)


def _change_turns(sheet: Sheet, change: Callable[[TurnKeeper], AnyFight]) -> Sheet:
    return with_fight(sheet, change)


def use_action(sheet: Sheet) -> Sheet:
    """Spends the hero's next Action Card."""
    return _change_turns(sheet, lambda fight: fight.after_action(sheet.character.id))


def lose_round(sheet: Sheet) -> Sheet:
    """Takes the hero's Action Cards for this round."""
    return _change_turns(sheet, lambda fight: fight.after_losing_round(sheet.character.id))


def note_attack(sheet: Sheet, weapon: str, target: str, yards: int) -> Sheet:
    """Has the fight remember an attack."""
    id = sheet.character.id
    return _change_turns(sheet, lambda fight: fight.after_attack(id, weapon, target, yards))


def note_terror(sheet: Sheet, terror: int) -> Sheet:
    """Has the fight remember a guts check."""
    return _change_turns(sheet, lambda fight: fight.after_facing(sheet.character.id, terror))
