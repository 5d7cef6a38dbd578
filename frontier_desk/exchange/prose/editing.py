"""What the toolbar and the keys do to a text, so that nobody has to know its marks."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

Style = Literal["heading", "bullet", "number", "tick", "quote"]

_PREFIX = re.compile(
    r"(?P<quote>(?: *> ?)*)(?P<indent> *)(?P<mark>(?P<tick>[-*+] \[[ xX]\] )|(?P<bullet>[-*+] )"
    r"|(?P<number>\d{1,3})[.)] |(?P<heading>#{1,6} ))?"
)
_MARKS: dict[Style, str] = {"heading": "## ", "bullet": "- ", "number": "{}. ", "tick": "- [ ] "}
_RULER = re.compile(r" *\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *")
_CELL_WALL = re.compile(r"(\[\[[^\[\]\n]*\]\]|\\.)|\|")


class Replacement(NamedTuple):
    """Replaces a stretch of the text. `selected` is the part of `words` to leave selected."""

    start: int
    end: int
    words: str
    selected: tuple[int, int]

    def applied_to(self, text: str) -> str:
        """The whole text afterwards."""
        return text[: self.start] + self.words + text[self.end :]


def _typing(start: int, end: int, words: str, caret: int | None = None) -> Replacement:
    place = len(words) if caret is None else caret
    return Replacement(start, end, words, (place, place))


def _whole_lines(text: str, start: int, end: int) -> tuple[int, int]:
    if end > start and text[end - 1] == "\n":
        end -= 1
    return text.rfind("\n", 0, start) + 1, end + len(text[end:].partition("\n")[0])


def _prefix(line: str) -> re.Match[str]:
    found = _PREFIX.match(line)
    assert found
    return found


def emphasised(text: str, start: int, end: int, mark: str) -> Replacement:
    """Puts `*` or `**` around the selection, the word or what is typed next, or takes it away."""
    if start == end:
        before = re.search(r"\w*\Z", text[max(0, start - 80) : start])
        after = re.match(r"\w*", text[end : end + 80])
        assert before and after
        if not (before[0] and after[0]):
            return _begun_or_ended(text, start, mark)
        start -= len(before[0])
        end += len(after[0])
    while start > 0 and text[start - 1] == "*":
        start -= 1
    while text[end : end + 1] == "*":
        end += 1
    at_line_start = start == 0 or text[start - 1] == "\n"
    lines = []
    for place, line in enumerate(text[start:end].split("\n")):
        skipped = _prefix(line).end() if place or at_line_start else 0
        lines.append(line[:skipped] + _toggled(line[skipped:], mark))
    words = "\n".join(lines)
    return Replacement(start, end, words, (0, len(words)))


def _toggled(line: str, mark: str) -> str:
    words = line.strip()
    if not words.strip("*"):
        return line
    stars = min(len(words) - len(words.lstrip("*")), len(words) - len(words.rstrip("*")))
    has_it = stars >= 2 if mark == "**" else stars % 2 == 1
    changed = words[len(mark) : -len(mark)] if has_it else f"{mark}{words}{mark}"
    return line.replace(words, changed, 1)


def _begun_or_ended(text: str, caret: int, mark: str) -> Replacement:
    """The second press steps over the closing mark, which may not follow a space."""
    line = text[:caret].rpartition("\n")[2]
    closing = len(text[caret:]) - len(text[caret:].lstrip("*"))
    is_open = closing >= 2 if mark == "**" else closing % 2 == 1
    if not is_open or mark not in line:
        return _typing(caret, caret, mark + mark, len(mark))
    if line.endswith(mark):
        return _typing(caret - len(mark), caret + len(mark), "")
    spaces = len(line) - len(line.rstrip(" "))
    return _typing(caret - spaces, caret + len(mark), mark + " " * spaces)


def restyled(text: str, start: int, end: int, style: Style) -> Replacement:
    """Gives the selected lines a style, or takes it away if they all have it."""
    start, end = _whole_lines(text, start, end)
    lines = text[start:end].split("\n")
    written = [line for line in lines if line.strip()] or lines
    has_it = all(_prefix(line)[style] for line in written)
    changed = []
    count = 0
    for line in lines:
        prefix = _prefix(line)
        if style == "quote":
            changed.append(line[prefix.end("quote") :] if has_it else f"> {line}")
        elif line in written:
            count += 1
            mark = "" if has_it else _MARKS[style].format(count)
            changed.append(line[: prefix.end("indent")] + mark + line[prefix.end() :])
        else:
            changed.append(line)
    words = "\n".join(changed)
    following = text[end + 1 :].partition("\n")[0]
    would_run_on = following.strip() and not _prefix(following)[0].strip()
    if would_run_on and not has_it and style != "heading":
        return _typing(start, end, words + "\n", len(words))
    return _typing(start, end, words)


def new_line(text: str, caret: int) -> Replacement | None:
    """Enter carries a list or a box on, and on an empty item ends it. None for any other line."""
    start, end = _whole_lines(text, caret, caret)
    prefix = _prefix(text[start:end])
    if not prefix[0].strip() or prefix["heading"] or caret < start + prefix.end():
        return None
    if not text[start + prefix.end() : end].strip():
        return _typing(start, end, "\n")
    mark = prefix["mark"] or ""
    if prefix["tick"]:
        mark = _MARKS["tick"]
    elif prefix["number"]:
        mark = _MARKS["number"].format(int(prefix["number"]) + 1)
    return _typing(caret, caret, "\n" + prefix["quote"] + prefix["indent"] + mark)


def set_apart(text: str, start: int, end: int, block: str) -> Replacement:
    """Puts a picture or a table in, with an empty line above and below.

    Within a quote it stays in the quote, which may be a secret one.
    """
    line = text[:start].rpartition("\n")[2]
    quotes = _prefix(line)["quote"]
    above = ""
    if start:
        above = "\n" * (2 - min(2, len(text[:start]) - len(text[:start].rstrip("\n"))))
    below = "\n" * (2 - min(2, len(text[end:]) - len(text[end:].lstrip("\n"))))
    if quotes:
        return _typing(start, end, f"\n\n{block}\n".replace("\n", f"\n{quotes}"))
    return _typing(start, end, above + block + below)


class WrittenTable(NamedTuple):
    """A table as it is typed: where it stands, and the Markdown of each cell."""

    start: int
    end: int
    rows: list[list[str]]

    def replaced_by(self, text: str, rows: Sequence[Sequence[str]]) -> Replacement:
        """It keeps the quote that it stands in."""
        quotes = _prefix(text[self.start : self.end])["quote"]
        lines = [quotes + line for line in table_markup(rows).split("\n")]
        return _typing(self.start, self.end, "\n".join(lines))


def table_at(text: str, caret: int) -> WrittenTable | None:
    """The table that the caret is in, without any marks that make all of it secret."""
    lines = text.split("\n")
    first = last = text.count("\n", 0, caret)
    if "|" not in lines[first]:
        return None
    while first > 0 and "|" in lines[first - 1]:
        first -= 1
    while last + 1 < len(lines) and "|" in lines[last + 1]:
        last += 1
    start = sum(len(line) + 1 for line in lines[:first])
    table = "\n".join(lines[first : last + 1])
    if table.startswith("%%"):
        start += len("%%")
    table = table.removeprefix("%%").removesuffix("%%")
    bare = [line[_prefix(line).end("quote") :] for line in table.split("\n")]
    if len(bare) < 2 or not _RULER.fullmatch(bare.pop(1)):
        return None
    return WrittenTable(start, start + len(table), list(map(_cells, bare)))


def _cells(line: str) -> list[str]:
    walled = _CELL_WALL.sub(lambda found: found[1] or "\n", line.strip())
    return [cell.strip() for cell in walled.removeprefix("\n").removesuffix("\n").split("\n")]


def table_markup(rows: Sequence[Sequence[str]]) -> str:
    """The first row holds the headings."""
    columns = max(map(len, rows))
    lines = []
    for row in rows:
        cells = [_CELL_WALL.sub(lambda found: found[1] or "\\|", cell) for cell in row]
        cells += [""] * (columns - len(row))
        lines.append("| " + " | ".join(cells).replace("\n", "<br>") + " |")
    lines.insert(1, "|" + "---|" * columns)
    return "\n".join(lines)
