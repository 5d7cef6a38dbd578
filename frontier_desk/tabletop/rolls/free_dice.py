"""The procedures that belong to no game: a dice expression, and a roll on any table."""

from collections.abc import Sequence
from typing import Any

from frontier_desk.tabletop.character.scene import BaseScene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.parser import parse
from frontier_desk.tabletop.dice.spelling import unwrapped
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.dice.wording import in_words
from frontier_desk.tabletop.fields import Field, Value, Values, choice, number, words
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, minus, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def roll_expression(text: str, chance: Chance) -> Outcome:
    """Throws a dice expression. The outcome's word is the total."""
    total = chance.throw(Total(text))
    steps = [in_words(parse(text))]
    typed = unwrapped(text)
    title = typed.title or typed.dice
    return Outcome(str(total), minus(total), values={"total": total}, steps=steps, title=title)


def _run_expression(scene: BaseScene[Any], inputs: Values, chance: Chance) -> Outcome:
    return roll_expression(inputs.text("expression"), chance)


def _expression_inputs(scene: BaseScene[Any], inputs: Values) -> Sequence[Field]:
    hint = say("Such as 3d6+2, 4d6kh3, d%, 2d8!! or 5d10>=8!")
    return [words("expression", say("Dice"), "2d6", summary=hint)]


def _expression_in_words(scene: BaseScene[Any], inputs: Values) -> Sequence[Block]:
    expression = parse(inputs.text("expression"))
    return [Remark(in_words(expression))]


EXPRESSION: Procedure[Any] = Procedure(
    id="expression",
    name=say("Any dice"),
    run=_run_expression,
    outcomes={},
    inputs=_expression_inputs,
    preview=_expression_in_words,
    chart="total",
    needs_character=False,
)


def _roll_tables(scene: BaseScene[Any]) -> dict[str, Text]:
    return {table.id: table.name for table in scene.rules.tables.values() if table.dice}


def _has_roll_tables(scene: BaseScene[Any]) -> bool:
    return bool(_roll_tables(scene))


def _table_inputs(scene: BaseScene[Any], inputs: Values) -> Sequence[Field]:
    return [choice("table", say("Table"), _roll_tables(scene)), number("modifier", say("Modifier"))]


def _roll_on_table(scene: BaseScene[Any], inputs: Values, chance: Chance) -> Outcome:
    table = scene.rules.tables[inputs.text("table")]
    total = chance.throw(Total(table.dice)) + inputs.number("modifier")
    row = table.at(total)
    steps = [row.summary] if row.summary else []
    values: dict[str, Value] = {"total": total, "row": row.id}
    return Outcome("rolled", row.name, values=values, steps=steps, title=table.name)


TABLE: Procedure[Any] = Procedure(
    id="table",
    name=say("Roll on a table"),
    run=_roll_on_table,
    outcomes={"rolled": say("Rolled")},
    inputs=_table_inputs,
    chart="total",
    needs_character=False,
    listed=_has_roll_tables,
)
