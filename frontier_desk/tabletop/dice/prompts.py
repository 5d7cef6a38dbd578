"""The words in which a real throw is asked for, and what a typed answer means."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.dice.chance import Answer, Thrown, Unanswered
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.dice.throws import Throw
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Text, joined, render, say

_THROWS_RECALLED = 4
_FACES_IN_AN_EXAMPLE = 4
_CARD = re.compile(r"(?:[2-9ajqkt]|10)[cdhs♣♦♥♠]|[rb]j", re.IGNORECASE)
_BARE_DIE = re.compile(r"1?d\d+")
_SEVERAL_FACES = re.compile(r"\d\s*[\s,;+]\s*\d|[-+−0]1?[\s,;]+[-+−0]")


def question(wanted: Unanswered, thrower: Text) -> Text:
    """Who throws what, and what for. `thrower` is empty for the GM."""
    what = wanted.throw.name
    order = (
        say("Draw {what}.", what=what) if wanted.throw.of_cards else say("Roll {what}.", what=what)
    )
    if render(thrower) in render(wanted.purpose):
        thrower = ""
    return joined([joined([thrower, wanted.purpose], ": "), order], "\n")


def _is_a_bare_die(throw: Throw[Any]) -> bool:
    return isinstance(throw, Total) and bool(_BARE_DIE.fullmatch(throw.text))


def label(throw: Throw[Any]) -> Text:
    """What stands before the box."""
    if throw.of_cards and not throw.result_name:
        return say("Cards")
    if throw.is_one_die or _is_a_bare_die(throw):
        return say("Face")
    return throw.result_name or say("Faces")


def hint(throw: Throw[Any]) -> Text:
    """What else the box takes."""
    if throw.of_cards:
        return say("Type cards as AS 10H RJ. Space draws for you.")
    if _is_a_bare_die(throw):
        return say("Add nothing to it. Space rolls for you.")
    faces = _example(throw)
    how: Text = say("All the faces on one line, such as {faces}.", faces=faces)
    if throw.is_one_die and "+" in faces:
        how = say("Add any die thrown again, as in {faces}.", faces=faces)
    elif throw.is_one_die:
        how = ""
    elif throw.result_name:
        how = say("Or the faces, such as {faces}.", faces=faces)
    return joined([throw.other_call, how, say("Space rolls for you.")], " ")


class _Example(RandomSource):
    """Notes faces that a throw could show. The first is its highest, in case that aces."""

    def __init__(self) -> None:
        super().__init__(Random(0))
        self.faces: list[str] = []

    def face(self, sides: int, *, again: bool = False) -> int:
        face = super().face(max(1, sides - 1)) if self.faces else sides
        if not (again and self.faces):
            self.faces.append(str(face))
        elif "+" not in self.faces[0]:
            self.faces[0] += f"+{face}"
        return face

    def fate(self) -> int:
        self.faces.append("+0−"[len(self.faces) % 3])
        return 0


def _example(throw: Throw[Any]) -> str:
    source = _Example()
    throw.roll(source)
    more = " …" if len(source.faces) > _FACES_IN_AN_EXAMPLE else ""
    return " ".join(source.faces[:_FACES_IN_AN_EXAMPLE]) + more


def answer_to(throw: Throw[Any], typed: str) -> Answer:
    """One number or word is a called result, where the throw has one. More are faces or cards."""
    typed = typed.strip()
    if throw.result_name is None or _SEVERAL_FACES.search(typed):
        return Answer(faces=typed)
    if throw.is_one_die and typed.isdecimal():
        return Answer(faces=typed)
    if throw.of_cards and all(map(_CARD.fullmatch, typed.replace(",", " ").split())):
        return Answer(faces=typed)
    return Answer(result=typed)


def so_far(thrown: Sequence[Thrown]) -> Text:
    """The latest throws of a roll that is not finished, a line each."""
    lines = []
    for each in thrown[-_THROWS_RECALLED:]:
        faces = " ".join(str(die.face) for die in each.dice)
        cards = joined(map(card_name, each.cards), ", ")
        lines.append(joined([each.purpose, each.announced or faces or cards], ": "))
    return joined(lines, "\n")
