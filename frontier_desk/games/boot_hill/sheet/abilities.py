"""The sheet's scores, particulars and weapons."""

from frontier_desk.games.boot_hill.character import ABILITIES, HANDS, MOST_DOLLARS, Sheet
from frontier_desk.games.boot_hill.rules import scores, weapons
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Field, choice, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Edit, Explain, Roll
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Grid,
    Lines,
    Name,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import minus, say, say_count


def ability_scores(sheet: Sheet) -> list[Score]:
    totals = {id: scores.ability(sheet, id) for id in ABILITIES}
    return [
        Score(score.name, minus(score.total), Roll("check", {"ability": id}), score)
        for id, score in totals.items()
    ]


def pace_scores(sheet: Sheet) -> list[Score]:
    return [common_blocks.score(scores.spaces(sheet, pace)) for pace in ("walking", "running")]


def _plain_chance(sheet: Sheet, id: str) -> Name:
    """Of a check with no difficulty but the character's own wounds."""
    score, dv = scores.ability(sheet, id), scores.own_dv(sheet).total
    passing = sum(dv <= face <= score.total for face in range(1, 21))
    chance = say("{chance}% to pass", chance=5 * passing)
    return Name(
        chance, Explain(score), why=sheet.rules.ratings[id].summary, tone="quiet", anchor=id
    )


def abilities(sheet: Sheet) -> Section:
    columns: list[list[Block]] = []
    for id, score in zip(ABILITIES, ability_scores(sheet), strict=True):
        line: list[Cell] = [_plain_chance(sheet, id), common_blocks.rating_number(sheet, id)]
        columns.append([Scores([score]), Lines([line])])
    blocks: list[Block] = [Columns(columns)]
    if sheet.character.mode != "play":
        name, unrolled = say("Roll 3d6 in order"), not sheet.character.ratings
        blocks.append(Buttons([Button(name, Roll("scores"), "primary" if unrolled else "link")]))
    return Section(say("Abilities"), blocks, say("click one to check it"), "abilities")


def _table_fields(sheet: Sheet) -> list[Field]:
    """An enemy may have wound tables of its own."""
    character, tables = sheet.character, weapons.wound_table_choices(sheet.rules)
    fields = [
        choice("shot_table", say("Shots read"), tables, character.shot_table),
        choice("brawl_table", say("Blows read"), tables, character.brawl_table),
    ]
    if character.role == "npc" and sheet.medium == "screen":
        return fields
    return [field for field in fields if field.default]


def particulars(sheet: Sheet) -> Section:
    character = sheet.character
    fields = [
        choice("gun_hand", say("Gun hand"), HANDS, character.gun_hand),
        number("dollars", say("Dollars"), character.dollars, 0, MOST_DOLLARS),
        *_table_fields(sheet),
    ]
    lines: list[list[Cell]] = [
        [Name(each.name), common_blocks.attribute_input(each)] for each in fields
    ]
    own = scores.own_dv(sheet)
    numbers = Scores([*pace_scores(sheet), common_blocks.score(own)])
    return Section(say("Particulars"), [*common_blocks.on_screen(sheet, numbers), Lines(lines)])


def jam_button(weapon: Held) -> Button:
    rounds = weapons.jammed_for(weapon)
    work = Edit(say("Work on a jam"), lambda sheet: weapons.work_on_jam(sheet, weapon.id))
    text = say_count("Jam: {count} round", "Jam: {count} rounds", rounds)
    return Button(text, work, why=say("Click to take a round off."))


def _weapon_row(sheet: Sheet, weapon: Held) -> list[Cell]:
    table = weapons.table_named(sheet.rules, "wounds", [weapon.text("wound-table")])
    row: list[Cell] = [
        common_blocks.pick_name(sheet, weapon, table.name if table else ""),
        Name(weapons.ranges(weapon), why=say("Short, medium, long and extreme, in spaces.")),
        Name(str(weapons.rate(weapon))),
        common_blocks.explained(scores.first_shot(sheet, weapon)),
        ammunition_cell(sheet, weapon),
    ]
    if sheet.medium != "screen":
        return [*row, Name(str(weapon.number("reload")) if weapon.number("capacity") else "")]
    if weapons.jammed_for(weapon):
        return [*row, jam_button(weapon)]
    verb = say("Throw") if weapon.text("use") == "blade" else say("Shoot")
    return [*row, Button(verb, Roll("shoot", {"weapon": weapon.id}))]


def armory(sheet: Sheet) -> Section:
    last = "" if sheet.medium == "screen" else say("Reload")
    grid = Grid(
        [say("Weapon"), say("Ranges"), say("Shots"), say("First shot"), say("Loaded"), last],
        [_weapon_row(sheet, weapon) for weapon in sheet.held("weapon")],
        (11, 9, 3, 4, 10, 5),
        common_blocks.spare(sheet, 1, 3),
    )
    add = common_blocks.add_button(say("Add a weapon"), "weapon")
    buttons = Buttons([*add.buttons, Button(say("Punch or stab"), Roll("brawl"), "link")])
    return Section(say("Weapons"), [grid, buttons], anchor="weapons")
