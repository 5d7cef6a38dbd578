"""Invoking a Contract's clause and harvesting Glamour, with their forms for the roller."""

from dataclasses import replace
from functools import partial
from math import ceil

from frontier_desk.games.nwod_1875.changeling import contracts, nature, wyrd
from frontier_desk.games.nwod_1875.changeling.contracts import Clause
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import pools
from frontier_desk.games.nwod_1875.rules.dice import Pool, Successes
from frontier_desk.games.nwod_1875.rules.pool_forms import DICE, pool_procedure, shared_inputs
from frontier_desk.games.nwod_1875.rules.pools import Attempt, PoolRoll
from frontier_desk.games.nwod_1875.rules.roll_forms import trait_inputs
from frontier_desk.games.nwod_1875.rules.rolls import TraitRoll
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part

_LIGHTS = {
    "night": Part(say("By night"), 0),
    "day": Part(say("By day"), -1),
    "sun": Part(say("In the sun"), -2),
}


def _rolled_clauses(sheet: Sheet) -> list[Clause]:
    return [clause for clause in contracts.known_clauses(sheet) if clause.traits]


def _targets(clause: Clause) -> list[str]:
    if "occult" in clause.traits:
        return ["contracts", "occult-contracts"]
    return ["contracts"]


def pay_for(sheet: Sheet, clause: Clause) -> Sheet:
    """Uses a clause that takes no roll. Refuses if the changeling cannot pay."""
    if clause.willpower:
        pools.check_willpower(sheet)
        sheet = pools.spend_willpower(sheet)
    return wyrd.spend_glamour(sheet, clause.glamour)


@immutable(kw_only=True)
class ClauseRoll(PoolRoll):
    """`resistance` is the target's trait, or their dice if the clause is contested."""

    clause: str = ""
    catch: bool = False
    light: str = ""
    resistance: int = 0

    def clause_on(self, sheet: Sheet) -> Clause:
        """The chosen clause, or else the first."""
        known = _rolled_clauses(sheet)
        if not known:
            raise Refusal(say("{name} has no clause to roll.", name=sheet.character.title))
        return next((clause for clause in known if clause.id == self.clause), known[0])

    def attempt(self, sheet: Sheet) -> Attempt:
        """Refuses if the changeling cannot pay."""
        clause = self.clause_on(sheet)
        attempt = self.unpaid(sheet)
        if self.catch:
            return attempt
        glamour = attempt.glamour + clause.glamour
        wyrd.check_glamour(sheet, glamour)
        if clause.willpower:
            pools.check_willpower(sheet)
        return replace(attempt, glamour=glamour, willpower=attempt.willpower or clause.willpower)

    def unpaid(self, sheet: Sheet) -> Attempt:
        """The pool, without the clause's own cost."""
        clause = self.clause_on(sheet)
        parts = [Part(say("Mantle"), clause.mantle_dice(sheet))]
        if light := _LIGHTS.get(self.light):
            parts.append(light)
        if not clause.contested:
            parts.append(Part(_resistance_name(sheet, clause), -self.resistance))
        return pools.attempt(
            sheet, clause.traits, self, title=clause.title, targets=_targets(clause), extra=parts
        )

    def reminders(self, sheet: Sheet) -> list[Text]:
        """What it does and costs, and how long so much Glamour takes to spend."""
        clause = self.clause_on(sheet)
        reminders = [clause.entry.summary]
        if clause.cost and not self.catch:
            reminders.append(say("It costs {cost}.", cost=clause.cost))
        turns = ceil(self.attempt(sheet).glamour / wyrd.limits(sheet).per_turn)
        if turns > 1:
            reminders.append(say("Spending that much Glamour takes {turns} turns.", turns=turns))
        return reminders

    def throw(self, sheet: Sheet, chance: Chance, opponent: str = "") -> Outcome:
        """A contested clause fails unless it beats the target's successes."""
        attempt = self.attempt(sheet)
        result = chance.throw(attempt.pool, attempt.title)
        if not (self.clause_on(sheet).contested and result.number):
            return attempt.outcome(result)
        thrown_by(chance, opponent)
        purpose = say("Resisting {clause}: {result}", clause=attempt.title, result=result.headline)
        other = chance.throw(Pool(self.resistance), purpose)
        score = say("{own} against {other}", own=result.number, other=other.number)
        outcome = attempt.outcome(result, score)
        if result.number > other.number:
            return outcome
        return outcome.but(word="failure", headline=say("Resisted"))


def _resistance_name(sheet: Sheet, clause: Clause) -> Text:
    trait = clause.against_name(sheet)
    if clause.contested:
        return say("Target’s {trait} + Wyrd", trait=trait)
    return say("Target’s {trait}", trait=trait)


def _clause_inputs(sheet: Sheet, given: Values) -> list[Field]:
    names = {clause.id: clause.title for clause in _rolled_clauses(sheet)}
    fields = [choice("clause", say("Clause"), names)]
    if not names:
        return fields
    roll = ClauseRoll.read(given)
    clause = roll.clause_on(sheet)
    if clause.against and clause.contested:
        fields.append(DICE.but(id="resistance", name=_resistance_name(sheet, clause), default=2))
    elif clause.against:
        fields.append(number("resistance", _resistance_name(sheet, clause), least=0, most=20))
    seeming = nature.seeming(sheet)
    if seeming and seeming.shuns_daylight:
        lights = {id: light.name for id, light in _LIGHTS.items()}
        fields.append(choice("light", say("Light ‹daylight›"), lights))
    fields.append(flag("catch", say("Its catch is met"), summary=say("Then it costs nothing.")))
    for field in shared_inputs(sheet, clause.traits, *_targets(clause)):
        spends_a_second_point = field.id == "willpower" and clause.willpower and not roll.catch
        if not spends_a_second_point:
            fields.append(field)
    return fields


def _has_a_clause_to_roll(sheet: Sheet) -> bool:
    return bool(_rolled_clauses(sheet))


CLAUSE = replace(
    pool_procedure("clause", say("Contract clause"), ClauseRoll, _clause_inputs),
    listed=_has_a_clause_to_roll,
)


@immutable(kw_only=True)
class HarvestRoll(TraitRoll):
    """Gathering Glamour, with whatever traits the GM calls for."""

    def attempt(self, sheet: Sheet) -> Attempt:
        """Refuses for a mortal."""
        if not sheet.character.changeling:
            raise Refusal(say("Only a changeling can hold Glamour."))
        title = say("Harvest Glamour")
        return pools.attempt(sheet, self.traits, self, title=title, targets=["harvest"])

    def reminders(self, sheet: Sheet) -> list[Text]:
        """Whose rule the yield is."""
        return [say("Each success gives a point of Glamour (Frontier Desk default).")]

    def outcome(self, sheet: Sheet, attempt: Attempt, result: Successes) -> Outcome:
        """Adds the successes to the changeling's Glamour."""

        def gain(sheet: Sheet) -> Sheet:
            return wyrd.gain_glamour(attempt.paid_for(sheet), result.number)

        gained = say_count("{count} point of Glamour.", "{count} points of Glamour.", result.number)
        return attempt.outcome(result, gained).but(change=gain)


def _is_changeling(sheet: Sheet) -> bool:
    return sheet.character.changeling


HARVEST = replace(
    pool_procedure(
        "harvest", say("Harvest Glamour"), HarvestRoll, partial(trait_inputs, targets=["harvest"])
    ),
    listed=_is_changeling,
)
