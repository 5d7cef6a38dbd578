"""An attack on another fighter. Its modifiers come from both sheets and from the board."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.fight import actions as rounds
from frontier_desk.games.nwod_1875.fight import defending, standoff
from frontier_desk.games.nwod_1875.fight.state import (
    Shot,
    foes,
    gunfight,
    whose_turn,
    with_stance,
    with_turn,
)
from frontier_desk.games.nwod_1875.rules import attacks, derived, manoeuvres, riding
from frontier_desk.games.nwod_1875.rules import wounds as health
from frontier_desk.games.nwod_1875.rules.dice import Successes
from frontier_desk.games.nwod_1875.rules.pools import Attempt
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Value, Values, choice
from frontier_desk.tabletop.fight.board import concealed, fighter_choices, fighter_input
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

_FROM_THE_BOARD = ("gait", "aim", "concealment", "own-concealment")


def _likely_weapon(scene: Sheet, id: str) -> Held:
    """The kind of gun that the stance names, or else any gun before a blade."""
    stance, sheet = gunfight(scene).stance(id), scene.member(id)
    fitting = {"slung": ("longarm", "shotgun"), "holstered": ("pistol",)}.get(stance.gun, ())

    def suits(weapon: Held) -> tuple[bool, bool]:
        return weapon.text("use") in fitting, attacks.is_gun(weapon)

    ready = [weapon for weapon in attacks.weapons(sheet) if not ammunition.is_empty(weapon)]
    return max(ready, key=suits)


def _other_pistol(scene: Sheet, id: str) -> str:
    fired = gunfight(scene).stance(id).turn.last_weapon
    return next((gun for gun in attacks.loaded_pistols(scene.member(id)) if gun != fired), "")


def attack_by(scene: Sheet, id: str, target: str = "", second: bool = False) -> Roll:
    """Sets the roller up with the weapon that the situation suggests."""
    inputs: dict[str, Value] = {
        "fighter": id,
        "target": target or next(iter(foes(scene, id)), ""),
        "weapon": _likely_weapon(scene, id).id,
    }
    if second and (pistol := _other_pistol(scene, id)):
        inputs |= {"weapon": pistol, "second-pistol": True}
    return Roll("fight-attack", inputs)


def _inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    fight = gunfight(scene)
    who = fighter_input(scene, inputs, whose_turn(scene) or "")
    if not fight.ids:
        return [who]
    id = str(who.default)
    others = fighter_choices(scene, foes(scene, id))
    target = choice("target", say("Target"), others, inputs.text("target"))
    own = attacks.circumstance_inputs(
        scene.member(id), _with_board(scene, id, str(target.default), inputs)
    )
    weapon = attacks.weapon_of(scene.member(id), inputs)
    return [
        who,
        target,
        *(field for field in own if field.id not in _FROM_THE_BOARD),
        *defending.target_inputs(scene, str(target.default), weapon, inputs),
    ]


def _with_board(scene: Sheet, id: str, target: str, inputs: Values) -> Values:
    fight = gunfight(scene)
    stance = fight.stance(id)
    if not attacks.is_ranged(attacks.weapon_of(scene.member(id), inputs)):
        return inputs
    board: Mapping[str, Value] = {
        "gait": stance.gait,
        "aim": stance.aim,
        "concealment": fight.stance(target).cover,
        "own-concealment": stance.cover,
    }
    return Values({**inputs.given, **board})


def _prepare(scene: Sheet, inputs: Values) -> Attempt:
    id, target = inputs.text("fighter"), inputs.text("target")
    if not id:
        raise Refusal(say("There is nobody to attack."))
    sheet = scene.member(id)
    weapon = attacks.weapon_of(sheet, inputs)
    defending.check_target(scene, weapon, inputs)
    ammunition.check_loaded(weapon, attacks.rounds_fired(inputs))
    if inputs.flag("willpower") and gunfight(scene).stance(id).turn.willpower:
        raise Refusal(defending.ONE_WILLPOWER)
    given = _with_board(scene, id, target, inputs).given
    prepared = attacks.prepare(
        sheet, Values({**given, **defending.protection(scene, weapon, inputs)})
    )
    names = {"name": sheet.character.title, "target": scene.members[target].title}
    title = (
        say("{name} shoots {target}", **names)
        if attacks.is_gun(weapon)
        else say("{name} attacks {target}", **names)
    )
    return replace(prepared, title=title)


def _reminders(scene: Sheet, inputs: Values) -> list[Text]:
    id, target = inputs.text("fighter"), inputs.text("target")
    weapon = attacks.weapon_of(scene.member(id), inputs)
    reminders = [] if concealed(scene, id) else attacks.reminders(scene.member(id), weapon)
    guards = (
        [] if concealed(scene, target) else manoeuvres.reminders(scene.member(target), "defense")
    )
    if guards and not attacks.is_ranged(weapon):
        reminders += [say("{name} can answer with:", name=scene.members[target].title), *guards]
    if rounds.must_ride(scene, id):
        reminders.append(riding.CHECK_FIRST)
    turn = gunfight(scene).stance(id).turn
    owed = _standoff_shot(scene, id) or (turn.second_pistol and inputs.flag("second-pistol"))
    if turn.instant and not owed:
        reminders.append(say("⚠ The Instant action is spent already."))
    return reminders


def _standoff_shot(scene: Sheet, id: str) -> Shot | None:
    shot = standoff.next_shot(scene)
    return shot if shot and shot.shooter == id else None


def _damage_kind(weapon: Held) -> health.Damage:
    return "lethal" if weapon.flag("lethal") else "bashing"


def _result(weapon: Held, result: Successes) -> Text:
    if not result.number:
        return say("a mishap") if result.dramatic else say("a miss")
    if weapon.text("use") == "lasso":
        return say("held fast")
    if weapon.flag("lethal"):
        return say("{points} lethal", points=result.number)
    return say("{points} bashing", points=result.number)


def _run(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    prepared = _prepare(scene, inputs)
    result = chance.throw(prepared.pool)
    id, target = inputs.text("fighter"), scene.member(inputs.text("target"))
    weapon = attacks.weapon_of(scene.member(id), inputs)
    word = "hit" if result.number else "miss"
    if result.number and weapon.text("use") != "lasso":
        victim = derived.hurt(target, _damage_kind(weapon), result.number)
        if health.is_dying(victim.character.wounds, derived.health(victim).total):
            word = "down"

    def change(scene: Sheet) -> Sheet:
        shot = _standoff_shot(scene, id)
        scene = _spend(scene.on_member(id, prepared.paid_for), inputs, weapon)
        if shot:
            scene = _settle(scene, shot, inputs, _result(weapon, result))
        return _land(defending.defend(scene, weapon, inputs), inputs, weapon, result)

    return Outcome(
        word,
        _result(weapon, result),
        {"pool": prepared.dice.total, "successes": result.number},
        [say("{name} is down.", name=target.character.title)] if word == "down" else [],
        change,
        title=prepared.title,
    )


def _spend(scene: Sheet, inputs: Values, weapon: Held) -> Sheet:
    """The attacker's rounds, aim and actions."""
    id, target = inputs.text("fighter"), inputs.text("target")
    fired = attacks.rounds_fired(inputs)
    if weapon.number("capacity"):
        scene = scene.on_member(id, lambda sheet: ammunition.fire(sheet, weapon.id, fired))
    if attacks.is_gun(weapon):
        scene = rounds.point_gun(scene, id)
    stance = gunfight(scene).stance(id)
    turn, second = stance.turn, inputs.flag("second-pistol")
    two_targets = second and turn.last_target not in ("", target)
    scene = with_turn(
        with_stance(scene, id, aim=0),
        id,
        instant=True,
        defense=turn.defense or two_targets or inputs.flag("all-out"),
        willpower=turn.willpower or inputs.flag("willpower"),
        last_target=target,
        last_weapon=weapon.id,
    )
    first_pistol = weapon.text("use") == "pistol" and not second and not stance.aim
    gunslinger = scene.member(id).taken("gunslinger") is not None
    follows = first_pistol and gunslinger and bool(_other_pistol(scene, id))
    return with_turn(scene, id, second_pistol=follows)


