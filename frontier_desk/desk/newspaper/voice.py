"""Picks the newspaper's phrases, and words its names, numbers and days."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from random import Random
from typing import TypeVar

from frontier_desk.desk.newspaper.facts import Fighters
from frontier_desk.desk.newspaper.public_words import mid_sentence
from frontier_desk.tabletop.dates import WEEKDAYS, day_and_month
from frontier_desk.tabletop.messages import Message, capitalised, render, say, say_count, tr

T = TypeVar("T")
_NUMBERS = say("one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve")
_SMALL_WORDS = say("a an and at by for from in of on or the to with ‹not capitalised in a title›")
_MOST_NAMED = 5


class Voice:
    """Goes through all the ways to say a thing before it repeats one, from issue to issue."""

    def __init__(self, seed: str, issue: int) -> None:
        self._seed = seed
        self._issue = issue
        self._uses: Counter[str] = Counter()

    def pick(self, ways: Sequence[T], per_issue: int = 1) -> T:
        """The next of them. An issue begins `per_issue` further on than the last."""
        key = repr(ways[0])
        order = Random(f"{self._seed} {key}").sample(ways, len(ways))
        place = self._issue * per_issue + self._uses[key]
        self._uses[key] += 1
        return order[place % len(ways)]

    def says(self, ways: Sequence[Message], **arguments: str | int) -> str:
        """One of them filled in, as the start of a sentence."""
        return capitalised(render(self.pick(ways).but(arguments=arguments)))


def in_title_case(words: str) -> str:
    """As in “Trouble at the Pump House”. No capital is taken away."""
    small = render(_SMALL_WORDS).split()
    return capitalised(
        " ".join(each if each in small else capitalised(each) for each in words.split())
    )


def in_words(number: int) -> str:
    """Spelled out up to twelve."""
    words = render(_NUMBERS).split(", ")
    return words[number - 1] if 0 < number <= len(words) else str(number)


def listed(names: Sequence[str]) -> str:
    """As in “Mack, Gus and Inés”."""
    *others, last = map(mid_sentence, names)
    if not others:
        return last
    return tr("{others} and {last}", others=tuple(others), last=last)


def described(fighters: Fighters) -> str:
    """As in “Ike Clanton and three others”."""
    parts = list(fighters.names)
    unnamed = fighters.strangers
    if len(parts) > _MOST_NAMED:
        unnamed += len(parts) - _MOST_NAMED + 1
        parts = parts[: _MOST_NAMED - 1]
    number = in_words(unnamed)
    if unnamed and parts:
        parts.append(render(say_count("one other", "{number} others", unnamed, number=number)))
    elif unnamed:
        parts.append(render(say_count("a stranger", "{number} strangers", unnamed, number=number)))
    if count := fighters.creatures:
        beasts = say_count("a creature", "{number} creatures", count, number=in_words(count))
        parts.append(render(beasts))
    return listed(parts)


def when(day: date | None, today: date | None) -> str:
    """A day that is past, as a paper of `today` calls it."""
    if not day or not today:
        return tr("this week")
    days = (today - day).days
    if days == 0:
        return tr("today ‹in a sentence›")
    if days < len(WEEKDAYS):
        return tr("on {day}", day=WEEKDAYS[day.weekday()])
    return tr("on {day}", day=day_and_month(day))
