"""The differences between two copies of a character, in the players' words."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from frontier_desk.desk.campaign.campaigns import is_id
from frontier_desk.desk.merging.paths import ABSENT, Change, Path, changes_between, parts_of
from frontier_desk.desk.merging.texts import kept_lines
from frontier_desk.tabletop.character.character import (
    MODES,
    ROLES,
    STATUSES,
    Adjustment,
    Held,
    LedgerLine,
)
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import (
    Message,
    Text,
    joined,
    labels_under,
    minus,
    render,
    say,
    signed,
    tr,
)
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.visibility import VISIBILITIES

_LONGEST = 240
_CONTEXT = 30
_TYPED_FIELDS = (
    "name",
    "concept",
    "tags",
    "faction",
    "whereabouts",
    "notes",
    "secrets",
    *("player", "age", "look", "voice", "want", "aliases", "own_fields.name", "own_fields.text"),
    "picks.detail",
)

_LABELS: Mapping[str, Text] = {
    "name": say("Name"),
    "concept": say("Concept"),
    "role": say("Role"),
    "mode": say("Mode"),
    "portrait": say("Portrait"),
    "emblem": say("Emblem"),
    "picks.detail": say("Detail"),
    "picks.waived": say("Prerequisites waived"),
    "picks.entry": say("Rules"),
    "picks.fired": say("Rounds fired"),
    "adjustments": say("Adjustment"),
    "ledger": say("Ledger"),
    "members": say("Member"),
    "tags": say("Tag ‹noun›"),
    "faction": say("Faction"),
    "whereabouts": say("Whereabouts"),
    "bounty": say("Bounty"),
    "status": say("Status"),
    "notes": say("Notes"),
    "secrets": say("GM secrets"),
    "visibility": say("Who may see it"),
    "cover_name": say("Cover name"),
    "creature": say("Creature"),
    "story_only": say("Without numbers"),
    "player": say("Player"),
    "age": say("Age"),
    "look": say("Look"),
    "voice": say("Voice"),
    "want": say("Want"),
    "aliases": say("Alias"),
    "own_fields": say("Field of your own"),
    "own_fields.name": say("Name"),
    "own_fields.text": say("Text"),
    **labels_under("visibility", VISIBILITIES),
    **labels_under("role", ROLES),
    **labels_under("mode", MODES),
    **labels_under("status", STATUSES),
}


class Difference(NamedTuple):
    """One line of a comparison. A value is empty where there is nothing."""

    path: Path
    name: str
    before: str
    after: str


def between(old: Scene[Any], new: Scene[Any]) -> list[Difference]:
    """Every stored value that differs."""
    wording = Wording(old, new)
    return list(map(wording.difference, changes_between(old, new)))


class Wording:
    """Names the values of two copies of a character. An unlabelled field goes by its own name."""

    def __init__(self, old: Scene[Any], new: Scene[Any]) -> None:
        self._old = old
        self._new = new
        self._members = {**new.members, **old.members}
        self._labels = {**_LABELS, **game_of(old).field_labels}

    def difference(self, change: Change) -> Difference:
        name, before, after = self._words(change)
        before, after = _around_the_difference(before, after)
        return Difference(change.path, render(name), before, after)

    def _words(self, change: Change) -> tuple[Text, str, str]:
        values = change.mine, change.theirs
        name: Text
        match change.path:
            case ("portrait",):
                name = self._label("portrait")
                shown = _portrait_words(change)
            case ("ratings", id) if id in self._old.rules.ratings:
                rating = self._old.rules.ratings[id]
                name = rating.name
                levels = [rating.blank if value is ABSENT else value for value in values]
                shown = [render(self._old.game.level_name(self._old, rating, n)) for n in levels]
            case ("picks", id, *rest):
                held = self._old.find(id) or self._new.get(id)
                name, shown = self._pick_words(held, rest, values)
            case _:
                field, name = self._field_at(change.path)
                shown = [self._value(field, value) for value in values]
        return name, shown[0], shown[1]

    def _pick_words(
        self, held: Held, path: list[str], values: tuple[Any, Any]
    ) -> tuple[Text, list[str]]:
        kind = self._old.rules.kinds[held.entry.kind]
        if not path:
            return kind.name, [self._pick(value) for value in values]
        if path == ["level"]:
            return held.title, [self._level(held, value) for value in values]
        fields = {field.id: field for field in kind.fields}
        if path[0] == "fields" and (field := fields.get(path[-1])):
            usual = held.entry.fields.get(field.id, field.default)
            shown = [render(field.show(usual if value is ABSENT else value)) for value in values]
            return joined([held.title, field.name]), shown
        dotted = f"picks.{path[-1]}"
        name = joined([held.title, self._label(dotted)])
        return name, [self._value(dotted, value) for value in values]

    def _pick(self, pick: Any) -> str:
        if pick is ABSENT:
            return ""
        held = self._old.resolve(pick)
        level = self._level(held, held.level) if len(held.entry.levels) > 1 else ""
        return render(joined([held.title, level], " "))

    def _level(self, held: Held, level: int) -> str:
        return render(self._old.game.level_name(self._old, held, level))

    def _field_at(self, path: Path) -> tuple[str, Text]:
        """The path as labels are keyed, which is without the keys of list items, and its name."""
        keys: list[str] = []
        names = []
        containers: list[Any] = [self._old.character, self._new.character]
        for key in path:
            if not isinstance(containers[0], tuple):
                keys.append(key)
                names.append(self._label(".".join(keys)))
            parts = [parts_of(container) for container in containers]
            containers = [each[key] for each in parts if key in each]
        return ".".join(keys), joined(names)

    def _label(self, field: str) -> Text:
        own_name = field.rpartition(".")[2].replace("_", " ").replace("-", " ")
        return self._labels.get(field, own_name.capitalize())

    def _value(self, field: str, value: Any) -> str:
        match value:
            case None | msgspec.UnsetType():
                return ""
            case bool():
                return tr("yes") if value else tr("no")
            case int():
                return minus(value)
            case str():
                return self._word(field, value)
            case Message():
                return render(value)
            case LedgerLine():
                entry = f"{render(value.note)}: {signed(value.amount)}"
                return f"{entry} ({value.date})" if value.date else entry
            case Adjustment():
                target = self._old.game.targets(self._old.rules).get(value.target, value.target)
                return f"{render(target)} {signed(value.amount)} ({value.name})"
            case Entry():
                return self._parts(field, {"summary": value.summary, **value.fields})
            case tuple():
                return "; ".join(self._value(field, item) for item in value)
            case msgspec.Struct() | Mapping():
                return self._parts(field, parts_of(value))
        return str(value)

    def _word(self, field: str, word: str) -> str:
        """A stored word may be one of a few choices, or the id of something with a name."""
        if label := self._labels.get(f"{field}.{word}"):
            return render(label)
        if word in self._members:
            return render(self._members[word].title)
        if held := self._old.find(word) or self._new.find(word):
            return render(held.title)
        if field in _TYPED_FIELDS:
            return word
        rules = self._old.rules
        if named := rules.entries.get(word) or rules.ratings.get(word) or rules.tables.get(word):
            return render(named.name)
        return tr("something since removed") if is_id(word) else word

    def _parts(self, field: str, parts: Mapping[str, Any]) -> str:
        """The parts of one item on a line. Lists within it are left out, if it has a name."""
        words = []
        for key, part in parts.items():
            if not part or ("name" in parts and isinstance(part, tuple)):
                continue
            label = render(self._label(f"{field}.{key}"))
            value = self._value(f"{field}.{key}", part)
            if part is True:
                words.append(label)
            else:
                words.append(f"{label} {value}" if isinstance(part, int) else value)
        return ", ".join(words) or render(self._label(field))


def _portrait_words(change: Change) -> list[str]:
    if change.mine and change.theirs:
        return [tr("A picture"), tr("Another picture")]
    return [tr("A picture") if hash else "" for hash in (change.mine, change.theirs)]


def _around_the_difference(before: str, after: str) -> tuple[str, str]:
    """Long texts are cut down to where they part."""
    if "\n" in before + after:
        my_lines = _own_lines(before, after)
        after = _own_lines(after, before)
        before = my_lines
    if max(len(before), len(after)) <= _LONGEST:
        return before, after
    same = 0
    while before[same : same + 1] == after[same : same + 1] and same < len(before):
        same += 1
    start = max(0, same - _CONTEXT)
    return _excerpt(before, start), _excerpt(after, start)


def _own_lines(text: str, other: str) -> str:
    """With an ellipsis for each run of lines that the other text has too."""
    lines = text.split("\n")
    shared = kept_lines(lines, other.split("\n"))
    shown = []
    for place, line in enumerate(lines):
        if place not in shared:
            shown.append(line)
        elif place - 1 not in shared:
            shown.append("…")
    return "\n".join(shown)


def _excerpt(text: str, start: int) -> str:
    opening = "…" if start else ""
    closing = "…" if len(text) > start + _LONGEST else ""
    return opening + text[start : start + _LONGEST] + closing
