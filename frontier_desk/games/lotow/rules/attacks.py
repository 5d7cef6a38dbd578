"""Firing any weapon: the hits, what is in the way, and the wounds or the penetration."""

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import profile, vehicles
from frontier_desk.games.lotow.rules.tables import Cover, VehicleDamage
from frontier_desk.games.lotow.rules.throws import SIX, Burst, Pool, Reach, Shortfalls
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.rules.wounds import Blow, Target, roll_to_wound, undodged
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Message, english, say, say_count, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

DIRECT_FIRE = ("aimed", "autofire", "spread", "machine-gun", "cannon", "blast")
ALL_FIRE = (*DIRECT_FIRE, "mortar")
_TO_HIT = say("To hit")
_TEMPLATES = ("spread", "cannon", "mortar", "blast")


@immutable(kw_only=True)
class Aim:
    """What the player chooses about a shot."""

    fighter: str = ""
    weapon: str = ""
    mode: str = ""
    """Ordinary fire, or "fan", "both", "spread" or "walking"."""
    shots: int | None = None
    """None for the weapon's usual number."""
    close: bool = False
    cover: str = ""
    share: int | None = None
    """The most hits that go to this target."""


class Shot(Frozen, frozen=True, dict=True):
    """A weapon in someone's hands, about to be fired."""

    shooter: Sheet
    weapon: Weapon
    shootin: Breakdown
    aim: Aim

    @lazy
    def fire(self) -> str:
        """How the weapon fires this time."""
        return "spread" if self.aim.mode == "spread" else self.weapon.fire

    @lazy
    def shots(self) -> int:
        return self.aim.shots or usual_shots(self.weapon)

    @lazy
    def uses_template(self) -> bool:
        return self.fire in _TEMPLATES

    @lazy
    def rolls_to_hit(self) -> bool:
        """Whether Shootin' counts."""
        if self.fire == "blast":
            return self.shooter.options.flag("aimed-throws")
        return self.fire in ("aimed", "cannon") and self.aim.mode != "fan"

    @lazy
    def targets_to_hit(self) -> list[int]:
        """The roll that each shot needs. A Pistolier's second shot is no harder."""
        if self.shots == 1:
            return [self.shootin.total]
        step = self.shooter.options.number("repeat-penalty")
        if is_pistolier(self.shooter, self.weapon):
            step = 0
        return [self.shootin.total + step * earlier for earlier in range(self.shots)]

    @property
    def dice_for_sixes(self) -> int:
        """The dice of a burst in which only sixes hit, or 0 for any other fire."""
        if self.aim.mode == "fan":
            return self.shooter.options.number("fanning-dice")
        if self.aim.mode == "walking":
            return self.weapon.walking_shots
        return self.shots if self.fire == "autofire" else 0

    @lazy
    def knocks_down(self) -> bool:
        return self.weapon.blown_away or self.aim.close

    @lazy
    def blow(self) -> Blow:
        """What each hit brings to the roll to wound."""
        strength = self.weapon.close_strength if self.aim.close else self.weapon.strength
        critical = self.shooter.options.number("critical-wounds")
        return Blow(
            strength=strength or profile.stat(self.shooter, "strength"),
            modifier=_bonus_to_wound(self.shooter),
            never_worse_than_even=self.weapon.blown_away,
            second_try=self.aim.mode == "both",
            critical=0 if self.aim.mode == "fan" else critical,
        )

    def spreads(self, hits: "Hits") -> bool:
        """Whether others under its template are hit too. Buckshot is rolled for each of them."""
        return self.uses_template and (hits.number > 0 or self.fire == "spread")

    def to_pass(self, target: Target) -> int:
        """The roll that gets past what is in the way, or 0 if nothing is."""
        cover_id = self.aim.cover
        if hits_crew(self.weapon, target) and self.shooter.options.text("small-arms") == "covered":
            cover_id = "vehicle"
        if not cover_id or _shoots_round_corners(self.shooter, self.weapon):
            return 0
        cover = Cover.find(self.shooter.rules, cover_id)
        if not cover.terrain:
            return cover.needed
        if self.fire == "spread":
            return 0
        return cover.needed - self.weapon.forceful


class Hits(Frozen, frozen=True):
    """How the roll to hit came out."""

    number: int
    jammed: bool = False
    shortfall: int = 0
    """How far the nearest miss fell short, for Fame to make up."""


class Volley(Frozen, frozen=True):
    """What some hits did to one target."""

    hits: Hits
    spare: int = 0
    """Hits kept back for other figures."""
    through: int = 0
    wounds: int = 0
    shortfalls: Shortfalls = ()
    """Of the roll to wound."""
    damage: VehicleDamage | None = None
    """What a penetration did, in a campaign that rolls for it."""


@lasting
def _bonus_to_wound(shooter: Sheet) -> int:
    return sum(part.amount for part in shooter.bonuses("shot-wound"))


def usual_shots(weapon: Weapon) -> int:
    """Autofire lets fly with everything, and anything else fires once."""
    return max(1, weapon.shots) if weapon.fire == "autofire" else 1


def most_shots(shooter: Sheet, weapon: Weapon) -> int:
    """In one turn."""
    return max(weapon.shots, 2 * is_pistolier(shooter, weapon))


