"""The small forms in which a player names a skill, an Edge or a wound."""

from collections.abc import Callable

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import MOST_PENALTY, Sheet, Wound
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.fields import Field, Values, choice, number, words
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.entries import Bonus, Entry


def _naming(
    title: Text, kind: str, fields: list[Field], pick: Callable[[Entry, Values], Pick]
) -> Ask:
    def take(sheet: Sheet, answers: Values) -> Sheet:
        name = answers.text("name").strip()
        if not name:
            raise Refusal(say("It needs a name."))
        entry = character.entry_called(sheet.rules, kind, name)
        if sheet.taken(entry.id):
            raise Refusal(say("{name} is on the sheet already.", name=entry.name))
        return ledger.take(sheet, pick(entry, answers))

    return Ask(
        title,
        [words("name", say("Name")), *fields],
        lambda answers: Edit(title, lambda sheet: take(sheet, answers)),
    )


def name_skill(sheet: Sheet) -> Ask:
    def pick(entry: Entry, answers: Values) -> Pick:
        return Pick(entry, answers.number("level"), fields={"trait": answers.text("trait")})

    fields = [
        choice("trait", say("Trait"), character.trait_choices(sheet.rules), "dexterity"),
        number("level", say("Level"), 1, character.LEVELS[0], character.LEVELS[-1]),
    ]
    return _naming(say("Name a skill"), "skill", fields, pick)


def name_edge(sheet: Sheet) -> Ask:
    """An Edge that the campaign already has keeps the campaign's wording and bonus."""

    def pick(entry: Entry, answers: Values) -> Pick:
        target = answers.text("target")
        bonuses = (Bonus(target, answers.number("amount")),) if target else ()
        own = entry.but(summary=answers.text("summary"), bonuses=bonuses)
        return Pick(entry if entry.id in sheet.rules.entries else own, min(entry.levels))

    fields = [
        words("summary", say("What it does")),
        choice("target", say("Adds to"), {"": say("Nothing"), **sheet.game.targets(sheet.rules)}),
        number("amount", say("How much"), 1, -20, 20),
    ]
    return _naming(say("Name an Edge"), "edge", fields, pick)


def penalty_field(penalty: int) -> Field:
    hint = say("Taken off every check.")
    return number("penalty", say("Penalty"), penalty, 0, MOST_PENALTY, summary=hint)


def wounded(sheet: Sheet, wound: Wound) -> Sheet:
    return sheet.changed(wounds=(*sheet.character.wounds, wound))


def name_wound(sheet: Sheet) -> Ask:
    def take(answers: Values) -> Edit:
        wound = Wound(answers.text("name"), answers.number("penalty"))
        return Edit(say("Take a wound"), lambda sheet: wounded(sheet, wound))

    fields = [words("name", say("Wound")), penalty_field(sheet.options.number("wound-penalty"))]
    return Ask(say("Take a wound"), fields, take)


def rewrite_wound(name: Text, place: int, wound: Wound | None) -> Edit:
    """Without a wound to put in its place, it is healed."""

    def change(sheet: Sheet) -> Sheet:
        wounds = sheet.character.wounds
        return sheet.changed(
            wounds=(*wounds[:place], *([wound] if wound else []), *wounds[place + 1 :])
        )

    return Edit(name, change)
