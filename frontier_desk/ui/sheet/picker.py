"""Choosing an entry for a character, or making up one's own."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.creatures import NATURAL
from frontier_desk.tabletop.character.requirements import verdicts
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Values, choice, number, words
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Choose
from frontier_desk.tabletop.layout.prices import cost_of, price_of_change
from frontier_desk.tabletop.messages import Refusal, Text, folded, joined, render, say, squeezed, tr
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.tabletop.rules.entries import Bonus, Entry
from frontier_desk.tabletop.stored import new_id
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Session


def _offer(scene: Scene[Any], entry: Entry) -> Offer:
    found = verdicts(scene, entry)
    unmet = tuple(verdict.need for verdict in found if not verdict.met)
    warning = tr("⚠ Needs {needs}.", needs=unmet) if unmet else ""
    if entry.banned:
        warning = tr("⚠ Banned in this campaign.")
    description: list[Text] = [entry.summary]
    if found and not unmet:
        description.append(say("Needs {needs}.", needs=tuple(each.need for each in found)))
    origin = ORIGINS[entry.origin] if entry.origin != "base" else ""
    cost = cost_of(scene, partial(ledger.take, pick=Pick(entry, min(entry.levels))))
    price = tr("{amount} {currency}", amount=cost, currency=scene.game.currency) if cost else ""
    aside = joined([entry.heading, origin, game_of(scene).cost_note(scene, entry), price])
    return Offer(
        value=entry,
        name=render(entry.name),
        aside=render(aside),
        line=render(joined(description, " ")),
        warning=warning,
    )


def _is_offered(scene: Scene[Any], action: Choose, entry: Entry) -> bool:
    if any(entry.fields.get(id) != value for id, value in action.fields.items()):
        return False
    if entry.fields.get(NATURAL) and not scene.character.creature:
        return False
    may_repeat = scene.rules.kinds[action.kind].stacks or bool(entry.prompt)
    return may_repeat or not scene.taken(entry.id)


def choose(session: Session, subject: str, action: Choose, control: QWidget) -> None:
    """Opens the picker. What the character qualifies for comes first."""
    scene = session.scene(subject)
    window = control.window()
    kind = scene.rules.kinds[action.kind]
    entries = scene.rules.offered(kind.id)
    offers = [_offer(scene, entry) for entry in entries if _is_offered(scene, action, entry)]
    offers.sort(key=lambda offer: (bool(offer.warning), folded(offer.name)))

    def search(typed: str) -> Sequence[Offer]:
        own = Offer(None, tr("Add your own…"), line=tr("Anything that is not in the list."))
        return [*among(offers)(typed), own]

    def chosen(values: list[Entry | None]) -> None:
        chooser.accept()
        if values[0] is None:
            _add_own(session, subject, action, chooser.search_box.text(), window)
        else:
            _add_listed(session, subject, values[0], window)

    chooser = Chooser(window, render(kind.heading), search, chosen, tr("Add"))
    chooser.present()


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


def _add_listed(session: Session, subject: str, entry: Entry, window: QWidget) -> None:
    """An entry with a prompt asks for its detail; any other is added at its lowest level."""
    if not entry.prompt:
        with session.trying():
            _take(session, subject, Pick(entry, min(entry.levels)))
        return
    fields = [words("detail", entry.prompt)]
    if len(entry.levels) > 1:
        fields.append(level_field(session.scene(subject), Pick(entry, min(entry.levels))))

    def make_pick(answers: Values) -> Pick:
        level = int(answers.text("level") or min(entry.levels))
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


def _add_own(session: Session, subject: str, action: Choose, name: str, window: QWidget) -> None:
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
