"""Wounds that wait for their victim to spend Fate Chips on them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from frontier_desk.games.deadlands.character import COLORS, MAIMED, Blow, Color, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.rules.wounds import (
    HURT_OUTCOMES,
    SERIOUS,
    Victim,
    blow_text,
    hurt_outcome,
    suffer,
    vital_areas,
    would_be_slain,
    wounds_after,
)
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, number
from frontier_desk.tabletop.immutable import immutable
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


def _leaves_serious(sheet: Sheet, blows: Sequence[Blow]) -> bool:
    """Whether they bring some area to a serious wound, or worsen one."""
    levels = wounds_after(sheet, blows)
    return any(blow.wounds and levels[blow.area] >= SERIOUS for blow in blows)


def _cheapest_chips(sheet: Sheet, wounds: int, colors: Sequence[Color]) -> list[Color] | None:
    """Those that stop so many wounds with the least to spare, if the hero has enough."""
    hands: dict[int, list[Color]] = {0: []}
    for color in reversed(colors):
        stops = chips.chip(sheet, color).wounds
        for _ in range(min(chips.at_hand(sheet, color), wounds)):
            for stopped, hand in list(hands.items()):
                if stopped < wounds:
                    hands.setdefault(stopped + stops, [*hand, color])
    enough = [stopped for stopped in hands if stopped >= wounds]
    return hands[min(enough)] if enough else None


def _chips_against(
    sheet: Sheet, harm: Callable[[Sheet, Sequence[Blow]], bool], colors: Sequence[Color]
) -> list[Color] | None:
    for stopped in range(sum(blow.wounds for blow in sheet.character.blows) + 1):
        if not harm(sheet, _softened(sheet, stopped)):
            return _cheapest_chips(sheet, stopped, colors)
    return None


def chips_to_live(sheet: Sheet) -> list[Color]:
    """The cheapest that keep the waiting wounds from killing. None if none will, or none need."""
    return _chips_against(sheet, would_be_slain, COLORS) or []


def sensible_chips(sheet: Sheet) -> list[Color]:
    """Enough to be spared a serious wound, or else enough to live. A Legend chip is for living."""
    common = [color for color in COLORS if color != "legend"]
    return _chips_against(sheet, _leaves_serious, common) or chips_to_live(sheet)


def chips_to_stop_all(sheet: Sheet) -> list[Color]:
    """The cheapest that stop every waiting wound, if any do."""
    wounds = sum(blow.wounds for blow in sheet.character.blows)
    return _cheapest_chips(sheet, wounds, COLORS) or []


@immutable(kw_only=True)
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
    def spending(cls, colors: Sequence[Color]) -> Self:
        """With one chip for each of these."""
        return cls(
            white=colors.count("white"),
            red=colors.count("red"),
            blue=colors.count("blue"),
            legend=colors.count("legend"),
        )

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
    def spent(self) -> dict[Color, int]:
        """How many of each color, without those of which there are none."""
        counts = zip(COLORS, (self.white, self.red, self.blue, self.legend), strict=True)
        return {color: count for color, count in counts if count}

    def wounds_stopped(self, sheet: Sheet) -> int:
        """No more than are waiting."""
        stopped = 0
        for color, count in self.spent.items():
            stopped += count * chips.chip(sheet, color).wounds
        return min(stopped, sum(blow.wounds for blow in sheet.character.blows))

    def kills(self, sheet: Sheet) -> bool:
        """Whether the wounds that get through are fatal."""
        return would_be_slain(sheet, self._blows_left(sheet))

    def _blows_left(self, sheet: Sheet) -> list[Blow]:
        if not sheet.character.blows:
            raise Refusal(say("{name} has no wounds waiting.", name=sheet.character.title))
        return _softened(sheet, self.wounds_stopped(sheet))

    def preview(self, sheet: Sheet) -> Sequence[Block]:
        """The wounds that would get through."""
        lines = [Remark(blow_text(blow), "plain") for blow in self._blows_left(sheet)]
        if self.kills(sheet):
            lines.append(Remark(say("That kills {name}.", name=sheet.character.title), "warning"))
        return lines

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Wind and stun are rolled only for what gets through."""
        blows = self._blows_left(sheet)
        builder = OutcomeBuilder(sheet, chance)
        builder.do(lambda sheet: sheet.changed(blows=()))
        for color, count in self.spent.items():
            name = chips.chip(sheet, color).name
            builder.tell(say("Chips spent: {count} {color}.", count=count, color=name))
            builder.do(partial(chips.spend, color=color, count=count))
        goes_down = suffer(builder, Victim(sheet), blows)
        outcome = hurt_outcome(builder, goes_down, joined(map(blow_text, blows)))
        if self.spent:
            return outcome
        return outcome.but(title=say("Wounds"))
