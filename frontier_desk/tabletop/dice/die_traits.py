"""A trait written as its dice: `3d8`, `2d12+2`, or `d8` for a single die."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from frontier_desk.tabletop.messages import Refusal, Text, say

TRAIT_DICE = (4, 6, 8, 10, 12)

_CODE = re.compile(r"([0-9]{1,3})?d([0-9]{1,3})([+-][0-9]{1,2})?")


class DieTrait(NamedTuple):
    dice: int
    sides: int
    plus: int = 0

    @property
    def code(self) -> str:
        dice = f"{self.dice}d{self.sides}"
        return f"{dice}{self.plus:+}" if self.plus else dice


def read_die_trait(
    typed: str, name: Text, most_dice: int, sides: Sequence[int] = TRAIT_DICE, *, plus: bool = True
) -> DieTrait:
    """Letter case and spaces do not matter. Without `plus`, nothing may follow the die."""
    found = _CODE.fullmatch("".join(typed.lower().replace("−", "-").split()))
    if found and (plus or not found[3]):
        trait = DieTrait(int(found[1] or 1), int(found[2]), int(found[3] or 0))
        if 1 <= trait.dice <= most_dice and trait.sides in sides:
            return trait
    raise Refusal(
        say(
            "{name} takes 1 to {most} dice of one kind ({kinds}) written as 3d8, not “{typed}”.",
            name=name,
            most=most_dice,
            kinds=tuple(f"d{each}" for each in sides),
            typed=typed[:40],
        )
    )
