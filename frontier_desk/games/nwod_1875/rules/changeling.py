"""Pledges, and the two caps that the house rules put on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from frontier_desk.games.nwod_1875.character import Sheet, skills
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.messages import say, say_count
from frontier_desk.tabletop.rules.breakdown import Part


@dataclass(frozen=True, kw_only=True)
class Pledge(PickView):
    """A pledge whose boon may be Adroitness in a Skill."""

    kinds = ("pledge",)
    state = ("poisoned",)

    skill: str
    poisoned: bool


class _Boons(NamedTuple):
    """The dots of Adroitness in one Skill."""

    sound: int
    poisoned: int


def pledges(sheet: Sheet) -> list[Pledge]:
    """The pledges that are in force. A mortal's are not."""
    if not sheet.character.changeling:
        return []
    return [Pledge.of(held) for held in sheet.held("pledge")]


def _poisoned(sheet: Sheet) -> list[Pledge]:
    return [pledge for pledge in pledges(sheet) if pledge.poisoned]


def _boons(sheet: Sheet, skill: str) -> _Boons:
    spoiled = _poisoned(sheet)[: sheet.options.number("poison-cap")]
    sound = 0
    poisoned = 0
    for pledge in pledges(sheet):
        if pledge.skill != skill:
            continue
        if pledge in spoiled:
            poisoned += pledge.level
        else:
            sound += pledge.level
    return _Boons(sound, poisoned)


def adroitness(sheet: Sheet, skill: str) -> list[Part]:
    """What pledges add to a Skill, and what poisoned ones take from it."""
    if not pledges(sheet):
        return []
    boons = _boons(sheet, skill)
    cap = sheet.options.number("adroitness-cap")
    bonus = Part(say("Adroitness"), boons.sound)
    if boons.sound > cap:
        bonus = Part(say("Adroitness"), cap, "house")
    return [bonus, Part(say("Poisoned boon"), -boons.poisoned)]


def problems(sheet: Sheet) -> Iterator[Problem]:
    """Wherever the pledges go over a cap."""
    if not pledges(sheet):
        return
    cap = sheet.options.number("adroitness-cap")
    for skill in skills(sheet.rules):
        dots = _boons(sheet, skill.id).sound
        if dots > cap:
            message = say(
                "Adroitness adds at most {cap} to {skill}; the pledges give {dots}.",
                cap=cap,
                skill=skill.name,
                dots=dots,
            )
            yield Problem(say("Adroitness"), message, "changeling")
    cap = sheet.options.number("poison-cap")
    count = len(_poisoned(sheet))
    if count > cap:
        message = say_count(
            "{count} boon is poisoned, and the most is {cap}.",
            "{count} boons are poisoned, and the most is {cap}.",
            count,
            cap=cap,
        )
        yield Problem(say("Poison the Boon"), message, "changeling")
