"""The roller's forms for vehicles."""

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import vehicles
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _penetration_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    table = scene.rules.tables["penetration"]
    weapons = {column.id: column.name for column in table.columns}
    return [
        choice("weapon", say("Weapon"), weapons),
        choice("target", say("Target"), table.choices),
    ]


def _needed(scene: Sheet, inputs: Values) -> int:
    return vehicles.needed_to_penetrate(scene.rules, inputs.text("weapon"), inputs.text("target"))


def _penetration_preview(scene: Sheet, inputs: Values) -> list[Block]:
    return [Lines([[Name(say("To penetrate")), Name(f"{_needed(scene, inputs)}+", tone="strong")]])]


def _penetration(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    needed = _needed(scene, inputs)
    harm = vehicles.penetrate(scene.rules, 1, needed, chance)
    if harm.damage and not harm.knocked_out:
        return Outcome("damaged", harm.damage.name, {"needed": needed})
    word = "knocked-out" if harm.knocked_out else "no-effect"
    return Outcome(word, PENETRATION.outcomes[word], {"needed": needed})


PENETRATION: Procedure[Sheet] = Procedure(
    id="penetration",
    name=say("Armour penetration"),
    run=_penetration,
    outcomes={
        "no-effect": say("No effect"),
        "damaged": say("Damaged"),
        "knocked-out": say("Knocked out"),
    },
    inputs=_penetration_inputs,
    preview=_penetration_preview,
    good=("damaged", "knocked-out"),
    summary=say("After a hit. Only these weapons may shoot at armour."),
    needs_character=False,
)


def _breakdown_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    return [flag("horse-drawn", say("Horse-drawn"))]


def _breakdown(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    return vehicles.drive_off_road(scene.rules, inputs.flag("horse-drawn"), chance)


BREAKDOWN: Procedure[Sheet] = Procedure(
    id="breakdown",
    name=say("Breakdown test"),
    run=_breakdown,
    outcomes=vehicles.OFF_ROAD,
    inputs=_breakdown_inputs,
    good=("rolls-on",),
    summary=say("For a wheeled vehicle that moves off the road."),
    needs_character=False,
)


def _free_cart(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    return vehicles.push_cart(scene.rules, chance)


FREE_CART: Procedure[Sheet] = Procedure(
    id="free-cart",
    name=say("Free a cart"),
    run=_free_cart,
    outcomes=vehicles.PUSHING,
    good=("freed",),
    summary=say("Only if the crew has not fought, shot or failed a Pluck test this turn."),
    needs_character=False,
)
