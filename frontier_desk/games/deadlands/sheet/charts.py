"""The game's rules in short and its tables, for the Marshal's screen and second sides."""

from dataclasses import replace

from frontier_desk.games.deadlands.arcane.poker import HANDS
from frontier_desk.tabletop.layout import charts
from frontier_desk.tabletop.layout.charts import modifier_rows, option_modifier, table_chart
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.layout.paper_blocks import Chart, ChartRow, Term
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.rulebook import Rules

_NO_LIMIT = 999
"""What a table has where there is none."""
_ACTION_CARDS = charts.rules_chart(
    say("Action Cards"),
    Term(say("Quickness"), say("One card, and one more for TN 5 and each raise, up to five.")),
    Term(say("Order"), say("Ace down to deuce; spades, hearts, diamonds, clubs.")),
    Term(say("Red Joker"), say("Act at any moment. A player draws a chip.")),
    Term(say("Black Joker"), say("Lose it and the sleeve. The Marshal draws a chip.")),
)
_DAMAGE = charts.rules_chart(
    say("Damage"),
    Term(say("Wounds"), say("One for each full Size of damage. Each takes 1d6 Wind.")),
    Term(say("Armor"), say("Each level lowers the damage dice a step.")),
    Term(say("Stun"), say("Roll Vigor against the wound’s TN.")),
)


def every_chart(rules: Rules) -> dict[str, Chart]:
    """From a roll and the arcane, through a fight, to fear."""
    return {
        "rolls": _rolls(rules),
        "difficulty": table_chart(rules, "difficulty", "tn", "scart", note=""),
        "action-cards": _ACTION_CARDS,
        "chips": _chips(rules),
        **_arcane(rules),
        "to-hit": _to_hit(rules),
        "called-shots": charts.modifier_chart(rules, "called-shots"),
        "buckshot": _buckshot(rules),
        "locations": _locations(rules),
        "damage": _DAMAGE,
        "wounds": _wounds(rules),
        "scart": _scart(rules),
        "house-rules": charts.house_rules_chart(rules),
    }


def _arcane(rules: Rules) -> dict[str, Chart]:
    """Without the house rule, backlash goes by a table in the book."""
    found = {"hexes": _hexes()}
    if rules.options.flag("alternate-backlash"):
        found["backlash"] = charts.results_chart(rules, "backlash")
    found["malfunction"] = table_chart(rules, "malfunction")
    return found


def _edition(rules: Rules) -> str:
    return rules.options.text("edition")


def _rolls(rules: Rules) -> Chart:
    unskilled = say("The Trait roll, halved.")
    if _edition(rules) == "revised":
        unskilled = say("One die, at {modifier}.", modifier=option_modifier(rules, "unskilled"))
    return charts.rules_chart(
        say("Rolling dice"),
        Term(say("A roll"), say("The highest of the acing dice. Each 5 over the TN is a raise.")),
        Term(say("Bust"), say("More than half of the dice show 1.")),
        Term(say("Unskilled"), unskilled),
        Term(say("A related concentration"), option_modifier(rules, f"related-{_edition(rules)}")),
    )


def _chips(rules: Rules) -> Chart:
    rows = []
    for row in rules.tables["chips"].rows:
        wounds, wind, bounty = map(row.values.number, ("wounds", "wind", "bounty"))
        regained = say("all ‹Wind›") if wind >= _NO_LIMIT else str(wind)
        rows.append([row.name, str(wounds), regained, str(bounty)])
    note = say(
        "A chip stops wounds or restores Wind. On a roll, white gives another die; blue adds a "
        "die to the highest; red does too, but the Marshal draws a chip."
    )
    headers: list[Text] = ["", say("Wounds"), say("Wind"), say("Bounty")]
    return charts.titled_chart(rules, "chips", headers, rows, note)


def _wounds(rules: Rules) -> Chart:
    note = say(
        "The worst area’s penalty counts. Bleeding is Wind a round. Healing has the same TN."
    )
    chart = table_chart(rules, "wounds", "penalty", "bleeding", "tn", note=note)
    return replace(chart, headers=["", say("Penalty"), say("Bleeding"), say("Stun TN")])


def _hexes() -> Chart:
    return charts.rules_chart(
        say("Hexes"),
        Term(say("Casting"), say("TN 5 draws five cards, and one more for each raise.")),
        Term(say("Hands"), listing(name for id, name in HANDS.items() if id != "nothing")),
    )


def _to_hit(rules: Rules) -> Chart:
    names = {
        "bead": say("Each action drawing a bead, up to three"),
        "hip": say("From the hip"),
        f"fanning-{_edition(rules)}": say("Fannin’"),
        "off-hand": say("Off hand"),
        "two-weapons": say("A weapon in each hand"),
    }
    rows: list[ChartRow] = [[name, option_modifier(rules, id)] for id, name in names.items()]
    for id in ("movement", "target-speed", "sight"):
        rows += modifier_rows(rules, id)
    note = say(
        "A shot’s TN is 5, and 1 more for each full increment. A blow’s is 5 plus the "
        "defender’s fightin’ and Defensive Bonus."
    )
    return Chart(say("To hit"), rows, note=note)


def _buckshot(rules: Rules) -> Chart:
    *bands, farthest = rules.tables["buckshot"].rows
    rows = []
    for band in bands:
        reach: Text = band.name
        if yards := band.values.number("yards"):
            reach = say("Up to {yards} yards", yards=yards)
        rows.append([reach, band.values.text("damage")])
    rows.append([farthest.name, farthest.values.text("damage")])
    slug = say("A slug, at {modifier}", modifier=option_modifier(rules, "slug-modifier"))
    dice = f"{rules.options.number('slug-dice')}d6"
    rows.append([slug, charts.marked(dice, rules.origin_of("slug-dice"))])
    note: Text = ""
    if rules.options.flag("shotgun-spread"):
        note = rules.option("shotgun-spread").summary
    return charts.titled_chart(rules, "buckshot", (), rows, note)


def _locations(rules: Rules) -> Chart:
    table = rules.tables["locations"]
    rows = []
    for row in table.rows:
        dice = row.values.number("dice")
        rows.append([row.span, row.name, charts.modifier(dice) if dice else ""])
    headers: list[Text] = [table.dice, "", say("Damage dice")]
    return charts.titled_chart(rules, table.id, headers, rows, table.summary)


def _scart(rules: Rules) -> Chart:
    rows: list[ChartRow] = []
    for row in rules.tables["scart"].rows:
        dice = row.values.number("wind")
        span = f"{row.low}+" if row.high >= _NO_LIMIT else row.span
        rows.append([span, Term(row.name, row.summary), f"{dice}d6" if dice else ""])
    note = say("After a failed guts check, roll the d6s that the Terror TN gives. They ace.")
    return charts.titled_chart(rules, "scart", ["", "", say("Wind")], rows, note)
