"""Fate Chips. The pot is whatever no hand holds, so the two always add up."""

from collections.abc import Collection, Mapping
from functools import partial

from frontier_desk.games.deadlands.character import COLORS, Color, Hero, Sheet
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.traits import total_bonus
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.scene import BaseScene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.throws import Landing, Throw
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.row_views import RowView

_LEGENDS_ADDED = "legends-added"
_LEGENDS_BURNED = "legends-burned"
_MOST_DRAWN = 20


@immutable(kw_only=True)
class Chip(RowView):
    """What a chip of one color is worth."""

    table_id = "chips"

    pot: int
    """How many the game starts with."""
    wounds: int
    wind: int
    bounty: int
    level: int
    """The level at which it teaches a power."""


def chip(scene: BaseScene[Hero], color: Color) -> Chip:
    """A color's row in the campaign's table of chips."""
    return Chip.find(scene.rules, color)


def color_of(id: str) -> Color:
    """The color that a form's choice names."""
    for color in COLORS:
        if color == id:
            return color
    return "white"


def marshals(scene: BaseScene[Hero], color: Color) -> int:
    """How many the Marshal holds."""
    return max(0, scene.stock.get(f"marshal-{color}", 0))


def in_pot(sheet: Sheet, color: Color) -> int:
    """How many neither a hero nor the Marshal holds."""
    total = chip(sheet, color).pot
    if color == "legend":
        total += sheet.stock.get(_LEGENDS_ADDED, 0) - sheet.stock.get(_LEGENDS_BURNED, 0)
    held = sheet.character.chips.get(color, 0) + sheet.held_by_others.get(color, 0)
    return max(0, total - held - marshals(sheet, color))


def _add_to_stock(sheet: Sheet, counter: str, more: int) -> Sheet:
    stock = dict(sheet.stock)
    stock[counter] = stock.get(counter, 0) + more
    if not stock[counter]:
        del stock[counter]
    return sheet.but(stock=stock)


def _take_from_pot(sheet: Sheet, color: Color, count: int) -> Sheet:
    """A Legend chip that the pot lacks is a new award."""
    if count <= 0:
        return sheet
    missing = count - in_pot(sheet, color)
    if missing <= 0:
        return sheet
    if color == "legend":
        return _add_to_stock(sheet, _LEGENDS_ADDED, missing)
    raise Refusal(say("The pot has too few chips: {color}.", color=chip(sheet, color).name))


def add_own(sheet: Sheet, color: Color, more: int) -> Sheet:
    """Moves chips from the pot to the hero's hand, or back if `more` is negative."""
    held = dict(sheet.character.chips)
    held[color] = held.get(color, 0) + more
    if held[color] <= 0:
        del held[color]
    return _take_from_pot(sheet, color, more).changed(chips=held)


def add_marshals(sheet: Sheet, color: Color, more: int) -> Sheet:
    """Moves chips from the pot to the Marshal's hand, or back if `more` is negative."""
    more = max(more, -marshals(sheet, color))
    return _add_to_stock(_take_from_pot(sheet, color, more), f"marshal-{color}", more)


def at_hand(sheet: Sheet, color: Color) -> int:
    """How many the hero can spend. An NPC spends the Marshal's, and an extra is not worth any."""
    hero = sheet.character
    if hero.role == "pc":
        return hero.chips.get(color, 0)
    if hero.extra or hero.one_track:
        return 0
    return marshals(sheet, color)


def colors_at_hand(sheet: Sheet) -> list[Color]:
    """Those that the hero can spend, the cheapest first."""
    own = sheet.character.chips if sheet.character.role == "pc" else sheet.stock
    if not own:
        return []
    return [color for color in COLORS if at_hand(sheet, color)]


def lack_of(sheet: Sheet, color: Color, count: int = 1) -> Refusal | None:
    """Why the hero cannot spend so many, if that is so."""
    if at_hand(sheet, color) >= count:
        return None
    name = sheet.character.title
    return Refusal(
        say("{name} has too few chips: {color}.", name=name, color=chip(sheet, color).name)
    )


def spend(sheet: Sheet, color: Color, count: int = 1) -> Sheet:
    """Puts chips back into the pot."""
    if refusal := lack_of(sheet, color, count):
        raise refusal
    if sheet.character.role == "pc":
        return add_own(sheet, color, -count)
    return add_marshals(sheet, color, -count)


def burn_legend(sheet: Sheet) -> Sheet:
    """Spends a Legend chip so that it leaves the game."""
    return _add_to_stock(spend(sheet, "legend"), _LEGENDS_BURNED, 1)


def cash_in(sheet: Sheet, color: Color) -> Sheet:
    """Turns a chip into Bounty."""
    cashed = chip(sheet, color)
    note = say("Cashed a chip: {color}", color=cashed.name)
    return ledger.award(spend(sheet, color), note, cashed.bounty)


def regain_wind(sheet: Sheet, color: Color) -> Sheet:
    """Spends a chip on Wind."""
    lost = sheet.character.wind_lost - chip(sheet, color).wind
    return spend(sheet, color).changed(wind_lost=max(0, lost))


