"""What a sheet's rules see of a fight, and do to it. Outside a fight, they do nothing."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Protocol

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.tabletop.fight.scene import FighterScene, fight_of, with_fight
from frontier_desk.tabletop.fight.state import AnyFight, Condition, Fight, Fighter
from frontier_desk.tabletop.messages import say

_ID = attrgetter("id")

MOST_BEADS = 3
USUAL_YARDS = 5
MOUNTED = "mounted"
"""The row of the movement table for someone in the saddle."""

STUNNED = Condition(say("Stunned"), id="stunned")
SURPRISED = Condition(say("Surprised"), id="surprised")
READIED = Condition(say("Ready to fire"), id="readied")
RATTLED = Condition(say("Rattled"), id="rattled")
"""Has lost a test of will, which spoils the next action."""


class TurnKeeper(Protocol):
    """All that these rules need of `Gunfight`, which stands above them."""

    def after_action(self, id: str) -> AnyFight:
        """The fighter has used an Action Card."""

    def after_losing_round(self, id: str) -> AnyFight:
        """The fighter does nothing more this round."""

    def after_attack(self, id: str, weapon: str, target: str, yards: int | None) -> AnyFight:
        """The fighter has attacked, and the next attack starts from this. A blow has no yards."""

    def after_facing(self, id: str, terror: int) -> AnyFight:
        """The fighter has made a guts check, and needs no other for a Terror as low."""

    def after_losing_card(self, id: str) -> AnyFight:
        """The fighter has given up the highest card."""

    def has_card(self, id: str) -> bool:
        """Whether the fighter has one in hand or up the sleeve."""

    def cover_of(self, id: str) -> str:
        """A row of the cover table, or a blank."""

    def gait_of(self, id: str) -> str:
        """A row of the movement table, or a blank."""

    @property
    def fear(self) -> int | None:
        """The Fear Level, if it is not the campaign's."""


def turn_keeper(sheet: Sheet) -> TurnKeeper | None:
    """The hero's fight, if there is one."""
    keeper: TurnKeeper | None = getattr(sheet, "fight", None)
    return keeper


def fear_level(sheet: Sheet) -> int:
    """The fight's own, or else the campaign's."""
    keeper = turn_keeper(sheet)
    if keeper is None or keeper.fear is None:
        return sheet.options.number("fear-level")
    return keeper.fear


def gait(sheet: Sheet) -> str:
    """How the hero moves in the fight. It is blank for standing still."""
    keeper = turn_keeper(sheet)
    return keeper.gait_of(sheet.character.id) if keeper else ""


def holds_a_card(sheet: Sheet) -> bool:
    """Whether the hero is in a fight, and has a card to give up."""
    keeper = turn_keeper(sheet)
    return keeper is not None and keeper.has_card(sheet.character.id)


def yards_to(sheet: Sheet, target: str) -> int:
    """How far the hero is from another fighter."""
    fight = fight_of(sheet, Fight)
    if fight is None:
        return USUAL_YARDS
    return fight.distance_between(sheet.character.id, target, USUAL_YARDS)


def is_fighting(sheet: Sheet) -> bool:
    """Whether the sheet is being used from the board of a fight."""
    return fight_of(sheet, Fight) is not None


def is_bystander(sheet: Sheet) -> bool:
    """Whether it is at a fight without being one of the fighters, as a rider's mount is."""
    fight = fight_of(sheet, Fight)
    return fight is not None and not fight.has_fighter(sheet.character.id)


def is_under(sheet: Sheet, condition_id: str) -> bool:
    """Whether the hero is in a fight, and has this condition there."""
    fight = fight_of(sheet, Fight)
    return fight is not None and fight.fighter(sheet.character.id).has(condition_id)


def condition_ids(sheet: Sheet) -> tuple[str, ...] | None:
    """Those that the hero has in a fight. None outside one."""
    if not isinstance(sheet, FighterScene):
        return None
    conditions = sheet.fight.fighter(sheet.character.id).conditions
    return tuple(map(_ID, conditions)) if conditions else ()


def bead(count: int) -> Condition:
    """The condition of one who has aimed for so many actions."""
    return Condition(say("Bead drawn × {count}", count=count), id=f"bead-{count}")


def beads_of(fighter: Fighter) -> int:
    """How many actions a fighter has spent drawing a bead."""
    if not fighter.conditions:
        return 0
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


_change_turns: Callable[[Sheet, Callable[[TurnKeeper], AnyFight]], Sheet] = with_fight


def use_action(sheet: Sheet) -> Sheet:
    """Spends the hero's next Action Card."""
    return _change_turns(sheet, lambda fight: fight.after_action(sheet.character.id))


def lose_round(sheet: Sheet) -> Sheet:
    """Takes the hero's Action Cards for this round."""
    return _change_turns(sheet, lambda fight: fight.after_losing_round(sheet.character.id))


def lose_card(sheet: Sheet) -> Sheet:
    """Takes the hero's highest Action Card."""
    return _change_turns(sheet, lambda fight: fight.after_losing_card(sheet.character.id))


def note_attack(sheet: Sheet, weapon: str, target: str, yards: int | None) -> Sheet:
    """Has the fight remember an attack."""
    id = sheet.character.id
    return _change_turns(sheet, lambda fight: fight.after_attack(id, weapon, target, yards))


def note_terror(sheet: Sheet, terror: int) -> Sheet:
    """Has the fight remember a guts check."""
    return _change_turns(sheet, lambda fight: fight.after_facing(sheet.character.id, terror))
