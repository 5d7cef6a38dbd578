"""The part of the sheet for each horse."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import horses
from frontier_desk.games.nwod_1875.rules.horses import Horse, HorseTrait
from frontier_desk.tabletop.fields import choice, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Inspect, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Lines,
    Name,
    Remark,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say, signed

_SHOWN_TRAITS: tuple[HorseTrait, ...] = ("strength", "dexterity", "stamina", "wits", "athletics")


def horse_sections(sheet: Sheet) -> list[Section]:
    """A section for each horse. In print it is one paragraph."""
    lay_out = _on_screen if sheet.medium == "screen" else _in_print
    return [lay_out(sheet, horse) for horse in horses.owned(sheet)]


def _trait_notes(sheet: Sheet, horse: Horse) -> list[Text]:
    notes = []
    for trait in _SHOWN_TRAITS:
        part = horses.trait_part(sheet, horse, trait)
        notes.append(joined([part.name, str(part.amount)], " "))
    return notes


def _in_print(sheet: Sheet, horse: Horse) -> Section:
    temperament = say("Temperament {dice}", dice=signed(horse.temperament))
    training = horses.SCHOOLING.get(horse.schooling, "")
    if horse.schooling == "new":
        training = say("Months trained: {months}", months=horse.months)
    notes = [temperament, training, *_trait_notes(sheet, horse)]
    for value in horses.numbers(sheet, horse):
        notes.append(joined([value.name, str(value.total)], " "))
    return Section(horse.title, [Remark(joined(notes), "plain")])


def _on_screen(sheet: Sheet, horse: Horse) -> Section:
    scores = [common_blocks.score(value) for value in horses.numbers(sheet, horse)]
    left: list[Block] = [_editable_lines(sheet, horse), Remark(joined(_trait_notes(sheet, horse)))]
    right = [Scores(scores[:3]), Scores(scores[3:])]
    this_horse = {"horse": horse.id}
    buttons = [
        Button(say("Ride check"), Roll("ride", this_horse)),
        Button(say("Calm the horse"), Roll("calm-horse", this_horse)),
        Button(say("Stay in the saddle"), Roll("stay-on")),
        Button(say("Roll for the horse"), Roll("horse", this_horse)),
        Button(say("Edit its traits"), Inspect(horse.id), "link"),
    ]
    return Section(say("Horse"), [Columns([left, right]), Buttons(buttons)])


def _editable_lines(sheet: Sheet, horse: Horse) -> Lines:
    temperament = number("temperament", say("Temperament"), least=-5, most=5)
    schooling = choice("schooling", say("Training"), horses.SCHOOLING)
    lines: list[list[Cell]] = [
        [common_blocks.pick_name(sheet, horse.held)],
        [Name(temperament.name), common_blocks.pick_input(horse.held, temperament)],
        [Name(schooling.name), common_blocks.pick_input(horse.held, schooling)],
    ]
    if horse.schooling == "new":
        months = number("months", say("Months trained"), least=0, most=5)
        hint = say("A new horse takes a month for each dot of the riding style.")
        lines.append([Name(months.name, why=hint), common_blocks.pick_input(horse.held, months)])
    if known := sheet.level("riding-style"):
        dots = say("{dots} of {known}", dots=horses.style_dots(sheet, horse.id), known=known)
        lines.append([Name(say("Riding style dots it knows")), Name(dots)])
    return Lines(lines)
