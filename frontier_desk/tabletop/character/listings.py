"""Fields that list ratings or entries by name between semicolons, as an archetype's do."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.columns import read_pick, write_pick
from frontier_desk.tabletop.fields import Field
from frontier_desk.tabletop.messages import Refusal, Text, english, render, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules


def items(listing: str) -> list[str]:
    """The names between the semicolons, trimmed, without the empty ones."""
    return [item.strip() for item in listing.split(";") if item.strip()]


def _read_rating(ratings: Iterable[Rating], item: str) -> Rating:
    for rating in ratings:
        spellings = (rating.id, english(rating.name), render(rating.name), *rating.aliases)
        if squeezed(item) in map(squeezed, spellings):
            return rating
    raise Refusal(say("The rules have no “{item}”.", item=item[:80]))


def listed_ratings(rules: Rules, listing: str) -> list[str]:
    """The ids of the ratings that are named, each once. Unknown names are skipped."""
    found = []
    for item in items(listing):
        with suppress(Refusal):
            found.append(_read_rating(rules.ratings.values(), item).id)
    return list(dict.fromkeys(found))


def listed_picks(rules: Rules, kinds: Sequence[str], listing: str) -> Iterator[Pick]:
    """The picks that are named, without what the campaign bans or has since lost."""
    for item in items(listing):
        with suppress(Refusal):
            pick = read_pick(rules, kinds, item)
            if not pick.entry.banned:
                yield pick


def offers(rules: Rules, field: Field) -> dict[str, Text]:
    """What can go in the list, by the name that is stored."""
    things: list[Rating | Entry] = []
    if field.lists.startswith("ratings"):
        things.extend(_ratings(rules, field))
    else:
        for kind in _kinds(field):
            things.extend(rules.offered(kind))
    return {english(thing.name): thing.name for thing in things}


def _kinds(field: Field) -> list[str]:
    """The kinds of entry, or the groups of ratings, that the field lists."""
    return field.lists.split(":")[1:]


def _ratings(rules: Rules, field: Field) -> list[Rating]:
    ratings = []
    for group in _kinds(field):
        ratings.extend(rules.group(group))
    return ratings


def _in_english(rules: Rules, field: Field, item: str) -> str:
    """As typed, if it is in English already. An unknown item is refused."""
    if field.lists.startswith("ratings"):
        rating = _read_rating(_ratings(rules, field), item)
        name = english(rating.name)
        translated = name
    else:
        pick = read_pick(rules, _kinds(field), item)
        name = english(pick.entry.name)
        translated = write_pick(Held.of(pick, pick.entry))
    if squeezed(item).startswith(squeezed(name)):
        return item
    return translated


def unknown_items(rules: Rules, field: Field, listing: str) -> Iterator[str]:
    """The items that name nothing in the rules."""
    for item in items(listing):
        try:
            _in_english(rules, field, item)
        except Refusal:
            yield item


def stored_listing(rules: Rules, field: Field, listing: str) -> str:
    """Names are kept in English, so that the rules mean the same in every language."""
    pieces = []
    for piece in listing.split(";"):
        item = piece.strip()
        with suppress(Refusal):
            piece = piece.replace(item, _in_english(rules, field, item))
        pieces.append(piece)
    return ";".join(pieces)
