"""The cards that open from a sheet: a pick's, and a number's breakdown."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Adjustment, Held
from frontier_desk.tabletop.character.problems import all_problems
from frontier_desk.tabletop.character.requirements import Verdict, verdicts
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Value, filled, number, words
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
    Sum,
)
from frontier_desk.tabletop.messages import Text, joined, render, say, signed, tr
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Breakdown, Part
from frontier_desk.ui.dialogs.dialog import Dialog, Popover
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button, form, labelled, panel
from frontier_desk.ui.session import Session
from frontier_desk.ui.sheet.picker import level_field
from frontier_desk.ui.widgets.basics import scrolling

Perform = Callable[[Action, QWidget], object]


def keep_showing(
    session: Session, dialog: Dialog, perform: Perform, blocks: Callable[[], Sequence[Block] | None]
) -> Callable[[], None]:
    """Fills a dialog with blocks that follow every change. None closes it. Gives the refresher."""
    stack, place = Stack(EditorContext(perform, session.debouncer, "plain"), 7), session.route

    def refresh() -> None:
        shown = blocks() if session.route == place else None
        if shown is None:
            dialog.accept()
        else:
            stack.display(shown)
            dialog.fit(grow_only=True)

    def stop() -> None:
        session.changed.disconnect(refresh)
        session.debouncer.flush()

    session.changed.connect(refresh)
    dialog.finished.connect(stop)
    dialog.body.addWidget(scrolling(stack, dialog.windowTitle()))
    refresh()
    dialog.present()
    return refresh


def inspect(
    session: Session, subject: str, pick_id: str, control: QWidget, perform: Perform
) -> None:
    card = Popover(control, render(session.scene(subject).get(pick_id).entry.name), 380)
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

    refresh = keep_showing(session, card, perform, blocks)


def _about(scene: Scene[Any], held: Held) -> list[Block]:
    entry = held.entry
    kind = scene.rules.kinds[entry.kind]
    blocks: list[Block] = [
        Remark(joined([kind.name, ORIGINS[entry.origin], scene.game.cost_note(scene, entry)]))
    ]
    blocks += [Remark(entry.summary, "plain")] if entry.summary else []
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
    remedies = [remedy for verdict in found for remedy in verdict.remedies]
    buttons = []
    for remedy in remedies if problems else ():
        cost = scene.character.balance - remedy.change(scene).character.balance
        price = (
            say("{amount} {currency}", amount=cost, currency=scene.game.currency) if cost else ""
        )
        buttons.append(
            Button(joined([remedy.name, price]), Edit(remedy.name, remedy.change), "primary")
        )
    if problems or held.pick.waived:
        name = say("Take back the waiver") if held.pick.waived else say("GM waives it")
        buttons.append(Button(name, _pick_edit(held, name, waived=not held.pick.waived)))
    return [*blocks, Buttons(buttons)]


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
    entry, change = held.entry, common_blocks.change_of(held.title)
    inputs = []
    if entry.id not in scene.rules.entries:
        name = words("name", say("Name"), render(entry.name))
        inputs.append(
            Input(name, lambda text: _pick_edit(held, change, entry=entry.but(name=text)))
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
    fields = [field for field in scene.rules.kinds[entry.kind].fields if field.place != "hidden"]
    shown = [field for field in fields if unfolded or field.place == "form"]
    inputs += [common_blocks.pick_input(held, _marked(held, field)) for field in shown]
    remove = Edit(say("Remove {name}", name=held.title), lambda scene: ledger.drop(scene, held.id))
    buttons = [Button(say("Remove"), remove)]
    refund = remove.change(scene).character.balance - scene.character.balance
    if refund:
        text = say(
            "Remove and refund {amount} {currency}", amount=refund, currency=scene.game.currency
        )
        buttons = [Button(text, remove), Button(say("Lose it without a refund"), _lose(held))]
    if len(shown) < len(fields):
        buttons.append(callback_button(say("More…"), unfold, "link"))
    return [Lines(list(map(labelled, inputs))), Buttons(buttons)]


def _lose(held: Held) -> Edit:
    name = say("Remove {name}", name=held.title)
    return Edit(name, lambda scene: scene.with_character(scene.character.without_pick(held.id)))


def explain(
    session: Session, subject: str, breakdown: Breakdown, control: QWidget, perform: Perform
) -> None:
    card = Popover(control, render(breakdown.name))
    draft: dict[str, Value] = {}
    fields = [words("name", say("Adjust for")), number("amount", say("By"), 1)]

    def add() -> None:
        typed = filled(fields, draft)
        new = Adjustment(
            breakdown.target, typed.text("name").strip() or tr("Adjustment"), typed.number("amount")
        )
        card.accept()
        perform(_adjusting(breakdown, lambda adjustments: (*adjustments, new)), control)

    def remove(old: Adjustment) -> None:
        card.accept()
        perform(_adjusting(breakdown, lambda adjustments: _without_one(adjustments, old)), control)

    stack = panel()

    def refresh() -> None:
        blocks: list[Block] = [
            Sum(replace(breakdown, parts=tuple(map(_with_origin, breakdown.parts))))
        ]
        if breakdown.target:
            own = [
                each
                for each in session.scene(subject).character.adjustments
                if each.target == breakdown.target
            ]
            lines: list[list[Cell]] = [
                [
                    Name(each.name),
                    Name(signed(each.amount)),
                    callback_button(say("Remove"), partial(remove, each), "link"),
                ]
                for each in own
            ]
            blocks += [Lines(lines), form(fields, draft, enter)]
        stack.display(blocks)

    def enter(id: str, value: Value) -> None:
        draft[id] = value
        refresh()

    refresh()
    card.body.addWidget(stack)
    if breakdown.target:
        card.add_buttons(tr("Add the adjustment"), add, cancel=tr("Close"))
    card.present()


def _with_origin(part: Part) -> Part:
    if part.origin != "house":
        return part
    return replace(part, name=say("{name} ({detail})", name=part.name, detail=ORIGINS["house"]))


def _without_one(adjustments: tuple[Adjustment, ...], old: Adjustment) -> tuple[Adjustment, ...]:
    place = adjustments.index(old) if old in adjustments else len(adjustments)
    return adjustments[:place] + adjustments[place + 1 :]


def _adjusting(
    breakdown: Breakdown, change: Callable[[tuple[Adjustment, ...]], tuple[Adjustment, ...]]
) -> Edit:
    name = say("Adjust {name}", name=breakdown.name)
    return Edit(name, lambda scene: scene.changed(adjustments=change(scene.character.adjustments)))
