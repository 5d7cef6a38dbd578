"""The columns that all games share, beside each game's own."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from frontier_desk.desk.campaign.cast import split_tags
from frontier_desk.exchange.spreadsheets import has_unknown_prefix, label_of
from frontier_desk.tabletop.character.character import STATUSES
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import choice, flag
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import Refusal, folded, say, squeezed, with_lines

NAME = "Name"
GAME = "Game"
PORTRAIT = "Portrait"
GM_ONLY = "GM only"
ROLES = {"pc": "pc", "playercharacter": "pc", "npc": "npc", "nonplayercharacter": "npc"}
_PUBLIC_TEXT = ("Concept", "Faction", "Whereabouts", "Status", "Tags", "Notes", "Cover name")


def _writer(attribute: str) -> Callable[[Scene[Any]], list[str]]:
    return lambda scene: [getattr(scene.character, attribute)]


def _text_column(header: str, *aliases: str) -> Column[Any]:
    attribute = header.lower().replace(" ", "_")

    def read(scene: Scene[Any], typed: str) -> Scene[Any]:
        return scene.changed(**{attribute: typed})

    return Column(header, read, _writer(attribute), aliases=aliases)


def _notes_column(header: str, *aliases: str) -> Column[Any]:
    """Adds to what is there, so that importing again loses nothing written since."""
    attribute = header.lower()

    def read(scene: Scene[Any], typed: str) -> Scene[Any]:
        return scene.changed(**{attribute: with_lines(getattr(scene.character, attribute), typed)})

    return Column(header, read, _writer(attribute), aliases=aliases)


def _read_role(scene: Scene[Any], typed: str) -> Scene[Any]:
    if role := ROLES.get(squeezed(typed)):
        return scene.changed(role=role)
    return scene.changed(concept=typed)


def _read_tags(scene: Scene[Any], typed: str) -> Scene[Any]:
    tags = {folded(tag): tag for tag in (*scene.character.tags, *split_tags(typed))}
    return scene.changed(tags=tuple(tags.values()))


def _read_game(scene: Scene[Any], typed: str) -> Scene[Any]:
    return scene


def _read_known(scene: Scene[Any], typed: str) -> Scene[Any]:
    """It never lifts a secret."""
    is_known = flag("", say("Known")).read(typed)
    wanted = "known" if is_known else "hidden"
    if scene.character.own_visibility in (wanted, "secret"):
        return scene
    return scene.changed(visibility=wanted)


def _write_known(scene: Scene[Any]) -> list[str]:
    return _yes_if(scene.character.own_visibility == "known")


def _read_gm_only(scene: Scene[Any], typed: str) -> Scene[Any]:
    """Anything but a plain no keeps the character secret."""
    with suppress(Refusal):
        if not flag("", say("GM only")).read(typed):
            return scene
    return scene.changed(visibility="secret")


def _write_gm_only(scene: Scene[Any]) -> list[str]:
    return _yes_if(scene.character.visibility == "secret")


def _yes_if(is_so: bool) -> list[str]:
    return ["yes"] if is_so else []


def _read_status(scene: Scene[Any], typed: str) -> Scene[Any]:
    return scene.changed(status=choice("status", say("Status"), STATUSES).read(typed))


def columns_of(scene: Scene[Any]) -> list[Column[Any]]:
    """In the order in which they are read and written."""
    return [
        _text_column(NAME),
        Column(GAME, _read_game, lambda scene: [scene.game.id]),
        Column("Role", _read_role, lambda scene: [scene.character.role.upper()]),
        _text_column("Concept"),
        _text_column("Faction"),
        _text_column("Whereabouts", "Location"),
        Column("Status", _read_status, _writer("status")),
        Column(
            "Tags", _read_tags, lambda scene: scene.character.tags, is_list=True, aliases=["Tag"]
        ),
        *game_of(scene).columns(scene.rules),
        _notes_column("Notes", "Note"),
        _notes_column("Secrets", "Secret", "GM secrets", "GM notes"),
        _text_column("Cover name"),
        Column(GM_ONLY, _read_gm_only, _write_gm_only),
        Column("Known", _read_known, _write_known),
    ]


def headers_by_label(scene: Scene[Any]) -> dict[str, str]:
    """Each column's header, under every spelling that is understood."""
    found = {}
    for column in columns_of(scene):
        for spelling in (*column.aliases, column.header):
            found[label_of(spelling)] = column.header
    found[label_of(PORTRAIT)] = PORTRAIT
    return found


def meanings_of(titles: Sequence[str], scene: Scene[Any]) -> list[str]:
    """The header that each title stands for, or nothing where its column must be kept secret.

    Text that players read is not taken from under a prefix such as `[Storyteller]`.
    """
    known = headers_by_label(scene)
    public = set(_PUBLIC_TEXT)
    if squeezed(NAME) in map(squeezed, titles):
        public.add(NAME)
    meanings = []
    for title in titles:
        meaning = known.get(label_of(title), "")
        if meaning in public and has_unknown_prefix(title):
            meaning = ""
        meanings.append(meaning)
    return meanings


def marks_secrecy(title: str, cell: str) -> bool:
    """A `Secret` column may say whether someone is secret, instead of what their secret is."""
    if label_of(title) != "secret":
        return False
    try:
        flag("", title).read(cell)
    except Refusal:
        return False
    return True


def row_of(scene: Scene[Any], columns: list[Column[Any]]) -> dict[str, str]:
    """The character's cells, by header."""
    row = {}
    for column in columns:
        items = column.write(scene)
        if column.is_list:
            items = [item.replace(";", ",") for item in items]
        row[column.header] = "; ".join(items)
    return row
