"""Draw and counter-draw: the threat, the interrupts, the opposed test and the order of shots."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.fight.actions import has_quick_draw
from frontier_desk.games.nwod_1875.fight.state import (
    Shot,
    Standoff,
    Threat,
    gunfight,
    is_down,
    order,
    told,
    with_stance,
    with_standoff,
    with_turn,
)
from frontier_desk.games.nwod_1875.rules import attacks, pools
from frontier_desk.games.nwod_1875.rules.pools import Attempt
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name, Remark
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count, squeezed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

THREATS: dict[str, Text] = {
    "holstered": say("draws a holstered pistol"),
    "drawn": say("brings a drawn gun to bear"),
    "slung": say("raises a slung longarm"),
}


def current(scene: Sheet) -> Standoff:
    if standoff := gunfight(scene).standoff:
        return standoff
    raise Refusal(say("Nobody is making a threat."))


def threaten(scene: Sheet, id: str, target: str, how: Threat) -> Sheet:
    line = say("{name} {threat}.", name=scene.members[id].title, threat=THREATS[how])
    return told(with_standoff(scene, Standoff(id, target, how)), line)


def why_not(scene: Sheet, id: str) -> Text:
    """Why a fighter may not interrupt; empty if they may."""
    stance = gunfight(scene).stance(id)
    if is_down(scene, id):
        return say("Out of the fight")
    if stance.turn.instant:
        return say("Has spent the Instant action")
    if not attacks.loaded_guns(scene.member(id)):
        return say("Has no loaded gun")
    if stance.gun == "holstered" and not has_quick_draw(scene.member(id)):
        return say("Gun holstered, and no Quick Draw")
    if stance.gun in ("drawn", "slung"):
        return say("Gun not pointed yet")
    return ""


def declare(scene: Sheet, id: str, interrupts: bool) -> Sheet:
    standoff = current(scene)
    others = tuple(each for each in standoff.interrupters if each != id)
    return with_standoff(scene, standoff.but(interrupters=(*others, id) if interrupts else others))


def lock(scene: Sheet) -> Sheet:
    """Interrupters give up their Instant and fall in just below the threat, in rolled order."""
    standoff, fight = current(scene), gunfight(scene)
    ranked = [id for id in order(scene) if id in standoff.interrupters]
    ranked.sort(key=lambda id: -(fight.stance(id).rolled or 0))
    top = fight.stance(standoff.threat).initiative or 0
    for place, id in enumerate(ranked, 1):
        scene = with_stance(scene, id, initiative=max(-99, top - place), tie_break=1, roll_off=())
        scene = with_turn(scene, id, instant=True, done=False)
    scene = with_stance(scene, standoff.threat, gun=standoff.how)
    scene = with_turn(scene, standoff.threat, instant=True)
    scene = with_standoff(scene, standoff.but(interrupters=tuple(ranked), stage="testing"))
    if standoff.how == "slung" or not ranked:
        return _line_up(scene, ranked)
    return scene


def _line_up(scene: Sheet, quicker: Sequence[str]) -> Sheet:
    standoff = current(scene)
    slower = [id for id in standoff.interrupters if id not in quicker]
    shooters = [*quicker, standoff.threat, *slower]
    first = [
        Shot(id, standoff.target if id == standoff.threat else standoff.threat) for id in shooters
    ]
    second = [shot.but(second=True) for shot in first if _has_two_pistols(scene, shot.shooter)]
    return with_standoff(scene, standoff.but(stage="shooting", shots=(*first, *second)))


def _has_two_pistols(scene: Sheet, id: str) -> bool:
    sheet = scene.member(id)
    return sheet.taken("gunslinger") is not None and len(attacks.loaded_pistols(sheet)) > 1


def next_shot(scene: Sheet) -> Shot | None:
    """A fighter who is down loses the shots that were left."""
    standoff = gunfight(scene).standoff
    waiting = (shot for shot in standoff.shots if not shot.result) if standoff else ()
    return next((shot for shot in waiting if not is_down(scene, shot.shooter)), None)


def settle(scene: Sheet, shot: Shot, target: str, result: Text) -> Sheet:
    standoff = current(scene)
    done = shot.but(target=target, result=result)
    return with_standoff(
        scene, standoff.but(shots=tuple(done if each == shot else each for each in standoff.shots))
    )


def without_second_shot(scene: Sheet, id: str) -> Sheet:
    standoff = current(scene)
    shots = tuple(shot for shot in standoff.shots if not (shot.second and shot.shooter == id))
    return with_standoff(scene, standoff.but(shots=shots))


def hold_fire(scene: Sheet, shot: Shot) -> Sheet:
    """Without a first shot there is no second."""
    scene = settle(scene, shot, shot.target, say("held fire"))
    return scene if shot.second else without_second_shot(scene, shot.shooter)


def under_way(scene: Sheet) -> bool:
    standoff = gunfight(scene).standoff
    return standoff is not None and (standoff.stage != "shooting" or next_shot(scene) is not None)


def _attempts(scene: Sheet) -> dict[str, Attempt]:
    standoff = current(scene)
    if standoff.stage != "testing":
        raise Refusal(say("There is no opposed test to roll now."))
    found = {
        standoff.threat: pools.attempt(
            scene.member(standoff.threat), Values({}), ["composure", "subterfuge"]
        )
    }

    for id in standoff.interrupters:
        sheet = scene.member(id)
        fitting = (
            held.id
            for held in sheet.held("specialty")
            if held.text("skill") == "investigation"
            and squeezed(held.pick.detail) == "bodylanguage"
        )
        found[id] = pools.attempt(
            sheet, Values({"specialty": next(fitting, "")}), ["wits", "investigation"]
        )
    return found


def _preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    lines = [
        [
            Name(scene.members[id].title, note=attempt.title),
            Name(say_count("{count} die", "{count} dice", attempt.dice.total), why=attempt.dice),
        ]
        for id, attempt in _attempts(scene).items()
    ]
    return [Lines(lines), Remark(say("A tie goes to the threat."))]


def _test(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    standoff = current(scene)
    successes = {
        id: chance.throw(attempt.pool, scene.members[id].title).number
        for id, attempt in _attempts(scene).items()
    }
    quicker = [id for id in standoff.interrupters if successes[id] > successes[standoff.threat]]
    first = scene.members[quicker[0] if quicker else standoff.threat].title
    return Outcome(
        "interrupted" if quicker else "threat-first",
        say("{name} fires first", name=first),
        change=lambda scene: _line_up(
            with_standoff(scene, standoff.but(successes=successes)), quicker
        ),
    )


OPPOSED_TEST = Procedure[Scene[Mortal]](
    id="counter-draw",
    name=say("Who sees it coming"),
    run=_test,
    outcomes={"threat-first": say("The threat fires first"), "interrupted": say("Interrupted")},
    preview=_preview,
    listed=lambda scene: (
        (standoff := gunfight(scene).standoff) is not None and standoff.stage == "testing"
    ),
)
