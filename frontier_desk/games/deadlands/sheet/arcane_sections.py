"""The sections for hexes, gizmos, miracles, rituals and favors."""

from collections.abc import Callable, Sequence
from functools import partial

from frontier_desk.games.deadlands.arcane.dementia import Dementia
from frontier_desk.games.deadlands.arcane.favors import (
    DrawOnStore,
    Favor,
    gathered_for,
    guardian_level,
    store_pays_for,
    stored_appeasement,
)
from frontier_desk.games.deadlands.arcane.hexes import CastHex, hex_check
from frontier_desk.games.deadlands.arcane.mad_science import (
    Blueprint,
    BuildGizmo,
    Gizmo,
    UseGizmo,
    construction,
)
from frontier_desk.games.deadlands.arcane.miracles import (
    InvokeMiracle,
    Miracle,
    miracle_check,
)
from frontier_desk.games.deadlands.arcane.off_the_cuff import CastOffTheCuff, learn_for_blue
from frontier_desk.games.deadlands.arcane.poker import HANDS
from frontier_desk.games.deadlands.arcane.powers import Hex
from frontier_desk.games.deadlands.arcane.research import (
    StudyHex,
    forget_study,
    may_improvise,
    studies,
    with_study,
)
from frontier_desk.games.deadlands.arcane.rituals import PerformRitual, Ritual, ritual_check
from frontier_desk.games.deadlands.arcane.sin import AnswerForSin
from frontier_desk.games.deadlands.arcane.unknown_powers import RecallMiracle, RecallRitual
from frontier_desk.games.deadlands.character import Sheet, Study, is_revised
from frontier_desk.games.deadlands.core.checks import Check
from frontier_desk.games.deadlands.core.picks import Gift, edge_with, has_gift, picks_of
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.traits import aptitude_for, trait_or
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.games.deadlands.creation.problems import need_name, present_needs
from frontier_desk.games.deadlands.sheet.cells import (
    choice_name,
    flagged_name,
    level_dots,
    roll_link,
)
from frontier_desk.games.deadlands.sheet.effect_cells import effect_cell
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Choose, Edit, Roll, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Dots,
    Grid,
    Lines,
    Name,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.stored import new_id

_Heading = tuple[Text, int]
"""A column's header and its weight."""


def _from_the_book(sheet: Sheet, value: int | None = None) -> str:
    """A number that the user must give. On paper, a missing one is left for a pencil."""
    if value is not None:
        return str(value)
    return "—" if sheet.medium == "screen" else ""


def _missing_dice(sheet: Sheet) -> Name:
    return Name(_from_the_book(sheet), why=say("Enter its Trait from your book."))


def _dice_name(sheet: Sheet, check: Check, trait: str) -> Name:
    return Name(joined([check.code, sheet.rules.ratings[trait].name], " "), why=check.modifiers)


def _use_button(verb: Text, roll: type[SheetRoll], power: PickView) -> Button:
    return Button(verb, Roll(roll.procedure_id, {power.entry.kind: power.id}))


def _grid(sheet: Sheet, headings: Sequence[_Heading], rows: Sequence[Sequence[Cell]]) -> Grid:
    """The last cell of each row is a button, for which paper has no column."""
    if sheet.medium == "screen":
        headings = [*headings, ("", 3)]
    else:
        rows = [row[:-1] for row in rows]
    headers, weights = zip(*headings, strict=True)
    return Grid(headers, rows, weights, spare=int(not rows))


def _effects_grid(
    sheet: Sheet, kind: str, headings: Sequence[_Heading], rows: Sequence[Sequence[Cell]]
) -> Grid:
    """On screen, each power also shows what it does."""
    if sheet.medium != "screen":
        return _grid(sheet, headings, rows)
    longer = []
    for power, (*cells, button) in zip(sheet.held(kind), rows, strict=True):
        longer.append([*cells, effect_cell(sheet, power), button])
    return _grid(sheet, [*headings, (say("Effect"), 5)], longer)


def _take_need(sheet: Sheet, need: Pick) -> Sheet:
    if held := aptitude_for(sheet, need.entry.id, need.detail):
        return ledger.set_level(sheet, held.id, need.level)
    return ledger.take(sheet, need.but(id=new_id()))


def _need_buttons(sheet: Sheet, gift: Gift) -> list[Button]:
    """One for each Aptitude that the Arcane Background still calls for."""
    edge = edge_with(sheet, gift)
    if edge is None or sheet.medium != "screen":
        return []
    buttons = []
    for need in present_needs(sheet, edge):
        name = say("Take {name}", name=need_name(need))
        buttons.append(Button(name, Edit(name, partial(_take_need, need=need))))
    return buttons


def _add_link(text: Text, kind: str) -> Button:
    return Button(text, Choose(kind), "link")


