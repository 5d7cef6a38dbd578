"""Charts made from the rules in force, so that house rules show on paper."""

from collections.abc import Sequence

from frontier_desk.tabletop.fields import Field
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.layout.paper_blocks import Chart, ChartRow, Term
from frontier_desk.tabletop.messages import Text, joined, minus, say, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Origin
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.rules.rulebook import Rules

DEFAULT_MARK = "†"
DEFAULT_FOOTNOTE = say("† Frontier Desk default; check it against your book.")


def marked(text: Text, origin: Origin) -> Text:
    """The text, with the dagger of the footnote if it is only our default."""
    if origin == "default":
        return joined([text, DEFAULT_MARK], "")
    return text


def modifier(amount: int) -> str:
    """With its sign, unless it is 0."""
    return signed(amount) if amount else "0"


def option_number(rules: Rules, id: str) -> Text:
    """The campaign's value of a number."""
    return marked(minus(rules.options.number(id)), rules.origin_of(id))


def option_modifier(rules: Rules, id: str) -> Text:
    """The campaign's value of a number that is added to a roll."""
    return marked(modifier(rules.options.number(id)), rules.origin_of(id))


def table_origin(rules: Rules, id: str) -> Origin:
    """Whose table is in force."""
    if id in rules.amendments.tables:
        return "yours"
    return rules.tables[id].origin


def rules_chart(title: Text, *terms: Term) -> Chart:
    """Rules in short, a paragraph each."""
    return Chart(title, [[term] for term in terms])


def titled_chart(
    rules: Rules,
    id: str,
    headers: Sequence[Text],
    rows: Sequence[ChartRow],
    note: Text = "",
    *,
    title: Text = "",
) -> Chart:
    """A game's own reading of a table, with its origin, and its name unless another is given."""
    origin = table_origin(rules, id)
    aside = ORIGINS[origin] if origin in ("house", "yours") else ""
    title = marked(title or rules.tables[id].name, origin)
    return Chart(title, rows, headers=headers, note=note, aside=aside)


def table_chart(
    rules: Rules, id: str, *columns: str, signs: bool = False, note: Text | None = None
) -> Chart:
    """A table with some of its columns. The note is its summary, unless another is given."""
    table = rules.tables[id]
    fields = [field for field in table.columns if field.id in columns]
    headers: list[Text] = ["", *(field.name for field in fields)]
    rows = []
    for row in table.rows:
        cells = [_row_name(row), *(_value(row, field, signs) for field in fields)]
        if table.dice:
            cells.insert(0, row.span)
        rows.append(cells)
    if table.dice:
        headers.insert(0, table.dice)
    if note is None:
        note = table.summary
    return titled_chart(rules, id, headers, rows, note)


def _row_name(row: Row) -> Text | Term:
    if row.summary:
        return Term(row.name, row.summary)
    return row.name


def _value(row: Row, field: Field, signs: bool) -> Text:
    value = row.fields.get(field.id, field.default)
    if field.kind != "number" or not isinstance(value, int):
        return field.show(value)
    return modifier(value) if signs else minus(value)


def modifier_rows(rules: Rules, id: str) -> list[list[Text]]:
    """The rows of a table that add or take something. Those that do the same share a line."""
    names: dict[int, list[Text]] = {}
    for row in rules.tables[id].rows:
        if amount := row.values.number("modifier"):
            names.setdefault(amount, []).append(row.name)
    origin = table_origin(rules, id)
    return [[listing(each), marked(signed(amount), origin)] for amount, each in names.items()]


def modifier_chart(rules: Rules, id: str) -> Chart:
    """A table of modifiers, without its rows that change nothing."""
    return titled_chart(rules, id, (), modifier_rows(rules, id))


def results_chart(rules: Rules, id: str) -> Chart:
    """The rolls and the names of a table's rows, and no more."""
    table = rules.tables[id]
    rows = [[row.span, row.name] for row in table.rows]
    return titled_chart(rules, id, [table.dice, ""], rows)


def results_in_a_line(table: Table) -> Text:
    """The rolls and the names of a table's rows."""
    return joined(joined([row.span, row.name], ":\N{NO-BREAK SPACE}") for row in table.rows)


def house_rules_chart(rules: Rules) -> Chart:
    """The house rules that are switched on, and each option that the campaign has changed."""
    switched_on = []
    changed: list[ChartRow] = []
    for option in rules.option_fields:
        value = rules.options.given[option.id]
        origin = rules.origin_of(option.id)
        if origin == "yours":
            changed.append([Term(option.name, option.show(value))])
        elif origin == "house" and value is True:
            switched_on.append(option.name)
    if switched_on:
        changed.append([joined(switched_on, "; ")])
    return Chart(say("House rules in force"), changed)
