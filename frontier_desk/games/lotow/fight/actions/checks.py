"""Pluck, Fame, Fortune and breakdowns on the board, where they have consequences."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.lotow.character import Model, Sheet
from frontier_desk.games.lotow.fight import guns as arsenal
from frontier_desk.games.lotow.fight.forces import survey
from frontier_desk.games.lotow.fight.guns import Machine
from frontier_desk.games.lotow.fight.state import Due, skirmish
from frontier_desk.games.lotow.roller import checks
from frontier_desk.games.lotow.roller.checks import Nerve
from frontier_desk.games.lotow.roller.figure_choice import fame_buttons, settled
from frontier_desk.games.lotow.rules import profile, vehicles
from frontier_desk.games.lotow.rules.wounds import Target, undodged, wound_headline
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.fight.board import concealed, fighter_choices
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown

TRIALS: dict[str, Text] = {**checks.REASONS, "fortune": say("Fortune")}


def fighter_input(scene: Sheet) -> Field:
    field = survey(scene)
    acting = next(iter(field.acting), None)
    return choice("fighter", say("Figure"), fighter_choices(scene, field.standing), acting)


def roll_for(due: Due) -> Roll:
    if due.trial == "fortune":
        return Roll("fortune", {"fighter": due.id})
    return Roll("pluck", {"fighter": due.id, "reason": due.trial})


def wounded(scene: Sheet, id: str, wounds: int) -> Sheet:
    """Marks the wounds, and offers a Fortune roll against each."""
    fight = skirmish(scene)
    saves = [Due("fortune", id)] * min(wounds, profile.fortune_left(scene.member(id)))
    scene = scene.but(fight=fight.but(due=(*saves, *fight.due)))
    return scene.on_member(id, lambda figure: profile.hurt(figure, wounds))


def is_fearsome(scene: Sheet, id: str) -> bool:
    """A figure or a gun with the reputation, or one of such a gun's crew."""
    if machine := arsenal.machines(scene).get(id):
        return machine.held.flag("fearsome")
    figure = survey(scene).figures.get(id)
    if figure is None:
        return False
    gun = any(machine.held.flag("fearsome") for machine in arsenal.served_by(scene, id))
    return gun or profile.knows(figure, "fearsome-reputation")


def _leader(scene: Sheet, id: str) -> Sheet | None:
    """The figure's leader, if he still stands."""
    field = survey(scene)
    leader = field.figures.get(field.leader(field.band_of(id)) or "")
    return leader if leader and profile.rank(leader) == "leader" else None


def _pluck(scene: Sheet, id: str, inputs: Values) -> Breakdown:
    leader = _leader(scene, id) if inputs.flag("near") else None
    borrowed = profile.stat(leader, "pluck") if leader else 0
    return checks.pluck_of(survey(scene).figure(id), Values({**inputs.given, "leader": borrowed}))


def _is_spared(scene: Sheet, id: str, reason: str) -> bool:
    return checks.is_unshakable(survey(scene).figure(id), reason) and bool(_leader(scene, id))


def _try_nerve(scene: Sheet, id: str, reason: str, inputs: Values, chance: Chance) -> Nerve:
    if _is_spared(scene, id, reason):
        return Nerve(0)
    figure = survey(scene).figure(id)
    second_try = profile.knows(figure, "true-grit") and id not in skirmish(scene).grit_used
    return checks.try_nerve(figure, _pluck(scene, id, inputs), second_try, chance)


def fearsome_inputs(scene: Sheet, id: str, target: str) -> list[Field]:
    if not is_fearsome(scene, target):
        return []
    test = flag("fearsome", say("Test Pluck first: a fearsome target"), True)
    return [test, *_help_inputs(scene, id)]


def face_the_fearsome(scene: Sheet, inputs: Values, chance: Chance) -> Nerve:
    if not inputs.flag("fearsome"):
        return Nerve(0)
    return _try_nerve(scene, inputs.text("fighter"), "fearsome", inputs, chance)


def after_nerve(scene: Sheet, id: str, nerve: Nerve) -> Sheet:
    fight = skirmish(scene)
    return (
        scene.but(fight=fight.but(grit_used=(*fight.grit_used, id))) if nerve.tried_twice else scene
    )


def _settle(scene: Sheet, id: str, reason: str, passed: bool) -> Sheet:
    """Also puts a failure right again, when Fame makes up for it."""
    fight = skirmish(scene)
    if reason == "dive":
        diving = Condition(say("Diving for cover"), fight.round + 1, "diving")
        fight = (
            fight.without_condition(id, "diving") if passed else fight.with_condition(id, diving)
        )
    if reason == "hills":
        band = survey(scene).band_of(id)
        others = tuple(each for each in fight.fled if each not in band.ids)
        fight = fight.but(fled=others if passed else others + band.ids)
    waiting = tuple(due for due in fight.due if (due.trial, due.id) != (reason, id))
    return scene.but(fight=fight.but(due=waiting))


def _help_inputs(scene: Sheet, id: str) -> list[Field]:
    leader, fields = _leader(scene, id), checks.crowd_inputs(scene.member(id))
    if leader and leader.character.id != id:
        fields.append(flag("near", say("Within 6” of {name}", name=leader.character.title)))
    return fields


