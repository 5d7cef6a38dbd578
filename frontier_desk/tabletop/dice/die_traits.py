"""A trait written as its dice: `3d8`, `2d12+2`, or `d8` for a single die."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from frontier_desk.tabletop.messages import Refusal, Text, say

TRAIT_DICE = (4, 6, 8, 10, 12)

_CODE = re.compile(r"(?P<dice>[0-9]{1,3})?d(?P<sides>[0-9]{1,3})(?P<plus>[+-][0-9]{1,2})?")


class DieTrait(NamedTuple):
    """So many dice of so many sides, and what is added to the result."""

    dice: int
    sides: int
    plus: int = 0

    @property
    def code(self) -> str:
        """As a sheet writes it: `3d8` or `2d12+2`."""
        code = f"{self.dice}d{self.sides}"
        if self.plus:
            code += f"{self.plus:+}"
        return code


def read_die_trait(
    typed: str, name: Text, most_dice: int, sides: Sequence[int] = TRAIT_DICE, *, plus: bool = True
) -> DieTrait:
    """Letter case and spaces do not matter. Without `plus`, nothing may follow the die."""
    code = "".join(typed.lower().replace("−", "-").split())
    found = _CODE.fullmatch(code)
    if found and (plus or not found["plus"]):
        trait = DieTrait(
            dice=int(found["dice"] or 1), sides=int(found["sides"]), plus=int(found["plus"] or 0)
        )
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
