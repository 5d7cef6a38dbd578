"""Who a posse may hire, and the edits that hire, post and dismiss them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from frontier_desk.games.lotow.character import Figure, Sheet, figure_of
from frontier_desk.games.lotow.posse import members, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import profile, riding
from frontier_desk.games.lotow.rules.picks import FigureType
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import render, say
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules


@immutable
class HireOrder:
    """So many figures of one type, armed alike."""

    kind: FigureType
    many: int
    kit: Sequence[Entry] = ()


def with_list(posse: Sheet, entry: Entry) -> Sheet:
    """The posse under another list. Its figures stay."""
    return profile.without(posse, "list").with_pick(Pick(entry))


def may_hire(posse: Sheet, kind: FigureType) -> bool:
    """Whether the type is on the posse's list, or on every list."""
    posse_list = prices.list_of(posse)
    return posse_list.open or kind.list in ("", posse_list.entry.id)


def has_room(roster: PosseFigures, kind: FigureType, more: int = 1) -> bool:
    """Whether so many more of a type are within its limit."""
    if kind.limit is None or prices.list_of(roster.sheet).open:
        return True
    return roster.count(kind.entry.id) + more <= kind.limit


@lru_cache(maxsize=32)
def types_on(rules: Rules, list_id: str) -> tuple[FigureType, ...]:
    """The types of one list. Those of "" are the hired guns."""
    kinds = [FigureType.of_entry(entry) for entry in rules.offered("type")]
    return tuple(kind for kind in kinds if kind.list == list_id and not kind.entry.banned)


def own_list_id(posse: Sheet) -> str:
    """A posse without a list hires from the free one."""
    return prices.list_of(posse).entry.id or "free"


def own_types(posse: Sheet) -> tuple[FigureType, ...]:
    """The types of the posse's own list."""
    return types_on(posse.rules, own_list_id(posse))


def weapons_for(rules: Rules, kind: FigureType, *, everything: bool) -> list[Entry]:
    """What the type may be armed with, its usual weapon first. An open list allows everything."""
    stock = list(prices.stock(prices.shop_for(rules, kind), "weapon", everything=everything))
    if kind.brawler:
        stock = [entry for entry in stock if not entry.fields.get("fire")]
    return sorted(stock, key=lambda entry: entry.id != kind.weapon)


def outfit(figure: Sheet, entry: Entry) -> Sheet:
    """Makes the figure one of a type, with the horse that the type may come with."""
    return riding.with_included_horse(profile.enlist(figure, entry))


def recruit(posse: Sheet, entry: Entry, name: str, kit: Iterable[Entry], unit: str = "") -> Sheet:
    """The posse with one more figure."""
    boss = posse.character
    blank = Figure(
        name=name,
        role=boss.role,
        mode=boss.mode,
        faction=boss.name,
        visibility=boss.visibility,
        unit=unit,
    )
    figure = outfit(posse.with_character(blank), entry)
    for item in kit:
        figure = figure.with_pick(Pick(item))
    posse = figure.with_member(figure.character).with_character(boss)
    return treasury.settled_in_play(posse.changed(members=(*boss.members, blank.id)))


def _free_name(posse: Sheet, stem: str, *, alone: bool) -> str:
    """The type's name for the only one of its kind, and numbered for the rest."""
    taken = {figure.character.name for figure in members.members(posse)}
    if alone and not taken & {stem, f"{stem} 1"}:
        return stem
    names = (f"{stem} {number}" for number in count(2 if stem in taken else 1))
    return next(name for name in names if name not in taken)


def _usual_unit(posse: Sheet, order: HireOrder) -> str:
    """Henchmen who are hired together form a unit, and later ones join it."""
    unit = render(say("{name} unit", name=order.kind.entry.name))
    if order.kind.rank == "henchman" and (order.many > 1 or PosseFigures(posse).unit(unit)):
        return unit
    return ""


def hire(posse: Sheet, orders: Iterable[HireOrder], unit: str = "") -> Sheet:
    """The posse with all these figures, named after their types."""
    for order in orders:
        entry = order.kind.entry
        their_unit = unit or _usual_unit(posse, order)
        for _ in range(order.many):
            name = _free_name(posse, render(entry.name), alone=order.many == 1)
            posse = recruit(posse, entry, name, order.kit, their_unit)
    return posse


def take_on(posse: Sheet, id: str) -> Sheet:
    """The posse with a figure from the cast."""
    figure_of(posse.member(id))
    if id in posse.character.members:
        return posse
    return posse.changed(members=(*posse.character.members, id))


def crewed_by(posse: Sheet, machine_id: str, unit: str) -> Sheet:
    """Posts a unit to a gun or a vehicle."""
    return posse.with_pick(posse.get(machine_id).pick.but(detail=unit))


def dismiss(posse: Sheet, id: str, *, trash: bool = False) -> Sheet:
    """Until a living figure is paid for, it is as if it had never been hired."""
    figure = posse.members[id]
    if figure.status != "alive" or posse.character.mode == "play":
        posse = treasury.settled(posse)
    posse = posse.changed(members=tuple(each for each in posse.character.members if each != id))
    if not trash:
        return posse
    gone = {id, *figure.mounts}
    return posse.but(members={key: each for key, each in posse.members.items() if key not in gone})


def with_item(figure: Sheet, entry: Entry) -> Sheet:
    """The figure with one more weapon, mount or piece of gear."""
    if entry.kind == "mount":
        return riding.with_mount(figure, entry)
    return figure.with_pick(Pick(entry))


def without_item(figure: Sheet, entry: Entry) -> Sheet:
    """The figure with one fewer of these, if it has any."""
    if entry.kind == "mount":
        return riding.without_mount(figure, entry.id)
    if held := figure.taken(entry.id):
        return figure.with_character(figure.character.without_pick(held.id))
    return figure
