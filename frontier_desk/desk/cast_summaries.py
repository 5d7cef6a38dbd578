"""One campaign's summaries under one set of rules, with what is often asked of them."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.messages import name_order

_listing = attrgetter(
    *("name", "cover_name", "visibility", "role", "faction"),
    *("members", "mounts", "creature", "extra", "links"),
)
"""What decides where someone is listed, and what leads to them."""


class CastSummaries:
    """It keeps apart the few whom every edit has to consult."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.summaries: dict[str, Summary] = {}
        self.stale: set[str] = set()
        """Those whose summaries are missing or wrong, and must be made before any is used."""
        self.dated: set[str] = set()
        """Those whose numbers may have changed with the rules or with a member. The rest holds."""
        self.uncached: set[str] = set()
        """Those whose summaries the library has yet to be given."""
        self.holders: dict[str, Summary] = {}
        self.secret: set[str] = set()
        self.indexes: dict[Callable[..., Any], Any] = {}
        """What has been worked out from everyone's `_listing`, by the function that did it."""
        self._leaders: dict[str, Summary] = {}
        self._owners: dict[str, Summary] | None = None
        self._riders: dict[str, Summary] | None = None
        self._name_keys: dict[str, str] = {}
        self._order: list[str] = []
        """The ids as they were last sorted, and then the new ones."""
        self._is_sorted = True
        self._has_dropped = False
        self._by_name: list[Summary] | None = None

    def current(self, id: str) -> Summary | None:
        """The summary, if all of it holds."""
        if id in self.stale or id in self.dated:
            return None
        return self.summaries.get(id)

    def outdate(self, key: str) -> None:
        """The rules have changed. The summaries stand in until new ones are made."""
        self.key = key
        self.dated = self.summaries.keys() - self.stale
        self.indexes.clear()

    def keep(self, summary: Summary) -> None:
        """Takes a summary that is up to date."""
        id = summary.id
        old = self.summaries.get(id)
        self._by_name = None
        if old is None:
            self._order.append(id)
        if old is None or old.name != summary.name:
            self._name_keys[id] = name_order(summary.name)
            self._is_sorted = False
        if self.indexes and (old is None or _listing(old) != _listing(summary)):
            self.indexes.clear()
        if old or self.stale:
            self._unmark(id)
        self.summaries[id] = summary
        if summary.holding:
            self.holders[id] = summary
        if summary.visibility == "secret":
            self.secret.add(id)
        if summary.followers:
            self._leaders[id] = summary
            self._forget_owners()

    def drop(self, id: str) -> None:
        """For one who has left the campaign, or was never in it."""
        self._unmark(id)
        if self.summaries.pop(id, None):
            del self._name_keys[id]
            self._has_dropped = True
            self._by_name = None
            self.indexes.clear()

    def _unmark(self, id: str) -> None:
        self.stale.discard(id)
        self.dated.discard(id)
        self.uncached.discard(id)
        self.secret.discard(id)
        self.holders.pop(id, None)
        if self._leaders.pop(id, None):
            self._forget_owners()

    def _forget_owners(self) -> None:
        self._owners = None
        self._riders = None

    def by_name(self) -> Sequence[Summary]:
        """Everyone but the extras, sorted as people count."""
        if self._by_name is None:
            self._sort()
            everyone = map(self.summaries.__getitem__, self._order)
            self._by_name = [each for each in everyone if not each.extra]
        return self._by_name

    def _sort(self) -> None:
        if self._has_dropped:
            # One who has left and come back is there twice.
            self._order = [id for id in dict.fromkeys(self._order) if id in self.summaries]
            self._has_dropped = False
        if not self._is_sorted:
            # They stay nearly in order, so sorting them again is quick.
            self._order.sort(key=self._name_keys.__getitem__)
            self._is_sorted = True

    def owners(self) -> Mapping[str, Summary]:
        """Who each member belongs to."""
        if self._owners is None:
            self._owners = {id: each for each in self._leaders.values() for id in each.followers}
        return self._owners

    def riders(self) -> Mapping[str, Summary]:
        """Who each mount belongs to."""
        if self._riders is None:
            self._riders = {id: owner for id, owner in self.owners().items() if owner.mounts}
        return self._riders
