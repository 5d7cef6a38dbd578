"""Wounds that wait for their victim to spend Fate Chips on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from frontier_desk.games.deadlands.character import COLORS, MAIMED, Blow, Color, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.rules.wounds import (
    HURT_OUTCOMES,
    Victim,
    blow_text,
    hurt_outcome,
    suffer,
    vital_areas,
)
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, number
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome


def _softened(sheet: Sheet, stopped: int) -> list[Blow]:
    """Cancels waiting wounds one at a time: first any that would kill, then the worst area's."""
    blows = list(sheet.character.blows)

    def danger(place: int) -> tuple[bool, int, bool]:
        area = blows[place].area
        level = sheet.character.wounds.get(area, 0)
        level += sum(blow.wounds for blow in blows if blow.area == area)
        is_vital = area in vital_areas(sheet)
        return is_vital and level >= MAIMED, level, is_vital

    for _ in range(stopped):
        wounding = [place for place, blow in enumerate(blows) if blow.wounds]
        if not wounding:
            break
        worst = max(wounding, key=danger)
        blows[worst] = blows[worst].but(wounds=blows[worst].wounds - 1)
    return blows


@dataclass(frozen=True, kw_only=True)
class TakeWounds(SheetRoll):
    """Takes the wounds that are waiting, less those that chips stop."""

    procedure_id = "take-wounds"
    name = say("Chips against wounds")
    outcomes = HURT_OUTCOMES
    watch = ("down",)

    white: int = 0
    red: int = 0
    blue: int = 0
    legend: int = 0

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.character.blows)

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """A count for each color that is at hand."""
        fields = []
        for color in chips.colors_at_hand(sheet):
            chip = chips.chip(sheet, color)
            name = say("{color}, stops {wounds}", color=chip.name, wounds=chip.wounds)
            fields.append(number(color, name, least=0, most=chips.at_hand(sheet, color)))
        return fields

    @property
    def _spent(self) -> dict[Color, int]:
        counts = zip(COLORS, (self.white, self.red, self.blue, self.legend), strict=True)
        return {color: count for color, count in counts if count}

    def _blows_left(self, sheet: Sheet) -> list[Blow]:
        if not sheet.character.blows:
            raise Refusal(say("{name} has no wounds waiting.", name=sheet.character.title))
        stopped = 0
        for color, count in self._spent.items():
            stopped += count * chips.chip(sheet, color).wounds
        return _softened(sheet, stopped)

    def preview(self, sheet: Sheet) -> Sequence[Block]:
        """The wounds that would get through."""
        return [Remark(blow_text(blow), "plain") for blow in self._blows_left(sheet)]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Wind and stun are rolled only for what gets through."""
        blows = self._blows_left(sheet)
        builder = OutcomeBuilder(sheet, chance)
        builder.do(lambda sheet: sheet.changed(blows=()))
        for color, count in self._spent.items():
            name = chips.chip(sheet, color).name
            builder.tell(say("Chips spent: {count} {color}.", count=count, color=name))
            builder.do(partial(chips.spend, color=color, count=count))
        goes_down = suffer(builder, Victim(sheet), blows)
        outcome = hurt_outcome(builder, goes_down, joined(map(blow_text, blows)))
        if self._spent:
            return outcome
        return replace(outcome, title=say("Wounds"))
