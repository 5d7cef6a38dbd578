"""The pages that are the same for every game: cards, posters, journal pages and the handout."""

from collections.abc import Iterable, Sequence
from typing import Any

from frontier_desk.desk.campaign.journal import title_of
from frontier_desk.desk.campaign.links import Links
from frontier_desk.exchange.prose.printed import as_blocks
from frontier_desk.exchange.prose.writer import escaped
from frontier_desk.tabletop.campaign import PAGE_KINDS, Campaign, JournalPage
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout import reference
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Columns,
    CutOuts,
    Headline,
    Page,
    Passage,
    Picture,
    Remark,
    Run,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, render, say


def stat_lines(scene: Scene[Any]) -> list[tuple[Text, Text]]:
    character = scene.character
    lines = [*game_of(scene).stat_block(scene), (say("Notes"), character.notes)]
    lines.append((say("GM secrets"), character.secrets))
    return [(name, text) for name, text in lines if text]


def key_line(scene: Scene[Any]) -> Text:
    numbers = game_of(scene).key_numbers(scene)
    return joined(joined([name, str(value)], " ") for name, value in numbers if value != "")


def stat_text(scene: Scene[Any]) -> str:
    """A stat block to paste anywhere."""
    character = scene.character
    lines = [joined([character.title, character.concept], ", "), key_line(scene)]
    lines += [joined(line, ": ") for line in stat_lines(scene)]
    return "\n".join(map(render, lines))


def stat_markdown(scene: Scene[Any]) -> str:
    character = scene.character
    parts = [f"## {escaped(render(character.title))}"]
    parts += [f"*{escaped(character.concept.strip())}*"] if character.concept.strip() else []
    parts.append(escaped(render(key_line(scene))))
    parts += [f"**{render(name)}:** {escaped(render(text))}" for name, text in stat_lines(scene)]
    return "\n\n".join(parts)


def card(scene: Scene[Any], portrait: bytes | None) -> list[Block]:
    character = scene.character
    heading: list[Block] = [Passage([Run(character.title, bold=True)], size=13)]
    if about := joined([character.concept, character.faction]):
        heading.append(Passage([Run(about, italic=True)], size=8.5))
    if portrait:
        heading = [Columns([[Picture(portrait, 38)], heading], (1, 5))]
    numbers = [
        Score(name, str(value)) for name, value in game_of(scene).key_numbers(scene) if value != ""
    ]
    lines = [
        Passage([Run(name, bold=True), Run("  "), Run(text)], size=8)
        for name, text in stat_lines(scene)
    ]
    half = len(numbers) if len(numbers) <= 6 else (len(numbers) + 1) // 2
    scores = [Scores(numbers[:half]), Scores(numbers[half:])]
    return [*heading, *scores, *game_of(scene).card_tracks(scene), *lines]


def cards(each: Sequence[Sequence[Block]]) -> Page:
    return Page("", say("NPC cards"), "", [CutOuts(each, 2, 220)], headed=False)


def poster(scene: Scene[Any], portrait: bytes | None, crime: str, reward: str) -> Page:
    character = scene.character
    blocks: list[Block] = [
        Headline(say("WANTED"), 104),
        Headline(say("DEAD OR ALIVE"), 26),
        Picture(portrait, 340),
        Headline(character.title, 44),
        Headline(say("for {crime}", crime=crime) if crime else character.concept, 18),
    ]
    blocks.append(Headline(say("REWARD {amount}", amount=reward or "$________"), 50))
    return Page("", character.title, "", blocks, headed=False)


def journal_page(campaign: Campaign, links: Links, page: JournalPage) -> Page:
    overline = joined(
        [
            campaign.name,
            PAGE_KINDS[page.kind],
            say("GM only") if page.visibility == "secret" else "",
        ]
    )
    return Page(overline, title_of(page), long_date(page.date), as_blocks(links.for_gm(page.text)))


def relations_page(campaign: Campaign, lines: Iterable[str]) -> Page:
    return Page(campaign.name, say("Relations"), "", [Remark(line, "plain") for line in lines])


def house_rules(campaign: Campaign, blank: Scene[Any]) -> Page:
    """All that differs from the base game, but for our own defaults."""
    sections: dict[str, list[Block]] = {}
    for topic in reference.topics(blank.rules):
        if topic.origin in ("house", "yours"):
            sections.setdefault(render(topic.heading), []).extend(reference.printed(blank, topic))
    blocks = [Section(heading, blocks) for heading, blocks in sections.items()]
    return Page(game_of(blank).info.name, say("House rules"), campaign.name, blocks)
