"""How two versions of a character, or two sets of rules, differ."""

from typing import Any, NamedTuple

from frontier_desk.tabletop.character.character import MODES, STATUSES
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Text, render, say, signed, tr
from frontier_desk.tabletop.rules.rulebook import Rules


class Difference(NamedTuple):
    name: str
    before: str
    after: str


def between(old: Scene[Any], new: Scene[Any]) -> list[Difference]:
    before, after = _facts(old), _facts(new)
    found = [
        Difference(name, before.get(name, ""), after.get(name, ""))
        for name in before | after
        if before.get(name, "") != after.get(name, "")
    ]
    if not found and old.character != new.character:
        found.append(Difference(tr("Other details"), "", tr("changed")))
    return found


def _facts(scene: Scene[Any]) -> dict[str, str]:
    character = scene.character
    facts: list[tuple[Text, Text | int]] = [
        (say("Name"), character.name),
        (say("Concept"), character.concept),
        (say("Mode"), MODES[character.mode]),
        (say("Status"), STATUSES[character.status]),
        (say("Portrait"), character.portrait[:6]),
        (say("Notes"), character.notes),
        *scene.game.values(scene),
    ]
    found = {render(name): render(say("{value}", value=value)) for name, value in facts}
    counts: dict[str, int] = {}
    for held in scene.everything_held:
        name = render(held.title)
        counts[name] = counts.get(name, 0) + 1
        if counts[name] > 1:
            found[name] = f"× {counts[name]}"
        found.setdefault(name, str(held.level) if len(held.entry.levels) > 1 else tr("yes"))
    for line in character.ledger:
        name = tr("Ledger, {date}: {note}", date=line.date, note=line.note)
        found[name] = f"{found.get(name, '')} {signed(line.amount)}".strip()
    for adjustment in character.adjustments:
        found[tr("Adjustment: {name}", name=adjustment.name)] = signed(adjustment.amount)
    return found


def in_rules(built: Scene[Any], here: Rules) -> list[Text]:
    """Where a campaign's rules differ from those that a character was built under."""
    found: list[Text] = []
    for option in here.option_fields:
        theirs, ours = built.options.given[option.id], here.options.given[option.id]
        if theirs != ours:
            values = {"theirs": option.show(theirs), "ours": option.show(ours)}
            found.append(
                say("{name}: built with {theirs}, here {ours}.", name=option.name, **values)
            )
    for entry in {held.entry.id: held.entry for held in built.everything_held}.values():
        if entry.id not in here.entries:
            found.append(
                say("{name} is not in this campaign’s rules; it is kept.", name=entry.name)
            )
        elif entry.but(offered=True) != here.entries[entry.id].but(offered=True):
            found.append(
                say("{name} differs here; this campaign’s version applies.", name=entry.name)
            )
    return found
