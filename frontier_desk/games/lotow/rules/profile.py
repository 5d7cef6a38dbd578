"""A figure's numbers: its type, characteristics, experience, price and state."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from frontier_desk.games.lotow.character import MOST, Sheet, figure_of
from frontier_desk.tabletop.character.character import Held, LedgerLine, Pick
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

RANKS: dict[str, Text] = {
    "leader": say("Leader"),
    "hero": say("Hero"),
    "henchman": say("Henchman"),
    "hired-gun": say("Hired gun"),
}
KIT = ("weapon", "vehicle", "mount", "gear")
_PROFILE = say("Profile")
_STARTING_EXPERIENCE = "starting-experience"


def characteristics(rules: Rules) -> list[Rating]:
    return [*rules.group("profile"), *rules.group("heroic")]


def ratings_in(rules: Rules, values: Values, *menus: str) -> list[Rating]:
    """The characteristics that some fields choose, each once."""
    ids = dict.fromkeys(map(values.text, menus))
    return [rules.ratings[id] for id in ids if id in rules.ratings]


def better(id: str) -> int:
    """The step that improves a characteristic. Shootin' is a target, so it goes down."""
    return -1 if id == "shootin" else 1


def breakdown(sheet: Sheet, id: str) -> Breakdown:
    rating = sheet.rules.ratings[id]
    injuries = [
        Part(injury.title, -better(id) * injury.number("by"), "yours")
        for injury in sheet.held("injury")
        if injury.text("worsens") == id
    ]
    parts = (Part(_PROFILE, sheet.rating(id)), *injuries, *sheet.bonuses(id))
    total = Breakdown(rating.name, parts, id)
    if total.total < rating.least:
        return total.at_least(rating.least, say("Cannot go lower"))
    return total


def stat(sheet: Sheet, id: str) -> int:
    return breakdown(sheet, id).total


def written(id: str, level: int) -> str:
    return f"{level}+" if id == "shootin" else str(level)


def can_improve(sheet: Sheet, rating: Rating) -> bool:
    return rating.least <= sheet.rating(rating.id) + better(rating.id) <= rating.most


def improved(sheet: Sheet, rating: Rating) -> Sheet:
    if not can_improve(sheet, rating):
        return sheet
    level = sheet.rating(rating.id) + better(rating.id)
    return sheet.with_character(sheet.character.rated(rating.id, level))


def type_of(sheet: Sheet) -> Held | None:
    return next(iter(sheet.held("type")), None)


def type_values(sheet: Sheet) -> Values:
    return type_of(sheet) or Values({})


def type_name(sheet: Sheet) -> Text:
    held = type_of(sheet)
    return held.entry.name if held else ""


def rank(sheet: Sheet) -> str:
    """A figure without a type is a hero if it has any Fame or Fortune."""
    listed = type_values(sheet).text("rank")
    if listed not in RANKS:
        listed = "hero" if sheet.rating("fame") or sheet.rating("fortune") else "henchman"
    return "hero" if listed == "henchman" and figure_of(sheet).promoted else listed


def is_hero(sheet: Sheet) -> bool:
    return rank(sheet) in ("leader", "hero")


def without(sheet: Sheet, kind: str) -> Sheet:
    return sheet.changed(picks=tuple(p for p in sheet.character.picks if p.entry.kind != kind))


def enlist(sheet: Sheet, entry: Entry) -> Sheet:
    """Makes the figure one of a type, with the type's profile and starting experience."""
    given = {each.id: entry.values.maybe(each.id) for each in characteristics(sheet.rules)}
    ratings = {id: level for id, level in given.items() if level is not None}
    ledger = [line for line in sheet.character.ledger if line.id != _STARTING_EXPERIENCE]
    if points := entry.values.number("experience"):
        note = say("Starting experience")
        ledger.insert(0, LedgerLine(sheet.today, note, points, id=_STARTING_EXPERIENCE))
    sheet = without(sheet, "type").with_pick(Pick(entry))
    return sheet.changed(ratings={**sheet.character.ratings, **ratings}, ledger=tuple(ledger))


