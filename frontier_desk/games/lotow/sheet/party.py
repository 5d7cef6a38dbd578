"""A figure on the party screen."""

from frontier_desk.games.lotow.character import Model, Sheet
from frontier_desk.games.lotow.roller import checks
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.fields import Field, Values, number
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Cell, Lines, Name, Remark
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.party import CheckValue, Party, UsualCheck


class FigureParty(Party[Model]):
    """The only check that a whole posse makes is of Pluck."""

    def tracks(self, hero: Sheet) -> list[Block]:
        lines: list[list[Cell]] = []
        for id in cells.TRACKS:
            if profile.stat(hero, id):
                boxes = cells.track(hero, id)
                lines.append([Name(boxes.name), boxes])
        return [Lines(lines), Remark(cells.profile_line(hero))]

    def check_fields(self, blank: Sheet) -> list[Field]:
        leader = number("leader", say("Pluck of a leader within 6”"), None, least=1, most=10)
        return [checks.REASON_INPUT, leader]

    def usual_checks(self, blank: Sheet) -> list[UsualCheck]:
        return [UsualCheck(blank.rules.ratings["pluck"].name, {})]

    def roll(self, hero: Sheet, check: Values) -> Roll:
        return Roll(checks.PLUCK.id, check.given)

    def check_value(self, hero: Sheet, check: Values) -> CheckValue:
        pluck = profile.breakdown(hero, "pluck")
        return CheckValue(str(pluck.total), pluck)
