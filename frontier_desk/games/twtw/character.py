"""What is stored of a hero."""

from typing import Annotated

from msgspec import Meta

from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.stored import Stored

LEVELS = (1, 2, 3, 4, 5)
"""Of a trait or a skill."""
MOST_PENALTY = 20


class Wound(Stored, frozen=True):
    """Its penalty comes off every check."""

    name: Text = ""
    penalty: Annotated[int, Meta(ge=0, le=MOST_PENALTY)] = 0

    @property
    def title(self) -> Text:
        """Also of a wound that nobody has named."""
        return self.name or say("A wound")


class Hero(Character, frozen=True, kw_only=True):
    """A trait is two ratings: its level under its own id, and the sides of its die."""

    when_fresh = {"wounds": (), "down": False}

    wounds: tuple[Wound, ...] = ()
    down: bool = False


Sheet = Scene[Hero]
