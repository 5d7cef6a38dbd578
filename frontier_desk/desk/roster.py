"""Each campaign's summaries, kept in step with its characters and its rules."""

import logging
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from frontier_desk.desk.cast_summaries import CastSummaries
from frontier_desk.desk.store import Store
from frontier_desk.desk.summary import Summary, summarize, summarize_unreadable
from frontier_desk.library.errors import CannotWrite
from frontier_desk.library.rows import CachedSummary, Row, RowChange
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.jobs import Job, finish, for_each
from frontier_desk.tabletop.loading import Newer, Unreadable
from frontier_desk.tabletop.messages import folded
from frontier_desk.tabletop.visibility import Visibility, least_visible

T = TypeVar("T")
_DECODER = msgspec.json.Decoder(Summary)
_MADE_AT_ONCE = 30
_CACHED_AT_ONCE = 300
_MOST_SET_ASIDE = 50_000


class Roster:
    def __init__(
        self, store: Store, key_of: Callable[[str], str], scene_of: Callable[[str], Scene[Any]]
    ) -> None:
        self._store = store
        self._key_of = key_of
        self._scene_of = scene_of
        self._casts: dict[str, CastSummaries] = {}
        self._changes = 0
        """Counts them, so that a job can tell whether there was one while it paused."""
        self._earlier: dict[tuple[str, bytes], Summary] = {}
        """What large steps have replaced, by rules and document, since undo brings it back."""
        self.failed_to_load: set[str] = set()
        """Characters that failed to load, whatever their cached summaries say."""
        self.may_lag = False
        """Whether someone runs `refreshing` while `is_behind`, so that reading need not wait."""
        self.is_outdated = False
        """Whether another program has written to the library since the summaries were read."""

    def forget(self) -> None:
        self._changes += 1
        self._casts.clear()
        self.is_outdated = False

    def reloading(self, campaign_id: str) -> Job[bool]:
        """`forget`, after reading one campaign again. It gives up if anything changes meanwhile."""
        changes = self._changes
        cast = CastSummaries(self._key_of(campaign_id))
        for _ in self._filling(cast, campaign_id):
            yield None
            if changes != self._changes or self._store.is_writing:
                return False
        self.forget()
        self._casts[campaign_id] = cast
        return True

    def of(self, campaign_id: str) -> Mapping[str, Summary]:
        """Everyone outside the trash, extras too."""
        return self._ready(campaign_id).summaries

    def current(self, campaign_id: str, id: str) -> Summary | None:
        """A summary that may be stored, because it does not lag."""
        return self._ready(campaign_id).current(id)

    def find(self, campaign_id: str, search: str = "", *, mounts: bool = False) -> list[Summary]:
        """The cast by name, with riders' mounts if asked. Every word of `search` must be found."""
        found = list(self._ready(campaign_id).by_name())
        if not mounts and (ridden := self.riders(campaign_id)):
            found = [each for each in found if each.id not in ridden]
        for word in folded(search).split():
            found = [each for each in found if word in each.words or word in each.secret_words]
        return found

    def visibility(self, campaign_id: str, id: str) -> Visibility:
        """Who may see a character, who is never more visible than their group."""
        cast = self._ready(campaign_id)
        summary = cast.summaries.get(id)
        if summary is None:
            return "secret"
        return visibility_among(summary, cast.owners())

    def secret_ids(self, campaign_id: str) -> set[str]:
        """Those who are secret, and whoever belongs to them."""
        cast = self._ready(campaign_id)
        members = {id for id, owner in cast.owners().items() if owner.id in cast.secret}
        return cast.secret | members

    def held_outside(self, campaign_id: str, ids: Collection[str]) -> Mapping[str, int]:
        total: Counter[str] = Counter()
        for summary in self._ready(campaign_id).holders.values():
            if summary.id not in ids:
                total.update(summary.holding)
        return total

    def owners(self, campaign_id: str) -> Mapping[str, Summary]:
        """Who each member belongs to."""
        return self._ready(campaign_id).owners()

    def riders(self, campaign_id: str) -> Mapping[str, Summary]:
        """Who each mount belongs to."""
        return self._ready(campaign_id).riders()

    def index(self, campaign_id: str, make: Callable[["Roster", str], T]) -> T:
        """What `make` gives for the campaign. It is kept until anyone is listed differently.

        So it may depend on names, visibility, role, faction, members and links, but on no number.
        """
        indexes = self._ready(campaign_id).indexes
        if make not in indexes:
            indexes[make] = make(self, campaign_id)
        made: T = indexes[make]
        return made

    def home_of(self, id: str) -> str:
        """The campaign of a character, if it has been listed."""
        return next((home for home, cast in self._casts.items() if id in cast.summaries), "")

    # Following changes

    def following(
        self,
        row_changes: Iterable[RowChange],
        outdated: Iterable[str],
        fresh: Mapping[str, Summary],
    ) -> Job[None]:
        """Takes in a step that has been written. It has to be run to its end."""
        self._changes += 1
        changes = self._changes
        for row_change in row_changes:
            if row_change.table_name == "characters":
                self._follow(row_change, fresh.get(row_change.id))
                yield None
            if changes != self._changes:
                self.forget()  # The rest of `fresh` may no longer be.
                return
        self.outdate([id for id in outdated if id not in fresh])

    def _follow(self, row_change: RowChange, fresh: Summary | None) -> None:
        row = row_change.after
        home = row.campaign_id if row and not row.deleted else ""
        for campaign_id, cast in self._casts.items():
            if campaign_id != home:
                cast.drop(row_change.id)
            elif fresh:
                cast.keep(fresh)
            else:
                cast.stale.add(row_change.id)

    def outdate(self, ids: Collection[str]) -> None:
        """Their summaries are made again, and stand in until then."""
        for cast in self._casts.values():
            cast.dated.update(id for id in ids if id in cast.summaries)

    def set_aside(self, row: Row) -> None:
        """Keeps the summary of a row that is about to change, if it depends on no other row."""
        cast = self._ready(row.campaign_id)
        summary = cast.current(row.id)
        if len(self._earlier) >= _MOST_SET_ASIDE:
            self._earlier.clear()
        if summary and not summary.followers and self._store.row("characters", row.id) == row:
            self._earlier[cast.key, row.document] = summary

    def earlier(self, key: str, row: Row) -> Summary | None:
        """What was set aside for this very document under these rules."""
        return self._earlier.get((key, row.document))

    # Making summaries

    def is_cold(self, campaign_id: str) -> bool:
        """Whether the campaign cannot be listed without a wait, which `warming` divides up."""
        return len(self._cast(campaign_id).stale) > _MADE_AT_ONCE

    def is_behind(self, campaign_id: str) -> bool:
        """Whether some summaries lag."""
        return bool(self._ready(campaign_id).dated)

    def warming(self, campaign_id: str) -> Job[None]:
        """Makes the summaries that the campaign cannot be listed without."""
        return self._making(campaign_id, lambda cast: cast.stale)

    def refreshing(self, campaign_id: str) -> Job[None]:
        """Makes every summary that is missing or lags."""
        return self._making(campaign_id, lambda cast: cast.stale | cast.dated)

    def _ready(self, campaign_id: str) -> CastSummaries:
        cast = self._cast(campaign_id)
        if cast.stale:
            finish(self.warming(campaign_id))
        if cast.dated and not (self.may_lag and len(cast.dated) > _MADE_AT_ONCE):
            finish(self.refreshing(campaign_id))
        return cast

    def _making(self, campaign_id: str, wanted: Callable[[CastSummaries], set[str]]) -> Job[None]:
        """The cast and the rules may change at every pause."""

        def make(id: str) -> None:
            cast = self._cast(campaign_id)
            if id in cast.stale or id in cast.dated:
                cast.keep(self._summarize(id))
                cast.uncached.add(id)
                self.failed_to_load.discard(id)
            if len(cast.uncached) >= _CACHED_AT_ONCE:
                self._cache(cast)

        if campaign_id not in self._casts:
            yield from self._loading(campaign_id)
        while ids := list(wanted(self._cast(campaign_id))):
            yield from for_each(ids, make)
        self._cache(self._cast(campaign_id))

    def _cache(self, cast: CastSummaries) -> None:
        made = []
        for id in cast.uncached:
            if summary := cast.current(id):
                made.append(CachedSummary(id, cast.key, msgspec.json.encode(summary)))
        cast.uncached.clear()
        if made and not (self.is_outdated or self._store.save_error or self._store.is_writing):
            with suppress(CannotWrite):
                self._store.library.cache(made)

    def _cast(self, campaign_id: str) -> CastSummaries:
        if campaign_id not in self._casts:
            finish(self._loading(campaign_id))
        cast = self._casts[campaign_id]
        key = self._key_of(campaign_id)
        if cast.key != key:
            cast.outdate(key)
        if self.failed_to_load:
            cast.stale.update(id for id in self.failed_to_load if id in cast.summaries)
        return cast

    def _loading(self, campaign_id: str) -> Job[None]:
        """Reads the cached summaries. If anything changes meanwhile, it leaves them unused."""
        changes = self._changes
        cast = CastSummaries(self._key_of(campaign_id))
        yield from self._filling(cast, campaign_id)
        if changes == self._changes:
            self._casts.setdefault(campaign_id, cast)

    def _filling(self, cast: CastSummaries, campaign_id: str) -> Job[None]:
        missing = set()
        for id, cached in self._store.library.summaries(campaign_id, cast.key):
            if summary := _decoded(cached):
                cast.keep(summary)
            else:
                missing.add(id)
            yield None
        cast.stale = missing
        for id, row in self._store.unsaved("characters").items():
            cast.drop(id)
            if row and row.campaign_id == campaign_id and not row.deleted:
                cast.stale.add(id)

    def _summarize(self, id: str) -> Summary:
        try:
            return summarize(self._scene_of(id))
        except Exception as error:  # One bad character must not stop the list.
            if not isinstance(error, Unreadable):
                logging.getLogger(__name__).exception("A character could not be evaluated")
            row = self._store.peek("characters", id)
            assert row
            return summarize_unreadable(row, newer=isinstance(error, Newer))


def visibility_among(summary: Summary, owners: Mapping[str, Summary]) -> Visibility:
    """`Roster.visibility`, for a loop over the whole cast."""
    if owner := owners.get(summary.id):
        return least_visible(summary.visibility, owner.visibility)
    return summary.visibility


def _decoded(cached: bytes | None) -> Summary | None:
    if not cached:
        return None
    try:
        return _DECODER.decode(cached)
    except (msgspec.MsgspecError, UnicodeError, TypeError):
        return None