def _section(sheet: Sheet, kind: str, blocks: Sequence[Block], buttons: list[Button]) -> Section:
    aside: Text = ""
    is_counted = sheet.medium == "screen" and sheet.character.mode != "free"
    if is_counted and (budget := budgets.starting(sheet, kind)):
        aside = budget.caption
    return Section(sheet.rules.kinds[kind].heading, [*blocks, Buttons(buttons)], aside, kind)


def _buy_studied(sheet: Sheet, hex: Entry) -> Sheet:
    return ledger.take(forget_study(sheet, hex.id), Pick(hex))


def _study_line(sheet: Sheet, study: Study) -> list[Cell]:
    hex = sheet.rules.entries[study.hex]
    if study.barred:
        note = say("failed; more must be learned")
        unbar = Edit(say("More is learned"), partial(with_study, study=study.but(barred=False)))
        go_on = Button(unbar.name, unbar)
    else:
        note = say_count("researched for an hour", "researched for {count} hours", study.hours)
        go_on = Button(say("Off the cuff"), Roll(CastOffTheCuff.procedure_id, {"hex": hex.id}))
    learning = Edit(say("Learn it"), partial(_buy_studied, hex=hex))
    if study.proven and is_revised(sheet):
        learning = learn_for_blue(hex)
    forget = Edit(say("Forget {hex}", hex=hex.name), partial(forget_study, hex_id=hex.id))
    return [
        Name(hex.name, note=note, why=hex.summary),
        go_on,
        Button(learning.name, learning, "link"),
        Button("×", forget, "link", forget.name),
    ]


def _hex_row(sheet: Sheet, hex: Hex) -> list[Cell]:
    row: list[Cell] = [flagged_name(sheet, hex.held)]
    if not is_revised(sheet):
        row.append(level_dots(sheet, hex.held))
    if trait_or(sheet, hex.trait, ""):
        row.append(_dice_name(sheet, hex_check(sheet, hex), hex.trait))
    else:
        row.append(_missing_dice(sheet))
    row.append(Name(HANDS.get(hex.hand, _from_the_book(sheet))))
    return [*row, _use_button(say("Cast ‹a hex›"), CastHex, hex)]


def _hexes(sheet: Sheet) -> Section:
    headings: list[_Heading] = [(say("Hex"), 6), (say("Dice"), 5), (say("Least hand"), 4)]
    if not is_revised(sheet):
        headings.insert(1, (say("Level"), 5))
    rows = [_hex_row(sheet, hex) for hex in picks_of(sheet, Hex)]
    blocks: list[Block] = [_effects_grid(sheet, "hex", headings, rows)]
    buttons = _need_buttons(sheet, "huckster")
    buttons.append(_add_link(say("Add a hex"), "hex"))
    buttons.append(_add_link(say("Add a copy of Hoyle’s"), "book"))
    if may_improvise(sheet):
        blocks.append(Lines([_study_line(sheet, study) for study in studies(sheet).values()]))
        buttons.append(roll_link(StudyHex, say("Research a hex to cast off the cuff")))
    return _section(sheet, "hex", blocks, buttons)


def _gizmo_row(sheet: Sheet, gizmo: Gizmo) -> list[Cell]:
    if gizmo.reliability is not None:
        state = say("Reliability {number}", number=gizmo.reliability)
        button = _use_button(say("Use"), UseGizmo, gizmo)
    elif gizmo.blueprint is not None:
        state = say("A blueprint")
        button = _use_button(say("Build"), BuildGizmo, gizmo)
    else:
        state = say("An idea")
        button = _use_button(say("Blueprint"), Blueprint, gizmo)
    work = construction(sheet, gizmo)
    to_build = say("TN {tn}, {time}", tn=work.tn, time=work.row.summary)
    return [flagged_name(sheet, gizmo.held), Name(work.name), Name(to_build), Name(state), button]


def _gizmos(sheet: Sheet) -> Section:
    headings = [(say("Gizmo"), 6), (say("Least hand"), 4), (say("To build"), 6), (say("State"), 4)]
    rows = [_gizmo_row(sheet, gizmo) for gizmo in picks_of(sheet, Gizmo)]
    buttons = _need_buttons(sheet, "mad-scientist")
    buttons.append(_add_link(say("Add a gizmo"), "gizmo"))
    buttons.append(roll_link(Dementia, say("Roll dementia")))
    return _section(sheet, "gizmo", [_effects_grid(sheet, "gizmo", headings, rows)], buttons)


def _miracle_row(sheet: Sheet, miracle: Miracle) -> list[Cell]:
    opponents = {"spirit": say("The foe’s Spirit"), "wound": say("The worst wound")}
    return [
        flagged_name(sheet, miracle.held),
        Name(miracle_check(sheet, miracle).code),
        Name(opponents.get(miracle.against, _from_the_book(sheet, miracle.tn))),
        _use_button(say("Invoke"), InvokeMiracle, miracle),
    ]


