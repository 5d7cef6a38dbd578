"""The table of types, in which a whole posse is hired at once."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import count

from frontier_desk.games.lotow import creation
from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.posse import hiring, prices
from frontier_desk.games.lotow.posse.hiring import HireOrder
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.picks import FigureType
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Choice, Field, Values, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Ask, answered_edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Cell,
    Grid,
    Input,
    Name,
    Remark,
    Score,
    Scores,
)
from frontier_desk.tabletop.messages import Refusal, Text, joined, render, say

_MOST_AT_ONCE = 20
_MOST_WARNINGS = 3


def outlook(posse: Sheet) -> list[Block]:
    """The totals and the faults of the posse as a form would leave it."""
    faults = [problem.message for problem in creation.problems(posse) if not problem.chore]
    totals = [Score(box.name, box.value) for box in cells.totals(PosseFigures(posse)).boxes]
    blocks: list[Block] = [Scores(totals)]
    if faults:
        blocks.append(Remark(joined(faults[:_MOST_WARNINGS], " "), "warning"))
    return blocks


@immutable
class HireForm:
    """A row for each type, with its profile, how many to hire and their weapon."""

    roster: PosseFigures
    kinds: Sequence[FigureType]
    first_count: int = 0
    """How many the first row starts with."""
    unit: str = ""
    machine_id: str = ""
    """The gun or vehicle that the unit is posted to."""

    def ask(self, name: Text) -> Ask:
        """The form, under this title."""
        then = answered_edit(name, self._hire_someone)
        return Ask(name, self._fields, then, verb=say("Hire"), layout=self._layout)

    @cached_property
    def _fields(self) -> list[Field]:
        fields = []
        for place, kind in enumerate(self.kinds):
            id = kind.entry.id
            many = 0 if place else self.first_count
            fields.append(number(id, kind.entry.name, many, least=0, most=_MOST_AT_ONCE))
            fields.append(self._weapon_menu(kind))
        return fields

    def _weapon_menu(self, kind: FigureType) -> Field:
        posse = self.roster.sheet
        shop = prices.shop_for(posse.rules, kind)
        is_open = prices.list_of(posse).open
        offers = prices.offers(shop, "weapon", everything=is_open)
        weapons = hiring.weapons_for(posse.rules, kind, everything=is_open)
        choices = [offers[entry.id] for entry in weapons]
        choices.append(Choice("", say("Unarmed")))
        name = say("Weapon of {type}", type=kind.entry.name)
        usual = "" if kind.brawler else choices[0].id
        return Field(f"{kind.entry.id}-weapon", name, "choice", usual, choices=tuple(choices))

    def _orders(self, answers: Values) -> list[HireOrder]:
        entries = self.roster.sheet.rules.entries
        orders = []
        for kind in self.kinds:
            weapon = answers.text(f"{kind.entry.id}-weapon")
            kit = [entries[weapon]] if weapon else []
            if many := answers.number(kind.entry.id):
                orders.append(HireOrder(kind, many, kit))
        return orders

    def _hired(self, posse: Sheet, answers: Values) -> Sheet:
        posse = hiring.hire(posse, self._orders(answers), self.unit)
        if self.machine_id:
            return hiring.crewed_by(posse, self.machine_id, self.unit)
        return posse

    def _hire_someone(self, posse: Sheet, answers: Values) -> Sheet:
        if not self._orders(answers):
            raise Refusal(say("Enter how many of a type to hire."))
        return self._hired(posse, answers)

    def _limit(self, kind: FigureType) -> Text:
        if kind.rank == "hired-gun":
            return say("{dollars} a game", dollars=prices.dollars(kind.retainer))
        rank = profile.RANKS.get(kind.rank, "")
        if kind.limit is None or kind.rank == "leader" or prices.list_of(self.roster.sheet).open:
            return rank
        return say("{rank}, up to {limit}", rank=rank, limit=kind.limit)

    def _row(self, kind: FigureType, inputs: Mapping[str, Input]) -> list[Cell]:
        rules = self.roster.sheet.rules
        levels = {id: rating.blank for id, rating in rules.ratings.items()}
        levels.update(profile.profile_of(rules, kind))
        price = prices.shop_for(rules, kind).dollars_for(kind.entry)
        note = joined([self._limit(kind), say("mounted") if kind.mounted else ""], ", ")
        return [
            Name(kind.entry.name, note=note, tone="strong"),
            *(Name(profile.written(id, levels[id])) for id in cells.INITIALS),
            Name(cells.heroics(levels["fame"], levels["fortune"])),
            Name(prices.dollars(price)),
            inputs[kind.entry.id],
            inputs[f"{kind.entry.id}-weapon"],
        ]

    def _layout(self, answers: Values, inputs: Mapping[str, Input]) -> list[Block]:
        headers = [say("Type"), *cells.INITIALS.values(), say("F/F"), say("Price")]
        headers += [say("How many"), say("Weapon")]
        weights = (22, *[2] * len(cells.INITIALS), 3, 4, 7, 19)
        rows = [self._row(kind, inputs) for kind in self.kinds]
        totals, *warnings = outlook(self._hired(self.roster.sheet, answers))
        about = []
        for order in self._orders(answers):
            about.append(joined([order.kind.entry.name, order.kind.entry.summary], ": "))
        return [totals, Grid(headers, rows, weights), Remark(joined(about, " ")), *warnings]


def for_own_list(roster: PosseFigures) -> Ask:
    """A posse without a leader has the first one ready."""
    kinds = hiring.own_types(roster.sheet)
    is_led = any(profile.rank(figure) == "leader" for figure in roster.fit)
    offers_leader = bool(kinds) and kinds[0].rank == "leader" and not is_led
    name = say("Hire: {type}", type=prices.list_of(roster.sheet).entry.name)
    return HireForm(roster, kinds, first_count=int(offers_leader)).ask(name)


def for_crew(roster: PosseFigures, machine: Held) -> Ask:
    """Hires the men that a gun or a vehicle lacks, and posts their unit to it."""
    henchmen = [kind for kind in hiring.own_types(roster.sheet) if kind.rank == "henchman"]
    form = HireForm(
        roster,
        henchmen,
        first_count=max(1, Weapon.of(machine).crew - len(roster.crew(machine))),
        unit=machine.pick.detail or _new_crew_name(roster, machine),
        machine_id=machine.id,
    )
    return form.ask(say("Hire a crew for {name}", name=machine.entry.name))


def _new_crew_name(roster: PosseFigures, machine: Held) -> str:
    stem = render(say("{name} crew", name=machine.entry.name))
    if not roster.unit(stem):
        return stem
    names = (f"{stem} {number}" for number in count(2))
    return next(name for name in names if not roster.unit(name))
