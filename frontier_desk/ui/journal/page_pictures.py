"""Putting pictures into a page, and what can be done with one that is there."""

import re
from collections import deque
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, QSignalBlocker
from PySide6.QtGui import QImage

from frontier_desk.desk.campaign import journal, posters
from frontier_desk.exchange import pictures
from frontier_desk.exchange.files import read_file
from frontier_desk.exchange.prose import editing
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.spellings import picture_markup, pictures_in
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.jobs import Job, in_thread
from frontier_desk.tabletop.messages import Refusal, Text, say, tr
from frontier_desk.tabletop.props.poster import Poster
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.journal.open_page import Commands, OpenPage
from frontier_desk.ui.journal.page_editor import PageWriter
from frontier_desk.ui.players.showings import PassageShowing
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.job_runner import JobRunner


class PictureTaker(QObject):
    """Converts pictures in the background. Each goes in at the caret, or else at the page's end.

    On a wanted poster it becomes the portrait.
    """

    def __init__(self, session: Session, writer: PageWriter) -> None:
        super().__init__(writer)
        self._session = session
        self._writer = writer
        self._waiting: deque[tuple[str, Path | QImage]] = deque()
        self._runner = JobRunner(self)

    def take(self, offered: list[Path | QImage]) -> None:
        """For the page that is open now."""
        self._waiting += [(self._session.route.id, source) for source in offered]
        if not self._runner.busy:
            self._runner.start(self._taking(), lambda result: None)

    def _taking(self) -> Job[None]:
        while self._waiting:
            id, source = self._waiting.popleft()
            try:
                picture = yield from in_thread(partial(_converted, source))
                self._writer.end_burst()
                self._put(id, picture)
            except Refusal as refusal:
                self._session.say(refusal.message, "trouble")

    def _put(self, id: str, picture: bytes) -> None:
        desk = self._session.desk
        if isinstance(journal.page(desk, id).prop, Poster):
            posters.set_portrait(desk, id, tr("The picture"), picture)
            return
        writer = self._writer
        with desk.step(say("Add a picture")) as step:
            markup = picture_markup(step.attach(picture))
            if writer.isVisible() and self._session.route == Route("pages", id):
                with QSignalBlocker(writer):
                    writer.apply(editing.set_apart(*writer.place_for_block(), markup))
                text = writer.toPlainText()
                writer.setFocus()
            else:
                text = f"{journal.page(desk, id).text.rstrip()}\n\n{markup}".lstrip("\n")
            journal.put_changed_page(desk, step, id, text=text)


def _converted(source: Path | QImage) -> bytes:
    if isinstance(source, Path):
        return pictures.as_picture(source.name, read_file(source, pictures.MOST_MEGABYTES))
    buffer = QBuffer()
    source.save(buffer, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes.
    return pictures.as_picture(tr("The clipboard"), bytes(buffer.data().data()))


def commands(opened: OpenPage, hash: str) -> Commands:
    """For a click on a picture."""
    return {
        tr("Show to the players"): partial(_show, opened, hash),
        tr("Give it a caption…"): partial(_ask_for_caption, opened, hash),
        tr("Remove it from the page"): partial(_remove, opened, hash),
    }


def _markup_of(hash: str) -> re.Pattern[str]:
    return re.compile(rf"!\[([^\[\]]*)\]\(picture:{hash}\)")


def _show(opened: OpenPage, hash: str) -> None:
    """The picture alone, which makes nothing else of its page known."""
    if hash not in pictures_in(without_passages(opened.page.text)):
        raise Refusal(say("That picture is in a secret passage. Reveal the passage first."))
    opened.session.show_players(PassageShowing(markdown=picture_markup(hash)))


def _replace(opened: OpenPage, hash: str, name: Text, markup: str) -> None:
    desk = opened.session.desk
    text = _markup_of(hash).sub(markup, journal.page(desk, opened.page.id).text)
    journal.change_page(desk, opened.page.id, name, text=text)


def _remove(opened: OpenPage, hash: str) -> None:
    _replace(opened, hash, say("Remove a picture"), "")


def _ask_for_caption(opened: OpenPage, hash: str) -> None:
    name = say("Change a caption")

    def finish(answers: Values) -> None:
        _replace(opened, hash, name, picture_markup(hash, answers.text("caption")))

    found = _markup_of(hash).search(opened.page.text)
    ask(opened.parent, name, [words("caption", say("Caption"), found[1] if found else "")], finish)
