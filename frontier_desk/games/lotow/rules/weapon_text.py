"""Weapons and vehicles in words: their numbers, special rules and what a missing man costs."""

from frontier_desk.games.lotow.character import Sheet, is_posse
from frontier_desk.games.lotow.rules import profile, weapons
from frontier_desk.games.lotow.rules.movement import inches
from frontier_desk.games.lotow.rules.tables import Grip
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rules.rulebook import Rules

_MOVE_PENALTIES: dict[str, Text] = {
    "none": say("None ‹move penalty›"),
    "half": say("Half"),
    "full": say("Full ‹move penalty›"),
}
_FIRES = {
    "autofire": say("autofire"),
    "spread": say("spread"),
    "cannon": say("blast"),
    "mortar": say("scatters"),
    "blast": say("blast"),
}


def reach(weapon: Weapon, holder: Sheet | None = None) -> Text:
    """The range. That of a thrown weapon depends on who holds it."""
    if weapon.fire == "spread":
        return say("Template")
    if weapon.family != "thrown":
        return inches(weapon.range) if weapon.range else "—"
    if holder is None or is_posse(holder):
        return say("Str×{distance}”", distance=weapon.range)
    return inches(weapon.range * profile.stat(holder, "strength"))


def _strength(weapon: Weapon) -> Text:
    if not weapon.strength:
        return say("User")
    if weapon.close_strength:
        return f"{weapon.strength}/{weapon.close_strength}"
    return str(weapon.strength)


def _rate_of_fire(weapon: Weapon) -> Text:
    if weapon.fire == "machine-gun":
        return say("d{sides} hits", sides=weapon.hit_die)
    if weapon.two_barrels:
        return say("1 or 2")
    return weapon.rate or str(max(1, weapon.shots))


def _special_rules(weapon: Weapon) -> list[Text]:
    toughness = say("Grit {grit}, Wounds {wounds}", grit=weapon.grit, wounds=max(1, weapon.wounds))
    rules = [
        (weapon.fire in _FIRES, _FIRES.get(weapon.fire, "")),
        (weapon.fans, say("fanning")),
        (weapon.slow_reload, say("slow reload")),
        (weapon.two_barrels, say("two barrels")),
        (weapon.forceful, say("forceful")),
        (weapon.blown_away, say("Blown Away")),
        (weapon.anti_armour, say("anti-armour")),
        (weapon.one_spread, say("one spread shot")),
        (weapon.never_jams, say("never jams")),
        (weapon.fearsome, say("Fearsome Reputation")),
        (weapon.crew, say("crew {men}", men=weapon.crew)),
        (weapon.grit, toughness),
    ]
    return [name for applies, name in rules if applies]


def modifiers(grip: Grip) -> Text:
    """Such as "−1 to win, +1 to wound"."""
    found = []
    if grip.win:
        found.append(say("{modifier} to win", modifier=signed(grip.win)))
    if grip.wound:
        found.append(say("{modifier} to wound", modifier=signed(grip.wound)))
    return listing(found) or say("no modifiers")


def weapon_cells(rules: Rules, weapon: Weapon, holder: Sheet | None = None) -> list[Text]:
    """Range, Strength, move penalty, rate of fire and special rules."""
    if not weapon.fire:
        return ["—", say("User"), "—", "—", modifiers(Grip.find(rules, weapon.fighting))]
    penalty = _MOVE_PENALTIES.get(weapon.move, _MOVE_PENALTIES["none"])
    special = listing(_special_rules(weapon))
    return [reach(weapon, holder), _strength(weapon), penalty, _rate_of_fire(weapon), special]


def in_brief(rules: Rules, weapon: Weapon, holder: Sheet | None = None) -> Text:
    """Range, Strength and special rules in one line."""
    distance, power, *_, special = weapon_cells(rules, weapon, holder)
    if not weapon.fire:
        return special
    numbers = say("{range} Str {strength}", range=distance, strength=power)
    return joined([numbers, special], ", ")


def shortage(rules: Rules, gun: Weapon, crew: int) -> Text:
    """What it costs a gun to have only so many men."""
    if crew >= gun.crew:
        return ""
    if not crew:
        return say("With no crew it cannot fire.")
    slow = weapons.fires_slowly(rules, gun, crew)
    blind = weapons.lacks(rules, gun, crew, "spotter")
    if gun.fire == "mortar":
        return say("Short-handed, it fires every other turn.") if slow else ""
    if slow and blind:
        return say("With one man left it has no spotter or loader, and fires every other turn.")
    if slow:
        return say("One man short, it has no loader, and fires every other turn.")
    if blind:
        return say("One man short, it has no spotter to pick out hidden targets.")
    return say("Short-handed, it cannot be moved or turned by hand.")


def shortages(rules: Rules, gun: Weapon) -> list[Text]:
    """Each different cost of losing men, from the first loss on."""
    costs: list[Text] = []
    for men in range(gun.crew - 1, 0, -1):
        cost = shortage(rules, gun, men)
        if cost not in costs:
            costs.append(cost)
    return costs


def limber_note(rules: Rules, gun: Weapon) -> Text:
    """How far its team pulls it, and how long hitching takes."""
    team = weapons.limber_of(rules, gun)
    if team is None:
        return ""
    return say_count(
        "{team}: moves {move}; {count} turn to limber or unlimber.",
        "{team}: moves {move}; {count} turns to limber or unlimber.",
        rules.options.number("limber-turns"),
        team=team.title,
        move=inches(team.move),
    )


def armour(vehicle: Vehicle) -> Text:
    """As the table of vehicles prints it."""
    if vehicle.armour:
        return str(vehicle.armour)
    return say("Nil") if vehicle.hull == "car" else "—"
