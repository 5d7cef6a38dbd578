"""Laying counters so that nobody else at the screen can read them."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.twtw.fight import turns
from frontier_desk.games.twtw.fight.opening import LayCounters
from frontier_desk.games.twtw.fight.rules import STACKS
from frontier_desk.games.twtw.fight.state import ShowdownScene, Stack
from frontier_desk.games.twtw.rules.action_classes import CLASSES
from frontier_desk.games.twtw.rules.allotments import WHAT_THEY_HOLD
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS
from frontier_desk.tabletop.fields import Values, choice
from frontier_desk.tabletop.layout.actions import Ask, Edit, Menu, answered_edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, joined, say

MEANINGS = joined((joined([each.name, each.summary], ": ") for each in CLASSES.values()), "\n")
"""What each class allows, for a tooltip."""


def stack_name(stack: Stack) -> Text:
    """Such as "Attack · Full"."""
    return joined([CLASSES[stack.declared].name, ALLOTMENTS[stack.allotment]])


def menu_button(text: Text, ids: Sequence[str]) -> Button:
    """A menu closes on the click, and the name of its undo step does not tell what was chosen."""

    def lay(scene: ShowdownScene, stack: Stack) -> ShowdownScene:
        for id in ids:
            scene = LayCounters(id, stack).apply(scene)
        return scene

    items = []
    for stack in STACKS:
        items.append((stack_name(stack), Edit(say("Lay counters"), partial(lay, stack=stack))))
    return Button(text, Menu(items), why=joined([MEANINGS, WHAT_THEY_HOLD], "\n"))


def shortcuts(scene: ShowdownScene) -> list[Button]:
    """Ways to lay other counters than Space would."""
    undeclared = turns.at_step(scene, "lay")
    buttons = []
    if heroes := [id for id in undeclared if not turns.is_npc(scene, id)]:
        text = say("Lay for {name} ▾", name=scene.name_of(heroes[0]))
        buttons.append(menu_button(text, heroes[:1]))
    if npcs := turns.npcs_at_step(scene, "lay"):
        buttons.append(menu_button(say("Lay for all NPCs ▾"), npcs))
    if len(undeclared) > 1:
        buttons.append(Button(say("Everyone’s…"), _form(scene, undeclared)))
    return buttons


def _choice_id(stack: Stack) -> str:
    return f"{stack.declared} {stack.allotment}"


def _form(scene: ShowdownScene, ids: Sequence[str]) -> Ask:
    stacks = {_choice_id(stack): stack for stack in STACKS}
    choices: dict[str, Text] = {"": say("Not yet")}
    for choice_id, stack in stacks.items():
        choices[choice_id] = stack_name(stack)
    fields = []
    for id in ids:
        earlier = ""
        if id in scene.fight.last_laid:
            earlier = _choice_id(scene.fight.last_laid[id])
        fields.append(choice(id, scene.name_of(id), choices, earlier))

    def lay(scene: ShowdownScene, answers: Values) -> ShowdownScene:
        for id in ids:
            if stack := stacks.get(answers.text(id)):
                scene = LayCounters(id, stack).apply(scene)
        return scene

    hint = say("Each starts as in the last round. They lie face down, and the draw locks them.")
    return Ask(say("Everyone’s counters"), fields, answered_edit(say("Lay counters"), lay), hint)
