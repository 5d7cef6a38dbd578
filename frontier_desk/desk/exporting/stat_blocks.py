"""A character's numbers as lines of text, for the clipboard, Markdown and cards."""

from collections.abc import Sequence
from typing import Any

from frontier_desk.desk.campaign.story import story_lines
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.desk.summary import key_numbers
from frontier_desk.exchange.prose.spellings import readable
from frontier_desk.exchange.prose.writer import escaped
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Text, joined, render, say
from frontier_desk.tabletop.visibility import Visibility


def stat_lines(scene: Scene[Any]) -> list[tuple[Text, Text]]:
    """The game's labelled lines, then the story, the notes and any secrets that the scene has."""
    lines: list[tuple[Text, Text]] = []
    if not scene.character.story_only:
        lines += game_of(scene).stat_block(scene)
    lines += story_lines(scene.character)
    lines.append((say("Notes"), readable(scene.character.notes)))
    lines.append((say("GM secrets"), scene.character.secrets))
    return [(name, text) for name, text in lines if text]


def key_line(scene: Scene[Any]) -> Text:
    """The key numbers side by side."""
    numbers = []
    for name, value in key_numbers(scene):
        if value != "":
            numbers.append(joined([name, str(value)], " "))
    return joined(numbers)


def stat_text(scene: Scene[Any]) -> str:
    """A stat block in plain text."""
    character = scene.character
    lines = [joined([character.title, character.concept], ", "), key_line(scene)]
    for line in stat_lines(scene):
        lines.append(joined(line, ": "))
    return "\n".join(filter(None, map(render, lines)))


def stat_markdown(scene: Scene[Any]) -> str:
    """A stat block under a heading of the second level."""
    parts = [f"## {escaped(render(scene.character.title))}"]
    if concept := scene.character.concept.strip():
        parts.append(f"*{escaped(concept)}*")
    parts.append(escaped(render(key_line(scene))))
    for name, text in stat_lines(scene):
        parts.append(f"**{render(name)}:** {escaped(render(text))}")
    return "\n\n".join(filter(None, parts))


def numbers_markdown(scene: Scene[Any]) -> str:
    """The game's part of a stat block alone. An NPC without numbers has none."""
    if scene.character.story_only:
        return ""
    parts = [escaped(render(key_line(scene)))]
    for name, text in game_of(scene).stat_block(scene):
        if text:
            parts.append(f"**{escaped(render(name))}:** {escaped(render(text))}")
    return "\n\n".join(filter(None, parts))


def for_clipboard(desk: Desk, campaign_id: str, ids: Sequence[str]) -> Job[str]:
    """Stat blocks without GM secrets. The caller asks first if a character is secret."""
    shown: set[Visibility] = {"known", "hidden"}
    blocks = []
    copies = AllowedCopies(desk, campaign_id, shown)
    with_secret_people = AllowedCopies(desk, campaign_id, {*shown, "secret"})
    for place, id in enumerate(ids):
        yield place / len(ids)
        if scene := copies.scene(id) or with_secret_people.scene(id):
            blocks.append(stat_text(scene))
    return "\n\n".join(blocks)
