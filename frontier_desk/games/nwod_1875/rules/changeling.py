"""Pledges, and the two caps that the house rules put on them."""

from collections.abc import Iterator

from frontier_desk.games.nwod_1875.character import Sheet, skills
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.messages import say, say_count
from frontier_desk.tabletop.rules.breakdown import Part


def _pledges(sheet: Sheet) -> list[Held]:
    return sheet.held("pledge") if sheet.character.changeling else []


def _poisoned(sheet: Sheet) -> list[Held]:
    return [pledge for pledge in _pledges(sheet) if pledge.flag("poisoned")]


def _boons(sheet: Sheet, skill: str) -> tuple[int, int]:
    """The dots of Adroitness that are sound, and those that are poisoned."""
    spoiled = {pledge.id for pledge in _poisoned(sheet)[: sheet.options.number("poison-cap")]}
    pledges = [pledge for pledge in _pledges(sheet) if pledge.text("skill") == skill]
    poisoned = sum(pledge.level for pledge in pledges if pledge.id in spoiled)
    return sum(pledge.level for pledge in pledges) - poisoned, poisoned


def adroitness(sheet: Sheet, skill: str) -> list[Part]:
    sound, poisoned = _boons(sheet, skill)
    cap = sheet.options.number("adroitness-cap")
    return [
        Part(say("Adroitness"), min(sound, cap), "house" if sound > cap else "base"),
        Part(say("Poisoned boon"), -poisoned),
    ]


def problems(sheet: Sheet) -> Iterator[Problem]:
    if not _pledges(sheet):
        return
    cap = sheet.options.number("adroitness-cap")
    for skill in skills(sheet.rules):
        if (dots := _boons(sheet, skill.id)[0]) > cap:
            message = say(
                "Adroitness adds at most {cap} to {skill}; the pledges give {dots}.",
                cap=cap,
                skill=skill.name,
                dots=dots,
            )
            yield Problem(say("Adroitness"), message, "changeling")
    cap = sheet.options.number("poison-cap")
    if (count := len(_poisoned(sheet))) > cap:
        message = say_count(
            "{count} boon is poisoned, and the most is {cap}.",
            "{count} boons are poisoned, and the most is {cap}.",
            count,
            cap=cap,
        )
        yield Problem(say("Poison the Boon"), message, "changeling")
