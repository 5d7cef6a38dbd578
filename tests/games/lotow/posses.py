"""A small outfit of cowboys, and the buttons of a sheet."""

from frontier_desk.games.lotow import GAME
from tests.games.lotow.outfits import answer, buttons, figure, posse


def hands(count, type="cowpoke", unit="Hands"):
    return [figure(f"{unit} {place}", type, "sixgun", unit=unit) for place in range(count)]


def bar_t():
    """A Trail Boss at $24 and four Cowpokes at $9, each with a $5 sixgun."""
    return posse("Bar T", "cowboys", figure("Boss", "trail-boss", "sixgun"), *hands(4))


def action(sheet, text):
    """Of the last button with this text."""
    return buttons(GAME.screen(sheet))[text].act


def fill_in(sheet, text, **answers):
    """`weapon_1` answers the field "weapon-1"."""
    dashed = {id.replace("_", "-"): value for id, value in answers.items()}
    return answer(sheet, action(sheet, text), **dashed)


def with_fields(sheet, id, **fields):
    """Under a campaign that has changed an entry."""
    entry = sheet.rules.entries[id]
    dashed = {name.replace("_", "-"): value for name, value in fields.items()}
    return sheet.but(rules=sheet.rules.with_entry(entry.but(fields={**entry.fields, **dashed})))