def _miracles(sheet: Sheet) -> Section:
    headings = [(say("Miracle"), 8), (say("Faith"), 5), (say("Against"), 7)]
    rows = [_miracle_row(sheet, miracle) for miracle in picks_of(sheet, Miracle)]
    buttons = _need_buttons(sheet, "blessed")
    buttons.append(_add_link(say("Add a miracle"), "miracle"))
    for roll in (RecallMiracle, AnswerForSin):
        if roll.is_listed(sheet):
            buttons.append(roll_link(roll))
    return _section(sheet, "miracle", [_effects_grid(sheet, "miracle", headings, rows)], buttons)


def _ritual_row(sheet: Sheet, ritual: Ritual) -> list[Cell]:
    row: list[Cell] = [flagged_name(sheet, ritual.held)]
    if not is_revised(sheet):
        row.append(level_dots(sheet, ritual.held))
    if trait_or(sheet, ritual.trait, ""):
        row.append(_dice_name(sheet, ritual_check(sheet, ritual, ritual.trait), ritual.trait))
    else:
        row.append(_missing_dice(sheet))
    row.append(Name(_from_the_book(sheet, ritual.tn)))
    row.append(Name(_from_the_book(sheet, ritual.appeasement)))
    return [*row, _use_button(say("Perform"), PerformRitual, ritual)]


def _rituals(sheet: Sheet) -> Section:
    headings = [(say("Ritual"), 5), (say("Dice"), 5), (say("TN"), 2), (say("Appeasement"), 4)]
    if not is_revised(sheet):
        headings.insert(1, (say("Level"), 4))
    rows = [_ritual_row(sheet, ritual) for ritual in picks_of(sheet, Ritual)]
    buttons = _need_buttons(sheet, "shaman")
    buttons.append(_add_link(say("Add a ritual"), "ritual"))
    if RecallRitual.is_listed(sheet):
        buttons.append(roll_link(RecallRitual))
    return _section(sheet, "ritual", [_grid(sheet, headings, rows)], buttons)


def _favor_price(sheet: Sheet, favor: Favor) -> Text:
    if gathered := gathered_for(sheet, favor):
        return say("{gathered} of {cost}", gathered=gathered, cost=favor.cost_today)
    if favor.cost is None:
        return _from_the_book(sheet)
    return str(favor.cost_today)


def _favor_button(sheet: Sheet, favor: Favor) -> Button:
    """No ritual is needed for a favor that the guardian spirit's store can pay for."""
    if not store_pays_for(sheet, favor):
        return _use_button(say("Ask"), PerformRitual, favor)
    return Button(
        say("From store"), Roll(DrawOnStore.procedure_id, {"favor": favor.id}, at_once=True)
    )


def _favor_row(sheet: Sheet, favor: Favor) -> list[Cell]:
    unfavored: Cell = Name(say("Unfavored") if favor.unfavored else "")
    if sheet.medium == "screen" and budgets.favors_follow_rituals(sheet):
        unfavored = common_blocks.pick_input(favor.held, flag("unfavored", say("Unfavored")))
    return [
        flagged_name(sheet, favor.held),
        Name(choice_name(sheet, "favor", "way", favor.way)),
        unfavored,
        Name(_favor_price(sheet, favor)),
        _favor_button(sheet, favor),
    ]


def _favors(sheet: Sheet) -> Section:
    headings: list[_Heading] = [
        (say("Favor"), 6),
        (say("Medicine way"), 4),
        ("", 4),
        (say("Appeasement"), 4),
    ]
    rows = [_favor_row(sheet, favor) for favor in picks_of(sheet, Favor)]
    blocks: list[Block] = [_effects_grid(sheet, "favor", headings, rows)]
    if most := guardian_level(sheet):
        name = say("Appeasement that the guardian spirit keeps")
        kept = stored_appeasement(sheet)
        dots = Dots(name, kept, most, lambda points: setting(name, appeasement=points))
        blocks.append(Lines([[Name(name), dots]]))
    return _section(sheet, "favor", blocks, [_add_link(say("Add a favor"), "favor")])


_SECTIONS: list[tuple[Gift, str, Callable[[Sheet], Section]]] = [
    ("huckster", "hex", _hexes),
    ("mad-scientist", "gizmo", _gizmos),
    ("blessed", "miracle", _miracles),
    ("shaman", "ritual", _rituals),
    ("shaman", "favor", _favors),
]


def arcane_sections(sheet: Sheet) -> list[Block]:
    """Only those for which the hero has the Arcane Background or a power."""
    sections: list[Block] = []
    for gift, kind, section in _SECTIONS:
        if has_gift(sheet, gift) or sheet.held(kind):
            sections.append(section(sheet))
    return sections
