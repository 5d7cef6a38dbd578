"""The roller's form for an attack."""

from dataclasses import dataclass

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.tables import RowView
from frontier_desk.games.deadlands.rules.gunplay import Firing, firing_fields
from frontier_desk.games.deadlands.rules.targets import targeting_fields
from frontier_desk.games.deadlands.rules.usable_hands import has_gun_hand, usable_hands
from frontier_desk.games.deadlands.rules.weapons import Weapon, all_weapons, can_wield, weapon_field
from frontier_desk.tabletop.character.weapons import chosen_weapon
from frontier_desk.tabletop.fields import Field, Values, choice, filled, flag, number
from frontier_desk.tabletop.messages import joined, say, signed
from frontier_desk.tabletop.views import read_view

USUAL_YARDS = 5


@dataclass(frozen=True, kw_only=True)
class ModifierRow(RowView):
    """A row of one of the tables of circumstances, such as the light."""

    modifier: int


def lacks_a_hand(sheet: Sheet, weapon: Weapon, firing: Firing, two_weapons: bool) -> bool:
    """Fannin’ takes both hands, as a weapon in each does."""
    if firing.manner == "fan" or two_weapons:
        return usable_hands(sheet) < 2
    return not can_wield(sheet, weapon)


def _table_field(sheet: Sheet, id: str) -> Field:
    table = sheet.rules.tables[id]
    names = table.choices
    for row in table.rows:
        if modifier := ModifierRow.of(row).modifier:
            names[row.id] = joined([row.name, signed(modifier)], " ")
    return choice(id, table.name, names, place="more")


def _melee_fields(sheet: Sheet, weapon: Weapon, inputs: Values) -> list[Field]:
    fields = targeting_fields(sheet, inputs, bullets=1, melee=True)
    if weapon.brawling:
        fields.append(flag("lethal", say("Means to kill")))
    return fields


def _ranged_fields(sheet: Sheet, weapon: Weapon, inputs: Values) -> list[Field]:
    how = firing_fields(sheet, weapon, inputs)
    firing = read_view(Firing, filled(how, inputs.given))
    hint = say("0 is touching.")
    return [
        *targeting_fields(sheet, inputs, firing.rounds),
        number("yards", say("Yards"), USUAL_YARDS, least=0, most=9999, summary=hint),
        *how,
        _table_field(sheet, "movement"),
        _table_field(sheet, "target-speed"),
    ]


def _hand_fields(sheet: Sheet, weapon: Weapon, inputs: Values) -> list[Field]:
    if has_gun_hand(sheet):
        fields = [flag("off-hand", say("Off hand"), place="more")]
    else:
        fields = [flag("off-hand", say("Off hand"), True)]
    fields.append(flag("two-weapons", say("A weapon in each hand"), place="more"))
    if lacks_a_hand(sheet, weapon, read_view(Firing, inputs), inputs.flag("two-weapons")):
        fields.append(flag("anyway", say("The Marshal allows it")))
    return fields


def attack_fields(sheet: Sheet, inputs: Values) -> list[Field]:
    """The weapon first, since all the rest depends on it."""
    weapon = chosen_weapon(all_weapons(sheet), inputs.text("weapon"))
    fields = [weapon_field(sheet)]
    if weapon.is_melee:
        fields += _melee_fields(sheet, weapon, inputs)
    else:
        fields += _ranged_fields(sheet, weapon, inputs)
    hint = say("Each raise moves it one point toward the deadliest place in reach.")
    return [
        *fields,
        _table_field(sheet, "called-shots"),
        _table_field(sheet, "sight"),
        *_hand_fields(sheet, weapon, inputs),
        flag("shift", say("Raises move the hit"), True, place="more", summary=hint),
    ]
