"""The three-way merge: what one side changed is kept, and what both changed is a clash."""

from typing import Any, Literal, NamedTuple

from frontier_desk.desk.merging import ledgers
from frontier_desk.desk.merging.fingerprints import (
    UNKNOWN,
    Fingerprint,
    fingerprint_of,
    key_of,
    secret_keys,
)
from frontier_desk.desk.merging.paths import (
    ABSENT,
    Change,
    Path,
    changes_between,
    checksum,
    comparable,
    replaced,
)
from frontier_desk.desk.merging.texts import both_texts, with_passages_of
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.tabletop.character.character import Character, Pick
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.visibility import least_visible

Side = Literal["here", "file", "both"]

_LONG_TEXTS = (("notes",), ("secrets",))


class Clash(NamedTuple):
    """A difference that the user settles."""

    change: Change
    side: Side
    """As it is settled so far."""
    both_changed: bool
    """False where there is no record of which side changed it."""
    is_secret: bool
    """It is in a field that files without secrets leave out."""

    @property
    def can_keep_both(self) -> bool:
        return _are_two_texts(self.change)


class Merge:
    """Two copies of one character. Both scenes have the same ids and the same rules."""

    def __init__(
        self, mine: Scene[Any], theirs: Scene[Any], their_values: Fingerprint, base: Fingerprint
    ) -> None:
        self.mine = mine
        self.theirs = theirs
        self.clashes: list[Clash] = []
        self.kept: list[Change] = []
        """What differs from the file because it was changed here."""
        self._taken: list[Change] = []
        self._own = comparable(mine)
        self._other = comparable(theirs)
        self._my_values = fingerprint_of(mine)
        self._their_values = their_values
        for change in changes_between(mine, theirs):
            if not self._is_withheld(change):
                self._sort(change, base)
        self.result = self._merged()

    def _is_withheld(self, change: Change) -> bool:
        """A file lacks the secrets that its sender may not have, which is not a deletion."""
        lacks_secrets = UNKNOWN in map(self._their_values.get, secret_keys(self.mine))
        match change.path:
            case ("members", id) if id in self._own.members:
                return lacks_secrets and self.mine.members[id].visibility == "secret"
            case ("visibility",) if self._own.cover_name and change.theirs == "hidden":
                return lacks_secrets
            case ("picks", _) if isinstance(change.mine, Pick) and change.theirs is ABSENT:
                return lacks_secrets and change.mine.entry.secret
        return self._their_values.get(key_of(change.path[:1])) == UNKNOWN

    def _sort(self, change: Change, base: Fingerprint) -> None:
        my_key = key_of(change.path)
        their_key = key_of(change.their_path)
        is_known = base.get(my_key) != UNKNOWN
        is_unchanged_here = base.get(my_key) == self._my_values.get(my_key)
        if (
            isinstance(change.mine, str)
            and isinstance(change.theirs, str)
            and not is_unchanged_here
        ):
            # The sender has not seen the secret passages here, and so cannot have removed them.
            is_unchanged_here = base.get(my_key, checksum("")) in _public_checksums(change.mine)
            change = change._replace(theirs=with_passages_of(change.mine, change.theirs))
            if change.theirs == change.mine:
                return
        side = ""
        if base.get(their_key) == self._their_values.get(their_key):
            side = "here"
        elif is_unchanged_here:
            side = "file"
        elif not is_known and change.path[0] == "ledger":
            side = ledgers.newer_line(change, self._own, self._other)
        if side == "here":
            self.kept.append(change)
        elif self._would_reveal(change):
            self.clashes.append(self._clash(change, "here", both_changed=False))
        elif side == "file":
            self._taken.append(change)
        else:
            self.clashes.append(self._clash(change, self._suggestion(change), is_known))

    def _clash(self, change: Change, side: Side, both_changed: bool) -> Clash:
        is_secret = key_of(change.path[:1]) in secret_keys(self.mine)
        return Clash(change, side, both_changed, is_secret)

    def _would_reveal(self, change: Change) -> bool:
        """A file never shows the players more than they see here, unless the user says so."""
        match change.path:
            case ("visibility",):
                return bool(least_visible(change.mine, change.theirs) == change.mine)
            case ("cover_name",):
                return bool(change.mine)
            case ("role",):
                return self._own.visibility == "hidden"
        return False

    def _suggestion(self, change: Change) -> Side:
        """The choice that loses least."""
        if _are_two_texts(change):
            return "both"
        if change.path[0] in ("ratings", "picks") and len(change.path) > 1:
            if ledgers.has_traded(self._other, self._own, change.path[1]):
                return "file"
            if ledgers.has_traded(self._own, self._other, change.path[1]):
                return "here"
        return "file" if key_of(change.their_path) in self._their_values else "here"

    def ask_about_everything(self) -> None:
        """Lets the user overrule the merge. Purchases still follow what they bought."""
        settled: tuple[tuple[Side, list[Change]], ...] = ("file", self._taken), ("here", self.kept)
        for side, found in settled:
            purchases = list(filter(ledgers.is_purchase, found))
            for change in found:
                if change not in purchases:
                    self.clashes.append(self._clash(change, side, both_changed=False))
            found[:] = purchases

    def choose(self, path: Path, side: Side) -> None:
        """Settles the clash at `path` another way."""
        for place, clash in enumerate(self.clashes):
            if clash.change.path == path:
                self.clashes[place] = clash._replace(side=side)
        self.result = self._merged()

    def _merged(self) -> Scene[Any]:
        values = {change.path: change.theirs for change in self._taken}
        for change, side, *_ in self.clashes:
            if side == "file":
                values[change.path] = change.theirs
            elif side == "both":
                values[change.path] = both_texts(change.mine, change.theirs)
        character: Character = replaced(self.mine.character, values)
        returning = {path[1] for path in values if path[0] == "members"}
        scene = self.mine.but(
            character=character,
            members={**self.theirs.members, **self.mine.members},
            trashed=self.mine.trashed - returning,
        )
        return scene.with_character(ledgers.reconciled(scene, self._own, self._other))


def _public_checksums(text: str) -> set[str]:
    """What a file without secrets would have said of the text, if that is less than all of it."""
    public = without_passages(text)
    return set() if public == text else {checksum(public), checksum(public + "\n")}


def _are_two_texts(change: Change) -> bool:
    return change.path in _LONG_TEXTS and bool(change.mine) and bool(change.theirs)