def is_pistolier(shooter: Sheet, weapon: Weapon) -> bool:
    """Whether the skill gives a second shot with this weapon."""
    return weapon.fans and profile.knows(shooter, "pistolier")


def covers(trick: Held, gun: Entry) -> bool:
    """Whether a Trick Shooter has chosen this gun, its family, or none in particular."""
    names = ("", squeezed(english(gun.name)), Weapon.of_entry(gun).family)
    return squeezed(trick.pick.detail) in names


def _shoots_round_corners(shooter: Sheet, weapon: Weapon) -> bool:
    tricks = [skill for skill in shooter.held("skill") if profile.works_as(skill, "trick-shooter")]
    return any(covers(trick, weapon.entry) for trick in tricks)


def hits_crew(weapon: Weapon, target: Target) -> bool:
    """Small arms fired at an unarmoured vehicle."""
    return target.hull == "car" and not weapon.anti_armour


def may_penetrate(weapon: Weapon, target: Target) -> bool:
    """An anti-armour weapon fired at any vehicle."""
    return bool(target.hull and weapon.anti_armour)


def why_harmless(rules: Rules, weapon: Weapon, target: Target) -> Message | None:
    """Why the weapon may not be fired at a vehicle, if it may not."""
    if not target.hull or weapon.anti_armour:
        return None
    if target.hull != "car":
        return say(
            "{weapon} cannot harm armour. Only AT rifles, HMGs and field guns may try.",
            weapon=weapon.title,
        )
    if rules.options.text("small-arms") == "harmless":
        return say("In this campaign, small arms do nothing to a vehicle.")
    return None


def jams(shooter: Sheet, chance: Chance) -> bool:
    """The check that follows a 1 to hit."""
    clear = max(shooter.options.number("jam-on"), profile.type_of(shooter).jam_on) + 1
    return chance.throw(Reach(clear), say("Jam check")) < clear


def _aimed_hits(shot: Shot, chance: Chance) -> Hits:
    can_jam = not shot.weapon.never_jams and shot.fire != "blast"
    second_try = shot.weapon.family == "rifle" and profile.knows(shot.shooter, "rifleman")
    hits = 0
    shortfalls = []
    for needed in shot.targets_to_hit:
        face = chance.throw(Reach(needed), _TO_HIT)
        if face < needed and second_try:
            face = chance.throw(Reach(needed), say("To hit again, as a Rifleman"))
        if face == 1 and can_jam and jams(shot.shooter, chance):
            return Hits(hits, jammed=True)
        if face == needed:
            hits += 1
        elif needed <= SIX:
            shortfalls.append(needed - face)
    return Hits(hits, shortfall=min(shortfalls or [0]))


def _die_of_hits(weapon: Weapon, chance: Chance) -> int:
    return chance.throw(Total(f"d{weapon.hit_die or SIX}"), say("Number of hits"))


def hits_under_template(shot: Shot, chance: Chance) -> Hits:
    """For one model."""
    if shot.fire == "spread":
        needed = shot.shooter.options.number("spread-hit")
        return Hits(chance.throw(Pool(1, needed), _TO_HIT).dice)
    if shot.weapon.hit_die:
        return Hits(_die_of_hits(shot.weapon, chance))
    return Hits(1)


def given_hits(shot: Shot, count: int | None, chance: Chance) -> Hits:
    """Hits that are already scored. Without a count, those of a model under the template."""
    return Hits(count) if count else hits_under_template(shot, chance)


def roll_to_hit(shot: Shot, chance: Chance) -> Hits:
    """In whichever way the weapon fires."""
    if shot.rolls_to_hit:
        hits = _aimed_hits(shot, chance)
        if shot.uses_template and hits.number:
            return hits_under_template(shot, chance)
        return hits
    if shot.uses_template:
        return hits_under_template(shot, chance)
    if shot.fire == "autofire":
        sprayed = chance.throw(Burst(shot.shots), _TO_HIT)
        return Hits(sprayed.hits, sprayed.jammed)
    if shot.dice_for_sixes:
        return Hits(chance.throw(Pool(shot.dice_for_sixes, SIX), _TO_HIT).dice)
    return Hits(_die_of_hits(shot.weapon, chance))


def land(shot: Shot, target: Target, hits: Hits, chance: Chance) -> Volley:
    """Takes the hits past what is in the way, and rolls to wound or to penetrate."""
    rules = shot.shooter.rules
    through = min(hits.number, shot.aim.share or hits.number)
    spare = hits.number - through
    if through and (needed := shot.to_pass(target)):
        purpose = say_count(
            "{count} hit. To get past cover", "{count} hits. To get past cover", through
        )
        through = chance.throw(Pool(through, needed), purpose).dice
    volley = Volley(hits, spare, through)
    if not through:
        return volley
    if may_penetrate(shot.weapon, target):
        needed = vehicles.needed_to_penetrate(rules, shot.weapon.anti_armour, target.hull)
        harm = vehicles.penetrate(rules, through, needed, chance)
        return volley.but(wounds=target.wounds * harm.knocked_out, damage=harm.damage)
    wounding = roll_to_wound(rules, shot.blow, target, through, chance)
    wounds = undodged(target, wounding.wounds, chance)
    return Volley(hits, spare, through, wounds, wounding.shortfalls)
