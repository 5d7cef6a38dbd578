"""Spreadsheet columns: how a game's characters are read from cells of text and written to them."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Generic

from frontier_desk.tabletop.character.character import C, Held, Pick
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

_DOTS = "•●⬤*·"
_RATED = re.compile(rf"(.*\S)(?:\s+\(?([0-9]{{1,3}})\)?|\s*\(?([{_DOTS}]+)[○◦]*\)?)", re.DOTALL)
_DETAILED = re.compile(r"([^:(]+?)\s*(?::\s*(.+)|\((.+)\))", re.DOTALL)


@immutable
class Column(Generic[C]):
    """One column of a spreadsheet of characters, and how it is read and written."""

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
    """A column for one rating, headed with its English name."""
    header = english(rating.name)

    def read(scene: Scene[C], typed: str) -> Scene[C]:
        limits = scene.game.rating_limits(scene, rating)
        level = read_level(typed, header, limits.least, limits.most)
        return scene.with_character(scene.character.rated(rating.id, level))

    def write(scene: Scene[C]) -> list[str]:
        return [str(scene.rating(rating.id))]

    return Column(header, read, write, aliases=rating.aliases)


def split_item(item: str) -> tuple[str, int | None]:
    """`Fast Reflexes 2` as its name and its rating, if it has one."""
    found = _RATED.fullmatch(item.rstrip())
    if found is None:
        return item, None
    name = found[1].rstrip(_DOTS + " (")
    if found[2]:
        return name, int(found[2])
    after_name = item[len(name) :]
    return name, sum(letter in _DOTS for letter in after_name)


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


def read_entry(rules: Rules, kind: str, typed: str) -> Entry:
    """Refuses a name that the rules do not have."""
    entry = rules.named(kind, typed)
    if entry is None:
        raise Refusal(say("The rules have no “{item}”.", item=typed[:80]))
    return entry


def read_pick(rules: Rules, kinds: Sequence[str], item: str) -> Pick:
    """The pick that an item such as `Language: Spanish 2` means. Anything else is refused."""
    name, level = split_item(item)
    ends_in_dots = item.rstrip(" )○◦")[-1:] in _DOTS
    # A name may itself end in a number, as Winchester '73 does, but a detail may not.
    if not ends_in_dots and (whole := find_entry(rules, kinds, item)):
        entry, detail = whole
        if level is None or not detail:
            return Pick(entry, min(entry.levels), detail)
    found = find_entry(rules, kinds, name)
    if found is None:
        raise Refusal(say("The rules have no “{item}”.", item=item[:80]))
    entry, detail = found
    if level is None:
        level = min(entry.levels)
    if level not in entry.levels:
        levels = tuple(map(str, entry.levels))
        raise Refusal(say("{name} is rated {levels}.", name=entry.name, levels=levels))
    return Pick(entry, level, detail)


def write_pick(held: Held) -> str:
    """The item, in English, that `read_pick` reads back as this pick."""
    name = english(held.entry.name)
    if held.pick.detail:
        name = f"{name}: {held.pick.detail}"
    _, level_in_detail = split_item(held.pick.detail)
    if len(held.entry.levels) > 1 or level_in_detail is not None:
        return f"{name} {held.level}"
    return name


def pick_column(header: str, *kinds: str, aliases: Sequence[str] = ()) -> Column[Any]:
    """A list of entries. An item that the character has already only has its level set."""

    def read(scene: Scene[C], item: str) -> Scene[C]:
        pick = read_pick(scene.rules, kinds, item)
        for held in scene.held(pick.entry.kind):
            same_entry = held.entry.id == pick.entry.id
            same_detail = squeezed(held.pick.detail) == squeezed(pick.detail)
            stacks = scene.rules.kinds[held.entry.kind].stacks
            if same_entry and same_detail and not stacks:
                return scene.with_pick(held.pick.but(level=pick.level))
        return scene.with_pick(pick)

    def write(scene: Scene[C]) -> list[str]:
        return [write_pick(held) for held in scene.held(*kinds)]

    return Column(header, read, write, is_list=True, aliases=aliases)