def _pluck_inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    fighter = fighter_input(scene)
    id = settled(inputs, fighter).text("fighter")
    helped = _help_inputs(scene, id) if id else []
    return [fighter, choice("reason", say("Test"), checks.REASONS), *helped]


def _pluck_preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    id = inputs.text("fighter")
    if _is_spared(scene, id, inputs.text("reason")):
        return [Remark(say("Passes without a roll while the leader stands."))]
    if concealed(scene, id):
        return []
    return checks.pluck_preview(scene.member(id), _pluck(scene, id, inputs))


def _test_pluck(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    id, reason = inputs.text("fighter"), inputs.text("reason")
    nerve = _try_nerve(scene, id, reason, inputs, chance)
    figure = scene.member(id)
    return replace(
        checks.nerve_outcome(reason, nerve),
        change=lambda scene: _settle(
            after_nerve(scene, id, nerve), id, reason, not nerve.shortfall
        ),
        then=fame_buttons(figure, nerve.shortfall, lambda scene: _settle(scene, id, reason, True)),
        title=joined([figure.character.title, checks.REASONS[reason]]),
    )


def _fortune(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = survey(scene).figure(inputs.text("fighter"))
    outcome = checks.try_fortune(scene, inputs, chance)

    def change(scene: Sheet) -> Sheet:
        if outcome.word == "success":
            scene = scene.but(
                fight=skirmish(scene).without_due(Due("fortune", figure.character.id))
            )
        return outcome.change(scene) if outcome.change else scene

    return replace(outcome, change=change, title=joined([figure.character.title, say("Fortune")]))


def _famous_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    figures = fighter_choices(scene, list(survey(scene).figures))
    return [
        choice("fighter", say("Figure"), figures),
        choice("target", say("Target"), figures),
        number("fame", say("Fame"), 1, 1),
        flag("shot", say("By a shot, which can be dodged")),
    ]


def _famous_wound(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    id, field = inputs.text("fighter"), survey(scene)
    hero, target = field.figure(id), Target.of(field.figure(inputs.text("target")))
    paid = profile.spend_fame(hero, inputs.number("fame")).character
    wounds = undodged(target, 1, chance) if inputs.flag("shot") else 1

    def change(scene: Sheet) -> Sheet:
        if wounds:
            scene = scene.but(fight=skirmish(scene).without_due(Due("dive", target.id)))
        return wounded(scene.with_member(paid), target.id, wounds)

    word = "wounded" if wounds else "dodged"
    title = joined([hero.character.title, FAMOUS_WOUND.name])
    return Outcome(word, wound_headline(target, wounds), change=change, title=title)


def _vehicle_input(scene: Sheet, field: str, value: str | bool) -> list[Field]:
    machines = arsenal.machines(scene).items()
    names = {key: each.held.title for key, each in machines if each.held.given.get(field) == value}
    return [choice("vehicle", say("Vehicle"), names)]


def _vehicle(scene: Sheet, inputs: Values) -> Machine:
    vehicle = arsenal.machines(scene).get(inputs.text("vehicle"))
    if vehicle is None:
        raise Refusal(say("There is no such vehicle in the fight."))
    return vehicle


def _leaving_it(vehicle: Machine, outcome: Outcome, broken: bool) -> Outcome:
    def change(scene: Sheet) -> Sheet:
        return scene.but(fight=skirmish(scene).worn(vehicle.key, broken=broken))

    return replace(outcome, change=change, title=vehicle.held.title)


def _breakdown(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    vehicle = _vehicle(scene, inputs)
    outcome = vehicles.drive_off_road(scene, vehicle.held, chance)
    broken = outcome.word == "breaks-down" or skirmish(scene).wear_of(vehicle.key).broken
    return _leaving_it(vehicle, outcome, broken)


def _free_cart(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    vehicle = _vehicle(scene, inputs)
    if not skirmish(scene).wear_of(vehicle.key).broken:
        raise Refusal(say("{name} is not stuck.", name=vehicle.held.title))
    outcome = vehicles.push_cart(scene, inputs, chance)
    return _leaving_it(vehicle, outcome, outcome.word == "stuck")


PLUCK: Procedure[Scene[Model]] = replace(
    checks.PLUCK,
    run=_test_pluck,
    inputs=_pluck_inputs,
    preview=_pluck_preview,
    needs_character=True,
)
FORTUNE: Procedure[Scene[Model]] = replace(checks.FORTUNE, run=_fortune)
FAMOUS_WOUND: Procedure[Scene[Model]] = Procedure(
    id="famous-wound",
    name=say("Fame to wound"),
    run=_famous_wound,
    outcomes={"dodged": say("Dodged"), "wounded": say("Wounded")},
    inputs=_famous_inputs,
    good=("wounded",),
    summary=say("Shifts a die that failed to wound."),
)
BREAKDOWN: Procedure[Scene[Model]] = replace(
    vehicles.BREAKDOWN,
    run=_breakdown,
    inputs=lambda scene, inputs: _vehicle_input(scene, "going", "wheeled"),
    needs_character=True,
)
FREE_CART: Procedure[Scene[Model]] = replace(
    vehicles.FREE_CART,
    run=_free_cart,
    inputs=lambda scene, inputs: _vehicle_input(scene, "horse-drawn", True),
    needs_character=True,
)
