"""The dice and modifiers of an attack, before its Target Number."""

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import Check, kept_as_checks_are
from frontier_desk.games.deadlands.core.picks import has_gift
from frontier_desk.games.deadlands.rules.attack_form import ModifierRow
from frontier_desk.games.deadlands.rules.gunplay import Firing, firing_check, swimming_in_lead
from frontier_desk.games.deadlands.rules.weapons import weapon_by_id
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.breakdown import Part


class Shot(Frozen, frozen=True, cache_hash=True):
    """All of an attack that bears on the roll itself. `AttackRoll` says what each part is."""

    weapon: str
    firing: Firing
    spare: int
    """The bullets beyond the first, if all go at one target."""
    called_shots: str
    sight: str
    movement: str
    target_speed: str
    off_hand: bool
    two_weapons: bool


def _table_part(sheet: Sheet, table_id: str, row_id: str) -> Part:
    table = sheet.rules.tables[table_id]
    row = ModifierRow.of(table, table.row(row_id))
    return row.as_part(row.modifier)


@kept_as_checks_are
def to_hit(sheet: Sheet, shot: Shot) -> Check:
    """Movement and the target's speed count only at range."""
    weapon = weapon_by_id(sheet, shot.weapon)
    called = _table_part(sheet, "called-shots", shot.called_shots)
    parts = [
        called.but(name=say("Called shot: {aim}", aim=called.name)),
        _table_part(sheet, "sight", shot.sight),
    ]
    if not weapon.is_melee:
        parts.append(_table_part(sheet, "movement", shot.movement))
        parts.append(_table_part(sheet, "target-speed", shot.target_speed))
    if shot.off_hand and not has_gift(sheet, "two-fisted"):
        parts.append(sheet.option_part("off-hand"))
    if shot.two_weapons:
        parts += [sheet.option_part("two-weapons"), *sheet.bonuses("two-weapons")]
    parts.append(swimming_in_lead(sheet, shot.spare))
    return firing_check(sheet, weapon, shot.firing).plus(*parts)
