"""Plain-text sheets in `.nwod` files: `@tags`, `--Sections--`, and indented blocks of stats."""

import re
from typing import Any

from frontier_desk.exchange.other_programs.trees import flattened
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.importing.record import Record
from frontier_desk.tabletop.messages import Refusal, say, squeezed

SUFFIXES = (".nwod",)
MOST_MEGABYTES = 1
MOST_LINES = 10_000
_LONGEST_STAT = 300

_SECTION = re.compile(r"^[ \t]*--[ \t]*(\w[\w ]{0,40}?)[ \t]*--[ \t]*$", re.MULTILINE)
_TAG = re.compile(r"@(\w+)\s*(.*)")
_RATED = re.compile(r"(.+?)[\s:]*([•●⬤*·]+|(?<=[\s:])[0-9]+\b)[○◦]*\s*(.*)")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_TRAIT_BLOCKS = ("attributes", "skills", "advantages")
_RATED_BLOCKS = ("merits", "contracts", "flaws", "derangements")
_BLOCKS = (*_TRAIT_BLOCKS, *_RATED_BLOCKS, "attacks", "gear", "pledges")
_ATTACK_PARTS = {
    "damage": r"\b([0-9]+ ?\(?[LBA]\b\)?)",
    "range": r"\brange:? *([0-9]+ ?/ ?[0-9]+ ?/ ?[0-9]+)",
    "mag": r"\bmag:? *([0-9]+)\b",
    "size": r"\bsize:? *([0-9]+)\b",
}


def is_nwod(source: Source) -> bool:
    sections = _SECTION.findall(_with_plain_line_ends(source.first_words))
    return "stats" in map(squeezed, sections) and source.suffix not in (".md", ".markdown")


def nwod_record(source: Source) -> Record:
    """Without an `@name`, the character is called after the file."""
    whole = _with_plain_line_ends(source.text(MOST_MEGABYTES))
    if whole.count("\n") > MOST_LINES:
        most = f"{MOST_LINES:,}"
        raise Refusal(say("{name} has over {most} lines.", name=source.name, most=most))
    head, *parts = _SECTION.split(whole)
    tree = _header(head)
    if not parts and not tree["tags"]:
        raise Refusal(say("{name} has neither tags nor sections.", name=source.name))
    tree["file"] = source.path.stem.partition(" - ")[0] if source.path else ""
    for title, text in zip(parts[::2], parts[1::2], strict=True):
        if squeezed(title) == "stats":
            tree |= _stats(text)
        else:
            _add(tree, title.lower(), text.strip())
    return Record("nwod", flattened(source.name, tree))


def _with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")


def _add(tree: dict[str, Any], key: str, text: str, between: str = "\n") -> None:
    """Whatever is given twice is kept twice."""
    tree[key] = f"{tree[key]}{between}{text}" if key in tree else text


def _header(text: str) -> dict[str, Any]:
    tags: dict[str, Any] = {}
    description = []
    for line in text.splitlines():
        if tag := _TAG.fullmatch(line.strip()):
            _add(tags, tag[1].lower(), tag[2] or "yes", ", ")
        else:
            description.append(line)
    if "changeling" in tags:
        tags["seeming"], _, tags["kith"] = tags.pop("changeling").partition(" ")
    return {"tags": tags, "description": "\n".join(description)}


def _stats(text: str) -> dict[str, Any]:
    tree: dict[str, Any] = {block: {} for block in _BLOCKS}
    unread: dict[str, Any] = {}
    for block, line, notes in _entries(text):
        if len(line) > _LONGEST_STAT or block not in _BLOCKS:
            _add(unread, block, "\n".join([line, *notes]))
            continue
        key, entry = _entry(block, line)
        if not key or key in tree[block]:
            key = f"{key}{len(tree[block])}"
        tree[block][key] = {**entry, "notes": "\n".join(notes)}
    return tree | {"stats": unread}


def _entries(text: str) -> list[tuple[str, str, list[str]]]:
    """Each with its block, and with the lines that are indented further below it."""
    entries: list[tuple[str, str, list[str]]] = []
    block = ""
    depth: int | None = None
    for line in filter(str.strip, text.expandtabs(4).splitlines()):
        indent = len(line) - len(line.lstrip())
        if squeezed(line) in _BLOCKS and indent < (depth or 1):
            block = squeezed(line)
            depth = None
        elif indent == 0 and depth:
            block = line.strip()
            depth = None
            entries.append(("", block, []))
        elif depth is not None and indent > depth + 1:
            entries[-1][2].append(line.strip())
        else:
            depth = indent if depth is None else depth
            entries.append((block, line.strip(), []))
    return entries


def _entry(block: str, line: str) -> tuple[str, dict[str, str]]:
    """A trait is under its name. Anything else has no key of its own."""
    if block in _TRAIT_BLOCKS:
        entry = _trait(line)
        return squeezed(entry.pop("name")), entry
    if block in _RATED_BLOCKS:
        return "", _rated(line)
    name, *rest = re.split(r"\s+[-–—]\s+", line, maxsplit=1)
    more = "".join(rest)
    if block == "attacks":
        return "", {"name": name, **_attack(more)}
    return "", {"name": name, "more": more}


def _rated(line: str) -> dict[str, str]:
    found = _RATED.fullmatch(line)
    if found is None:
        return {"name": line}
    name, rating, rest = found.groups()
    return {
        "name": name,
        "level": rating if rating.isdigit() else str(len(rating)),
        "brackets": ", ".join(_BRACKETS.findall(rest)),
        "more": _BRACKETS.sub("", rest).rstrip(" +"),
    }


def _trait(line: str) -> dict[str, str]:
    """A Virtue that is not chosen yet lists them all in square brackets."""
    word, _, value = line.partition(" ")
    if squeezed(word) not in ("virtue", "vice", "seeming", "kith", "court", "armor"):
        entry = _rated(line)
        return entry if "level" in entry else {**entry, "more": line}
    if value.strip().startswith("[") and "," in value:
        value = ""
    return {"name": word, "level": value.strip(" []")}


def _attack(text: str) -> dict[str, str]:
    """The pool after `atk` is worked out afresh."""
    text = re.split(r"[-–—]?\s*\batk\b", text, maxsplit=1, flags=re.IGNORECASE)[0]
    parts = {}
    for name, pattern in _ATTACK_PARTS.items():
        if found := re.search(pattern, text, re.IGNORECASE):
            parts[name] = found[1]
            text = text.replace(found[0], "", 1)
    return {**parts, "more": text.strip(" ,;")}
