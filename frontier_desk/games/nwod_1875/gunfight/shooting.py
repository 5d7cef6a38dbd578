"""An attack on another fighter. Its modifiers come from both sheets and from the board."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from frontier_desk.games.nwod_1875 import attacks, derived, health
from frontier_desk.games.nwod_1875.dice import Successes
from frontier_desk.games.nwod_1875.gunfight import rounds, standoff
from frontier_desk.games.nwod_1875.gunfight.state import (
    Shot,
    foes,
    gunfight,
    is_down,
    whose_turn,
    with_stance,
    with_turn,
)
from frontier_desk.games.nwod_1875.mortal import Mortal, Sheet
from frontier_desk.games.nwod_1875.pools import Attempt
from frontier_desk.tabletop import ammunition
from frontier_desk.tabletop.actions import Roll
from frontier_desk.tabletop.blocks import Block
from frontier_desk.tabletop.board import fighter_choices, fighter_input
from frontier_desk.tabletop.chance import Chance
from frontier_desk.tabletop.character import Held
from frontier_desk.tabletop.fields import Field, Value, Values, choice, flag
from frontier_desk.tabletop.fight import Condition
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.procedure import Outcome, Procedure

_FROM_THE_BOARD = ("gait", "aim", "concealment", "own-concealment")


def attack_by(scene: Sheet, id: str, target: str = "", second: bool = False) -> Roll:
    """Sets the roller up with the weapon that the situation suggests."""
    sheet = scene.member(id)
    inputs: dict[str, Value] = {"fighter": id, "target": target or next(iter(foes(scene, id)), "")}
    usable = [w for w in attacks.weapons(sheet) if not w.number("capacity") or ammunition.loaded(w)]
    longarms = [w for w in usable if w.text("use") in ("longarm", "shotgun")]
    slung = longarms if gunfight(scene).stance(id).gun == "slung" else []
    inputs["weapon"] = (slung or usable)[0].id
    if second and standoff.has_second_pistol(sheet):
        inputs |= {"weapon": standoff.pistols(sheet)[1], "second-pistol": True}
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
    fields = [who, target, *(field for field in own if field.id not in _FROM_THE_BOARD)]
    if attacks.is_gun(attacks.weapon_of(scene.member(id), inputs)):
        fields.append(
            flag(
                "point-blank", say("At arm’s length"), place="more", summary=say("Defense counts.")
            )
        )
    return [
        *fields,
        flag("resists", say("Target spends Willpower"), place="more", summary=say("+2 Defense.")),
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


def _defense(scene: Sheet, weapon: Held, inputs: Values) -> int | None:
    """What the target's Defense takes off; None if it has no part in this attack."""
    if attacks.is_gun(weapon) and not inputs.flag("point-blank"):
        return None
    target = inputs.text("target")
    turn, sheet = gunfight(scene).stance(target).turn, scene.member(target)
    if turn.defense or is_down(scene, target):
        return 0
    base = (derived.dodge if turn.dodging else derived.defense)(sheet).total
    speared = weapon.text("use") == "brawl" and sheet.taken("spear") is not None
    return max(0, base + speared + 2 * inputs.flag("resists") - turn.attacked)


