"""What people type around dice in other programs, and what to write for forms that are not read."""

import re
from typing import NamedTuple

from frontier_desk.tabletop.messages import Message, Refusal, say

_COMMAND = re.compile(r"^[\s\[]*?(\[\[)?\s*[/!]r(?:oll)?(?![a-z])", re.IGNORECASE)
_LABEL = re.compile(r"(?<!\[)\[([^\[\]]*)\]|(?<=\]\])\{([^{}]*)\}|#([^\[\]]*)")
_REPEAT = re.compile(r"\s*[0-9]+\s*#")
_SPACED_TIMES = re.compile(r"(?:\sx\s*|x\s+)(?=[0-9(d])")
_TOKEN = re.compile(r"[0-9]+|kh|kl|dh|dl|ro|rr|cs|min?|max?|!!|>=|<=|\S")
_PLAIN_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="})

_ADVICE = (
    (r"^\W*[/!][a-z]", say("Of the chat commands, only /r and /roll are read. Write /r 2d6.")),
    (r"adv|dis", say("Write 2d20kh1 for advantage, or 2d20kl1 for disadvantage.")),
    (r"floor|ceil|round", say("Division rounds down. Write d6/2, or (d6+1)/2 to round up.")),
    (r"[@$?]", say("Dice cannot look up a value. Write the number itself, as in d20+3.")),
    (r"[{}]", say("Dice cannot be grouped in braces. Write 2d20kh1, or (d6+d8)*2.")),
    (r"\d[.,]\d+(?![\dd])", say("Dice take whole numbers. For one and a half, write d6*3/2.")),
    (r"[,;]", say("Roll one expression at a time, or add them up, as in d20+d6.")),
    (r"\)\s*d|d\s*\(", say("The dice and their sides must be plain numbers, as in 3d6.")),
    (r"\d\s+[^\W\d_]{3}", say("Put any words after #, as in 2d6 # fire.")),
    (r"!p|[x!]o", say("Dice explode in two ways: write d6! for an extra die, or d6!! to add.")),
    (r"\de\d*", say("To explode, write d6! or d10!>=9.")),
    (r"\d[cd]?f", say("Failures are not taken off. To count them, write 5d10<=1.")),
    (r"\d[st][<>=]*\d", say("To count successes, write 5d10>=8.")),
    (r"\ds[ad]?\b", say("Dice are shown as thrown. Leave out the s, as in 4d6.")),
    (r"^\s*\d*[wt]\d", say("Write a die with d, as in 2d6.")),
)


class Typed(NamedTuple):
    """An expression without what was typed around it, and the words that it was given."""

    dice: str
    title: str


def unwrapped(text: str) -> Typed:
    """Takes off `/r`, `[[ ]]`, `# words` and `[words]`."""
    if _REPEAT.match(text):
        raise Refusal(say("A roll cannot be repeated with #. Write the dice alone, as in 4d6kh3."))
    text = _COMMAND.sub(r"\1", text)
    labels = ["".join(found).strip() for found in _LABEL.findall(text)]
    dice = _LABEL.sub(" ", text).strip()
    if dice.startswith("[[") and dice.endswith("]]") and dice.count("[[") == 1:
        dice = dice[2:-2].strip()
    dice = dice.replace("[[", "(").replace("]]", ")")
    return Typed(dice, ", ".join(filter(None, labels)))


def tokens_of(dice: str) -> list[str]:
    """An `x` that stands apart can only multiply."""
    plain = dice.lower().translate(_PLAIN_SIGNS)
    return _TOKEN.findall(_SPACED_TIMES.sub("*", plain))


def advice_for(dice: str) -> Message:
    """What to write instead of an expression that cannot be read."""
    for pattern, advice in _ADVICE:
        if re.search(pattern, dice.lower()):
            return advice
    return say("Write dice such as 3d6+2, 4d6kh3 or 5d10>=8.")
