"""What hexes, miracles, favors, gizmos and Harrowed powers have in common."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.arcane.poker import HANDS, LADDER, Draw, reaches
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import Check
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.dice.spread import gathered
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.layout.blocks import Block, Remark, Strip, Tile
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry

POWER_KINDS = ("hex", "gizmo", "miracle", "ritual", "favor", "harrowed-power")
FIRST_CARDS = 5
MOST_RAISES = 15
"""The odds take a roll with more raises as having this many."""

_BOOK_FIELDS = {
    "speed": say("Speed {value}"),
    "range": say("Range {value}"),
    "duration": say("Duration {value}"),
    "page": say("Page {value}"),
}


def power_input(sheet: Sheet, kind: str) -> Field:
    names = {held.id: held.title for held in sheet.held(kind)}
    return choice(kind, sheet.rules.kinds[kind].name, names)


def unlearned(sheet: Sheet, kind: str) -> dict[str, Text]:
    return {id: name for id, name in sheet.rules.choices(kind).items() if not sheet.taken(id)}


def entry_of(sheet: Sheet, id: str) -> Held:
    """An entry that the hero does not have, read as a pick is."""
    if id not in sheet.rules.entries:
        raise Refusal(say("{name} has nothing to do that with.", name=sheet.character.title))
    return sheet.resolve(Pick(sheet.rules.entries[id], id=id))


def learn(sheet: Sheet, entry: Entry, level: int = 1) -> Sheet:
    """Paid for with a chip, and so without Bounty."""
    if sheet.taken(entry.id):
        return sheet
    return sheet.with_pick(Pick(entry, min(level, max(entry.levels))))


def particulars(power: Values) -> Text:
    return joined(
        label.but(arguments={"value": power.text(id)})
        for id, label in _BOOK_FIELDS.items()
        if power.text(id)
    )


def described(power: Held) -> list[Text]:
    return [text for text in (particulars(power), power.text("effect")) if text]


def effect_of(power: Values, hand: str) -> str:
    """The best effect that has been written in for this hand or a lower one."""
    effects = (power.text(f"effect-{each}") for each in reversed(LADDER) if reaches(hand, each))
    return next(filter(None, effects), "")


def least_hand(power: Values) -> str:
    return power.text("hand") if power.text("hand") in HANDS else "ace"


def hand_chances(check: Check, discard_red: bool = False) -> dict[str, float]:
    """The chance of passing the check and then drawing each hand."""
    results = [(check.read(aced), p) for aced, p in check.throw(MOST_RAISES).chances().items()]
    return gathered(
        (hand.best, rolled * drawn)
        for result, rolled in results
        if result.success
        for hand, drawn in Draw(FIRST_CARDS + result.raises, discard_red).chances().items()
    )


def _percent(chance: float) -> str:
    return f"{chance:.1%}" if chance >= 0.0005 else "<0.1%"


def hand_odds(power: Held, discard_red: bool, check: Check) -> Sequence[Block]:
    chances, least = hand_chances(check, discard_red), least_hand(power)
    tiles = [
        Tile(_percent(chances.get(hand, 0)), name, "plain" if reaches(hand, least) else "quiet")
        for hand, name in HANDS.items()
    ]
    enough = sum(chance for hand, chance in chances.items() if reaches(hand, least))
    summary = say("{hand} or better: {chance}", hand=HANDS[least], chance=_percent(enough))
    return [Strip(tiles, 3), Remark(summary, "strong"), *map(Remark, described(power))]
