"""What is left to do on a new hero, and what things cost."""

from collections.abc import Iterator

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules.skills import Edge
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.dice.die_traits import TRAIT_DICE
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Entry, Rating


def problems(sheet: Sheet) -> Iterator[Problem]:
    """The game's prices are unknown, so creation has chores but no budget."""
    if not sheet.creating or sheet.character.creature:
        return
    if not sheet.character.ratings:
        message = say("Give each trait a die and a level.")
        yield Problem(say("Traits"), message, "strength", chore=True)
    if not sheet.held("skill"):
        yield Problem(say("Skills"), say("Name a skill or two."), "essence", chore=True)


def price(sheet: Sheet, thing: Rating | Held, after: int) -> int:
    """The experience for one step. A die is rated by its sides, so only whole dice cost."""
    if isinstance(thing, Held):
        return _pick_price(sheet, thing)
    if thing.group != "die":
        return sheet.options.number("level-price")
    if after in TRAIT_DICE:
        return sheet.options.number("die-price")
    return 0


def _pick_price(sheet: Sheet, held: Held) -> int:
    match held.entry.kind:
        case "skill":
            return sheet.options.number("skill-price")
        case "edge":
            return Edge.of(held).price
    return 0


def level_name(thing: Rating | Held, level: int) -> Text:
    """A die is written as "d8"."""
    if isinstance(thing, Rating) and thing.group == "die":
        return f"d{level}"
    return str(level)


def cost_note(entry: Entry) -> Text:
    """A weapon's range or an Edge's price, for the picker."""
    if entry.kind == "weapon" and (increment := Weapon.of_entry(entry).increment):
        return say("Increment {paces}", paces=increment)
    if entry.kind == "edge" and (experience := Edge.of_entry(entry).price):
        return say("{price} XP", price=experience)
    return ""
