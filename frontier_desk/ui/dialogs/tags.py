"""Asks which tags to add to many characters or pages, and which to remove."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import say
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Session


def ask_for_tags(
    session: Session,
    parent: QWidget,
    split: Callable[[str], Sequence[str]],
    retagging: Callable[[Sequence[str], Sequence[str]], Job[Any]],
) -> None:
    """`split` reads the tags in a box. `retagging` gets those to add and those to remove."""

    def finish(answers: Values) -> None:
        add = split(answers.text("add"))
        remove = split(answers.text("remove"))
        session.run(say("Tag"), retagging(add, remove))

    fields = [words("add", say("Add tags")), words("remove", say("Remove tags"))]
    ask(parent, say("Tag"), fields, finish)
