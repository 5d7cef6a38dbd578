"""Shooting in the roller: its inputs, what it shows beforehand and how it reads afterwards."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.lotow.character import Model, Sheet, is_posse
from frontier_desk.games.lotow.roller.figure_choice import (
    fame_to_wound,
    settled,
    subject,
    subject_inputs,
)
from frontier_desk.games.lotow.rules import attacks, profile, weapon_text
from frontier_desk.games.lotow.rules.attacks import Hits, Shot, Volley
from frontier_desk.games.lotow.rules.throws import SIX, Burst
from frontier_desk.games.lotow.rules.weapons import Weapon, guns
from frontier_desk.games.lotow.rules.wounds import (
    Target,
    needed_to_wound,
    wound_headline,
    wound_word,
)
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Lines, Name, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

OUTCOMES: dict[str, Text] = {
    "jam": say("Jams with no hit"),
    "miss": say("Miss"),
    "unharmed": say("Hit, but unhurt"),
    "wounded": say("Wounded"),
    "down": say("Puts the target down"),
}
HIT = ("unharmed", "wounded", "down")
DIRECT_FIRE = ("aimed", "autofire", "spread", "machine-gun", "cannon", "blast")


def _modes(weapon: Values) -> dict[str, Text]:
    offered = {
        "fan": ("fans", say("Fanning, within 6”")),
        "both": ("two-barrels", say("Both barrels")),
        "spread": ("one-spread", say("The spread shot")),
        "walking": ("walking-shots", say("After a half move")),
    }
    return {id: name for id, (field, name) in offered.items() if weapon.flag(field)}


def weapon_inputs(shooter: Sheet, weapon: Held, inputs: Values) -> list[Field]:
    """How the weapon is fired, and at what."""
    fields = []
    if modes := _modes(weapon):
        fields.append(choice("mode", say("How"), {"": say("Ordinary fire"), **modes}))
    fanning = weapon.flag("fans") and inputs.text("mode") == "fan"
    most = max(weapon.number("shots"), 2 * attacks.is_pistolier(shooter, weapon))
    if most > 1 and not fanning and weapon.text("fire") in ("aimed", "autofire"):
        usual = most if weapon.text("fire") == "autofire" else 1
        fields.append(number("shots", say("Shots"), usual, 1, most))
    if weapon.number("close-strength"):
        fields.append(flag("close", say("Within 6”")))
    covers = {"": say("Nothing"), **shooter.rules.tables["cover"].choices}
    fields.append(choice("cover", say("In the way"), covers))
    if fanning or weapon.text("fire") in ("autofire", "machine-gun"):
        hint = say("The rest go to figures nearby. Blank puts them all on this one.")
        name = say("Most hits on this target")
        fields.append(number("share", name, None, 1, 12, place="more", summary=hint))
    return fields


def count_input() -> Field:
    hint = say("Blank for a model under the weapon’s template.")
    return number("count", say("Hits"), None, 1, 12, summary=hint)


def given_hits(shot: Shot, chance: Chance) -> Hits:
    return Hits(shot.choices.number("count") or attacks.hits_under_template(shot, chance))


def _to_hit(shot: Shot) -> Text:
    options, weapon = shot.shooter.options, shot.weapon
    if shot.rolls_to_hit:
        return ", ".join(f"{needed}+" if needed <= SIX else "—" for needed in shot.targets_to_hit)
    if shot.fire == "spread":
        return f"{options.number('spread-hit')}+"
    dice = {"fan": options.number("fanning-dice"), "walking": weapon.number("walking-shots")}
    if shot.mode in dice or shot.fire == "autofire":
        count = dice.get(shot.mode, shot.choices.number("shots"))
        return say_count("{count} die, on 6", "{count} dice, on 6", count)
    return say("d{sides} hits", sides=weapon.number("hit-die") or SIX)


def needs(shot: Shot, target: Target, *, aiming: bool = True) -> Lines:
    rules = shot.shooter.rules
    lines = [[Name(say("Range")), Name(weapon_text.reach(Weapon.of(shot.weapon), shot.shooter))]]
    if aiming:
        why = shot.shootin if shot.rolls_to_hit else ""
        lines.append([Name(say("To hit")), Name(_to_hit(shot), why=why, tone="strong")])
    if to_pass := shot.to_pass(target):
        lines.append([Name(say("In the way")), Name(f"{to_pass}+", tone="strong")])
    if target.hull and shot.weapon.text("anti-armour"):
        needed = attacks.needed_to_penetrate(rules, shot.weapon.text("anti-armour"), target.hull)
        lines.append([Name(say("To penetrate")), Name(f"{needed}+", tone="strong")])
    else:
        blow = shot.blow
        name = say("Strength {strength} on Grit {grit}", strength=blow.strength, grit=target.grit)
        needs = needed_to_wound(rules, blow, target.grit).caption
        lines.append([Name(name), Name(needs, tone="strong")])
    return Lines(lines)


def _steps(shot: Shot, target: Target, volley: Volley) -> list[Text]:
    hits = volley.hits
    steps: list[Text] = []
    if hits.number:
        steps.append(say_count("{count} hit.", "{count} hits.", hits.number))
    if stopped := hits.number - volley.spare - volley.through:
        steps.append(say_count("{count} is stopped.", "{count} are stopped.", stopped))
    if volley.through and attacks.hits_crew(shot.weapon, target):
        steps.append(say("Small arms hit the crew."))
    survives = volley.wounds < target.wounds and not (target.hull or target.is_gun)
    if volley.through and shot.knocks_down and survives:
        steps.append(say("The target is knocked down."))
    if hits.jammed:
        steps.append(say("The weapon jams, and misses the next turn."))
    return steps


def _follow_ups(shot: Shot, volley: Volley) -> list[Button]:
    kept = ("fighter", "weapon", "mode", "close")
    same = {id: value for id, value in shot.choices.given.items() if id in kept}
    if volley.spare:
        name = say_count("Place {count} more hit", "Place {count} more hits", volley.spare)
        return [Button(name, Roll("hits", {**same, "count": volley.spare}))]
    if shot.uses_template and (volley.hits.number or shot.fire == "spread"):
        return [Button(say("Next under the template"), Roll("hits", same))]
    return []


def outcome_of(shot: Shot, target: Target, volley: Volley) -> Outcome:
    hits = volley.hits
    word, headline = wound_word(target, volley.wounds), wound_headline(target, volley.wounds)
    if not volley.through:
        word = "jam" if hits.jammed else "miss"
        headline = say("Stopped by cover") if hits.number else say("Miss")
    elif target.hull and not attacks.hits_crew(shot.weapon, target):
        headline = say("Knocked out") if volley.wounds else say("No effect")
    if hits.jammed:
        headline = joined([headline, say("jammed")], ", ")
    values = {"hits": hits.number, "wounds": volley.wounds, "jammed": hits.jammed}
    steps = _steps(shot, target, volley)
    then = _follow_ups(shot, volley)
    if volley.wounds < target.wounds:
        then += fame_to_wound(shot.shooter, volley.shortfalls, target, shot=True)
    return Outcome(word, headline, values, steps, then=then, title=shot.weapon.title)


def weapon_choice(scene: Sheet, inputs: Values, fires: Sequence[str]) -> Field:
    """What the figure or its posse owns, then the rest of the armoury."""
    owned = [
        gun.held for gun in guns(subject(scene, inputs)) + (guns(scene) if is_posse(scene) else [])
    ]
    have = {weapon.entry.id for weapon in owned}
    stock = (entry for entry in scene.rules.offered("weapon") if entry.id not in have)
    weapons = [*owned, *(Weapon.of_entry(entry).held for entry in stock)]
    names = {weapon.id: weapon.title for weapon in weapons if weapon.text("fire") in fires}
    return choice("weapon", say("Weapon"), names)


def chosen_weapon(scene: Sheet, inputs: Values) -> Held:
    id = inputs.text("weapon")
    if owned := subject(scene, inputs).find(id) or scene.find(id):
        return owned
    return Weapon.of_entry(scene.rules.entries.get(id) or scene.rules.entries["sixgun"]).held


def _shot(scene: Sheet, inputs: Values) -> Shot:
    shooter = subject(scene, inputs)
    shootin = profile.breakdown(shooter, "shootin")
    if other := inputs.number("shootin"):
        shootin = Breakdown(shootin.name, (Part(shootin.name, other, "yours"),))
    return Shot(shooter, chosen_weapon(scene, inputs), shootin, inputs)


def _target(inputs: Values) -> Target:
    grit, wounds = inputs.number("grit"), inputs.number("wounds")
    return Target(say("The target"), grit, wounds, inputs.flag("dodge"), inputs.text("target"))


def _inputs(scene: Sheet, inputs: Values, fires: Sequence[str]) -> list[Field]:
    weapons = weapon_choice(scene, inputs, fires)
    inputs = settled(inputs, weapons)
    targets = {"": say("A figure"), **scene.rules.tables["penetration"].choices}
    return [
        *subject_inputs(scene),
        weapons,
        *weapon_inputs(subject(scene, inputs), chosen_weapon(scene, inputs), inputs),
        number("grit", say("Target’s Grit"), 3, 1, 10),
        number("wounds", say("Target’s Wounds"), 1, 1, 10, place="more"),
        choice("target", say("Target"), targets, place="more"),
        flag("dodge", say("The target has Dodge"), place="more"),
    ]


def _preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    shot = _shot(scene, inputs)
    lines = needs(shot, _target(inputs), aiming="count" not in inputs.given)
    return [lines, Remark(shot.weapon.entry.summary)]


def _fire(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    if not inputs.text("weapon"):
        raise Refusal(say("The campaign has no such weapon."))
    shot, target = _shot(scene, inputs), _target(inputs)
    attacks.check_can_harm(scene.rules, shot.weapon, target)
    hits = (
        given_hits(shot, chance) if "count" in inputs.given else attacks.roll_to_hit(shot, chance)
    )
    return outcome_of(shot, target, attacks.land(shot, target, hits, chance))


def _shooting(id: str, name: Text, fires: Sequence[str]) -> Procedure[Scene[Model]]:
    hint = say("For a cannon, the best of the crew. Blank for the figure’s own.")
    shootin = number("shootin", say("Shootin'"), None, 2, SIX, place="more", summary=hint)
    return Procedure(
        id=id,
        name=name,
        run=_fire,
        outcomes=OUTCOMES,
        inputs=lambda scene, inputs: [*_inputs(scene, inputs, fires), shootin],
        preview=_preview,
        good=HIT,
        watch=("down",),
        needs_character=False,
    )


SHOOT = _shooting("shoot", say("Shoot"), DIRECT_FIRE)
MACHINE_GUN = _shooting("machine-gun", say("Machine gun"), ["machine-gun"])
CANNON = _shooting("cannon", say("Cannon"), ["cannon"])
GRENADE = _shooting("grenade", say("Grenade or dynamite"), ["blast"])
HITS = replace(
    _shooting("hits", say("Hits already scored"), ()),
    inputs=lambda scene, inputs: [*_inputs(scene, inputs, (*DIRECT_FIRE, "mortar")), count_input()],
    summary=say("For spare hits, and for each model under a template."),
)


def _autofire(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    hits, jammed = chance.throw(Burst(inputs.number("dice")))
    headline: Text = say_count("{count} hit", "{count} hits", hits)
    if not jammed:
        return Outcome("clear", headline, {"hits": hits})
    steps = [say("More ones than sixes: the hits count, but it takes a turn to clear the gun.")]
    return Outcome("jam", joined([headline, say("jammed")], ", "), {"hits": hits}, steps)


AUTOFIRE: Procedure[Scene[Model]] = Procedure(
    id="autofire",
    name=say("Autofire"),
    run=_autofire,
    outcomes={"jam": say("Jams"), "clear": say("Does not jam")},
    inputs=lambda scene, inputs: [number("dice", say("Dice"), 6, 1, 6)],
    watch=("jam",),
    chart="hits",
    summary=say("Each 6 hits. More ones than sixes jam the gun."),
    needs_character=False,
)


def _jam(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    word = "jam" if attacks.jams(scene.rules, chance) else "clear"
    return Outcome(word, JAM.outcomes[word])


JAM: Procedure[Scene[Model]] = Procedure(
    id="jam",
    name=say("Jam check"),
    run=_jam,
    outcomes=AUTOFIRE.outcomes,
    good=("clear",),
    summary=say("After a 1 to hit. A jammed gun misses the next turn."),
    needs_character=False,
)
