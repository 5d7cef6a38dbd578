"""The book's articles on people: a face, the numbers that the reader may have, and their story."""

from collections.abc import Iterable
from typing import Any

from frontier_desk.desk.book.texts import Texts
from frontier_desk.desk.campaign.story import story_lines
from frontier_desk.desk.exporting import printed_pages
from frontier_desk.desk.exporting.export import Acquaintance, Export
from frontier_desk.desk.exporting.stat_blocks import key_line
from frontier_desk.desk.summary import key_numbers
from frontier_desk.tabletop.character.character import STATUSES, Character
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.emblems import emblem_of
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Aside, Block, Passage, Picture, Run
from frontier_desk.tabletop.layout.book import Article
from frontier_desk.tabletop.messages import Text, joined, render, say

_NUMBERS_SIZE = 8
_FACE = 40


def describing(export: Export, texts: Texts, scene: Scene[Any], has_sheet: bool) -> Job[Article]:
    """Someone who has a sheet in the book needs only their key numbers here."""
    character: Character = scene.character
    blocks = _introduction(
        texts, joined([character.concept, character.faction, character.whereabouts])
    )
    blocks += yield from texts.setting(character.notes)
    if story := story_lines(character.but(whereabouts="")):
        blocks.append(_labelled(story, size=9.5))
    if not character.story_only:
        blocks.append(Aside(_numbers(scene, has_sheet)))
    if secrets := (yield from texts.setting(character.secrets)):
        blocks.append(Aside(secrets, say("GM secrets")))
    return Article(
        id=character.id,
        title=render(character.title),
        blocks=blocks,
        facts=_facts(character),
        likeness=Picture(export.picture(character.portrait), _FACE, emblem_of(character)),
        aliases=list(filter(None, (character.cover_name, *character.aliases))),
    )


def introducing(export: Export, texts: Texts, acquaintance: Acquaintance) -> Job[Article]:
    """An NPC as the players know them."""
    person = acquaintance.person
    blocks = _introduction(texts, printed_pages.about(person))
    blocks += yield from texts.setting(acquaintance.notes)
    likeness = Picture(export.picture(person.portrait), _FACE, person.emblem)
    return Article(id=person.id, title=person.name, blocks=blocks, likeness=likeness)


def _introduction(texts: Texts, about: Text) -> list[Block]:
    runs = texts.runs(about, italic=True)
    return [Passage(runs, size=9.5)] if runs else []


def _facts(character: Character) -> list[Text]:
    facts: list[Text] = []
    if character.cover_name:
        facts.append(say("also “{alias}”", alias=character.cover_name))
    if character.is_person and character.age:
        facts.append(say("Age {age}", age=character.age))
    if character.player:
        facts.append(say("Played by {player}", player=character.player))
    if character.status != "alive":
        facts.append(STATUSES[character.status])
    if character.visibility == "secret":
        facts.append(say("GM only"))
    return facts


def _numbers(scene: Scene[Any], has_sheet: bool) -> list[Block]:
    scores = [(name, str(value)) for name, value in key_numbers(scene)]
    blocks: list[Block] = [_labelled(scores, size=8.5)]
    if not has_sheet:
        mounts = [(mount.character.title, key_line(mount)) for mount in mounts_of(scene)]
        blocks.append(_labelled([*game_of(scene).stat_block(scene), *mounts], _NUMBERS_SIZE))
    return blocks


def _labelled(lines: Iterable[tuple[Text, Text]], size: float) -> Passage:
    """One paragraph, in which each part follows its name in bold."""
    runs = []
    for name, text in lines:
        if words := render(text):
            runs += [Run("   "), Run(name, bold=True), Run(f"\N{NO-BREAK SPACE}{words}")]
    return Passage(runs[1:], size=size)
