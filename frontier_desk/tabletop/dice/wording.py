"""Says an expression back in plain words."""

from frontier_desk.tabletop.dice.tree import COMPARISONS, Comparison, Dice, Expression, Operation
from frontier_desk.tabletop.messages import Message, Text, joined, minus, say, say_count

_FACES = {
    ">=": say("{number} or more"),
    "<=": say("{number} or less"),
    ">": say("more than {number}"),
    "<": say("less than {number}"),
    "=": say("{number}"),
}
_KEEPS = {
    "kh": say("keep the highest {number}"),
    "kl": say("keep the lowest {number}"),
    "dh": say("drop the highest {number}"),
    "dl": say("drop the lowest {number}"),
}
_OPERATIONS = {
    "+": say("{left} plus {right}"),
    "-": say("{left} minus {right}"),
    "*": say("{left} times {right}"),
    "/": say("{left} divided by {right}, rounding down"),
    ">=": say("1 if {left} comes to at least {right}, or else 0"),
    "<=": say("1 if {left} comes to at most {right}, or else 0"),
    ">": say("1 if {left} comes to more than {right}, or else 0"),
    "<": say("1 if {left} comes to less than {right}, or else 0"),
    "=": say("1 if {left} comes to exactly {right}, or else 0"),
}


def in_words(expression: Expression) -> Text:
    """For `2d6+1`, "2 dice of 6 sides plus 1"."""
    match expression:
        case int():
            return minus(expression)
        case Dice():
            return _dice(expression)
        case Operation(sign, left, right):
            first = _operand(left, bracketed=sign in ("*", "/"))
            second = _operand(right, bracketed=sign in ("-", "*"))
            return _OPERATIONS[sign].but(arguments={"left": first, "right": second})


def _operand(expression: Expression, bracketed: bool) -> Text:
    if isinstance(expression, Operation):
        has_comma = expression.sign in ("/", *COMPARISONS)
        bracketed = has_comma or (bracketed and expression.sign != "*")
    elif isinstance(expression, Dice):
        bracketed = not expression.is_plain and expression.special != "fate"
    else:
        bracketed = False
    text = in_words(expression)
    if bracketed:
        return say("({text})", text=text)
    return text


def _faces(comparison: Comparison) -> Message:
    return _FACES[comparison.sign].but(arguments={"number": comparison.number})


def _dice(dice: Dice) -> Text:
    if dice.special == "fate":
        return say_count("{count} Fate die", "{count} Fate dice", dice.count)
    if dice.special == "d66":
        return say_count(
            "{count} pair of six-sided dice, read as tens and units",
            "{count} pairs of six-sided dice, read as tens and units",
            dice.count,
        )
    clauses = [
        say_count(
            "{count} die of {sides} sides",
            "{count} dice of {sides} sides",
            dice.count,
            sides=dice.sides,
        )
    ]
    if dice.reroll and dice.once:
        clauses.append(say("reroll {faces} once", faces=_faces(dice.reroll)))
    elif dice.reroll:
        clauses.append(say("always reroll {faces}", faces=_faces(dice.reroll)))
    if dice.explode and dice.compound:
        clauses.append(say("on {faces} throw again and add", faces=_faces(dice.explode)))
    elif dice.explode:
        clauses.append(say("on {faces} throw an extra die", faces=_faces(dice.explode)))
    if dice.least is not None:
        clauses.append(say("each counts as at least {number}", number=dice.least))
    if dice.most is not None:
        clauses.append(say("each counts as at most {number}", number=dice.most))
    if dice.keep:
        clauses.append(_KEEPS[dice.keep.how].but(arguments={"number": dice.keep.count}))
    if dice.success:
        clauses.append(say("count those showing {faces}", faces=_faces(dice.success)))
    return joined(clauses, ", ")
