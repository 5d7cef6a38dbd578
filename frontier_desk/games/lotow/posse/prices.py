"""What a list sells to whom, and at what price."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from frontier_desk.games.lotow.character import Sheet, figure_of, is_posse
from frontier_desk.games.lotow.rules import profile, riding
from frontier_desk.games.lotow.rules.picks import NO_LIST, FigureType, PosseList, Ware
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.creatures import NATURAL
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.fields import Choice
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Origin, Part
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

KIT = ("weapon", "vehicle", "mount", "gear")


def dollars(amount: int) -> Text:
    """Such as "$12" or "−$3"."""
    if amount < 0:
        return say("−${dollars}", dollars=-amount)
    return say("${dollars}", dollars=amount)


def itemized(sums: Iterable[Part]) -> list[Text]:
    """Each sum that is not nothing, with what it is for."""
    return [joined([part.name, dollars(part.amount)], " ") for part in sums if part.amount]


@immutable(eq=False)
class Shop:
    """What one kind of buyer is sold."""

    rules: Rules
    listed: Mapping[str, int | None]
    """Prices by entry, with None for the general price. If empty, everything is sold."""
    origin: Origin
    henchmen_of: str
    """The id of the list, if the buyers are its henchmen."""

    def sells(self, entry: Entry) -> bool:
        """The campaign's own inventions are on every list."""
        if not self.listed or self.rules.options.flag("any-kit"):
            return True
        if entry.id not in self.rules.shipped_entries:
            return True
        return entry.id in self.listed or Ware.of_entry(entry).sold_as in self.listed

    def price(self, ware: Ware) -> Part:
        """A price that the user has set comes first, then the list's, then the general one."""
        entry = ware.entry
        shipped = ware
        if entry.id in self.rules.amendments.entries:
            shipped = Ware.of_entry(self.rules.shipped_entries.get(entry.id, entry))
        if ware.price is not None and "price" in ware.held.pick.fields:
            return Part(ware.title, ware.price, "yours")
        if ware.cheap_price is not None and ware.cheap_list == self.henchmen_of != "":
            return Part(ware.title, ware.cheap_price, "yours")
        if ware.price is not None and ware.price != shipped.price:
            return Part(ware.title, ware.price, "yours")
        if (listed := self.listed.get(entry.id)) is not None:
            return Part(ware.title, listed, self.origin)
        return Part(ware.title, shipped.price or 0, shipped.entry.origin_of("price"))

    def dollars_for(self, entry: Entry) -> int:
        """The price of something that is not bought yet."""
        return self.price(Ware.of_entry(entry)).amount


@lru_cache(maxsize=256)
def stock(shop: Shop, kind: str, *, everything: bool) -> tuple[Entry, ...]:
    """What one figure can be given, in the list's own order and then the rest."""
    order = {id: place for place, id in enumerate(shop.listed)}
    found = []
    for entry in shop.rules.offered(kind):
        if entry.banned or entry.fields.get(NATURAL) or not (everything or shop.sells(entry)):
            continue
        if not Weapon.of_entry(entry).is_crewed:
            found.append(entry)
    return tuple(sorted(found, key=lambda entry: order.get(entry.id, len(order))))


@lru_cache(maxsize=256)
def offers(shop: Shop, kind: str, *, everything: bool) -> Mapping[str, Choice]:
    """The `stock` by id, each with its price, for a menu."""
    found = {}
    for entry in stock(shop, kind, everything=everything):
        name = joined([entry.name, dollars(shop.dollars_for(entry))])
        found[entry.id] = Choice(entry.id, name)
    return found


@lru_cache(maxsize=128)
def _shop(rules: Rules, listing: str, origin: Origin, henchmen_of: str) -> Shop:
    listed: dict[str, int | None] = {}
    for pick in listed_picks(rules, KIT, listing):
        typed = pick.detail.strip("$ ")
        price = int(typed[:5]) if typed.isdecimal() else None
        listed.setdefault(pick.entry.id, price)
    return Shop(rules, listed, origin, henchmen_of)


@lru_cache(maxsize=64)
def list_named(rules: Rules, id: str) -> PosseList:
    """The list with this id, or `NO_LIST`."""
    return PosseList.of_entry(rules.entries.get(id, NO_LIST.entry))


def shop_for(rules: Rules, kind: FigureType, *, promoted: bool = False) -> Shop:
    """A promoted henchman keeps his old prices, and may buy as a hero too."""
    posse_list = list_named(rules, kind.list)
    if kind.rank != "henchman":
        return _shop(rules, kind.kit or posse_list.hero_kit, posse_list.entry.origin, "")
    listing = kind.kit or posse_list.henchman_kit
    if promoted and listing:
        listing = f"{listing}; {posse_list.hero_kit}"
    return _shop(rules, listing, posse_list.entry.origin, kind.list)


def list_of(posse: Sheet) -> PosseList:
    """The posse's list, or `NO_LIST`."""
    for held in posse.held("list"):
        return PosseList.of(held)
    return NO_LIST


def shop_of(sheet: Sheet) -> Shop:
    """Where a figure buys its kit, or a posse its guns and vehicles."""
    if is_posse(sheet):
        own = list_of(sheet)
        return _shop(sheet.rules, f"{own.henchman_kit}; {own.hero_kit}", own.entry.origin, "")
    return shop_for(sheet.rules, profile.type_of(sheet), promoted=figure_of(sheet).promoted)


def kit_of(sheet: Sheet) -> list[Held]:
    """Weapons, vehicles, mounts and gear."""
    return [*sheet.held("weapon", "vehicle"), *riding.owned(sheet), *sheet.held("gear")]


def bought_kit(sheet: Sheet) -> list[Held]:
    """The kit, less the horse that a type's price may include."""
    kit = kit_of(sheet)
    horses = [held for held in kit if held.entry.id == "horse"]
    if horses and profile.type_of(sheet).mounted:
        kit.remove(horses[0])
    return kit


def asked(sheet: Sheet) -> list[tuple[str, Part]]:
    """Today's price of the type and of each thing bought, with the id of its pick."""
    shop = shop_of(sheet)
    things = [*sheet.held("type"), *bought_kit(sheet)]
    return [(held.id, shop.price(Ware.of(held))) for held in things]


def cost(sheet: Sheet, paid: Mapping[str, int] | None = None) -> Breakdown:
    """What a figure costs, or a posse's own kit. `paid` has the dollars paid, by pick."""
    parts = []
    for id, part in asked(sheet):
        if paid and paid.get(id, part.amount) != part.amount:
            parts.append(Part(say("{name}, as paid", name=part.name), paid[id]))
        else:
            parts.append(part)
    return Breakdown(say("Cost"), tuple(parts))
