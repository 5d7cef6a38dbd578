"""The edits of traits: a hero's dice in one, and the names that the campaign gives them."""

from frontier_desk.games.twtw import hero
from frontier_desk.games.twtw.hero import LEVELS, Sheet
from frontier_desk.tabletop import ledger
from frontier_desk.tabletop.actions import Ask, Edit
from frontier_desk.tabletop.entries import Entry, Rating
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.messages import Refusal, render, say, squeezed
from frontier_desk.tabletop.pieces import change_of
from frontier_desk.tabletop.rules import Rules
from frontier_desk.tabletop.value import new_id

_ADDITIONS = {
    "physical": say("Add a physical trait"),
    "intangible": say("Add an intangible trait"),
}


def level_rating(trait: Entry) -> Rating:
    return Rating(trait.id, trait.name, blank=hero.UNRATED.dice, least=LEVELS[0], most=LEVELS[-1])


def die_rating(trait: Entry) -> Rating:
    name = say("{trait} die", trait=trait.name)
    return Rating(hero.die_id(trait.id), name, "die", hero.UNRATED.sides)


def rate(rating: Rating, level: int) -> Edit:
    def change(sheet: Sheet) -> Sheet:
        # The ledger sells only the ratings of a rulebook, which lacks the campaign's own traits.
        selling = Rules(sheet.rules.book.but(ratings=(rating,)), sheet.rules.amendments)
        return ledger.set_rating(sheet.but(rules=selling), rating.id, level).but(rules=sheet.rules)

    return Edit(change_of(rating.name), change)


def _renamed(rules: Rules, trait: Entry, name: str) -> Rules:
    """A removed trait is only banned, since skills and Edges may still refer to it."""
    shipped = rules.shipped_entries.get(trait.id)
    if name == render(trait.name):
        return rules
    if name:
        return rules.with_entry(trait.but(name=name, origin="yours"))
    return rules.without(shipped) if shipped else rules.with_entry(trait.but(banned=True))


def _added(rules: Rules, group: str, name: str) -> Rules:
    """One that was removed comes back with everyone's dice."""
    removed = rules.named("trait", name)
    trait = removed if removed and removed.banned else Entry(new_id(), "trait", name, "yours")
    return rules.with_entry(trait.but(banned=False, fields={"group": group}))


def _named(sheet: Sheet, answers: Values) -> Sheet:
    rules = sheet.rules
    for trait in hero.traits(rules):
        rules = _renamed(rules, trait, answers.text(trait.id).strip())
    for group in _ADDITIONS:
        if name := answers.text(group).strip():
            rules = _added(rules, group, name)
    names = [render(trait.name) for trait in hero.traits(rules)]
    spellings = [squeezed(name) for name in names]
    for name in names:
        if spellings.count(squeezed(name)) > 1:
            raise Refusal(say("Two traits cannot both be called {name}.", name=name))
    return sheet.but(rules=rules)


def name_traits(rules: Rules) -> Ask:
    title = say("Name the traits")
    fields = [
        words(trait.id, rules.shipped_entries.get(trait.id, trait).name, render(trait.name))
        for trait in hero.traits(rules)
    ]
    fields += [words(group, name) for group, name in _ADDITIONS.items()]
    summary = say(
        "The names hold for the whole campaign. Clear a name to get the usual one back, "
        "or to remove a trait that you added."
    )
    return Ask(
        title, fields, lambda answers: Edit(title, lambda sheet: _named(sheet, answers)), summary
    )
