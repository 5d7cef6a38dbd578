"""Deciding prerequisites. The same walk says what is needed, what is held and what to buy."""

from dataclasses import dataclass
from typing import Any

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.scene import Change, Scene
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


@dataclass(frozen=True)
class Remedy:
    name: Text
    change: Change[Any]


@dataclass(frozen=True)
class Verdict:
    met: bool
    need: Text
    have: Text = ""
    origin: Origin = "base"
    remedies: tuple[Remedy, ...] = ()


def verdicts(scene: Scene[Any], entry: Entry) -> list[Verdict]:
    return [_decide(scene, need) for need in entry.requires]


def qualifies(scene: Scene[Any], entry: Entry) -> bool:
    return not entry.banned and all(verdict.met for verdict in verdicts(scene, entry))


def _decide(scene: Scene[Any], need: Requirement) -> Verdict:
    match need:
        case AtLeast():
            return _decide_rating(scene, need)
        case Has():
            return _decide_entry(scene, need)
        case OptionOn():
            names = {option.id: option.name for option in scene.rules.book.options}
            wanted = say("the option “{name}”", name=names.get(need.of, need.of))
            return Verdict(
                need.of in names and scene.options.flag(need.of), wanted, origin=need.origin
            )
        case Waiver():
            return Verdict(False, say("the GM’s waiver"), origin=need.origin)
    parts = [_decide(scene, part) for part in need.of]
    needs = tuple(part.need for part in parts)
    have = say("{list}", list=tuple(part.have or "—" for part in parts))
    remedies = tuple(remedy for part in parts for remedy in part.remedies)
    match need:
        case AllOf():
            met, wanted = all(part.met for part in parts), say("all of {list}", list=needs)
        case AnyOf():
            met, wanted = any(part.met for part in parts), say("one of {list}", list=needs)
        case NoneOf():
            met, wanted = not any(part.met for part in parts), say("none of {list}", list=needs)
            remedies = ()
    return Verdict(met, wanted, have, need.origin, () if met else remedies)


def _decide_rating(scene: Scene[Any], need: AtLeast) -> Verdict:
    rating = scene.rules.ratings.get(need.of)
    if rating is None:
        return Verdict(False, need.of, origin=need.origin)
    wanted = scene.game.purchase_name(scene, rating, need.level)
    present = scene.rating(rating.id)
    have = scene.game.level_name(scene, rating, present)
    if present >= need.level:
        return Verdict(True, wanted, have, need.origin)
    remedy = Remedy(
        say("Raise {name}", name=rating.name),
        lambda scene: ledger.set_rating(scene, rating.id, need.level),
    )
    return Verdict(False, wanted, have, need.origin, (remedy,) if need.level <= rating.most else ())


def _decide_entry(scene: Scene[Any], need: Has) -> Verdict:
    held = scene.taken(need.of, need.detail)
    entry = held.entry if held else scene.rules.entries.get(need.of)
    if entry is None:
        return Verdict(False, need.of, say("none"), need.origin)
    level = min((step for step in entry.levels if step >= need.level), default=need.level)
    pick = Pick(entry, level, need.detail)
    wanted = Held.of(pick, entry).title
    if need.level:
        wanted = say("{name} {level}", name=wanted, level=need.level)
    if held is None:
        remedy = Remedy(say("Take {name}", name=wanted), lambda scene: ledger.take(scene, pick))
        return Verdict(False, wanted, say("none"), need.origin, (remedy,))
    if held.level >= need.level:
        return Verdict(True, wanted, str(held.level), need.origin)
    remedy = Remedy(
        say("Raise {name}", name=held.title), lambda scene: ledger.set_level(scene, held.id, level)
    )
    return Verdict(False, wanted, str(held.level), need.origin, (remedy,))


def circle(rules: Rules, entry: Entry) -> list[Entry]:
    """Entries that can only be taken after each other, starting with `entry`; empty if none."""
    trails = [[entry]]
    seen: set[str] = set()
    for trail in trails:
        for id in _entries_demanded(trail[-1].requires):
            if id == entry.id:
                return trail
            if id not in seen and id in rules.entries:
                seen.add(id)
                trails.append([*trail, rules.entries[id]])
    return []


def _entries_demanded(needs: tuple[Requirement, ...]) -> list[str]:
    ids = []
    for need in needs:
        if isinstance(need, Has):
            ids.append(need.of)
        elif isinstance(need, AllOf):
            ids.extend(_entries_demanded(need.of))
    return ids
