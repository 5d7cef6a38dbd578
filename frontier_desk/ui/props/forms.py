"""One form for each kind of prop."""

from collections.abc import Callable
from typing import Any

from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.props.mail import Letter, Telegram
from frontier_desk.tabletop.props.newspaper import Newspaper
from frontier_desk.tabletop.props.poster import Poster
from frontier_desk.ui.props.blanks import Blanks, table
from frontier_desk.ui.props.newspaper_form import newspaper_form
from frontier_desk.ui.props.poster_form import poster_form


def _telegram(blanks: Blanks[Telegram]) -> list[Block]:
    return [
        table(
            blanks.line("sent_from", say("From ‹sender›")),
            blanks.line("to", say("To ‹addressee›")),
            blanks.line("date", say("Dated")),
        ),
        blanks.paragraphs("message", say("Message")),
        table(
            blanks.line("signed", say("Signed")), blanks.line("company", say("Telegraph company"))
        ),
    ]


def _letter(blanks: Blanks[Letter]) -> list[Block]:
    return [
        table(
            blanks.line("place", say("Written at")),
            blanks.line("date", say("Dated")),
            blanks.line("greeting", say("Greeting")),
        ),
        blanks.paragraphs("body", say("Message")),
        table(
            blanks.line("closing", say("Closing ‹of a letter›")),
            blanks.line("signed", say("Signed")),
            blanks.line("postscript", say("Postscript")),
            blanks.line("letterhead", say("Letterhead")),
        ),
    ]


FORMS: dict[type, Callable[[Blanks[Any]], list[Block]]] = {
    Poster: poster_form,
    Telegram: _telegram,
    Letter: _letter,
    Newspaper: newspaper_form,
}
