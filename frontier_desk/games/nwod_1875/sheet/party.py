"""A hero on the party screen."""

from frontier_desk.games.nwod_1875.character import Mortal, Sheet, attributes, skills
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.games.nwod_1875.rules.pool_forms import MODIFIER
from frontier_desk.games.nwod_1875.rules.roll_forms import TRAITS
from frontier_desk.games.nwod_1875.rules.rolls import TraitRoll
from frontier_desk.games.nwod_1875.sheet import condition
from frontier_desk.games.nwod_1875.sheet.changeling import glamour_line
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Lines, Remark
from frontier_desk.tabletop.layout.common_blocks import attribute_input
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.party import CheckValue, Party, UsualCheck


class MortalParty(Party[Mortal]):
    """A check is any two traits."""

    def tracks(self, hero: Sheet) -> list[Block]:
        lines = list(condition.tracks(hero).lines)
        if hero.character.changeling:
            lines.append(glamour_line(hero))
        if hero.injury == "down":
            treated = flag("stabilised", say("Stabilised"), hero.character.stabilised)
            lines.append([attribute_input(treated)])
            if hero.character.stabilised:
                return [Lines(lines)]
        if warning := derived.health_track(hero).warning:
            return [Lines(lines), Remark(warning, "warning")]
        return [Lines(lines)]

    def check_fields(self, blank: Sheet) -> list[Field]:
        names = {each.id: each.name for each in (*attributes(blank.rules), *skills(blank.rules))}
        return [
            choice("first", say("Trait"), names, "wits"),
            choice("second", say("Plus"), {"": say("None"), **names}, "composure"),
            MODIFIER,
        ]

    def usual_checks(self, blank: Sheet) -> list[UsualCheck]:
        return [
            UsualCheck(say("Notice"), {"first": "wits", "second": "composure"}),
            UsualCheck(say("Nerve"), {"first": "resolve", "second": "composure"}),
            UsualCheck(say("Sneak"), {"first": "dexterity", "second": "stealth"}),
            UsualCheck(say("Endure"), {"first": "stamina", "second": "resolve"}),
        ]

    def roll(self, hero: Sheet, check: Values) -> Roll:
        return Roll(TRAITS.id, check.given)

    def check_value(self, hero: Sheet, check: Values) -> CheckValue:
        dice = TraitRoll.read(check).attempt(hero).dice
        return CheckValue(str(max(0, dice.total)), dice)
