"""The YAML properties at the top of a note.

Each property is parsed by itself, so one that is broken spoils no other. Values stay as they were
typed: `no`, `007` and `1:30` are text.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from textwrap import dedent
from typing import Any, NamedTuple

from frontier_desk.tabletop.messages import squeezed

MOST_LETTERS = 100_000
_MOST_DEPTH = 8

Value = str | list["Value"] | dict[str, "Value"]
Entry = tuple[str, Value]

_BLOCK = re.compile(r"\s*---[ \t]*\n(|.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_ENTRY_START = re.compile(r"\n(?=[^\s#:\]}-])")
_NAME = re.compile(r"^[ \t]*[^\s#][^:\n]{0,200}:", re.M)
_ONE_LINE = re.compile(r"([^:\n]{1,200}):(.*)")
_HASH_TAKEN_FOR_A_COMMENT = re.compile(r"(?:[^:\n]+:|[ ]*-) +(?=[^\"'\s])(?=(?:.*\s)?#\S)")


class FrontMatter(NamedTuple):
    """A note's properties, those that could not be read, and the text below them."""

    entries: list[Entry]
    unread: list[str]
    text: str


def has_front_matter(text: str) -> bool:
    """Words between two dividers are not properties unless they name any."""
    block = _BLOCK.match(text)
    return bool(block and (not block[1].strip() or _NAME.search(block[1])))


def split(text: str) -> FrontMatter:
    """`text` has only `\\n` as its line end."""
    block = _BLOCK.match(text)
    if not block or not has_front_matter(text):
        return FrontMatter([], [], text)
    front = FrontMatter([], [], text[block.end() :])
    if len(block[1]) > MOST_LETTERS:
        front.unread.append(block[1])
        return front
    for typed in _ENTRY_START.split(dedent(block[1].expandtabs(2)).strip()):
        entries = _entries_in(typed.rstrip())
        if entries is None:
            front.unread.append(typed.rstrip())
        else:
            front.entries.extend(entries)
    return front


def _entries_in(typed: str) -> list[Entry] | None:
    """A line that YAML refuses, such as `title: Part 1: Dust`, is a name and its text."""
    import yaml

    lines = "\n".join(map(_with_hashes_quoted, typed.split("\n")))
    try:
        events = yaml.parse(lines + "\n", yaml.CSafeLoader)
        first = next((each for each in events if isinstance(each, yaml.NodeEvent)), None)
        if first is None:
            return []
        value = _value(first, events, depth=0)
        if isinstance(value, dict) and not any(isinstance(each, yaml.NodeEvent) for each in events):
            return list(value.items())
    except (yaml.YAMLError, ValueError):
        pass
    if line := _ONE_LINE.fullmatch(typed):
        return [(line[1].strip(), line[2].strip())]
    return None


def _with_hashes_quoted(line: str) -> str:
    """People write `tags: #town` and `room: Number #4`, and mean no comment."""
    if len(line) < 1000 and (start := _HASH_TAKEN_FOR_A_COMMENT.match(line)):
        return start[0] + json.dumps(line[start.end() :].strip(), ensure_ascii=False)
    return line


def _value(event: Any, events: Iterator[Any], depth: int) -> Value:
    """References to other values are refused, since a few can stand for billions."""
    import yaml

    if isinstance(event, yaml.ScalarEvent):
        is_null = not event.style and event.value in ("~", "null")
        return "" if is_null else str(event.value)
    if depth == _MOST_DEPTH or not isinstance(event, yaml.CollectionStartEvent):
        raise ValueError
    parts = []
    for part in events:
        if isinstance(part, yaml.CollectionEndEvent):
            break
        parts.append(_value(part, events, depth + 1))
    if isinstance(event, yaml.MappingStartEvent):
        if not all(isinstance(name, str) for name in parts[::2]):
            raise ValueError
        return dict(zip(map(as_text, parts[::2]), parts[1::2], strict=True))
    match parts:
        case [list([*words])] if event.flow_style:
            return f"[[{as_text(words)}]]"  # A link that was not put in quotes.
    return parts


def as_text(value: Value) -> str:
    """A list or a nested property in one line."""
    if isinstance(value, dict):
        return ", ".join(f"{name}: {as_text(part)}" for name, part in value.items())
    if isinstance(value, list):
        return ", ".join(filter(None, map(as_text, value)))
    return value


class Properties:
    """Properties that have yet to find their place. Keys are names as `squeezed` gives them."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.left = list(entries)

    def named(self, *keys: str) -> list[Entry]:
        """In the order of the keys. They stay until they are removed."""
        found = [entry for entry in self.left if squeezed(entry[0]) in keys]
        return sorted(found, key=lambda entry: keys.index(squeezed(entry[0])))

    def take(self, *keys: str) -> list[Entry]:
        """Removes and gives all with these names."""
        found = self.named(*keys)
        for entry in found:
            self.left.remove(entry)
        return found

    def take_text(self, *keys: str) -> str:
        """Removes and gives the first that says anything."""
        for entry in self.named(*keys):
            self.left.remove(entry)
            if text := as_text(entry[1]):
                return text
        return ""

    def take_list(self, *keys: str) -> list[str]:
        """The items of all with these names. A value that is no list is one item."""
        items: list[str] = []
        for _, value in self.take(*keys):
            items += map(as_text, value if isinstance(value, list) else [value])
        return list(filter(None, items))


def written(properties: Mapping[str, object]) -> str:
    """The front matter that holds them."""
    import yaml

    lines = yaml.dump(
        dict(properties),
        Dumper=yaml.SafeDumper,
        allow_unicode=True,
        sort_keys=False,
        width=MOST_LETTERS,
    )
    return f"---\n{lines}---\n"
