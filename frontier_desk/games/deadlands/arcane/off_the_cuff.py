"""Casting a researched hex off the cuff."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from frontier_desk.games.deadlands.arcane import dominion, hexes, powers, research
from frontier_desk.games.deadlands.arcane.backlash import backlash
from frontier_desk.games.deadlands.arcane.poker import Draw
from frontier_desk.games.deadlands.character import Color, Sheet, Study, is_harrowed, revised
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import Check, Result, skill_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.traits import aptitude_level
from frontier_desk.games.deadlands.fight.state import use_action
from frontier_desk.games.deadlands.rules.rolls import trait_input
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.entries import Entry

_REVISED_CHIPS: dict[Color, Text] = {
    "white": say("White: casts it once"),
    "legend": say("Legend: casts and learns it"),
}


def _inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    studied = {id: sheet.rules.entries[id] for id in research.studies(sheet)}
    fields = [choice("hex", say("Hex"), {id: entry.name for id, entry in studied.items()})]
    if (entry := studied.get(inputs.text("hex"))) and not entry.values.text("trait"):
        fields.append(trait_input(sheet))
    glance = say("A glance at notes that are at hand takes an action.")
    nasty = say("Added to the extra backlash roll if the hex fails.")
    return [
        *fields,
        chips.chip_input(sheet, _REVISED_CHIPS if revised(sheet) else chips.teaching_chips(sheet)),
        flag("memory", say("From memory"), summary=glance),
        flag("interrupted", say("Interrupted"), place="more"),
        number("nasty", say("The Marshal’s spite"), 0, 0, 19, place="more", summary=nasty),
    ]


def learn_for_blue(hex: Entry) -> Edit:
    def change(sheet: Sheet) -> Sheet:
        return powers.learn(research.forget(chips.spend(sheet, "blue"), hex.id), hex)

    return Edit(say("Learn it for a blue chip"), change)


@dataclass(frozen=True)
class _Casting:
    sheet: Sheet
    inputs: Values
    hex: Held
    trait: str
    study: Study
    color: Color

    def _learn(self, sheet: Sheet) -> Sheet:
        level = 1 if revised(sheet) else chips.chip(sheet, self.color).values.number("level")
        return powers.learn(research.forget(sheet, self.hex.id), self.hex.entry, max(1, level))

    def settle(self, result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(self.sheet, chance, result.headline)
        if self.inputs.flag("interrupted") or not result.success:
            return self._miscast(builder, result)
        hand = chance.throw(Draw(powers.FIRST_CARDS + result.raises), say("Hand"))
        works, headline = hexes.play_hand(builder, self.hex, self.trait, hand)
        if not works:
            return self._fail(builder, headline)
        if revised(self.sheet):
            builder.do(partial(research.with_study, study=self.study.but(proven=True)))
            learn = learn_for_blue(self.hex.entry)
            builder.offer(learn.name, learn)
        else:
            builder.tell(say("{hex} is learned.", hex=self.hex.title))
            builder.do(self._learn)
        return builder.outcome(hexes.word_for(self.hex, hand), headline, {"hand": hand.best})

    def _miscast(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        cards = Draw(powers.FIRST_CARDS)
        hand = builder.chance.throw(cards, say("Five cards, only for their Jokers"), aside=True)
        causes = [say("Bust")] * result.bust + [card_name(joker) for joker in hand.jokers]
        for cause in causes:
            backlash(builder, self.hex, self.trait, cause)
        if self.inputs.flag("interrupted"):
            return self._fail(builder, say("Interrupted: the hex fails"))
        return self._fail(builder, say("Misremembered") if result.bust else say("The hex fails"))

    def _fail(self, builder: OutcomeBuilder, headline: Text) -> Outcome:
        backlash(builder, self.hex, self.trait, say("The failed hex"), self.inputs.number("nasty"))
        builder.tell(say("It cannot be tried again until more is learned of it."))
        builder.do(partial(research.with_study, study=self.study.but(barred=True, proven=False)))
        if is_harrowed(self.sheet) and self.sheet.options.flag("cuff-dominion"):
            builder.tell(say("The manitou takes a point of Dominion."))
            builder.do(partial(dominion.shift, points=-1))
        return builder.outcome("backlash", headline, {"hand": None})

    def settle_legend(self, result: Result, chance: Chance) -> Outcome:
        """Revised: an ordinary casting, which teaches the hex unless it goes bust."""
        builder = OutcomeBuilder(self.sheet, chance)
        if not result.bust:
            builder.tell(say("{hex} is learned.", hex=self.hex.title))
            builder.do(self._learn)
        if self.inputs.flag("interrupted") and not result.bust:
            return builder.outcome("failure", say("Interrupted: the hex fails"), {"hand": None})
        return hexes.cast(builder, self.hex, self.trait, result, hexes.may_discard_red(self.sheet))


def _improvised_check(sheet: Sheet, hex: Held, trait: str, memory: bool) -> Check:
    level = aptitude_level(sheet, "academia", "occult")
    check = skill_check(sheet, hex.title, trait, level, "hexes", "off-the-cuff")
    return check.plus(sheet.option_part("cuff-memory" if memory else "cuff-notes"))


def _prepare(sheet: Sheet, inputs: Values) -> Attempt:
    study = research.studies(sheet).get(inputs.text("hex"))
    if study is None or not research.may_improvise(sheet):
        raise Refusal(say("A hex must be researched before it is cast off the cuff."))
    hex, color = powers.entry_of(sheet, study.hex), chips.color_of(inputs.text("chip"))
    trait = hexes.hex_trait(sheet, hex, inputs)
    casting = _Casting(sheet, inputs, hex, trait, study, color)
    sure = revised(sheet) and color == "legend"
    if sure:
        check = hexes.hex_check(sheet, hex, trait).plus(*sheet.bonuses("off-the-cuff"))
    else:
        check = _improvised_check(sheet, hex, trait, inputs.flag("memory"))
    barred = Refusal(say("{hex} has failed once. More must be learned of it first.", hex=hex.title))
    return Attempt(
        check,
        casting.settle_legend if sure else casting.settle,
        [partial(chips.spend, color=color), use_action],
        raises=powers.MOST_RAISES,
        risky=not (sure or inputs.flag("interrupted")),
        obstacle=barred if study.barred else chips.lack_of(sheet, color),
        notes=partial(powers.hand_odds, hex, sure and hexes.may_discard_red(sheet)),
        title=say("{hex}, off the cuff", hex=hex.title),
    )


OFF_THE_CUFF = ChipCheck(
    id="off-the-cuff",
    name=say("Cast off the cuff"),
    prepare=_prepare,
    inputs=_inputs,
    outcomes=hexes.OUTCOMES,
    waiting=("backlash", "backlash", "cast"),
    good=("cast",),
    watch=("backlash",),
    listed=lambda sheet: research.may_improvise(sheet) and bool(research.studies(sheet)),
)
