"""Seeming, Kith and Court. Each is a pick, and a Court's dots are the changeling's Mantle."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import UNTRAINED, Sheet
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.rules.entries import Entry

KINDS = ("seeming", "kith", "court")
_HALF_PRICE_MANTLE = 3


@immutable(kw_only=True)
class Gifts(PickView):
    """What a Seeming or a Kith does to rolls. Each attribute lists traits by name."""

    kinds = ("seeming", "kith")

    boosts: str
    eight_again: str
    nine_again: str
    no_again: str


@immutable(kw_only=True)
class Seeming(PickView):
    """The rest of a Seeming's blessing and curse. `specialty` is the Skill that gets a free one."""

    kinds = ("seeming",)

    untrained_mental: int | None
    untrained_social: int | None
    specialty: str
    hardy: bool
    nimble: bool
    shuns_daylight: bool


@immutable(kw_only=True)
class Court(PickView):
    """`half_price` lists merits by name."""

    kinds = ("court",)

    half_price: str


def chosen(sheet: Sheet, kind: str) -> Held | None:
    """The changeling's pick of one of `KINDS`."""
    for held in sheet.held(kind):
        return held
    return None


def chosen_id(sheet: Sheet, kind: str) -> str:
    """The id of that pick's entry, or ""."""
    held = chosen(sheet, kind)
    return held.entry.id if held else ""


@remembered
def seeming(sheet: Sheet) -> Seeming | None:
    """None for a mortal, and until one is chosen."""
    held = chosen(sheet, "seeming")
    return Seeming.of(held) if held else None


def mantle(sheet: Sheet) -> int:
    """0 for the courtless."""
    court = chosen(sheet, "court")
    return court.level if court else 0


def choose(sheet: Sheet, kind: str, entry_id: str) -> Sheet:
    """Changes the Seeming, Kith or Court, to none for "". A Kith goes with its Seeming."""
    if entry_id == chosen_id(sheet, kind):
        return sheet
    for held in sheet.held(kind):
        sheet = ledger.drop(sheet, held.id)
    if entry := sheet.rules.entries.get(entry_id):
        sheet = sheet.with_pick(Pick(entry)).changed(changeling=True)
    if kind != "seeming":
        return sheet
    kith = chosen(sheet, "kith")
    if kith and not qualifies(sheet, kith.entry):
        sheet = ledger.drop(sheet, kith.id)
    return sheet.changed(blessings=())


def make_mortal(sheet: Sheet) -> Sheet:
    """Wyrd, Clarity and Contracts are kept out of sight, in case it was a slip."""
    for kind in KINDS:
        sheet = choose(sheet, kind, "")
    return sheet.changed(changeling=False)


def gifts_to(sheet: Sheet, traits: Sequence[str], gift: str) -> list[Held]:
    """The Seeming and the Kith, where they list one of the traits under an attribute of `Gifts`."""
    found = []
    for held, listed in _gifted_traits(sheet, gift):
        if listed.intersection(traits):
            found.append(held)
    return found


@remembered
def _gifted_traits(sheet: Sheet, gift: str) -> list[tuple[Held, set[str]]]:
    found = []
    for held in sheet.held("seeming", "kith"):
        listing = getattr(Gifts.of(held), gift)
        found.append((held, set(listed_ratings(sheet.rules, listing))))
    return found


def untrained_penalty(sheet: Sheet, group: str) -> int:
    """For a Skill of this group without dots."""
    penalty = None
    if own := seeming(sheet):
        changed = {"mental-skill": own.untrained_mental, "social-skill": own.untrained_social}
        penalty = changed.get(group)
    return UNTRAINED[group] if penalty is None else penalty


def is_half_price(sheet: Sheet, merit: Entry) -> bool:
    """Whether the changeling's Mantle halves what a merit costs."""
    court = chosen(sheet, "court")
    if court is None or court.level < _HALF_PRICE_MANTLE:
        return False
    cheap = listed_picks(sheet.rules, ["merit"], Court.of(court).half_price)
    return any(pick.entry.id == merit.id for pick in cheap)
