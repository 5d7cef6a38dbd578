"""The step after a harmful power works or a blast goes off: whom it strikes, and how hard."""

import re
from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands.arcane import powers
from frontier_desk.games.deadlands.character import DecisionOption, Hero, Sheet
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, on
from frontier_desk.games.deadlands.rules import damage as wounding
from frontier_desk.games.deadlands.rules import targets
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Value, Values, flag, words
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal, folded, joined, render, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

_NAME = say("Damage from a power or a blast")
_DICE = re.compile(r"\b(?P<dice>[0-9]{1,2}d(?:4|6|8|10|12|20)(?:\+[0-9]{1,2})?)\b(?P<rest>[^.,;]*)")


def _written_damage(power: Held, hand: str) -> dict[str, Value]:
    """The first dice in the hand's effect, or else in the power's. They may be of Wind."""
    texts = [powers.effect_of(power, hand) if hand else "", power.text("effect")]
    found = _DICE.search(folded("; ".join([*texts, render(power.entry.summary)])))
    if found is None:
        return {}
    wind = {"wind", folded(render(say("Wind")))}
    return {"damage": found["dice"], "wind": not wind.isdisjoint(found["rest"].split()[:2])}


def follow_up(builder: OutcomeBuilder, power: Held, hand: str = "", kills: bool = False) -> None:
    """In a fight, a harmful power's damage waits to be dealt. Otherwise it is only offered."""
    written, harmful = _written_damage(power, hand), kills or power.flag("harmful")
    inputs: dict[str, Value] = {"power": power.entry.id, "kills": kills, "damage": "", **written}
    name = say("Deal its damage")
    if harmful and targets.others(builder.sheet):
        course = DecisionOption(name, "power-damage", inputs, at_once=False)
        builder.ask(joined([power.title, say("Whom does it strike?")]), [course])
    elif (harmful or written) and not kills:
        builder.offer(name, Roll(DEAL.id, inputs))


def offer_burst(builder: OutcomeBuilder, weapon: Held) -> None:
    if weapon.number("burst"):
        inputs = {"power": weapon.entry.id, "damage": weapon.text("damage")}
        builder.offer(say("Catch another in the blast"), Roll(DEAL.id, inputs))


def _inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    fields = [
        *targets.inputs_for(sheet, inputs, 1, melee=False),
        words("power", _NAME, place="hidden"),
        flag("kills", _NAME, place="hidden"),
    ]
    if inputs.flag("kills"):
        return fields
    fields += [wounding.DAMAGE_INPUT, flag("wind", say("Takes only Wind"))]
    return fields if inputs.flag("wind") else [*fields, wounding.AREA_INPUT]


def _kill(builder: OutcomeBuilder, body: harm.Body) -> Outcome:
    victim = body.sheet.character
    if body.real:
        builder.do(on(victim.id, lambda sheet: sheet.changed(status="dead")))
    return builder.outcome("down", say("{name} is killed.", name=victim.title))


def _tire(builder: OutcomeBuilder, body: harm.Body, typed: str) -> Outcome:
    points = max(0, builder.chance.throw(Total(typed), say("Wind lost")))
    word = "down" if harm.tire(builder, body, points) else "standing"
    return builder.outcome(word, say("{points} Wind lost", points=points))


def _strike(builder: OutcomeBuilder, body: harm.Body, inputs: Values) -> Outcome:
    if inputs.flag("kills"):
        return _kill(builder, body)
    if not inputs.text("damage").strip():
        raise Refusal(say("Type the damage that your book gives, as dice or as a total."))
    again = {id: inputs.given[id] for id in ("power", "damage", "wind")}
    builder.offer(say("Another target"), Roll(DEAL.id, again))
    if inputs.flag("wind"):
        return _tire(builder, body, inputs.text("damage"))
    return wounding.hurt(builder, body, inputs)


def _deal(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    (target,) = targets.chosen(sheet, inputs, 1)
    power = sheet.rules.entries.get(inputs.text("power"))
    title = power.name if power else _NAME
    if target.body.real:
        title = say(
            "{weapon} at {targets}", weapon=title, targets=target.body.sheet.character.title
        )
    return replace(_strike(OutcomeBuilder(sheet, chance), target.body, inputs), title=title)


DEAL: Procedure[Scene[Hero]] = Procedure(
    id="power-damage",
    name=_NAME,
    run=_deal,
    outcomes=wounding.OUTCOMES,
    inputs=_inputs,
    watch=("down",),
    listed=lambda sheet: bool(sheet.held(*powers.POWER_KINDS)),
)
