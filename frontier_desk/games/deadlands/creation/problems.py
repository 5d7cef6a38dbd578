"""The to-do list: the steps of making a hero, and what breaks the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator

from frontier_desk.games.deadlands.character import Sheet, is_revised
from frontier_desk.games.deadlands.core.cash import purse
from frontier_desk.games.deadlands.core.picks import (
    Concentration,
    Edge,
    HarrowedPower,
    is_harrowed,
    picks_of,
)
from frontier_desk.games.deadlands.core.traits import (
    all_traits,
    aptitude_for,
    aptitude_level,
    aptitudes,
    titled,
    trait_named,
)
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.games.deadlands.rules.weapons import Weapon, damage_of
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.ledger import as_created, standing_purchases
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.messages import Message, Refusal, Text, say, say_count
from frontier_desk.tabletop.money import in_dollars

POWERS_BY_GIFT: dict[str, tuple[str, ...]] = {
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


def starting_needs(sheet: Sheet, edge: Edge) -> list[Pick]:
    """The Aptitudes that an Arcane Background starts with and the hero lacks."""
    needs = list(listed_picks(sheet.rules, ["aptitude"], edge.needs))
    if is_revised(sheet) and edge.gift in _REVISED_APTITUDES:
        needs.append(Pick(sheet.rules.entries[_REVISED_APTITUDES[edge.gift]]))
    return [
        need for need in needs if aptitude_level(sheet, need.entry.id, need.detail) < need.level
    ]


def present_needs(sheet: Sheet, edge: Edge) -> list[Pick]:
    """After creation, only the Aptitude that the powers are rolled with is still asked for."""
    needs = starting_needs(sheet, edge)
    if sheet.creating:
        return needs
    return [need for need in needs if need.entry.id in _REVISED_APTITUDES.values()]


def need_name(need: Pick) -> Message:
    """Such as "Academia: occult 3"."""
    return say("{name} {level}", name=titled(need.entry, need.detail), level=need.level)


def hero_problems(sheet: Sheet) -> Iterator[Problem]:
    """In the order in which a player would see to them."""
    hero = sheet.character
    if sheet.creating:
        for step in _deal_steps(sheet):
            yield Problem(say("Traits"), step, "deal", chore=True)
    if hero.mode != "free":
        for edge in picks_of(sheet, Edge):
            yield from _arcane_steps(sheet, edge)
    for held in sheet.held("concentration", "harrowed-power", "aptitude", "weapon"):
        if not held.pick.waived and (fault := _pick_fault(sheet, held)):
            yield Problem(held.entry.name, fault, held.id)
    if sheet.creating:
        yield from _creation_limits(sheet)
    if is_harrowed(sheet) and hero.mode != "free":
        yield from _harrowed_problems(sheet)
    if hero.mode == "play" and sheet.options.flag("one-step"):
        yield from _hasty_purchases(sheet)
    for decision in hero.decisions:
        message = say("Still to settle: {decision}", decision=decision.name)
        yield Problem(say("Still to settle"), message, "decisions", chore=True)
    if hero.blows:
        message = say("Wounds are waiting: spend Fate Chips on them, or take them.")
        yield Problem(say("Wounds"), message, "wounds", chore=True)


@remembered
def faults_by_anchor(sheet: Sheet) -> dict[str, list[Message]]:
    """Every name on the sheet asks whether it is at fault."""
    faults: dict[str, list[Message]] = {}
    for problem in hero_problems(sheet):
        if not problem.chore:
            faults.setdefault(problem.anchor, []).append(problem.message)
    return faults


def _deal_steps(sheet: Sheet) -> Iterator[Message]:
    if not sheet.character.deal:
        yield say("Deal twelve cards for your Traits, or enter a real draw.")
        return
    if deal.drops_left(sheet) > 0:
        yield say("Drop two cards, but no deuce or Joker.")
    placed = deal.placed(sheet)
    open_traits = tuple(trait.name for trait in all_traits(sheet.rules) if trait.id not in placed)
    if open_traits:
        yield say("Place a card on {traits}.", traits=open_traits)


def _arcane_steps(sheet: Sheet, edge: Edge) -> Iterator[Problem]:
    kinds = POWERS_BY_GIFT.get(edge.gift, ())
    anchor = kinds[0] if kinds else edge.id
    if not edge.held.pick.waived:
        for need in present_needs(sheet, edge):
            message = say("{name} calls for {need}.", name=edge.title, need=need_name(need))
            yield Problem(edge.entry.name, message, anchor, chore=True)
    for kind in kinds:
        if sheet.creating and kind in _FIRST_POWER and not sheet.held(kind):
            yield Problem(edge.entry.name, _FIRST_POWER[kind], kind, chore=True)
        if budget := budgets.starting(sheet, kind):
            for problem in budget.problems():
                if sheet.creating or not problem.chore:
                    yield problem


def _pick_fault(sheet: Sheet, held: Held) -> Message | None:
    match held.entry.kind:
        case "concentration" if not sheet.taken(Concentration.of(held).aptitude):
            return say("{name} belongs to no Aptitude on the sheet.", name=held.title)
        case "harrowed-power" if HarrowedPower.of(held).steps:
            if not trait_named(sheet.rules, held.pick.detail):
                return say("{name} must name a Trait.", name=held.title)
        case "weapon":
            return _damage_fault(sheet, Weapon.of(held))
        case "aptitude" if sheet.creating and held.entry.id == "medicine":
            knows_surgery = aptitude_for(sheet, "medicine", "surgery")
            if knows_surgery and not aptitude_for(sheet, "medicine", "general"):
                return say("Surgery needs general medicine first.")
    return None


def _damage_fault(sheet: Sheet, weapon: Weapon) -> Message | None:
    try:
        damage_of(sheet, weapon, yards=0)
    except Refusal:
        return say("{name} needs its damage as dice, such as 3d6 or STR+2d8.", name=weapon.title)
    return None


def _over_cap(picks: Iterable[Held], cap: int) -> list[Held]:
    return [held for held in picks if held.level > cap and not held.pick.waived]


def _creation_limits(sheet: Sheet) -> Iterator[Problem]:
    yield from budgets.points(sheet).problems()
    created = as_created(sheet)
    cap = sheet.options.number("aptitude-cap")
    for held in _over_cap(aptitudes(created) + budgets.leveled_powers(created), cap):
        message = say("{name} cannot start above {cap}.", name=held.title, cap=cap)
        yield Problem(held.entry.name, message, held.id)
    hindrances = budgets.hindrances(sheet)
    if not hindrances.spent:
        message = say_count(
            "Hindrances give up to {count} more point.",
            "Hindrances give up to {count} more points.",
            hindrances.allowed,
        )
        yield Problem(hindrances.name, message, hindrances.anchor, chore=True)
    debt = -purse(sheet)
    if sheet.character.cents is None and debt > 0:
        yield Problem(
            say("Cash"), say("The gear costs ${debt} too much.", debt=in_dollars(debt)), "gear"
        )


def _harrowed_problems(sheet: Sheet) -> Iterator[Problem]:
    if sheet.character.manitou == "unknown":
        message = say("Draw a card for the manitou, or enter its Spirit.")
        yield Problem(say("Manitou"), message, "harrowed", chore=True)
    if not sheet.creating:
        return
    yield from budgets.harrowed_powers(sheet).problems()
    if sheet.character.manitou == "minor":
        cap = budgets.power_cap(sheet)
        for held in _over_cap(as_created(sheet).held("harrowed-power"), cap):
            message = say(
                "With a minor manitou, {name} cannot start above {cap}.", name=held.title, cap=cap
            )
            yield Problem(held.entry.name, message, held.id)


def _trait_or_aptitude_name(sheet: Sheet, id: str) -> Text:
    if id in sheet.rules.ratings:
        return sheet.rules.ratings[id].name
    held = sheet.find(id)
    if held and held.entry.kind == "aptitude":
        return held.title
    return ""


def _hasty_purchases(sheet: Sheet) -> Iterator[Problem]:
    steps: Counter[str] = Counter()
    for line in standing_purchases(sheet.character):
        if line.purchase and line.date == sheet.today:
            steps[line.purchase.target] += 1
    for target, count in steps.items():
        name = _trait_or_aptitude_name(sheet, target)
        if name and count > 1:
            message = say_count(
                "{name} rose {count} step today; one is usual.",
                "{name} rose {count} steps today; one is usual.",
                count,
                name=name,
            )
            yield Problem(name, message, target, chore=True)
