"""A hero on the party screen, and the start of a game night."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.character import AREAS, COLORS, Color, Hero, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.checks import aptitude_check, trait_check
from frontier_desk.games.deadlands.core.creatures import has_one_track
from frontier_desk.games.deadlands.core.forms import MODIFIER_FIELD, TN_FIELD
from frontier_desk.games.deadlands.core.picks import is_harrowed
from frontier_desk.games.deadlands.core.traits import all_traits, aptitude_for, in_edition
from frontier_desk.games.deadlands.rules.fear import GutsCheck
from frontier_desk.games.deadlands.rules.rolls import UNTRAINED, PlainCheck
from frontier_desk.games.deadlands.sheet import condition
from frontier_desk.games.deadlands.sheet.fate_chips import own_chips
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Grid,
    Input,
    Lines,
    Name,
    Remark,
)
from frontier_desk.tabletop.layout.common_blocks import explained
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.party import CheckValue, Party, UsualCheck
from frontier_desk.tabletop.rolls.procedure import Outcome


class HeroParty(Party[Hero]):
    """A check is a Trait or an Aptitude. One of Guts is against Terror, with the scart table."""

    def tracks(self, hero: Sheet) -> list[Block]:
        lines = [_wind_line(hero), *_wound_lines(hero)]
        if is_harrowed(hero):
            lines.append([Name(say("Dominion")), Name(dominion.score(hero))])
        blocks: list[Block] = [_chip_counts(hero), Lines(lines)]
        if effects := condition.wound_effects(hero):
            blocks.append(Remark(effects, "warning"))
        blocks.append(Buttons(condition.bandage_buttons(hero)))
        return [*blocks, *condition.still_to_settle(hero)]

    def check_fields(self, blank: Sheet) -> list[Field]:
        what = choice("what", say("Using"), _subjects(blank), "cognition")
        return [what, TN_FIELD, MODIFIER_FIELD]

    def usual_checks(self, blank: Sheet) -> list[UsualCheck]:
        names = _subjects(blank)
        usual = ("cognition", "search", "sneak", "guts")
        return [UsualCheck(names[id], {"what": id}) for id in usual if id in names]

    def roll(self, hero: Sheet, check: Values) -> Roll:
        what = check.text("what")
        if what == "guts":
            inputs = {"terror": check.number("tn"), "modifier": check.number("modifier")}
            return Roll(GutsCheck.procedure_id, inputs)
        if what not in hero.rules.ratings:
            held = aptitude_for(hero, what)
            what = held.id if held else UNTRAINED + what
        return Roll(PlainCheck.procedure_id, {**check.given, "what": what})

    def check_value(self, hero: Sheet, check: Values) -> CheckValue:
        what = check.text("what")
        dice = trait_check(hero, what) if what in hero.rules.ratings else aptitude_check(hero, what)
        return CheckValue(dice.code, dice.modifiers)

    def opening_rolls(self, hero: Sheet) -> list[Roll]:
        """Chips come first, so that they can be spent on Dominion."""
        rolls = [Roll(chips.DrawChips.procedure_id, {"marshal": False})]
        if is_harrowed(hero):
            rolls.append(Roll(dominion.DominionTest.procedure_id))
        return rolls

    def opening_rolls_of_the_gm(self) -> list[Roll]:
        return [Roll(chips.DrawChips.procedure_id, {"marshal": True})]

    def shared(self, blank: Sheet) -> Text:
        held = chips.listed(blank, {color: chips.marshals(blank, color) for color in COLORS})
        return held and say("The Marshal’s chips: {chips}", chips=held)

    def offers(self, outcome: Outcome) -> Sequence[Button]:
        """What is to be decided waits among the tracks."""
        return ()


def _subjects(blank: Sheet) -> dict[str, Text]:
    names = {trait.id: trait.name for trait in all_traits(blank.rules)}
    for entry in blank.rules.offered("aptitude"):
        if in_edition(blank, entry.id):
            names[entry.id] = entry.name
    return names


def _wound_lines(hero: Sheet) -> list[list[Cell]]:
    """Only the hurt areas have a line."""
    change = Button(say("Change…"), condition.wounds_form(hero), "link")
    lines: list[list[Cell]] = [[Name(say("Wounds")), change]]
    if not hero.character.wounds:
        return [[Name(say("Wounds"), note=say("none")), change]]
    if has_one_track(hero):
        return [*lines, condition.hits_line(hero)]
    for area in AREAS:
        if hero.character.wounds.get(area):
            lines.append(condition.wound_line(hero, area))
    return lines


def _wind_line(hero: Sheet) -> list[Cell]:
    whole = derived.wind(hero)
    out_of = explained(whole, say("of {total}", total=whole.total))
    return [Name(say("Wind left")), condition.wind_input(hero), out_of]


def _chip_counts(hero: Sheet) -> Grid:
    """Legend chips are rare, so they have a column only when held."""
    headers = []
    cells = []
    for color in COLORS:
        if color != "legend" or hero.character.chips.get(color):
            headers.append(chips.chip(hero, color).name)
            cells.append(_chip_input(hero, color))
    return Grid(headers, [cells], [1] * len(cells))


def _chip_input(hero: Sheet, color: Color) -> Input:
    dots = own_chips(hero, color)
    assert dots.set
    return Input(number(color, dots.name, dots.value, least=0, most=dots.most), dots.set)
