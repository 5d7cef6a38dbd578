"""The to-do list: the steps of making a hero, and what breaks the rules."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from frontier_desk.games.deadlands.character import Hero, Sheet, is_harrowed, revised, traits
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.traits import (
    aptitude_for,
    aptitude_level,
    aptitudes,
    titled,
    trait_named,
)
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.ledger import as_created, standing_purchases
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.messages import Message, english, say, say_count
from frontier_desk.tabletop.rules.rulebook import Rules

POWERS = {
    "huckster": ("hex",),
    "mad-scientist": ("gizmo",),
    "blessed": ("miracle",),
    "shaman": ("ritual", "favor"),
}
_REVISED_APTITUDES = {"huckster": "hexslingin", "shaman": "ritual"}
_FIRST_POWER = {
    "hex": say("A huckster needs hexes: add some."),
    "miracle": say("The blessed start with Protection, and more miracles by their faith."),
    "ritual": say("A shaman needs rituals, to earn favors with."),
}


def blank(rules: Rules) -> Hero:
    """`untouched` lets a spreadsheet's own native tongue and home take their place."""
    free = (
        Pick(
            entry,
            min(entry.values.number("free"), max(entry.levels)),
            english(entry.suggestions[0]) if entry.suggestions else "",
            fields={"untouched": True},
            id=f"free-{entry.id}",
        )
        for entry in rules.offered("aptitude")
        if entry.values.number("free") > 0
    )
    return Hero(picks=tuple(free))


def starting_needs(sheet: Sheet, edge: Held) -> list[Pick]:
    """The Aptitudes that an Arcane Background starts with and the hero lacks."""
    needs = list(listed_picks(sheet.rules, ["aptitude"], edge.text("needs")))
    if revised(sheet) and (aptitude := _REVISED_APTITUDES.get(edge.text("gift"))):
        needs.append(Pick(sheet.rules.entries[aptitude]))
    return [n for n in needs if aptitude_level(sheet, n.entry.id, n.detail) < n.level]


def wanting(sheet: Sheet, edge: Held) -> list[Pick]:
    """After creation, only the Aptitude that the powers are rolled with is still asked for."""
    lasting = _REVISED_APTITUDES.values()
    return [n for n in starting_needs(sheet, edge) if sheet.creating or n.entry.id in lasting]


def need_name(need: Pick) -> Message:
    return say("{name} {level}", name=titled(need.entry, need.detail), level=need.level)


def problems(sheet: Sheet) -> Iterator[Problem]:
    if sheet.creating:
        yield from _deal_steps(sheet)
    yield from _arcane_steps(sheet)
    yield from _pick_problems(sheet)
    if sheet.creating:
        yield from _creation_limits(sheet)
    if is_harrowed(sheet) and sheet.character.mode != "free":
        yield from _harrowed_problems(sheet)
    if sheet.character.mode == "play" and sheet.options.flag("one-step"):
        yield from _hasty_purchases(sheet)
    for decision in sheet.character.decisions:
        message = say("Still to settle: {decision}", decision=decision.name)
        yield Problem(say("Still to settle"), message, "decisions", chore=True)
    if sheet.character.blows:
        message = say("Wounds are waiting: spend Fate Chips on them, or take them.")
        yield Problem(say("Wounds"), message, "wounds", chore=True)


@lru_cache(maxsize=1)
def faults_by_spot(sheet: Sheet) -> dict[str, list[Message]]:
    """Every name on the sheet asks whether it is at fault."""
    faults: dict[str, list[Message]] = {}
    for problem in problems(sheet):
        if not problem.chore:
            faults.setdefault(problem.anchor, []).append(problem.message)
    return faults


def _deal_steps(sheet: Sheet) -> Iterator[Problem]:
    steps = []
    if not sheet.character.deal:
        steps.append(say("Deal twelve cards for your Traits, or enter a real draw."))
    else:
        if deal.drops_left(sheet) > 0:
            steps.append(say("Drop two cards, but no deuce or Joker."))
        if left := tuple(t.name for t in traits(sheet.rules) if t.id not in deal.placed(sheet)):
            steps.append(say("Place a card on {traits}.", traits=left))
    return (Problem(say("Traits"), step, "deal", chore=True) for step in steps)


