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
    if len(text) > MOST_CHARACTERS:
        raise Refusal(say("An expression has at most {most} characters.", most=MOST_CHARACTERS))
    parser = _Parser(text)
    expression = parser.sum()
    if parser.tokens:
        raise parser.stumble()
    all_dice = dice_in(expression)
    if sum(dice.count for dice in all_dice) > MOST_DICE:
        raise Refusal(say("That is more than {most} dice.", most=MOST_DICE))
    if sum(dice.count * throws_per_die(dice) for dice in all_dice) > MOST_THROWS:
        raise Refusal(say("Those dice would explode or reroll almost for ever."))
    return expression


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = deque(_TOKEN.findall(text.lower().translate(_PLAIN_SIGNS)))

    def sum(self) -> Expression:
        result = self.product()
        while sign := self.take("+", "-"):
            result = Operation(sign, result, self.product())
        return result

    def product(self) -> Expression:
        result = self.term()
        while self.take("*"):
            result = Operation("*", result, self.term())
        return result

    def term(self) -> Expression:
        if sign := self.take("+", "-"):
            term = self.term()
            if sign == "+":
                return term
            return -term if isinstance(term, int) else Operation("-", 0, term)
        if self.take("("):
            inner = self.sum()
            if not self.take(")"):
                raise self.stumble()
            return inner
        count = self.number()
        if self.take("d"):
            return self.dice(1 if count is None else count)
        if count is None:
            raise self.stumble()
        return count

    def dice(self, count: int) -> Dice:
        sides = 100 if self.take("%") else self.required_number()
        if not 1 <= sides <= MOST_SIDES:
            raise Refusal(say("A die has from 1 to {most} sides.", most=MOST_SIDES))
        dice = Dice(count, sides)
        while changed := self.modified(dice):
            dice = changed
        return dice

    def modified(self, dice: Dice) -> Dice | None:
        if not dice.keep and (how := self.take(*_KEEPS)):
            count = self.number()
            return replace(dice, keep=Keep(_KEEPS[how], 1 if count is None else count))
        if not dice.explode and (how := self.take("!", "!!")):
            on = self.faces(otherwise=dice.sides)
            return replace(dice, explode=on, compound=how == "!!")
        if not dice.reroll and (how := self.take("r", "ro")):
            return replace(dice, reroll=self.faces(otherwise=1), once=how == "ro")
        if not dice.success and (sign := self.take(*COMPARISONS)):
            return replace(dice, success=Comparison(sign, self.required_number()))
        return None

    def faces(self, otherwise: int) -> Comparison:
        if sign := self.take(*COMPARISONS):
            return Comparison(sign, self.required_number())
        face = self.number()
        return Comparison("=", otherwise if face is None else face)

    def take(self, *wanted: str) -> str:
        return self.tokens.popleft() if self.tokens and self.tokens[0] in wanted else ""

    def number(self) -> int | None:
        if self.tokens and self.tokens[0].isascii() and self.tokens[0].isdigit():
            return int(self.tokens.popleft())
        return None

    def required_number(self) -> int:
        number = self.number()
        if number is None:
            raise self.stumble()
        return number

    def stumble(self) -> Refusal:
        if not self.tokens:
            return Refusal(say("“{text}” is unfinished; try 3d6+2.", text=self.text))
        token = self.tokens[0]
        return Refusal(say("“{text}” has a stray “{token}”.", text=self.text, token=token))
