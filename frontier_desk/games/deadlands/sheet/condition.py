"""The parts of the sheet that change in play: decisions, wounds, Wind and afflictions."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.arcane.effects import is_from_a_power
from frontier_desk.games.deadlands.arcane.harrowed import ComeBack, may_come_back
from frontier_desk.games.deadlands.character import AREAS, MAIMED, Area, Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.creatures import has_one_track, is_fearless
from frontier_desk.games.deadlands.core.decisions import dismissal, option_buttons
from frontier_desk.games.deadlands.core.picks import Affliction, picks_of
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.rules.damage import TakeDamage
from frontier_desk.games.deadlands.rules.fear import GutsCheck
from frontier_desk.games.deadlands.rules.healing import (
    Doctoring,
    NaturalHealing,
    catch_breath,
    healing_interval,
    heals_at_once,
    rest,
    rolls_due,
)
from frontier_desk.games.deadlands.rules.waiting_wounds import TakeWounds
from frontier_desk.games.deadlands.rules.wounds import (
    bandage,
    blow_text,
    is_bleeding,
    set_hits,
    set_wind_left,
    set_wounds,
    why_down,
)
from frontier_desk.games.deadlands.sheet.cells import choice_name, roll_link
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.fields import Values, flag, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Edit, Roll, answered_edit, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Cell,
    Dots,
    Input,
    Lines,
    Mark,
    Name,
    Remark,
    Section,
    Strip,
    Tile,
)
from frontier_desk.tabletop.messages import Text, joined, minus, say, say_count

_WIND_A_ROW = 10
_MOST_WIND_BOXES = 60
_BLANK_WIND_BOXES = 30


def still_to_settle(sheet: Sheet) -> list[Block]:
    """A section with each waiting decision and healing roll, if there are any."""
    blocks: list[Block] = []
    for decision in sheet.character.decisions:
        blocks.append(Remark(decision.name, "warning"))
        blocks.append(Buttons([*option_buttons(decision), dismissal(decision)]))
    if due := rolls_due(sheet):
        text = say_count("{count} healing roll is due.", "{count} healing rolls are due.", due)
        blocks.append(Remark(text, "warning"))
        for_me = Roll(NaturalHealing.procedure_id, {"all-due": True}, at_once=True)
        by_hand = Button(NaturalHealing.name, _natural_healing(sheet))
        blocks.append(Buttons([by_hand, Button(say("Roll them for me"), for_me, "link")]))
    if not blocks:
        return []
    return [Section(say("Still to settle"), blocks, anchor="decisions")]


def wound_line(sheet: Sheet, area: Area) -> list[Cell]:
    def mark(level: int) -> Edit:
        return Edit(say("Mark a wound"), partial(set_wounds, area=area, level=level))

    wounds = sheet.character.wounds.get(area, 0)
    note = wound_level(sheet, wounds).name if wounds else ""
    return [Name(AREAS[area], note=note), Dots(AREAS[area], wounds, MAIMED, mark)]


def hits_line(sheet: Sheet) -> list[Cell]:
    def mark(level: int) -> Edit:
        return Edit(say("Mark a wound"), partial(set_hits, level=level))

    name = say("Hits")
    note = say("{size} damage each", size=derived.size(sheet).total)
    return [Name(name, note=note), Dots(name, derived.worst_wound(sheet), MAIMED, mark)]


def _track_lines(sheet: Sheet) -> list[list[Cell]]:
    """On screen, anyone but a player character can be given one track."""
    lines = [hits_line(sheet)]
    if not has_one_track(sheet):
        lines = [wound_line(sheet, area) for area in AREAS]
    hero = sheet.character
    if sheet.medium == "screen" and (hero.role == "npc" or hero.creature or hero.one_track):
        hint = say("As for an extra: wounds add up wherever they land, and the fifth kills.")
        field = flag("one_track", say("One track of hits"), has_one_track(sheet), summary=hint)
        lines.append([common_blocks.attribute_input(field)])
    return lines


def wound_effects(sheet: Sheet) -> Text:
    """What the wounds are doing to the hero."""
    effects = [why_down(sheet)]
    if penalty := derived.wound_penalty(sheet):
        effects.append(say("{penalty} to all rolls", penalty=penalty))
    if bleeding := derived.bleeding(sheet):
        effects.append(say("Bleeding {wind} Wind a round", wind=bleeding))
    return joined(effects)


def bandage_buttons(sheet: Sheet) -> list[Button]:
    """One for a hero who is bleeding, and otherwise none."""
    if not is_bleeding(sheet):
        return []
    stop = Edit(say("Stop the bleeding"), bandage)
    return [Button(stop.name, stop, "link")]


def _natural_healing(sheet: Sheet) -> Roll:
    return Roll(NaturalHealing.procedure_id, at_once=heals_at_once(sheet))


def _care_buttons(sheet: Sheet) -> Buttons:
    hero = sheet.character
    buttons = []
    if hero.blows:
        buttons.append(Button(TakeWounds.name, Roll(TakeWounds.procedure_id), "primary"))
    buttons += bandage_buttons(sheet)
    buttons.append(roll_link(TakeDamage))
    buttons.append(replace(roll_link(Doctoring), enabled=bool(hero.wounds or hero.wind_lost)))
    heal = _natural_healing(sheet)
    hint = healing_interval(sheet)
    buttons.append(Button(NaturalHealing.name, heal, "link", why=hint, enabled=bool(hero.wounds)))
    if may_come_back(sheet):
        buttons.append(roll_link(ComeBack))
    return Buttons(buttons)


def _legend(sheet: Sheet) -> Strip:
    """The name and the penalty of each dot."""
    levels = [wound_level(sheet, wounds) for wounds in range(1, MAIMED + 1)]
    return Strip([Tile(minus(level.penalty), level.name) for level in levels], across=MAIMED)


def wounds_section(sheet: Sheet) -> Section:
    """A track for each area. On paper, a legend stands for the buttons."""
    blocks: list[Block] = [Lines(_track_lines(sheet))]
    if sheet.medium != "screen":
        return Section(say("Wounds"), [*blocks, _legend(sheet)], say("the worst counts"))
    if warning := joined([wound_effects(sheet), *map(blow_text, sheet.character.blows)]):
        blocks.append(Remark(warning, "warning"))
    return Section(say("Wounds"), [*blocks, _care_buttons(sheet)], anchor="wounds")


def wind_input(sheet: Sheet) -> Input:
    """The Wind left, which can be typed down to six tracks below zero."""

    def leave(left: int) -> Edit:
        return Edit(say("Mark Wind"), partial(set_wind_left, left=left))

    total = derived.wind(sheet).total
    left = derived.wind_left(sheet)
    field = number("wind", say("Wind left"), left, least=min(left, -6 * total), most=total)
    return Input(field, leave)


def wounds_form(sheet: Sheet) -> Ask:
    """Sets every track and the Wind at once."""
    name = say("Set wounds and Wind")
    is_one_track = has_one_track(sheet)

    def change(sheet: Sheet, answers: Values) -> Sheet:
        if is_one_track:
            sheet = set_hits(sheet, answers.number("hits"))
        else:
            for area in AREAS:
                sheet = set_wounds(sheet, area, answers.number(area))
        return set_wind_left(sheet, answers.number("wind"))

    fields = []
    if is_one_track:
        fields.append(number("hits", say("Hits"), derived.worst_wound(sheet), least=0, most=MAIMED))
    else:
        for area, area_name in AREAS.items():
            wounds = sheet.character.wounds.get(area, 0)
            fields.append(number(area, area_name, wounds, least=0, most=MAIMED))
    return Ask(name, [*fields, wind_input(sheet).blank], answered_edit(name, change))


def _wind_row(lost: int, first: int, total: int) -> list[Cell]:
    def mark(place: int) -> Edit:
        box = first + place + 1
        if box == lost:
            box -= 1
        return setting(say("Mark Wind"), wind_lost=box)

    places = range(first, min(first + _WIND_A_ROW, total))
    marks: list[Mark] = ["/" if place < lost else "" for place in places]
    name = say("Wind {first} to {last}", first=first + 1, last=places.stop)
    state = say("{left} of {total} left", left=total - lost, total=total)
    return [Boxes(name, marks, mark, state)]


def wind_section(sheet: Sheet) -> Section:
    """Boxes to cross off, and on screen Grit and the ways to rest."""
    total = min(derived.wind(sheet).total, _MOST_WIND_BOXES)
    if sheet.medium == "blank":
        total = _BLANK_WIND_BOXES
    lost = sheet.character.wind_lost
    lines = [_wind_row(lost, first, total) for first in range(0, total, _WIND_A_ROW)]
    if sheet.medium != "screen":
        return Section(say("Wind"), [Lines(lines)])
    whole = derived.wind(sheet)
    out_of = common_blocks.explained(whole, say("of {total}", total=whole.total))
    lines.append([Name(say("Wind left")), wind_input(sheet), out_of])
    breath = Edit(say("Catch your breath"), catch_breath)
    night = Edit(say("A night’s rest"), rest)
    buttons = [
        replace(roll_link(GutsCheck), enabled=not is_fearless(sheet)),
        Button(breath.name, breath, "link", say("Wind returns, a point a minute.")),
        Button(night.name, night, "link", say("Ends what lasts for hours.")),
    ]
    if sheet.character.creature:
        return Section(say("Wind"), [Lines(lines), Buttons(buttons)])
    grit = replace(common_blocks.rating_name(sheet, "grit"), text=say("Grit earned"))
    lines.append([grit, common_blocks.rating_dots(sheet, "grit")])
    return Section(say("Wind and Grit"), [Lines(lines), Buttons(buttons)])


def _affliction_line(sheet: Sheet, affliction: Affliction) -> list[Cell]:
    lasts: Text = ""
    if affliction.hours:
        lasts = say_count("{count} hour", "{count} hours", affliction.hours)
    elif affliction.rounds:
        lasts = say_count("{count} round", "{count} rounds", affliction.rounds)
    elif affliction.ends != "never":
        lasts = choice_name(sheet, "affliction", "ends", affliction.ends)
    if is_from_a_power(affliction.held):
        lasts = joined([affliction.entry.summary, lasts], ", ")
    line: list[Cell] = [common_blocks.pick_name(sheet, affliction.held, lasts)]
    if len(affliction.entry.levels) > 1:
        line.append(common_blocks.pick_dots(affliction.held))
    end = Edit(
        say("End {name}", name=affliction.title), partial(ledger.drop, pick_id=affliction.id)
    )
    return [*line, Button("×", end, "link", end.name)]


def afflictions_section(sheet: Sheet) -> list[Block]:
    """Paper has it only for a hero who is afflicted."""
    lines = [_affliction_line(sheet, each) for each in picks_of(sheet, Affliction)]
    if not lines and sheet.medium != "screen":
        return []
    add = common_blocks.add_button(say("Add an affliction"), "affliction")
    return [Section(say("Afflictions and effects"), [Lines(lines), add])]
