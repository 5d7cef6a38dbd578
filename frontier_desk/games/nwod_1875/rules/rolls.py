"""Plain, extended and contested rolls, staying conscious, and degeneration."""

from dataclasses import replace
from typing import ClassVar

from frontier_desk.games.nwod_1875.character import Sheet, conscience
from frontier_desk.games.nwod_1875.rules import pools
from frontier_desk.games.nwod_1875.rules.dice import Pool, Successes
from frontier_desk.games.nwod_1875.rules.pools import Attempt, Choices, PoolRoll
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.dice.spread import repeat
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.row_views import RowView

CONTEST_OUTCOMES: dict[str, Text] = {"lose": say("Loses"), "tie": say("Tie"), "win": say("Wins")}
DEGENERATION_OUTCOMES: dict[str, Text] = {
    "deranged": say("Deranged"),
    "falls": say("Loses a dot"),
    "holds": say("Holds firm"),
}
PAST_CARING = say("The character is past being troubled by that: no roll is needed.")

_MOST_FORECAST_DICE = 200


@immutable(kw_only=True)
class BareRoll(PoolRoll):
    """So many dice, with no character behind them."""

    dice: int = 0

    def attempt(self, sheet: Sheet) -> Attempt:
        """Nothing on the sheet counts."""
        dice = Breakdown("", (Part(say("Dice"), self.dice),))
        return Attempt(say("Dice pool"), dice, self.again_from, self.rote)


@immutable(kw_only=True)
class TraitRoll(PoolRoll):
    """One trait or two, usually an Attribute and a Skill."""

    first: str = ""
    second: str = ""

    @property
    def traits(self) -> list[str]:
        """Those that have been chosen so far."""
        return [trait for trait in (self.first, self.second) if trait]

    def attempt(self, sheet: Sheet) -> Attempt:
        """The traits with their bonuses."""
        return pools.attempt(sheet, self.traits, self)


@immutable(kw_only=True)
class ExtendedRoll(PoolRoll):
    """One roll of an action that gathers successes. A `limit` of 0 allows any number of rolls."""

    done: ClassVar[Text] = say("Done")
    """What reaching the target is called."""

    target: int = 0
    limit: int = 0
    so_far: int = 0
    rolls: int = 0

    @classmethod
    def outcomes(cls) -> dict[str, Text]:
        """How it can stand after a roll, from worst to best."""
        return {
            "dramatic-failure": say("Dramatic failure"),
            "out-of-rolls": say("Out of rolls"),
            "under-way": say("Under way"),
            "done": cls.done,
        }

    def outcome(self, sheet: Sheet, attempt: Attempt, result: Successes) -> Outcome:
        """Carries the progress on to the next roll, or starts afresh once it is over."""
        total = self.so_far + result.number
        rolls = self.rolls + 1
        onward = {"so-far": 0, "rolls": 0}
        if total >= self.target:
            word = "done"
        elif result.dramatic:
            word = "dramatic-failure"
        elif 0 < self.limit <= rolls:
            word = "out-of-rolls"
        else:
            word = "under-way"
            onward = {"so-far": total, "rolls": rolls}
        progress = say("{total} of {target}", total=total, target=self.target)
        return attempt.outcome(result, say("Roll {number}", number=rolls)).but(
            word=word,
            onward=onward,
            headline=joined([self.outcomes()[word], progress], ": "),
            values={"successes": result.number, "total": total, "rolls": rolls},
        )

    def chance_in_time(self, pool: Pool) -> float | None:
        """The chance of reaching the target within the limit, where that can be worked out."""
        rolls_left = self.limit - self.rolls
        if rolls_left <= 0 or pool.is_chance or pool.dice * rolls_left > _MOST_FORECAST_DICE:
            return None
        totals = finish(repeat(pool.spread(), rolls_left))
        needed = self.target - self.so_far
        return sum(chance for total, chance in totals.items() if total >= needed)


@immutable(kw_only=True)
class ExtendedTraitRoll(TraitRoll, ExtendedRoll):
    """An extended roll of any traits."""


