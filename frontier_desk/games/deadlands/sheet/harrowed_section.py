"""The section for the Harrowed: powers, the manitou and Dominion."""

from frontier_desk.games.deadlands.arcane import dominion, harrowed
from frontier_desk.games.deadlands.character import Sheet, is_harrowed
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.games.deadlands.rules import healing
from frontier_desk.games.deadlands.sheet.trait_cards import count, flagged
from frontier_desk.tabletop.fields import Values, choice, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Action, Ask, Choose, Edit, Roll, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Dots,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say


def _enter_manitou(sheet: Sheet) -> Ask:
    name = say("Set the manitou")

    def enter(answers: Values) -> Edit:
        def change(sheet: Sheet) -> Sheet:
            breed, typed = answers.text("breed"), answers.text("spirit").strip()
            has_dice = typed and breed in ("common", "legion")
            spirit = dominion.read_spirit(typed) if has_dice else ""
            return sheet.changed(manitou=breed, manitou_spirit=spirit)

        return Edit(name, change)

    hero = sheet.character
    breeds = {str(breed): text for breed, text in dominion.BREEDS.items()}
    fields = [
        choice(
            "breed", say("Manitou"), breeds, "common" if hero.manitou == "unknown" else hero.manitou
        ),
        words("spirit", say("Its Spirit"), hero.manitou_spirit, summary=say("Such as 3d8.")),
    ]
    return Ask(
        name, fields, enter, say("A minor or a greater manitou’s Spirit follows from the table.")
    )


def _habits(sheet: Sheet) -> Text:
    habits = [
        say("Sleeps {dice} hours a day.", dice=harrowed.sleep_dice(sheet)),
        healing.healing_interval(sheet),
    ]
    if sheet.character.manitou == "minor":
        habits.append(
            say("Healing TNs are {more} higher.", more=sheet.options.number("minor-healing"))
        )
        if sheet.medium == "screen":
            habits.append(say("The Marshal should be slow to allow new or higher powers."))
    if not dominion.shares(sheet)[0]:
        habits.append(say("The manitou has total control."))
    return joined(habits, " ")


def _dominion_lines(sheet: Sheet) -> list[list[Cell]]:
    own, theirs = dominion.shares(sheet)
    name = say("Dominion")
    track = Dots(
        name, own, own + theirs, lambda own: setting(common_blocks.change_of(name), dominion=own)
    )
    manitou = dominion.manitou_text(sheet) or say("The manitou is not drawn yet")
    return [[Name(name, note=dominion.score(sheet)), track], [Name(manitou, _enter_manitou(sheet))]]


def _buttons(sheet: Sheet) -> Buttons:
    known = bool(dominion.manitou_spirit(sheet))
    actions: list[tuple[Text, Action]] = [
        (say("Add a power"), Choose("harrowed-power")),
        (say("Add a Harrowed Hindrance"), Choose("harrowed-hindrance")),
        (say("Set the manitou"), _enter_manitou(sheet)),
        (dominion.TEST.name, Roll(dominion.TEST.id, at_once=known)),
        (say("Sleep"), Roll(harrowed.SLEEP.id, at_once=True)),
    ]
    if sheet.options.flag("alternate-manitou") and sheet.character.manitou == "unknown":
        actions.insert(2, (harrowed.MANITOU.name, Roll(harrowed.MANITOU.id)))
    if sheet.character.dominion is None and not sheet.creating:
        actions.append((dominion.FIRST_NIGHT.name, Roll(dominion.FIRST_NIGHT.id)))
    return Buttons([Button(text, action, "link") for text, action in actions])


def section(sheet: Sheet) -> list[Block]:
    held = sheet.held("harrowed-power")
    if not (held or is_harrowed(sheet)):
        return []
    lines: list[list[Cell]] = [
        [flagged(sheet, power), common_blocks.pick_dots(power)] for power in held
    ]
    if sheet.medium == "screen":
        blocks: list[Block] = [
            Columns([[Lines(lines)], [Lines(_dominion_lines(sheet))]]),
            Remark(_habits(sheet)),
            _buttons(sheet),
        ]
    else:
        columns = [[Lines(lines[first::3], spare=int(not lines))] for first in range(3)]
        blocks = [Columns(columns), Remark(joined([dominion.manitou_text(sheet), _habits(sheet)]))]
    return [
        Section(say("Harrowed powers"), blocks, count(sheet, budgets.powers(sheet)), "harrowed")
    ]
