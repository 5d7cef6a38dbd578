"""Procedures for being hurt: any damage, and the chips that cancel its wounds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from frontier_desk.games.deadlands.character import AREAS, COLORS, Blow, Hero, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.rules import hit_locations as hits
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.rules.wounds import Body
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, number, whole_number, words
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

OUTCOMES = {"down": say("Goes down"), "standing": say("Stays up")}
DAMAGE_INPUT = words(
    "damage",
    say("Damage"),
    "3d6",
    summary=say("Dice such as 3d6, or a total that has been rolled."),
)
AREA_INPUT = choice(
    "area", say("Where"), {"": say("Roll for it"), **{str(id): name for id, name in AREAS.items()}}
)

_body = lru_cache(maxsize=2)(Body)


def _outcome(builder: OutcomeBuilder, down: bool, headline: Text) -> Outcome:
    if down:
        return builder.outcome("down", say("{wounds}, and goes down", wounds=headline))
    return builder.outcome("standing", headline)


def hurt(builder: OutcomeBuilder, body: Body, inputs: Values) -> Outcome:
    """Typed damage, through location and armor to the wounds."""
    area = next((area for area in AREAS if area == inputs.text("area")), None)
    extra = 0
    where: Text = ""
    if area is None:
        anchor = hits.locations(body.sheet.rules).find(builder, hits.Aim())
        area, extra, where = anchor.area, anchor.extra_dice, anchor.row.name
    typed = inputs.text("damage").strip()
    if "d" in typed.lower():
        points = hits.roll_damage(builder, body, hits.Damage(hits.read_damage(typed)), area, extra)
    else:
        points = whole_number(typed, say("Damage"), 0, 999)
    blow = hits.wound(builder, body, points, area, where)
    return _outcome(builder, harm.strike(builder, body, [blow]), harm.blow_text(blow))


DAMAGE: Procedure[Scene[Hero]] = Procedure(
    id="damage",
    name=say("Take damage"),
    run=lambda sheet, inputs, chance: hurt(OutcomeBuilder(sheet, chance), _body(sheet), inputs),
    outcomes=OUTCOMES,
    inputs=lambda sheet, inputs: [DAMAGE_INPUT, AREA_INPUT],
    watch=("down",),
)


def _lose_wind(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    builder = OutcomeBuilder(sheet, chance)
    points = max(0, chance.throw(Total(inputs.text("dice"))))
    harm.tire(builder, _body(sheet), points)
    return builder.outcome("lost", say("{points} Wind lost", points=points), {"wind": points})


WINDED: Procedure[Scene[Hero]] = Procedure(
    id="lose-wind",
    name=say("Lose Wind"),
    run=_lose_wind,
    outcomes={"lost": say("Wind lost")},
    inputs=lambda sheet, inputs: [words("dice", say("Dice"), "1d6")],
    chart="wind",
)


def _chip_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    fields = []
    for color in chips.colors_at_hand(sheet):
        row = chips.chip(sheet, color)
        name = say("{color}, stops {wounds}", color=row.name, wounds=row.values.number("wounds"))
        fields.append(number(color, name, 0, 0, chips.at_hand(sheet, color)))
    return fields


def _blows_left(sheet: Sheet, inputs: Values) -> list[Blow]:
    if not sheet.character.blows:
        raise Refusal(say("{name} has no wounds waiting.", name=sheet.character.title))
    stopped = sum(
        inputs.number(color) * chips.chip(sheet, color).values.number("wounds") for color in COLORS
    )
    return harm.softened(sheet, sheet.character.blows, stopped)


def _blows_preview(sheet: Sheet, inputs: Values) -> Sequence[Block]:
    return [Remark(harm.blow_text(blow), "plain") for blow in _blows_left(sheet, inputs)]


def _take_wounds(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    builder, blows = OutcomeBuilder(sheet, chance), _blows_left(sheet, inputs)
    builder.set(blows=())
    for color in filter(inputs.number, COLORS):
        count, name = inputs.number(color), chips.chip(sheet, color).name
        builder.tell(say("Chips spent: {count} {color}.", count=count, color=name))
        builder.do(partial(chips.spend, color=color, count=count))
    down = harm.suffer(builder, _body(sheet), blows)
    outcome = _outcome(builder, down, joined(map(harm.blow_text, blows)))
    return outcome if any(map(inputs.number, COLORS)) else replace(outcome, title=say("Wounds"))


TAKE_WOUNDS: Procedure[Scene[Hero]] = Procedure(
    id="take-wounds",
    name=say("Chips against wounds"),
    run=_take_wounds,
    outcomes=OUTCOMES,
    inputs=_chip_inputs,
    preview=_blows_preview,
    watch=("down",),
    listed=lambda sheet: bool(sheet.character.blows),
)
