"""The arcane sections. A sheet shows only those that its hero has."""

from collections.abc import Callable, Sequence
from functools import partial

from frontier_desk.games.deadlands.arcane import hexes, research
from frontier_desk.games.deadlands.arcane import mad_science as science
from frontier_desk.games.deadlands.arcane import miracles as blessed
from frontier_desk.games.deadlands.arcane import off_the_cuff as cuff
from frontier_desk.games.deadlands.arcane import rituals as shaman
from frontier_desk.games.deadlands.arcane.poker import HANDS
from frontier_desk.games.deadlands.character import Sheet, Study, gift, revised
from frontier_desk.games.deadlands.core.checks import Check, trait_of
from frontier_desk.games.deadlands.core.traits import aptitude_for
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.games.deadlands.creation import problems as creation
from frontier_desk.games.deadlands.sheet.trait_cards import flagged, level_dots
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held, Pick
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


def _unknown(sheet: Sheet) -> str:
    """A number that must come from the user's book. On paper it is left for a pencil."""
    return "—" if sheet.medium == "screen" else ""


def _dice(sheet: Sheet, power: Held, check_for: Callable[[Sheet, Held, str], Check]) -> Name:
    trait = trait_of(sheet, power.text("trait"), "")
    if not trait:
        return Name(_unknown(sheet), why=say("Enter its Trait from your book."))
    check = check_for(sheet, power, trait)
    return Name(joined([check.code, sheet.rules.ratings[trait].name], " "), why=check.modifiers)


def _level(sheet: Sheet, power: Held) -> list[Cell]:
    return [] if revised(sheet) else [level_dots(sheet, power)]


def _use(verb: Text, procedure: str, power: Held) -> Button:
    return Button(verb, Roll(procedure, {power.entry.kind: power.id}))


def _grid(
    sheet: Sheet, columns: Sequence[tuple[Text, int]], rows: Sequence[Sequence[Cell]]
) -> Grid:
    """The last cell of each row is a button, for which paper has no column."""
    if sheet.medium == "screen":
        columns = [*columns, ("", 3)]
    headers, weights = zip(*columns, strict=True)
    return Grid(headers, [row[: len(columns)] for row in rows], weights, int(not rows))


def _take(sheet: Sheet, need: Pick) -> Sheet:
    if held := aptitude_for(sheet, need.entry.id, need.detail):
        return ledger.set_level(sheet, held.id, need.level)
    return ledger.take(sheet, need.but(id=new_id()))


def _take_button(need: Pick) -> Button:
    name = say("Take {name}", name=creation.need_name(need))
    return Button(name, Edit(name, partial(_take, need=need)))


def _section(
    sheet: Sheet, kind: str, add: Text, blocks: Sequence[Block], *buttons: Button
) -> Section:
    edge = next((id for id, kinds in creation.POWERS.items() if kinds[0] == kind), "")
    background = gift(sheet, edge) if edge and sheet.medium == "screen" else None
    needed = map(_take_button, creation.wanting(sheet, background) if background else ())
    row = Buttons([*needed, Button(add, Choose(kind), "link"), *buttons])
    budget = budgets.starting(sheet, kind) if sheet.medium == "screen" else None
    aside = budget.caption if budget and sheet.character.mode != "free" else ""
    return Section(sheet.rules.kinds[kind].heading, [*blocks, row], aside, kind)


def _link(trial_id: str, name: Text) -> Button:
    return Button(name, Roll(trial_id), "link")


def _learning(sheet: Sheet, study: Study, hex: Entry) -> Edit:
    if study.proven and revised(sheet):
        return cuff.learn_for_blue(hex)
    return Edit(
        say("Learn it"), lambda sheet: ledger.take(research.forget(sheet, hex.id), Pick(hex))
    )


def _study_line(sheet: Sheet, study: Study) -> list[Cell]:
    hex = sheet.rules.entries[study.hex]
    note = say_count("researched for an hour", "researched for {count} hours", study.hours)
    first = Button(say("Off the cuff"), Roll(cuff.OFF_THE_CUFF.id, {"hex": hex.id}))
    if study.barred:
        note, more = say("failed; more must be learned"), say("More is learned")
        first = Button(
            more, Edit(more, partial(research.with_study, study=study.but(barred=False)))
        )
    learn, forget = _learning(sheet, study, hex), say("Forget {hex}", hex=hex.name)
    return [
        Name(hex.name, note=note, why=hex.summary),
        first,
        Button(learn.name, learn, "link"),
        Button("×", Edit(forget, partial(research.forget, hex=hex.id)), "link", forget),
    ]


def _hexes(sheet: Sheet) -> Section:
    rows: list[list[Cell]] = [
        [
            flagged(sheet, hex),
            *_level(sheet, hex),
            _dice(sheet, hex, hexes.hex_check),
            Name(HANDS.get(hex.text("hand"), _unknown(sheet))),
            _use(say("Cast ‹a hex›"), hexes.CAST.id, hex),
        ]
        for hex in sheet.held("hex")
    ]
    level = [] if revised(sheet) else [(say("Level"), 5)]
    blocks: list[Block] = [
        _grid(sheet, [(say("Hex"), 6), *level, (say("Dice"), 5), (say("Least hand"), 4)], rows)
    ]
    buttons = [Button(say("Add a copy of Hoyle’s"), Choose("book"), "link")]
    if research.may_improvise(sheet):
        blocks.append(
            Lines([_study_line(sheet, study) for study in research.studies(sheet).values()])
        )
        buttons.append(_link(research.STUDY.id, say("Research a hex to cast off the cuff")))
    return _section(sheet, "hex", say("Add a hex"), blocks, *buttons)


