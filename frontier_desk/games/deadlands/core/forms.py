"""The fields and previews that the forms of several rolls share."""

from collections.abc import Iterable

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import FAIR, Check
from frontier_desk.games.deadlands.core.in_fight import is_under
from frontier_desk.games.deadlands.core.traits import all_traits
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.fields import Field, choice, number, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name, Sum
from frontier_desk.tabletop.messages import Text, say

MODIFIER_FIELD = number("modifier", say("Modifier"))
TN_FIELD = number(
    "tn", say("Target Number"), FAIR, least=1, most=99, summary=say("Fair 5, Onerous 7, Hard 9.")
)
DICE_FIELD = words("dice", say("Dice"), "3d8", summary=say("Such as 3d8 or 2d12+2."))
RIVAL_DICE = "2d8"


def trait_field(sheet: Sheet) -> Field:
    """Asks for the Trait of an entry that leaves it blank."""
    names = {trait.id: trait.name for trait in all_traits(sheet.rules)}
    return choice("trait", say("Trait"), names, "smarts")


def rival_field(name: Text) -> Field:
    """Asks for the other side's dice in an opposed roll."""
    return words("rival", name, RIVAL_DICE)


def titles(picks: Iterable[Held | PickView]) -> dict[str, Text]:
    """Picks as the choices of a field."""
    return {pick.id: pick.title for pick in picks}


def circumstance_fields(sheet: Sheet, check: Check) -> list[Field]:
    """A tick box for each circumstance. One that is a fighter's condition counts already."""
    flags = common_blocks.circumstance_flags(sheet, *check.targets)
    return [each for each in flags if not is_under(sheet, each.id)]


def check_preview(check: Check) -> list[Block]:
    """The dice, the TN and each modifier."""
    dice = [Name(check.name), Name(check.dice_code, tone="strong")]
    tn = [Name(say("Target Number")), Name(str(check.tn))]
    blocks: list[Block] = [Lines([dice, tn])]
    if check.modifiers.parts:
        blocks.append(Sum(check.modifiers))
    return blocks
