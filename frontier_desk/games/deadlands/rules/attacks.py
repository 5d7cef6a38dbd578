"""An attack, from the roll to hit through to the wounds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from operator import attrgetter
from typing import Self

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import FAIR, Check, Result, kept_as_checks_are
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.in_fight import (
    READIED,
    STUNNED,
    gait,
    is_fighting,
    is_under,
    lose_card,
    note_attack,
)
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.rules.attack_form import attack_fields, lacks_a_hand
from frontier_desk.games.deadlands.rules.dodging import dodge_check
from frontier_desk.games.deadlands.rules.gunplay import (
    Firing,
    swimming_in_lead,
    takes_readying,
    usual_firing,
    usual_manner,
)
from frontier_desk.games.deadlands.rules.hit_locations import Aim, CalledShot
from frontier_desk.games.deadlands.rules.hits import envenom, land_hits, punch
from frontier_desk.games.deadlands.rules.targets import Target, Targeting
from frontier_desk.games.deadlands.rules.to_hit import Shot, to_hit
from frontier_desk.games.deadlands.rules.usable_hands import has_gun_hand
from frontier_desk.games.deadlands.rules.weapons import (
    Weapon,
    damage_of,
    guard,
    passes_reliability,
    weapon_by_id,
)
from frontier_desk.games.deadlands.rules.wounds import Victim, shrugs_off
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.fields import Field, Value, Values
from frontier_desk.tabletop.fight.scene import with_fight
from frontier_desk.tabletop.fight.state import FollowUp
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count, signed
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.views import read_view, view_values

BLAST = "blast"
"""Among the inputs of a follow-up, it marks one whose victims have yet to be named."""

_CLOSE_UP = 2
"""Added to the hit location in melee and at touching range."""
_MOST_SHIFT = 6
_NAME = attrgetter("victim.name")


@kept_as_checks_are
def _usual_firing(sheet: Sheet, weapon_id: str, loaded: int, manner: str) -> Firing:
    weapon = weapon_by_id(sheet, weapon_id)
    if weapon.is_melee:
        return Firing()
    return usual_firing(sheet, weapon, manner or usual_manner(sheet, weapon))


@immutable(kw_only=True)
class AttackRoll(ChipCheck):
    """One roll to hit, with any weapon, at one target or several."""

    procedure_id = "attack"
    name = say("Attack")
    outcomes = {
        "bust": say("Bust"),
        "miss": say("Miss"),
        "hit": say("Hit"),
        "down": say("Puts the target down"),
    }
    while_waiting = {"failure": "miss", "success": "hit"}
    good = ("hit", "down")
    watch = ("down",)

    weapon: str
    targeting: Targeting = Targeting()
    firing: Firing = Firing()
    yards: int = 0
    lethal: bool = False
    movement: str = ""
    """This and the next three name a row of their table. Blank is the first."""
    target_speed: str = ""
    called_shots: str = ""
    sight: str = ""
    off_hand: bool = False
    two_weapons: bool = False
    anyway: bool = False
    shift: bool = True
    dodge: bool = False

    @classmethod
    def usual(
        cls, sheet: Sheet, weapon_id: str, target: str, yards: int, manner: str = ""
    ) -> "AttackRoll":
        """The attack that the form starts on, in this manner or else in the usual one."""
        weapon = weapon_by_id(sheet, weapon_id)
        if weapon.is_melee:
            yards = 0
        firing = _usual_firing(sheet, weapon.id, weapon.loaded, manner)
        return _at_one_target(target, weapon.id, firing, yards, gait(sheet), has_gun_hand(sheet))

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return attack_fields(sheet, inputs)

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """Reads its targeting and its firing from the same inputs."""
        attack = super().read(inputs)
        return replace(attack, targeting=Targeting.read(inputs), firing=read_view(Firing, inputs))

    @property
    def inputs(self) -> dict[str, Value]:
        """With those of its targeting and its firing."""
        return {**view_values(self), **self.targeting.inputs, **view_values(self.firing)}

    def prepare(self, sheet: Sheet) -> Attempt:
        """Hit or miss, it costs its bullets and, unless another shot follows, the card."""
        weapon = weapon_by_id(sheet, self.weapon)
        rounds = self.firing.rounds
        targets = self.targeting.share_out(sheet, rounds)
        # Damage that cannot be read is refused before any dice are thrown.
        damage_of(sheet, weapon, self.yards, self.firing.slugs)
        first = targets[0].victim
        dodge = None
        if self.dodge and first.is_real:
            dodge = dodge_check(first.sheet, weapon)

        def pay(sheet: Sheet) -> Sheet:
            yards = None if weapon.is_melee else self.yards
            sheet = note_attack(sheet, weapon.id, self.targeting.target, yards)
            if dodge:
                sheet = sheet.on_member(first.id, lose_card)
            if weapon.capacity and sheet.find(weapon.id):
                sheet = load(sheet, weapon.id, weapon.loaded - rounds)
            return sheet

        title = weapon.title
        if first.is_real:
            names = tuple(map(_NAME, targets))
            title = say("{weapon} at {targets}", weapon=weapon.title, targets=names)
        return Attempt(
            to_hit(sheet, self._shot).against(self._tn(weapon, first)),
            rival=dodge,
            rival_id=first.id,
            title=title,
            raises=rounds + _MOST_SHIFT if len(targets) == 1 else None,
            risky=weapon.reliability is not None,
            obstacle=self._obstacle(sheet, weapon),
            takes_action=not self.firing.keep_card,
            other_costs=[pay],
        )

    @lazy
    def _shot(self) -> Shot:
        return Shot(
            weapon=self.weapon,
            firing=self.firing,
            spare=0 if self.targeting.further else self.firing.rounds - 1,
            called_shots=self.called_shots,
            sight=self.sight,
            movement=self.movement,
            target_speed=self.target_speed,
            off_hand=self.off_hand,
            two_weapons=self.two_weapons,
        )

    def _tn(self, weapon: Weapon, victim: Victim) -> int:
        if not weapon.is_melee:
            return weapon.tn_at(self.yards)
        if victim.is_real:
            return FAIR + guard(victim.sheet)
        return FAIR + self.targeting.guard

    def _obstacle(self, sheet: Sheet, weapon: Weapon) -> Refusal | None:
        if lacks_a_hand(sheet, weapon, self.firing, self.two_weapons) and not self.anyway:
            name = sheet.character.title
            return Refusal(say("{name} has too few good arms for that.", name=name))
        try:
            weapon.check_loaded(self.firing.rounds)
        except Refusal as refusal:
            return refusal
        return None

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """Each target's own bonus, then reminders and warnings."""
        weapon = weapon_by_id(sheet, self.weapon)
        targets = self.targeting.share_out(sheet, self.firing.rounds)
        notes = []
        for target in targets:
            if bonus := self._own_bonus(sheet, target):
                notes.append(Remark(joined([target.victim.name, signed(bonus)], " ")))
        if not weapon.is_melee and self.targeting.cover_of(targets[0].victim).hides:
            notes.append(Remark(say("The target is behind cover.")))
        if any(target.victim.has_chips for target in targets):
            notes.append(
                Remark(say("The target has chips: only killing wounds count as down here."))
            )
        if weapon.burst:
            blast = say_count(
                "Others within {count} yard take damage too.",
                "Others within {count} yards take damage too.",
                weapon.burst,
            )
            notes.append(Remark(blast))
        is_ready = self.firing.hip or is_under(sheet, READIED.id)
        if (
            is_fighting(sheet)
            and not is_ready
            and takes_readying(sheet, weapon, self.firing.manner)
        ):
            notes.append(Remark(say("This takes an action to get ready first."), "warning"))
        if is_under(sheet, STUNNED.id):
            notes.append(Remark(say("A stunned fighter must recover first."), "warning"))
        return notes

    def _own_bonus(self, sheet: Sheet, target: Target) -> int:
        """Against a single target, it is in the check already."""
        if not self.targeting.further:
            return 0
        return swimming_in_lead(sheet, target.spare).amount

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Each target takes a hit for each success, up to the bullets fired at it."""
        sheet = builder.sheet
        weapon = weapon_by_id(sheet, self.weapon)
        builder.tell(result.headline)
        if not passes_reliability(builder, weapon.reliability):
            return builder.outcome("miss", say("Malfunction"), {"hits": 0})
        if weapon.burst:
            _go_off(builder, weapon)
        if not result.success and not self.targeting.further:
            return self._missed(builder, result)
        all_hits = 0
        any_down = False
        for place, target in enumerate(self.targeting.share_out(sheet, self.firing.rounds)):
            successes = result.plus(self._own_bonus(sheet, target)).successes
            hits = min(successes, 1 + target.spare)
            if self.targeting.further:
                name = target.victim.name
                builder.tell(
                    say_count("{name}: {count} hit", "{name}: {count} hits", hits, name=name)
                )
            if not hits:
                continue
            aim = self._aim(sheet, hits, spare_raises=successes - hits, is_first=place == 0)
            victim = target.victim.harmed_by(weapon.harm)
            if not (weapon.is_melee or weapon.burst):
                aim = aim.but(cover=self.targeting.cover_of(victim))
            damage = damage_of(sheet, weapon, self.yards, self.firing.slugs)
            all_hits += hits
            if shrugs_off(builder, victim):
                continue
            if weapon.brawling and not self.lethal:
                any_down |= punch(builder, victim, damage, aim)
            else:
                any_down |= land_hits(builder, victim, damage, aim, hits=hits)
            if weapon.venom and not any_down:
                envenom(builder, victim, weapon.venom)
        if not all_hits:
            return self._missed(builder, result)
        headline: Text = say_count("{count} hit", "{count} hits", all_hits)
        if is_fighting(sheet):
            headline = joined([headline, *builder.gist])
        elif any_down:
            headline = say_count("Down, with {count} hit", "Down, with {count} hits", all_hits)
        values = {**result.values, "hits": all_hits}
        return builder.outcome("down" if any_down else "hit", headline, values)

    def _aim(self, sheet: Sheet, hits: int, *, spare_raises: int, is_first: bool) -> Aim:
        aim = Aim(
            shift=min(spare_raises, _MOST_SHIFT) if self.shift else 0,
            bonus=_CLOSE_UP if self.yards == 0 else 0,
            barrels=self.firing.manner == "barrels" and hits > 1,
        )
        called = CalledShot.find(sheet.rules, self.called_shots)
        if is_first and called.location:
            aim = aim.but(called=called)
        return aim

    def _missed(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        word = "bust" if result.bust else "miss"
        return builder.outcome(word, self.outcomes[word], {**result.values, "hits": 0})


@lru_cache(maxsize=1024)
def _at_one_target(
    target: str, weapon_id: str, firing: Firing, yards: int, movement: str, gun_hand: bool
) -> AttackRoll:
    """Kept, since a fight asks for the same few again and again."""
    return AttackRoll(
        weapon=weapon_id,
        targeting=Targeting(target=target),
        firing=firing,
        yards=yards,
        movement=movement,
        off_hand=not gun_hand,
    )


def _go_off(builder: OutcomeBuilder, weapon: Weapon) -> None:
    """In a fight, the board goes on to ask who else is caught."""
    inputs: dict[str, Value] = {"power": weapon.entry.id, "damage": weapon.dice}
    if not is_fighting(builder.sheet):
        builder.offer(say("Catch another in the blast"), Roll("power-damage", inputs))
        return
    inputs = {**inputs, "fighter": builder.sheet.character.id, BLAST: True}
    follow_up = FollowUp(say("Who else is caught in the blast?"), "power-damage", inputs)
    builder.do(partial(with_fight, change=lambda fight: fight.with_follow_ups(follow_up)))
