"""Long work as generators, so that the window can step it from a timer and stay alive."""

import gc
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import closing, contextmanager
from threading import Event
from typing import TypeVar

T = TypeVar("T")
_POLL_SECONDS = 0.002
_was_collecting: list[bool] = []
"""One for each thread at work, so that only the last to end finds the first one's answer."""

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


def for_each(items: Collection[T], call: Callable[[T], object]) -> Job[None]:
    """A loop as a job."""
    for place, item in enumerate(items):
        if place:
            yield place / len(items)
        call(item)


def finish(job: Job[T]) -> T:
    """Runs a job to its end without pausing, and gives its result."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result


def in_thread(work: Callable[[], T]) -> Job[T]:
    """For work that is done outside Python, such as decoding a picture, and cannot be divided.

    Closing the job waits for the work to end.
    """
    from concurrent.futures import ThreadPoolExecutor, wait

    with no_collection(), ThreadPoolExecutor(max_workers=1) as executor:
        future = executor.submit(work)
        while not wait([future], _POLL_SECONDS).done:
            yield None
    return future.result()


def stepped_in_thread(job: Job[None], then: Callable[[], object]) -> Job[None]:
    """For a job that must not wait on the window. Closing this closes it at its next pause.

    `then` is called in this thread if the job came to its end, even after it was too late to close.
    """
    closed = Event()
    ended = Event()
    share = None

    def work() -> None:
        nonlocal share
        with closing(job):
            for done in job:
                share = done
                if closed.is_set():
                    return
        ended.set()

    waiting = in_thread(work)
    try:
        for _ in waiting:
            yield share
    finally:
        closed.set()
        waiting.close()
        if ended.is_set():
            then()


@contextmanager
def no_collection() -> Iterator[None]:
    """A collection that started in a worker thread would destroy the window's objects there."""
    _was_collecting.append(gc.isenabled())
    gc.disable()
    try:
        yield
    finally:
        if _was_collecting.pop():
            gc.enable()
