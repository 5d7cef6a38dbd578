"""Spreadsheet columns: how a game's characters are read from cells of text and written to them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from frontier_desk.tabletop.character.character import C, Held, Pick
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

_DOTS = "•●⬤*·"
_RATED = re.compile(rf"(.*\S)(?:\s+\(?([0-9]{{1,3}})\)?|\s*\(?([{_DOTS}]+)[○◦]*\)?)", re.DOTALL)
_DETAILED = re.compile(r"([^:(]+?)\s*(?::\s*(.+)|\((.+)\))", re.DOTALL)


@dataclass(frozen=True)
class Column(Generic[C]):
    header: str
    """In English, whatever the language."""
    read: Callable[[Scene[C], str], Scene[C]]
    """Takes one value, never empty. Raises a `Refusal` if it is not understood."""
    write: Callable[[Scene[C]], Sequence[str]]
    """One value, or the items of a list."""
    is_list: bool = False
    """The cell holds items between semicolons, and `read` takes each in turn."""
    aliases: Sequence[str] = ()


def read_level(typed: str, name: str, least: int, most: int) -> int:
    """A digit, or dots such as `•••○○`."""
    dots = typed.replace(" ", "").rstrip("○◦")
    if not dots.strip(_DOTS):
        typed = str(len(dots))
    return whole_number(re.sub(r"[.,]0+$", "", typed), name, least, most)


def rating_column(rating: Rating) -> Column[Any]:
    header = english(rating.name)

    def read(scene: Scene[C], typed: str) -> Scene[C]:
        level = read_level(typed, header, rating.least, rating.most)
        return scene.with_character(scene.character.rated(rating.id, level))

    return Column(header, read, lambda scene: [str(scene.rating(rating.id))], False, rating.aliases)


def split_item(item: str) -> tuple[str, int | None]:
    """`Fast Reflexes 2` as its name and its rating, if it has one."""
    found = _RATED.fullmatch(item.rstrip())
    if found is None:
        return item, None
    name = found[1].rstrip(_DOTS + " (")
    return name, int(found[2]) if found[2] else sum(map(item[len(name) :].count, _DOTS))


def find_entry(rules: Rules, kinds: Sequence[str], name: str) -> tuple[Entry, str] | None:
    """The entry and the detail in `Name`, `Name: detail` or `Name (detail)`."""
    readings = [(name, "")]
    if found := _DETAILED.fullmatch(name):
        readings.append((found[1], found[2] or found[3]))
    for entry_name, detail in readings:
        for kind in kinds:
            if entry := rules.named(kind, entry_name):
                return entry, entry.stored_detail(detail)
    return None


def read_pick(rules: Rules, kinds: Sequence[str], item: str) -> Pick:
    # A name may itself end in a number, as Winchester '73 does.
    whole = [] if item.rstrip(" )○◦")[-1:] in _DOTS else [(item, None)]
    for name, level in (*whole, split_item(item)):
        found = find_entry(rules, kinds, name)
        if found is None or (found[1] and level is None and split_item(item)[1] is not None):
            continue
        entry, detail = found
        if level is not None and level not in entry.levels:
            levels = tuple(map(str, entry.levels))
            raise Refusal(say("{name} is rated {levels}.", name=entry.name, levels=levels))
        return Pick(entry, min(entry.levels) if level is None else level, detail)
    raise Refusal(say("The rules have no “{item}”.", item=item[:80]))


def write_pick(held: Held) -> str:
    name = english(held.entry.name)
    if held.pick.detail:
        name = f"{name}: {held.pick.detail}"
    rated = len(held.entry.levels) > 1 or split_item(held.pick.detail)[1] is not None
    return f"{name} {held.level}" if rated else name


def pick_column(header: str, *kinds: str, aliases: Sequence[str] = ()) -> Column[Any]:
    """A list of entries. An item that the character has already only has its level set."""

    def read(scene: Scene[C], item: str) -> Scene[C]:
        pick = read_pick(scene.rules, kinds, item)
        for held in scene.held(pick.entry.kind):
            same = (held.entry.id, squeezed(held.pick.detail))
            stacks = scene.rules.kinds[held.entry.kind].stacks
            if same == (pick.entry.id, squeezed(pick.detail)) and not stacks:
                return scene.with_pick(held.pick.but(level=pick.level))
        return scene.with_pick(pick)

    def write(scene: Scene[C]) -> list[str]:
        return [write_pick(held) for held in scene.held(*kinds)]

    return Column(header, read, write, True, aliases)
