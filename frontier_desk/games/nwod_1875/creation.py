"""Creation budgets, experience prices and what the sheet flags."""

from collections.abc import Iterator

from frontier_desk.games.nwod_1875.character import GROUPS, Sheet
from frontier_desk.games.nwod_1875.rules import changeling
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.ledger import as_created, standing_purchases
from frontier_desk.tabletop.character.problems import Budget, Problem
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.entries import Rating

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


def points(dots: int) -> int:
    """The fifth dot costs two."""
    return dots + (dots >= 5)


def group_budgets(sheet: Sheet, kind: str) -> dict[str, Budget]:
    """For "attribute" or "skill". The group with the most dots is taken to be the primary one."""
    sheet = as_created(sheet)
    spent = {
        f"{group}-{kind}": sum(
            points(sheet.rating(rating.id)) - rating.blank
            for rating in sheet.rules.group(f"{group}-{kind}")
        )
        for group in GROUPS
    }
    allowances = sorted(sheet.options.number(f"{priority}-{kind}s") for priority in PRIORITIES)
    ranked = sorted(spent, key=spent.__getitem__, reverse=True)
    allowed = dict(zip(ranked, reversed(allowances), strict=True))
    return {
        group: Budget(
            _BUDGET_NAMES[group], spent[group], allowed[group], sheet.rules.group(group)[0].id
        )
        for group in spent
    }


def specialty_budget(sheet: Sheet) -> Budget:
    taken = len(as_created(sheet).held("specialty"))
    return Budget(say("Specialties"), taken, sheet.options.number("specialties"), "specialties")


def merit_budget(sheet: Sheet) -> Budget:
    spent = sum(points(merit.level) for merit in as_created(sheet).held("merit"))
    return Budget(say("Merits"), spent, sheet.options.number("merit-dots"), "merits")


def morality_given_up(sheet: Sheet) -> int:
    return STARTING_MORALITY - as_created(sheet).rating("morality")


def opening_balance(sheet: Sheet) -> int:
    if not sheet.creating:
        return 0
    dots = min(morality_given_up(sheet), sheet.options.number("morality-trade-most"))
    return max(0, dots) * sheet.options.number("morality-trade")


def price(sheet: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
    """Each new dot is paid for in turn, also those of a merit with a fixed rating."""
    dots = sum(range((before or 0) + 1, after + 1))
    if isinstance(thing, Rating):
        kind = thing.id if thing.id in ("morality", "wyrd") else thing.group.split("-")[1]
        return dots * sheet.options.number(f"{kind}-price")
    if thing.entry.kind == "specialty":
        return sheet.options.number("specialty-price")
    if thing.entry.kind != "merit":
        return 0
    if len(thing.entry.levels) == 1 and sheet.options.flag("flat-merit-price"):
        dots = after
    return dots * sheet.options.number("merit-price")


def problems(sheet: Sheet) -> Iterator[Problem]:
    yield from _pick_problems(sheet)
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
    if not 0 <= morality_given_up(sheet) <= most:
        message = say("Morality starts at 7, or as low as {least} in trade for XP.", least=7 - most)
        yield Problem(say("Morality"), message, "morality")
    if not (sheet.character.virtue and sheet.character.vice):
        yield Problem(say("Virtue"), say("Choose a Virtue and a Vice."), "nature", chore=True)


def _pick_problems(sheet: Sheet) -> Iterator[Problem]:
    bought = {line.purchase.target for line in standing_purchases(sheet.character) if line.purchase}
    for held in sheet.held("merit", "specialty"):
        if held.pick.waived:
            continue
        name, skill = held.title, sheet.rules.ratings.get(held.text("skill"))
        if held.flag("creation-only") and held.id in bought:
            message = say("{name} can only be taken at creation.", name=name)
        elif held.flag("mortal-only") and sheet.character.changeling:
            message = say("{name} is only for mortals.", name=name)
        elif skill and not sheet.rating(skill.id):
            message = say("{name} needs a dot in {skill}.", name=name, skill=skill.name)
        else:
            continue
        yield Problem(held.entry.name, message, held.id)
