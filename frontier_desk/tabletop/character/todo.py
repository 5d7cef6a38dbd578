"""The to-do list: every problem that a character has."""

from collections.abc import Iterator
from typing import Any

from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.character.requirements import circle, verdicts
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Message, Text, say


def all_problems(scene: Scene[Any]) -> list[Problem]:
    """Faults first, then chores."""
    found = [problem for held in scene.everything_held for problem in pick_problems(scene, held)]
    found.extend(scene.game.problems(scene))
    for id, level in scene.character.ratings.items():
        rating = scene.rules.ratings.get(id)
        if rating and not rating.least <= level <= rating.most:
            bounds = {"least": rating.least, "most": rating.most}
            message = say("{name} runs from {least} to {most}.", name=rating.name, **bounds)
            found.append(Problem(rating.name, message, id))
    character, currency = scene.character, scene.game.currency
    if character.mode == "play" and currency and character.balance < 0:
        message = say("{name} is overspent by {debt}.", name=currency, debt=-character.balance)
        found.append(Problem(currency, message, "ledger"))
    return sorted(found, key=lambda problem: problem.chore)


def pick_problems(scene: Scene[Any], held: Held) -> Iterator[Problem]:
    if held.pick.waived:
        return
    entry, name = held.entry, held.title
    messages = []
    if entry.banned:
        messages.append(say("{name} is banned in this campaign.", name=name))
    if held.level > max(entry.levels):
        most = max(entry.levels)
        messages.append(say("{name} goes no higher than {most}.", name=name, most=most))
    if entries := circle(scene.rules, entry):
        names = tuple(entry.name for entry in entries)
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
