"""The JSON of Roll20, by way of the VTT Enhancement Suite, and that of Foundry."""

import re
from typing import Any

from frontier_desk.exchange.other_programs.biographies import as_markdown
from frontier_desk.exchange.other_programs.trees import check_length, flattened
from frontier_desk.tabletop.importing.record import Record
from frontier_desk.tabletop.messages import Refusal, say

_ESCAPE = re.compile(r"%u([0-9A-Fa-f]{4})|%([0-9A-Fa-f]{2})")
_ROLL20_TEXTS = ("bio", "gmnotes")


def is_roll20(data: dict[str, Any]) -> bool:
    return "schema_version" in data or "attribs" in data


def roll20_record(name: str, data: dict[str, Any]) -> Record:
    """An attribute's maximum is under its name and `_max`. Of two namesakes, the later counts."""
    character = data.get("character", data)
    if not isinstance(character, dict) or not isinstance(character.get("attribs"), list):
        raise Refusal(say("{name} is from Roll20, but is not a character.", name=name))
    values = {}
    for attribute in character["attribs"]:
        if isinstance(attribute, dict):
            key = str(attribute.get("name")).strip().lower()
            values[key] = attribute.get("current")
            if attribute.get("max"):
                values[f"{key}_max"] = attribute["max"]
    for key in _ROLL20_TEXTS:
        check_length(name, character.get(key))
        values[key] = _unescaped(str(character.get(key) or ""))
    values["journal"] = {key: character.get(key) for key in ("name", "controlledby", "abilities")}
    return Record("roll20", as_markdown(name, flattened(name, values)))


def _unescaped(text: str) -> str:
    """Undoes JavaScript's `escape`, which leaves no space or bracket as it is."""
    if re.search(r"[\s<]", text):
        return text
    units = _ESCAPE.sub(lambda found: chr(int(found[1] or found[2], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def is_foundry(data: dict[str, Any]) -> bool:
    return "type" in data and isinstance(data.get("system", data.get("data")), dict)


def foundry_record(name: str, data: dict[str, Any]) -> Record:
    """Without tokens, flags and permissions."""
    actor = _foundry_document(data)
    for key in ("items", "effects"):
        if isinstance(data.get(key), list):
            actor[key] = [_foundry_document(each) for each in data[key] if isinstance(each, dict)]
    return Record("foundry", as_markdown(name, flattened(name, actor)))


def _foundry_document(data: dict[str, Any]) -> dict[str, Any]:
    """Until Foundry 10, `system` was called `data`, and an effect's name was its label."""
    return {
        "name": data.get("name", data.get("label")),
        "type": data.get("type"),
        "system": data.get("system", data.get("data")),
    }
