"""The sheet of one figure, on screen and on paper."""

from collections.abc import Sequence

from frontier_desk.games.lotow import creation
from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.posse import after_game
from frontier_desk.games.lotow.rules import melee, movement, profile
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import choice, words
from frontier_desk.tabletop.layout import common_blocks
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
    held = profile.type_of(sheet)
    types = {entry.id: entry for entry in sheet.rules.offered("type") if not entry.banned}
    if held:
        types[held.entry.id] = held.entry
    names = {id: joined([entry.heading, entry.name], ": ") for id, entry in types.items()}

    def choose(id: str) -> Edit:
        def change(sheet: Sheet) -> Sheet:
            return profile.outfit(sheet, types[id]) if id else profile.without(sheet, "type")

        return Edit(say("Choose a figure type"), change)

    chosen = held.entry.id if held else ""
    return Input(choice("type", say("Type"), {"": say("No type"), **names}, chosen), choose)


def _profile(sheet: Sheet) -> Section:
    held = profile.type_of(sheet)
    unit = words("unit", say("Unit"), figure_of(sheet).unit)
    kind = Name(say("Type"), why=held.entry.summary if held else "", anchor=held.id if held else "")
    together = say("Figures of one posse and unit act on one card.")
    who: list[list[Cell]] = [
        [kind, _type_menu(sheet)],
        [Name(unit.name, why=together), common_blocks.attribute_input(unit)],
    ]
    blocks: list[Block] = [_scores(sheet), Columns([[Lines([line])] for line in who])]
    if sheet.character.mode != "play":
        lines: list[list[Cell]] = [
            [_rating_name(sheet, rating.id), common_blocks.rating_number(sheet, rating.id)]
            for rating in profile.characteristics(sheet.rules)
        ]
        blocks.append(Columns([[Lines(lines[start : start + 3])] for start in (0, 3, 6)]))
    if held and held.maybe("shootin") is None and sheet.creating:
        blocks.append(Remark(say("This type has no set profile: enter the one you play with.")))
    if held and creation.off_profile(sheet):
        name = say("Go back to the type’s profile")
        reset = Edit(name, lambda sheet: profile.enlist(sheet, held.entry))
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
    terrains = (say("Road"), say("Good going"), say("Difficult"))
    pace = zip(terrains, movement.figure_pace(sheet), strict=True)
    scores = Scores([Score(terrain, distance) for terrain, distance in pace])
    jump = Button(say("Jump or climb"), Roll("jump"))
    return Section(say("Movement"), [scores, Buttons([jump])], cells.names(sheet.held("mount")))


def use_button(weapon: Held) -> Button:
    if not weapon.text("fire"):
        return Button(say("Fight ‹verb›"), Roll("fight"))
    procedure = "mortar" if weapon.text("fire") == "mortar" else "shoot"
    return Button(say("Shoot"), Roll(procedure, {"weapon": weapon.id}))


def _weapons(sheet: Sheet) -> Section:
    on_screen = sheet.medium == "screen"
    rows: list[list[Cell]] = [
        [common_blocks.pick_name(sheet, weapon), *cells.weapon_numbers(sheet, weapon)]
        + [use_button(weapon)] * on_screen
        for weapon in sheet.held("weapon")
    ]
    headers: list[Text] = [*cells.WEAPON_HEADERS, *[""] * on_screen]
    weights = (7, 4, 2, 3, 3, 9, 4)[: len(headers)]
    blocks: list[Block] = [Grid(headers, rows, weights, common_blocks.spare(sheet, 1, 4))]
    if sheet.medium != "blank":
        best = melee.grip_caption(sheet)
        blocks.append(Remark(joined([say("In a fight"), best])))
    add = common_blocks.add_button(say("Add a weapon"), "weapon").buttons
    blocks.append(Buttons([*add, Button(say("Fight hand to hand"), Roll("fight"), "link")]))
    return Section(say("Weapons"), blocks, anchor="weapons")


def _skills(sheet: Sheet) -> Section:
    name = common_blocks.rating_name(sheet, "archaeology", Roll("archaeology"))
    lines: list[list[Cell]] = [[name, common_blocks.rating_dots(sheet, "archaeology")]]
    lines += [[common_blocks.pick_name(sheet, skill)] for skill in sheet.held("skill")]
    add = common_blocks.add_button(say("Add a skill"), "skill")
    return Section(say("Skills"), [Lines(lines, spare=common_blocks.spare(sheet, 1, 5)), add])


def _gear(sheet: Sheet) -> Section:
    lines = [
        [common_blocks.pick_name(sheet, item)] for item in sheet.held("mount", "vehicle", "gear")
    ]
    add = common_blocks.add_buttons({"mount": say("Add a mount"), "gear": say("Add gear")})
    return Section(
        say("Mount and gear"), [Lines(lines, spare=common_blocks.spare(sheet, 1, 6)), add]
    )


def _career(sheet: Sheet) -> Section:
    bill = profile.bill(sheet)
    scores = [
        Score(say("Experience"), str(sheet.character.balance)),
        common_blocks.score(profile.infamy(sheet)),
        Score(bill.cost.name, bill.caption, Explain(bill.cost), bill.cost),
    ]
    injuries = [
        [common_blocks.pick_name(sheet, injury, injury.text("effect"))]
        for injury in sheet.held("injury")
    ]
    buttons = [
        Button(say("Roll an injury"), Roll("injury")),
        Button(say("Award experience"), after_game.award_experience([sheet])),
        Button(say("Roll an advance"), Roll("advance")),
        Button(say("Rest"), after_game.rest([sheet]), why=say("Clears Wounds, Fame and Fortune.")),
    ]
    hurts: list[Block] = [
        Lines(injuries, say("Injuries"), spare=common_blocks.spare(sheet, 1, 2)),
        common_blocks.add_button(say("Add an injury"), "injury"),
    ]
    blocks: list[Block] = [Columns([[Scores(scores)], hurts]), Buttons(buttons)]
    return Section(say("Career"), blocks, anchor="experience")


def _body(sheet: Sheet) -> list[Block]:
    return [
        Columns([[_condition(sheet)], [_movement(sheet)]]),
        _weapons(sheet),
        Columns([[_skills(sheet)], [_gear(sheet)]]),
        _career(sheet),
    ]


def screen(sheet: Sheet) -> Sequence[Block]:
    return [_profile(sheet), *_body(sheet)]


def paper(sheet: Sheet) -> Sequence[Block]:
    blocks = [_scores(sheet), *_body(sheet)]
    noted = {held.entry.id: held for held in sheet.held("type", "skill", "weapon", "gear")}
    if noted:
        blocks.append(Section(say("Reminders"), [cells.reminder(held) for held in noted.values()]))
    return [
        *blocks,
        Section(say("Notes"), [common_blocks.notes(sheet, common_blocks.spare(sheet, 4, 14))]),
    ]


def tagline(sheet: Sheet) -> Text:
    rank = profile.RANKS[profile.rank(sheet)]
    kind = profile.type_name(sheet)
    said = render(kind) == sheet.character.concept
    return joined(["" if said else kind, rank, figure_of(sheet).unit])
