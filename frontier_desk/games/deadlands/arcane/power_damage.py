"""The step after a harmful power works or a blast goes off: whom it strikes, and how hard."""

import re
from dataclasses import dataclass, replace
from typing import Self

from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS, Power
from frontier_desk.games.deadlands.character import DecisionOption, Sheet
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.rules.damage import AREA_FIELD, DAMAGE_FIELD, deal_typed_damage
from frontier_desk.games.deadlands.rules.targets import Targeting, other_fighters, targeting_fields
from frontier_desk.games.deadlands.rules.wounds import HURT_OUTCOMES, Victim, take_wind
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Value, Values, flag, words
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal, folded, joined, render, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.views import read_view

_DICE = re.compile(r"\b(?P<dice>[0-9]{1,2}d(?:4|6|8|10|12|20)(?:\+[0-9]{1,2})?)\b(?P<rest>[^.,;]*)")


def _written_damage(power: Power, hand: str) -> dict[str, Value]:
    """The first dice in the hand's effect, or else in the power's. They may be of Wind."""
    texts = [power.effect, render(power.entry.summary)]
    if hand:
        texts.insert(0, power.effect_of(hand))
    found = _DICE.search(folded("; ".join(texts)))
    if found is None:
        return {}
    words_for_wind = {"wind", folded(render(say("Wind")))}
    next_words = found["rest"].split()[:2]
    return {"damage": found["dice"], "wind": not words_for_wind.isdisjoint(next_words)}


def follow_with_damage(
    builder: OutcomeBuilder, power: Power, hand: str = "", kills: bool = False
) -> None:
    """In a fight, a harmful power's damage waits to be dealt. Otherwise it is only offered."""
    written = _written_damage(power, hand)
    inputs: dict[str, Value] = {"power": power.entry.id, "kills": kills, "damage": "", **written}
    name = say("Deal its damage")
    if (kills or power.harmful) and other_fighters(builder.sheet):
        option = DecisionOption(name, "power-damage", inputs, at_once=False)
        builder.ask(joined([power.title, say("Whom does it strike?")]), [option])
    elif (power.harmful or written) and not kills:
        builder.offer(name, Roll(PowerDamage.procedure_id, inputs))


def _kill(builder: OutcomeBuilder, victim: Victim) -> Outcome:
    if victim.is_real:
        builder.do_to(victim.id, lambda sheet: sheet.changed(status="dead"))
    return builder.outcome("down", say("{name} is killed.", name=victim.name))


@dataclass(frozen=True, kw_only=True)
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

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held(*POWER_KINDS))

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """Reads its target from the same inputs."""
        return read_view(cls, inputs, targeting=Targeting.read(inputs))

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """A power that kills outright needs only its target."""
        so_far = cls.read(inputs)
        fields = [
            *targeting_fields(sheet, inputs, bullets=1),
            words("power", cls.name, place="hidden"),
            flag("kills", cls.name, place="hidden"),
        ]
        if so_far.kills:
            return fields
        fields += [DAMAGE_FIELD, flag("wind", say("Takes only Wind"))]
        if not so_far.wind:
            fields.append(AREA_FIELD)
        return fields

    @property
    def _is_blank(self) -> bool:
        return not (self.kills or self.damage.strip())

    @classmethod
    def run(cls, sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        """Whoever is at the roller is asked for dice that nobody has written in."""
        if cls.read(inputs)._is_blank:
            raise Refusal(say("Type the damage that your book gives, as dice or as a total."))
        return super().run(sheet, inputs, chance)

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """With no dice to roll, as in a fight that plays itself, nobody is hurt."""
        (target,) = self.targeting.share_out(sheet, bullets=1)
        entry = sheet.rules.entries.get(self.power)
        title = entry.name if entry else self.name
        if target.victim.is_real:
            title = say("{weapon} at {targets}", weapon=title, targets=target.victim.name)
        return replace(self._strike(OutcomeBuilder(sheet, chance), target.victim), title=title)

    def _strike(self, builder: OutcomeBuilder, victim: Victim) -> Outcome:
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
