"""What two copies of a character last had in common.

Exporting stores nothing. The file describes itself in an `Exchange`, the library that imports
it keeps that with the character, and its own next file carries it back.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from frontier_desk.desk.campaign import history
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.merging.fingerprints import (
    UNKNOWN,
    Fingerprint,
    agree,
    as_text,
    fingerprint_of,
    from_text,
    key_of,
    secret_keys,
    without_secrets,
)
from frontier_desk.desk.merging.paths import checksum
from frontier_desk.tabletop.character.character import Exchange
from frontier_desk.tabletop.character.scene import Scene

_KEPT = 8
"""How many exchanges a character keeps, besides the latest from each library."""

Seen = Mapping[str, str]
"""For each sender, when the latest file of theirs that has been merged in was made."""


def for_sending(desk: Desk, scene: Scene[Any], with_secrets: bool) -> tuple[Exchange, ...]:
    """What a file says of a character: the latest from each other library, and then itself."""
    id = scene.character.id
    sender = _sender(desk, id)
    received = [each for each in _latest(scene.character.exchanges) if each.sender != sender]
    own = Exchange(
        sender=sender,
        made=desk.stamp(),
        seen=_seen_in(received),
        place=_place(desk, id),
        fingerprint=as_text(fingerprint_of(scene)),
    )
    if with_secrets:
        return (*received, own)
    return tuple(_without_secrets(exchange, scene) for exchange in (*received, own))


def _without_secrets(exchange: Exchange, scene: Scene[Any]) -> Exchange:
    fingerprint = without_secrets(from_text(exchange.fingerprint), scene)
    return exchange.but(fingerprint=as_text(fingerprint))


def _sender(desk: Desk, id: str) -> str:
    return checksum([desk.library_id, id])


def _place(desk: Desk, id: str) -> str:
    """Tells a copy of the library, or of the campaign, from the original."""
    return checksum([desk.library_id, ascii(desk.path.resolve()), id.replace("-", "")])


class Received:
    """A character as a file has it."""

    def __init__(self, scene: Scene[Any]) -> None:
        self.exchanges = [each for each in scene.character.exchanges if each.sender]
        self.fingerprint = fingerprint_of(scene)
        stated = from_text(self.exchanges[-1].fingerprint) if self.exchanges else {}
        self.describes_itself = bool(stated) and agree(stated, self.fingerprint)
        """False for a backup, a file of the first release, and one that was edited by hand."""
        for key in secret_keys(scene):
            if not self.describes_itself or stated.get(key) == UNKNOWN:
                self.fingerprint.setdefault(key, UNKNOWN)

    def recorded_in(self, record: Sequence[Exchange]) -> tuple[Exchange, ...]:
        """A character's exchanges, once this file is among them."""
        seen = _seen_in(record)
        everything = [*record, *(each for each in self.exchanges if not _has_seen(seen, each))]
        unsigned = Exchange(fingerprint=as_text(self.fingerprint))
        if not self.describes_itself and unsigned not in everything:
            everything.append(unsigned)
        kept = [*_latest(everything), *everything[-_KEPT:]]
        return tuple(each for each in everything if each in kept)


