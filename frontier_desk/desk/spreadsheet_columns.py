"""The columns that all games share, beside each game's own."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from frontier_desk.desk.campaign import story
from frontier_desk.desk.campaign.tags import retagged, split_tags
from frontier_desk.tabletop.character.character import STATUSES, OwnField
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.creatures import CREATURE
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import choice, flag
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.languages import spellings_of
from frontier_desk.tabletop.messages import (
    Refusal,
    Text,
    english,
    folded,
    say,
    squeezed,
    with_lines,
)
from frontier_desk.tabletop.money import read_reward

NAME = "Name"
GAME = "Game"
PORTRAIT = "Portrait"
GM_ONLY = "GM only"
RIDER = "Rider"
SECRET_HEADERS = ("Want", "Aliases", "Own fields", "Secrets", "Cover name", GM_ONLY)
"""The columns that a spreadsheet without secrets does not have."""
_ROLES: dict[str, Sequence[Text]] = {
    "pc": (say("PC"), say("Player character")),
    "npc": (say("NPC"), "Non-player character"),
}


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


def role_named(typed: str) -> str:
    """`pc` or `npc`, or nothing for any other words."""
    for role, names in _ROLES.items():
        if any(squeezed(typed) in spellings_of(name) for name in names):
            return role
    return ""


def _read_role(scene: Scene[Any], typed: str) -> Scene[Any]:
    if role := role_named(typed):
        return scene.changed(role=role)
    return scene.changed(concept=typed)


def _read_tags(scene: Scene[Any], typed: str) -> Scene[Any]:
    return scene.changed(tags=retagged(scene.character.tags, split_tags(typed)))


def _read_elsewhere(scene: Scene[Any], typed: str) -> Scene[Any]:
    """For a cell that says where its row belongs, which the import as a whole deals with."""
    return scene


def _read_alias(scene: Scene[Any], typed: str) -> Scene[Any]:
    aliases = {folded(alias): alias for alias in (*scene.character.aliases, typed)}
    return scene.changed(aliases=tuple(aliases.values()))


def _write_aliases(scene: Scene[Any]) -> list[str]:
    return list(scene.character.aliases)


def _read_own_fields(scene: Scene[Any], typed: str) -> Scene[Any]:
    """A line for each, as in `Price: $40`. A field of the same name gets the new text."""
    fields = list(scene.character.own_fields)
    unread = {folded(field.name): place for place, field in enumerate(fields)}
    for line in typed.splitlines():
        name, _, text = (part.strip() for part in f"{line} ".partition(": "))
        if folded(name) in unread:
            place = unread.pop(folded(name))
            fields[place] = fields[place].but(text=text)
        elif name or text:
            fields.append(OwnField(name or "?", text))
    return scene.changed(own_fields=tuple(fields))


def _write_own_fields(scene: Scene[Any]) -> list[str]:
    lines = [f"{field.name}: {field.text}".strip() for field in scene.character.own_fields]
    return ["\n".join(lines)]


def _read_creature(scene: Scene[Any], typed: str) -> Scene[Any]:
    """It is read before the numbers, which then go on a creature's blank sheet."""
    if not flag("", say("Creature")).read(typed) or scene.character.creature:
        return scene
    if story.has_numbers(scene):
        raise Refusal(say("{name} has a person’s numbers already.", name=scene.character.title))
    blank = game_of(scene).blank_scene(scene.rules, CREATURE)
    return scene.with_character(story.with_numbers_of(scene.character, blank.character))


def _read_story_only(scene: Scene[Any], typed: str) -> Scene[Any]:
    """It is read after the numbers, and never hides any."""
    character = scene.character
    is_asked = bool(flag("", say("Story only")).read(typed))
    may_be = character.role == "npc" and character.is_person and not story.has_numbers(scene)
    return scene.changed(story_only=is_asked and may_be)


def _of_numbers(column: Column[Any]) -> Column[Any]:
    """An NPC without numbers leaves a game's column empty, and gains numbers from a filled one."""

    def read(scene: Scene[Any], typed: str) -> Scene[Any]:
        if scene.character.story_only:
            scene = scene.changed(story_only=False)
        return column.read(scene, typed)

    def write(scene: Scene[Any]) -> Sequence[str]:
        return [] if scene.character.story_only else column.write(scene)

    return replace(column, read=read, write=write)


def _creature_columns(scene: Scene[Any]) -> list[Column[Any]]:
    if not game_of(scene).info.creatures:
        return []
    return [
        Column("Creature", _read_creature, lambda scene: _yes_if(scene.character.creature)),
        Column(RIDER, _read_elsewhere, lambda scene: []),
    ]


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


def _bounty_column(scene: Scene[Any]) -> Column[Any]:
    """In a game whose experience is called Bounty, that header would be misread."""

    def read(scene: Scene[Any], typed: str) -> Scene[Any]:
        dollars, in_words = read_reward(typed)
        if in_words:
            raise Refusal(say("A bounty is whole dollars, not “{typed}”.", typed=typed[:40]))
        return scene.changed(bounty=dollars)

    def write(scene: Scene[Any]) -> list[str]:
        return [str(scene.character.bounty or "")]

    if english(game_of(scene).currency) == "Bounty":
        return Column("Reward", read, write)
    return Column("Bounty", read, write, aliases=["Reward"])


def columns_of(scene: Scene[Any]) -> list[Column[Any]]:
    """In the order in which they are read and written."""
    return [
        _text_column(NAME),
        Column(GAME, _read_elsewhere, lambda scene: [scene.game.id]),
        Column("Role", _read_role, lambda scene: [scene.character.role.upper()]),
        _text_column("Concept"),
        _text_column("Faction"),
        _text_column("Whereabouts", "Location"),
        Column("Status", _read_status, _writer("status")),
        _bounty_column(scene),
        Column(
            "Tags", _read_tags, lambda scene: scene.character.tags, is_list=True, aliases=["Tag"]
        ),
        *_creature_columns(scene),
        *map(_of_numbers, game_of(scene).columns(scene.rules)),
        Column("Story only", _read_story_only, lambda scene: _yes_if(scene.character.story_only)),
        _text_column("Player"),
        _text_column("Age"),
        _text_column("Look", "Appearance"),
        _text_column("Voice"),
        _text_column("Want", "Wants"),
        Column("Aliases", _read_alias, _write_aliases, is_list=True, aliases=["Alias"]),
        Column("Own fields", _read_own_fields, _write_own_fields),
        _notes_column("Notes", "Note"),
        _notes_column("Secrets", "Secret", "GM secrets", "GM notes"),
        _text_column("Cover name"),
        Column(GM_ONLY, _read_gm_only, _write_gm_only),
        Column("Known", _read_known, _write_known),
    ]


def row_of(scene: Scene[Any], columns: list[Column[Any]]) -> dict[str, str]:
    """The character's cells, by header."""
    row = {}
    for column in columns:
        items = column.write(scene)
        if column.is_list:
            items = [item.replace(";", ",") for item in items]
        row[column.header] = "; ".join(items)
    return row
