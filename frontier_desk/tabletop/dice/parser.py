"""Reads a dice expression, and refuses one that would never end."""

import re
from collections import deque
from dataclasses import replace
from functools import lru_cache

from frontier_desk.tabletop.dice.exact_odds import throws_per_die
from frontier_desk.tabletop.dice.tree import (
    COMPARISONS,
    Comparison,
    Dice,
    Expression,
    Keep,
    Operation,
    dice_in,
)
from frontier_desk.tabletop.messages import Refusal, say

MOST_DICE = 1000
MOST_SIDES = 1000
MOST_THROWS = 20_000
MOST_CHARACTERS = 200

_TOKEN = re.compile(r"[0-9]+|kh|kl|dh|dl|ro|!!|>=|<=|\S")
_PLAIN_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "x": "*", "≥": ">=", "≤": "<="})
_KEEPS = {"k": "kh", "kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl"}


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    """The tree of an expression. Bad syntax, too many dice and endless dice are refused."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(say("An expression has at most {most} characters.", most=MOST_CHARACTERS))
    parser = _Parser(text)
    expression = parser.sum()
    if parser.tokens:
        raise parser.syntax_error()
    all_dice = dice_in(expression)
    if sum(dice.count for dice in all_dice) > MOST_DICE:
        raise Refusal(say("That is more than {most} dice.", most=MOST_DICE))
    if sum(dice.count * throws_per_die(dice) for dice in all_dice) > MOST_THROWS:
        raise Refusal(say("Those dice would explode or reroll almost for ever."))
    return expression


class _Parser:
    """Recursive descent: each method takes one part of the grammar off `tokens`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: deque[str] = deque(_TOKEN.findall(text.lower().translate(_PLAIN_SIGNS)))

    def sum(self) -> Expression:
        """Products between `+` and `-`."""
        result = self.product()
        while sign := self.take("+", "-"):
            result = Operation(sign, result, self.product())
        return result

    def product(self) -> Expression:
        """Terms between `*`."""
        result = self.term()
        while self.take("*"):
            result = Operation("*", result, self.term())
        return result

    def term(self) -> Expression:
        """A number, some dice or a sum in brackets, with any signs before it."""
        if sign := self.take("+", "-"):
            term = self.term()
            if sign == "+":
                return term
            if isinstance(term, int):
                return -term
            return Operation("-", 0, term)
        if self.take("("):
            inner = self.sum()
            if not self.take(")"):
                raise self.syntax_error()
            return inner
        if self.take("d"):
            return self.dice(1)
        number = self.number()
        if self.take("d"):
            return self.dice(number)
        return number

    def dice(self, count: int) -> Dice:
        """What follows the `d`: the sides, then any modifiers."""
        sides = 100 if self.take("%") else self.number()
        if not 1 <= sides <= MOST_SIDES:
            raise Refusal(say("A die has from 1 to {most} sides.", most=MOST_SIDES))
        dice = Dice(count, sides)
        while changed := self.modified(dice):
            dice = changed
        return dice

    def modified(self, dice: Dice) -> Dice | None:
        """The dice with the next modifier, or None if none follows. Each kind comes once."""
        if not dice.keep and (how := self.take(*_KEEPS)):
            return replace(dice, keep=Keep(_KEEPS[how], self.number(otherwise=1)))
        if not dice.explode and (how := self.take("!", "!!")):
            on = self.faces(otherwise=dice.sides)
            return replace(dice, explode=on, compound=how == "!!")
        if not dice.reroll and (how := self.take("r", "ro")):
            return replace(dice, reroll=self.faces(otherwise=1), once=how == "ro")
        if not dice.success and (sign := self.take(*COMPARISONS)):
            return replace(dice, success=Comparison(sign, self.number()))
        return None

    def faces(self, otherwise: int) -> Comparison:
        """The faces that a reroll or an explosion applies to."""
        sign = self.take(*COMPARISONS)
        if sign:
            return Comparison(sign, self.number())
        return Comparison("=", self.number(otherwise))

    def take(self, *wanted: str) -> str:
        """Takes the next token if it is one of these, and gives it; or else an empty string."""
        if self.tokens and self.tokens[0] in wanted:
            return self.tokens.popleft()
        return ""

    def number(self, otherwise: int | None = None) -> int:
        """Takes a number, which is required unless `otherwise` is given."""
        if self.tokens and self.tokens[0].isascii() and self.tokens[0].isdigit():
            return int(self.tokens.popleft())
        if otherwise is None:
            raise self.syntax_error()
        return otherwise

    def syntax_error(self) -> Refusal:
        """The refusal for the next token, or for the lack of one."""
        if not self.tokens:
            return Refusal(say("“{text}” is unfinished; try 3d6+2.", text=self.text))
        token = self.tokens[0]
        return Refusal(say("“{text}” has a stray “{token}”.", text=self.text, token=token))
