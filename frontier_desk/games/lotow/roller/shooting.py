"""The roller's forms for shooting from a sheet, where the target is only a few numbers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.lotow.character import Sheet, is_posse
from frontier_desk.games.lotow.roller import aiming, fame
from frontier_desk.games.lotow.roller.figure_choice import settled, subject, subject_inputs
from frontier_desk.games.lotow.rules import attacks, profile, shot_outcomes, weapons
from frontier_desk.games.lotow.rules.attacks import Aim, Shot
from frontier_desk.games.lotow.rules.throws import SIX, Burst
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.views import read_view

_SHOOTIN_INPUT = number(
    "shootin",
    say("Shootin'"),
    None,
    least=2,
    most=SIX,
    place="more",
    summary=say("For a cannon, the best of the crew. Blank for the figure’s own."),
)
_JAMS_OR_NOT: dict[str, Text] = {"jam": say("Jams"), "clear": say("Does not jam")}


def weapon_choice(scene: Sheet, inputs: Values, fires: Sequence[str]) -> Field:
    """What the figure or its posse owns, then the rest of the armoury."""
    guns = weapons.guns(subject(scene, inputs))
    if is_posse(scene):
        guns += weapons.guns(scene)
    owned = {gun.entry.id for gun in guns}
    guns += [
        Weapon.of_entry(each) for each in scene.rules.offered("weapon") if each.id not in owned
    ]
    names = {gun.id: gun.title for gun in guns if gun.fire in fires}
    return choice("weapon", say("Weapon"), names)


def chosen_weapon(scene: Sheet, inputs: Values) -> Weapon:
    """The one that `weapon_choice` names."""
    id = inputs.text("weapon")
    if owned := subject(scene, inputs).find(id) or scene.find(id):
        return Weapon.of(owned)
    return Weapon.of_entry(scene.rules.entries.get(id) or scene.rules.entries["sixgun"])


def _shot(scene: Sheet, inputs: Values) -> Shot:
    shooter = subject(scene, inputs)
    shootin = profile.breakdown(shooter, "shootin")
    if other := inputs.number("shootin"):
        shootin = Breakdown(shootin.name, (Part(shootin.name, other, "yours"),))
    return Shot(shooter, chosen_weapon(scene, inputs), shootin, read_view(Aim, inputs))


def _target(inputs: Values) -> Target:
    return Target(
        name=say("The target"),
        grit=inputs.number("grit"),
        wounds=inputs.number("wounds"),
        dodges=inputs.flag("dodge"),
        hull=inputs.text("target"),
    )


def _inputs(scene: Sheet, inputs: Values, fires: Sequence[str], last: Field) -> list[Field]:
    weapon = weapon_choice(scene, inputs, fires)
    inputs = settled(inputs, weapon)
    shooter = subject(scene, inputs)
    targets = {"": say("A figure"), **scene.rules.tables["penetration"].choices}
    return [
        *subject_inputs(scene),
        weapon,
        *aiming.weapon_inputs(shooter, chosen_weapon(scene, inputs), inputs.text("mode")),
        aiming.cover_input(scene.rules, {"": say("Nothing")}),
        number("grit", say("Target’s Grit"), 3, least=1, most=10),
        number("wounds", say("Target’s Wounds"), 1, least=1, most=10, place="more"),
        choice("target", say("Target"), targets, place="more"),
        flag("dodge", say("The target has Dodge"), place="more"),
        last,
    ]


def _preview(scene: Sheet, inputs: Values) -> list[Block]:
    shot = _shot(scene, inputs)
    needs = aiming.needs(shot, _target(inputs), already_hit="count" in inputs.given)
    return [needs, Remark(shot.weapon.entry.summary)]


def _fire(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    if not inputs.text("weapon"):
        raise Refusal(say("The campaign has no such weapon."))
    shot = _shot(scene, inputs)
    target = _target(inputs)
    if why := attacks.why_harmless(scene.rules, shot.weapon, target):
        raise Refusal(why)
    if "count" in inputs.given:
        hits = attacks.given_hits(shot, inputs.maybe("count"), chance)
    else:
        hits = attacks.roll_to_hit(shot, chance)
    volley = attacks.land(shot, target, hits, chance)
    due = aiming.further_hits(shot, volley)
    then = [*due, *fame.after_a_shot(shot, target, volley)]
    return shot_outcomes.outcome_of(shot, target, volley).but(then=then, then_is_due=bool(due))


def _shooting(id: str, name: Text, fires: Sequence[str]) -> Procedure[Sheet]:
    return Procedure(
        id=id,
        name=name,
        run=_fire,
        outcomes=shot_outcomes.OUTCOMES,
        inputs=partial(_inputs, fires=fires, last=_SHOOTIN_INPUT),
        preview=_preview,
        good=shot_outcomes.HIT,
        watch=("down",),
        needs_character=False,
    )


SHOOT = _shooting("shoot", say("Shoot"), attacks.DIRECT_FIRE)
MACHINE_GUN = _shooting("machine-gun", say("Machine gun"), ["machine-gun"])
CANNON = _shooting("cannon", say("Cannon"), ["cannon"])
GRENADE = _shooting("grenade", say("Grenade or dynamite"), ["blast"])
HITS = replace(
    SHOOT,
    id="hits",
    name=say("Hits already scored"),
    inputs=partial(_inputs, fires=attacks.ALL_FIRE, last=aiming.COUNT_INPUT),
    summary=say("For spare hits, and for each model under a template."),
)


def _autofire_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    return [number("dice", say("Dice"), 6, least=1, most=6)]


def _autofire(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    hits, jammed = chance.throw(Burst(inputs.number("dice")))
    headline: Text = say_count("{count} hit", "{count} hits", hits)
    if not jammed:
        return Outcome("clear", headline, {"hits": hits})
    steps = [say("More ones than sixes: the hits count, but it takes a turn to clear the gun.")]
    return Outcome("jam", joined([headline, say("jammed")], ", "), {"hits": hits}, steps)


AUTOFIRE: Procedure[Sheet] = Procedure(
    id="autofire",
    name=say("Autofire"),
    run=_autofire,
    outcomes=_JAMS_OR_NOT,
    inputs=_autofire_inputs,
    watch=("jam",),
    chart="hits",
    summary=say("Each 6 hits. More ones than sixes jam the gun."),
    needs_character=False,
)


def _jam(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    word = "jam" if attacks.jams(scene, chance) else "clear"
    return Outcome(word, _JAMS_OR_NOT[word])


JAM: Procedure[Sheet] = Procedure(
    id="jam",
    name=say("Jam check"),
    run=_jam,
    outcomes=_JAMS_OR_NOT,
    good=("clear",),
    summary=say("After a 1 to hit. A jammed gun misses the next turn."),
    needs_character=False,
)
