"""Firing any weapon: the hits, what is in the way, and the wounds or the penetration."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.throws import SIX, Burst, Pool, Reach, Shortfalls
from frontier_desk.games.lotow.rules.wounds import Blow, Target, roll_to_wound, undodged
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

TEMPLATES = ("spread", "cannon", "mortar", "blast")


@dataclass(frozen=True)
class Shot:
    shooter: Sheet
    weapon: Held
    shootin: Breakdown
    choices: Values
    """The roller's inputs: `mode`, `shots`, `close`, `cover` and `share`."""

    @property
    def mode(self) -> str:
        return self.choices.text("mode")

    @property
    def fire(self) -> str:
        return "spread" if self.mode == "spread" else self.weapon.text("fire")

    @property
    def uses_template(self) -> bool:
        return self.fire in TEMPLATES

    @property
    def rolls_to_hit(self) -> bool:
        if self.fire == "blast":
            return self.shooter.options.flag("aimed-throws")
        return self.fire in ("aimed", "cannon") and self.mode != "fan"

    @property
    def targets_to_hit(self) -> list[int]:
        """The roll that each shot needs. A Pistolier's second shot is no harder."""
        free = is_pistolier(self.shooter, self.weapon)
        step = 0 if free else self.shooter.options.number("repeat-penalty")
        count = max(1, self.choices.number("shots"))
        return [self.shootin.total + step * earlier for earlier in range(count)]

    @property
    def knocks_down(self) -> bool:
        return self.weapon.flag("blown-away") or self.choices.flag("close")

    @property
    def blow(self) -> Blow:
        shooter, weapon = self.shooter, self.weapon
        strength = weapon.number("close-strength" if self.choices.flag("close") else "strength")
        return Blow(
            strength or profile.stat(shooter, "strength"),
            sum(part.amount for part in shooter.bonuses("shot-wound")),
            never_worse_than_even=weapon.flag("blown-away"),
            second_try=self.mode == "both",
            critical=0 if self.mode == "fan" else shooter.options.number("critical-wounds"),
        )

    def to_pass(self, target: Target) -> int:
        """The roll that gets past what is in the way, or 0 if nothing is."""
        cover = self.choices.text("cover")
        if hits_crew(self.weapon, target) and self.shooter.options.text("small-arms") == "covered":
            cover = "vehicle"
        if not cover or _shoots_round_corners(self.shooter, self.weapon):
            return 0
        row = self.shooter.rules.tables["cover"].row(cover).values
        if not row.flag("terrain"):
            return row.number("needed")
        return 0 if self.fire == "spread" else row.number("needed") - self.weapon.flag("forceful")


class Hits(NamedTuple):
    number: int
    jammed: bool = False
    shortfall: int = 0
    """How far the nearest miss fell short, for Fame to make up."""


@dataclass(frozen=True)
class Volley:
    hits: Hits
    spare: int = 0
    """Hits kept back for other figures."""
    through: int = 0
    wounds: int = 0
    shortfalls: Shortfalls = ()
    """Of the roll to wound."""


def is_pistolier(shooter: Sheet, weapon: Values) -> bool:
    return weapon.flag("fans") and profile.knows(shooter, "pistolier")


def covers(trick: Held, gun: Entry) -> bool:
    """Whether a Trick Shooter has chosen this gun, its family, or none in particular."""
    return squeezed(trick.pick.detail) in (
        "",
        squeezed(english(gun.name)),
        gun.values.text("family"),
    )


def _shoots_round_corners(shooter: Sheet, weapon: Held) -> bool:
    return any(
        profile.works_as(skill, "trick-shooter") and covers(skill, weapon.entry)
        for skill in shooter.held("skill")
    )


def hits_crew(weapon: Values, target: Target) -> bool:
    """Small arms fired at an unarmoured vehicle."""
    return target.hull == "car" and not weapon.text("anti-armour")


