"""What a weapon can do now. Its pick counts the rounds for which it stays `jammed`."""

from collections.abc import Iterable

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count
from frontier_desk.tabletop.rules.entries import Table
from frontier_desk.tabletop.rules.rulebook import Rules

BANDS = ("short", "medium", "long", "extreme")
_MOST_SHOTS = 6


def ranges(weapon: Values) -> str:
    return " / ".join(str(weapon.number(band)) for band in BANDS)


def is_gun(weapon: Held) -> bool:
    return weapon.text("use") not in ("bow", "blade")


def rate(weapon: Values) -> int:
    return max(1, min(_MOST_SHOTS, weapon.number("rate")))


def jammed_for(weapon: Held) -> int:
    return max(0, weapon.number("jammed"))


def shots_ready(weapon: Held) -> int:
    """How many it can fire this round."""
    if jammed_for(weapon):
        return 0
    if not weapon.number("capacity"):
        return rate(weapon)
    return min(rate(weapon), ammunition.loaded(weapon))


def check_ready(weapon: Held, shots: int) -> None:
    if rounds := jammed_for(weapon):
        raise Refusal(
            say_count(
                "{gun} is jammed for {count} more round.",
                "{gun} is jammed for {count} more rounds.",
                rounds,
                gun=weapon.title,
            )
        )
    ammunition.check_loaded(weapon, shots)


def in_hand(sheet: Sheet, id: str = "") -> Held | None:
    """The weapon with this id, or else the first that is ready, or else the first."""
    carried = sheet.held("weapon")
    named = [weapon for weapon in carried if weapon.id == id]
    return next(iter(named or [*filter(shots_ready, carried), *carried]), None)


def jam(sheet: Sheet, id: str) -> Sheet:
    return sheet.with_fields(id, {"jammed": sheet.options.number("jam-rounds")})


def work_on_jam(sheet: Sheet, id: str) -> Sheet:
    """One round's work."""
    return sheet.with_fields(id, {"jammed": max(0, jammed_for(sheet.get(id)) - 1)})


def reload(sheet: Sheet, id: str) -> Sheet:
    """One round's loading."""
    gun = sheet.get(id)
    return ammunition.load(sheet, id, ammunition.loaded(gun) + max(1, gun.number("reload")))


def table_named(rules: Rules, family: str, ids: Iterable[str]) -> Table | None:
    """The first of these tables that the campaign still has."""
    tables = (rules.tables[id] for id in ids if id in rules.tables)
    return next((table for table in tables if table.family == family), None)


def wound_table(rules: Rules, *ids: str) -> Table:
    return table_named(rules, "wounds", ids) or rules.tables[rules.options.text("wound-table")]


def wound_table_choices(rules: Rules) -> dict[str, Text]:
    tables = [table for table in rules.tables.values() if table.family == "wounds"]
    return {"": say("The usual"), **{table.id: table.name for table in tables}}
