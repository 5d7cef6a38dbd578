"""Long work as generators, so that the window can step it from a timer and stay alive."""

from collections.abc import Generator
from contextlib import closing
from typing import TypeVar

T = TypeVar("T")

Job = Generator[float | None, None, T]
"""Yields after each small step, with the share that is done if it knows, and returns its result."""


def stage(job: Job[T], start: float, end: float) -> Job[T]:
    """Runs a job as the part of a longer one that takes it from `start` to `end`."""
    with closing(job):
        while True:
            try:
                done = next(job)
            except StopIteration as stop:
                result: T = stop.value
                return result
            yield start + (end - start) * (done or 0.0)


def finish(job: Job[T]) -> T:
    """Runs a job to its end without pausing, and gives its result."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result
