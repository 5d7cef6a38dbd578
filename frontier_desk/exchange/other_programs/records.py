"""Which program a file is from, told by its content."""

import json
import re
from typing import Any

from frontier_desk.exchange.desk_file import FORMAT
from frontier_desk.exchange.files import damaged
from frontier_desk.exchange.other_programs import forms, nwod_text, rosters, tabletops
from frontier_desk.exchange.other_programs.trees import MOST_MEGABYTES, too_intricate
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.importing.record import Record
from frontier_desk.tabletop.messages import Refusal

SUFFIXES = (*nwod_text.SUFFIXES, *rosters.SUFFIXES)
_MOST_MARKS = 300_000
"""Brackets and commas. So many take little memory to parse, and the values are counted after."""
_TELLING_KEY = re.compile(r'"(schema_version|attribs|roster|prototypeToken)"\s*:')


def is_from_another_program(source: Source) -> bool:
    if data := _json_in(source):
        return tabletops.is_roll20(data) or tabletops.is_foundry(data) or _is_roster(data)
    return forms.is_form(source) or rosters.is_roster(source) or nwod_text.is_nwod(source)


def read_record(source: Source) -> Record:
    data = _json_in(source)
    if tabletops.is_roll20(data):
        return tabletops.roll20_record(source.name, data)
    if tabletops.is_foundry(data):
        return tabletops.foundry_record(source.name, data)
    if _is_roster(data):
        return rosters.roster_record(source.name, data["roster"])
    if forms.is_form(source):
        return forms.form_record(source)
    if rosters.is_roster(source) or source.suffix in rosters.SUFFIXES:
        return rosters.xml_record(source)
    return nwod_text.nwod_record(source)


def _is_roster(data: dict[str, Any]) -> bool:
    return isinstance(data.get("roster"), dict)


def _json_in(source: Source) -> dict[str, Any]:
    """Empty for anything else. Faulty JSON is refused only if it begins like another program's."""
    start = source.first_words
    if not start.startswith("{") or f'"{FORMAT}"' in start:
        return {}
    try:
        return _parsed(source)
    except Refusal:
        if _TELLING_KEY.search(start):
            raise
        return {}


def _parsed(source: Source) -> dict[str, Any]:
    text = source.text(MOST_MEGABYTES)
    if sum(map(text.count, "{[,")) > _MOST_MARKS:
        raise too_intricate(source.name)
    try:
        data: dict[str, Any] = json.loads(text)
    except RecursionError as error:
        raise too_intricate(source.name) from error
    except ValueError as error:
        raise damaged(source.name, error) from error
    return data
