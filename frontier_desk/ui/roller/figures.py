"""The numbers that the roller shows before a throw."""

from collections.abc import Sequence
from typing import Any

from frontier_desk.tabletop.layout.blocks import Block, Cell, Lines, Name, Remark, Sum
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.odds import Odds
from frontier_desk.tabletop.rolls.procedure import Procedure
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.ui.roller.chart import percent


def with_footnote(preview: Sequence[Block]) -> list[Block]:
    """Explains the dagger, if a part of a sum has one."""
    for block in preview:
        if isinstance(block, Sum) and any(p.origin == "default" for p in block.breakdown.parts):
            return [*preview, Remark(joined(["†", ORIGINS["default"]], " "))]
    return list(preview)


def odds_in_words(procedure: Procedure[Any], odds: Odds) -> list[Block]:
    """The chance to succeed, the average, and the outcomes that are worth a line."""
    average: Text = ""
    if odds.chart:
        average = say("average {value}", value=format(odds.average, ".1f"))
    success: Text = ""
    if procedure.good:
        chance = sum(odds.outcomes[word] for word in procedure.good)
        success = say("{chance} to succeed", chance=percent(chance))
    lines: list[list[Cell]] = []
    if success or average:
        lines.append([Name(success, tone="strong"), Name(average, tone="quiet")])
    bars_show_outcomes = not odds.chart and max(odds.outcomes.values()) < 1
    if not bars_show_outcomes:
        for word in procedure.watch:
            chance_name = Name(percent(odds.outcomes[word]), tone="strong")
            lines.append([Name(procedure.outcomes[word]), chance_name])
    blocks: list[Block] = [Lines(lines)]
    if odds.estimate:
        blocks.append(Remark(say("These figures are an estimate.")))
    return blocks