def _prepare(scene: Sheet, inputs: Values) -> Attempt:
    id, target = inputs.text("fighter"), inputs.text("target")
    if not target:
        raise Refusal(say("There is nobody to attack."))
    fight, sheet = gunfight(scene), scene.member(id)
    weapon = attacks.weapon_of(sheet, inputs)
    ammunition.check_loaded(weapon, attacks.rounds_fired(inputs))
    if attacks.is_ranged(weapon) and fight.stance(target).seat == "side-hang":
        raise Refusal(
            say("{name} hangs behind the horse, in full cover.", name=scene.members[target].title)
        )
    if inputs.flag("willpower") and fight.stance(id).turn.willpower:
        raise Refusal(say("Only one point of Willpower can be spent in a turn."))
    if inputs.flag("resists") and not derived.willpower_left(scene.member(target)):
        raise Refusal(say("{name} has no Willpower left.", name=scene.members[target].title))
    armor = derived.armor(scene.member(target), ballistic=attacks.is_gun(weapon)).total
    against = {"defense": _defense(scene, weapon, inputs), "armor": armor}
    prepared = attacks.prepare(
        sheet, Values({**_with_board(scene, id, target, inputs).given, **against})
    )
    names = {"name": sheet.character.title, "target": scene.members[target].title}
    title = (
        say("{name} shoots {target}", **names)
        if attacks.is_gun(weapon)
        else say("{name} attacks {target}", **names)
    )
    reminders = list(prepared.reminders) if rounds.must_ride(scene, id) else []
    shot, turn = standoff.next_shot(scene), fight.stance(id).turn
    owed = (shot and shot.shooter == id) or (turn.second_pistol and inputs.flag("second-pistol"))
    if turn.instant and not owed:
        reminders.append(say("⚠ The Instant action is spent already."))
    return replace(prepared, title=title, reminders=reminders)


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
    weapon = attacks.weapon_of(scene.member(inputs.text("fighter")), inputs)
    word = "hit" if result.number else "miss"
    if result.number and weapon.text("use") != "lasso":
        victim = derived.hurt(
            scene.member(inputs.text("target")), _damage_kind(weapon), result.number
        )
        if health.is_dying(victim.character.wounds, derived.health(victim).total):
            word = "down"
    return Outcome(
        word,
        _result(weapon, result),
        {"pool": prepared.dice.total, "successes": result.number},
        [say("{name} is down.", name=scene.members[inputs.text("target")].title)]
        * (word == "down"),
        lambda scene: _land(
            _spend(scene, inputs, weapon, prepared, result), inputs, weapon, result
        ),
        title=prepared.title,
    )


def _spend(
    scene: Sheet, inputs: Values, weapon: Held, prepared: Attempt, result: Successes
) -> Sheet:
    id, second = inputs.text("fighter"), inputs.flag("second-pistol")
    shot = standoff.next_shot(scene)
    scene = scene.on_member(id, prepared.paid_for)
    if weapon.number("capacity"):
        rounds_fired = attacks.rounds_fired(inputs)
        scene = scene.on_member(id, lambda sheet: ammunition.fire(sheet, weapon.id, rounds_fired))
    turn = gunfight(scene).stance(id).turn
    in_standoff = shot is not None and shot.shooter == id
    if attacks.is_gun(weapon):
        scene = rounds.point_gun(scene, id)
    if shot and in_standoff:
        scene = _settle(scene, shot, inputs, _result(weapon, result))
    elif second and turn.last_target not in ("", inputs.text("target")):
        scene = with_turn(scene, id, defense=True)
    offers_second = not (second or in_standoff) and weapon.text("use") == "pistol"
    return with_turn(
        with_stance(scene, id, aim=0),
        id,
        instant=True,
        defense=gunfight(scene).stance(id).turn.defense or inputs.flag("all-out"),
        willpower=turn.willpower or inputs.flag("willpower"),
        last_target=inputs.text("target"),
        second_pistol=offers_second and standoff.has_second_pistol(scene.member(id)),
    )


def _settle(scene: Sheet, shot: Shot, inputs: Values, result: Text) -> Sheet:
    scene = standoff.settle(scene, shot, inputs.text("target"), result)
    return rounds.spend_movement(scene, shot.shooter) if shot.second else scene


def _land(scene: Sheet, inputs: Values, weapon: Held, result: Successes) -> Sheet:
    target = inputs.text("target")
    if _defense(scene, weapon, inputs) is not None:
        scene = with_turn(scene, target, attacked=gunfight(scene).stance(target).turn.attacked + 1)
        if inputs.flag("resists"):
            spent = scene.members[target].willpower_spent + 1
            scene = scene.with_member(scene.members[target].but(willpower_spent=spent))
    if not result.number:
        return scene
    if weapon.text("use") == "lasso":
        return scene.but(
            fight=gunfight(scene).with_condition(target, Condition(say("Lassoed"), id="lassoed"))
        )
    return scene.on_member(
        target, lambda sheet: derived.hurt(sheet, _damage_kind(weapon), result.number)
    )


def _preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    return _prepare(scene, inputs).blocks()


ATTACK = Procedure[Mortal](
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
