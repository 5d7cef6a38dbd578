"""Deciding prerequisites. The same walk says what is needed, what is held and what to buy."""

from functools import partial
from typing import Any

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Origin
from frontier_desk.tabletop.rules.entries import (
    AllOf,
    AnyOf,
    AtLeast,
    Entry,
    Has,
    NoneOf,
    OptionOn,
    Requirement,
    Waiver,
)
from frontier_desk.tabletop.rules.rulebook import Rules


@immutable
class Remedy:
    """A purchase that would help to meet a prerequisite."""

    name: Text
    change: Change[Any]


@immutable
class Verdict:
    """Whether a prerequisite is met, with what it needs and what the character has, in words."""

    met: bool
    need: Text
    have: Text = ""
    origin: Origin = "base"
    remedies: tuple[Remedy, ...] = ()


def verdicts(scene: Scene[Any], entry: Entry) -> list[Verdict]:
    """One for each of the entry's prerequisites."""
    return [_decide(scene, need) for need in entry.requires]


def qualifies(scene: Scene[Any], entry: Entry) -> bool:
    """Whether the entry is allowed, and the character meets all its prerequisites."""
    return not entry.banned and all(verdict.met for verdict in verdicts(scene, entry))


def _decide(scene: Scene[Any], need: Requirement) -> Verdict:
    match need:
        case AtLeast():
            return _decide_rating(scene, need)
        case Has():
            return _decide_entry(scene, need)
        case OptionOn():
            return _decide_option(scene, need)
        case Waiver():
            return Verdict(False, say("the GM’s waiver"), origin=need.origin)
    return _decide_several(scene, need)


def _decide_option(scene: Scene[Any], need: OptionOn) -> Verdict:
    names = {option.id: option.name for option in scene.rules.book.options}
    wanted = say("the option “{name}”", name=names.get(need.of, need.of))
    met = need.of in names and scene.options.flag(need.of)
    return Verdict(met, wanted, origin=need.origin)


def _decide_several(scene: Scene[Any], need: AllOf | AnyOf | NoneOf) -> Verdict:
    parts = [_decide(scene, part) for part in need.of]
    parts_met = [part.met for part in parts]
    needs = tuple(part.need for part in parts)
    match need:
        case AllOf():
            met = all(parts_met)
            wanted = say("all of {list}", list=needs)
        case AnyOf():
            met = any(parts_met)
            wanted = say("one of {list}", list=needs)
        case NoneOf():
            met = not any(parts_met)
            wanted = say("none of {list}", list=needs)
    have = say("{list}", list=tuple(part.have or "—" for part in parts))
    remedies: tuple[Remedy, ...] = ()
    if not met and not isinstance(need, NoneOf):
        for part in parts:
            remedies += part.remedies
    return Verdict(met, wanted, have, origin=need.origin, remedies=remedies)


def _decide_rating(scene: Scene[Any], need: AtLeast) -> Verdict:
    rating = scene.rules.ratings.get(need.of)
    if rating is None:
        return Verdict(False, need.of, origin=need.origin)
    wanted = scene.game.purchase_name(scene, rating, need.level)
    present = scene.rating(rating.id)
    have = scene.game.level_name(scene, rating, present)
    met = present >= need.level
    if met or need.level > rating.most:
        return Verdict(met, wanted, have, origin=need.origin)
    raise_it = partial(ledger.set_rating, id=rating.id, level=need.level)
    remedy = Remedy(say("Raise {name}", name=rating.name), raise_it)
    return Verdict(False, wanted, have, origin=need.origin, remedies=(remedy,))


def _decide_entry(scene: Scene[Any], need: Has) -> Verdict:
    held = scene.taken(need.of, need.detail)
    entry = held.entry if held else scene.rules.entries.get(need.of)
    if entry is None:
        return Verdict(False, need.of, say("none"), origin=need.origin)
    level = min((step for step in entry.levels if step >= need.level), default=need.level)
    pick = Pick(entry, level, need.detail)
    wanted = Held.of(pick, entry).title
    if need.level:
        wanted = say("{name} {level}", name=wanted, level=need.level)
    if held is None:
        remedy = Remedy(say("Take {name}", name=wanted), partial(ledger.take, pick=pick))
        return Verdict(False, wanted, say("none"), origin=need.origin, remedies=(remedy,))
    if held.level >= need.level:
        return Verdict(True, wanted, str(held.level), origin=need.origin)
    raise_it = partial(ledger.set_level, pick_id=held.id, level=level)
    remedy = Remedy(say("Raise {name}", name=held.title), raise_it)
    return Verdict(False, wanted, str(held.level), origin=need.origin, remedies=(remedy,))


def prerequisite_circle(rules: Rules, entry: Entry) -> list[Entry]:
    """Entries that can only be taken after each other, starting with `entry`; empty if none."""
    paths = [[entry]]
    seen: set[str] = set()
    for path in paths:
        for id in _entries_demanded(path[-1].requires):
            if id == entry.id:
                return path
            if id not in seen and id in rules.entries:
                seen.add(id)
                paths.append([*path, rules.entries[id]])
    return []


def _entries_demanded(needs: tuple[Requirement, ...]) -> list[str]:
    """The ids of the entries that there is no way around."""
    ids = []
    for need in needs:
        if isinstance(need, Has):
            ids.append(need.of)
        elif isinstance(need, AllOf):
            ids.extend(_entries_demanded(need.of))
    return ids
