"""Refreshes the catalogues in translations/ from the source and the rules data.

python tools/translations.py
"""

import io
import json
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from frontier_desk.paths import RESOURCES, RULES, TRANSLATIONS
from frontier_desk.tabletop.languages import DOMAIN, LANGUAGES
from frontier_desk.tabletop.rules.rulebook import TRANSLATED_KEYS

ROOT = RESOURCES.parent
_KEYWORDS = {"say": (1,), "tr": (1,), "say_count": (1, 2)}


def _in_data(data: object, key: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        for inner, value in data.items():
            yield from _in_data(value, inner)
    elif isinstance(data, list):
        for item in data:
            yield from _in_data(item, key)
    elif key in TRANSLATED_KEYS and data:
        yield str(data)


def marked_text() -> Catalog:
    catalog = Catalog()
    for name, _, message, _, _ in extract_from_dir(ROOT / "frontier_desk", keywords=_KEYWORDS):
        catalog.add(message, locations=[(f"frontier_desk/{Path(name).as_posix()}", None)])
    for path in (RESOURCES / "people.toml", *sorted(RULES.glob("*/*"))):
        parse = json.loads if path.suffix == ".json" else tomllib.loads
        for message in _in_data(parse(path.read_text("utf-8"))):
            catalog.add(message, locations=[(path.relative_to(ROOT).as_posix(), None)])
    return catalog


def catalogue_path(language: str) -> Path:
    return TRANSLATIONS / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read_catalogue(language: str) -> Catalog:
    if not catalogue_path(language).exists():
        return Catalog(language, project="Frontier Desk", fuzzy=False)
    with catalogue_path(language).open("rb") as file:
        return read_po(file, language)


def compiled(catalog: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalog)
    return data.getvalue()


def save(language: str, catalog: Catalog) -> None:
    path = catalogue_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    for message in catalog:
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read_catalogue(language)))


if __name__ == "__main__":
    for code in LANGUAGES.keys() - {"en"}:
        known = read_catalogue(code)
        known.update(marked_text(), no_fuzzy_matching=True, update_creation_date=False)
        save(code, known)
        missing = [each for each in known if each.id and not (each.string and all(each.string))]
        print(f"{code}: {len(known)} messages, {len(missing)} to translate")
