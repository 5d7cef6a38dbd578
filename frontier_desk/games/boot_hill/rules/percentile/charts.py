"""The rows of the percentile game's charts, as typed views."""

from frontier_desk.games.boot_hill.rules.tables import Situation
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.rules.rulebook import Rules

WOUND_CHART = "percentile-wounds"
PERCENT_A_DV = -5


@immutable(kw_only=True)
class Grade(RowView):
    """What a score comes to on one of the charts. Each chart has only some of the columns."""

    speed: int
    accuracy: int
    strength: int
    gunfights: int
    boost: int
    """What a player adds to a new score."""
    growth: int
    """What two gunfights add to a score."""

    @classmethod
    def on_chart(cls, rules: Rules, chart: str, score: int) -> "Grade":
        """The row of a chart for a score."""
        table = rules.tables[chart]
        return cls.of(table, table.at(score))


@immutable(kw_only=True)
class Modifier(Situation):
    """What the percentile game counts differently from the tables of DVs."""

    table_id = "percentile-modifiers"

    percent: int


@immutable(kw_only=True)
class WoundCost(RowView):
    """The Strength points that a wound of one severity takes."""

    table_id = "percentile-harm"

    points: int


@immutable(kw_only=True)
class BrawlRow(RowView):
    """A punch or a grapple."""

    damage: int
    off_hand: int | None
    reeling: int
    """What it adds to the opponent's next roll."""
    own_damage: int
    own_reeling: int
