"""The section for the Harrowed: powers, the manitou and Dominion."""

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.arcane.dominion import (
    BREEDS,
    DominionTest,
    FirstNight,
    read_spirit,
)
from frontier_desk.games.deadlands.arcane.harrowed import (
    DrawManitou,
    Sleep,
    sleep_dice,
    with_manitou,
)
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.picks import is_harrowed
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.games.deadlands.rules.healing import healing_interval
from frontier_desk.games.deadlands.sheet.cells import flagged_name, roll_link
from frontier_desk.games.deadlands.sheet.effect_cells import effect_cell
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.creatures import ABILITY
from frontier_desk.tabletop.fields import Values, choice, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Choose, Edit, Roll, answered_edit, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Dots,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Refusal, Text, joined, say

_PRINTED_COLUMNS = 3


def _set_manitou(sheet: Sheet, answers: Values) -> Sheet:
    breed = next(breed for breed in BREEDS if breed == answers.text("breed"))
    typed = answers.text("spirit").strip()
    if typed and breed in ("common", "legion"):
        return with_manitou(sheet, breed, read_spirit(typed))
    return with_manitou(sheet, breed)


def _manitou_form(sheet: Sheet) -> Ask:
    name = say("Set the manitou")
    hero = sheet.character
    breeds = {str(breed): text for breed, text in BREEDS.items()}
    usual = "common" if hero.manitou == "unknown" else hero.manitou
    fields = [
        choice("breed", say("Manitou"), breeds, usual),
        words("spirit", say("Its Spirit"), hero.manitou_spirit, summary=say("Such as 3d8.")),
    ]
    summary = say("A minor or a greater manitou’s Spirit follows from the table.")
    return Ask(name, fields, answered_edit(name, _set_manitou), summary)


def _habits(sheet: Sheet) -> Text:
    habits = [say("Sleeps {dice} hours a day.", dice=sleep_dice(sheet)), healing_interval(sheet)]
    if sheet.character.manitou == "minor":
        harder = sheet.options.number("minor-healing")
        habits.append(say("Healing TNs are {more} higher.", more=harder))
        if sheet.medium == "screen":
            habits.append(say("The Marshal should be slow to allow new or higher powers."))
    own, _ = dominion.shares(sheet)
    if not own:
        habits.append(say("The manitou has total control."))
    return joined(habits, " ")


def _dominion_lines(sheet: Sheet) -> Lines:
    name = say("Dominion")

    def set_share(share: int) -> Edit:
        return setting(common_blocks.change_of(name), dominion=share)

    own, theirs = dominion.shares(sheet)
    track = Dots(name, own, own + theirs, set_share)
    manitou = dominion.manitou_text(sheet) or say("The manitou is not drawn yet")
    return Lines(
        [[Name(name, note=dominion.score(sheet)), track], [Name(manitou, _manitou_form(sheet))]]
    )


def _count_coup(sheet: Sheet, answers: Values) -> Sheet:
    power = answers.text("power").strip()
    if not power:
        raise Refusal(say("Give it a name."))
    return sheet.with_pick(Pick(sheet.rules.entries["coup"], detail=power))


def _coup_form() -> Ask:
    name = say("Count coup")
    return Ask(name, [words("power", say("The power"))], answered_edit(name, _count_coup))


def _links(sheet: Sheet) -> Buttons:
    hero = sheet.character
    links = [
        Button(say("Add a power"), Choose("harrowed-power"), "link"),
        Button(say("Add a Harrowed Hindrance"), Choose("harrowed-hindrance"), "link"),
    ]
    if sheet.options.flag("alternate-manitou") and hero.manitou == "unknown":
        links.append(roll_link(DrawManitou))
    test = Roll(DominionTest.procedure_id, at_once=bool(dominion.manitou_spirit(sheet)))
    links += [
        Button(say("Set the manitou"), _manitou_form(sheet), "link"),
        Button(DominionTest.name, test, "link"),
        Button(say("Sleep"), Roll(Sleep.procedure_id, at_once=True), "link"),
    ]
    if not sheet.creating:
        hint = say("Takes on the power that a slain creature leaves.")
        links.append(Button(say("Count coup"), _coup_form(), "link", hint))
    if hero.dominion is None and not sheet.creating:
        links.append(roll_link(FirstNight))
    return Buttons(links)


def harrowed_section(sheet: Sheet) -> list[Block]:
    """Nothing, for one of the living who has no such powers."""
    lines: list[list[Cell]] = []
    for power in sheet.held("harrowed-power"):
        line: list[Cell] = [flagged_name(sheet, power), common_blocks.pick_dots(power)]
        if sheet.medium == "screen":
            line.insert(1, effect_cell(sheet, power))
        lines.append(line)
    if not sheet.character.creature:
        lines += [[flagged_name(sheet, coup)] for coup in sheet.held(ABILITY)]
    if not (lines or is_harrowed(sheet)):
        return []
    blocks: list[Block]
    if sheet.medium == "screen":
        top = Columns([[Lines(lines)], [_dominion_lines(sheet)]])
        blocks = [top, Remark(_habits(sheet)), _links(sheet)]
    else:
        columns = []
        for first in range(_PRINTED_COLUMNS):
            columns.append([Lines(lines[first::_PRINTED_COLUMNS], spare=int(not lines))])
        blocks = [Columns(columns), Remark(joined([dominion.manitou_text(sheet), _habits(sheet)]))]
    caption = common_blocks.budget_caption(sheet, budgets.harrowed_powers(sheet))
    return [Section(say("Harrowed powers"), blocks, caption, "harrowed")]