def receive(builder: OutcomeBuilder, color: Color) -> None:
    """Gives the hero a chip. Those over the limit turn into Bounty, the cheapest first."""
    if builder.sheet.character.role != "pc":
        builder.do(partial(add_marshals, color=color, more=1))
        return
    builder.do(partial(add_own, color=color, more=1))
    limit = builder.sheet.options.number("chip-limit")
    while sum(builder.sheet.character.chips.values()) > limit:
        cheapest = colors_at_hand(builder.sheet)[0]
        cashed = chip(builder.sheet, cheapest)
        line = say(
            "A chip over the limit is cashed for {bounty} Bounty: {color}.",
            bounty=cashed.bounty,
            color=cashed.name,
        )
        builder.tell(line)
        builder.do(partial(cash_in, color=cheapest))


def listed(scene: BaseScene[Hero], counts: Mapping[Color, int]) -> Text:
    """Such as "White 2, Red 1"."""
    items = []
    for color in COLORS:
        if counts.get(color):
            items.append(joined([chip(scene, color).name, str(counts[color])], " "))
    return listing(items)


def in_words(sheet: Sheet) -> Text:
    """The hero's own chips under their heading, or nothing."""
    held = listed(sheet, sheet.character.chips)
    if not held:
        return ""
    return say("Fate Chips: {chips}", chips=held)


def cheapest_at_hand(sheet: Sheet, among: Collection[Color]) -> Color | None:
    """The chip that a hero would usually pay with."""
    for color in colors_at_hand(sheet):
        if color in among:
            return color
    return None


def chip_field(sheet: Sheet, names: Mapping[Color, Text]) -> Field:
    """Asks which chip to pay with."""
    offered = {str(color): name for color, name in names.items()}
    return choice("chip", say("Fate Chip"), offered, cheapest_at_hand(sheet, names))


def teaching_chips(sheet: Sheet) -> dict[Color, Text]:
    """Each color, named with the level that it teaches."""
    names: dict[Color, Text] = {}
    for color in COLORS:
        each = chip(sheet, color)
        names[color] = say("{color}: learns level {level}", color=each.name, level=each.level)
    return names


class FromThePot(Throw[Color], frozen=True):
    """One chip, which the program draws since it keeps the pot. Counts go by `COLORS`."""

    counts: tuple[int, ...]

    needs_dice = False

    @property
    def name(self) -> Text:
        return say("A chip from the pot")

    def roll(self, source: Source) -> Landing[Color]:
        """Rolls a die with a face for each chip in the pot."""
        pot: list[Color] = []
        for color, count in zip(COLORS, self.counts, strict=True):
            pot += [color] * count
        return Landing(pot[source.face(len(pot)) - 1])

    def chances(self) -> Mapping[Color, float]:
        """Each color's share of the pot."""
        pot = zip(COLORS, self.counts, strict=True)
        return {color: count / sum(self.counts) for color, count in pot if count}


def _draw_from_pot(builder: OutcomeBuilder, who: Text) -> Color | None:
    sheet = builder.sheet
    counts = tuple(in_pot(sheet, color) for color in COLORS)
    if not any(counts):
        builder.tell(say("The pot is empty."))
        return None
    color = builder.throw(FromThePot(counts), who, aside=True)
    builder.tell(say("{name} draws a chip: {color}.", name=who, color=chip(sheet, color).name))
    return color


def draw_for_hero(builder: OutcomeBuilder) -> None:
    """The hero who rolls draws a chip. A hero's mount holds none."""
    hero = builder.sheet.character
    if hero.creature and hero.role == "pc":
        return
    if color := _draw_from_pot(builder, builder.sheet.character.title):
        receive(builder, color)


def draw_for_marshal(builder: OutcomeBuilder) -> None:
    """The Marshal draws a chip."""
    if color := _draw_from_pot(builder, say("The Marshal")):
        builder.do(partial(add_marshals, color=color, more=1))


@immutable(kw_only=True)
class DrawChips(SheetRoll):
    """The draw at the start of a game night."""

    procedure_id = "draw-chips"
    name = say("Draw Fate Chips")
    outcomes = {"drawn": say("Drawn")}

    marshal: bool
    count: int

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The count starts at a night's chips, with the hero's own luck."""
        count = sheet.options.number("session-chips")
        if not cls.read(inputs).marshal:
            count += total_bonus(sheet, "chips")
        count = max(1, min(count, _MOST_DRAWN))
        return [
            flag("marshal", say("For the Marshal"), sheet.character.role != "pc"),
            number("count", say("Chips"), count, least=1, most=_MOST_DRAWN),
        ]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Each chip leaves the pot before the next is drawn."""
        builder = OutcomeBuilder(sheet, chance)
        for _ in range(self.count):
            if self.marshal:
                draw_for_marshal(builder)
            else:
                draw_for_hero(builder)
        return builder.outcome("drawn", say("Chips drawn"))
