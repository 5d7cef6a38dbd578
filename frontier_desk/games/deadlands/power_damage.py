"""The step after a harmful power works or a blast goes off: whom it strikes, and how hard."""

import re
from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands import harm, powers, targets, wounding
from frontier_desk.games.deadlands.hero import Course, Hero, Sheet
from frontier_desk.games.deadlands.tale import Tale, on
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


def follow_up(tale: Tale, power: Held, hand: str = "", kills: bool = False) -> None:
    """In a fight, a harmful power's damage waits to be dealt. Otherwise it is only offered."""
    written, harmful = _written_damage(power, hand), kills or power.flag("harmful")
    inputs: dict[str, Value] = {"power": power.entry.id, "kills": kills, "damage": "", **written}
    name = say("Deal its damage")
    if harmful and targets.others(tale.sheet):
        course = Course(name, "power-damage", inputs, at_once=False)
        tale.ask(joined([power.title, say("Whom does it strike?")]), [course])
    elif (harmful or written) and not kills:
        tale.offer(name, Roll(DEAL.id, inputs))


def offer_burst(tale: Tale, weapon: Held) -> None:
    if weapon.number("burst"):
        inputs = {"power": weapon.entry.id, "damage": weapon.text("damage")}
        tale.offer(say("Catch another in the blast"), Roll(DEAL.id, inputs))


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


def _kill(tale: Tale, body: harm.Body) -> Outcome:
    victim = body.sheet.character
    if body.real:
        tale.do(on(victim.id, lambda sheet: sheet.changed(status="dead")))
    return tale.outcome("down", say("{name} is killed.", name=victim.title))


def _tire(tale: Tale, body: harm.Body, typed: str) -> Outcome:
    points = max(0, tale.chance.throw(Total(typed), say("Wind lost")))
    word = "down" if harm.tire(tale, body, points) else "standing"
    return tale.outcome(word, say("{points} Wind lost", points=points))


def _strike(tale: Tale, body: harm.Body, inputs: Values) -> Outcome:
    if inputs.flag("kills"):
        return _kill(tale, body)
    if not inputs.text("damage").strip():
        raise Refusal(say("Type the damage that your book gives, as dice or as a total."))
    again = {id: inputs.given[id] for id in ("power", "damage", "wind")}
    tale.offer(say("Another target"), Roll(DEAL.id, again))
    if inputs.flag("wind"):
        return _tire(tale, body, inputs.text("damage"))
    return wounding.hurt(tale, body, inputs)


def _deal(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    (target,) = targets.chosen(sheet, inputs, 1)
    power = sheet.rules.entries.get(inputs.text("power"))
    title = power.name if power else _NAME
    if target.body.real:
        title = say(
            "{weapon} at {targets}", weapon=title, targets=target.body.sheet.character.title
        )
    return replace(_strike(Tale(sheet, chance), target.body, inputs), title=title)


DEAL: Procedure[Scene[Hero]] = Procedure(
    id="power-damage",
    name=_NAME,
    run=_deal,
    outcomes=wounding.OUTCOMES,
    inputs=_inputs,
    watch=("down",),
    listed=lambda sheet: bool(sheet.held(*powers.POWER_KINDS)),
)
