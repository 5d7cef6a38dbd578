"""The game's rules in short and its tables, for the GM's screen and second sides."""

from collections.abc import Sequence

from frontier_desk.games.boot_hill.character import SEVERITIES, as_severity
from frontier_desk.games.boot_hill.rules import tables
from frontier_desk.games.boot_hill.rules.percentile.charts import (
    PERCENT_A_DV,
    WOUND_CHART,
    WoundCost,
)
from frontier_desk.games.boot_hill.rules.tables import Movement, WoundRow
from frontier_desk.games.boot_hill.sheet.tables import wound_rows
from frontier_desk.tabletop.layout import charts
from frontier_desk.tabletop.layout.charts import modifier, option_number, table_chart
from frontier_desk.tabletop.layout.paper_blocks import Chart, ChartRow, Term
from frontier_desk.tabletop.messages import Text, minus, say, say_count
from frontier_desk.tabletop.rules.entries import Table
from frontier_desk.tabletop.rules.rulebook import Rules

_TITLES = {"ranges": say("Range"), "circumstances": say("Circumstances")}
_HARD_COVER = Term(say("Cover"), say("A part behind hard cover is not hit."))
_PERCENTILE_RULES = charts.rules_chart(
    say("Shooting"),
    Term(say("First shot"), say("The highest goes first, and ties fire together.")),
    Term(say("A shot"), say("A d100 at or under the chance hits. Two more give the wound.")),
    _HARD_COVER,
    Term(say("Brawling"), say("Two blows a turn, each 2d10 on the punches or the grapples.")),
)


def every_chart(rules: Rules) -> dict[str, Chart]:
    """Those of the system that the campaign plays."""
    of_system = _percentile_charts if tables.plays_percentile(rules) else _d20_charts
    found = of_system(rules)
    for table in tables.family(rules, "spread"):
        found[table.id] = _spread(rules, table)
    found["house-rules"] = charts.house_rules_chart(rules)
    return found


def _d20_charts(rules: Rules) -> dict[str, Chart]:
    return {
        "rules": _d20_rules(rules),
        "first-shot": _first_shot(rules),
        "healing": _healing(rules),
        "ranges": _by_dv(rules, "ranges", 1),
        "movement": _movement(rules, 1),
        "circumstances": _by_dv(rules, "circumstances", 1),
        "harm": table_chart(rules, "harm", "slots", "dv"),
        "wounds": _wounds(rules, tables.wound_table(rules)),
    }


def _percentile_charts(rules: Rules) -> dict[str, Chart]:
    own = table_chart(rules, "percentile-modifiers", "percent", "speed", signs=True, note="")
    return {
        "rules": _PERCENTILE_RULES,
        "first-shot": _first_shot(rules),
        "ranges": _by_dv(rules, "ranges", PERCENT_A_DV),
        "movement": _movement(rules, PERCENT_A_DV),
        "circumstances": _by_dv(rules, "circumstances", PERCENT_A_DV),
        "modifiers": own,
        "wounds": _wounds(rules, tables.wound_table(rules, WOUND_CHART)),
        "harm": _wound_costs(rules),
        "punches": _punches(rules),
        "grapples": _grapples(rules),
    }


def _d20_rules(rules: Rules) -> Chart:
    jam = say_count(
        "A 20 jams the gun for {count} round.",
        "A 20 jams the gun for {count} rounds.",
        rules.options.number("jam-rounds"),
    )
    limbs = say(
        "A leg wound leaves {percent}% of movement; one in the gun arm forces the wrong hand.",
        percent=rules.options.number("leg-wound-pace"),
    )
    extra = say("Each adds {dv} to the DV.", dv=option_number(rules, "extra-shot"))
    return charts.rules_chart(
        say("Checks"),
        Term(say("Check"), say("It succeeds if the d20 is at least the DV and at most the score.")),
        Term(say("A shot"), say("An Accuracy check. The same d20 is read on the wound table.")),
        Term(say("Extra shots"), extra),
        Term(say("Jam"), jam),
        Term(say("Luck"), say("A 1 that would miss hits, and reads the table with 2d8.")),
        _HARD_COVER,
        Term(say("Blows"), say("A Strength check. A fist scrapes, and a blade reads the table.")),
        Term(say("Limbs"), limbs),
    )


