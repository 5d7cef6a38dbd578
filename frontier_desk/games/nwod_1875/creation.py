"""Creation budgets, experience prices and what the sheet flags."""

from collections.abc import Iterator, Sequence
from math import ceil

from frontier_desk.games.nwod_1875.changeling import creation as changelings
from frontier_desk.games.nwod_1875.changeling import nature, pledges, wyrd
from frontier_desk.games.nwod_1875.changeling.contracts import Contract
from frontier_desk.games.nwod_1875.character import GROUPS, Sheet, conscience
from frontier_desk.games.nwod_1875.rules.armor import Armor
from frontier_desk.games.nwod_1875.rules.merits import Merit, Specialty, specialties_in
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.ledger import as_created, standing_purchases
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.problems import Budget, Problem
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Message, Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry, Rating

PRIORITIES = ("primary", "secondary", "tertiary")
STARTING_MORALITY = 7
_CREATURE_TOP = 10

_BUDGET_NAMES = {
    "mental-attribute": say("Mental Attributes"),
    "physical-attribute": say("Physical Attributes"),
    "social-attribute": say("Social Attributes"),
    "mental-skill": say("Mental Skills"),
    "physical-skill": say("Physical Skills"),
    "social-skill": say("Social Skills"),
}


@immutable(kw_only=True)
class Goods(PickView):
    """Anything that has a cost in dots of Resources."""

    kinds = ("weapon", "armor", "horse")

    cost: int


def points(dots: int) -> int:
    """What so many dots cost at creation. The fifth costs two."""
    if dots >= 5:
        return dots + 1
    return dots


def spent_on(sheet: Sheet, ratings: Sequence[Rating]) -> int:
    """What the dots in these ratings cost at creation."""
    return sum(points(sheet.rating(rating.id)) - rating.blank for rating in ratings)


def rating_limits(sheet: Sheet, rating: Rating) -> Rating:
    """A high Wyrd lifts the cap on Attributes and Skills. A creature's go from 0 to 10."""
    if not rating.group.endswith(("-attribute", "-skill")):
        return rating
    if sheet.character.creature:
        return rating.but(least=0, most=_CREATURE_TOP)
    if sheet.character.changeling:
        return rating.but(most=wyrd.limits(sheet).trait_cap)
    return rating


def group_budgets(sheet: Sheet, kind: str) -> dict[str, Budget]:
    """For "attribute" or "skill". The group with the most dots is taken to be the primary one."""
    sheet = as_created(sheet)
    spent = {}
    for name in GROUPS:
        group = f"{name}-{kind}"
        spent[group] = spent_on(sheet, sheet.rules.group(group))
    ranked = sorted(spent, key=spent.__getitem__, reverse=True)
    allowances = [sheet.options.number(f"{priority}-{kind}s") for priority in PRIORITIES]
    allowances.sort(reverse=True)
    budgets = {}
    for group, dots in spent.items():
        allowed = allowances[ranked.index(group)]
        anchor = sheet.rules.group(group)[0].id
        budgets[group] = Budget(_BUDGET_NAMES[group], dots, allowed, anchor)
    return budgets


def specialty_budget(sheet: Sheet) -> Budget:
    """The specialties taken at creation."""
    taken = len(as_created(sheet).held("specialty"))
    allowed = sheet.options.number("specialties") + len(changelings.free_specialties(sheet))
    return Budget(say("Specialties"), taken, allowed, "specialties")


def merit_budget(sheet: Sheet) -> Budget:
    """The merit dots spent at creation. The first dot of a Mantle comes with its Court."""
    sheet = as_created(sheet)
    spent = sum(points(merit.level) for merit in sheet.held("merit"))
    spent += max(0, points(nature.mantle(sheet)) - 1)
    spent += changelings.wyrd_in_merit_dots(sheet)
    return Budget(say("Merits"), spent, sheet.options.number("merit-dots"), "merits")


def _morality_given_up(sheet: Sheet) -> int:
    return STARTING_MORALITY - as_created(sheet).rating(conscience(sheet).id)


def opening_balance(sheet: Sheet) -> int:
    """The experience that a new character gets for giving up Morality or Clarity."""
    if not sheet.creating:
        return 0
    dots = min(_morality_given_up(sheet), sheet.options.number("morality-trade-most"))
    return max(0, dots) * sheet.options.number("morality-trade")


