"""The parts of a shot's form that a sheet and the fight board have in common."""

from collections.abc import Mapping

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import attacks, vehicles, weapon_text
from frontier_desk.games.lotow.rules.attacks import Shot, Volley
from frontier_desk.games.lotow.rules.tables import Cover
from frontier_desk.games.lotow.rules.throws import SIX
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.rules.wounds import Target, needed_to_wound
from frontier_desk.tabletop.fields import Field, Value, choice, flag, number
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Button, Lines, Name
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rules.rulebook import Rules

COUNT_INPUT = number(
    "count",
    say("Hits"),
    None,
    least=1,
    most=12,
    summary=say("Blank for a model under the weapon’s template."),
)
_SHARE_INPUT = number(
    "share",
    say("Most hits on this target"),
    None,
    least=1,
    most=12,
    place="more",
    summary=say("The rest go to figures nearby. Blank puts them all on this one."),
)


def _modes(weapon: Weapon) -> dict[str, Text]:
    modes: dict[str, Text] = {}
    if weapon.fans:
        modes["fan"] = say("Fanning, within 6”")
    if weapon.two_barrels:
        modes["both"] = say("Both barrels")
    if weapon.one_spread:
        modes["spread"] = say("The spread shot")
    if weapon.walking_shots:
        modes["walking"] = say("After a half move")
    return modes


def weapon_inputs(shooter: Sheet, weapon: Weapon, mode: str, usual_mode: str = "") -> list[Field]:
    """How the weapon is fired."""
    fields = []
    if modes := _modes(weapon):
        fields.append(choice("mode", say("How"), {"": say("Ordinary fire"), **modes}, usual_mode))
    fanning = weapon.fans and mode == "fan"
    most = attacks.most_shots(shooter, weapon)
    if most > 1 and not fanning and weapon.fire in ("aimed", "autofire"):
        usual = attacks.usual_shots(weapon)
        fields.append(number("shots", say("Shots"), usual, least=1, most=most))
    if weapon.close_strength:
        fields.append(flag("close", say("Within 6”")))
    if fanning or weapon.fire in ("autofire", "machine-gun"):
        fields.append(_SHARE_INPUT)
    return fields


def cover_input(rules: Rules, first: Mapping[str, Text]) -> Field:
    """Some choices of its own, and then the campaign's kinds of cover."""
    return choice("cover", say("In the way"), {**first, **rules.tables[Cover.table_id].choices})


def _to_hit(shot: Shot) -> Text:
    if shot.rolls_to_hit:
        return ", ".join(f"{needed}+" if needed <= SIX else "—" for needed in shot.targets_to_hit)
    if shot.fire == "spread":
        return f"{shot.shooter.options.number('spread-hit')}+"
    if shot.dice_for_sixes:
        return say_count("{count} die, on 6", "{count} dice, on 6", shot.dice_for_sixes)
    return say("d{sides} hits", sides=shot.weapon.hit_die or SIX)


def needs(shot: Shot, target: Target, *, already_hit: bool = False) -> Lines:
    """The range, and what each roll must reach."""
    rules = shot.shooter.rules
    lines = [[Name(say("Range")), Name(weapon_text.reach(shot.weapon, shot.shooter))]]
    if not already_hit:
        why = shot.shootin if shot.rolls_to_hit else ""
        lines.append([Name(say("To hit")), Name(_to_hit(shot), why=why, tone="strong")])
    if to_pass := shot.to_pass(target):
        lines.append([Name(say("In the way")), Name(f"{to_pass}+", tone="strong")])
    if attacks.may_penetrate(shot.weapon, target):
        needed = vehicles.needed_to_penetrate(rules, shot.weapon.anti_armour, target.hull)
        lines.append([Name(say("To penetrate")), Name(f"{needed}+", tone="strong")])
    else:
        blow = shot.blow
        name = say("Strength {strength} on Grit {grit}", strength=blow.strength, grit=target.grit)
        wounds_on = needed_to_wound(rules, blow, target.grit).caption
        lines.append([Name(name), Name(wounds_on, tone="strong")])
    return Lines(lines)


def further_hits(shot: Shot, volley: Volley) -> list[Button]:
    """Offers the hits that were kept back, or the next model under the template."""
    aim = shot.aim
    same: dict[str, Value] = {
        "fighter": aim.fighter,
        "weapon": aim.weapon,
        "mode": aim.mode,
        "close": aim.close,
    }
    if volley.spare:
        name = say_count("Place {count} more hit", "Place {count} more hits", volley.spare)
        return [Button(name, Roll("hits", {**same, "count": volley.spare}))]
    if shot.spreads(volley.hits):
        return [Button(say("Next under the template"), Roll("hits", same))]
    return []
