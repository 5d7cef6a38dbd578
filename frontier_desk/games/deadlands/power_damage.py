"""The step after a harmful power works in a fight: whom it strikes, and how hard."""

import re
from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands import harm, powers, wounding
from frontier_desk.games.deadlands.gunfight import gunfight_of
from frontier_desk.games.deadlands.hero import Course, Hero, Sheet
from frontier_desk.games.deadlands.tale import Tale, on
from frontier_desk.games.deadlands.targets import others
from frontier_desk.tabletop.actions import Roll
from frontier_desk.tabletop.chance import Chance
from frontier_desk.tabletop.character import Held
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Value, Values, choice, flag, words
from frontier_desk.tabletop.messages import Refusal, folded, joined, render, say
from frontier_desk.tabletop.procedure import Outcome, Procedure

_NAME = say("Damage from a power")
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
    """A harmful power's damage waits to be dealt. Any other with dice in its text offers to."""
    if not (gunfight_of(tale.sheet) and others(tale.sheet)):
        return
    written = _written_damage(power, hand)
    inputs: dict[str, Value] = {"power": power.entry.id, "kills": kills, **written}
    name = say("Deal its damage")
    if power.flag("harmful") or kills:
        course = Course(name, "power-damage", inputs, at_once=False)
        tale.ask(joined([power.title, say("Whom does it strike?")]), [course])
    elif written:
        tale.offer(name, Roll(DEAL.id, inputs))


def _inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    fields = [
        choice("target", say("Target"), others(sheet)),
        words("power", _NAME, place="hidden"),
        flag("kills", _NAME, place="hidden"),
    ]
    if inputs.flag("kills"):
        return fields
    fields += [wounding.DAMAGE_INPUT.but(default=""), flag("wind", say("Takes only Wind"))]
    return fields if inputs.flag("wind") else [*fields, wounding.AREA_INPUT]


def _kill(tale: Tale, victim: Hero) -> Outcome:
    tale.do(on(victim.id, lambda sheet: sheet.changed(status="dead")))
    return tale.outcome("down", say("{name} is killed.", name=victim.title))


def _tire(tale: Tale, body: harm.Body, typed: str) -> Outcome:
    points = max(0, tale.chance.throw(Total(typed), say("Wind lost")))
    word = "down" if harm.tire(tale, body, points) else "standing"
    return tale.outcome(word, say("{points} Wind lost", points=points))


def _strike(tale: Tale, victim: Sheet, inputs: Values) -> Outcome:
    if inputs.flag("kills"):
        return _kill(tale, victim.character)
    if not inputs.text("damage").strip():
        raise Refusal(say("Type the damage that your book gives, as dice or as a total."))
    tale.offer(say("Another target"), Roll(DEAL.id, _for_another(inputs)))
    if inputs.flag("wind"):
        return _tire(tale, wounding.body_of(victim), inputs.text("damage"))
    return wounding.hurt(tale, wounding.body_of(victim), inputs)


def _for_another(inputs: Values) -> dict[str, Value]:
    return {id: inputs.given[id] for id in ("power", "damage", "wind")}


def _deal(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    if inputs.text("target") not in others(sheet):
        raise Refusal(say("That roll was made in a fight, and is settled on its board."))
    victim = sheet.member(inputs.text("target"))
    power = sheet.rules.entries.get(inputs.text("power"))
    source = power.name if power else _NAME
    title = say("{weapon} at {targets}", weapon=source, targets=victim.character.title)
    return replace(_strike(Tale(sheet, chance), victim, inputs), title=title)


DEAL: Procedure[Hero] = Procedure(
    id="power-damage",
    name=_NAME,
    run=_deal,
    outcomes=wounding.OUTCOMES,
    inputs=_inputs,
    watch=("down",),
    listed=lambda sheet: gunfight_of(sheet) is not None,
)
