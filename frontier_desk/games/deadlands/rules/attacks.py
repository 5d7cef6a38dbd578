"""An attack, from the roll to hit through to the wounds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from frontier_desk.games.deadlands.arcane import power_damage
from frontier_desk.games.deadlands.arcane.mad_science import check_reliability
from frontier_desk.games.deadlands.character import Blow, Hero, Sheet
from frontier_desk.games.deadlands.core.checks import Check, Result
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.fight.state import (
    READIED,
    STUNNED,
    LastAttack,
    gunfight_of,
    if_fighting,
    is_under,
    use_action,
)
from frontier_desk.games.deadlands.rules import attack_form as aiming
from frontier_desk.games.deadlands.rules import gunplay, targets
from frontier_desk.games.deadlands.rules import hit_locations as hits
from frontier_desk.games.deadlands.rules import knockdown_odds as felling
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.rules.targets import Target
from frontier_desk.games.deadlands.rules.weapons import damage_of, is_melee, weapon_of
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.entries import Row

_CLOSE_UP = 2
_MOST_SHIFT = 6
_BEST_VIGOR = 24
"""The odds of a punch follow the victim’s Vigor roll this far."""


@dataclass(frozen=True)
class _Volley:
    sheet: Sheet
    weapon: Held
    inputs: Values
    aimed_at: Sequence[Target]
    damage: hits.Damage
    called: Row | None
    _felling: dict[tuple[int, int, int], felling.Felled] = field(default_factory=dict)

    def bonus(self, target: Target) -> int:
        """Against one target it is in the check already."""
        return gunplay.lead(self.sheet, target.spare).amount if len(self.aimed_at) > 1 else 0

    def settle(self, result: Result, chance: Chance, forecast: bool = False) -> Outcome:
        builder = OutcomeBuilder(self.sheet, chance, result.headline)
        if not check_reliability(builder, self.weapon):
            return builder.outcome("miss", say("Malfunction"), {"hits": 0})
        power_damage.offer_burst(builder, self.weapon)
        count, felled = 0, False
        for target in self.aimed_at:
            own = result._replace(total=result.total + self.bonus(target))
            landed = min(own.successes, 1 + target.spare)
            if len(self.aimed_at) > 1:
                name = target.body.sheet.character.title
                builder.tell(
                    say_count("{name}: {count} hit", "{name}: {count} hits", landed, name=name)
                )
            count += landed
            if landed:
                land = self._forecast if forecast else self._land
                felled |= land(builder, target, landed, self._aim(target, landed, own))
        values = {**result.values, "hits": count}
        if not count:
            word = "bust" if result.bust else "miss"
            return builder.outcome(word, _OUTCOMES[word], values)
        if felled:
            headline = say_count("Down, with {count} hit", "Down, with {count} hits", count)
            return builder.outcome("down", headline, values)
        return builder.outcome("hit", say_count("{count} hit", "{count} hits", count), values)

    @property
    def is_punch(self) -> bool:
        return self.weapon.flag("brawling") and not self.inputs.flag("lethal")

    def _aim(self, target: Target, count: int, result: Result) -> hits.Aim:
        close = is_melee(self.weapon) or self.inputs.number("yards") == 0
        spare_raises = min(result.successes - count, _MOST_SHIFT)
        return hits.Aim(
            shift=spare_raises if self.inputs.flag("shift") else 0,
            bonus=_CLOSE_UP * close,
            called=self.called if target is self.aimed_at[0] else None,
            barrels=self.inputs.text("manner") == "barrels" and count > 1,
        )

    def _land(self, builder: OutcomeBuilder, target: Target, count: int, aim: hits.Aim) -> bool:
        """True if the hits put the target down."""
        body, blows = target.body, list[Blow]()
        for _ in range(count):
            anchor = hits.locations(self.sheet.rules).find(builder, aim)
            if self.is_punch:
                return self._punch(builder, body, anchor)
            points = hits.roll_damage(builder, body, self.damage, anchor.area, anchor.extra_dice)
            blows.append(hits.wound(builder, body, points, anchor.area, anchor.row.name))
            aim = aim.after(anchor)
        return harm.strike(builder, body, blows)

    def _forecast(self, builder: OutcomeBuilder, target: Target, count: int, aim: hits.Aim) -> bool:
        key = id(target), count, aim.shift
        if key not in self._felling:
            chance = felling.chance_to_fell(target.body, self.damage, aim, count)
            self._felling[key] = felling.Felled(chance)
        return builder.chance.throw(self._felling[key])

    def _punch(self, builder: OutcomeBuilder, body: harm.Body, anchor: hits.Spot) -> bool:
        cuts = range(body.wind_left, body.wind_left + _BEST_VIGOR * body.real + 1)
        points = hits.roll_damage(builder, body, self.damage, anchor.area, anchor.extra_dice, cuts)
        builder.tell(joined([anchor.row.name, say("{points} damage", points=points)]))
        if not body.real:
            builder.tell(say("The target loses that much Wind, less a Vigor roll."))
        if body.undead or not body.real:
            return False
        check = body.vigor_check.against(points - body.wind_left + 1)
        vigor = check.roll(builder.chance, aside=points < body.wind_left)
        return harm.tire(builder, body, max(0, points - (0 if vigor.bust else max(0, vigor.total))))

    def notes(self, check: Check) -> Sequence[Block]:
        notes: list[Text] = [
            joined([target.body.sheet.character.title, signed(self.bonus(target))], " ")
            for target in self.aimed_at
            if self.bonus(target)
        ]
        if any(target.body.has_chips for target in self.aimed_at):
            notes.append(say("The target has chips: only killing wounds count as down here."))
        if radius := self.weapon.number("burst"):
            notes.append(
                say_count(
                    "Others within {count} yard take damage too.",
                    "Others within {count} yards take damage too.",
                    radius,
                )
            )
        return [*map(Remark, notes), *(Remark(each, "warning") for each in self._warnings())]

    def _warnings(self) -> Iterator[Text]:
        slow = gunplay.takes_readying(
            self.sheet, self.weapon, self.inputs.text("manner") or "aimed"
        )
        ready = self.inputs.flag("hip") or is_under(self.sheet, READIED.id)
        if slow and not ready and gunfight_of(self.sheet):
            yield say("This takes an action to get ready first.")
        if is_under(self.sheet, STUNNED.id):
            yield say("A stunned fighter must recover first.")


def _prepare(sheet: Sheet, inputs: Values) -> Attempt:
    weapon, bullets = weapon_of(sheet, inputs), gunplay.bullets(inputs)
    aimed_at = targets.chosen(sheet, inputs, bullets)
    called = sheet.rules.tables["called-shots"].row(inputs.text("called-shots"))
    damage = damage_of(sheet, weapon, inputs.number("yards"), inputs.flag("slugs"))
    volley = _Volley(
        sheet, weapon, inputs, aimed_at, damage, called if called.values.text("location") else None
    )
    last = LastAttack(weapon.id, inputs.text("target"), inputs.number("yards"))
    pay: list[Change[Hero]] = [
        partial(if_fighting, change=lambda fight, id: fight.attacked(id, last))
    ]
    if weapon.number("capacity") and sheet.find(weapon.id):
        pay.append(partial(ammunition.fire, gun_id=weapon.id, rounds=bullets))
    if not inputs.flag("keep-card"):
        pay.append(use_action)
    title = weapon.title
    if aimed_at[0].body.real:
        names = tuple(target.body.sheet.character.title for target in aimed_at)
        title = say("{weapon} at {targets}", weapon=weapon.title, targets=names)
    return Attempt(
        aiming.check_to_hit(sheet, weapon, inputs, aimed_at),
        volley.settle,
        pay,
        risky=weapon.maybe("reliability") is not None,
        raises=bullets + _MOST_SHIFT if len(aimed_at) == 1 else None,
        obstacle=aiming.obstacle(sheet, weapon, inputs),
        notes=volley.notes,
        forecast=None if volley.is_punch else partial(volley.settle, forecast=True),
        title=title,
    )


_OUTCOMES: dict[str, Text] = {
    "bust": say("Bust"),
    "miss": say("Miss"),
    "hit": say("Hit"),
    "down": say("Puts the target down"),
}

ATTACK = ChipCheck(
    id="attack",
    name=say("Attack"),
    prepare=_prepare,
    inputs=aiming.inputs_for,
    outcomes=_OUTCOMES,
    waiting=("bust", "miss", "hit"),
    good=("hit", "down"),
    watch=("down",),
)
