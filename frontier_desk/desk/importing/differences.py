"""How the rules that a character was built under differ from a campaign's."""

from typing import Any

from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.rulebook import Rules


def in_rules(built: Scene[Any], here: Rules) -> list[Text]:
    """Where a campaign's rules differ from those that a character was built under."""
    found: list[Text] = []
    for option in here.option_fields:
        theirs, ours = built.options.given[option.id], here.options.given[option.id]
        if theirs != ours:
            values = {"theirs": option.show(theirs), "ours": option.show(ours)}
            found.append(
                say("{name}: built with {theirs}, here {ours}.", name=option.name, **values)
            )
    for entry in {held.entry.id: held.entry for held in built.everything_held}.values():
        if entry.id not in here.entries and entry.id not in built.rules.entries:
            continue  # The player's own, such as a skill that they named.
        if entry.id not in here.entries:
            found.append(
                say("{name} is not in this campaign’s rules; it is kept.", name=entry.name)
            )
        elif entry.but(offered=True) != here.entries[entry.id].but(offered=True):
            found.append(
                say("{name} differs here; this campaign’s version applies.", name=entry.name)
            )
    return found
