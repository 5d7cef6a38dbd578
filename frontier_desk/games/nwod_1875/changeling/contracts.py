"""Contracts, whose dots each give a clause, and clauses that stand alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from frontier_desk.games.nwod_1875.changeling import nature
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Message, Text, english, joined, say
from frontier_desk.tabletop.rules.entries import Entry

_MOST_DOTS_FOR_OUTSIDERS = 4


@immutable(kw_only=True)
class Contract(PickView):
    """Who has affinity with it: everyone, or one Seeming, or one Court."""

    kinds = ("contract",)

    common: bool
    seeming: str
    court: str

    def is_birthright(self, sheet: Sheet) -> bool:
        """Whether it is of the changeling's own Seeming or Court."""
        own = {nature.chosen_id(sheet, "seeming"), nature.chosen_id(sheet, "court")} - {""}
        return self.seeming in own or self.court in own

    def has_affinity(self, sheet: Sheet) -> bool:
        """Whether the changeling buys it at the lower price."""
        return self.common or self.is_birthright(sheet)


@immutable(kw_only=True)
class Clause(PickView):
    """One power. `against` comes off its pool, or if `contested` is rolled with Wyrd against it."""

    kinds = ("clause",)

    contract: str
    dot: int
    goblin: bool
    glamour: int
    willpower: bool
    first: str
    second: str
    mantle: bool
    against: str
    contested: bool

    @property
    def traits(self) -> list[str]:
        """Empty if it takes no roll."""
        return [trait for trait in (self.first, self.second) if trait]

    @property
    def cost(self) -> Text:
        """The least that it takes."""
        if self.willpower:
            return say("{points} Glamour, 1 Willpower", points=self.glamour)
        if self.glamour:
            return say("{points} Glamour", points=self.glamour)
        return ""

    def against_name(self, sheet: Sheet) -> Text:
        """The target's trait."""
        if rating := sheet.rules.ratings.get(self.against):
            return rating.name
        return say("Defense")

    def pool_name(self, sheet: Sheet) -> Text:
        """Such as "Wits + Wyrd − Resolve"."""
        names = [sheet.rules.ratings[trait].name for trait in self.traits]
        if not names:
            return say("No roll")
        if self.mantle:
            names.append(say("Mantle"))
        pool = joined(names, " + ")
        if not self.against:
            return pool
        if self.contested:
            return say("{pool} against {trait} + Wyrd", pool=pool, trait=self.against_name(sheet))
        return joined([pool, self.against_name(sheet)], " − ")

    def mantle_dice(self, sheet: Sheet) -> int:
        """Mantle counts only for the Contracts of the changeling's own Court."""
        if not self.mantle:
            return 0
        contract = sheet.rules.entries.get(self.contract)
        if contract and Contract.of_entry(contract).court != nature.chosen_id(sheet, "court"):
            return 0
        return nature.mantle(sheet)


def clauses_of(sheet: Sheet, contract: Held) -> list[Clause]:
    """Those that the changeling's dots have reached, in order."""
    found = []
    for clause in _clauses_by_contract(sheet).get(contract.entry.id, ()):
        if clause.dot <= contract.level:
            found.append(clause)
    return sorted(found, key=lambda clause: clause.dot)


@lasting
def _clauses_by_contract(sheet: Sheet) -> dict[str, list[Clause]]:
    found: dict[str, list[Clause]] = {}
    for entry in sheet.rules.offered("clause"):
        clause = _under_house_rules(sheet, entry)
        found.setdefault(clause.contract, []).append(clause)
    return found


def _under_house_rules(sheet: Sheet, entry: Entry) -> Clause:
    clause = Clause.of_entry(entry)
    if clause.dot != 2 or clause.contract != sheet.options.text("stealth-contract"):
        return clause
    changed = Clause.of_entry(entry.but(origin="house"))
    return replace(changed, first="stealth", second="wyrd", mantle=False)


def lone_clauses(sheet: Sheet) -> list[Clause]:
    """Goblin Contracts, and the player's own."""
    return [Clause.of(held) for held in sheet.held("clause")]


@lasting
def known_clauses(sheet: Sheet) -> Sequence[Clause]:
    """Every clause that the character can use."""
    if not sheet.character.changeling:
        return []
    found = []
    for contract in sheet.held("contract"):
        found += clauses_of(sheet, contract)
    return found + lone_clauses(sheet)


def problems(sheet: Sheet) -> Iterator[Problem]:
    """A Court's Contract beyond what the changeling's standing there allows."""
    for held in sheet.held("contract"):
        fault = _standing_fault(sheet, Contract.of(held))
        if fault and not held.pick.waived:
            yield Problem(held.entry.name, fault, held.id)


def _standing_fault(sheet: Sheet, contract: Contract) -> Message | None:
    court = sheet.rules.entries.get(contract.court)
    dots = contract.level
    if court is None or dots == 1:
        return None
    words: dict[str, Text | int] = {"name": contract.title, "dots": dots, "court": court.name}
    if court.id == nature.chosen_id(sheet, "court"):
        if nature.mantle(sheet) >= dots - 1:
            return None
        message = say("{name} {dots} needs Mantle {need} (Frontier Desk default).")
        return message.but(arguments={**words, "need": dots - 1})
    if dots > _MOST_DOTS_FOR_OUTSIDERS:
        return say("{name} {dots} is only for the {court} Court.").but(arguments=words)
    if sheet.level("court-goodwill", english(court.name)) > dots:
        return None
    message = say("{name} {dots} needs Court Goodwill ({court}) {need}.")
    return message.but(arguments={**words, "need": dots + 1})
