"""The tables whose rows add dice to an attack, or take them away."""

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.breakdown import Part
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.rules.rulebook import Rules


@immutable(kw_only=True)
class Modifier(RowView):
    """A row of one such table."""

    modifier: int

    @classmethod
    def parts(cls, rules: Rules, id: str) -> list[Part]:
        """What a row does to a pool, if anything. An unknown row is the first."""
        row = cls.find(rules, id)
        if not row.modifier:
            return []
        name = say("{table}: {row}", table=rules.tables[cls.table_id].name, row=row.name)
        return [Part(name, row.modifier, row.origin)]


class RangeBand(Modifier):
    """How far away the target is."""

    table_id = "ranges"


class TargetCover(Modifier):
    """How well the target is hidden."""

    table_id = "concealment"


class OwnCover(Modifier):
    """How well the attacker is hidden, which hinders them too."""

    table_id = "own-concealment"


class Posture(Modifier):
    """Whether the target stands or lies."""

    table_id = "posture"


class CalledShot(Modifier):
    """The part of the body that is aimed at."""

    table_id = "called-shots"