def _gizmo_row(sheet: Sheet, gizmo: Held) -> list[Cell]:
    row = science.construction(sheet, gizmo)
    stage: Text = say("An idea")
    button = _use(say("Blueprint"), science.BLUEPRINT.id, gizmo)
    if (reliability := gizmo.maybe("reliability")) is not None:
        stage = say("Reliability {number}", number=reliability)
        button = _use(say("Use"), science.USE.id, gizmo)
    elif gizmo.maybe("blueprint") is not None:
        stage, button = say("A blueprint"), _use(say("Build"), science.BUILD.id, gizmo)
    building = say("TN {tn}, {time}", tn=row.values.number("tn"), time=row.summary)
    return [flagged(sheet, gizmo), Name(row.name), Name(building), Name(stage), button]


def _gizmos(sheet: Sheet) -> Section:
    columns = [(say("Gizmo"), 6), (say("Least hand"), 4), (say("To build"), 6), (say("State"), 4)]
    grid = _grid(sheet, columns, [_gizmo_row(sheet, gizmo) for gizmo in sheet.held("gizmo")])
    return _section(
        sheet, "gizmo", say("Add a gizmo"), [grid], _link("dementia", say("Roll dementia"))
    )


def _miracles(sheet: Sheet) -> Section:
    against = {"spirit": say("The foe’s Spirit"), "wound": say("The worst wound")}
    rows: list[list[Cell]] = [
        [
            flagged(sheet, miracle),
            Name(blessed.miracle_check(sheet, miracle).code),
            Name(against.get(miracle.text("against"), miracle.text("tn") or _unknown(sheet))),
            _use(say("Invoke"), blessed.MIRACLE.id, miracle),
        ]
        for miracle in sheet.held("miracle")
    ]
    grid = _grid(sheet, [(say("Miracle"), 8), (say("Faith"), 5), (say("Against"), 7)], rows)
    trials = [trial for trial in (blessed.RECALL, blessed.SIN) if trial.listed(sheet)]
    return _section(
        sheet, "miracle", say("Add a miracle"), [grid], *(_link(t.id, t.name) for t in trials)
    )


def _rituals(sheet: Sheet) -> Section:
    rows: list[list[Cell]] = [
        [
            flagged(sheet, ritual),
            *_level(sheet, ritual),
            _dice(sheet, ritual, shaman.ritual_check),
            Name(ritual.text("tn") or _unknown(sheet)),
            Name(ritual.text("appeasement") or _unknown(sheet)),
            _use(say("Perform"), shaman.RITUAL.id, ritual),
        ]
        for ritual in sheet.held("ritual")
    ]
    level = [] if revised(sheet) else [(say("Level"), 4)]
    columns = [
        (say("Ritual"), 5),
        *level,
        (say("Dice"), 5),
        (say("TN"), 2),
        (say("Appeasement"), 4),
    ]
    recall = [_link(shaman.RECALL.id, shaman.RECALL.name)] if shaman.RECALL.listed(sheet) else []
    return _section(sheet, "ritual", say("Add a ritual"), [_grid(sheet, columns, rows)], *recall)


def _favor_row(sheet: Sheet, favor: Held) -> list[Cell]:
    ways = next(field for field in sheet.rules.kinds["favor"].fields if field.id == "way")
    cost = favor.number("cost") + favor.number("asked")
    price: Text = _unknown(sheet) if favor.maybe("cost") is None else str(cost)
    gathered = shaman.gathered(sheet, favor)
    if gathered:
        price = say("{gathered} of {cost}", gathered=gathered, cost=cost)
    ask = _use(say("Ask"), shaman.RITUAL.id, favor)
    if favor.maybe("cost") is not None and cost <= gathered + shaman.stored(sheet):
        name = say("{favor} is granted", favor=favor.title)
        change = partial(shaman.grant, favor_id=favor.id, from_store=max(0, cost - gathered))
        ask = Button(say("From store"), Edit(name, change))
    unfavored: Cell = Name(say("Unfavored") if favor.flag("unfavored") else "")
    if sheet.medium == "screen" and budgets.favors_follow_rituals(sheet):
        unfavored = common_blocks.pick_input(favor, flag("unfavored", say("Unfavored")))
    return [flagged(sheet, favor), Name(ways.show(favor.text("way"))), unfavored, Name(price), ask]


def _favors(sheet: Sheet) -> Section:
    columns: list[tuple[Text, int]] = [
        (say("Favor"), 6),
        (say("Medicine way"), 4),
        ("", 4),
        (say("Appeasement"), 4),
    ]
    blocks: list[Block] = [
        _grid(sheet, columns, [_favor_row(sheet, each) for each in sheet.held("favor")])
    ]
    if most := shaman.storage(sheet):
        name = say("Appeasement that the guardian spirit keeps")
        dots = Dots(name, shaman.stored(sheet), most, lambda kept: setting(name, appeasement=kept))
        blocks.append(Lines([[Name(name), dots]]))
    return _section(sheet, "favor", say("Add a favor"), blocks)


_SECTIONS = {
    "hex": _hexes,
    "gizmo": _gizmos,
    "miracle": _miracles,
    "ritual": _rituals,
    "favor": _favors,
}


def sections(sheet: Sheet) -> list[Block]:
    return [
        _SECTIONS[kind](sheet)
        for edge, kinds in creation.POWERS.items()
        for kind in kinds
        if sheet.held(kind) or gift(sheet, edge)
    ]
