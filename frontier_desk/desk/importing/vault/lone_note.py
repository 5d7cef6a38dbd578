"""A note that comes without its folder, and becomes one page."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.importing.vault.converting import Conversion
from frontier_desk.desk.importing.vault.linking import Linker
from frontier_desk.desk.importing.vault.report import Report
from frontier_desk.exchange.notes.embeds import Embeds
from frontier_desk.exchange.notes.folder import Folder, shown
from frontier_desk.exchange.notes.note import MOST_MEGABYTES, note_of
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Text


@immutable
class LoneNote:
    """Its links are yet to be tied to a campaign."""

    name: str
    page: JournalPage
    pictures: Sequence[bytes]
    warnings: Sequence[Text]


def read_lone_note(source: Source) -> LoneNote:
    """With the pictures that it gives a path to, beside it or below."""
    decoded = source.decoded(MOST_MEGABYTES)
    note = note_of(shown(PurePosixPath(source.name)), decoded.text).titled()
    embeds = Embeds(Folder(source.path.parent) if source.path else None)
    finish(embeds.loading(note))
    report = Report()
    if decoded.encoding and not source.encoding:
        report.add_guess(source.name, decoded.encoding)
    report.add("refused", *embeds.refusals)
    report.add("missing", *embeds.missing)
    page = Conversion(note, Linker([], Links([])), embeds, report).page(JournalPage())
    if note.id and note.is_about_a_person:
        page = page.but(visibility="secret")  # Its text has the character's numbers.
    return LoneNote(source.name, page, list(embeds.data.values()), report.lines())
