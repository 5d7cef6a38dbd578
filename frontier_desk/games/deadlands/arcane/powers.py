"""What hexes, miracles, favors, gizmos and Harrowed powers have in common."""

from collections.abc import Mapping
from typing import ClassVar

from frontier_desk.games.deadlands.arcane.poker import HANDS, Draw, reaches
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import Check
from frontier_desk.games.deadlands.core.forms import titles
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.dice.spread import gathered
from frontier_desk.tabletop.fields import Field, Value, choice
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Remark, Strip, Tile
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry

POWER_KINDS = ("hex", "gizmo", "miracle", "ritual", "favor", "harrowed-power")
FIRST_CARDS = 5
MOST_RAISES = 15
"""The odds take a roll with more raises as having this many."""

REMEMBERED = say("From your book. The campaign’s rules remember it.")
HAND_FIELD = choice("hand", say("Hand"), {"": "", **HANDS}, place="hidden")


@immutable(kw_only=True)
class Power(PickView):
    """The particulars that the user copies in from the book."""

    kinds: ClassVar[tuple[str, ...]] = POWER_KINDS

    speed: str
    range: str
    duration: str
    page: str
    effect: str

    @property
    def description(self) -> list[Text]:
        """A line of particulars and the effect, as far as they are written in."""
        particulars = []
        if self.speed:
            particulars.append(say("Speed {value}", value=self.speed))
        if self.range:
            particulars.append(say("Range {value}", value=self.range))
        if self.duration:
            particulars.append(say("Duration {value}", value=self.duration))
        if self.page:
            particulars.append(say("Page {value}", value=self.page))
        return list(filter(None, [joined(particulars), self.effect]))

    @property
    def effects_by_hand(self) -> dict[str, str]:
        """Those that are written in, from the lowest hand up."""
        effects = {}
        for hand in HANDS:
            if effect := self.held.values.text(f"effect-{hand}"):
                effects[hand] = effect
        return effects

    def effect_of(self, hand: str) -> str:
        """The best effect that has been written in for this hand or a lower one."""
        best = ""
        for least, effect in self.effects_by_hand.items():
            if reaches(hand, least):
                best = effect
        return best


@immutable(kw_only=True)
class CardPower(Power):
    """A hex or a gizmo, which takes a poker hand."""

    kinds: ClassVar[tuple[str, ...]] = ("hex", "gizmo")

    hand: str

    @property
    def least_hand(self) -> str:
        """An ace, until the user writes in another."""
        return self.hand if self.hand in HANDS else "ace"


@immutable(kw_only=True)
class Hex(CardPower):
    """A huckster's spell."""

    kinds = ("hex",)

    trait: str
    deadly: bool
    """The Dead Man's Hand kills its target."""


def power_field(sheet: Sheet, kind: str) -> Field:
    """Asks which of the hero's powers of one kind is used."""
    return choice(kind, sheet.rules.kinds[kind].name, titles(sheet.held(kind)))


def unlearned(sheet: Sheet, kind: str) -> dict[str, Text]:
    """The names of the entries of one kind that the hero does not have."""
    return {id: name for id, name in sheet.rules.choices(kind).items() if not sheet.taken(id)}


def unlearned_power(sheet: Sheet, entry_id: str) -> Held:
    """An entry that the hero does not have, read as a pick is."""
    if entry_id not in sheet.rules.entries:
        raise Refusal(say("{name} has nothing to do that with.", name=sheet.character.title))
    return sheet.resolve(Pick(sheet.rules.entries[entry_id], id=entry_id))


def power_by_entry(sheet: Sheet, entry_id: str) -> Held | None:
    """The hero's own pick of an entry, or else the entry as the rules have it."""
    if held := sheet.taken(entry_id):
        return held
    if entry_id in sheet.rules.entries:
        return unlearned_power(sheet, entry_id)
    return None


def remember(sheet: Sheet, entry_id: str, fields: Mapping[str, Value]) -> Sheet:
    """Writes numbers into the campaign's rules, or onto a power that only this hero has."""
    held = sheet.taken(entry_id)
    entry = sheet.rules.entries.get(entry_id)
    if entry is None:
        return sheet.with_fields(held.id, fields) if held else sheet
    if held and not held.pick.fields.keys().isdisjoint(fields):
        own = {id: value for id, value in held.pick.fields.items() if id not in fields}
        sheet = sheet.with_pick(held.pick.but(fields=own))
    unconfirmed = tuple(id for id in entry.unconfirmed if id not in fields)
    entry = entry.but(fields={**entry.fields, **fields}, unconfirmed=unconfirmed)
    return sheet.but(rules=sheet.rules.with_entry(entry))


def learn(sheet: Sheet, entry: Entry, level: int = 1) -> Sheet:
    """Paid for with a chip, and so without Bounty."""
    if sheet.taken(entry.id):
        return sheet
    return sheet.with_pick(Pick(entry, min(level, max(entry.levels))))


def _hand_chances(check: Check, discard_red: bool) -> dict[str, float]:
    """The chance of passing the check and then drawing each hand."""
    chances = []
    for aced, chance_of_roll in check.throw(MOST_RAISES).chances().items():
        result = check.read(aced)
        if not result.success:
            continue
        for hand, chance in Draw(FIRST_CARDS + result.raises, discard_red).chances().items():
            chances.append((hand.best, chance_of_roll * chance))
    return gathered(chances)


def _percent(chance: float) -> str:
    return f"{chance:.1%}" if chance >= 0.0005 else "<0.1%"


def hand_odds(power: CardPower, check: Check, discard_red: bool = False) -> list[Block]:
    """A tile for each hand with its chance, then the power's particulars."""
    chances = _hand_chances(check, discard_red)
    tiles = []
    enough = 0.0
    for hand, name in HANDS.items():
        chance = chances.get(hand, 0)
        if reaches(hand, power.least_hand):
            tiles.append(Tile(_percent(chance), name))
            enough += chance
        else:
            tiles.append(Tile(_percent(chance), name, "quiet"))
    least = HANDS[power.least_hand]
    summary = say("{hand} or better: {chance}", hand=least, chance=_percent(enough))
    return [Strip(tiles, 3), Remark(summary, "strong"), *map(Remark, power.description)]
