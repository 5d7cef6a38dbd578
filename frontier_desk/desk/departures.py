"""Files that leave the desk."""

from dataclasses import dataclass

from frontier_desk.desk import cast, journal, packing, paperwork, printouts
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.orders import Order, Shipment
from frontier_desk.desk.spreadsheet_columns import columns_of, row_of
from frontier_desk.exchange import spreadsheets
from frontier_desk.exchange.markdown import escaped
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, say


@dataclass(frozen=True)
class Departure:
    data: bytes
    notes: list[Text]
    left_out_secrets: bool


def exporting(desk: Desk, order: Order, suffix: str) -> Job[Departure]:
    if suffix.lower() not in order.suffixes:
        message = say(
            "With the layout “{layout}”, the file must end in {suffixes}.",
            layout=order.layout,
            suffixes=tuple(order.suffixes),
        )
        raise Refusal(message)
    shipment = Shipment(desk, order)
    match suffix.lower():
        case ".pdf":
            data = yield from printouts.printing(shipment)
        case ".json":
            data = yield from packing.packing(shipment)
        case ".md":
            data = yield from _markdown(shipment)
        case ".csv":
            data = spreadsheets.csv_bytes((yield from _rows(shipment)))
        case _:
            data = yield from spreadsheets.xlsx_bytes((yield from _rows(shipment)))
    return Departure(data, shipment.notes, shipment.left_out_secrets)


def _rows(shipment: Shipment) -> Job[list[list[str]]]:
    rows, columns = [], {}
    for done, scene in shipment.scenes(cast.with_members(shipment.desk, shipment.order.characters)):
        if scene.rules not in columns:
            columns[scene.rules] = type(scene.game.blank(scene.rules)), columns_of(scene)
        single, of_game = columns[scene.rules]
        if type(scene.character) is single:
            rows.append(row_of(scene, of_game))
        else:
            name = scene.character.title
            shipment.notes.append(
                say("{name} is a group, which only JSON and PDF hold.", name=name)
            )
        yield done
    secret = () if shipment.order.with_secrets else ("Secrets", "GM only")
    named = (column.header for _, of_game in columns.values() for column in of_game)
    headers = [header for header in dict.fromkeys(named) if header not in secret]
    return [headers, *([row.get(header, "") for header in headers] for row in rows)]


def _markdown(shipment: Shipment) -> Job[bytes]:
    parts = []
    for done, scene in shipment.scenes():
        parts.append(paperwork.stat_markdown(scene))
        yield done
    for page in shipment.journal():
        text = shipment.discretion().links.for_editing(page.text)
        parts.append(f"# {escaped(journal.title_of(page))}\n\n{text}")
    return ("\n\n".join(parts) + "\n").encode()
