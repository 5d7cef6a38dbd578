"""Mends the rules that are left once the secret ones are taken out."""

from collections.abc import Iterable, Mapping

from frontier_desk.tabletop.character.listings import unknown_items
from frontier_desk.tabletop.fields import Field, Value
from frontier_desk.tabletop.rules.entries import (
    AllOf,
    AnyOf,
    AtLeast,
    Entry,
    Has,
    NoneOf,
    Requirement,
    Waiver,
)
from frontier_desk.tabletop.rules.rulebook import Rules


def without_loose_ends(rules: Rules, whole: Rules) -> Rules:
    """The rules without their references to what only `whole` has, which may be names."""
    amendments = rules.amendments
    options = _valid_values(rules, rules.option_fields, amendments.options)
    entries = {id: tidied(entry, rules, whole) for id, entry in amendments.entries.items()}
    return Rules(rules.book, amendments.but(options=options, entries=entries))


def tidied(entry: Entry, rules: Rules, whole: Rules) -> Entry:
    """The entry as it can stand under `rules`."""
    if entry.kind not in rules.kinds:
        return entry
    lost_ratings = whole.ratings.keys() - rules.ratings.keys()
    return entry.but(
        requires=_needs(entry.requires, rules),
        bonuses=tuple(bonus for bonus in entry.bonuses if bonus.target not in lost_ratings),
        fields=_valid_values(rules, rules.kinds[entry.kind].fields, entry.fields),
    )


def _needs(needs: Iterable[Requirement], rules: Rules) -> tuple[Requirement, ...]:
    """A prerequisite that players may not know of becomes the GM's word."""
    kept: list[Requirement] = []
    for need in needs:
        if isinstance(need, NoneOf):
            if parts := tuple(part for part in need.of if not _is_lost(part, rules)):
                kept.append(need.but(of=_needs(parts, rules)))
        elif isinstance(need, AllOf | AnyOf):
            kept.append(need.but(of=_needs(need.of, rules)))
        elif _is_lost(need, rules):
            kept.append(Waiver(origin=need.origin))
        else:
            kept.append(need)
    return tuple(kept)


def _is_lost(need: Requirement, rules: Rules) -> bool:
    if isinstance(need, Has):
        return need.of not in rules.entries
    return isinstance(need, AtLeast) and need.of not in rules.ratings


def _valid_values(
    rules: Rules, fields: Iterable[Field], values: Mapping[str, Value]
) -> dict[str, Value]:
    valid = dict(values)
    for field in fields:
        value = values.get(field.id)
        if not isinstance(value, str):
            continue
        if field.among and not field.accepts(value):
            del valid[field.id]
        elif field.lists and any(unknown_items(rules, field, value)):
            valid[field.id] = _known_items(rules, field, value)
    return valid


def _known_items(rules: Rules, field: Field, listing: str) -> str:
    items = [item for item in listing.split(";") if not any(unknown_items(rules, field, item))]
    return ";".join(items).strip()
