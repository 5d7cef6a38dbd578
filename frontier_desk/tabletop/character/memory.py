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

_UNKNOWN: Any = object()
_MOST_SUBJECTS = 1024


class Memory:
    """A decorator that keeps results by the identity of one part of the scene, its subject.

    Once it has seen too many subjects, it forgets them all.
    """

    def __init__(self, subject: str) -> None:
        self._subject_of = attrgetter(subject)
        self._subjects: dict[tuple[int, Rules], object] = {}
        """Holding on to them keeps their ids from being reused."""
        self._tables: list[dict[object, Any]] = []

    def __call__(self, derive: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
        subject_of = self._subject_of
        results = self._new_table()

        @wraps(derive)
        def recall(scene: Any, /, *arguments: P.args, **keywords: P.kwargs) -> T:
            key: tuple[object, ...] = id(subject_of(scene)), scene.rules, arguments
            if keywords:
                key += tuple(keywords.items())
            result: T = results.get(key, _UNKNOWN)
            if result is _UNKNOWN:
                result = derive(scene, *arguments, **keywords)
                self._hold(subject_of(scene), scene.rules)
                results[key] = result
            return result

        return recall

    def _new_table(self) -> dict[object, Any]:
        self._tables.append({})
        return self._tables[-1]

    def _hold(self, subject: object, rules: Rules) -> None:
        if len(self._subjects) >= _MOST_SUBJECTS:
            self._subjects.clear()
            for results in self._tables:
                results.clear()
        self._subjects[id(subject), rules] = subject


class _BuildMemory(Memory):
    """The one that a fight asks most. A build can be its own key, which is a third quicker."""

    def __init__(self) -> None:
        super().__init__("character.build")

    def __call__(self, derive: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
        results = self._new_table()

        @wraps(derive)
        def recall(scene: Any, /, *arguments: P.args, **keywords: P.kwargs) -> T:
            key: tuple[object, ...] = scene.character.build, scene.rules, arguments
            if keywords:
                key += tuple(keywords.items())
            result: T = results.get(key, _UNKNOWN)
            if result is _UNKNOWN:
                result = derive(scene, *arguments, **keywords)
                self._hold(scene.character.build, scene.rules)
                results[key] = result
            return result

        return recall


remembered = Memory("character")
"""Keeps a result until the character or the rules change, whatever happens to anyone else."""

remembered_of_picks = Memory("character.picks")
"""Keeps a result that follows from the picks alone, and so outlasts any other edit."""

remembered_of_build = _BuildMemory()
"""What `lasting` is made of. Here `derive` must itself ignore what a fight wears down."""


def lasting(derive: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
    """Keeps a result through a whole fight. `derive` sees the character unhurt and fully loaded."""

    @wraps(derive)
    def when_fresh(scene: Any, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        return derive(scene.with_character(_fresh(scene)), *arguments, **keywords)

    return remembered_of_build(when_fresh)


@remembered_of_build
def _fresh(scene: Any) -> Any:
    return scene.character.fresh()
