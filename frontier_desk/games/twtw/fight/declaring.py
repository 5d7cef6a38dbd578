"""Laying counters so that nobody else at the screen can read them."""

from collections.abc import Mapping, Sequence

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.fight.state import at_step, lay, showdown
from frontier_desk.games.twtw.rules.action_classes import CLASSES
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS
from frontier_desk.tabletop.fields import choice
from frontier_desk.tabletop.layout.actions import Ask, Edit, Menu
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, joined, say

MEANINGS = joined((joined([each.name, each.summary], ": ") for each in CLASSES.values()), "\n")
STACKS: dict[str, Text] = {
    f"{declared.id} {allotment}": joined([declared.name, how_much])
    for allotment, how_much in ALLOTMENTS.items()
    for declared in CLASSES.values()
}
"""Every pair of counters, by the two ids with a space between."""


def _laying(stacks: Mapping[str, str]) -> Edit:
    def change(scene: Sheet) -> Sheet:
        for id, stack in stacks.items():
            if stack:
                scene = lay(scene, id, *stack.split())
        return scene

    return Edit(say("Lay counters"), change)


def from_a_menu(text: Text, ids: Sequence[str]) -> Button:
    """A menu closes on the click, and leaves no trace of what was chosen."""
    items = [(name, _laying(dict.fromkeys(ids, stack))) for stack, name in STACKS.items()]
    return Button(text, Menu(items), why=MEANINGS)


def _in_one_form(scene: Sheet, ids: Sequence[str]) -> Button:
    stacks, earlier = {"": say("Not yet"), **STACKS}, showdown(scene).last_laid
    ask = Ask(
        say("Everyone’s counters"),
        [choice(id, scene.members[id].title, stacks, earlier.get(id)) for id in ids],
        lambda answers: _laying({id: answers.text(id) for id in ids}),
        say("Each starts as in the last round. They lie face down, and the draw locks them."),
    )
    return Button(say("Lay everyone’s counters…"), ask)


def shortcuts(scene: Sheet) -> list[Button]:
    """The form shows its answers side by side, so Table view goes without it."""
    undeclared = at_step(scene, "lay")
    npcs = [id for id in undeclared if scene.members[id].role == "npc"]
    buttons = []
    if len(undeclared) > 1 and not scene.table_view:
        buttons.append(_in_one_form(scene, undeclared))
    if len(npcs) > 1:
        buttons.append(from_a_menu(say("Lay the same for all NPCs"), npcs))
    return buttons
