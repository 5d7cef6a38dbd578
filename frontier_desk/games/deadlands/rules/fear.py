"""Guts checks and the scart table."""

import re
from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.afflictions import afflict, end_afflictions, lasting_until
from frontier_desk.games.deadlands.core.checks import (
    ONEROUS,
    Check,
    Result,
    aptitude_check,
    trait_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.creatures import is_fearless
from frontier_desk.games.deadlands.core.in_fight import (
    fear_level,
    lose_round,
    note_terror,
    use_action,
)
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.tables import TargetNumberRow, roll_on
from frontier_desk.games.deadlands.core.traits import trait_named
from frontier_desk.games.deadlands.rules.wounds import Victim, is_down, take_wind
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, number
from frontier_desk.tabletop.fight.scene import AnyFightScene, kept_for_the_cast, whole_fight
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part
from frontier_desk.tabletop.rules.row_views import RowView

MOST_FEAR = 6


@immutable(kw_only=True)
class _Difficulty(TargetNumberRow):
    table_id = "difficulty"

    scart: int
    """The dice rolled on the scart table."""


@immutable(kw_only=True)
class _Fright(RowView):
    """A row of the scart table."""

    table_id = "scart"

    wind: int
    loses: str
    leaves: str
    saves: str
    """The Trait that is rolled to keep the Trait `drops` from dropping."""
    drops: str
    tn: int = 9


def guts_check(sheet: Sheet, terror: int) -> Check:
    """Guts, with Grit added."""
    grit = Part(say("Grit"), derived.grit(sheet).total)
    return aptitude_check(sheet, "guts").plus(grit).against(terror)


@kept_for_the_cast
def _terrors(scene: AnyFightScene) -> dict[str, int]:
    rated = {id: scene.members[id].ratings.get("terror", 0) for id in scene.fight.ids}
    return {id: terror for id, terror in rated.items() if terror}


def terror_among_foes(scene: AnyFightScene, id: str) -> int:
    """The highest Terror that stands against a fighter, or 0."""
    terrors = _terrors(scene)
    if not terrors:
        return 0
    return max((terrors.get(foe, 0) for foe in scene.foes(id)), default=0)


def _scart_dice(sheet: Sheet, terror: int) -> int:
    steps = _Difficulty.all(sheet.rules)
    reached = [step.scart for step in steps if step.tn <= terror]
    return max(1, max(reached, default=steps[0].scart))


def _lower_die(sheet: Sheet, trait: str) -> Sheet:
    step = max(1, sheet.rating(trait) - 1)
    return sheet.with_character(sheet.character.rated(trait, step))


def _risk_a_trait(builder: OutcomeBuilder, fright: _Fright) -> None:
    rules = builder.sheet.rules
    saves = trait_named(rules, fright.saves)
    drops = trait_named(rules, fright.drops)
    if not (saves and drops):
        return
    check = trait_check(builder.sheet, saves).against(fright.tn)
    result = check.roll(builder, aside=True)
    builder.tell(check.told(result))
    if not result.success:
        builder.tell(say("{trait} drops a step for good.", trait=rules.ratings[drops].name))
        builder.do(partial(_lower_die, trait=drops))


def _frighten(builder: OutcomeBuilder, fright: _Fright) -> bool:
    """Applies a row of the scart table. True if the victim can still act."""
    builder.tell(fright.in_full)
    if fright.wind:
        lost = builder.throw(Total(f"{fright.wind}d6"), say("Wind lost"), aside=True)
        take_wind(builder, Victim(builder.sheet), lost)
    _risk_a_trait(builder, fright)
    builder.do(partial(afflict, name=fright.leaves))
    if fright.loses == "round":
        builder.do(lose_round)
        return False
    if fright.loses:
        builder.do(use_action)
    return not is_down(builder.sheet)


def _face_fear(builder: OutcomeBuilder, result: Result) -> bool:
    """What follows from a guts check. True if the hero can still act."""
    if result.success:
        if lasting_until(builder.sheet, "guts"):
            builder.tell(say("The earlier fright wears off."))
            builder.do(partial(end_afflictions, ending="guts"))
        return True
    table = builder.sheet.rules.tables["scart"]
    count = _scart_dice(builder.sheet, result.tn)
    dice = re.sub(r"[0-9]*(?=[dD])", str(count), table.dice, count=1)
    row = roll_on(table.but(dice=dice), builder)
    return _frighten(builder, _Fright.of(table, row))


def glimpse_hunting_grounds(builder: OutcomeBuilder, terror: int) -> bool:
    """The fright that backlash or madness brings. True if the hero can still act."""
    sheet = builder.sheet
    if is_fearless(sheet):
        return True
    if sheet.options.flag("instant-willies"):
        _frighten(builder, _Fright.find(sheet.rules, "the-willies"))
        return False
    check = guts_check(sheet, terror).plus(Part(say("Fear Level"), -fear_level(sheet)))
    result = check.roll(builder, aside=True)
    builder.tell(check.told(result))
    return _face_fear(builder, result)


@immutable(kw_only=True)
class GutsCheck(ChipCheck):
    """Faces something terrible."""

    procedure_id = "guts"
    name = say("Guts check")

    terror: int
    fear: int

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """In a fight, it starts on the worst Terror among the foes."""
        terror = 0
        if scene := whole_fight(sheet):
            terror = terror_among_foes(scene, sheet.character.id)
        return [
            number("terror", say("Terror TN"), terror or ONEROUS, least=1, most=99),
            number("fear", say("Fear Level"), fear_level(sheet), least=0, most=MOST_FEAR),
        ]

    def prepare(self, sheet: Sheet) -> Attempt:
        """The Fear Level of the place comes off the roll."""
        fear = Part(say("Fear Level"), -self.fear)
        obstacle = None
        if is_fearless(sheet):
            obstacle = Refusal(say("{name} is fearless.", name=sheet.character.title))
        return Attempt(
            guts_check(sheet, self.terror).plus(fear),
            risky=True,
            obstacle=obstacle,
            other_costs=[partial(note_terror, terror=self.terror)],
        )

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A failure rolls on the scart table, and a success ends an earlier fright."""
        _face_fear(builder, result)
        return builder.outcome_of(result)
