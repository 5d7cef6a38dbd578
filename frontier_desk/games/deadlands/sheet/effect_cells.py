"""What a power does, in a few words that open the menus which set it."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.arcane.effects import MODIFIERS, Effect, amount_key
from frontier_desk.games.deadlands.arcane.poker import HANDS, reaches
from frontier_desk.games.deadlands.arcane.powers import Hex, remember
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.sheet.cells import choice_name
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.parser import parse
from frontier_desk.tabletop.fields import Field, Value, Values
from frontier_desk.tabletop.layout.actions import Action, Ask, Menu, answered_edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, joined, say, say_count

_FIELDS = ("does", "target", "amount", "per", "modifies", "rounds")


def _fields(sheet: Sheet, power: Held, ids: Sequence[str]) -> list[Field]:
    """Those of them that the power's kind has, showing their present values."""
    of_kind = {field.id: field for field in sheet.rules.kinds[power.entry.kind].fields}
    fields = []
    for id in ids:
        if field := of_kind.get(id):
            fields.append(
                field.showing(power.values.given.get(id, field.default)).but(place="form")
            )
    return fields


def _form(name: Text, power: Held, fields: Sequence[Field]) -> Ask:
    def change(sheet: Sheet, answers: Values) -> Sheet:
        changed: dict[str, Value] = {}
        for field in fields:
            answer = answers.given[field.id]
            if field.kind == "text" and answers.text(field.id).strip():
                parse(answers.text(field.id))  # Refuses what is neither dice nor a number.
            if answer != field.default:
                changed[field.id] = answer
        return remember(sheet, power.entry.id, changed) if changed else sheet

    summary = say("This is kept in the campaign’s rules, for everyone who has the power.")
    return Ask(name, fields, answered_edit(name, change), summary)


def _setting_it(sheet: Sheet, power: Held) -> Action:
    what = _form(say("What {name} does", name=power.title), power, _fields(sheet, power, _FIELDS))
    if power.entry.kind != "hex":
        return what
    least = Hex.of(power).least_hand
    keys = [amount_key(hand) for hand in HANDS if reaches(hand, least)]
    by_hand = _form(say("{name} by hand", name=power.title), power, _fields(sheet, power, keys))
    return Menu([(say("What it does…"), what), (say("How much for each hand…"), by_hand)])


def effect_in_words(sheet: Sheet, power: Held) -> list[Text]:
    """What it does and to whom, then its amount for each hand. Empty if nothing is set."""
    effect = Effect.of(power)
    if effect.does in ("", "nothing"):
        return []

    def chosen(id: str, value: str) -> Text:
        return choice_name(sheet, power.entry.kind, id, value)

    texts = [chosen("does", effect.does), effect.amount]
    if per := power.values.text("per"):
        texts.append(chosen("per", per))
    if effect.does in MODIFIERS:
        texts.append(chosen("modifies", effect.modifies))
    if effect.does in MODIFIERS and effect.rounds:
        texts.append(say_count("{count} round", "{count} rounds", effect.rounds))
    texts.append(chosen("target", effect.target))
    by_hand = [joined([HANDS[hand], each], " ") for hand, each in effect.amounts_by_hand.items()]
    return list(filter(None, [joined(texts), joined(by_hand)]))


def effect_cell(sheet: Sheet, power: Held) -> Button:
    """For the screen. The whole of it shows on hover."""
    action = _setting_it(sheet, power)
    lines = effect_in_words(sheet, power)
    if not lines:
        return Button(
            say("Set…"), action, "link", say("Let it deal damage, heal or give a modifier.")
        )
    does = choice_name(sheet, power.entry.kind, "does", Effect.of(power).does)
    return Button(does, action, "link", joined(lines, "\n"))
