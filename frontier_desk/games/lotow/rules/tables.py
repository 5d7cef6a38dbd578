"""Typed views of the rows of the tables that a fight reads."""

from typing import Self

from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.rules.rulebook import Rules


@immutable(kw_only=True)
class NumberedRow(RowView):
    """A row of a table that is read by a throw."""

    @classmethod
    def rolled(cls, rules: Rules, chance: Chance) -> Self:
        """Throws the table's own dice."""
        table = rules.tables[cls.table_id]
        return cls.at(rules, chance.throw(Total(table.dice or "d6"), table.name))


@immutable(kw_only=True)
class Grip(RowView):
    """What a kind of weapon adds in a fight hand to hand."""

    table_id = "fighting"

    win: int
    wound: int


@immutable(kw_only=True)
class Cover(RowView):
    """Something in the way of a shot."""

    table_id = "cover"

    needed: int
    terrain: bool


@immutable(kw_only=True)
class WoundChart(RowView):
    """The roll to wound, by Grit minus Strength."""

    table_id = "wound-chart"

    needed: int
    then: int


@immutable(kw_only=True)
class OffRoad(NumberedRow):
    """Which wheeled vehicles break down."""

    table_id = "breakdown"

    motor: bool
    horse_drawn: bool


@immutable(kw_only=True)
class ArtilleryDie(NumberedRow):
    """How far a mortar bomb drifts. None is a Misfire."""

    table_id = "artillery-die"

    inches: int | None


@immutable(kw_only=True)
class ScatterDie(NumberedRow):
    """Whether a mortar bomb stays on target."""

    table_id = "scatter-die"

    hit: bool


@immutable(kw_only=True)
class VehicleDamage(NumberedRow):
    """What a penetration does, in a campaign that rolls for it."""

    table_id = "vehicle-damage"

    stuns_crew: bool
    kills_crew: bool
    stops_motor: bool
    wrecks_weapons: bool
    knocks_out: bool