def _first_shot(rules: Rules) -> Chart:
    note = say("These, the weapon’s speed and movement all count in full.")
    if not tables.plays_percentile(rules):
        note = say(
            "Sum these, the weapon’s speed and movement, and add {share}% of that to Speed.",
            share=rules.options.number("first-shot-share"),
        )
    return table_chart(rules, "first-shot", "speed", signs=True, note=note)


def _healing(rules: Rules) -> Chart:
    rows = []
    for severity in ("scrape", "minor", "serious"):
        rows.append([SEVERITIES[as_severity(severity)], option_number(rules, f"{severity}-days")])
    return Chart(say("Days to heal"), rows)


def _by_dv(rules: Rules, id: str, worth: int) -> Chart:
    """`worth` is what each point of DV counts for."""
    rows = [[row.name, modifier(row.values.number("dv") * worth)] for row in rules.tables[id].rows]
    return charts.titled_chart(rules, id, ["", _unit(worth)], rows, title=_TITLES[id])


def _unit(worth: int) -> Text:
    return "%" if worth == PERCENT_A_DV else say("DV")


def _movement(rules: Rules, worth: int) -> Chart:
    rows = []
    for way in Movement.all(rules):
        amounts = (way.shooter * worth, way.target * worth, way.speed)
        rows.append([way.name, *map(modifier, amounts), str(way.spaces)])
    headers: list[Text] = [_unit(worth), say("Shooter"), say("Target")]
    headers += [say("First shot"), say("Spaces")]
    return charts.titled_chart(rules, Movement.table_id, headers, rows, title=say("Movement"))


def _wounds(rules: Rules, table: Table) -> Chart:
    rows = []
    for faces, where, severity in wound_rows(rules, table):
        shown = Term(severity.text) if severity.tone == "strong" else severity.text
        rows.append([faces.text, where.text, shown])
    note: Text = ""
    if any(WoundRow.of(table, row).is_rolled for row in table.rows):
        note = say("Two numbers: a d100 is minor up to the first, serious up to the second.")
    headers: list[Text] = [table.dice or "d20", say("Where"), say("Wound")]
    return charts.titled_chart(rules, table.id, headers, rows, note)


def _wound_costs(rules: Rules) -> Chart:
    rows = [[cost.name, str(cost.points)] for cost in WoundCost.all(rules)]
    return charts.titled_chart(rules, WoundCost.table_id, ["", say("Strength points")], rows)


def _punches(rules: Rules) -> Chart:
    rows = []
    for row in rules.tables["punches"].rows:
        damage, off_hand, reeling = map(row.values.number, ("damage", "off-hand", "reeling"))
        rows.append([row.span, row.name, f"{damage} / {off_hand}", modifier(reeling)])
    note = say("The second damage is the other hand’s.")
    return _brawling(rules, "punches", rows, note)


def _grapples(rules: Rules) -> Chart:
    rows = []
    for row in rules.tables["grapples"].rows:
        number = row.values.number
        damage = str(number("damage"))
        reeling = modifier(number("reeling"))
        if number("own-damage") or number("own-reeling"):
            damage += f" ({number('own-damage')})"
            reeling += f" ({modifier(number('own-reeling'))})"
        rows.append([row.span, row.name, damage, reeling])
    return _brawling(rules, "grapples", rows, say("What is in brackets befalls the attacker."))


def _brawling(rules: Rules, id: str, rows: Sequence[ChartRow], note: Text) -> Chart:
    headers: list[Text] = [rules.tables[id].dice, "", say("Damage"), say("Foe’s roll")]
    return charts.titled_chart(rules, id, headers, rows, note)


def _spread(rules: Rules, table: Table) -> Chart:
    rows = []
    for row in table.rows:
        rows.append([row.span, *(minus(row.values.number(each.id)) for each in table.columns)])
    headers = [table.dice, *(column.name for column in table.columns)]
    return charts.titled_chart(rules, table.id, headers, rows)
