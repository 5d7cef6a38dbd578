"""Fate Chips. The pot is whatever no hand holds, so the two always add up."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from frontier_desk.games.deadlands.character import COLORS, Color, Hero, Sheet
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, on
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.throws import Landing, Throw
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Refusal, Text, joined, render, say, squeezed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.entries import Row

_ADDED, _BURNED = "legends-added", "legends-burned"


def chip(sheet: Sheet, color: Color) -> Row:
    return sheet.rules.tables["chips"].row(color)


def color_of(id: str) -> Color:
    return next((color for color in COLORS if color == id), "white")


def marshals(sheet: Sheet, color: Color) -> int:
    return max(0, sheet.stock.get(f"marshal-{color}", 0))


def in_pot(sheet: Sheet, color: Color) -> int:
    total = chip(sheet, color).values.number("pot")
    if color == "legend":
        total += sheet.stock.get(_ADDED, 0) - sheet.stock.get(_BURNED, 0)
    if isinstance(sheet, FightScene):
        sheet = sheet.scene_of(Hero())
    held = sheet.character.chips.get(color, 0) + sheet.held_by_others.get(color, 0)
    return max(0, total - held - marshals(sheet, color))


def _stocked(sheet: Sheet, counter: str, more: int) -> Sheet:
    stock = {**sheet.stock, counter: sheet.stock.get(counter, 0) + more}
    return sheet.but(stock={name: count for name, count in stock.items() if count})


def _taken_from_pot(sheet: Sheet, color: Color, count: int) -> Sheet:
    """A Legend chip that the pot lacks is a new award."""
    missing = count - in_pot(sheet, color)
    if missing <= 0:
        return sheet
    if color == "legend":
        return _stocked(sheet, _ADDED, missing)
    raise Refusal(say("The pot has too few chips: {color}.", color=chip(sheet, color).name))


def add_own(sheet: Sheet, color: Color, more: int) -> Sheet:
    held = {**sheet.character.chips, color: max(0, sheet.character.chips.get(color, 0) + more)}
    kept = {color: count for color, count in held.items() if count}
    return _taken_from_pot(sheet, color, more).changed(chips=kept)


def add_marshals(sheet: Sheet, color: Color, more: int) -> Sheet:
    more = max(more, -marshals(sheet, color))
    return _stocked(_taken_from_pot(sheet, color, more), f"marshal-{color}", more)


def at_hand(sheet: Sheet, color: Color) -> int:
    """An NPC spends the Marshal's chips, and an extra is not worth any."""
    hero = sheet.character
    if hero.role == "pc":
        return hero.chips.get(color, 0)
    return 0 if hero.extra else marshals(sheet, color)


def colors_at_hand(sheet: Sheet) -> list[Color]:
    return [color for color in COLORS if at_hand(sheet, color)]


def lack_of(sheet: Sheet, color: Color, count: int = 1) -> Refusal | None:
    if at_hand(sheet, color) >= count:
        return None
    name, chips = sheet.character.title, chip(sheet, color).name
    return Refusal(say("{name} has too few chips: {color}.", name=name, color=chips))


def spend(sheet: Sheet, color: Color, count: int = 1) -> Sheet:
    """Back into the pot."""
    if refusal := lack_of(sheet, color, count):
        raise refusal
    add = add_own if sheet.character.role == "pc" else add_marshals
    return add(sheet, color, -count)


def burn_legend(sheet: Sheet) -> Sheet:
    return _stocked(spend(sheet, "legend"), _BURNED, 1)


def cash_in(sheet: Sheet, color: Color) -> Sheet:
    row = chip(sheet, color)
    note = say("Cashed a chip: {color}", color=row.name)
    return ledger.award(spend(sheet, color), note, row.values.number("bounty"))


def regain_wind(sheet: Sheet, color: Color) -> Sheet:
    lost = sheet.character.wind_lost - chip(sheet, color).values.number("wind")
    return spend(sheet, color).changed(wind_lost=max(0, lost))


