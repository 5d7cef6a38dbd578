"""The parts of the sheet that change in play: wounds, Wind, afflictions and Fate Chips."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.arcane import dominion, harrowed
from frontier_desk.games.deadlands.character import (
    AREAS,
    COLORS,
    MAIMED,
    Area,
    Color,
    Sheet,
    is_harrowed,
)
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.decisions import dismissal
from frontier_desk.games.deadlands.core.outcomes import buttons_for
from frontier_desk.games.deadlands.rules import healing
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.fields import Value, Values, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Edit, Roll, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Cell,
    Dots,
    Grid,
    Input,
    Lines,
    Name,
    Remark,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say, say_count

_WIND_A_ROW = 10
_MOST_WIND_BOXES = 60


def still_to_settle(sheet: Sheet) -> list[Block]:
    blocks: list[Block] = []
    for decision in sheet.character.decisions:
        buttons = [*buttons_for(decision), dismissal(decision)]
        blocks += [Remark(decision.name, "warning"), Buttons(buttons)]
    return [Section(say("Still to settle"), blocks, anchor="decisions")] if blocks else []


def scores(sheet: Sheet) -> Scores:
    boxes = [common_blocks.score(each) for each in derived.everything(sheet)]
    if is_harrowed(sheet):
        boxes.append(Score(say("Dominion"), dominion.score(sheet), Roll(dominion.TEST.id)))
    if sheet.medium != "screen":
        boxes.append(common_blocks.balance_score(sheet))
    return Scores(boxes)


def wound_dots(sheet: Sheet, area: Area) -> Dots:
    def mark(level: int) -> Edit:
        return Edit(say("Mark a wound"), partial(harm.set_wounds, area=area, level=level))

    return Dots(AREAS[area], sheet.character.wounds.get(area, 0), MAIMED, mark)


def state(sheet: Sheet) -> Text:
    """What the wounds are doing to the hero."""
    penalty, bleeding = derived.wound_penalty(sheet), derived.bleeding(sheet)
    return joined(
        [
            harm.plight(sheet),
            say("{penalty} to all rolls", penalty=penalty) if penalty else "",
            say("Bleeding {wind} Wind a round", wind=bleeding) if bleeding else "",
        ]
    )


def _care(sheet: Sheet) -> list[Button]:
    hero, hurt = sheet.character, bool(sheet.character.wounds)
    heal = Roll(healing.HEAL.id, at_once=healing.heals_at_once(sheet))
    buttons = [
        Button(say("Take damage"), Roll("damage"), "link"),
        Button(
            healing.DOCTOR.name,
            Roll(healing.DOCTOR.id),
            "link",
            enabled=hurt or bool(hero.wind_lost),
        ),
        Button(say("Natural healing"), heal, "link", healing.healing_interval(sheet), hurt),
    ]
    if hero.blows:
        buttons.insert(0, Button(say("Chips against wounds"), Roll("take-wounds"), "primary"))
    if harrowed.may_come_back(sheet):
        buttons.append(Button(harrowed.COME_BACK.name, Roll(harrowed.COME_BACK.id), "link"))
    return buttons


def wounds(sheet: Sheet) -> Section:
    lines: list[list[Cell]] = []
    for area, name in AREAS.items():
        level = sheet.character.wounds.get(area, 0)
        note = derived.wound_level(sheet, level).name if level else ""
        lines.append([Name(name, note=note), wound_dots(sheet, area)])
    blocks: list[Block] = [Lines(lines)]
    if sheet.medium != "screen":
        light, maimed = (
            derived.wound_level(sheet, n).values.number("penalty") for n in (1, MAIMED)
        )
        legend = say(
            "Light {light} to Maimed {maimed}; the worst counts", light=light, maimed=maimed
        )
        return Section(say("Wounds"), [*blocks, Remark(legend)])
    if text := joined([state(sheet), *map(harm.blow_text, sheet.character.blows)]):
        blocks.append(Remark(text, "warning"))
    return Section(say("Wounds"), [*blocks, Buttons(_care(sheet))], anchor="wounds")


def wind_input(sheet: Sheet) -> Input:
    total = derived.wind(sheet).total

    def leave(left: int) -> Edit:
        return Edit(
            say("Mark Wind"), lambda sheet: harm.lose_wind(sheet, derived.wind_left(sheet) - left)
        )

    left = derived.wind_left(sheet)
    return Input(number("wind", say("Wind left"), left, min(left, -6 * total), total), leave)


def _wind_row(lost: int, first: int, total: int) -> list[Cell]:
    def mark(place: int) -> Edit:
        box = first + place + 1
        return setting(say("Mark Wind"), wind_lost=box - (box == lost))

    places = range(first, min(first + _WIND_A_ROW, total))
    name = say("Wind {first} to {last}", first=first + 1, last=places.stop)
    said = say("{left} of {total} left", left=total - lost, total=total)
    return [Boxes(name, ["/" if place < lost else "" for place in places], mark, said)]


def wind(sheet: Sheet) -> Section:
    total = 30 if sheet.medium == "blank" else min(derived.wind(sheet).total, _MOST_WIND_BOXES)
    lost = sheet.character.wind_lost
    lines = [_wind_row(lost, first, total) for first in range(0, total, _WIND_A_ROW)]
    if sheet.medium != "screen":
        return Section(say("Wind"), [Lines(lines)])
    lines.append([Name(say("Wind left")), wind_input(sheet)])
    lines.append(
        [
            replace(common_blocks.rating_name(sheet, "grit"), text=say("Grit earned")),
            common_blocks.rating_dots(sheet, "grit"),
        ]
    )
    breath, night = say("Catch your breath"), say("A night’s rest")
    buttons = [
        Button(say("Guts check"), Roll("guts"), "link"),
        Button(
            breath,
            Edit(breath, healing.catch_breath),
            "link",
            say("Wind returns, a point a minute."),
        ),
        Button(night, Edit(night, healing.rest), "link", say("Ends what lasts for hours.")),
    ]
    return Section(say("Wind and Grit"), [Lines(lines), Buttons(buttons)])


def afflictions(sheet: Sheet) -> list[Block]:
    lines: list[list[Cell]] = []
    endings = next(field for field in sheet.rules.kinds["affliction"].fields if field.id == "ends")
    for held in sheet.held("affliction"):
        lasts = "" if held.text("ends") == "never" else endings.show(held.text("ends"))
        if hours := held.number("hours"):
            lasts = say_count("{count} hour", "{count} hours", hours)
        name = say("End {name}", name=held.title)
        over = Button("×", Edit(name, partial(ledger.drop, pick_id=held.id)), "link", name)
        depth = [common_blocks.pick_dots(held)] if len(held.entry.levels) > 1 else []
        lines.append([common_blocks.pick_name(sheet, held, lasts), *depth, over])
    if not lines and sheet.medium != "screen":
        return []
    add = common_blocks.add_button(say("Add an affliction"), "affliction")
    return [Section(say("Afflictions"), [Lines(lines), add])]


def _own_chips(sheet: Sheet, color: Color) -> Dots:
    name = say("{color} chips", color=chips.chip(sheet, color).name)
    held = sheet.character.chips.get(color, 0)

    def record(count: int) -> Edit:
        return Edit(
            common_blocks.change_of(name), partial(chips.add_own, color=color, more=count - held)
        )

    return Dots(name, held, max(held, sheet.options.number("chip-limit")), record)


def _marshals_chips(sheet: Sheet, color: Color) -> Name:
    name = say("The Marshal’s {color} chips", color=chips.chip(sheet, color).name)
    held = chips.marshals(sheet, color)

    def record(answers: Values) -> Edit:
        more = answers.number("chips") - held
        return Edit(
            common_blocks.change_of(name), partial(chips.add_marshals, color=color, more=more)
        )

    ask = Ask(name, [number("chips", say("Chips"), held, 0, max(held, 99))], record)
    return Name(str(held), ask, why=common_blocks.change_of(name))


def _chip_row(sheet: Sheet, color: Color) -> list[Cell]:
    row, spendable = chips.chip(sheet, color), chips.at_hand(sheet, color) > 0
    cash = say("Cash for {bounty} Bounty", bounty=row.values.number("bounty"))
    wind, tired = say("Regain Wind"), sheet.character.wind_lost > 0
    regain = Edit(wind, partial(chips.regain_wind, color=color))
    return [
        Name(row.name, why=say("Stops wounds: {wounds}.", wounds=row.values.number("wounds"))),
        _own_chips(sheet, color),
        Button(cash, Edit(cash, partial(chips.cash_in, color=color)), "link", enabled=spendable),
        Button(wind, regain, "link", enabled=spendable and tired),
        _marshals_chips(sheet, color),
        Name(str(chips.in_pot(sheet, color))),
    ]


def fate_chips(sheet: Sheet) -> Section:
    grid = Grid(
        [say("Chip"), say("Held"), "", "", say("The Marshal’s"), say("In the pot")],
        [_chip_row(sheet, color) for color in COLORS],
        (3, 7, 6, 4, 4, 3),
    )

    def draw(text: Text, **inputs: Value) -> Button:
        return Button(text, Roll(chips.DRAW.id, inputs, at_once=True), "link")

    buttons = [draw(say("Draw the Marshal’s"), marshal=True)]
    if sheet.character.role == "pc":
        buttons[:0] = [
            draw(say("Draw for tonight"), marshal=False),
            draw(say("Draw one"), marshal=False, count=1),
        ]
    aside = "" if sheet.character.role == "pc" else say("an NPC spends the Marshal’s")
    return Section(say("Fate Chips"), [grid, Buttons(buttons)], aside)
