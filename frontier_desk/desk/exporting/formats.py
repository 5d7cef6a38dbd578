"""Files that leave the desk."""

from dataclasses import dataclass

from frontier_desk.desk.campaign import cast, journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import json_files, pdf_files, printed_pages
from frontier_desk.desk.exporting.requests import Export, ExportRequest
from frontier_desk.desk.spreadsheet_columns import columns_of, row_of
from frontier_desk.exchange import spreadsheets
from frontier_desk.exchange.markdown import escaped
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, say


@dataclass(frozen=True)
class ExportedFile:
    data: bytes
    notes: list[Text]
    left_out_secrets: bool


def exporting(desk: Desk, request: ExportRequest, suffix: str) -> Job[ExportedFile]:
    if suffix.lower() not in request.suffixes:
        message = say(
            "With the layout “{layout}”, the file must end in {suffixes}.",
            layout=request.layout,
            suffixes=tuple(request.suffixes),
        )
        raise Refusal(message)
    export = Export(desk, request)
    match suffix.lower():
        case ".pdf":
            data = yield from pdf_files.printing(export)
        case ".json":
            data = yield from json_files.packing(export)
        case ".md":
            data = yield from _markdown(export)
        case ".csv":
            data = spreadsheets.csv_bytes((yield from _rows(export)))
        case _:
            data = yield from spreadsheets.xlsx_bytes((yield from _rows(export)))
    return ExportedFile(data, export.notes, export.left_out_secrets)


def _rows(export: Export) -> Job[list[list[str]]]:
    rows, columns = [], {}
    for done, scene in export.scenes(cast.with_members(export.desk, export.request.characters)):
        if scene.rules not in columns:
            columns[scene.rules] = type(scene.game.blank(scene.rules)), columns_of(scene)
        single, of_game = columns[scene.rules]
        if type(scene.character) is single:
            rows.append(row_of(scene, of_game))
        else:
            name = scene.character.title
            export.notes.append(say("{name} is a group, which only JSON and PDF hold.", name=name))
        yield done
    secret = () if export.request.with_secrets else ("Secrets", "GM only")
    named = (column.header for _, of_game in columns.values() for column in of_game)
    headers = [header for header in dict.fromkeys(named) if header not in secret]
    return [headers, *([row.get(header, "") for header in headers] for row in rows)]


def _markdown(export: Export) -> Job[bytes]:
    parts = []
    for done, scene in export.scenes():
        parts.append(printed_pages.stat_markdown(scene))
        yield done
    for page in export.journal():
        text = export.secret_filter().links.for_editing(page.text)
        parts.append(f"# {escaped(journal.title_of(page))}\n\n{text}")
    return ("\n\n".join(parts) + "\n").encode()