def receive(sheet: Sheet, color: Color) -> Sheet:
    """Chips over the limit turn into Bounty, the cheapest first."""
    if sheet.character.role != "pc":
        return add_marshals(sheet, color, 1)
    sheet = add_own(sheet, color, 1)
    while sum(sheet.character.chips.values()) > sheet.options.number("chip-limit"):
        sheet = cash_in(sheet, colors_at_hand(sheet)[0])
    return sheet


def listed(sheet: Sheet, counts: Mapping[Color, int]) -> Text:
    held = (color for color in COLORS if counts.get(color))
    return listing(joined([chip(sheet, color).name, str(counts[color])], " ") for color in held)


def in_words(sheet: Sheet) -> Text:
    held = listed(sheet, sheet.character.chips)
    return say("Fate Chips: {chips}", chips=held) if held else ""


def chip_input(sheet: Sheet, names: Mapping[Color, Text]) -> Field:
    """Starts on the cheapest that is at hand."""
    held = (color for color in colors_at_hand(sheet) if color in names)
    offered = {str(color): name for color, name in names.items()}
    return choice("chip", say("Fate Chip"), offered, next(held, None))


def teaching_chips(sheet: Sheet) -> dict[Color, Text]:
    rows = {color: chip(sheet, color) for color in COLORS}
    return {
        color: say(
            "{color}: learns level {level}", color=row.name, level=row.values.number("level")
        )
        for color, row in rows.items()
    }


@dataclass(frozen=True)
class FromThePot(Throw[Color]):
    counts: tuple[int, ...]
    names: tuple[str, ...]

    result_name = say("Color")

    @property
    def name(self) -> Text:
        return say("A chip from the pot")

    def roll(self, source: Source) -> Landing[Color]:
        pot = [
            color for color, count in zip(COLORS, self.counts, strict=True) for _ in range(count)
        ]
        return Landing(pot[source.face(len(pot)) - 1])

    def chances(self) -> Mapping[Color, float]:
        pot = zip(COLORS, self.counts, strict=True)
        return {color: count / sum(self.counts) for color, count in pot if count}

    def announced(self, typed: str) -> Color:
        for color, name, count in zip(COLORS, self.names, self.counts, strict=True):
            if count and squeezed(typed) in (color, squeezed(name)):
                return color
        raise Refusal(say("The pot holds no “{typed}” chip.", typed=typed[:20]))


def draw(builder: OutcomeBuilder, *, marshal: bool = False, id: str = "") -> None:
    """For the Marshal, for the fighter with `id`, or else for the tale's own character."""
    sheet = builder.sheet.member(id) if id else builder.sheet
    who = say("The Marshal") if marshal else sheet.character.title
    counts = tuple(in_pot(sheet, color) for color in COLORS)
    if not any(counts):
        builder.tell(say("The pot is empty."))
        return
    names = tuple(render(chip(sheet, color).name) for color in COLORS)
    color = builder.chance.throw(FromThePot(counts, names), who, aside=True)
    builder.tell(say("{name} draws a chip: {color}.", name=who, color=chip(sheet, color).name))
    if marshal:
        builder.do(partial(add_marshals, color=color, more=1))
    else:
        builder.do(on(sheet.character.id, partial(receive, color=color)))


def _draw_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    marshal = flag("marshal", say("For the Marshal"), sheet.character.role != "pc")
    count = sheet.options.number("session-chips")
    if not inputs.flag("marshal"):
        count += sum(part.amount for part in sheet.bonuses("chips"))
    return [marshal, number("count", say("Chips"), max(1, min(count, 20)), 1, 20)]


def _draw_chips(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    builder = OutcomeBuilder(sheet, chance)
    for _ in range(inputs.number("count")):
        draw(builder, marshal=inputs.flag("marshal"))
    return builder.outcome("drawn", say("Chips drawn"))


DRAW: Procedure[Scene[Hero]] = Procedure(
    id="draw-chips",
    name=say("Draw Fate Chips"),
    run=_draw_chips,
    outcomes={"drawn": say("Drawn")},
    inputs=_draw_inputs,
)
