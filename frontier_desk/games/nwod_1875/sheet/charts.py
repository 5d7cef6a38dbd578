"""The game's rules in short and its tables, for the GM's screen and second sides."""

from frontier_desk.tabletop.layout import charts
from frontier_desk.tabletop.layout.paper_blocks import Chart, ChartRow, Term
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Row
from frontier_desk.tabletop.rules.rulebook import Rules

_DICE = charts.rules_chart(
    say("Rolling dice"),
    Term(say("Success"), say("Each d10 of 8 or more. A 10 adds a die. Five are exceptional.")),
    Term(say("Chance die"), say("With no dice left, only a 10 succeeds, and a 1 is a disaster.")),
    Term(say("Untrained"), say("−3 for a Mental Skill, and −1 for any other.")),
    Term(say("Willpower"), say("A point gives three dice, or +2 to resist. One a turn.")),
)
_ATTACKS = charts.rules_chart(
    say("Attacks"),
    Term(say("Initiative"), say("A d10 plus Dexterity and Composure, once a fight.")),
    Term(say("Guns"), say("Dexterity + Firearms, less armor. Defense counts at arm’s length.")),
    Term(say("Blows"), say("Strength + Brawl or Weaponry, less Defense and armor.")),
    Term(say("Damage"), say("The weapon adds its dice, and each success marks a box.")),
)
_ACTIONS = charts.rules_chart(
    say("Actions"),
    Term(say("Aim"), say("A die a turn, up to three, with no Defense.")),
    Term(say("Dodge"), say("Doubles Defense. Each attack wears Defense down by one.")),
    Term(say("Charge"), say("Run up to twice Speed and strike, with no Defense.")),
    Term(say("Grapple"), say("Strength + Brawl against Defense, and then against Strength.")),
    Term(say("Ambush"), say("Whoever fails Wits + Composure loses a turn and its Defense.")),
)
_STANDOFF = charts.rules_chart(
    say("Draw and counter-draw"),
    Term("1", say("To interrupt takes the Instant, and a gun that is pointed or Quick Draw.")),
    Term("2", say("The threat rolls Composure + Subterfuge against Wits + Investigation.")),
    Term("3", say("Ties go to the threat. The shots follow in order, then second pistols.")),
)
_HEALTH = charts.rules_chart(
    say("Wounds"),
    Term(say("Last three boxes"), say("−1, −2 and −3 to dice and Speed.")),
    Term(say("Full of bashing"), say("Roll Stamina each turn to stay conscious.")),
    Term(say("Full of lethal"), say("Dying. A box turns aggravated each minute.")),
    Term(say("Stabilise"), say("One success with Dexterity + Medicine, a minute a roll.")),
    Term(say("Healing"), say("Bashing takes 15 minutes, lethal two days, aggravated a week.")),
)


def every_chart(rules: Rules) -> dict[str, Chart]:
    """From the dice, through a fight, to what follows it."""
    sin = say("With no success, lose a dot, then roll the new rating against a derangement.")
    return {
        "dice": _DICE,
        "attacks": _ATTACKS,
        "actions": _ACTIONS,
        "standoff": _STANDOFF,
        "modifiers": _modifiers(rules),
        "cover": _cover(rules),
        "called-shots": charts.modifier_chart(rules, "called-shots"),
        "gaits": _gaits(rules),
        "health": _HEALTH,
        "sins": _by_level(rules, "sins", joined([rules.tables["sins"].summary, sin], " ")),
        "breaking-points": _by_level(rules, "breaking-points", ""),
        "prices": _prices(rules),
        "house-rules": charts.house_rules_chart(rules),
    }


def _modifiers(rules: Rules) -> Chart:
    rows: list[ChartRow] = []
    for name, dice in charts.modifier_rows(rules, "ranges"):
        rows.append([say("Range: {band}", band=name), dice])
    return Chart(say("Range and posture"), [*rows, *charts.modifier_rows(rules, "posture")])


def _cover(rules: Rules) -> Chart:
    """The shooter's own is a table of its own, whose rows have the same ids."""
    own = {row.id: row for row in rules.tables["own-concealment"].rows}
    rows = []
    for row in rules.tables["concealment"].rows:
        shooter = _dice(own[row.id]) if row.id in own else ""
        if row.values.number("modifier"):
            rows.append([row.name, _dice(row), shooter])
    return Chart(say("Cover"), rows, headers=["", say("Target"), say("Shooter")])


def _dice(row: Row) -> str:
    return charts.modifier(row.values.number("modifier"))


def _gaits(rules: Rules) -> Chart:
    rows = [[row.name, _dice(row), _fall(row)] for row in rules.tables["gaits"].rows]
    note = say(
        "Stunt Riding cancels {dice} dice of gait and terrain.",
        dice=rules.options.number("stunt-riding-dice"),
    )
    headers: list[Text] = ["", say("Attack"), say("If thrown")]
    return charts.titled_chart(rules, "gaits", headers, rows, note)


def _fall(gait: Row) -> Text:
    number = gait.values.number
    harms = []
    if number("lethal"):
        harms.append(say("{points} lethal", points=number("lethal")))
    if number("bashing"):
        harms.append(say("{points} bashing", points=number("bashing")))
    if number("dice"):
        harms.append(say("{dice} dice of bashing", dice=number("dice")))
    return joined(harms, " + ")


def _by_level(rules: Rules, id: str, note: Text) -> Chart:
    rows = []
    for row in rules.tables[id].rows:
        rows.append([str(row.values.number("level")), row.name, str(row.values.number("dice"))])
    return charts.titled_chart(rules, id, [say("Level"), "", say("Dice")], rows, note)


def _prices(rules: Rules) -> Chart:
    names = {
        "attribute-price": say("Attribute"),
        "skill-price": say("Skill"),
        "merit-price": say("Merit"),
        "morality-price": say("Morality"),
    }
    rows: list[ChartRow] = []
    for id, name in names.items():
        rows.append([name, say("new dots × {price}", price=charts.option_number(rules, id))])
    rows.append([say("Specialty"), charts.option_number(rules, "specialty-price")])
    return Chart(say("Experience"), rows)
