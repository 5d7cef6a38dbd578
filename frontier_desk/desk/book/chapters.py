"""Gathers an export's people and pages into the chapters of a book."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from frontier_desk.desk.book import pages, people
from frontier_desk.desk.book.texts import Texts
from frontier_desk.desk.campaign import journal
from frontier_desk.desk.exporting import gm_screen, printed_pages
from frontier_desk.desk.exporting.export import Export
from frontier_desk.desk.exporting.requests import Audience
from frontier_desk.desk.places import names
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dates import days_between
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.layout.blocks import Block, Page, Passage, Run
from frontier_desk.tabletop.layout.book import Article, Book, Chapter, Cover, Moment, Plate
from frontier_desk.tabletop.messages import Text, name_order, render, say

_EDITIONS: dict[Audience, Text] = {
    "players": say("The players’ book"),
    "gm": say("The GM’s book"),
    "gm-with-secrets": say("The GM’s book, with secrets"),
}


def gathering(export: Export) -> Job[Book]:
    """All of it comes from the export, so it holds only what the audience may be given."""
    return _Gatherer(export).gathering()


class _Gatherer:
    def __init__(self, export: Export) -> None:
        self._export = export
        self._pages = list(filter(pages.has_article, export.pages))
        self._scenes: list[Scene[Any]] = []
        self._in_groups: set[str] = set()
        """Those whose numbers are on their group's sheet."""
        self._titles: dict[str, str] = {}
        self._articles: dict[str, Article] = {}

    def gathering(self) -> Job[Book]:
        yield from stage(self._reading_titles(), 0, 0.2)
        unnamed = {page.id for page in self._pages if page.kind not in ("place", "faction")}
        texts = Texts(self._export, self._titles, [id for id in self._titles if id not in unnamed])
        yield from stage(self._writing_articles(texts), 0.2, 1)
        yield from self._adding_members(texts)
        yield from self._adding_relations(texts)
        timeline = []
        for moment in pages.moments(texts, self._export.pages):
            timeline.append(moment)
            yield None
        heroes = self._heroes()
        chapters = self._chapters(heroes, timeline)
        return Book(self._cover(heroes), chapters, self._export.how_much_is_left_out())

    def _reading_titles(self) -> Job[None]:
        for done, scene in self._export.scenes():
            self._scenes.append(scene)
            self._in_groups.update(scene.character.members)
            self._titles[scene.character.id] = render(scene.character.title)
            yield done
        for person, _ in self._export.acquaintances:
            self._titles[person.id] = person.name
        for page in self._pages:
            self._titles[page.id] = journal.title_of(page)

    def _writing_articles(self, texts: Texts) -> Job[None]:
        export = self._export
        jobs = [
            people.describing(export, texts, each, self._has_sheet(each)) for each in self._scenes
        ]
        jobs += [people.introducing(export, texts, each) for each in export.acquaintances]
        jobs += [pages.describing(export, texts, each, self._titles) for each in self._pages]
        for place, job in enumerate(jobs):
            article = yield from job
            self._articles[article.id] = article
            yield place / len(jobs)

    def _adding_relations(self, texts: Texts) -> Job[None]:
        """Each stands at the end of the article on its first end, or else on its other."""
        name_of = self._export.name_of
        lines = defaultdict(list)
        for relation in self._export.source().relations():
            line = f"{name_of(relation.of)} {relation.word} {name_of(relation.to)}"
            owner = relation.of if relation.of in self._articles else relation.to
            lines[owner].append(Passage(texts.runs(line, italic=True), size=8.5))
            yield None
        for id in lines.keys() & self._articles.keys():
            self._extend(id, lines[id])

    def _adding_members(self, texts: Texts) -> Job[None]:
        """Who belongs to each faction, and who is at each place."""
        everyone = [scene.character for scene in self._scenes]
        everyone += [each.person for each in self._export.acquaintances]
        for kind, heading in (("faction", say("Its people")), ("place", say("Who is here"))):
            named = names.NamedPages(self._pages, kind)
            members = defaultdict(list)
            for person in everyone:
                if page := named.named(getattr(person, names.FIELDS[kind])):
                    members[page.id].append(self._titles[person.id])
                yield None
            for id, titles in members.items():
                runs = texts.runs(" " + ", ".join(sorted(titles, key=name_order)))
                self._extend(id, [Passage([Run(heading, bold=True), *runs], size=9)])
                yield None

    def _extend(self, id: str, blocks: Iterable[Block]) -> None:
        article = self._articles[id]
        self._articles[id] = replace(article, blocks=[*article.blocks, *blocks])

    def _has_sheet(self, scene: Scene[Any]) -> bool:
        sheets = self._export.request.sheets
        if scene.character.story_only or sheets == "nobody":
            return False
        is_hero = scene.character.role == "pc"
        return sheets == "everyone" or (is_hero and scene.character.id not in self._in_groups)

    def _heroes(self) -> list[Article]:
        characters = [scene.character for scene in self._scenes]
        return [self._articles[each.id] for each in characters if each.role == "pc"]

    def _chapters(self, heroes: list[Article], timeline: list[Moment]) -> list[Chapter]:
        taken = {each.id for each in heroes} | {page.id for page in self._pages}
        others = [article for id, article in self._articles.items() if id not in taken]
        others.sort(key=lambda article: name_order(article.title))
        chapters = [
            Chapter(say("The heroes"), heroes),
            Chapter(say("The story so far"), self._on(pages.as_played(self._of("night", "event")))),
            Chapter(say("Places"), self._on(pages.outer_places_first(self._of("place")))),
            Chapter(say("Factions"), self._on(pages.by_title(self._of("faction")))),
            Chapter(printed_pages.PEOPLE, others),
            Chapter(say("Handouts"), self._on(pages.by_date(self._of("handout")))),
            Chapter(say("Notes"), self._on(pages.by_title(self._of("note")))),
            Chapter(say("Timeline"), moments=timeline),
            Chapter(say("Newspapers"), plates=pages.newspapers(self._export)),
            Chapter(say("Character sheets"), plates=self._sheets()),
            Chapter(gm_screen.GM_SCREEN, plates=self._screen()),
        ]
        return [each for each in chapters if each.articles or each.moments or each.plates]

    def _of(self, *kinds: str) -> list[JournalPage]:
        return [page for page in self._pages if page.kind in kinds]

    def _on(self, chosen: Iterable[JournalPage]) -> list[Article]:
        return [self._articles[page.id] for page in chosen]

    def _sheets(self) -> list[Plate]:
        plates = []
        for scene in filter(self._has_sheet, self._scenes):
            id = scene.character.id
            make = partial(self._sheet, scene)
            plates.append(Plate(id=f"sheet {id}", title=self._titles[id], make=make, about=id))
        return plates

    def _sheet(self, scene: Scene[Any]) -> Page:
        return printed_pages.sheet(scene, self._export.picture(scene.character.portrait))

    def _screen(self) -> list[Plate]:
        if self._export.audience == "players":
            return []
        campaign = self._export.source().campaign()
        make = partial(
            gm_screen.screen_page, campaign.name, self._export.desk.blank_scene(campaign)
        )
        return [Plate(id="screen", title=render(gm_screen.GM_SCREEN), make=make)]

    def _cover(self, heroes: list[Article]) -> Cover:
        """The story runs from its first game night to today."""
        campaign = self._export.source().campaign()
        days = sorted(filter(None, [campaign.date, *(each.date for each in self._of("night"))]))
        info = read_game_info(campaign.game)
        return Cover(
            title=campaign.name,
            game=info.name,
            dates=days_between(days[0], days[-1]) if days else "",
            emblem=info.emblem,
            heroes=heroes,
            edition=_EDITIONS[self._export.audience],
        )
