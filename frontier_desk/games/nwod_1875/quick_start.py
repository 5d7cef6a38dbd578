"""The offer, in Create, to spend the rest of the dots as an archetype would."""

from functools import partial
from random import Random

from frontier_desk.games.nwod_1875 import creation, creatures
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.creatures import is_for_quick_start
from frontier_desk.tabletop.layout.actions import Action, Edit, Menu
from frontier_desk.tabletop.layout.blocks import Block, Button, Buttons
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.views import read_view


def offer(sheet: Sheet) -> list[Block]:
    """It stays for as long as Create does, so that the dots below it never move."""
    if not sheet.creating or sheet.character.creature:
        return []
    items: list[tuple[Text, Action]] = []
    for entry in sheet.rules.offered("archetype"):
        if _suits(sheet, entry):
            name = say("Fill in as {archetype}", archetype=entry.name)
            items.append((entry.name, Edit(name, partial(_filled_in, archetype=entry))))
    hint = say("Spends what is left as that sort of person would. Your own choices stay.")
    has_more = bool(items) and any(problem.chore for problem in creation.problems(sheet))
    return [Buttons([Button(say("Fill in the rest as…"), Menu(items), "link", hint, has_more)])]


def _suits(sheet: Sheet, entry: Entry) -> bool:
    from frontier_desk.games.nwod_1875 import generator

    if not is_for_quick_start(entry):
        return False
    return sheet.character.changeling or not read_view(generator.Archetype, entry.values).changeling


def _filled_in(sheet: Sheet, archetype: Entry) -> Sheet:
    from frontier_desk.games.nwod_1875 import generator

    random = Random(sheet.character.id)
    sheet = generator.complete(sheet, read_view(generator.Archetype, archetype.values), random)
    return creatures.carry_over_horses(sheet)
