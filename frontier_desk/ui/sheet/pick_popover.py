"""What opens from a pick’s name: its summary, prerequisites and numbers, and Remove."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.requirements import Remedy, Verdict, verdicts
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.fields import Field, words
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Action, Edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Input,
    Lines,
    Name,
    Remark,
)
from frontier_desk.tabletop.layout.prices import cost_of, price_of
from frontier_desk.tabletop.messages import Text, joined, render, say
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.ui.dialogs.dialog import Popover
from frontier_desk.ui.editors.cells import Perform
from frontier_desk.ui.editors.forms import callback_button, labelled
from frontier_desk.ui.live_dialog import keep_showing
from frontier_desk.ui.session import Session
from frontier_desk.ui.sheet.taking import level_field


def inspect(
    session: Session, subject: str, pick_id: str, control: QWidget, perform: Perform
) -> None:
    """Opens the pick's popover beside the control. It closes if the pick is removed."""
    popover = Popover(control, render(session.scene(subject).get(pick_id).entry.name), 380)
    unfolded = False

    def unfold() -> None:
        nonlocal unfolded
        unfolded = True
        refresh()

    def blocks() -> Sequence[Block] | None:
        scene = session.scene(subject)
        held = scene.find(pick_id)
        if held is None:
            return None
        return [
            *_about(scene, held),
            *_needs(scene, held),
            *_numbers(scene, held, unfolded, unfold),
        ]

    def price(action: Action) -> Text:
        return price_of(session.scene(subject), action)

    refresh = keep_showing(session, popover, perform, blocks, price)


def _about(scene: Scene[Any], held: Held) -> list[Block]:
    entry = held.entry
    kind = scene.rules.kinds[entry.kind]
    blocks: list[Block] = [
        Remark(joined([kind.name, ORIGINS[entry.origin], game_of(scene).cost_note(scene, entry)]))
    ]
    if entry.summary and entry.id in scene.rules.entries:
        blocks.append(Remark(entry.summary, "plain"))
    for each in entry.level_summaries:
        line = joined([scene.game.level_name(scene, held, each.level), each.summary], ": ")
        blocks.append(Remark(line, "plain" if each.level <= held.level else "quiet"))
    if entry.id not in scene.rules.entries:
        blocks.append(Remark(say("Not in the campaign’s rules; the sheet keeps its own copy.")))
    return blocks


def _needs(scene: Scene[Any], held: Held) -> list[Block]:
    found = verdicts(scene, held.entry)
    problems = [
        problem
        for problem in all_problems(scene)
        if problem.anchor == held.id and not problem.chore
    ]
    blocks: list[Block] = [Lines(list(map(_verdict_line, found)), say("Needs") if found else "")]
    if all(verdict.met for verdict in found) or held.entry.banned:
        blocks += [Remark(problem.message, "warning") for problem in problems]
    buttons = []
    if problems:
        buttons = [
            _remedy_button(scene, remedy) for verdict in found for remedy in verdict.remedies
        ]
    if problems or held.pick.waived:
        name = say("Take back the waiver") if held.pick.waived else say("GM waives it")
        buttons.append(Button(name, _pick_edit(held, name, waived=not held.pick.waived)))
    return [*blocks, Buttons(buttons)]


def _remedy_button(scene: Scene[Any], remedy: Remedy) -> Button:
    text = remedy.name
    if cost := cost_of(scene, remedy.change):
        text = joined([text, say("{amount} {currency}", amount=cost, currency=scene.game.currency)])
    return Button(text, Edit(remedy.name, remedy.change), "primary")


def _verdict_line(verdict: Verdict) -> list[Cell]:
    origin = ORIGINS[verdict.origin] if verdict.origin != "base" else ""
    need = Name(verdict.need, note=origin, tone="warning")
    if verdict.met:
        need = Name(joined(["✓", verdict.need], " "), note=origin)
    return [need, Name(say("has {value}", value=verdict.have) if verdict.have else "")]


def _pick_edit(held: Held, name: Text, **changes: Any) -> Edit:
    return Edit(name, lambda scene: scene.with_pick(scene.get(held.id).pick.but(**changes)))


def _marked(held: Held, field: Field) -> Field:
    if field.id in held.entry.unconfirmed and field.id not in held.pick.fields:
        return field.but(name=say("{name} ({detail})", name=field.name, detail=ORIGINS["default"]))
    return field


def _numbers(
    scene: Scene[Any], held: Held, unfolded: bool, unfold: Callable[[], None]
) -> list[Block]:
    fields = [
        field for field in scene.rules.kinds[held.entry.kind].fields if field.place != "hidden"
    ]
    shown = [field for field in fields if unfolded or field.place == "form"]
    inputs = _common_inputs(scene, held)
    inputs += [common_blocks.pick_input(held, _marked(held, field)) for field in shown]
    buttons = _removing_buttons(scene, held)
    if len(shown) < len(fields):
        buttons.append(callback_button(say("More…"), unfold, "link"))
    return [Lines(list(map(labelled, inputs))), Buttons(buttons)]


def _common_inputs(scene: Scene[Any], held: Held) -> list[Input]:
    """Name, detail and level, for the picks that have them to change."""
    entry = held.entry
    change = common_blocks.change_of(held.title)
    inputs = []
    if entry.id not in scene.rules.entries:
        name = words("name", say("Name"), render(entry.name))
        inputs.append(
            Input(name, lambda text: _pick_edit(held, change, entry=entry.but(name=text)))
        )
        does = words("summary", say("What it does"), render(entry.summary))
        inputs.append(
            Input(does, lambda text: _pick_edit(held, change, entry=entry.but(summary=text)))
        )
    if entry.prompt or held.pick.detail or scene.rules.kinds[entry.kind].stacks:
        detail = words("detail", entry.prompt or say("Called"), render(held.detail))
        inputs.append(
            Input(detail, lambda text: _pick_edit(held, change, detail=entry.stored_detail(text)))
        )
    if len(entry.levels) > 1:
        inputs.append(
            Input(
                level_field(scene, held.pick),
                lambda level: common_blocks.set_level(held)(int(level)),
            )
        )
    return inputs


def _removing_buttons(scene: Scene[Any], held: Held) -> list[Button]:
    name = say("Remove {name}", name=held.title)
    remove = Edit(name, partial(ledger.drop, pick_id=held.id))
    refund = -cost_of(scene, remove.change)
    if not refund:
        return [Button(say("Remove"), remove)]
    lose = Edit(name, lambda scene: scene.with_character(scene.character.without_pick(held.id)))
    text = say("Remove and refund {amount} {currency}", amount=refund, currency=scene.game.currency)
    return [Button(text, remove), Button(say("Lose it without a refund"), lose)]
