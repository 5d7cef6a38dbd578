"""What becomes of a figure that was out of action when the game ended."""

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.picks import Injury
from frontier_desk.games.lotow.rules.tables import NumberedRow
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import english


@immutable(kw_only=True)
class HeroInjury(NumberedRow):
    """A row of the heroes' table."""

    table_id = "hero-injuries"

    dead: bool


@immutable(kw_only=True)
class HenchmanInjury(HeroInjury):
    """A row of the table for henchmen, hired guns and horses."""

    table_id = "henchman-injuries"


@immutable
class Fate:
    """A rolled row, with the injury of the same name if the rules have one."""

    row: HeroInjury
    injury: Injury | None

    @property
    def costs(self) -> int:
        """The dollars that the posse must pay."""
        return self.injury.costs if self.injury else 0

    def suffered_by(self, figure: Sheet) -> Sheet:
        """Whoever lives is ready for the next game."""
        if self.row.dead:
            return figure.changed(status="dead")
        if self.injury and not self.costs:
            figure = figure.with_pick(Pick(self.injury.entry))
        return profile.rested(figure)


def roll(figure: Sheet, chance: Chance) -> Fate:
    """On the table for the figure's rank."""
    table = HeroInjury if profile.is_hero(figure) else HenchmanInjury
    row = table.rolled(figure.rules, chance)
    entry = figure.rules.named("injury", english(row.name))
    return Fate(row, Injury.of_entry(entry) if entry else None)