def _settle(scene: Sheet, shot: Shot, inputs: Values, result: Text) -> Sheet:
    """In a standoff the second pistol has its own place in the line, and costs a Move."""
    id = shot.shooter
    follows = gunfight(scene).stance(id).turn.second_pistol
    scene = standoff.settle(scene, shot, inputs.text("target"), result)
    scene = with_turn(scene, id, second_pistol=False)
    if shot.second:
        return rounds.spend_movement(scene, id)
    return scene if follows else standoff.without_second_shot(scene, id)


def _land(scene: Sheet, inputs: Values, weapon: Held, result: Successes) -> Sheet:
    target = inputs.text("target")
    if not result.number:
        return scene
    if weapon.text("use") == "lasso":
        roped = Condition(say("Lassoed"), id="lassoed")
        return scene.but(fight=gunfight(scene).with_condition(target, roped))
    return scene.on_member(
        target, lambda sheet: derived.hurt(sheet, _damage_kind(weapon), result.number)
    )


def _preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    return replace(_prepare(scene, inputs), reminders=_reminders(scene, inputs)).blocks()


ATTACK = Procedure[Scene[Mortal]](
    id="fight-attack",
    name=say("Attack"),
    run=_run,
    outcomes={"miss": say("Miss"), "hit": say("Hit"), "down": say("Leaves the target dying")},
    inputs=_inputs,
    preview=_preview,
    good=("hit", "down"),
    watch=("down",),
    chart="successes",
    chart_top=5,
)
