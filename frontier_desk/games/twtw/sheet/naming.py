"""The small forms in which a player names a skill or an Edge."""

from frontier_desk.games.twtw.character import LEVELS, Sheet
from frontier_desk.games.twtw.rules import rolls, skills, traits
from frontier_desk.games.twtw.rules.traits import USUAL_TRAIT
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.fields import Values, choice, number, words
from frontier_desk.tabletop.layout.actions import Ask, answered_edit
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rules.entries import Bonus, Entry


def name_skill(sheet: Sheet) -> Ask:
    """Asks for a name, a trait and a level."""
    title = say("Name a skill")
    fields = [
        words("name", say("Name")),
        choice("trait", say("Trait"), traits.choices(sheet.rules), USUAL_TRAIT),
        number("level", say("Level"), 1, least=LEVELS[0], most=LEVELS[-1]),
    ]
    return Ask(title, fields, answered_edit(title, _take_skill))


def _take_skill(sheet: Sheet, answers: Values) -> Sheet:
    entry = _new_entry(sheet, "skill", answers)
    pick = Pick(entry, answers.number("level"), fields={"trait": answers.text("trait")})
    return ledger.take(sheet, pick)


def name_edge(sheet: Sheet) -> Ask:
    """Asks for a name, what it does, and any bonus."""
    title = say("Name an Edge")
    fields = [
        words("name", say("Name")),
        words("summary", say("What it does")),
        choice("target", say("Adds to"), {"": say("Nothing"), **rolls.bonus_targets(sheet.rules)}),
        number("amount", say("How much"), 1, least=-20, most=20),
    ]
    return Ask(title, fields, answered_edit(title, _take_edge))


def _take_edge(sheet: Sheet, answers: Values) -> Sheet:
    """An Edge that the campaign already has keeps the campaign's wording and bonus."""
    entry = _new_entry(sheet, "edge", answers)
    if entry.id not in sheet.rules.entries:
        entry = entry.but(summary=answers.text("summary"))
        if target := answers.text("target"):
            entry = entry.but(bonuses=(Bonus(target, answers.number("amount")),))
    return ledger.take(sheet, Pick(entry, min(entry.levels)))


def _new_entry(sheet: Sheet, kind: str, answers: Values) -> Entry:
    name = answers.text("name").strip()
    if not name:
        raise Refusal(say("It needs a name."))
    entry = skills.entry_called(sheet.rules, kind, name)
    if sheet.taken(entry.id):
        raise Refusal(say("{name} is on the sheet already.", name=entry.name))
    return entry
