"""The roller's form for an attack."""

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.in_fight import gait, yards_to
from frontier_desk.games.deadlands.rules.dodging import may_dodge
from frontier_desk.games.deadlands.rules.gunplay import Firing, firing_fields
from frontier_desk.games.deadlands.rules.targets import other_fighters, targeting_fields
from frontier_desk.games.deadlands.rules.usable_hands import has_gun_hand, usable_hands
from frontier_desk.games.deadlands.rules.weapons import Weapon, all_weapons, can_wield, weapon_field
from frontier_desk.tabletop.character.weapons import chosen_weapon
from frontier_desk.tabletop.fields import Field, Values, choice, filled, flag, number
from frontier_desk.tabletop.fight.state import FARTHEST
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import joined, say, signed
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.views import read_view


@immutable(kw_only=True)
class ModifierRow(RowView):
    """A row of one of the tables of circumstances, such as the light."""

    modifier: int


def lacks_a_hand(sheet: Sheet, weapon: Weapon, firing: Firing, two_weapons: bool) -> bool:
    """Fannin’ takes both hands, as a weapon in each does."""
    if firing.manner == "fan" or two_weapons:
        return usable_hands(sheet) < 2
    return not can_wield(sheet, weapon)


def _table_field(sheet: Sheet, id: str, default: str = "") -> Field:
    table = sheet.rules.tables[id]
    names = table.choices
    for row in table.rows:
        if modifier := ModifierRow.of(table, row).modifier:
            names[row.id] = joined([row.name, signed(modifier)], " ")
    return choice(id, table.name, names, default, place="more")


def _melee_fields(sheet: Sheet, weapon: Weapon, inputs: Values) -> list[Field]:
    fields = targeting_fields(sheet, inputs, bullets=1, melee=True)
    if weapon.brawling:
        fields.append(flag("lethal", say("Means to kill")))
    return fields


def _ranged_fields(sheet: Sheet, weapon: Weapon, inputs: Values) -> list[Field]:
    how = firing_fields(sheet, weapon, inputs)
    firing = read_view(Firing, filled(how, inputs.given))
    hint = say("0 is touching.")
    fields = targeting_fields(sheet, inputs, firing.rounds)
    yards = yards_to(sheet, filled(fields, inputs.given).text("target"))
    fields.append(number("yards", say("Yards"), yards, least=0, most=FARTHEST, summary=hint))
    if not other_fighters(sheet):
        table = sheet.rules.tables["cover"]
        fields.append(choice("cover", table.name, table.choices, place="more"))
    return [
        *fields,
        *how,
        _table_field(sheet, "movement", gait(sheet)),
        _table_field(sheet, "target-speed"),
    ]


def _dodge_fields(sheet: Sheet, target: str) -> list[Field]:
    if target not in other_fighters(sheet) or not may_dodge(sheet.member(target)):
        return []
    hint = say("It costs the target’s highest card. The result is the TN, if it is higher.")
    return [flag("dodge", say("The target dodges"), summary=hint)]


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
    fields += _dodge_fields(sheet, filled(fields, inputs.given).text("target"))
    hint = say("Each raise moves it one point toward the deadliest place in reach.")
    return [
        *fields,
        _table_field(sheet, "called-shots"),
        _table_field(sheet, "sight"),
        *_hand_fields(sheet, weapon, inputs),
        flag("shift", say("Raises move the hit"), True, place="more", summary=hint),
    ]
