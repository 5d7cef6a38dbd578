"""Whatever a changeling still lacks of Seeming, Kith, Court and Contracts, chosen at random."""

from random import Random

from frontier_desk.games.nwod_1875.changeling import creation, nature
from frontier_desk.games.nwod_1875.changeling.contracts import Contract
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.requirements import qualifies

_DEEPENING = 6
"""How much likelier each dot makes the next one in the same Contract."""


def with_nature(sheet: Sheet, random: Random) -> Sheet:
    """One who has a Seeming already is left as they are, since Kith and Court are optional."""
    if nature.seeming(sheet):
        return sheet
    for kind in nature.KINDS:
        fitting = [entry.id for entry in sheet.rules.offered(kind) if qualifies(sheet, entry)]
        if fitting and not nature.chosen(sheet, kind):
            sheet = nature.choose(sheet, kind, random.choice(fitting))
    return sheet


def with_contracts(sheet: Sheet, extra_dots: int, random: Random) -> Sheet:
    """Spends what is left of the budget, and so many dots more."""
    budget = creation.contract_budget(sheet)
    for _ in range(budget.allowed - budget.spent + extra_dots):
        if contracts := _with_room(sheet):
            weights = [1 + _DEEPENING * sheet.level(each.entry.id) for each in contracts]
            (contract,) = random.choices(contracts, weights)
            sheet = _raised(sheet, contract)
    return sheet


def _with_room(sheet: Sheet) -> list[Contract]:
    """Those with affinity, and until it has its dots only the changeling's birthright."""
    found = []
    for entry in sheet.rules.offered("contract"):
        contract = Contract.of_entry(entry)
        most = max(entry.levels)
        if contract.court:
            most = min(most, nature.mantle(sheet) + 1)
        fits = qualifies(sheet, entry) and contract.has_affinity(sheet)
        if fits and sheet.level(entry.id) < most:
            found.append(contract)
    if creation.birthright_dots(sheet) < sheet.options.number("affinity-dots"):
        return [contract for contract in found if contract.is_birthright(sheet)]
    return found


def _raised(sheet: Sheet, contract: Contract) -> Sheet:
    if held := sheet.taken(contract.entry.id):
        return sheet.with_pick(held.pick.but(level=held.level + 1))
    return sheet.with_pick(Pick(contract.entry))
