"""What a game lets everyone at the table see of a fighter."""

from collections.abc import Sequence

from frontier_desk.tabletop.dice.cards import Card
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Mark
from frontier_desk.tabletop.messages import Text, say

UNHURT = say("unhurt")
HURT = say("hurt")
BADLY_HURT = say("badly hurt")
DOWN = say("down")
DEAD = say("dead")


@immutable(kw_only=True)
class PublicFighter:
    """Players get `wounds` and `track` of a hero only, and `looks` of anyone else."""

    looks: Text
    """The fighter's state in a word, without numbers."""
    wounds: Text = ""
    """Empty for one who has none."""
    track: Sequence[Mark] = ()
    badge: Text = ""
    """What stands beside the name, such as an Initiative."""
    cards: Sequence[Card] = ()
    """Those that lie face up."""
    notes: Sequence[Text] = ()
