"""Putting an entry on a sheet, after asking whatever it needs, or making up one's own."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Values, choice, number, words
from frontier_desk.tabletop.layout.actions import Choose
from frontier_desk.tabletop.layout.prices import price_of_change
from frontier_desk.tabletop.messages import Refusal, Text, render, say, squeezed, tr
from frontier_desk.tabletop.rules.entries import Bonus, Entry
from frontier_desk.tabletop.stored import new_id
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Session


def _take(session: Session, subject: str, pick: Pick) -> None:
    def change(scene: Scene[Any]) -> Scene[Any]:
        twice = any(
            (held.entry.id, squeezed(held.pick.detail)) == (pick.entry.id, squeezed(pick.detail))
            for held in scene.everything_held
        )
        if twice and not scene.rules.kinds[pick.entry.kind].stacks:
            raise Refusal(say("{name} is on the sheet already.", name=scene.resolve(pick).title))
        return ledger.take(scene, pick)

    session.desk.edit(subject, say("Add {name}", name=pick.entry.name), change)


def _price(session: Session, subject: str, pick: Pick) -> Text:
    return price_of_change(session.scene(subject), partial(ledger.take, pick=pick))


def add_listed(session: Session, subject: str, pick: Pick, window: QWidget) -> None:
    """An entry with a prompt asks for its detail first."""
    entry = pick.entry
    if not entry.prompt:
        _take(session, subject, pick)
        return
    fields = [words("detail", entry.prompt)]
    if len(entry.levels) > 1:
        fields.append(level_field(session.scene(subject), pick))

    def make_pick(answers: Values) -> Pick:
        level = int(answers.text("level") or pick.level)
        return Pick(entry, level, entry.stored_detail(answers.text("detail")))

    dialog = ask(
        window,
        entry.name,
        fields,
        then=lambda answers: _take(session, subject, make_pick(answers)),
        summary=entry.summary,
        verb=tr("Add"),
        price=lambda answers: _price(session, subject, make_pick(answers)),
    )
    if entry.suggestions and (box := dialog.findChild(QLineEdit)):
        suggestions = list(map(render, entry.suggestions))
        box.setPlaceholderText(", ".join(suggestions))
        box.setCompleter(
            QCompleter(suggestions, box, completionMode=QCompleter.CompletionMode.InlineCompletion)
        )


def level_field(scene: Scene[Any], pick: Pick) -> Field:
    """A menu of the levels that the pick can have."""
    held = scene.resolve(pick)
    levels = sorted({*held.entry.levels, pick.level})
    names = {str(level): scene.game.level_name(scene, held, level) for level in levels}
    return choice("level", say("Level"), names, str(pick.level))


def add_own(session: Session, subject: str, action: Choose, name: str, window: QWidget) -> None:
    """Asks for an entry that the rules lack. Only this character has it."""
    scene = session.scene(subject)
    kind = scene.rules.kinds[action.kind]
    rated = any(entry.levels != (1,) for entry in scene.rules.offered(kind.id))
    targets = scene.game.targets(scene.rules)
    own = [field.showing(action.fields.get(field.id, field.default)) for field in kind.fields]

    def fields(answers: Values) -> list[Field]:
        found = [words("own-name", say("Name"), name), words("own-summary", say("What it does"))]
        if rated:
            found.append(number("own-level", say("Level"), 1, 0, 20))
        found += [field for field in own if field.place == "form"]
        if targets:
            found.append(
                choice("own-target", say("Gives a bonus to"), {"": say("Nothing"), **targets})
            )
        if answers.text("own-target"):
            found.append(number("own-amount", say("Bonus"), 1))
        return found

    def make_pick(answers: Values) -> Pick:
        level = answers.number("own-level") if rated else 1
        target = answers.text("own-target")
        entry = Entry(
            new_id(),
            kind.id,
            answers.text("own-name").strip(),
            "yours",
            answers.text("own-summary"),
            levels=tuple(range(min(1, level), max(5, level) + 1)) if rated else (1,),
            bonuses=(Bonus(target, answers.number("own-amount")),) if target else (),
            fields={field.id: answers.given.get(field.id, field.default) for field in own},
        )
        return Pick(entry, level)

    def finish(answers: Values) -> None:
        if not answers.text("own-name").strip():
            raise Refusal(say("Give it a name."))
        _take(session, subject, make_pick(answers))

    ask(
        window,
        say("Your own: {kind}", kind=kind.name),
        fields,
        then=finish,
        verb=tr("Add"),
        price=lambda answers: _price(session, subject, make_pick(answers)),
    )