def _arcane_steps(sheet: Sheet) -> Iterator[Problem]:
    if sheet.character.mode == "free":
        return
    for edge in sheet.held("edge"):
        kinds = POWERS.get(edge.text("gift"), ())
        for need in () if edge.pick.waived else wanting(sheet, edge):
            message = say("{name} calls for {need}.", name=edge.title, need=need_name(need))
            yield Problem(edge.entry.name, message, kinds[0] if kinds else edge.id, chore=True)
        for kind in kinds:
            if sheet.creating and kind in _FIRST_POWER and not sheet.held(kind):
                yield Problem(edge.entry.name, _FIRST_POWER[kind], kind, chore=True)
            if budget := budgets.starting(sheet, kind):
                yield from (each for each in budget.problems() if sheet.creating or not each.chore)


def _pick_fault(sheet: Sheet, held: Held) -> Message | None:
    if held.entry.kind == "concentration":
        if not sheet.taken(held.text("aptitude")):
            return say("{name} belongs to no Aptitude on the sheet.", name=held.title)
    elif held.number("steps") and not trait_named(sheet.rules, held.pick.detail):
        return say("{name} must name a Trait.", name=held.title)
    elif sheet.creating and held.entry.id == "medicine" and _only_surgery(sheet):
        return say("Surgery needs general medicine first.")
    return None


def _only_surgery(sheet: Sheet) -> bool:
    surgery, general = (aptitude_for(sheet, "medicine", each) for each in ("surgery", "general"))
    return surgery is not None and general is None


def _pick_problems(sheet: Sheet) -> Iterator[Problem]:
    for held in sheet.held("concentration", "harrowed-power", "aptitude"):
        if not held.pick.waived and (message := _pick_fault(sheet, held)):
            yield Problem(held.entry.name, message, held.id)


def _over_cap(picks: list[Held], cap: int, message: Message) -> Iterator[Problem]:
    for held in picks:
        if held.level > cap and not held.pick.waived:
            arguments = {"name": held.title, "cap": cap}
            yield Problem(held.entry.name, message.but(arguments=arguments), held.id)


def _creation_limits(sheet: Sheet) -> Iterator[Problem]:
    yield from budgets.points(sheet).problems()
    created = as_created(sheet)
    leveled = aptitudes(created) + ([] if revised(sheet) else created.held("hex", "ritual"))
    cap = sheet.options.number("aptitude-cap")
    yield from _over_cap(leveled, cap, say("{name} cannot start above {cap}."))
    hindrances = budgets.hindrances(sheet)
    if not hindrances.spent:
        message = say_count(
            "Hindrances give up to {count} more point.",
            "Hindrances give up to {count} more points.",
            hindrances.allowed,
        )
        yield Problem(hindrances.name, message, hindrances.anchor, chore=True)
    if sheet.character.cash is None and (debt := -derived.purse(sheet).total) > 0:
        yield Problem(say("Cash"), say("The gear costs ${debt} too much.", debt=debt), "gear")


def _harrowed_problems(sheet: Sheet) -> Iterator[Problem]:
    if sheet.character.manitou == "unknown":
        message = say("Draw a card for the manitou, or enter its Spirit.")
        yield Problem(say("Manitou"), message, "harrowed", chore=True)
    if sheet.creating:
        yield from budgets.powers(sheet).problems()
        message = say("With a minor manitou, {name} cannot start above {cap}.")
        if sheet.character.manitou == "minor":
            powers = as_created(sheet).held("harrowed-power")
            yield from _over_cap(powers, budgets.power_cap(sheet), message)


def _hasty_purchases(sheet: Sheet) -> Iterator[Problem]:
    today = (line for line in standing_purchases(sheet.character) if line.date == sheet.today)
    steps = Counter(line.purchase.target for line in today if line.purchase)
    for target, count in steps.items():
        rating, held = sheet.rules.ratings.get(target), sheet.find(target)
        name = (
            rating.name if rating else held.title if held and held.entry.kind == "aptitude" else ""
        )
        if name and count > 1:
            message = say_count(
                "{name} rose {count} step today; one is usual.",
                "{name} rose {count} steps today; one is usual.",
                count,
                name=name,
            )
            yield Problem(name, message, target, chore=True)
