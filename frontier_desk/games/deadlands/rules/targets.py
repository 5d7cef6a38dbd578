"""Whom an attack is aimed at, and how its bullets are shared out."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from frontier_desk.games.deadlands.character import Hero, Sheet
from frontier_desk.games.deadlands.fight.state import gunfight_of
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.rules.weapons import guard
from frontier_desk.games.deadlands.rules.wounds import Body
from frontier_desk.tabletop.character.character import Adjustment
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.messages import Refusal, Text, render, say


class Target(NamedTuple):
    body: Body
    guard: int
    spare: int
    """Bullets beyond the first."""


@lru_cache(maxsize=2)
def others(sheet: Sheet) -> Mapping[str, Text]:
    """The other fighters: foes who are standing first, from the one who faces this fighter."""
    fight = gunfight_of(sheet)
    if fight is None:
        return {}
    own = fight.fighter(sheet.character.id)
    friends = [each.id for each in fight.fighters if each.side == own.side]
    foes = [each.id for each in fight.fighters if each.side != own.side]
    standing = [id for id in foes if not harm.is_down(sheet.member(id))]
    facing = friends.index(own.id) % max(1, len(standing))
    ids = [*standing[facing:], *standing, *foes, *friends]
    return {id: sheet.members[id].title for id in ids if id != own.id}


def _count(inputs: Values, bullets: int, fighters: int) -> int:
    return max(1, min(inputs.number("targets"), bullets, fighters or bullets))


def inputs_for(sheet: Sheet, inputs: Values, bullets: int, melee: bool) -> list[Field]:
    fighters = others(sheet)
    fields = [choice("target", say("Target"), fighters)] if fighters else _stand_in_inputs(melee)
    if (most := min(bullets, len(fighters) or bullets)) > 1:
        fields.append(number("targets", say("Targets"), 1, 1, most))
    count = _count(inputs, bullets, len(fighters))
    spare = bullets - count
    for place in range(2, count + 1):
        if fighters:
            name = say("Target {place}", place=place)
            fields.append(choice(f"target-{place}", name, fighters, list(fighters)[place - 1]))
        if spare:
            name = say("Spare bullets at target {place}", place=place)
            hint = say("The first target gets the rest of the {spare}.", spare=spare)
            fields.append(number(f"spare-{place}", name, 0, 0, spare, summary=hint))
    return fields


def _stand_in_inputs(melee: bool) -> list[Field]:
    hint = say("A negative number is light armor.")
    fields = [
        number("size", say("Target’s Size"), 6, 1, 99, place="more"),
        number("armor", say("Target’s armor"), 0, -20, 10, place="more", summary=hint),
    ]
    if melee:
        fields.insert(0, number("guard", say("Target’s fightin’ and weapon"), 0, 0, 20))
    return fields


def _stand_in(sheet: Sheet, inputs: Values, name: Text) -> Body:
    armor = inputs.number("armor")
    numbers = {
        "size": (inputs.number("size") or 6) - 6,
        "armor": max(0, armor),
        "light-armor": max(0, -armor),
    }
    adjustments = tuple(Adjustment(target, "", amount) for target, amount in numbers.items())
    return Body(sheet.with_character(Hero(name=render(name), adjustments=adjustments)), real=False)


def chosen(sheet: Sheet, inputs: Values, bullets: int) -> list[Target]:
    fighters = others(sheet)
    count = _count(inputs, bullets, len(fighters))
    spares = [inputs.number(f"spare-{place}") for place in range(2, count + 1)]
    if sum(spares) > bullets - count:
        raise Refusal(say("Spare bullets to share out: only {spare}.", spare=bullets - count))
    spares.insert(0, bullets - count - sum(spares))
    if not fighters:
        names = [say("Target {place}", place=place) for place in range(1, count + 1)]
        bodies = [
            _stand_in(sheet, inputs, each) for each in (names if count > 1 else [say("Target")])
        ]
        return [
            Target(body, inputs.number("guard"), n) for body, n in zip(bodies, spares, strict=True)
        ]
    ids = [inputs.text("target"), *(inputs.text(f"target-{n}") for n in range(2, count + 1))]
    if len(fighters.keys() & ids) < count:
        raise Refusal(say("Choose a different fighter for each target."))
    sheets = map(sheet.member, ids)
    return [Target(Body(each), guard(each), n) for each, n in zip(sheets, spares, strict=True)]
