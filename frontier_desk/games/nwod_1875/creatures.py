"""Making a creature: from an archetype, or from a horse that is listed among a rider's gear."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.creatures import ABILITY, CREATURE
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import render

_HORSE_ARCHETYPE = "saddle-horse"


def generate(blank: Sheet, fields: Values) -> Sheet:
    """A creature has exactly the ratings that the fields give, and the body that they list."""
    ratings = {}
    for id in blank.rules.ratings:
        level = fields.maybe(id)
        if level is not None:
            ratings[id] = level
    body = listed_picks(blank.rules, ["weapon", "armor", ABILITY], fields.text("equipment"))
    return blank.changed(ratings=ratings, picks=tuple(body))


def carry_over_horses(rider: Sheet) -> Sheet:
    """Each horse keeps its name, its own numbers and its training."""
    if rider.character.creature:
        return rider
    for held in rider.held("horse"):
        blank = game_of(rider).blank_scene(rider.rules, CREATURE)
        usual = rider.rules.entries[_HORSE_ARCHETYPE].fields
        fields = Values(
            {**usual, **held.values.given, "months-trained": held.values.maybe("months")}
        )
        horse = generate(blank, fields).changed(
            concept=render(held.entry.name), schooling=held.values.text("schooling")
        )
        rider = mounts.from_pick(rider, held, horse.character)
    return rider
