"""Commits, undoes and redoes a step, and tells the listeners."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from frontier_desk.desk.batches import BatchSource, preparing
from frontier_desk.desk.notice import Notice
from frontier_desk.desk.step import Step
from frontier_desk.desk.store import Store
from frontier_desk.desk.undo import UndoStep
from frontier_desk.library.errors import Conflict
from frontier_desk.library.rows import RowChange
from frontier_desk.tabletop.jobs import Job, finish, stage
from frontier_desk.tabletop.messages import Text


class WritingTarget(BatchSource, Protocol):
    """What is needed of the desk."""

    store: Store

    def step(self, name: Text) -> Step: ...

    def announce(self, notice: Notice) -> None: ...


def committing(desk: WritingTarget, step: Step) -> Job[None]:
    """A step that changes nothing leaves nothing to undo."""
    changes = [change for change in step.row_changes.values() if change.before != change.after]
    if changes:
        done = UndoStep(step.name, changes, step.gesture, step.history)
        yield from _writing(desk, step, changes, partial(desk.store.remember, done))


def undoing(desk: WritingTarget, done: UndoStep) -> Job[None]:
    """Puts every row back as it was."""
    step = desk.step(done.name)
    step.row_changes = {each.key: each.reversed() for each in reversed(done.row_changes)}
    return _replaying(desk, step, done, desk.store.undoable, desk.store.redoable)


def redoing(desk: WritingTarget, undone: UndoStep) -> Job[None]:
    """Writes the same rows again, so nothing is rolled anew."""
    step = desk.step(undone.name)
    step.row_changes = {each.key: each for each in undone.row_changes}
    step.history = list(undone.history)
    return _replaying(desk, step, undone, desk.store.redoable, desk.store.undoable)


def _replaying(
    desk: WritingTarget,
    step: Step,
    replayed: UndoStep,
    source: deque[UndoStep],
    target: deque[UndoStep],
) -> Job[None]:
    """Refuses if the rows have changed since. Such a step can never apply, and is dropped."""

    def move() -> None:
        source.remove(replayed)
        target.append(replace(replayed, gesture=""))

    try:
        yield from _writing(desk, step, list(step.row_changes.values()), move)
    except Conflict:
        source.remove(replayed)
        desk.announce(Notice())
        raise


def _writing(
    desk: WritingTarget, step: Step, changes: list[RowChange], then: Callable[[], None]
) -> Job[None]:
    """Once the store has taken the changes, the rest follows even if the job is closed."""
    batch, summaries = yield from stage(preparing(desk, step, changes), 0.0, 0.4)
    following = desk.roster.following(changes, batch.outdated, step.stand_ins | summaries)
    is_taken = False

    def note_taken() -> None:
        nonlocal is_taken
        is_taken = True
        then()

    try:
        yield from stage(desk.store.writing(step.name, batch, note_taken), 0.4, 1.0)
        if batch.is_large:
            for _ in following:
                yield 1.0
    finally:
        if is_taken:
            finish(following)
            desk.roster.outdate(step.stand_ins)
            # It is quicker to look at everything again than at so many changes.
            desk.announce(Notice() if batch.is_large else Notice(changes))
    if batch.is_large:
        yield 1.0
