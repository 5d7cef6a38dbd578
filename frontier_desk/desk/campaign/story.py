"""Who a character is, apart from their numbers."""

from typing import Any

from frontier_desk.tabletop.character.character import C, Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.money import bounty_text

_WHO_THEY_ARE = (
    *("id", "name", "concept", "role", "portrait", "emblem", "player", "age"),
    *("look", "voice", "want", "aliases", "own_fields", "notes", "secrets", "cover_name"),
    *("tags", "faction", "whereabouts", "status", "visibility", "extra", "exchanges"),
    *("note_checksum", "bounty"),
)


def with_numbers_of(character: Character, other: C) -> C:
    """The same person, with the other's numbers, gear and state of play."""
    return other.but(**{name: getattr(character, name) for name in _WHO_THEY_ARE})


def has_numbers(scene: Scene[Any]) -> bool:
    """Whether any rating or pick differs from a blank sheet's."""
    blank = game_of(scene).blank_scene(scene.rules)
    if any(scene.rating(id) != blank.rating(id) for id in scene.rules.ratings):
        return True
    return _entry_ids(scene) != _entry_ids(blank)


def _entry_ids(scene: Scene[Any]) -> list[str]:
    return [pick.entry.id for pick in scene.character.picks]


def without_secrets(character: C) -> C:
    """Without what goes out only with secrets. Secret passages in the notes stay."""
    return character.but(secrets="", want="", aliases=(), own_fields=())


def story_lines(character: Character) -> list[tuple[Text, str]]:
    """Look, voice, want, aliases, bounty and the GM's own fields, as far as they are filled in.

    For an NPC without numbers, who has little else, whereabouts are among them.
    """
    lines: list[tuple[Text, str]] = [
        (say("Look"), character.look),
        (say("Voice"), character.voice),
        (say("Want"), character.want),
        (say("Aliases"), ", ".join(character.aliases)),
        (say("Bounty"), bounty_text(character.bounty)),
    ]
    if character.story_only:
        lines.append((say("Whereabouts"), character.whereabouts))
    lines += [(field.name, field.text) for field in character.own_fields]
    return [(name, text) for name, text in lines if text]
