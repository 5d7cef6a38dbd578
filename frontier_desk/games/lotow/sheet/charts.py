"""The game's rules in short and its tables, for the GM's screen and second sides."""

from frontier_desk.games.lotow.rules import movement
from frontier_desk.games.lotow.rules.tables import WoundChart
from frontier_desk.games.lotow.rules.wounds import Needed
from frontier_desk.tabletop.layout import charts
from frontier_desk.tabletop.layout.charts import option_number, table_chart
from frontier_desk.tabletop.layout.paper_blocks import Chart, Term
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.rulebook import Rules

_AFTER_A_GAME = ("hero-injuries", "henchman-injuries", "hero-advances", "henchman-advances")


def every_chart(rules: Rules) -> dict[str, Chart]:
    """From the turn, through guns and vehicles, to what follows a game."""
    fights = say("A die for each Attack, and the best wins. A tie goes to the higher Fightin'.")
    found = {
        "turn": _turn(rules),
        "movement": _movement(rules),
        "jump": table_chart(rules, "jump"),
        "tests": _tests(rules),
        "shooting": _shooting(rules),
        "cover": _rolls_needed(rules, "cover"),
        "wound-chart": _wound_chart(rules),
        "fighting": table_chart(rules, "fighting", "win", "wound", signs=True, note=fights),
        "penetration": _rolls_needed(rules, "penetration"),
    }
    if rules.options.flag("vehicle-damage"):
        found["vehicle-damage"] = table_chart(rules, "vehicle-damage", note="")
    stuck = say("A stuck cart is freed on {face}+.", face=rules.options.number("free-cart"))
    found["breakdown"] = table_chart(rules, "breakdown", note=stuck)
    found["mortars"] = _in_lines(rules, say("Mortars"), "scatter-die", "artillery-die")
    for id in _AFTER_A_GAME:
        found[id] = charts.results_chart(rules, id)
    found["house-rules"] = charts.house_rules_chart(rules)
    return found


def _turn(rules: Rules) -> Chart:
    terms = [Term(say("Steps"), say("Deal, move, shoot, fight, end."))]
    for option in map(rules.option, ("card-order", "suit-order")):
        chosen = option.show(rules.options.text(option.id))
        terms.append(Term(option.name, charts.marked(chosen, rules.origin_of(option.id))))
    return charts.rules_chart(say("A turn"), *terms)


def _tests(rules: Rules) -> Chart:
    pluck = say("2d6 + Pluck must reach {total}.", total=option_number(rules, "pluck-target"))
    fortune = say("Cancels a wound on {face} or more.", face=option_number(rules, "fortune-save"))
    fame = say("Each point moves a die by {pips}.", pips=option_number(rules, "fame-shift"))
    return charts.rules_chart(
        say("Tests"),
        Term(say("Pluck"), pluck),
        Term(say("Fortune"), fortune),
        Term(say("Fame"), fame),
        Term(say("Archaeology"), say("2d6 + skill must beat the target.")),
    )


def _shooting(rules: Rules) -> Chart:
    number = rules.options.number
    jam = say("After a 1 to hit, a second die of {face} or less.", face=number("jam-on"))
    pistols = say("Each further shot is at {penalty}.", penalty=-number("repeat-penalty"))
    return charts.rules_chart(
        say("Shooting"),
        Term(say("A shot"), say("Shootin' to hit, then what is in the way, then to wound.")),
        Term(say("Jam"), jam),
        Term(say("Auto pistols"), pistols),
        Term(say("Autofire"), say("It hits on 6, and jams on more ones than sixes.")),
    )


def _headers(rules: Rules, id: str) -> list[Text]:
    return ["", *(column.name for column in rules.tables[id].columns if column.kind != "flag")]


def _movement(rules: Rules) -> Chart:
    table = rules.tables["movement"]
    rows = [[row.name, *movement.listed_pace(rules, row.id)] for row in table.rows]
    return charts.titled_chart(rules, table.id, _headers(rules, table.id), rows)


def _rolls_needed(rules: Rules, id: str) -> Chart:
    table = rules.tables[id]
    columns = [column for column in table.columns if column.kind != "flag"]
    rows = []
    for row in table.rows:
        rows.append([row.name, *(f"{row.values.number(column.id)}+" for column in columns)])
    return charts.titled_chart(rules, id, _headers(rules, id), rows)


def _wound_chart(rules: Rules) -> Chart:
    rows = [[row.name, Needed(row.needed, row.then).caption] for row in WoundChart.all(rules)]
    id = WoundChart.table_id
    return charts.titled_chart(rules, id, _headers(rules, id)[:2], rows)


def _in_lines(rules: Rules, title: Text, *ids: str) -> Chart:
    terms = []
    for id in ids:
        table = rules.tables[id]
        name = charts.marked(table.name, charts.table_origin(rules, id))
        terms.append(Term(joined([name, table.dice], ", "), charts.results_in_a_line(table)))
    return charts.rules_chart(title, *terms)
