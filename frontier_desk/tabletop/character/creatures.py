"""What makes a creature's archetypes, weapons and abilities differ from a person's."""

from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

CREATURE = "creature"
"""The form of a creature's sheet, and the field that marks a creature's archetype."""

ABILITY = "ability"
"""The kind of entry for what a creature can do, such as venom or a keen nose."""

NATURAL = "natural"
"""The field that marks a weapon or an armor that is part of a body."""


def is_creature_archetype(archetype: Entry) -> bool:
    """Whether what it makes is a creature and not a person."""
    return bool(archetype.fields.get(CREATURE))


def is_for_quick_start(archetype: Entry) -> bool:
    """Whether it lists what a person takes, and a player may see it."""
    if archetype.banned or archetype.secret or archetype.pattern:
        return False
    return not is_creature_archetype(archetype)


def mount_archetypes(rules: Rules) -> list[Entry]:
    """The creatures that the campaign offers to riders."""
    found = []
    for entry in rules.offered("archetype"):
        if is_creature_archetype(entry) and entry.fields.get("mount") and not entry.banned:
            found.append(entry)
    return found
