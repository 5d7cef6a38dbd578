"""The rows of the game's tables as typed views, and which wound table is read."""

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Table
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.rules.rulebook import Rules

USUAL_WOUND_TABLE = "wounds"
"""The shipped d20 table, whose rows are named after nothing but their wounds."""


@immutable(kw_only=True)
class RangeBand(RowView):
    """Short, medium, long or extreme range."""

    table_id = "ranges"

    dv: int


@immutable(kw_only=True)
class Circumstance(RowView):
    """Something that makes a shot harder or easier, such as a rested weapon."""

    table_id = "circumstances"

    dv: int


@immutable(kw_only=True)
class Movement(RowView):
    """A way to spend the round, from standing to galloping."""

    table_id = "movement"

    shooter: int
    """What it adds to the DV of one's own shots."""
    target: int
    """What it adds to the DV of shots at one."""
    spaces: int
    mounted: bool
    speed: int
    """Its modifier to the first shot."""

    @property
    def is_on_foot(self) -> bool:
        """Whether it covers ground on the gunfighter's own legs."""
        return bool(self.spaces) and not self.mounted


@immutable(kw_only=True)
class Situation(RowView):
    """Something that speeds or slows the first shot, such as surprise."""

    table_id = "first-shot"

    speed: int


@immutable(kw_only=True)
class HarmRow(RowView):
    """The boxes of the harm track for one severity, and the DV that each filled one adds."""

    table_id = "harm"

    slots: int
    dv: int


@immutable(kw_only=True)
class WoundRow(RowView):
    """A row of any wound table."""

    part: str
    severity: str
    minor: int
    """Where the severity is rolled, the highest d100 that gives a minor wound."""
    serious: int
    """The same for a serious one."""

    @property
    def is_rolled(self) -> bool:
        """Whether a d100 gives the severity."""
        return self.severity == "rolled"


def plays_percentile(rules: Rules) -> bool:
    """Whether the campaign plays the old percentile game."""
    return rules.options.text("system") == "percentile"


def family(rules: Rules, name: str) -> list[Table]:
    """The campaign's "wounds" or "spread" tables."""
    return [table for table in rules.tables.values() if table.family == name]


def find(rules: Rules, family_name: str, *ids: str) -> Table | None:
    """The first of these tables that the campaign still has."""
    for id in ids:
        table = rules.tables.get(id)
        if table and table.family == family_name:
            return table
    return None


def wound_table(rules: Rules, *ids: str) -> Table:
    """The first of these wound tables that the campaign still has, or else its usual one."""
    return find(rules, "wounds", *ids) or rules.tables[rules.options.text("wound-table")]


def wound_table_choices(rules: Rules) -> dict[str, Text]:
    """For a menu, in which the empty id leaves it to the campaign."""
    choices: dict[str, Text] = {"": say("The usual")}
    for table in family(rules, "wounds"):
        choices[table.id] = table.name
    return choices
