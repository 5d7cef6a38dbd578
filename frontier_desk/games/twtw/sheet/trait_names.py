"""The form in which a campaign renames, adds and removes its traits."""

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import traits
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.layout.actions import Ask, answered_edit
from frontier_desk.tabletop.messages import Refusal, render, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.stored import new_id

_ADDITIONS = {
    "physical": say("Add a physical trait"),
    "intangible": say("Add an intangible trait"),
}


def name_traits(rules: Rules) -> Ask:
    """A line for each trait under its usual name, and a blank one for each group."""
    fields = []
    for trait in traits.in_use(rules):
        usual = rules.shipped_entries.get(trait.id, trait)
        fields.append(words(trait.id, usual.name, render(trait.name)))
    for group, name in _ADDITIONS.items():
        fields.append(words(group, name))
    title = say("Name the traits")
    summary = say(
        "The names hold for the whole campaign. Clear a name to get the usual one back, "
        "or to remove a trait that you added."
    )
    return Ask(title, fields, answered_edit(title, _with_names), summary)


def _with_names(sheet: Sheet, answers: Values) -> Sheet:
    rules = sheet.rules
    for trait in traits.in_use(rules):
        rules = _renamed(rules, trait, answers.text(trait.id).strip())
    for group in _ADDITIONS:
        if name := answers.text(group).strip():
            rules = _added(rules, group, name)
    _check_distinct(rules)
    return sheet.but(rules=rules)


def _renamed(rules: Rules, trait: Entry, name: str) -> Rules:
    """A removed trait is only banned, since skills and Edges may still refer to it."""
    if name == render(trait.name):
        return rules
    if name:
        return rules.with_entry(trait.but(name=name, origin="yours"))
    if trait.id in rules.shipped_entries:
        return rules.without(trait)
    return rules.with_entry(trait.but(banned=True))


def _added(rules: Rules, group: str, name: str) -> Rules:
    """One that was removed comes back with everyone's dice."""
    trait = rules.named("trait", name)
    if trait is None or not trait.banned:
        trait = Entry(new_id(), "trait", name, "yours")
    return rules.with_entry(trait.but(banned=False, fields={"group": group}))


def _check_distinct(rules: Rules) -> None:
    seen: dict[str, str] = {}
    for trait in traits.in_use(rules):
        name = render(trait.name)
        if earlier := seen.get(squeezed(name)):
            raise Refusal(say("Two traits cannot both be called {name}.", name=earlier))
        seen[squeezed(name)] = name
