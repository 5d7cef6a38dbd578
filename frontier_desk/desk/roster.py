"""Each campaign's summaries, kept in step with its characters and its rules."""

import logging
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from frontier_desk.desk.store import Store
from frontier_desk.desk.summary import Summary, summarize, summarize_unreadable
from frontier_desk.library.errors import CannotWrite
from frontier_desk.library.rows import CachedSummary, RowChange
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.loading import Newer, Unreadable
from frontier_desk.tabletop.messages import folded, name_order
from frontier_desk.tabletop.visibility import Visibility, least_visible

_DECODER = msgspec.json.Decoder(Summary)


class _Cast:
    """One campaign's summaries under one set of rules."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.summaries: dict[str, Summary] = {}
        self.stale: set[str] = set()
        self.notable: dict[str, Summary] = {}
        """The few with members, holdings or a secret mark, which every edit has to consult."""
        self.owners: dict[str, Summary] | None = None
        """Each member's group, worked out again when it is next wanted."""

    def keep(self, summary: Summary) -> None:
        self.owners = None
        self.summaries[summary.id] = summary
        self.stale.discard(summary.id)
        if summary.followers or summary.holding or summary.visibility == "secret":
            self.notable[summary.id] = summary
        elif self.notable:
            self.notable.pop(summary.id, None)

    def drop(self, id: str) -> None:
        self.owners = None
        self.summaries.pop(id, None)
        self.notable.pop(id, None)
        self.stale.discard(id)


class Roster:
    def __init__(
        self, store: Store, key_of: Callable[[str], str], scene_of: Callable[[str], Scene[Any]]
    ) -> None:
        self._store = store
        self._key_of = key_of
        self._scene_of = scene_of
        self._casts: dict[str, _Cast] = {}
        self.failed_to_load: set[str] = set()
        """Characters that failed to load, whatever their cached summaries say."""

    def forget(self) -> None:
        self._casts.clear()

    def of(self, campaign_id: str) -> Mapping[str, Summary]:
        """Everyone outside the trash, extras too."""
        finish(self.refreshing(campaign_id))
        return self._casts[campaign_id].summaries

    def find(self, campaign_id: str, search: str = "", *, mounts: bool = False) -> list[Summary]:
        """The cast by name, with riders' mounts if asked. Every word of `search` must be found."""
        found = [each for each in self.of(campaign_id).values() if not each.extra]
        if not mounts:
            ridden = self.riders(campaign_id)
            found = [each for each in found if each.id not in ridden]
        for word in folded(search).split():
            found = [each for each in found if word in each.words or word in each.secret_words]
        found.sort(key=lambda summary: name_order(summary.name))
        return found

    def visibility(self, campaign_id: str, id: str) -> Visibility:
        """Who may see a character, who is never more visible than their group."""
        summary = self.of(campaign_id).get(id)
        if summary is None:
            return "secret"
        if owner := self.owners(campaign_id).get(id):
            return least_visible(summary.visibility, owner.visibility)
        return summary.visibility

    def secret_ids(self, campaign_id: str) -> set[str]:
        """Those who are secret, and whoever belongs to them."""
        notable = self._notable(campaign_id)
        return _with_members(each for each in notable if each.visibility == "secret")

    def held_outside(self, campaign_id: str, ids: Collection[str]) -> Mapping[str, int]:
        total: Counter[str] = Counter()
        for summary in self._notable(campaign_id):
            if summary.holding and summary.id not in ids:
                total.update(summary.holding)
        return total

    def owners(self, campaign_id: str) -> Mapping[str, Summary]:
        """Who each member belongs to."""
        notable = self._notable(campaign_id)
        cast = self._casts[campaign_id]
        if cast.owners is None:
            cast.owners = {id: owner for owner in notable for id in owner.followers}
        return cast.owners

    def riders(self, campaign_id: str) -> Mapping[str, Summary]:
        """Who each mount belongs to."""
        return {id: owner for id, owner in self.owners(campaign_id).items() if owner.mounts}

    def _notable(self, campaign_id: str) -> Iterable[Summary]:
        finish(self.refreshing(campaign_id))
        return self._casts[campaign_id].notable.values()

    def follow(
        self,
        row_changes: Iterable[RowChange],
        outdated: Iterable[str],
        fresh: Mapping[str, Summary],
    ) -> None:
        for row_change in row_changes:
            if row_change.table_name != "characters":
                continue
            row = row_change.after
            home = row.campaign_id if row and not row.deleted else ""
            for campaign_id, cast in self._casts.items():
                if campaign_id != home:
                    cast.drop(row_change.id)
                elif row_change.id in fresh:
                    cast.keep(fresh[row_change.id])
                else:
                    cast.stale.add(row_change.id)
        for cast in self._casts.values():
            cast.stale.update(id for id in outdated if id in cast.summaries and id not in fresh)

    def refreshing(self, campaign_id: str) -> Job[None]:
        key = self._key_of(campaign_id)
        cast = self._casts.get(campaign_id)
        if cast is None or cast.key != key:
            cast = self._casts[campaign_id] = self._load(campaign_id, key)
        cast.stale.update(id for id in self.failed_to_load if id in cast.summaries)
        stale = list(cast.stale)
        made = []
        for place, id in enumerate(stale):
            if id in cast.stale:
                summary = self._summarize(id)
                cast.keep(summary)
                self.failed_to_load.discard(id)
                made.append(CachedSummary(id, key, msgspec.json.encode(summary)))
            yield place / len(stale)
        if made and not self._store.save_error:
            with suppress(CannotWrite):
                self._store.library.cache(made)

    def _load(self, campaign_id: str, key: str) -> _Cast:
        cast = _Cast(key)
        for id, cached in self._store.library.summaries(campaign_id, key):
            try:
                cast.keep(_DECODER.decode(cached or b""))
            except (msgspec.MsgspecError, UnicodeError, TypeError):
                cast.stale.add(id)
        for id, row in self._store.unsaved("characters").items():
            cast.drop(id)
            if row and row.campaign_id == campaign_id and not row.deleted:
                cast.stale.add(id)
        return cast

    def _summarize(self, id: str) -> Summary:
        try:
            return summarize(self._scene_of(id))
        except Exception as error:  # One bad character must not stop the list.
            if not isinstance(error, Unreadable):
                logging.getLogger(__name__).exception("A character could not be evaluated")
            row = self._store.peek("characters", id)
            assert row
            return summarize_unreadable(row, newer=isinstance(error, Newer))


def _with_members(summaries: Iterable[Summary]) -> set[str]:
    ids = set()
    for summary in summaries:
        ids.add(summary.id)
        ids.update(summary.followers)
    return ids