@immutable(kw_only=True)
class ContestedRoll(TraitRoll):
    """Traits against an opponent's dice."""

    opponent: int = 0

    def throw(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Both throw, and the one with more successes wins."""
        attempt = self.attempt(sheet)
        own = chance.throw(attempt.pool)
        thrown_by(chance, "")
        other = chance.throw(Pool(self.opponent), say("The opponent"))
        if own.number > other.number:
            word = "win"
        elif own.number == other.number:
            word = "tie"
        else:
            word = "lose"
        score = say("{own} against {other}", own=own.number, other=other.number)
        return attempt.outcome(own).but(
            word=word,
            headline=joined([CONTEST_OUTCOMES[word], score], ": "),
            values={"successes": own.number, "opponent": other.number},
        )


@immutable(kw_only=True)
class ConsciousnessRoll(PoolRoll):
    """Made each turn by someone whose track is full of bashing."""

    def attempt(self, sheet: Sheet) -> Attempt:
        """Bare Stamina."""
        dice = Breakdown("", (sheet.rating_part("stamina"),))
        return Attempt(say("Stay conscious"), dice.plus(self.modifier_part))

    def reminders(self, sheet: Sheet) -> list[Text]:
        """Why the pool is bigger than the player expects."""
        return [say("Wound penalties do not apply.")]


@immutable(kw_only=True)
class AmbushRoll(PoolRoll):
    """Made by whoever walks into an ambush."""

    traits: ClassVar[tuple[str, str]] = ("wits", "composure")

    def attempt(self, sheet: Sheet) -> Attempt:
        """Danger Sense and Clarity count without being ticked."""
        senses = [id for id in sheet.circumstances("wits") if id.endswith("noticinganambush")]
        perception = sheet.character.changeling
        choices = replace(self, ticked=self.ticked.union(senses), perception=perception)
        return pools.attempt(sheet, self.traits, choices, title=say("Notice the ambush"))

    def outcome(self, sheet: Sheet, attempt: Attempt, result: Successes) -> Outcome:
        """One success is enough."""
        headline = say("Sees it coming") if result.number else say("Surprised")
        return attempt.outcome(result).but(headline=headline)


@immutable(kw_only=True)
class Sin(RowView):
    """Anyone whose Morality is at least its level rolls its dice."""

    table_id = "sins"

    level: int
    dice: int


class BreakingPoint(Sin):
    """What a sin is to a changeling."""

    table_id = "breaking-points"


def sins_of(sheet: Sheet) -> type[Sin]:
    """The table that the character is measured by."""
    return BreakingPoint if sheet.character.changeling else Sin


@immutable(kw_only=True)
class Degeneration(Choices):
    """Whether a sin costs a dot of Morality or Clarity, and whether that brings a derangement."""

    sin: str = ""

    def attempt(self, sheet: Sheet) -> Attempt | None:
        """None if the character is already past caring about such a sin."""
        sin = sins_of(sheet).find(sheet.rules, self.sin)
        if sin.level > sheet.rating(conscience(sheet).id):
            return None
        dice = Breakdown("", (sin.as_part(sin.dice),))
        return Attempt(sin.name, dice.plus(*sheet.bonuses("degeneration"), self.modifier_part))

    def throw(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Throws for the sin, and after a failure for the new rating."""
        rating = conscience(sheet)
        level = sheet.rating(rating.id)
        holds = Outcome("holds", say("{name} holds", name=rating.name), {rating.id: level})
        attempt = self.attempt(sheet)
        if attempt is None:
            return holds.but(steps=[PAST_CARING])
        if chance.throw(attempt.pool, say("Degeneration")).number:
            return holds
        lower = level - 1

        def lose_a_dot(sheet: Sheet) -> Sheet:
            return sheet.with_character(sheet.character.rated(rating.id, lower))

        falls = Outcome(
            word="falls",
            headline=say("{name} falls", name=rating.name),
            values={rating.id: lower},
            steps=[say("{name} is now {level}.", name=rating.name, level=lower)],
            change=lose_a_dot,
        )
        if chance.throw(Pool(lower), say("The new {name}", name=rating.name)).number:
            return falls
        return falls.but(word="deranged", headline=DEGENERATION_OUTCOMES["deranged"])
