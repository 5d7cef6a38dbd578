"""Where derived numbers are kept, so that they are not worked out again for every scene."""

from typing import Any

from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.rules.rulebook import Rules

_MOST_REMEMBERED = 1024


class _Remembered(Frozen, frozen=True):
    """Holding on to the rules and the subject keeps their ids from being reused."""

    rules: Rules
    subject: object
    results: dict[object, Any]


class Memory:
    """What has been worked out from the latest subjects, each known by its identity."""

    def __init__(self) -> None:
        self._recent: dict[tuple[int, int], _Remembered] = {}
        self._older: dict[tuple[int, int], _Remembered] = {}

    def results(self, rules: Rules, subject: object) -> dict[object, Any]:
        """The results so far, for the caller to add to. A subject that is in use is never lost."""
        key = id(rules), id(subject)
        kept = self._recent.get(key)
        if kept is None:
            kept = self._older.get(key) or _Remembered(rules, subject, {})
            if len(self._recent) >= _MOST_REMEMBERED:
                self._older = self._recent
                self._recent = {}
            self._recent[key] = kept
        return kept.results
