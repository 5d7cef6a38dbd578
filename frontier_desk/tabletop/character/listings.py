"""Fields that list ratings or entries by name between semicolons, as an archetype's do."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.columns import read_pick, write_pick
from frontier_desk.tabletop.fields import Field
from frontier_desk.tabletop.messages import Refusal, Text, english, render, say, squeezed
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules


def items(listing: str) -> list[str]:
    return [item.strip() for item in listing.split(";") if item.strip()]


def _read_rating(ratings: Iterable[Rating], item: str) -> Rating:
    for rating in ratings:
        spellings = (rating.id, english(rating.name), render(rating.name), *rating.aliases)
        if squeezed(item) in map(squeezed, spellings):
            return rating
    raise Refusal(say("The rules have no “{item}”.", item=item[:80]))


def listed_ratings(rules: Rules, listing: str) -> list[str]:
    """Their ids, each once."""
    found = []
    for item in items(listing):
        with suppress(Refusal):
            found.append(_read_rating(rules.ratings.values(), item).id)
    return list(dict.fromkeys(found))


def listed_picks(rules: Rules, kinds: Sequence[str], listing: str) -> Iterator[Pick]:
    """Without what the campaign bans or has since lost."""
    for item in items(listing):
        with suppress(Refusal):
            pick = read_pick(rules, kinds, item)
            if not pick.entry.banned:
                yield pick


def offers(rules: Rules, field: Field) -> dict[str, Text]:
    """What can go in the list, by the name that is stored."""
    entries = (entry for kind in _kinds(field) for entry in rules.offered(kind))
    things = _ratings(rules, field) if field.lists.startswith("ratings") else entries
    return {english(thing.name): thing.name for thing in things}


def _kinds(field: Field) -> list[str]:
    return field.lists.split(":")[1:]


def _ratings(rules: Rules, field: Field) -> list[Rating]:
    return [rating for group in _kinds(field) for rating in rules.group(group)]


def _in_english(rules: Rules, field: Field, item: str) -> str:
    """As typed, if it is in English already."""
    if field.lists.startswith("ratings"):
        name = whole = english(_read_rating(_ratings(rules, field), item).name)
    else:
        pick = read_pick(rules, _kinds(field), item)
        name, whole = english(pick.entry.name), write_pick(Held.of(pick, pick.entry))
    return item if squeezed(item).startswith(squeezed(name)) else whole


def strangers(rules: Rules, field: Field, listing: str) -> Iterator[str]:
    for item in items(listing):
        try:
            _in_english(rules, field, item)
        except Refusal:
            yield item


def stored(rules: Rules, field: Field, listing: str) -> str:
    """Names are kept in English, so that the rules mean the same in every language."""
    pieces = listing.split(";")
    for place, piece in enumerate(pieces):
        with suppress(Refusal):
            pieces[place] = piece.replace(piece.strip(), _in_english(rules, field, piece.strip()))
    return ";".join(pieces)
