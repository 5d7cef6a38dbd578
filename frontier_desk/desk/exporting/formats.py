"""Files that leave the desk."""

from itertools import chain
from pathlib import Path

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.visibility import apart_from_group
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import json_files, pdf_files, printed_pages
from frontier_desk.desk.exporting.export import Acquaintance, Export
from frontier_desk.desk.exporting.note_writer import page_properties
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.exporting.stat_blocks import stat_markdown
from frontier_desk.desk.spreadsheet_columns import RIDER, SECRET_HEADERS, columns_of, row_of
from frontier_desk.exchange import spreadsheets
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.exchange.files import writing_file
from frontier_desk.exchange.notes import front_matter
from frontier_desk.exchange.prose.spellings import pictures_in
from frontier_desk.exchange.prose.writer import escaped
from frontier_desk.exchange.spool import Spool
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, render, say

_BYTES_PREVIEWED = 40_000
_ROWS_PREVIEWED = 200


@immutable
class ExportedFile:
    """A file that is ready to be saved."""

    content: Spool
    title: str
    """What to call the file."""
    beginning: str
    """The start of it as text, for a preview. It is empty for a PDF."""
    notes: list[Text]
    left_out_secrets: bool

    @property
    def data(self) -> bytes:
        """All of it at once, which a campaign's backup may be too large for."""
        return self.content.whole()

    def saving(self, path: Path) -> Job[None]:
        """Writes it whole, or leaves what was at the path."""
        return writing_file(path, self.content.pieces(), self.content.size)


def exporting(desk: Desk, request: ExportRequest, suffix: str) -> Job[ExportedFile]:
    """Fills the request, in the format that `suffix` names."""
    suffix = suffix.lower()
    if suffix not in request.suffixes:
        message = say(
            "With the layout “{layout}”, the file must end in {suffixes}.",
            layout=request.layout,
            suffixes=tuple(request.suffixes),
        )
        raise Refusal(message)
    export = Export(desk, request, request.audience(suffix))
    yield from export.gathering()
    beginning = ""
    if suffix in (BACKUP_SUFFIX, ".json"):
        content = yield from json_files.packing(export)
        beginning = _beginning_of(content)
    elif suffix == ".pdf":
        content = Spool((yield from pdf_files.printing(export)))
    elif suffix == ".md":
        content = Spool((yield from _markdown(export)))
        beginning = _beginning_of(content)
    else:
        rows = yield from _rows(export)
        content = Spool((yield from _spreadsheet(rows, suffix)))
        first_rows = yield from spreadsheets.csv_bytes(rows[:_ROWS_PREVIEWED])
        beginning = _beginning_of(Spool(first_rows))
    if left_out := export.how_much_is_left_out():
        export.notes.append(left_out)
    if suffix not in (".pdf", ".md") and export.acquaintances:
        export.notes.append(say("For players, this format holds only player characters."))
    return ExportedFile(
        content=content,
        title=export.title,
        beginning=beginning,
        notes=export.notes,
        left_out_secrets=export.left_out_secrets,
    )


def _beginning_of(content: Spool) -> str:
    return content.read(range(_BYTES_PREVIEWED)).decode("utf-8-sig", "replace")


def _spreadsheet(rows: list[list[str]], suffix: str) -> Job[bytes]:
    if suffix == ".csv":
        return spreadsheets.csv_bytes(rows)
    return spreadsheets.xlsx_bytes(rows)


def _rows(export: Export) -> Job[list[list[str]]]:
    """The headers, then a row for each character. Each game adds its own columns."""
    rows = []
    columns = {}
    single_types = {}
    rider_names: dict[str, str] = {}
    for done, scene in export.scenes(_mounts_last(export)):
        if scene.rules not in columns:
            columns[scene.rules] = columns_of(scene)
            single_types[scene.rules] = type(game_of(scene).blank(scene.rules))
        if type(scene.character) is single_types[scene.rules]:
            alone = scene.with_character(apart_from_group(export.desk, scene.character))
            row = row_of(alone, columns[scene.rules])
            rows.append(row | {RIDER: rider_names.get(scene.character.id, "")})
            rider_names.update(dict.fromkeys(scene.character.mounts, scene.character.name))
        else:
            name = scene.character.title
            export.notes.append(say("{name} is a group, which only JSON and PDF hold.", name=name))
        yield done
    if not columns:
        raise export.nothing_to_give()
    headers: list[str] = []
    for column in chain.from_iterable(columns.values()):
        is_allowed = export.request.with_secrets or column.header not in SECRET_HEADERS
        if is_allowed and column.header not in headers:
            headers.append(column.header)
    table = [headers]
    for row in rows:
        table.append([row.get(header, "") for header in headers])
        yield None
    return table


def _mounts_last(export: Export) -> list[str]:
    """Everyone to write. A mount's row names its rider, who has to be known by then."""
    desk = export.desk
    request = export.request
    ridden: set[str] = set()
    for home in set(map(desk.home_of, request.characters)):
        ridden.update(desk.roster.riders(home))
    everyone = export.with_members()
    return sorted(everyone, key=ridden.__contains__)


def _markdown(export: Export) -> Job[bytes]:
    parts = []
    for done, scene in export.scenes():
        parts.append(stat_markdown(scene))
        yield done
    for acquaintance in export.acquaintances:
        parts.append(_acquaintance_markdown(export, acquaintance))
        yield None
    pages = export.pages
    if export.request.with_secrets and len(pages) == 1 and not parts:
        parts.append(front_matter.written(page_properties(pages[0])).rstrip())
    for page in pages:
        text = export.links.for_editing(journal.whole_text(page))
        parts.append(f"# {escaped(journal.title_of(page))}\n\n{text}")
        yield None
    if any(pictures_in(page.text) for page in pages):
        export.notes.append(say("One Markdown file holds no pictures. A folder of notes does."))
    if export.request.layout != "book" and not parts:
        raise export.nothing_to_give()
    if export.request.layout == "book" and (left_out := export.how_much_is_left_out()):
        parts.insert(0, f"*{render(left_out)}*")
    return ("\n\n".join(parts) + "\n").encode()


def _acquaintance_markdown(export: Export, acquaintance: Acquaintance) -> str:
    parts = [f"## {escaped(acquaintance.person.name)}"]
    if about := render(printed_pages.about(acquaintance.person)).strip():
        parts.append(f"*{escaped(about)}*")
    if notes := export.links.for_editing(acquaintance.notes).strip():
        parts.append(notes)
    return "\n\n".join(parts)
