"""How the rules that a file's characters were built under differ from a campaign's."""

from collections.abc import Iterator
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing.own_files import IncomingFile
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.rulebook import Rules


def rule_differences(desk: Desk, incoming: IncomingFile, home: Campaign) -> list[Text]:
    """Each difference once, however many of the characters it touches."""
    here = desk.blank_scene(home).rules
    found: list[Text] = []
    for scene in incoming.scenes.values():
        for difference in (*_in_options(scene.rules, here), *_in_entries(scene, here)):
            if difference not in found:
                found.append(difference)
    return found


def _in_options(built_under: Rules, here: Rules) -> Iterator[Text]:
    for option in here.option_fields:
        theirs = built_under.options.given[option.id]
        ours = here.options.given[option.id]
        if theirs != ours:
            values = {"theirs": option.show(theirs), "ours": option.show(ours)}
            yield say("{name}: built with {theirs}, here {ours}.", name=option.name, **values)


def _in_entries(scene: Scene[Any], here: Rules) -> Iterator[Text]:
    """An entry that neither campaign has is the player's own, such as a skill that they named."""
    for held in scene.everything_held:
        entry = held.entry
        if ours := here.entries.get(entry.id):
            if entry.but(offered=True) != ours.but(offered=True):
                yield say("{name} differs here; this campaign’s version applies.", name=entry.name)
        elif entry.id in scene.rules.entries:
            yield say("{name} is not in this campaign’s rules; it is kept.", name=entry.name)
