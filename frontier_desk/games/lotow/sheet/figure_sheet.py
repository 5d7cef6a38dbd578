"""The sheet of one figure, on screen and on paper."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.lotow import creation
from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.posse import advances, after_game, hiring, prices
from frontier_desk.games.lotow.rules import melee, movement, profile, riding
from frontier_desk.games.lotow.rules.picks import NO_TYPE, Injury
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.games.lotow.sheet.kit_form import KitForm
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import choice, words
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.actions import Edit, Explain, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Cell,
    Columns,
    Grid,
    Input,
    Lines,
    Name,
    Remark,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, render, say

_ROLLS = {"shootin": "shoot", "fightin": "fight", "pluck": "pluck", "fortune": "fortune"}
_BLANK_BOXES = 4


def _scores(sheet: Sheet) -> Scores:
    return Scores([cells.stat_score(sheet, id) for id in cells.INITIALS])


def _rating_name(sheet: Sheet, id: str) -> Name:
    return common_blocks.rating_name(sheet, id, Roll(_ROLLS[id]) if id in _ROLLS else None)


def _type_menu(sheet: Sheet) -> Input:
    own = profile.type_of(sheet)
    types = {entry.id: entry for entry in sheet.rules.offered("type") if not entry.banned}
    if own is not NO_TYPE:
        types[own.entry.id] = own.entry
    names: dict[str, Text] = {"": say("No type")}
    for id, entry in types.items():
        names[id] = joined([entry.heading, entry.name], ": ")

    def choose(id: str) -> Edit:
        name = say("Choose a figure type")
        if id:
            return Edit(name, partial(hiring.outfit, entry=types[id]))
        return Edit(name, partial(profile.without, kind="type"))

    return Input(choice("type", say("Type"), names, own.entry.id), choose)


def _profile(sheet: Sheet) -> Section:
    kind = profile.type_of(sheet)
    unit = words("unit", say("Unit"), figure_of(sheet).unit)
    together = say("Figures of one posse and unit act on one card.")
    who: list[list[Cell]] = [
        [Name(say("Type"), why=kind.entry.summary, anchor=kind.id), _type_menu(sheet)],
        [Name(unit.name, why=together), common_blocks.attribute_input(unit)],
    ]
    blocks: list[Block] = [_scores(sheet), Columns([[Lines([line])] for line in who])]
    if sheet.character.mode != "play":
        lines: list[list[Cell]] = [
            [_rating_name(sheet, rating.id), common_blocks.rating_number(sheet, rating.id)]
            for rating in profile.characteristics(sheet.rules)
        ]
        thirds = common_blocks.split_into_columns(lines, 3)
        blocks.append(Columns([[Lines(third)] for third in thirds]))
    if kind is not NO_TYPE and not kind.has_profile and sheet.creating:
        blocks.append(Remark(say("This type has no set profile: enter the one you play with.")))
    if creation.off_profile(sheet):
        name = say("Go back to the type’s profile")
        reset = Edit(name, partial(profile.enlist, entry=kind.entry))
        blocks.append(Buttons([Button(name, reset, "link")]))
    return Section(say("Profile"), blocks, anchor="profile")


def _track_line(sheet: Sheet, id: str) -> list[Cell]:
    total = profile.breakdown(sheet, id)
    if sheet.medium == "blank":
        return [Name(total.name), Boxes(total.name, [""] * _BLANK_BOXES)]
    return [Name(total.name, Explain(total), str(total.total), total), cells.track(sheet, id)]


def _condition(sheet: Sheet) -> Section:
    blocks: list[Block] = [Lines([_track_line(sheet, id) for id in cells.TRACKS])]
    if sheet.medium == "screen" and not profile.wounds_left(sheet):
        blocks.append(Remark(say("Out of action."), "warning"))
    fortunate = bool(profile.fortune_left(sheet))
    buttons = [
        Button(say("Pluck test"), Roll("pluck")),
        Button(say("Spend Fortune"), Roll("fortune"), enabled=fortunate),
    ]
    return Section(say("Condition"), [*blocks, Buttons(buttons)])


def _movement(sheet: Sheet) -> Section:
    scores = cells.pace_scores(movement.figure_pace(sheet))
    jump = Button(say("Jump or climb"), Roll("jump"))
    aside = say("In the saddle") if riding.is_mounted(sheet) else ""
    return Section(say("Movement"), [scores, Buttons([jump])], aside)


def use_button(weapon: Held) -> Button:
    """Sets the roller up to shoot or to fight with it."""
    fire = Weapon.of(weapon).fire
    if not fire:
        return Button(say("Fight ‹verb›"), Roll("fight"))
    procedure = "mortar" if fire == "mortar" else "shoot"
    return Button(say("Shoot"), Roll(procedure, {"weapon": weapon.id}))


def _weapon_grid(sheet: Sheet) -> Grid:
    rows: list[list[Cell]] = []
    for weapon in sheet.held("weapon"):
        rows.append([common_blocks.pick_name(sheet, weapon), *cells.weapon_numbers(sheet, weapon)])
        if sheet.medium == "screen":
            rows[-1].append(use_button(weapon))
    weights = (7, 4, 2, 3, 3, 9)
    if sheet.medium == "screen":
        return Grid([*cells.WEAPON_HEADERS, ""], rows, (*weights, 4))
    return Grid(cells.WEAPON_HEADERS, rows, weights, common_blocks.spare(sheet, 1, 4))


def _weapons(sheet: Sheet) -> Section:
    blocks: list[Block] = [_weapon_grid(sheet)]
    if sheet.medium != "blank":
        best = melee.grip_caption(sheet)
        blocks.append(Remark(joined([say("In a fight"), best])))
    buttons = [
        Button(say("Kit out…"), KitForm(sheet).ask(), "link"),
        *common_blocks.add_button(say("Add a weapon"), "weapon").buttons,
        Button(say("Fight hand to hand"), Roll("fight"), "link"),
    ]
    return Section(say("Weapons"), [*blocks, Buttons(buttons)], anchor="weapons")


def _skills(sheet: Sheet) -> Section:
    name = common_blocks.rating_name(sheet, "archaeology", Roll("archaeology"))
    lines: list[list[Cell]] = [[name, common_blocks.rating_dots(sheet, "archaeology")]]
    lines += [[common_blocks.pick_name(sheet, skill)] for skill in sheet.held("skill")]
    add = common_blocks.add_button(say("Add a skill"), "skill")
    return Section(say("Skills"), [Lines(lines, spare=common_blocks.spare(sheet, 1, 5)), add])


def _gear(sheet: Sheet) -> Section:
    items = sheet.held("mount", "vehicle", "gear")
    lines = [[common_blocks.pick_name(sheet, item)] for item in items]
    add = common_blocks.add_button(say("Add gear"), "gear")
    return Section(say("Gear"), [Lines(lines, spare=common_blocks.spare(sheet, 1, 6)), add])


def _horse_details(rider: Sheet, horse: Sheet) -> list[Block]:
    numbers = Name(cells.horse_numbers(horse), tone="quiet")
    return [Lines([[numbers, Name(say("Wounds")), cells.track(horse, "wounds")]])]


def _career(sheet: Sheet) -> Section:
    scores = [
        Score(say("Experience"), str(sheet.character.balance), why=_next_advance(sheet)),
        common_blocks.score(profile.infamy(sheet)),
        cells.dollar_score(prices.cost(sheet)),
    ]
    injuries = [
        [common_blocks.pick_name(sheet, injury, Injury.of(injury).effect)]
        for injury in sheet.held("injury")
    ]
    hurts: list[Block] = [
        Lines(injuries, say("Injuries"), spare=common_blocks.spare(sheet, 1, 2)),
        common_blocks.add_button(say("Add an injury"), "injury"),
    ]
    buttons = [
        Button(say("Roll an injury"), Roll("injury")),
        Button(say("Award experience"), after_game.award_experience([sheet])),
        Button(say("Roll an advance"), Roll("advance")),
        Button(say("Rest"), after_game.REST, why=say("Clears Wounds, Fame and Fortune.")),
    ]
    blocks: list[Block] = [Columns([[Scores(scores)], hurts]), Buttons(buttons)]
    if choices := cells.advance_choices([sheet], posse=None):
        blocks += common_blocks.on_screen(sheet, Lines(choices, say("Advances to choose")))
    return Section(say("Career"), blocks, anchor="experience")


def _next_advance(sheet: Sheet) -> Text:
    for points in advances.thresholds(sheet)[figure_of(sheet).advances :]:
        return say("The next advance comes at {points}.", points=points)
    return ""


def _body(sheet: Sheet) -> list[Block]:
    return [
        Columns([[_condition(sheet)], [_movement(sheet)]]),
        _weapons(sheet),
        Columns([[_skills(sheet)], [_gear(sheet)]]),
        *creature_blocks.mounts_section(sheet, _horse_details),
        _career(sheet),
    ]


def screen(sheet: Sheet) -> Sequence[Block]:
    """The profile with its menus, and the rest of the sheet."""
    return [_profile(sheet), *_body(sheet)]


def paper(sheet: Sheet) -> Sequence[Block]:
    """The same, with the notes."""
    notes = common_blocks.printed_notes(sheet)
    return [_scores(sheet), *_body(sheet), notes]


def tagline(sheet: Sheet) -> Text:
    """The type, unless the concept says it, then the rank and the unit."""
    rank = profile.RANKS[profile.rank(sheet)]
    kind = profile.type_name(sheet)
    said = render(kind) == sheet.character.concept
    return joined(["" if said else kind, rank, figure_of(sheet).unit])
