"""The rolls of vehicles: breaking down, getting free and being shot through."""

from typing import NamedTuple

from frontier_desk.games.lotow.rules.tables import OffRoad, VehicleDamage
from frontier_desk.games.lotow.rules.throws import Pool
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.rulebook import Rules

OFF_ROAD: dict[str, Text] = {"breaks-down": say("Breaks down"), "rolls-on": say("Rolls on")}
PUSHING: dict[str, Text] = {"stuck": say("Still stuck"), "freed": say("Freed")}


class Harm(NamedTuple):
    """What some hits did to a vehicle."""

    knocked_out: bool
    damage: VehicleDamage | None = None


def needed_to_penetrate(rules: Rules, weapon_column: str, hull: str) -> int:
    """From the penetration table."""
    return rules.tables["penetration"].row(hull).values.number(weapon_column)


def penetrate(rules: Rules, hits: int, needed: int, chance: Chance) -> Harm:
    """Where the campaign rolls for damage, it rolls once, however many hits went through."""
    if not chance.throw(Pool(hits, needed), say("Penetration")).dice:
        return Harm(knocked_out=False)
    if not rules.options.flag("vehicle-damage"):
        return Harm(knocked_out=True)
    damage = VehicleDamage.rolled(rules, chance)
    return Harm(damage.knocks_out, damage)


def drive_off_road(rules: Rules, horse_drawn: bool, chance: Chance) -> Outcome:
    """The breakdown test of a wheeled vehicle."""
    total = chance.throw(Total(rules.tables[OffRoad.table_id].dice or "2d6"))
    row = OffRoad.at(rules, total)
    breaks = row.horse_drawn if horse_drawn else row.motor
    word = "breaks-down" if breaks else "rolls-on"
    return Outcome(word, OFF_ROAD[word], {"total": total})


def push_cart(rules: Rules, chance: Chance) -> Outcome:
    """The crew's try at freeing a cart."""
    freed = chance.throw(Pool(1, rules.options.number("free-cart"))).dice
    word = "freed" if freed else "stuck"
    return Outcome(word, PUSHING[word])