class Ancestry:
    """Finds the base of a merge: the fingerprint of what both sides last had."""

    def __init__(self, desk: Desk, mine: Scene[Any], received: Received) -> None:
        self._desk = desk
        self._mine = mine
        self._received = received
        self._record: Sequence[Exchange] = mine.character.exchanges

    def base(self) -> Fingerprint:
        received = self._received
        if not received.describes_itself and self._was_here(received.fingerprint):
            return received.fingerprint
        known = [each for each in self._record if each.sender]
        known += filter(self._is_my_past, received.exchanges)
        base = _common(_seen_in(known), _seen_in(received.exchanges), known + received.exchanges)
        return self._guess() if base is None else base

    def _is_my_past(self, exchange: Exchange) -> bool:
        """Whether a file that was never imported here holds a state that this copy has had."""
        id = self._mine.character.id
        seen = _seen_in(self._record)
        if _has_seen(seen, exchange):
            return False
        is_the_file = exchange is self._received.exchanges[-1]
        if exchange.sender != _sender(self._desk, id):
            return not is_the_file and self._was_here(from_text(exchange.fingerprint))
        if not is_the_file:
            return all(seen.get(sender, "") >= made for sender, made in exchange.seen.items())
        if exchange.place != _place(self._desk, id):
            return False
        # After a backup is restored, a file of this library's own may be ahead of it.
        may_be_unkept = history.changed_around(self._desk, id, exchange.made)
        return may_be_unkept or self._was_here(from_text(exchange.fingerprint))

    def _was_here(self, fingerprint: Fingerprint) -> bool:
        return any(agree(fingerprint, past) for past in self._past)

    @cached_property
    def _past(self) -> list[Fingerprint]:
        """Every state that is known to have been here. A snapshot lacks its members' sheets."""
        found: list[Fingerprint] = [from_text(each.fingerprint) for each in self._record]
        for _, scene in history.snapshots(self._desk, self._mine.character.id):
            members = {key_of(("members", id)): UNKNOWN for id in scene.character.members}
            found.append(fingerprint_of(scene) | members)
        return found

    def _guess(self) -> Fingerprint:
        """With nothing on record in common, only what is plainly out of date is settled."""
        theirs = self._received.fingerprint
        unsigned = [each for each in self._record if not each.sender]
        last = from_text(unsigned[-1].fingerprint) if unsigned else None
        base = {}
        for key in fingerprint_of(self._mine).keys() | theirs.keys():
            their_value = theirs.get(key)
            had_before = any(past.get(key) == their_value for past in self._past)
            if last is None:
                value = their_value if had_before else UNKNOWN
            elif had_before and last.get(key) != their_value:
                value = UNKNOWN
            else:
                value = last.get(key)
            if value is not None:
                base[key] = value
        return base


def _common(one: Seen, other: Seen, exchanges: Sequence[Exchange]) -> Fingerprint | None:
    """The latest state that both have seen. Files that crossed in the post are combined."""
    shared = {
        (each.sender, each.made): each
        for each in exchanges
        if _has_seen(one, each) and _has_seen(other, each)
    }
    candidates = list(shared.values())
    newest = [each for each in candidates if not _is_superseded(each, candidates)]
    if not newest:
        return None
    base: Fingerprint = from_text(newest[0].fingerprint)
    older = [each for each in candidates if each not in newest]
    for place, exchange in enumerate(newest[1:], 1):
        before = _common(_seen_in(newest[:place]), _seen_in([exchange]), older)
        base = _combined(base, from_text(exchange.fingerprint), before)
    return base


def _is_superseded(exchange: Exchange, others: Iterable[Exchange]) -> bool:
    return any(_has_seen(_seen_in([each]), exchange) for each in others if each is not exchange)


def _combined(one: Fingerprint, other: Fingerprint, before: Fingerprint | None) -> Fingerprint:
    """What merging two files gives, and `UNKNOWN` where someone had to choose."""
    combined = {}
    for key in one.keys() | other.keys():
        old = UNKNOWN if before is None else before.get(key)
        changed = {one.get(key), other.get(key)}
        if len(changed) > 1 and old != UNKNOWN:
            changed.discard(old)
        value = changed.pop() if len(changed) == 1 else UNKNOWN
        if value is not None:
            combined[key] = value
    return combined


def _seen_in(exchanges: Iterable[Exchange]) -> dict[str, str]:
    seen: dict[str, str] = {}
    for exchange in exchanges:
        for sender, made in (*exchange.seen.items(), (exchange.sender, exchange.made)):
            seen[sender] = max(made, seen.get(sender, ""))
    return seen


def _has_seen(seen: Seen, exchange: Exchange) -> bool:
    return exchange.sender in seen and seen[exchange.sender] >= exchange.made


def _latest(exchanges: Iterable[Exchange]) -> list[Exchange]:
    """The newest from each sender."""
    in_order = sorted(exchanges, key=lambda each: each.made)
    return list({each.sender: each for each in in_order if each.sender}.values())
