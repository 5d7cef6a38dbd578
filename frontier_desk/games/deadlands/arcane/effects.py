"""What a power does when it works, as the campaign's rules have it, and how that lands."""

import re
from dataclasses import replace
from typing import Self

from frontier_desk.games.deadlands.arcane.poker import HANDS, reaches
from frontier_desk.games.deadlands.arcane.powers import Power
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.rules.healing import mendable_wounds
from frontier_desk.games.deadlands.rules.wounds import add_wounds, is_dead, lose_wind
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, folded, joined, render, say, signed
from frontier_desk.tabletop.rules.entries import Bonus, Entry

_DICE = re.compile(r"\b(?P<dice>[0-9]{1,2}d(?:4|6|8|10|12|20)(?:\+[0-9]{1,2})?)\b(?P<rest>[^.,;]*)")

_UNDER = "under-"

HARMS = ("damage", "wind")
MODIFIERS = ("bonus", "penalty")
CURES = ("heal", "breath")
MOST_AMOUNT = 999


@immutable(kw_only=True)
class Effect(Power):
    """The part of a power that is set from menus."""

    does: str
    """One of `HARMS`, `CURES` or `MODIFIERS`, or "nothing". A blank goes by the power's text."""
    target: str = "foe"
    amount: str
    """Dice or a number. A hex may have one for each hand instead."""
    modifies: str = "roll"
    """A bonus target, or the group of Traits from which one is chosen."""
    rounds: int | None
    harmful: bool
    """How the first release said that it deals damage."""

    @property
    def amounts_by_hand(self) -> dict[str, str]:
        """Those that are known, from the lowest hand up."""
        amounts = {}
        for hand in HANDS:
            if amount := self.held.values.text(f"amount-{hand}").strip():
                amounts[hand] = amount
        return amounts

    def for_hand(self, hand: str) -> Self:
        """With the amount that this hand gives, which is blank if it has yet to be asked for."""
        amount = self.amounts_by_hand.get(hand, "")
        if not amount and self.amount.strip():
            amount = self.amount_below(hand) or self.amount.strip()
        does = self.does or ("damage" if self.harmful else "")
        if not amount and does in ("", "damage") and (written := self._written_damage(hand)):
            does, amount = written
        return replace(self, does=does, amount=amount)

    def amount_below(self, hand: str) -> str:
        """That of the best hand up to this one that has any."""
        best = ""
        for least, amount in self.amounts_by_hand.items():
            if hand and reaches(hand, least):
                best = amount
        return best

    def _written_damage(self, hand: str) -> tuple[str, str] | None:
        """The first dice in the hand's text, or else in the power's. They may be of Wind."""
        texts = [self.effect, render(self.entry.summary)]
        if hand:
            texts.insert(0, self.effect_of(hand))
        found = _DICE.search(folded("; ".join(texts)))
        if found is None:
            return None
        words_for_wind = {"wind", folded(render(say("Wind")))}
        if words_for_wind.isdisjoint(found["rest"].split()[:2]):
            return "damage", found["dice"]
        return "wind", found["dice"]

    @property
    def chooses_a_trait(self) -> bool:
        """Whether its user says which Trait it modifies."""
        return self.does in MODIFIERS and self.modifies in ("corporeal", "mental")

    @property
    def lacks_rounds(self) -> bool:
        """Whether it is a modifier whose length has yet to be asked for."""
        return self.does in MODIFIERS and self.rounds is None


def amount_key(hand: str) -> str:
    """The field in which an amount is remembered."""
    return f"amount-{hand}" if hand else "amount"


def mend(sheet: Sheet, levels: int) -> Sheet:
    """Every area short of maiming. The dead stay as they are."""
    if is_dead(sheet):
        return sheet
    for area in mendable_wounds(sheet):
        sheet = add_wounds(sheet, area, -levels)
    return sheet


def restore_wind(sheet: Sheet, points: int) -> Sheet:
    """Never past the whole Wind."""
    return lose_wind(sheet, -points)


def is_from_a_power(affliction: Held) -> bool:
    """Whether `put_under` has made it."""
    return affliction.entry.id.startswith(_UNDER)


def put_under(sheet: Sheet, power: Entry, bonus: Bonus, rounds: int) -> Sheet:
    """The modifier is an affliction, which takes the place of the same power's earlier one."""
    name: Text = say("Under a power") if power.secret else power.name
    target = sheet.game.targets(sheet.rules)[bonus.target]
    entry = Entry(
        id=_UNDER + power.id,
        kind="affliction",
        name=name,
        origin=power.origin,
        summary=joined([target, signed(bonus.amount)], " "),
        bonuses=(bonus,),
    )
    fields: dict[str, Value] = {"ends": "encounter"}
    if rounds:
        fields = {"ends": "round", "rounds": rounds}
    return sheet.with_pick(Pick(entry, fields=fields, id=f"{entry.id}-{bonus.target}"))
