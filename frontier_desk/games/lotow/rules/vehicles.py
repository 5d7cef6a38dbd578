"""The rolls of vehicles: breaking down, getting free and being shot through."""

from collections.abc import Sequence

from frontier_desk.games.lotow.character import Model, Sheet
from frontier_desk.games.lotow.rules.attacks import needed_to_penetrate
from frontier_desk.games.lotow.rules.throws import Pool
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _penetration_inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    table = scene.rules.tables["penetration"]
    weapons = {column.id: column.name for column in table.columns}
    return [
        choice("weapon", say("Weapon"), weapons),
        choice("target", say("Target"), table.choices),
    ]


def _needed(scene: Sheet, inputs: Values) -> int:
    return needed_to_penetrate(scene.rules, inputs.text("weapon"), inputs.text("target"))


def _penetration_preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    return [Lines([[Name(say("To penetrate")), Name(f"{_needed(scene, inputs)}+", tone="strong")]])]


def _penetration(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    needed = _needed(scene, inputs)
    word = "knocked-out" if chance.throw(Pool(1, needed)).dice else "no-effect"
    return Outcome(word, PENETRATION.outcomes[word], {"needed": needed})


PENETRATION: Procedure[Scene[Model]] = Procedure(
    id="penetration",
    name=say("Armour penetration"),
    run=_penetration,
    outcomes={"no-effect": say("No effect"), "knocked-out": say("Knocked out")},
    inputs=_penetration_inputs,
    preview=_penetration_preview,
    good=("knocked-out",),
    summary=say("After a hit. Only these weapons may shoot at armour."),
    needs_character=False,
)


def drive_off_road(scene: Sheet, vehicle: Values, chance: Chance) -> Outcome:
    table = scene.rules.tables["breakdown"]
    total = chance.throw(Total(table.dice or "2d6"))
    breaks = table.at(total).values.flag("horse-drawn" if vehicle.flag("horse-drawn") else "motor")
    word = "breaks-down" if breaks else "rolls-on"
    return Outcome(word, BREAKDOWN.outcomes[word], {"total": total})


BREAKDOWN: Procedure[Scene[Model]] = Procedure(
    id="breakdown",
    name=say("Breakdown test"),
    run=drive_off_road,
    outcomes={"breaks-down": say("Breaks down"), "rolls-on": say("Rolls on")},
    inputs=lambda scene, inputs: [flag("horse-drawn", say("Horse-drawn"))],
    good=("rolls-on",),
    summary=say("For a wheeled vehicle that moves off the road."),
    needs_character=False,
)


def push_cart(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    word = "freed" if chance.throw(Pool(1, scene.options.number("free-cart"))).dice else "stuck"
    return Outcome(word, FREE_CART.outcomes[word])


FREE_CART: Procedure[Scene[Model]] = Procedure(
    id="free-cart",
    name=say("Free a cart"),
    run=push_cart,
    outcomes={"stuck": say("Still stuck"), "freed": say("Freed")},
    good=("freed",),
    summary=say("Only if the crew has not fought, shot or failed a Pluck test this turn."),
    needs_character=False,
)
