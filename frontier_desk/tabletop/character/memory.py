"""Where derived numbers are kept, so that they are not worked out again for every scene.

A function of a character's scene is marked by how long its result holds: `remembered`,
`remembered_of_picks` or `lasting`. It must look at nothing but the character, the rules and its
other arguments, which must be hashable.
"""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeVar

from frontier_desk.tabletop.rules.rulebook import Rules

S = TypeVar("S")
T = TypeVar("T")
P = ParamSpec("P")
Results = dict[object, Any]

UNKNOWN: Any = object()
_MOST_SUBJECTS = 512


class Memory:
    """What has been worked out from one part of the latest scenes, known by its identity."""

    def __init__(self, subject: str) -> None:
        self._subject_of = attrgetter(subject)
        self._recent: dict[tuple[Rules, int], Results] = {}
        self._older: dict[tuple[Rules, int], Results] = {}

    def results(self, scene: Any) -> Results:
        """The results so far, for the caller to add to. A subject that is in use is never lost."""
        subject = self._subject_of(scene)
        key = scene.rules, id(subject)
        results = self._recent.get(key)
        if results is None:
            # Holding on to the subject keeps its id from being reused.
            results = self._older.get(key) or {"subject": subject}
            if len(self._recent) >= _MOST_SUBJECTS:
                self._older = self._recent
                self._recent = {}
            self._recent[key] = results
        return results

    def keeping(self, derive: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
        """A decorator, by which `derive` runs only once for a subject and its other arguments."""

        @wraps(derive)
        def recall(scene: S, /, *arguments: P.args, **keywords: P.kwargs) -> T:
            results = self.results(scene)
            key = (derive, arguments, *keywords.items()) if keywords else (derive, arguments)
            result: T = results.get(key, UNKNOWN)
            if result is UNKNOWN:
                result = results[key] = derive(scene, *arguments, **keywords)
            return result

        return recall


OF_BUILDS = Memory("character.build")

remembered = Memory("character").keeping
"""Keeps a result until the character or the rules change, whatever happens to anyone else."""

remembered_of_picks = Memory("character.picks").keeping
"""Keeps a result that follows from the picks alone, and so outlasts any other edit."""


def lasting(derive: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
    """Keeps a result through a whole fight. `derive` sees the character unhurt and fully loaded."""

    @wraps(derive)
    def when_fresh(scene: Any, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        return derive(scene.with_character(_fresh(scene)), *arguments, **keywords)

    return OF_BUILDS.keeping(when_fresh)


@OF_BUILDS.keeping
def _fresh(scene: Any) -> Any:
    return scene.character.fresh()
