"""Where derived numbers are kept, so that they are not worked out again for every scene."""

from typing import Any, NamedTuple

from frontier_desk.tabletop.rules.rulebook import Rules

_MOST_REMEMBERED = 2048


class _Remembered(NamedTuple):
    """Holding on to the rules and the subject keeps their ids from being reused."""

    rules: Rules
    subject: object
    results: dict[object, Any]


class Memory:
    """What has been worked out from the latest subjects, each known by its identity."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int], _Remembered] = {}

    def results(self, rules: Rules, subject: object) -> dict[object, Any]:
        """The results so far, for the caller to add to. The oldest subject is forgotten first."""
        key = id(rules), id(subject)
        kept = self._kept.get(key)
        if kept is None:
            if len(self._kept) >= _MOST_REMEMBERED:
                oldest = next(iter(self._kept))
                del self._kept[oldest]
            kept = self._kept[key] = _Remembered(rules, subject, {})
        return kept.results
