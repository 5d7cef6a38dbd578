"""The columns that all games share, beside each game's own."""

from contextlib import suppress
from typing import Any

from frontier_desk.desk.campaign.cast import split_tags
from frontier_desk.exchange.spreadsheets import label_of
from frontier_desk.tabletop.character.character import STATUSES
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import choice, flag
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import Refusal, folded, say, squeezed, with_lines

NAME, GAME, PORTRAIT = "Name", "Game", "Portrait"
ROLES = {"pc": "pc", "playercharacter": "pc", "npc": "npc", "nonplayercharacter": "npc"}


def _text_column(header: str, *aliases: str) -> Column[Any]:
    attribute = header.lower()
    return Column(
        header,
        lambda scene, typed: scene.changed(**{attribute: typed}),
        lambda scene: [getattr(scene.character, attribute)],
        aliases=aliases,
    )


def _notes_column(header: str, *aliases: str) -> Column[Any]:
    """Adds to what is there, so that importing again loses nothing written since."""
    attribute = header.lower()

    def read(scene: Scene[Any], typed: str) -> Scene[Any]:
        return scene.changed(**{attribute: with_lines(getattr(scene.character, attribute), typed)})

    return Column(header, read, lambda scene: [getattr(scene.character, attribute)], False, aliases)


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
    if scene.character.visibility == "secret":
        return scene
    return scene.changed(visibility="known" if is_known else "hidden")


def _write_known(scene: Scene[Any]) -> list[str]:
    return ["yes"] if scene.character.own_visibility == "known" else []


def _read_gm_only(scene: Scene[Any], typed: str) -> Scene[Any]:
    """Anything but a plain no keeps the character secret."""
    with suppress(Refusal):
        if not flag("", say("GM only")).read(typed):
            return scene
    return scene.changed(visibility="secret")


def _write_gm_only(scene: Scene[Any]) -> list[str]:
    return ["yes"] if scene.character.visibility == "secret" else []


def columns_of(scene: Scene[Any]) -> list[Column[Any]]:
    """In the order in which they are read and written."""
    status = choice("status", say("Status"), STATUSES)
    return [
        _text_column(NAME),
        Column(GAME, _read_game, lambda scene: [scene.game.id]),
        Column("Role", _read_role, lambda scene: [scene.character.role.upper()]),
        _text_column("Concept"),
        _text_column("Faction"),
        _text_column("Whereabouts", "Location"),
        Column(
            "Status",
            lambda scene, typed: scene.changed(status=status.read(typed)),
            lambda scene: [scene.character.status],
        ),
        Column("Tags", _read_tags, lambda scene: scene.character.tags, True, ["Tag"]),
        *game_of(scene).columns(scene.rules),
        _notes_column("Notes", "Note"),
        _notes_column("Secrets", "Secret", "GM secrets", "GM notes"),
        Column("GM only", _read_gm_only, _write_gm_only),
        Column("Known", _read_known, _write_known),
    ]


def headers_by_label(scene: Scene[Any]) -> dict[str, str]:
    found = {
        label_of(spelling): column.header
        for column in columns_of(scene)
        for spelling in (*column.aliases, column.header)
    }
    return found | {label_of(PORTRAIT): PORTRAIT}


def row_of(scene: Scene[Any], columns: list[Column[Any]]) -> dict[str, str]:
    def cell(column: Column[Any]) -> str:
        items = column.write(scene)
        return "; ".join(item.replace(";", ",") if column.is_list else item for item in items)

    return {column.header: cell(column) for column in columns}
