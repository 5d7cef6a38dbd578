"""What an attack does once it has hit."""

from functools import partial

from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.afflictions import afflict
from frontier_desk.games.deadlands.core.checks import trait_check
from frontier_desk.games.deadlands.core.creatures import Harm, is_immune, is_undead
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.rules.damage import Damage, blow_of, roll_damage
from frontier_desk.games.deadlands.rules.hit_locations import Aim, Impact, location_table
from frontier_desk.games.deadlands.rules.knockdown_odds import knockdown
from frontier_desk.games.deadlands.rules.wounds import Victim, strike, take_wind
from frontier_desk.tabletop.dice.chance import only_odds_wanted
from frontier_desk.tabletop.messages import Text, joined, say

_STOPPED = say("stopped by cover")
_BEST_VIGOR = 24
"""The odds of a punch follow the victim’s Vigor roll this far."""


def _where(victim: Victim) -> Text:
    return say("Where {name} is hit", name=victim.name)


def _how_hard(victim: Victim, impact: Impact) -> Text:
    return say("Damage to {name} ({location})", name=victim.name, location=impact.location.name)


def land_hits(
    builder: OutcomeBuilder, victim: Victim, damage: Damage, aim: Aim, *, hits: int
) -> bool:
    """Rolls each hit's location and damage. True if together they put the victim down."""
    if only_odds_wanted(builder):
        return builder.throw(knockdown(victim, damage, aim, hits))
    table = location_table(victim.sheet.rules)
    blows = []
    for _ in range(hits):
        impact = table.roll(builder, aim, _where(victim))
        aim = aim.after(impact)
        location = impact.location
        cover = aim.cover.at(location)
        if cover.stops:
            builder.tell(joined([location.name, _STOPPED], ": "))
            builder.gist.append(_STOPPED)
            continue
        points = roll_damage(
            builder,
            victim,
            damage,
            area=impact.area,
            extra_dice=location.dice,
            cover=cover.armor,
            purpose=_how_hard(victim, impact),
        )
        blows.append(blow_of(builder, victim, points, impact.area, where=location.name))
    return strike(builder, victim, blows)


def punch(builder: OutcomeBuilder, victim: Victim, damage: Damage, aim: Aim) -> bool:
    """Takes Wind, less the victim's Vigor roll. True if none is left."""
    impact = location_table(victim.sheet.rules).roll(builder, aim, _where(victim))
    wind_left = derived.wind_left(victim.sheet)
    best_vigor = _BEST_VIGOR if victim.is_real else 0
    points = roll_damage(
        builder,
        victim,
        damage,
        area=impact.area,
        extra_dice=impact.location.dice,
        cuts=range(wind_left, wind_left + best_vigor + 1),
        purpose=_how_hard(victim, impact),
    )
    builder.tell(joined([impact.location.name, say("{points} damage", points=points)]))
    if not victim.is_real:
        builder.tell(say("The target loses that much Wind, less a Vigor roll."))
        return False
    if not victim.feels_wounds:
        return False
    check = trait_check(victim.sheet, "vigor").against(points - wind_left + 1)
    check = check.named(say("{name} soaks up the blow with Vigor", name=victim.name))
    vigor = builder.roll_for(victim.id, check, aside=points < wind_left)
    if not vigor.bust:
        points -= max(0, vigor.total)
    return take_wind(builder, victim, max(0, points))


def envenom(builder: OutcomeBuilder, victim: Victim, tn: int) -> None:
    """The living roll Vigor, or are poisoned."""
    if is_undead(victim.sheet) or is_immune(victim.sheet, Harm("venom")):
        return
    if not victim.is_real:
        builder.tell(say("The target rolls Vigor against {tn}, or is poisoned.", tn=tn))
        return
    check = trait_check(victim.sheet, "vigor").against(tn)
    check = check.named(say("{name} resists venom", name=victim.name))
    result = builder.roll_for(victim.id, check)
    builder.tell(check.told(result))
    if not result.success:
        builder.tell(say("{name} is poisoned.", name=victim.name))
        builder.do_to(victim.id, partial(afflict, name="poisoned"))
