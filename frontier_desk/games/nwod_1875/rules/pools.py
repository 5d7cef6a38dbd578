"""Putting a pool together from the sheet, and the inputs that every such roll shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from frontier_desk.games.nwod_1875.character import UNTRAINED, Mortal, Sheet
from frontier_desk.games.nwod_1875.rules import changeling, derived
from frontier_desk.games.nwod_1875.rules.dice import (
    NEVER_AGAIN,
    OUTCOMES,
    SUCCEEDING,
    Pool,
    Successes,
)
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark, Sum
from frontier_desk.tabletop.layout.common_blocks import circumstance_flags, ticked_circumstances
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

AGAIN = choice(
    "again",
    say("Roll again"),
    {
        "10": say("{face}-again", face=10),
        "9": say("{face}-again", face=9),
        "8": say("{face}-again", face=8),
        "none": say("no rerolls"),
    },
)
ROTE = flag("rote", say("Rote"), summary=say("Each failed die is thrown once more."))
MODIFIER = number("modifier", say("Modifier"), 0, -20, 20)
WILLPOWER = flag("willpower", say("Willpower +3"), place="button")


def again_of(inputs: Values) -> int:
    return NEVER_AGAIN if inputs.text("again") == "none" else int(inputs.text("again") or 10)


@dataclass(frozen=True)
class Attempt:
    """A pool, ready to throw."""

    title: Text
    dice: Breakdown
    again: int = 10
    rote: bool = False
    willpower: bool = False
    reminders: Sequence[Text] = ()

    @property
    def pool(self) -> Pool:
        return Pool(self.dice.total, self.again, self.rote)

    def plus(self, *parts: Part) -> "Attempt":
        return replace(self, dice=self.dice.plus(*parts))

    def blocks(self) -> list[Block]:
        pool = self.pool
        name = pool.name if pool.is_chance else say("Pool, {manner}", manner=pool.manner)
        return [Sum(replace(self.dice, name=name)), *map(Remark, self.reminders)]

    def paid_for(self, sheet: Sheet) -> Sheet:
        if not self.willpower:
            return sheet
        return sheet.changed(willpower_spent=sheet.character.willpower_spent + 1)

    def outcome(
        self,
        result: Successes,
        steps: Sequence[Text] = (),
        then: Sequence[Button] = (),
        change: Change[Mortal] = lambda sheet: sheet,
    ) -> Outcome:
        return Outcome(
            result.word,
            result.headline,
            {"pool": self.dice.total, "successes": result.number},
            [self.pool.name, *steps],
            lambda sheet: change(self.paid_for(sheet)),
            then,
            self.title,
        )


def _targets(sheet: Sheet, traits: Sequence[str]) -> list[str]:
    groups = [sheet.rules.ratings[trait].group for trait in traits]
    kinds = [group.split("-")[0] for group in groups if group.endswith("attribute")]
    return ["pool", *traits, *kinds]


def shared_inputs(sheet: Sheet, traits: Sequence[str], *targets: str) -> list[Field]:
    specialties: dict[str, Text] = {
        specialty.id: specialty.detail or specialty.title
        for specialty in sheet.held("specialty")
        if specialty.text("skill") in traits
    }
    fields = [choice("specialty", say("Specialty"), {"": say("None"), **specialties})]
    return [
        *(fields if specialties else []),
        *circumstance_flags(sheet, *_targets(sheet, traits), *targets),
        MODIFIER,
        AGAIN.but(place="more"),
        ROTE.but(place="more"),
        WILLPOWER,
    ]


def attempt(sheet: Sheet, inputs: Values, traits: Sequence[str], *targets: str) -> Attempt:
    """The traits with all that the sheet and the shared inputs add to them."""
    ratings = [sheet.rules.ratings[trait] for trait in traits]
    title = joined([rating.name for rating in ratings], " + ")
    parts = []
    for rating in ratings:
        if rating.group in UNTRAINED and not sheet.rating(rating.id):
            parts.append(Part(say("Untrained"), UNTRAINED[rating.group]))
        parts += changeling.adroitness(sheet, rating.id)
    if specialty := sheet.find(inputs.text("specialty")):
        parts.append(Part(say("Specialty: {name}", name=specialty.detail), 1))
    reached = [*_targets(sheet, traits), *targets]
    parts += sheet.bonuses(*reached) + ticked_circumstances(sheet, inputs, *reached)
    parts += derived.wound_parts(sheet)
    parts.append(Part(say("Modifier"), inputs.number("modifier")))
    if inputs.flag("willpower"):
        if not derived.willpower_left(sheet):
            raise Refusal(say("{name} has no Willpower left.", name=sheet.character.title))
        parts.append(Part(say("Willpower"), 3))
    dice = Breakdown(title, (Part(title, sum(map(sheet.rating, traits))),)).plus(*parts)
    return Attempt(title, dice, again_of(inputs), inputs.flag("rote"), inputs.flag("willpower"))


def table_input(sheet: Sheet, table_id: str) -> Field:
    table = sheet.rules.tables[table_id]
    rows: dict[str, Text] = {
        row.id: joined([row.name, signed(amount) if amount else ""], " ")
        for row in table.rows
        for amount in [row.values.number("modifier")]
    }
    return choice(table_id, table.name, rows, place="more")


def table_part(sheet: Sheet, table_id: str, row_id: str) -> Part:
    table = sheet.rules.tables[table_id]
    row = table.row(row_id)
    name = say("{table}: {row}", table=table.name, row=row.name)
    return Part(name, row.values.number("modifier"), table.origin)


def pool_procedure(
    id: str,
    name: Text,
    inputs: Callable[[Sheet, Values], Sequence[Field]],
    prepare: Callable[[Sheet, Values], Attempt],
    conclude: Callable[[Sheet, Values, Attempt, Successes], Outcome] | None = None,
) -> Procedure[Scene[Mortal]]:
    """One throw of one pool, with the four usual outcomes."""

    def run(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        prepared = prepare(sheet, inputs)
        result = chance.throw(prepared.pool)
        return conclude(sheet, inputs, prepared, result) if conclude else prepared.outcome(result)

    return Procedure(
        id=id,
        name=name,
        run=run,
        outcomes=OUTCOMES,
        inputs=inputs,
        preview=lambda sheet, inputs: prepare(sheet, inputs).blocks(),
        good=SUCCEEDING,
        chart="successes",
        chart_top=5,
    )