def outfit(sheet: Sheet, entry: Entry) -> Sheet:
    """Enlists the figure, and adds the horse that its type may come with."""
    sheet = enlist(sheet, entry)
    if entry.values.flag("mounted") and not sheet.held("mount"):
        return sheet.with_pick(Pick(sheet.rules.entries["horse"]))
    return sheet


def works_as(held: Held, skill: str) -> bool:
    return skill in (held.entry.id, held.text("works-as"))


def knows(sheet: Sheet, skill: str) -> bool:
    return any(works_as(held, skill) for held in sheet.held("skill"))


@dataclass(frozen=True)
class Bill:
    """What something costs, and the entries in it that nobody has priced yet."""

    cost: Breakdown
    unpriced: tuple[Entry, ...] = ()

    @property
    def caption(self) -> Text:
        if self.unpriced and not self.cost.total:
            return say("$?")
        if self.unpriced:
            return say("${dollars} + ?", dollars=self.cost.total)
        return dollars(self.cost.total)


def dollars(amount: int) -> Text:
    if amount < 0:
        return say("−${dollars}", dollars=-amount)
    return say("${dollars}", dollars=amount)


def bill_for(things: Iterable[Held]) -> Bill:
    parts, unpriced = [], []
    for held in things:
        if held.maybe("price") is None:
            unpriced.append(held.entry)
        else:
            origin = "yours" if "price" in held.pick.fields else held.entry.origin_of("price")
            parts.append(Part(held.title, held.number("price"), origin))
    return Bill(Breakdown(say("Cost"), tuple(parts)), tuple(unpriced))


def _at_own_price(sheet: Sheet, held: Held) -> Held:
    """A list may sell a weapon to its henchmen for less."""
    listed = type_values(sheet)
    favoured = held.text("cheap-list") and held.text("cheap-list") == listed.text("list")
    if not favoured or listed.text("rank") != "henchman" or held.maybe("cheap-price") is None:
        return held
    return replace(
        held, given={**held.given, "price": held.number("cheap-price"), **held.pick.fields}
    )


def bought(sheet: Sheet) -> list[Held]:
    """The type and the kit, less the horse that a type's price may include."""
    included = "horse" if type_values(sheet).flag("mounted") else None
    things = (held for held in sheet.held("type", *KIT) if held.entry.id != included)
    return [_at_own_price(sheet, held) for held in things]


def bill(sheet: Sheet) -> Bill:
    return bill_for(bought(sheet))


def infamy(sheet: Sheet) -> Breakdown:
    fixed = type_values(sheet).maybe("infamy")
    if fixed is not None:
        return sheet.derive("infamy", say("Infamy"), Part(type_name(sheet), fixed))
    model = sheet.option_part("model-infamy", say("One model"))
    experience = Part(say("Experience"), sheet.character.balance)
    return sheet.derive("infamy", say("Infamy"), model).plus(experience)


def wounds_left(sheet: Sheet) -> int:
    return max(0, stat(sheet, "wounds") - figure_of(sheet).wounds_taken)


def fame_left(sheet: Sheet) -> int:
    return max(0, stat(sheet, "fame") - figure_of(sheet).fame_spent)


def fortune_left(sheet: Sheet) -> int:
    return max(0, stat(sheet, "fortune") - figure_of(sheet).fortune_spent)


def hurt(sheet: Sheet, wounds: int) -> Sheet:
    """A negative number heals."""
    return sheet.changed(wounds_taken=max(0, min(MOST, figure_of(sheet).wounds_taken + wounds)))


def fame_to_shift(sheet: Sheet, pips: int) -> int:
    """The Fame that would make up a shortfall, or 0 if the figure has too little."""
    points = -(-pips // sheet.options.number("fame-shift"))
    return points if 0 < points <= fame_left(sheet) else 0


def spend_fame(sheet: Sheet, points: int) -> Sheet:
    if points > fame_left(sheet):
        raise Refusal(say("{name} has too little Fame left.", name=sheet.character.title))
    return sheet.changed(fame_spent=min(MOST, figure_of(sheet).fame_spent + points))


def rested(sheet: Sheet) -> Sheet:
    return sheet.changed(wounds_taken=0, fame_spent=0, fortune_spent=0)
