"""Casting a researched hex off the cuff."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.arcane.backlash import roll_backlash
from frontier_desk.games.deadlands.arcane.hexes import (
    HEX_OUTCOMES,
    cast,
    hand_outcome,
    hex_check,
    hex_to_cast,
    may_discard_red,
    play_hand,
)
from frontier_desk.games.deadlands.arcane.poker import Draw
from frontier_desk.games.deadlands.arcane.powers import (
    FIRST_CARDS,
    MOST_RAISES,
    Hex,
    hand_odds,
    learn,
    unlearned_power,
)
from frontier_desk.games.deadlands.arcane.research import (
    forget_study,
    may_improvise,
    studies,
    with_study,
)
from frontier_desk.games.deadlands.character import Color, Sheet, is_revised
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import Check, Result, skill_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.forms import trait_field
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, in_turn
from frontier_desk.games.deadlands.core.picks import is_harrowed
from frontier_desk.games.deadlands.core.traits import aptitude_level
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.entries import Entry

_REVISED_CHIPS: dict[Color, Text] = {
    "white": say("White: casts it once"),
    "legend": say("Legend: casts and learns it"),
}


def _chip_choices(sheet: Sheet) -> dict[Color, Text]:
    if is_revised(sheet):
        return _REVISED_CHIPS
    return chips.teaching_chips(sheet)


def _learn_studied(sheet: Sheet, hex: Entry, level: int = 1) -> Sheet:
    return learn(forget_study(sheet, hex.id), hex, level)


def learn_for_blue(hex: Entry) -> Edit:
    """Revised: a hex that has been cast off the cuff is learned for a further chip."""
    change = in_turn(partial(chips.spend, color="blue"), partial(_learn_studied, hex=hex))
    return Edit(say("Learn it for a blue chip"), change)


@immutable(kw_only=True)
class CastOffTheCuff(ChipCheck):
    """Costs a chip. It teaches the hex if it works, and brings backlash if not."""

    procedure_id = "off-the-cuff"
    name = say("Cast off the cuff")
    outcomes = HEX_OUTCOMES
    while_waiting = {"bust": "backlash", "failure": "backlash", "success": "cast"}
    good = ("cast",)
    watch = ("backlash",)

    hex: str
    trait: str = ""
    chip: str
    memory: bool = False
    interrupted: bool = False
    nasty: int = 0

    @classmethod
    def usual(cls, sheet: Sheet) -> Self | None:
        """The first hex that can be cast now, for the cheapest chip, if there is one."""
        color = chips.cheapest_at_hand(sheet, _chip_choices(sheet))
        if color is None or not may_improvise(sheet):
            return None
        for study in studies(sheet).values():
            if not study.barred:
                return cls(hex=study.hex, chip=color)
        return None

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return may_improvise(sheet) and bool(studies(sheet))

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The Trait is asked for where the hex leaves it blank."""
        entries = sheet.rules.entries
        studied = {id: entries[id].name for id in studies(sheet)}
        fields = [choice("hex", say("Hex"), studied)]
        chosen = cls.read(inputs).hex
        if chosen in studied and not Hex.of_entry(entries[chosen]).trait:
            fields.append(trait_field(sheet))
        glance = say("A glance at notes that are at hand takes an action.")
        spite = say("Added to the extra backlash roll if the hex fails.")
        return [
            *fields,
            chips.chip_field(sheet, _chip_choices(sheet)),
            flag("memory", say("From memory"), summary=glance),
            flag("interrupted", say("Interrupted"), place="more"),
            number(
                "nasty", say("The Marshal’s spite"), least=0, most=19, place="more", summary=spite
            ),
        ]

    def _hex(self, sheet: Sheet) -> Hex:
        return hex_to_cast(sheet, unlearned_power(sheet, self.hex), self.trait)

    def _is_as_if_learned(self, sheet: Sheet) -> bool:
        """Revised: a Legend chip makes it an ordinary casting."""
        return is_revised(sheet) and self.chip == "legend"

    def _check(self, sheet: Sheet, hex: Hex) -> Check:
        if self._is_as_if_learned(sheet):
            return hex_check(sheet, hex).plus(*sheet.bonuses("off-the-cuff"))
        level = aptitude_level(sheet, "academia", "occult")
        targets = ["hexes", "off-the-cuff"]
        check = skill_check(sheet, hex.title, trait=hex.trait, level=level, targets=targets)
        return check.plus(sheet.option_part("cuff-memory" if self.memory else "cuff-notes"))

    def prepare(self, sheet: Sheet) -> Attempt:
        """A hex that has failed once is barred until more is learned of it."""
        study = studies(sheet).get(self.hex)
        if study is None or not may_improvise(sheet):
            raise Refusal(say("A hex must be researched before it is cast off the cuff."))
        hex = self._hex(sheet)
        color = chips.color_of(self.chip)
        obstacle = chips.lack_of(sheet, color)
        if study.barred:
            barred = say("{hex} has failed once. More must be learned of it first.", hex=hex.title)
            obstacle = Refusal(barred)
        return Attempt(
            self._check(sheet, hex),
            title=say("{hex}, off the cuff", hex=hex.title),
            raises=MOST_RAISES,
            risky=not (self._is_as_if_learned(sheet) or self.interrupted),
            obstacle=obstacle,
            takes_action=True,
            chip=color,
        )

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """The chance of each hand."""
        discard_red = self._is_as_if_learned(sheet) and may_discard_red(sheet)
        return hand_odds(self._hex(sheet), check, discard_red)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """The Original edition teaches the hex at once, and the Revised offers to."""
        sheet = builder.sheet
        hex = self._hex(sheet)
        if self._is_as_if_learned(sheet):
            return self._cast_as_if_learned(builder, hex, result)
        builder.tell(result.headline)
        if self.interrupted or not result.success:
            return self._miscast(builder, hex, result)
        hand = builder.throw(Draw(FIRST_CARDS + result.raises), say("Hand"))
        works, headline = play_hand(builder, hex, hand)
        if not works:
            return self._fail(builder, hex, headline)
        if is_revised(sheet):
            builder.do(partial(with_study, study=studies(sheet)[self.hex].but(proven=True)))
            learning = learn_for_blue(hex.entry)
            builder.offer(learning.name, learning)
        else:
            _teach(builder, hex, max(1, chips.chip(sheet, chips.color_of(self.chip)).level))
        return hand_outcome(builder, hex, hand, headline)

    def _cast_as_if_learned(self, builder: OutcomeBuilder, hex: Hex, result: Result) -> Outcome:
        if not result.bust:
            _teach(builder, hex, level=1)
            if self.interrupted:
                return builder.outcome("failure", say("Interrupted: the hex fails"), {"hand": None})
        return cast(builder, hex, result)

    def _miscast(self, builder: OutcomeBuilder, hex: Hex, result: Result) -> Outcome:
        purpose = say("Five cards, only for their Jokers")
        hand = builder.throw(Draw(FIRST_CARDS), purpose, aside=True)
        headline = say("The hex fails")
        if result.bust:
            roll_backlash(builder, hex, say("Bust"))
            headline = say("Misremembered")
        for joker in hand.jokers:
            roll_backlash(builder, hex, card_name(joker))
        if self.interrupted:
            headline = say("Interrupted: the hex fails")
        return self._fail(builder, hex, headline)

    def _fail(self, builder: OutcomeBuilder, hex: Hex, headline: Text) -> Outcome:
        sheet = builder.sheet
        barred = studies(sheet)[self.hex].but(barred=True, proven=False)
        roll_backlash(builder, hex, say("The failed hex"), spite=self.nasty)
        builder.tell(say("It cannot be tried again until more is learned of it."))
        builder.do(partial(with_study, study=barred))
        if is_harrowed(sheet) and sheet.options.flag("cuff-dominion"):
            builder.tell(say("The manitou takes a point of Dominion."))
            builder.do(partial(dominion.shift, points=-1))
        return builder.outcome("backlash", headline, {"hand": None})


def _teach(builder: OutcomeBuilder, hex: Hex, level: int) -> None:
    builder.tell(say("{hex} is learned.", hex=hex.title))
    builder.do(partial(_learn_studied, hex=hex.entry, level=level))