def check_can_harm(rules: Rules, weapon: Held, target: Target) -> None:
    if hits_crew(weapon, target) and rules.options.text("small-arms") == "harmless":
        raise Refusal(say("In this campaign, small arms do nothing to a vehicle."))
    if target.hull not in ("", "car") and not weapon.text("anti-armour"):
        raise Refusal(
            say(
                "{weapon} cannot harm armour. Only AT rifles, HMGs and field guns may try.",
                weapon=weapon.title,
            )
        )


def needed_to_penetrate(rules: Rules, weapon_column: str, hull: str) -> int:
    return rules.tables["penetration"].row(hull).values.number(weapon_column)


def jams(rules: Rules, chance: Chance) -> bool:
    """The check that follows a 1 to hit."""
    clear = rules.options.number("jam-on") + 1
    return chance.throw(Reach(clear), say("Jam check")) < clear


def _aimed_hits(shot: Shot, chance: Chance) -> Hits:
    weapon, shooter = shot.weapon, shot.shooter
    can_jam = not weapon.flag("never-jams") and shot.fire != "blast"
    second_try = weapon.text("family") == "rifle" and profile.knows(shooter, "rifleman")
    hits, shortfalls = 0, []
    for needed in shot.targets_to_hit:
        face = chance.throw(Reach(needed), say("To hit"))
        if face < needed and second_try:
            face = chance.throw(Reach(needed), say("To hit again, as a Rifleman"))
        if face == 1 and can_jam and jams(shooter.rules, chance):
            return Hits(hits, jammed=True)
        if face == needed:
            hits += 1
        elif needed <= SIX:
            shortfalls.append(needed - face)
    return Hits(hits, shortfall=min(shortfalls, default=0))


def _die_of_hits(weapon: Values, chance: Chance) -> int:
    return chance.throw(Total(f"d{weapon.number('hit-die') or SIX}"), say("Number of hits"))


def hits_under_template(shot: Shot, chance: Chance) -> int:
    """For one model."""
    if shot.fire == "spread":
        needed = shot.shooter.options.number("spread-hit")
        return chance.throw(Pool(1, needed), say("To hit")).dice
    return _die_of_hits(shot.weapon, chance) if shot.weapon.number("hit-die") else 1


def roll_to_hit(shot: Shot, chance: Chance) -> Hits:
    weapon = shot.weapon
    if shot.rolls_to_hit:
        hits = _aimed_hits(shot, chance)
        if shot.uses_template and hits.number:
            return Hits(hits_under_template(shot, chance))
        return hits
    if shot.uses_template:
        return Hits(hits_under_template(shot, chance))
    if shot.fire == "autofire":
        return Hits(*chance.throw(Burst(max(1, shot.choices.number("shots"))), say("To hit")))
    if shot.mode == "fan":
        dice = shot.shooter.options.number("fanning-dice")
    elif shot.mode == "walking":
        dice = weapon.number("walking-shots")
    else:
        return Hits(_die_of_hits(weapon, chance))
    return Hits(chance.throw(Pool(dice, SIX), say("To hit")).dice)


def land(shot: Shot, target: Target, hits: Hits, chance: Chance) -> Volley:
    rules = shot.shooter.rules
    through = min(hits.number, shot.choices.number("share") or hits.number)
    volley = Volley(hits, spare=hits.number - through)
    if through and (needed := shot.to_pass(target)):
        through = chance.throw(Pool(through, needed), say("In the way")).dice
    if not through:
        return volley
    if target.hull and not hits_crew(shot.weapon, target):
        needed = needed_to_penetrate(rules, shot.weapon.text("anti-armour"), target.hull)
        pierced = chance.throw(Pool(through, needed), say("Penetration")).dice
        return replace(volley, through=through, wounds=target.wounds if pierced else 0)
    wounds, shortfalls = roll_to_wound(rules, shot.blow, target.grit, through, chance)
    wounds = undodged(target, wounds, chance)
    return replace(volley, through=through, wounds=wounds, shortfalls=shortfalls)
