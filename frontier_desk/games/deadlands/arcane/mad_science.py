"""Mad science: a gizmo's blueprint, its construction, and its use."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.arcane.dementia import madden
from frontier_desk.games.deadlands.arcane.poker import HANDS, Draw, reaches
from frontier_desk.games.deadlands.arcane.power_effects import follow_with_effect
from frontier_desk.games.deadlands.arcane.powers import (
    FIRST_CARDS,
    MOST_RAISES,
    CardPower,
    hand_odds,
    power_field,
)
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import Check, Result, aptitude_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.in_fight import use_action
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.tables import TargetNumberRow
from frontier_desk.games.deadlands.rules.weapons import passes_reliability
from frontier_desk.tabletop.dice.cards import BLACK_JOKER
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class Gizmo(CardPower):
    """A mad scientist's device, from the idea on."""

    kinds = ("gizmo",)
    state = ("blueprint",)

    blueprint: int | None
    """The raises of its blueprint, once there is one."""
    reliability: int | None
    """None until it is built."""


def construction(sheet: Sheet, gizmo: Gizmo) -> TargetNumberRow:
    """The TN to build it. The row's summary is the time that it takes."""
    table = sheet.rules.tables["construction"]
    return TargetNumberRow.of(table, table.row(gizmo.hand))


@immutable(kw_only=True)
class _GizmoCheck(ChipCheck):
    gizmo: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held("gizmo"))

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [power_field(sheet, "gizmo")]

    def _gizmo(self, sheet: Sheet) -> Gizmo:
        return Gizmo.of(sheet.get(self.gizmo))


@immutable(kw_only=True)
class Blueprint(_GizmoCheck):
    """Mad science, then a poker hand."""

    procedure_id = "blueprint"
    name = say("Draw up a blueprint")
    outcomes = {
        "bust": say("Bust"),
        "failure": say("The roll fails"),
        "too-low": say("The hand is too low"),
        "dementia": say("Dementia, and no blueprint"),
        "mad-blueprint": say("A blueprint, and dementia"),
        "blueprint": say("A blueprint"),
    }
    while_waiting = {"success": "blueprint"}
    good = ("mad-blueprint", "blueprint")
    watch = ("mad-blueprint", "dementia")

    def prepare(self, sheet: Sheet) -> Attempt:
        """Each raise is another card."""
        title = say("A blueprint for {gizmo}", gizmo=self._gizmo(sheet).title)
        return Attempt(aptitude_check(sheet, "mad-science"), raises=MOST_RAISES, title=title)

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """The chance of each hand."""
        return hand_odds(self._gizmo(sheet), check)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """The Black Joker brings dementia, whether or not the hand is high enough."""
        if not result.success:
            return builder.outcome(result.word, result.headline, {"hand": None})
        gizmo = self._gizmo(builder.sheet)
        builder.tell(result.headline)
        hand = builder.throw(Draw(FIRST_CARDS + result.raises), gizmo.title)
        goes_mad = BLACK_JOKER in hand.jokers
        if goes_mad:
            madden(builder)
        if reaches(hand.best, gizmo.least_hand):
            word = "mad-blueprint" if goes_mad else "blueprint"
            builder.do(lambda sheet: sheet.with_fields(gizmo.id, {"blueprint": result.raises}))
            builder.offer(say("Build it"), Roll(BuildGizmo.procedure_id, {"gizmo": gizmo.id}))
        else:
            word = "dementia" if goes_mad else "too-low"
        headline = joined([HANDS[hand.best], self.outcomes[word]])
        return builder.outcome(word, headline, {"hand": hand.best})


@immutable(kw_only=True)
class BuildGizmo(_GizmoCheck):
    """Tinkerin’ against the construction table."""

    procedure_id = "build"
    name = say("Build a gizmo")

    def prepare(self, sheet: Sheet) -> Attempt:
        """Refuses without a blueprint."""
        gizmo = self._gizmo(sheet)
        if gizmo.blueprint is None:
            raise Refusal(say("{gizmo} needs a blueprint first.", gizmo=gizmo.title))
        check = aptitude_check(sheet, "tinkerin").against(construction(sheet, gizmo).tn)
        return Attempt(check, raises=MOST_RAISES, title=say("Building {gizmo}", gizmo=gizmo.title))

    def _time_taken(self, sheet: Sheet) -> Text:
        time = construction(sheet, self._gizmo(sheet)).row.summary
        return say("It takes {time}, once the parts are gathered.", time=time)

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """How long it takes."""
        return [Remark(self._time_taken(sheet))]

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Each raise, here or on the blueprint, adds 2 to the Reliability."""
        sheet = builder.sheet
        builder.tell(result.headline, self._time_taken(sheet))
        if not result.success:
            return builder.outcome(result.word, say("It does not work"), {"reliability": None})
        raises = (self._gizmo(sheet).blueprint or 0) + result.raises
        reliability = sheet.options.number("base-reliability") + 2 * raises
        reliability = min(reliability, sheet.options.number("top-reliability"))
        builder.do(lambda sheet: sheet.with_fields(self.gizmo, {"reliability": reliability}))
        headline = say("Built, with Reliability {number}", number=reliability)
        return builder.outcome(result.word, headline, {"reliability": reliability})


@immutable(kw_only=True)
class UseGizmo(SheetRoll):
    """A roll against the gizmo's Reliability."""

    procedure_id = "use-gizmo"
    name = say("Use a gizmo")
    outcomes = {"malfunction": say("Malfunction"), "works": say("It works")}
    good = ("works",)

    gizmo: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held("gizmo"))

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [power_field(sheet, "gizmo")]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """It takes the action even if it malfunctions."""
        gizmo = Gizmo.of(sheet.get(self.gizmo))
        if gizmo.reliability is None:
            raise Refusal(say("{gizmo} is not built yet.", gizmo=gizmo.title))
        builder = OutcomeBuilder(sheet, chance)
        builder.do(use_action)
        if not passes_reliability(builder, gizmo.reliability):
            return builder.outcome("malfunction", say("{gizmo} malfunctions", gizmo=gizmo.title))
        builder.tell(*gizmo.description)
        follow_with_effect(builder, gizmo)
        return builder.outcome("works", say("{gizmo} works", gizmo=gizmo.title))
