"""The two kinds of sheet: a figure, and a posse that has figures as its members."""

from typing import Annotated

from msgspec import Meta

from frontier_desk.tabletop.character.character import Character, LedgerLine
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.stored import Stored

MOST = 99
MOST_DOLLARS = 99_999
Count = Annotated[int, Meta(ge=0, le=MOST)]


class OpenAdvance(Stored, frozen=True):
    """An advance that has been rolled, and waits for the player's choice."""

    ratings: tuple[str, ...] = ()
    """The characteristics to choose from."""
    skill: str = ""
    """For a skill instead, "preferred" or "any"."""


class Figure(Character, frozen=True, kw_only=True, tag_field="form", tag="figure"):
    """Its type is a pick, and its ledger counts experience, which is never spent."""

    when_fresh = {"wounds_taken": 0, "fame_spent": 0, "fortune_spent": 0}

    unit: str = ""
    """Figures of one posse and unit act on one card, and crew what bears the unit's name."""
    promoted: bool = False
    advances: Count = 0
    open_advances: tuple[OpenAdvance, ...] = ()
    wounds_taken: Count = 0
    """May pass Wounds, since Fortune has to cancel every one of them."""
    fame_spent: Count = 0
    fortune_spent: Count = 0


class Receipt(Stored, frozen=True):
    """What was paid for one pick of the posse, of a figure or of a horse."""

    pick: str
    dollars: Annotated[int, Meta(ge=0, le=MOST_DOLLARS)]


class Posse(Character, frozen=True, kw_only=True, tag_field="form", tag="posse"):
    """Its picks are its list, its guns and its vehicles."""

    budget: Annotated[int, Meta(ge=0, le=MOST_DOLLARS)] | None = None
    """None follows the campaign's."""
    accounts: tuple[LedgerLine, ...] = ()
    """Dollars won and lost since it was mustered."""
    receipts: tuple[Receipt, ...] = ()
    """What it has paid, also for figures and kit that are gone."""

    @property
    def is_group(self) -> bool:
        return True


Model = Figure | Posse
Sheet = Scene[Model]


def is_posse(sheet: Sheet) -> bool:
    return isinstance(sheet, Scene) and isinstance(sheet.character, Posse)


def figure_of(sheet: Sheet) -> Figure:
    """Refuses for a posse."""
    if not isinstance(sheet.character, Figure):
        raise Refusal(say("That is for a single figure, not a posse."))
    return sheet.character


def posse_of(sheet: Sheet) -> Posse:
    """Refuses for a figure."""
    if not isinstance(sheet.character, Posse):
        raise Refusal(say("That is for a posse, not a single figure."))
    return sheet.character
