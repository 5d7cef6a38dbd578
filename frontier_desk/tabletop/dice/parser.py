"""Reads a dice expression, and refuses one that would never end."""

from dataclasses import replace
from functools import lru_cache

from frontier_desk.tabletop.dice.exact_odds import tells_dice_apart, throws_per_die
from frontier_desk.tabletop.dice.spelling import advice_for, tokens_of, unwrapped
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

_KEEPS = {"k": "kh", "kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl", "d": "dl"}
_ONLY_AFTER_DICE = ("cs", "k", "kh", "kl", "dh", "dl", "r", "ro", "rr", "min", "max")


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    """The tree of an expression. Bad syntax, too many dice and endless dice are refused."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(say("An expression has at most {most} characters.", most=MOST_CHARACTERS))
    parser = _Parser(unwrapped(text).dice)
    expression = parser.comparison()
    if parser.peek():
        raise parser.syntax_error()
    all_dice = dice_in(expression)
    if sum(dice.count for dice in all_dice) > MOST_DICE:
        raise Refusal(say("That is more than {most} dice.", most=MOST_DICE))
    if sum(dice.count * throws_per_die(dice) for dice in all_dice) > MOST_THROWS:
        raise Refusal(say("Those dice would explode or reroll almost for ever."))
    return expression


class _Parser:
    """Recursive descent: each method takes one part of the grammar, from `place` on."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokens_of(text)
        self.place = 0
        self.count_place = 0
        """Where the latest count of successes begins."""

    def comparison(self) -> Expression:
        """A sum, or two with a sign such as `>=` between them."""
        result = self.sum()
        if sign := self.take(*COMPARISONS):
            return Operation(sign, result, self.sum())
        return result

    def sum(self) -> Expression:
        """Products between `+` and `-`."""
        result = self.product()
        while sign := self.take("+", "-"):
            result = Operation(sign, result, self.product())
        return result

    def product(self) -> Expression:
        """Terms between `*` and `/`."""
        result = self.term()
        while sign := self.take("*", "x", "/"):
            term = self.term()
            if sign != "/":
                result = Operation("*", result, term)
            elif isinstance(term, int) and term > 0:
                result = Operation("/", result, term)
            else:
                raise Refusal(say("Divide by a whole number of 1 or more, as in d6/2."))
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
            inner = self.comparison()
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
        if self.take("f"):
            return self.unmodified(Dice(count, 6, special="fate"))
        sides = 100 if self.take("%") else self.number()
        if sides == 66:
            return self.unmodified(Dice(count, 6, special="d66"))
        if not 1 <= sides <= MOST_SIDES:
            raise Refusal(say("A die has from 1 to {most} sides.", most=MOST_SIDES))
        dice = Dice(count, sides)
        while changed := self.modified(dice):
            dice = changed
        if dice.success and not tells_dice_apart(dice, dice.success):
            raise self.pointless_count(dice.success)
        return dice

    def unmodified(self, dice: Dice) -> Dice:
        """Refuses whatever would keep, count or throw again."""
        if self.peek() in (*_ONLY_AFTER_DICE, *COMPARISONS, "d", "!", "!!"):
            message = say("d66 and Fate dice are only added up. Write 4dF+1, or (4dF)>=2.")
            raise Refusal(message)
        return dice

    def modified(self, dice: Dice) -> Dice | None:
        """The dice with the next modifier, or None if none follows. Each kind comes once."""
        if self.peek() == "d" and not _is_number(self.peek(1)):
            return None
        if not dice.keep and (how := self.take(*_KEEPS)):
            return replace(dice, keep=Keep(_KEEPS[how], self.number(otherwise=1)))
        if not dice.explode and (how := self.take("!", "!!") or self.exploding_x(dice)):
            on = self.faces(otherwise=dice.sides)
            return replace(dice, explode=on, compound=how == "!!")
        if not dice.reroll and (how := self.take("r", "rr", "ro")):
            return replace(dice, reroll=self.faces(otherwise=1), once=how == "ro")
        if dice.least is None and self.take("min", "mi"):
            return replace(dice, least=self.number())
        if dice.most is None and self.take("max", "ma"):
            return replace(dice, most=self.number())
        if not dice.success and self.peek() in ("cs", *COMPARISONS):
            self.count_place = self.place
            self.take("cs")
            sign = self.take(*COMPARISONS) or "="
            return replace(dice, success=Comparison(sign, self.number()))
        return None

    def exploding_x(self, dice: Dice) -> str:
        """Takes an `x` that explodes, leaves one that multiplies, and refuses one that may."""
        if self.peek() != "x" or self.peek(1) in ("(", "d"):
            return ""
        if not _is_number(self.peek(1)):
            return self.take("x")
        if self.peek(2) == "d" or not 1 <= int(self.peek(1)) <= dice.sides:
            return ""
        if self.peek(2) in _ONLY_AFTER_DICE:
            return self.take("x")
        before = "".join(self.tokens[: self.place])
        after = "".join(self.tokens[self.place + 1 :])
        message = say(
            "“{text}” can mean two things. Write {times} to multiply, or {explode} to explode.",
            text=self.text,
            times=f"{before}*{after}",
            explode=f"{before}!{after}",
        )
        raise Refusal(message)

    def pointless_count(self, success: Comparison) -> Refusal:
        """Whoever counts what no die shows, or every die, most likely means the total."""
        number_place = self.count_place
        while not _is_number(self.tokens[number_place]):
            number_place += 1
        rest = "".join(self.tokens[: self.count_place] + self.tokens[number_place + 1 :])
        message = say(
            "“{text}” counts single dice, and either none can pass or all do. "
            "To compare the total, write {total}.",
            text=self.text,
            total=f"({rest}){success.sign}{success.number}",
        )
        return Refusal(message)

    def faces(self, otherwise: int) -> Comparison:
        """The faces that a reroll or an explosion applies to."""
        sign = self.take(*COMPARISONS)
        if sign:
            return Comparison(sign, self.number())
        return Comparison("=", self.number(otherwise))

    def peek(self, ahead: int = 0) -> str:
        """The next token or a later one, or an empty string past the end."""
        place = self.place + ahead
        return self.tokens[place] if place < len(self.tokens) else ""

    def take(self, *wanted: str) -> str:
        """Takes the next token if it is one of these, and gives it; or else an empty string."""
        token = self.peek()
        if token not in wanted:
            return ""
        self.place += 1
        return token

    def number(self, otherwise: int | None = None) -> int:
        """Takes a number, which is required unless `otherwise` is given."""
        if _is_number(self.peek()):
            return int(self.take(self.peek()))
        if otherwise is None:
            raise self.syntax_error()
        return otherwise

    def syntax_error(self) -> Refusal:
        """The refusal for the next token, or for the lack of one."""
        if not self.peek():
            return Refusal(say("“{text}” is unfinished; try 3d6+2.", text=self.text))
        message = say(
            "“{text}” has a stray “{token}”. {advice}",
            text=self.text,
            token=self.peek(),
            advice=advice_for(self.text),
        )
        return Refusal(message)


def _is_number(token: str) -> bool:
    return token.isascii() and token.isdigit()
