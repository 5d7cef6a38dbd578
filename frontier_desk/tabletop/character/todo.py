"""The to-do list: every problem that a character has."""

from collections.abc import Iterator
from typing import Any

from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.character.requirements import prerequisite_circle, verdicts
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Message, Text, say


def all_problems(scene: Scene[Any]) -> list[Problem]:
    """The character's whole to-do list: faults first, then chores."""
    if scene.character.story_only:
        return []
    found: list[Problem] = []
    for held in scene.everything_held:
        found.extend(pick_problems(scene, held))
    found.extend(scene.game.problems(scene))
    found.extend(_rating_problems(scene))
    found.extend(_ledger_problems(scene))
    return sorted(found, key=lambda problem: problem.chore)


def _rating_problems(scene: Scene[Any]) -> Iterator[Problem]:
    for id, level in scene.character.ratings.items():
        if id not in scene.rules.ratings:
            continue
        rating = scene.limits(id)
        if not rating.least <= level <= rating.most:
            message = say(
                "{name} runs from {least} to {most}.",
                name=rating.name,
                least=rating.least,
                most=rating.most,
            )
            yield Problem(rating.name, message, anchor=id)


def _ledger_problems(scene: Scene[Any]) -> Iterator[Problem]:
    character = scene.character
    currency = scene.game.currency
    if character.mode == "play" and currency and character.balance < 0:
        message = say("{name} is overspent by {debt}.", name=currency, debt=-character.balance)
        yield Problem(currency, message, anchor="ledger")


def pick_problems(scene: Scene[Any], held: Held) -> Iterator[Problem]:
    """A ban, too high a level, or unmet prerequisites. The GM's waiver excuses them all."""
    if held.pick.waived:
        return
    entry = held.entry
    name = held.title
    messages = []
    if entry.banned:
        messages.append(say("{name} is banned in this campaign.", name=name))
    if held.level > max(entry.levels):
        most = max(entry.levels)
        messages.append(say("{name} goes no higher than {most}.", name=name, most=most))
    if entries := prerequisite_circle(scene.rules, entry):
        names = tuple(needed.name for needed in entries)
        messages.append(say("These need each other in a circle: {names}.", names=names))
    for verdict in verdicts(scene, entry):
        if not verdict.met:
            messages.append(_unmet(scene, name, verdict.need, verdict.have))
    for message in messages:
        yield Problem(entry.name, message, held.id)


def _unmet(scene: Scene[Any], name: Text, need: Text, have: Text) -> Message:
    if not have:
        return say("{name} needs {need}.", name=name, need=need)
    who = scene.character.title
    return say("{name} needs {need}; {who} has {have}.", name=name, need=need, who=who, have=have)
