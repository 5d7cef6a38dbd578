"""Long work as generators, so that the window can step it from a timer and stay alive."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Job = Generator[float | None, None, T]
"""Yields after each small step, with the share that is done if it knows, and returns its result."""


def finish(job: Job[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result
