"""Creation budgets, experience prices and what the sheet flags."""

from collections.abc import Iterator
from dataclasses import dataclass

from frontier_desk.games.nwod_1875.character import GROUPS, Sheet
from frontier_desk.games.nwod_1875.rules import changeling
from frontier_desk.games.nwod_1875.rules.armor import Armor
from frontier_desk.games.nwod_1875.rules.merits import Merit, Specialty
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.ledger import as_created, standing_purchases
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.problems import Budget, Problem
from frontier_desk.tabletop.messages import Message, Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry, Rating

PRIORITIES = ("primary", "secondary", "tertiary")
STARTING_MORALITY = 7

_BUDGET_NAMES = {
    "mental-attribute": say("Mental Attributes"),
    "physical-attribute": say("Physical Attributes"),
    "social-attribute": say("Social Attributes"),
    "mental-skill": say("Mental Skills"),
    "physical-skill": say("Physical Skills"),
    "social-skill": say("Social Skills"),
}


@dataclass(frozen=True, kw_only=True)
class Goods(PickView):
    """Anything that has a cost in dots of Resources."""

    kinds = ("weapon", "armor", "horse")

    cost: int


def points(dots: int) -> int:
    """What so many dots cost at creation. The fifth costs two."""
    if dots >= 5:
        return dots + 1
    return dots


def group_budgets(sheet: Sheet, kind: str) -> dict[str, Budget]:
    """For "attribute" or "skill". The group with the most dots is taken to be the primary one."""
    sheet = as_created(sheet)
    spent = {}
    for name in GROUPS:
        group = f"{name}-{kind}"
        spent[group] = 0
        for rating in sheet.rules.group(group):
            spent[group] += points(sheet.rating(rating.id)) - rating.blank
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
    return Budget(say("Specialties"), taken, sheet.options.number("specialties"), "specialties")


def merit_budget(sheet: Sheet) -> Budget:
    """The merit dots spent at creation."""
    spent = sum(points(merit.level) for merit in as_created(sheet).held("merit"))
    return Budget(say("Merits"), spent, sheet.options.number("merit-dots"), "merits")


def _morality_given_up(sheet: Sheet) -> int:
    return STARTING_MORALITY - as_created(sheet).rating("morality")


def opening_balance(sheet: Sheet) -> int:
    """The experience that a new character gets for giving up Morality."""
    if not sheet.creating:
        return 0
    dots = min(_morality_given_up(sheet), sheet.options.number("morality-trade-most"))
    return max(0, dots) * sheet.options.number("morality-trade")


def price(sheet: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
    """Each new dot is paid for in turn, also those of a merit with a fixed rating."""
    first_new_dot = (before or 0) + 1
    dots = sum(range(first_new_dot, after + 1))
    if isinstance(thing, Rating):
        kind = thing.id
        if kind not in ("morality", "wyrd"):
            kind = thing.group.split("-")[1]
        return dots * sheet.options.number(f"{kind}-price")
    if thing.entry.kind == "specialty":
        return sheet.options.number("specialty-price")
    if thing.entry.kind != "merit":
        return 0
    if len(thing.entry.levels) == 1 and sheet.options.flag("flat-merit-price"):
        dots = after
    return dots * sheet.options.number("merit-price")


def cost_note(entry: Entry) -> Text:
    """A merit's dots, or the key numbers and the cost of goods."""
    if entry.kind == "merit":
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
    for held in sheet.held("merit", "specialty"):
        fault = _pick_fault(sheet, held)
        if fault and not held.pick.waived:
            yield Problem(held.entry.name, fault, held.id)
    yield from changeling.problems(sheet)
    if sheet.rating("morality") == 0:
        yield Problem(say("Morality"), say("At Morality 0 the GM takes over."), "morality")
    if sheet.creating:
        yield from _creation_problems(sheet)


def _creation_problems(sheet: Sheet) -> Iterator[Problem]:
    for kind in ("attribute", "skill"):
        for budget in group_budgets(sheet, kind).values():
            yield from budget.problems()
    yield from specialty_budget(sheet).problems()
    yield from merit_budget(sheet).problems()
    most = sheet.options.number("morality-trade-most")
    if not 0 <= _morality_given_up(sheet) <= most:
        least = STARTING_MORALITY - most
        message = say("Morality starts at 7, or as low as {least} in trade for XP.", least=least)
        yield Problem(say("Morality"), message, "morality")
    if not (sheet.character.virtue and sheet.character.vice):
        yield Problem(say("Virtue"), say("Choose a Virtue and a Vice."), "nature", chore=True)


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
    return None


def _was_bought(sheet: Sheet, held: Held) -> bool:
    for line in standing_purchases(sheet.character):
        if line.purchase and line.purchase.target == held.id:
            return True
    return False
