"""The board's forms for the deal, for tests and for driving."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import forces, machines
from frontier_desk.games.lotow.fight.actions.checks import (
    DiveForCover,
    HeadForTheHills,
    SpendFortune,
    TryPluck,
    WoundWithFame,
)
from frontier_desk.games.lotow.fight.actions.driving import DriveOffRoad, FreeCart
from frontier_desk.games.lotow.fight.actions.turn import Dash, DealCards
from frontier_desk.games.lotow.fight.procedures.fields import figure_input, no_preview, pluck_inputs
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.roller import checks, fame, vehicles
from frontier_desk.games.lotow.roller.figure_choice import settled
from frontier_desk.games.lotow.rules.rolls import REASONS
from frontier_desk.games.lotow.rules.weapons import Vehicle
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.fight.forms import fighter_choices, for_fighter
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

DEAL: Procedure[SkirmishScene] = Procedure(
    id=DealCards.procedure_id,
    name=say("Deal the cards"),
    run=DealCards.run,
    outcomes={"dealt": say("Dealt")},
    summary=say("Starts a turn, with a card for each character and each unit."),
    has_odds=False,
)


def _dash_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    return [figure_input(scene)]


DASH: Procedure[SkirmishScene] = Procedure(
    id=Dash.procedure_id,
    name=say("Move instead of shooting"),
    run=Dash.run,
    outcomes={"moves": say("Moved")},
    inputs=_dash_inputs,
    chart="inches",
    summary=say("A Lightning Jack moves d6”."),
)


def _pluck_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    who = figure_input(scene)
    fields = [who]
    if id := settled(inputs, who).text("fighter"):
        fields += pluck_inputs(scene, id)
    return fields


def _pluck_preview(kind: type[TryPluck], scene: SkirmishScene, inputs: Values) -> list[Block]:
    test = kind.read(inputs)
    if test.is_spared(scene, test.reason):
        return [Remark(say("Passes without a roll while the leader stands."))]
    return checks.pluck_preview(scene.member(test.fighter), test.pluck(scene))


def _pluck(kind: type[TryPluck], scene: SkirmishScene, inputs: Values, chance: Chance) -> Outcome:
    test = kind.read(inputs)
    outcome = test.roll(scene, chance)
    shortfall = outcome.values["shortfall"]
    assert isinstance(shortfall, int)
    success = partial(test.settle, passed=True)
    return outcome.but(then=fame.to_succeed(scene.member(test.fighter), shortfall, success))


def _pluck_test(kind: type[TryPluck]) -> Procedure[SkirmishScene]:
    procedure = checks.PLUCK.for_scene(
        run=partial(_pluck, kind), inputs=_pluck_inputs, preview=partial(_pluck_preview, kind)
    )
    return replace(procedure, id=kind.procedure_id, name=REASONS[kind.reason])


PLUCK = _pluck_test(TryPluck)
DIVE = _pluck_test(DiveForCover)
HILLS = _pluck_test(HeadForTheHills)


def _any_figure(scene: SkirmishScene, id: str, name: Text) -> Field:
    """Also one who is down."""
    return choice(id, name, fighter_choices(scene, forces.figures(scene)))


def _fortune_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    return [_any_figure(scene, "fighter", say("Figure"))]


FORTUNE = checks.FORTUNE.for_scene(run=SpendFortune.run, inputs=_fortune_inputs, preview=no_preview)


def _famous_wound_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    return [
        _any_figure(scene, "fighter", say("Figure")),
        _any_figure(scene, "target", say("Target")),
        number("fame", say("Fame"), 1, least=1),
        flag("shot", say("By a shot, which can be dodged")),
    ]


FAMOUS_WOUND: Procedure[SkirmishScene] = Procedure(
    id=WoundWithFame.procedure_id,
    name=say("Fame to wound"),
    run=WoundWithFame.run,
    outcomes={"dodged": say("Dodged"), "wounded": say("Wounded")},
    inputs=_famous_wound_inputs,
    good=("wounded",),
    summary=say("Shifts a die that failed to wound."),
)


def wounding(target: str, *, shot: bool) -> fame.WoundFor:
    """On the board, a wound that is bought with Fame goes onto the target's sheet."""

    def wound_for(name: Text, striker: Sheet, points: int) -> Roll:
        wound = WoundWithFame(fighter=striker.character.id, target=target, fame=points, shot=shot)
        return Roll(wound.procedure_id, wound.inputs, at_once=True)

    return wound_for


def _vehicle_input(scene: SkirmishScene, fits: Callable[[Vehicle], bool]) -> Field:
    names = {}
    for key, machine in machines.on_the_table(scene).items():
        if isinstance(machine.kit, Vehicle) and fits(machine.kit):
            names[key] = machine.kit.title
    return choice("vehicle", say("Vehicle"), names)


def _breakdown_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    return [_vehicle_input(scene, lambda vehicle: vehicle.going == "wheeled")]


def _free_cart_inputs(scene: SkirmishScene, inputs: Values) -> list[Field]:
    return [_vehicle_input(scene, lambda vehicle: vehicle.horse_drawn)]


BREAKDOWN = vehicles.BREAKDOWN.for_scene(
    run=DriveOffRoad.run, inputs=_breakdown_inputs, preview=no_preview
)
FREE_CART = vehicles.FREE_CART.for_scene(
    run=FreeCart.run, inputs=_free_cart_inputs, preview=no_preview
)
ARCHAEOLOGY = for_fighter(checks.ARCHAEOLOGY, among=forces.figures)
JUMP = for_fighter(checks.JUMP, among=forces.figures)
