"""What a game tells the GM's board about one fighter."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Boxes, Chip, Name
from frontier_desk.tabletop.messages import Text


@immutable(kw_only=True)
class FighterFacts:
    """The parts of a fighter's row that differ by game. Actions in them are on the whole fight."""

    badge: Name = Name("")
    """The place in the order."""
    numbers: Text = ""
    """What an attacker needs, such as "Defense 3 · Armor 1", or why the fighter is down."""
    notes: Sequence[Chip] = ()
    """Passing states, such as "aiming +2", and a thing or two that may be done out of turn."""
    track: Boxes | None = None
    brief: Text = ""
    """The wounds in a few letters, such as "4/7": shown within a group, and without a track."""
    wounds: Text = ""
    """The wounds in words. Empty for one who has none."""


@immutable(kw_only=True)
class Setting:
    """A choice about how a fighter stands, such as gun, gait or cover. It is drawn as a chip."""

    id: str
    name: Text
    choices: Mapping[str, Text]
    value: str
    change: Callable[[Any, str, str], Any]
    """Takes the fight's scene, a fighter's id and a choice. Gives the scene afterwards."""
    text: Text = ""
    """What the chip says, if more than the name of the choice."""
    is_shown: bool = True
    """If not, it has no chip and is only in the menus, as gait is for someone with no horse."""
    for_a_side: bool = True
    """Whether the choices mean the same for everyone, so that a whole side can be set at once."""
