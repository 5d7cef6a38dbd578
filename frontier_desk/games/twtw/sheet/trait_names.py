"""The names that a campaign gives its traits."""

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import Sheet
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.messages import Refusal, render, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.stored import new_id

_ADDITIONS = {
    "physical": say("Add a physical trait"),
    "intangible": say("Add an intangible trait"),
}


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
    for trait in character.traits(rules):
        rules = _renamed(rules, trait, answers.text(trait.id).strip())
    for group in _ADDITIONS:
        if name := answers.text(group).strip():
            rules = _added(rules, group, name)
    names = [render(trait.name) for trait in character.traits(rules)]
    spellings = [squeezed(name) for name in names]
    for name in names:
        if spellings.count(squeezed(name)) > 1:
            raise Refusal(say("Two traits cannot both be called {name}.", name=name))
    return sheet.but(rules=rules)


def name_traits(rules: Rules) -> Ask:
    title = say("Name the traits")
    fields = [
        words(trait.id, rules.shipped_entries.get(trait.id, trait).name, render(trait.name))
        for trait in character.traits(rules)
    ]
    fields += [words(group, name) for group, name in _ADDITIONS.items()]
    summary = say(
        "The names hold for the whole campaign. Clear a name to get the usual one back, "
        "or to remove a trait that you added."
    )
    return Ask(
        title, fields, lambda answers: Edit(title, lambda sheet: _named(sheet, answers)), summary
    )
