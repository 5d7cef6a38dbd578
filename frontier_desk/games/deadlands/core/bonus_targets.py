"""Everything that an Edge, an item or an adjustment can give a bonus to."""

from frontier_desk.games.deadlands.core.traits import all_traits
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.rulebook import Rules

_FIXED_TARGETS: dict[str, Text] = {
    "pace": say("Pace"),
    "size": say("Size"),
    "wind": say("Wind"),
    "grit": say("Grit"),
    "points": say("Points at creation"),
    "chips": say("Chips drawn each game night"),
    "wound-relief": say("Wound penalty ignored"),
    "armor": say("Armor"),
    "light-armor": say("Damage stopped by light armor"),
    "roll": say("Every roll"),
    "attack": say("Attacks"),
    "two-weapons": say("Attacks with a weapon in each hand"),
    "action-cards": say("Rolls for Action Cards"),
    "stun": say("Stun and recovery checks"),
    "healing": say("Natural healing"),
    "hexes": say("Hexes"),
    "off-the-cuff": say("Off-the-cuff hexes"),
    "miracles": say("Miracles"),
    "rituals": say("Rituals"),
    "dominion": say("Dominion tests"),
}


def bonus_targets(rules: Rules) -> dict[str, Text]:
    """The fixed ones, three for each Trait, and one for each Aptitude."""
    targets = dict(_FIXED_TARGETS)
    for trait in all_traits(rules):
        targets[trait.id] = say("{trait} rolls", trait=trait.name)
        targets[f"{trait.id}-step"] = say("{trait} die, in steps", trait=trait.name)
        targets[f"{trait.id}-dice"] = say("Number of {trait} dice", trait=trait.name)
    for entry in rules.entries.values():
        if entry.kind == "aptitude":
            targets[entry.id] = say("{trait} rolls", trait=entry.name)
    return targets
