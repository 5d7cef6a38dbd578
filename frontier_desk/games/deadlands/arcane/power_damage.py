"""The step after a harmful power works or a blast goes off: whom it strikes, and how hard."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from frontier_desk.games.deadlands.arcane.effects import Effect, amount_key
from frontier_desk.games.deadlands.arcane.powers import (
    HAND_FIELD,
    POWER_KINDS,
    REMEMBERED,
    power_by_entry,
    remember,
)
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.creatures import Harm
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, preceded_by
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.rules.damage import (
    AREA_FIELD,
    DAMAGE_FIELD,
    deal_typed_damage,
    read_damage,
)
from frontier_desk.games.deadlands.rules.targets import Targeting, targeting_fields
from frontier_desk.games.deadlands.rules.wounds import (
    HURT_OUTCOMES,
    Victim,
    shrugs_off,
    take_wind,
    tell_of_death,
)
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Value, Values, flag, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.views import read_view, view_values


def _kill(builder: OutcomeBuilder, victim: Victim) -> Outcome:
    if victim.is_real:
        builder.do_to(victim.id, lambda sheet: sheet.changed(status="dead"))
    tell_of_death(builder, victim)
    return builder.outcome("down", say("Killed outright"))


@immutable(kw_only=True)
class PowerDamage(SheetRoll):
    """Deals a power's or a blast's damage to one target."""

    procedure_id = "power-damage"
    name = say("Damage from a power or a blast")
    outcomes = HURT_OUTCOMES
    watch = ("down",)

    targeting: Targeting = Targeting()
    power: str
    kills: bool
    damage: str
    wind: bool
    area: str
    hand: str
    asks: bool
    """The rules lack the damage, so what is typed goes into them."""

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held(*POWER_KINDS))

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """Reads its target from the same inputs."""
        return read_view(cls, inputs, targeting=Targeting.read(inputs))

    @property
    def inputs(self) -> dict[str, Value]:
        """With those of its target."""
        return {**view_values(self), **self.targeting.inputs}

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """A power that kills outright needs only its target."""
        so_far = cls.read(inputs)
        fields = [
            *targeting_fields(sheet, inputs, bullets=1),
            words("power", cls.name, place="hidden"),
            flag("kills", cls.name, place="hidden"),
            HAND_FIELD,
            flag("asks", cls.name, place="hidden"),
        ]
        if so_far.kills:
            return fields
        if so_far.asks:
            fields.append(DAMAGE_FIELD.but(name=say("Damage, from your book"), summary=REMEMBERED))
        else:
            fields.append(DAMAGE_FIELD)
        fields.append(flag("wind", say("Takes only Wind")))
        if not so_far.wind:
            fields.append(AREA_FIELD)
        return fields

    @property
    def _is_blank(self) -> bool:
        return not (self.kills or self.damage.strip())

    def preview(self, sheet: Sheet) -> Sequence[Block]:
        """Who is struck, since the board folds the form away."""
        (target,) = self.targeting.share_out(sheet, bullets=1)
        if not target.victim.is_real or self._is_blank:
            return ()
        return [Remark(joined([target.victim.name, self.damage], ": "), "strong")]

    def is_stale(self, sheet: Sheet) -> bool:
        """Whether what is written as its damage cannot be rolled."""
        if self.kills or self.damage.isdecimal():
            return False
        try:
            read_damage(self.damage)
        except Refusal:
            return True
        return False

    @classmethod
    def run(cls, sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        """Whoever is at the roller is asked for dice that nobody has written in."""
        roll = cls.read(inputs)
        if roll._is_blank:
            raise Refusal(say("Type the damage that your book gives, as dice or as a total."))
        outcome = super().run(sheet, inputs, chance)
        # A total is one throw's result, and says nothing about the next.
        if not roll.asks or "d" not in roll.damage.lower():
            return outcome
        # Space takes a lower hand's dice unasked, and they may not be this hand's.
        power = power_by_entry(sheet, roll.power)
        if power and roll.damage.strip() == Effect.of(power).amount_below(roll.hand):
            return outcome
        fields = {amount_key(roll.hand): roll.damage.strip()}
        return preceded_by([partial(remember, entry_id=roll.power, fields=fields)], outcome)

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """With no dice to roll, as in a fight that plays itself, nobody is hurt."""
        (target,) = self.targeting.share_out(sheet, bullets=1)
        source = power_by_entry(sheet, self.power)
        title = source.title if source else self.name
        victim = target.victim
        if source:
            is_magic = source.entry.kind not in ("weapon", "gizmo")
            victim = victim.harmed_by(Harm("magic" if is_magic else "blasts", source.title))
        if victim.is_real:
            title = say("{weapon} at {targets}", weapon=title, targets=victim.name)
        return self._strike(OutcomeBuilder(sheet, chance), victim).but(title=title)

    def _strike(self, builder: OutcomeBuilder, victim: Victim) -> Outcome:
        if shrugs_off(builder, victim):
            return builder.outcome("standing", say("No harm is done"))
        if self.kills:
            return _kill(builder, victim)
        if self._is_blank:
            return builder.outcome("standing", say("No damage is written in for it"))
        again: dict[str, Value] = {"power": self.power, "damage": self.damage, "wind": self.wind}
        builder.offer(say("Another target"), Roll(self.procedure_id, again))
        if not self.wind:
            return deal_typed_damage(builder, victim, self.damage, self.area)
        points = max(0, builder.throw(Total(self.damage), say("Wind lost")))
        word = "down" if take_wind(builder, victim, points) else "standing"
        return builder.outcome(word, say("{points} Wind lost", points=points))
