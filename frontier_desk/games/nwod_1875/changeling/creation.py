"""What a changeling adds to the creation budgets and the experience prices."""

from collections.abc import Iterator

from frontier_desk.games.nwod_1875.changeling import contracts, nature
from frontier_desk.games.nwod_1875.changeling.contracts import Clause, Contract
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.ledger import as_created
from frontier_desk.tabletop.character.problems import Budget, Problem
from frontier_desk.tabletop.messages import say

_SURVIVOR_SKILLS = ("athletics", "brawl", "stealth")


def contract_budget(sheet: Sheet) -> Budget:
    """The dots of Contracts, Goblin Contracts among them, taken at creation."""
    spent = sum(held.level for held in as_created(sheet).held("contract", "clause"))
    return Budget(say("Contracts"), spent, sheet.options.number("contract-dots"), "contracts")


def birthright_dots(sheet: Sheet) -> int:
    """The dots in Contracts of the changeling's own Seeming or Court."""
    every = map(Contract.of, sheet.held("contract"))
    return sum(contract.level for contract in every if contract.is_birthright(sheet))


def wyrd_in_merit_dots(sheet: Sheet) -> int:
    """What a starting Wyrd above 1 takes from the merit budget."""
    if not sheet.character.changeling:
        return 0
    return max(0, sheet.rating("wyrd") - 1) * sheet.options.number("wyrd-merit-dots")


def free_specialties(sheet: Sheet) -> list[tuple[str, ...]]:
    """For each one, the Skills that it may be in."""
    if not sheet.character.changeling:
        return []
    free: list[tuple[str, ...]] = [_SURVIVOR_SKILLS]
    free *= sheet.options.number("changeling-specialties")
    seeming = nature.seeming(sheet)
    if seeming and seeming.specialty:
        free.append((seeming.specialty,))
    return free


def price(sheet: Sheet, held: Held, new_dots: int) -> int:
    """Of a Contract or a lone clause. `new_dots` is the sum of the ratings that are bought."""
    if held.entry.kind == "clause":
        if Clause.of(held).goblin:
            return held.level * sheet.options.number("goblin-price")
        return 0
    if Contract.of(held).has_affinity(sheet):
        return new_dots * sheet.options.number("affinity-price")
    return new_dots * sheet.options.number("contract-price")


def problems(sheet: Sheet) -> Iterator[Problem]:
    """What is wrong with a changeling, or is still to do."""
    if not sheet.character.changeling:
        return
    yield from contracts.problems(sheet)
    if not sheet.creating:
        return
    if not nature.seeming(sheet):
        yield Problem(say("Seeming"), say("Choose a Seeming."), "changeling", chore=True)
    budget = contract_budget(sheet)
    yield from budget.problems()
    least = sheet.options.number("affinity-dots")
    if budget.spent >= budget.allowed and birthright_dots(as_created(sheet)) < least:
        message = say("At least {dots} Contract dots must be of the Seeming or Court.", dots=least)
        yield Problem(budget.name, message, budget.anchor)
