"""Creatures from their archetypes, and mounts from the horses that are lines of gear."""

from contextlib import suppress

from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.dice import read_trait
from frontier_desk.games.deadlands.core.picks import Belonging
from frontier_desk.games.deadlands.core.traits import with_dice
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.creatures import ABILITY
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, english, squeezed
from frontier_desk.tabletop.views import read_view

_MOUNTS_BY_GEAR = {"horse": "saddle-horse", "mule": "pack-mule"}
_MOST_MOUNTS = 12
"""More than these on one line are a herd, which stays among the gear."""


@immutable(kw_only=True)
class _Species:
    """A creature's archetype."""

    corporeal: str
    """This and the next give the dice of five Traits, in the sheet's order."""
    mental: str
    aptitudes: str
    equipment: str
    abilities: str
    powers: str
    price: int


def generate_creature(sheet: Sheet, fields: Values) -> Sheet:
    """The same every time. Dice that cannot be read leave their Trait as it is."""
    species = read_view(_Species, fields)
    for group, dice in (("corporeal", species.corporeal), ("mental", species.mental)):
        for trait, typed in zip(sheet.rules.group(group), dice.split(), strict=False):
            with suppress(Refusal):
                sheet = with_dice(sheet, trait.id, read_trait(typed.strip(",;"), trait))
    creature = sheet.character
    for rating in sheet.rules.group("creature"):
        if level := fields.number(rating.id):
            creature = creature.rated(rating.id, level)
    picks = (
        *listed_picks(sheet.rules, ["aptitude"], species.aptitudes),
        *listed_picks(sheet.rules, ["weapon"], species.equipment),
        *listed_picks(sheet.rules, [ABILITY], species.abilities),
        *listed_picks(sheet.rules, POWER_KINDS, species.powers),
    )
    return sheet.with_character(creature.but(creature=True, picks=picks, price=100 * species.price))


def carry_over_horses(sheet: Sheet) -> Sheet:
    """Each mount keeps the price of its line, so that the rider's cash stays as it was."""
    if sheet.character.creature:
        return sheet
    for held in sheet.held("gear"):
        item = Belonging.of(held)
        name = squeezed(english(held.entry.name))
        id = _MOUNTS_BY_GEAR.get(held.entry.id) or _MOUNTS_BY_GEAR.get(name)
        if id is None or not 1 <= item.count <= _MOST_MOUNTS:
            continue
        mount = sheet.game.new_creature(sheet.rules, sheet.rules.entries[id])
        sheet = mounts.from_pick(sheet, held, mount.but(price=item.price_in_cents), item.count)
    return sheet