def price(sheet: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
    """Each new dot is paid for in turn, also those of a merit with a fixed rating."""
    first_new_dot = (before or 0) + 1
    dots = sum(range(first_new_dot, after + 1))
    if isinstance(thing, Rating):
        return dots * _price_per_dot(sheet, thing)
    match thing.entry.kind:
        case "specialty":
            return sheet.options.number("specialty-price")
        case "contract" | "clause":
            return changelings.price(sheet, thing, dots)
        case "court" if before:
            return dots * sheet.options.number("merit-price")
        case "merit":
            if len(thing.entry.levels) == 1 and sheet.options.flag("flat-merit-price"):
                dots = after
            full = dots * sheet.options.number("merit-price")
            return ceil(full / 2) if nature.is_half_price(sheet, thing.entry) else full
    return 0


def _price_per_dot(sheet: Sheet, rating: Rating) -> int:
    if rating.group == "creature":
        return 0
    _, _, kind = rating.group.partition("-")
    return sheet.options.number(f"{kind or rating.id}-price")


def cost_note(sheet: Sheet, entry: Entry) -> Text:
    """A merit's dots, or the key numbers and the cost of goods."""
    if entry.kind == "contract":
        return say("affinity") if Contract.of_entry(entry).has_affinity(sheet) else ""
    if entry.kind in ("merit", "clause"):
        least = "•" * min(entry.levels)
        most = "•" * max(entry.levels)
        if least == most:
            return least
        return say("{least} to {most}", least=least, most=most)
    notes: list[Text] = []
    if entry.kind == "weapon":
        weapon = Weapon.of_entry(entry)
        notes = [weapon.damage_code, weapon.ranges]
    elif entry.kind == "armor":
        notes = [Armor.of_entry(entry).rating]
    if cost := Goods.of_entry(entry).cost:
        notes.append(say("Cost {dots}", dots="•" * cost))
    return joined(notes)


def problems(sheet: Sheet) -> Iterator[Problem]:
    """What is wrong with the sheet, or is still to do."""
    if sheet.character.creature:
        return
    for held in sheet.held("merit", "specialty"):
        fault = _pick_fault(sheet, held)
        if fault and not held.pick.waived:
            yield Problem(held.entry.name, fault, held.id)
    yield from changelings.problems(sheet)
    yield from pledges.problems(sheet)
    rating = conscience(sheet)
    if sheet.rating(rating.id) == 0:
        message = say("At {name} 0 the GM takes over.", name=rating.name)
        yield Problem(rating.name, message, rating.id)
    if sheet.creating:
        yield from _creation_problems(sheet)


def _creation_problems(sheet: Sheet) -> Iterator[Problem]:
    for kind in ("attribute", "skill"):
        for budget in group_budgets(sheet, kind).values():
            yield from budget.problems()
    yield from specialty_budget(sheet).problems()
    yield from _free_specialty_problems(as_created(sheet))
    yield from merit_budget(sheet).problems()
    most = sheet.options.number("morality-trade-most")
    if not 0 <= _morality_given_up(sheet) <= most:
        least = STARTING_MORALITY - most
        rating = conscience(sheet)
        message = say(
            "{name} starts at 7, or as low as {least} in trade for XP.",
            name=rating.name,
            least=least,
        )
        yield Problem(rating.name, message, rating.id)
    if not (sheet.character.virtue and sheet.character.vice):
        yield Problem(say("Virtue"), say("Choose a Virtue and a Vice."), "nature", chore=True)


def _free_specialty_problems(sheet: Sheet) -> Iterator[Problem]:
    for allowed in changelings.free_specialties(sheet):
        if not specialties_in(sheet, *allowed):
            names = tuple(sheet.rules.ratings[id].name for id in allowed)
            message = say("Take the free specialty in one of: {skills}.", skills=names)
            yield Problem(say("Specialties"), message, "specialties", chore=True)


def suits(sheet: Sheet, entry: Entry) -> bool:
    """Some merits are only for mortals, and some only for changelings."""
    view = Merit.of_entry(entry)
    if sheet.character.changeling:
        return not view.mortal_only
    return not view.changeling_only


def _pick_fault(sheet: Sheet, held: Held) -> Message | None:
    if held.entry.kind == "specialty":
        skill = sheet.rules.ratings.get(Specialty.of(held).skill)
        if skill and not sheet.rating(skill.id):
            return say("{name} needs a dot in {skill}.", name=held.title, skill=skill.name)
        return None
    merit = Merit.of(held)
    if merit.creation_only and _was_bought(sheet, held):
        return say("{name} can only be taken at creation.", name=merit.title)
    if merit.mortal_only and sheet.character.changeling:
        return say("{name} is only for mortals.", name=merit.title)
    if merit.changeling_only and not sheet.character.changeling:
        return say("{name} is only for changelings.", name=merit.title)
    return None


def _was_bought(sheet: Sheet, held: Held) -> bool:
    for line in standing_purchases(sheet.character):
        if line.purchase and line.purchase.target == held.id:
            return True
    return False
