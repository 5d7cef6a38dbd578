"""An expression as a throw."""

import re

from frontier_desk.tabletop.dice.exact_odds import TooLarge, exact
from frontier_desk.tabletop.dice.parser import parse
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spelling import unwrapped
from frontier_desk.tabletop.dice.spread import Spread, folded_tail
from frontier_desk.tabletop.dice.throws import Landing, Throw
from frontier_desk.tabletop.dice.tree import Expression, Operation, dice_in, throw
from frontier_desk.tabletop.dice.wording import in_words
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Text, say

_BOUNDLESS = 999_999
_PLAIN = re.compile(r"(?!.*d66)[-+d0-9 ]+")


class Total(Throw[int], frozen=True):
    """The total of a dice expression, such as `d20` or `3d6!!+2`."""

    text: str

    result_name = say("Total")

    @property
    def name(self) -> Text:
        """In the usual spelling where a player can read that, and else in words."""
        dice = unwrapped(self.text).dice
        if _PLAIN.fullmatch(dice):
            return dice
        return in_words(parse(self.text))

    def roll(self, source: Source) -> Landing[int]:
        return Landing(*throw(parse(self.text), source))

    def chances(self) -> Spread | None:
        """Exact, or None for an expression that is too large."""
        try:
            return folded_tail(finish(exact(parse(self.text))))
        except TooLarge:
            return None

    def announced(self, typed: str) -> int:
        """Takes a total within what the dice can give."""
        expression = parse(self.text)
        if any(dice.explode for dice in dice_in(expression)):
            least = -_BOUNDLESS if isinstance(expression, Operation) else 0
            return whole_number(typed, say("Total"), least, _BOUNDLESS)
        return whole_number(typed, say("Total"), *_bounds(expression))


def _bounds(expression: Expression) -> tuple[int, int]:
    try:
        totals = finish(exact(expression))
    except TooLarge:
        return -_BOUNDLESS, _BOUNDLESS
    return min(totals), max(totals)
