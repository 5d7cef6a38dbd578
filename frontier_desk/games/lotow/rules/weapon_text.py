"""Weapons and vehicles in words: their numbers, special rules and what a missing man costs."""

from frontier_desk.games.lotow.character import Sheet, is_posse
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.movement import inches
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

MOVE_PENALTIES: dict[str, Text] = {
    "none": say("None ‹move penalty›"),
    "half": say("Half"),
    "full": say("Full ‹move penalty›"),
}
_FULL_TEAM = 3
_FLAGS = {
    "fans": say("fanning"),
    "slow-reload": say("slow reload"),
    "two-barrels": say("two barrels"),
    "forceful": say("forceful"),
    "blown-away": say("Blown Away"),
    "anti-armour": say("anti-armour"),
    "one-spread": say("one spread shot"),
    "never-jams": say("never jams"),
    "fearsome": say("Fearsome Reputation"),
}
_FIRES = {
    "autofire": say("autofire"),
    "spread": say("spread"),
    "cannon": say("blast"),
    "mortar": say("scatters"),
    "blast": say("blast"),
}


def from_stock(entry: Entry) -> Held:
    """An entry that nobody owns, to roll with or to describe."""
    return Held.of(Pick(entry, id=entry.id), entry)


def guns(sheet: Sheet) -> list[Held]:
    return [weapon for weapon in sheet.held("weapon") if weapon.text("fire")]


def is_crewed(weapon: Values) -> bool:
    return weapon.text("family") == "crewed"


def reach(weapon: Values, holder: Sheet | None = None) -> Text:
    distance = weapon.number("range")
    if weapon.text("fire") == "spread":
        return say("Template")
    if weapon.text("family") != "thrown":
        return inches(distance) if distance else "—"
    if holder is None or is_posse(holder):
        return say("Str×{distance}”", distance=distance)
    return inches(distance * profile.stat(holder, "strength"))


def strength(weapon: Values) -> Text:
    if not weapon.number("strength"):
        return say("User")
    return joined([weapon.text("strength"), weapon.text("close-strength")], "/")


def rate_of_fire(weapon: Values) -> Text:
    if weapon.text("fire") == "machine-gun":
        return say("d{sides} hits", sides=weapon.number("hit-die"))
    if weapon.flag("two-barrels"):
        return say("1 or 2")
    return weapon.text("rate") or str(max(1, weapon.number("shots")))


def special_rules(weapon: Values) -> list[Text]:
    rules: list[Text] = [name for id, name in _FLAGS.items() if weapon.flag(id)]
    if weapon.text("fire") in _FIRES:
        rules.insert(0, _FIRES[weapon.text("fire")])
    if weapon.number("crew"):
        rules.append(say("crew {men}", men=weapon.number("crew")))
    if grit := weapon.number("grit"):
        wounds = max(1, weapon.number("wounds"))
        rules.append(say("Grit {grit}, Wounds {wounds}", grit=grit, wounds=wounds))
    return rules


def modifiers(row: Values) -> Text:
    found = []
    if win := row.number("win"):
        found.append(say("{modifier} to win", modifier=signed(win)))
    if wound := row.number("wound"):
        found.append(say("{modifier} to wound", modifier=signed(wound)))
    return listing(found) or say("no modifiers")


def weapon_cells(rules: Rules, weapon: Values, holder: Sheet | None = None) -> list[Text]:
    """Range, Strength, move penalty, rate of fire and special rules."""
    if not weapon.text("fire"):
        row = rules.tables["fighting"].row(weapon.text("fighting"))
        return ["—", say("User"), "—", "—", modifiers(row.values)]
    penalty = MOVE_PENALTIES.get(weapon.text("move"), MOVE_PENALTIES["none"])
    special = listing(special_rules(weapon))
    return [reach(weapon, holder), strength(weapon), penalty, rate_of_fire(weapon), special]


def in_brief(rules: Rules, weapon: Values, holder: Sheet | None = None) -> Text:
    distance, power, *_, special = weapon_cells(rules, weapon, holder)
    if not weapon.text("fire"):
        return special
    numbers = say("{range} Str {strength}", range=distance, strength=power)
    return joined([numbers, special], ", ")


def _lacks(rules: Rules, gun: Values, crew: int, role: str) -> bool:
    """Whether a machine gun's team is without its spotter, or without its loader."""
    full = gun.number("crew")
    if gun.text("fire") != "machine-gun" or full < _FULL_TEAM:
        return False
    return crew <= 1 or (crew < full and rules.options.text("first-missed") == role)


def fires_slowly(rules: Rules, gun: Values, crew: int) -> bool:
    if gun.text("fire") == "mortar":
        return crew < gun.number("crew") and rules.options.flag("slow-mortar")
    return _lacks(rules, gun, crew, "loader")


def shortage(rules: Rules, gun: Values, crew: int) -> Text:
    """What it costs a gun to have only so many men."""
    if crew >= gun.number("crew"):
        return ""
    if not crew:
        return say("With no crew it cannot fire.")
    slow, blind = fires_slowly(rules, gun, crew), _lacks(rules, gun, crew, "spotter")
    if gun.text("fire") == "mortar":
        return say("Short-handed, it fires every other turn.") if slow else ""
    if slow and blind:
        return say("With one man left it has no spotter or loader, and fires every other turn.")
    if slow:
        return say("One man short, it has no loader, and fires every other turn.")
    if blind:
        return say("One man short, it has no spotter to pick out hidden targets.")
    return say("Short-handed, it cannot be moved or turned by hand.")


def shortages(rules: Rules, gun: Values) -> list[Text]:
    """Each different cost of losing men, from the first loss on."""
    costs: list[Text] = []
    for men in range(gun.number("crew") - 1, 0, -1):
        if (cost := shortage(rules, gun, men)) not in costs:
            costs.append(cost)
    return costs


def limber_note(rules: Rules, gun: Values) -> Text:
    team = rules.entries.get(gun.text("limber"))
    if team is None:
        return ""
    return say_count(
        "{team}: moves {move}; {count} turn to limber or unlimber.",
        "{team}: moves {move}; {count} turns to limber or unlimber.",
        rules.options.number("limber-turns"),
        team=team.name,
        move=inches(team.values.number("move")),
    )


def armour(vehicle: Values) -> Text:
    if vehicle.number("armour"):
        return vehicle.text("armour")
    return say("Nil") if vehicle.text("hull") == "car" else "—"


def mounted_guns(rules: Rules, vehicle: Values) -> list[Entry]:
    """A vehicle's machine guns fire as HMGs."""
    field_guns = [rules.entries["field-gun"]] * vehicle.number("field-guns")
    return field_guns + [rules.entries["hmg"]] * vehicle.number("machine-guns")
