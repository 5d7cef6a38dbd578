"""Army lists from BattleScribe and New Recruit, as XML, zipped XML or JSON."""

import io
import re
import zipfile
import zlib
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from frontier_desk.exchange.files import MEGABYTE, damaged, too_large
from frontier_desk.exchange.other_programs.trees import (
    MOST_LEVELS,
    MOST_MEGABYTES,
    MOST_VALUES,
    flattened,
    too_intricate,
)
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.importing.record import Record
from frontier_desk.tabletop.messages import Refusal, say

SUFFIXES = (".ros", ".rosz")
_ZIP_MARK = b"PK\x03\x04"
_LISTS = ("forces", "selections", "profiles", "characteristics", "costs", "categories", "rules")
_BAD_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def is_roster(source: Source) -> bool:
    if source.start.startswith(_ZIP_MARK):
        name_length = int.from_bytes(source.start[26:28], "little")
        return source.start[30 : 30 + name_length].lower().endswith(b".ros")
    text = source.first_words
    return text.startswith("<") and re.search(r"<(\w+:)?roster[\s>]", text) is not None


def xml_record(source: Source) -> Record:
    from defusedxml import DefusedXmlException, ElementTree

    name = source.name
    data = source.data(MOST_MEGABYTES)
    if data.startswith(_ZIP_MARK):
        data = _unpacked(name, data)
    if data.count(b"<") > 2 * MOST_VALUES or data.count(b"=") > 2 * MOST_VALUES:
        raise too_intricate(name)
    try:
        root = ElementTree.fromstring(data.lstrip(), forbid_dtd=True)
    except DefusedXmlException as error:
        message = say("{name} has a DOCTYPE, which no roster does.", name=name)
        raise Refusal(message) from error
    except (ParseError, ValueError, LookupError) as error:
        raise damaged(name, error) from error
    if _tag(root) != "roster":
        raise Refusal(say("{name} is not a roster.", name=name))
    return roster_record(name, _as_json(name, root, 0))


def roster_record(name: str, roster: dict[str, Any]) -> Record:
    """From the shape that New Recruit gives its JSON."""
    values = flattened(name, roster)
    return Record("roster", {"name": "", **values})


def _unpacked(name: str, data: bytes) -> bytes:
    """An archive may lie about its size, so no more than the limit is ever unpacked."""
    most = MOST_MEGABYTES * MEGABYTE
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if _is_roster_part(part)]
            if len(parts) != 1:
                raise Refusal(say("{name} must hold exactly one roster.", name=name))
            with archive.open(parts[0]) as file:
                unpacked = file.read(most + 1)
    except _BAD_ARCHIVE as error:
        raise damaged(name, error) from error
    if len(unpacked) > most:
        raise too_large(name, MOST_MEGABYTES)
    return unpacked


def _is_roster_part(part: zipfile.ZipInfo) -> bool:
    """Only the usual packing can be unpacked a piece at a time. macOS adds hidden twins."""
    is_usual = part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    name = part.filename.lower()
    return is_usual and name.endswith(".ros") and not name.startswith("__macosx")


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _as_json(name: str, element: Element, level: int) -> dict[str, Any]:
    if level > MOST_LEVELS:
        raise too_intricate(name)
    data: dict[str, Any] = {"name": "", **element.attrib, "$text": (element.text or "").strip()}
    for child in element:
        if _tag(child) in _LISTS:
            data[_tag(child)] = [_as_json(name, each, level + 1) for each in child]
        else:
            data[_tag(child)] = "".join(child.itertext())
    return data
