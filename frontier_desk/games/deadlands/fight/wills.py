"""Tests of will: staring a foe down, bluffing, and ridicule."""

from functools import partial
from typing import NamedTuple

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import Result, aptitude_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.in_fight import RATTLED, add_condition, lose_card
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.rules.targets import Targeting, other_fighters, target_choices
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome


class _Way(NamedTuple):
    name: Text
    resisted_with: str


_WAYS = {
    "overawe": _Way(say("Overawe, against guts"), "guts"),
    "bluff": _Way(say("Bluff, against scrutinize"), "scrutinize"),
    "ridicule": _Way(say("Ridicule, against ridicule"), "ridicule"),
}
"""By the Aptitude that is rolled."""


def best_way(sheet: Sheet) -> str:
    """The Aptitude for a test of will at which the hero is best."""
    return max(_WAYS, key=sheet.level)


@immutable(kw_only=True)
class WillContest(ChipCheck):
    """An opposed roll that unnerves another fighter."""

    procedure_id = "test-of-will"
    name = say("Test of will")

    way: str
    target: str

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        ways = {id: way.name for id, way in _WAYS.items()}
        others = other_fighters(sheet)
        targets = {id: name for id, name in target_choices(sheet).items() if id in others}
        return [
            choice("way", say("How"), ways, best_way(sheet)),
            choice("target", say("Target"), targets),
        ]

    def prepare(self, sheet: Sheet) -> Attempt:
        """It takes an action."""
        if not self.target or self.way not in _WAYS:
            raise Refusal(say("A test of will takes someone to test."))
        (target,) = Targeting(target=self.target).share_out(sheet, bullets=1)
        name = target.victim.name
        check = aptitude_check(sheet, self.way)
        rival = aptitude_check(target.victim.sheet, _WAYS[self.way].resisted_with)
        return Attempt(
            check,
            rival=rival.named(say("{name} resists, with {roll}", name=name, roll=rival.name)),
            rival_id=self.target,
            title=say("Test of will against {name}", name=name),
            takes_action=True,
        )

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A success rattles, a raise also takes the highest card, and two also win a chip."""
        builder.tell(result.headline)
        if not result.success:
            return builder.outcome(result.word, say("Unmoved"), result.values)
        headline = say("Rattled")
        builder.do_to(self.target, partial(add_condition, condition=RATTLED))
        if result.raises:
            headline = say("Rattled, and loses the highest card")
            builder.do_to(self.target, lose_card)
        if result.raises > 1:
            chips.draw_for_hero(builder)
        return builder.outcome(result.word, headline, result.values)
