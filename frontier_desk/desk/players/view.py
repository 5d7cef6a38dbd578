"""The one way out to players: a campaign's things, as the values that they may be given."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from frontier_desk.desk.campaign import journal, rolling
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.desk.players.fights import players_fight
from frontier_desk.desk.players.names import public_title
from frontier_desk.desk.players.rolls import RollReader
from frontier_desk.desk.players.values import (
    PlayersCampaign,
    PlayersFight,
    PlayersMap,
    PlayersPage,
    PlayersPerson,
    PlayersPin,
    PlayersRelation,
    PlayersRoll,
    PlayersRule,
    PlayersSheet,
)
from frontier_desk.desk.roster import visibility_among
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.tree import Prose
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout import reference
from frontier_desk.tabletop.messages import name_order, render


class PlayersView:
    """A campaign as it stands. It remembers what it has read, so make a new one after a change.

    Asking for something that players may not see, or that is gone, gives None.
    """

    def __init__(self, desk: Desk, campaign_id: str) -> None:
        self._desk = desk
        self._campaign_id = campaign_id
        self._copies = AllowedCopies(desk, campaign_id, ["known"])

    @property
    def copies(self) -> AllowedCopies:
        """What the values are made from, for a file that another library must be able to read."""
        return self._copies

    def campaign(self) -> PlayersCampaign:
        """The campaign's name, game and date."""
        campaign = self._desk.campaign(self._campaign_id)
        game_name = render(self._desk.game(self._campaign_id).info.name)
        return PlayersCampaign(name=campaign.name, game=game_name, date=campaign.date)

    def people(self) -> dict[str, str]:
        """The public names of the heroes and then of the others, by id. Extras are not listed."""
        found = []
        owners = self._desk.roster.owners(self._campaign_id)
        for summary in self._desk.roster.find(self._campaign_id):
            if visibility_among(summary, owners) == "known":
                name = self._copies.line(summary.cover_name or summary.title)
                found.append((summary.role != "pc", name_order(name), summary.id, name))
        return {id: name for _, _, id, name in sorted(found)}

    def person(self, id: str) -> PlayersPerson | None:
        """Someone known."""
        if not self._copies.shows(id):
            return None
        summary = self._desk.roster.of(self._campaign_id)[id]
        is_hero = summary.role == "pc"
        if summary.cover_name:
            return PlayersPerson(
                id=id,
                name=self._copies.line(summary.cover_name),
                portrait=summary.portrait,
                emblem=summary.public_emblem,
                is_hero=is_hero,
                status=summary.status,
                bounty=self._copies.bounty(id),
            )
        return PlayersPerson(
            id=id,
            name=self._copies.line(summary.title),
            portrait=summary.portrait,
            emblem=summary.public_emblem,
            is_hero=is_hero,
            status=summary.status,
            concept=self._copies.line(summary.concept),
            faction=self._copies.label(summary.faction),
            whereabouts=self._copies.label(summary.whereabouts),
            members=tuple(filter(self._copies.shows, summary.members)),
            bounty=self._copies.bounty(id),
        )

    def notes(self, id: str) -> str:
        """A known person's notes, as Markdown. Those of one under a cover name may tell on them."""
        if not self._copies.shows(id):
            return ""
        character = self._desk.character(id)
        if character.cover_name:
            return ""
        return self._copies.text(character.notes)

    def text(self, markdown: str) -> str:
        """Any Markdown of this campaign, such as one passage, as players may read it."""
        return self._copies.text(markdown)

    def prose(self, markdown: str) -> Prose:
        """`text`, parsed and with the words of its links filled in."""
        return self._copies.links.for_players(markdown)

    def sheet(self, id: str) -> PlayersSheet | None:
        """A hero's sheet, laid out for a screen."""
        person = self.person(id)
        scene = self.hero_scene(id)
        if person is None or scene is None:
            return None
        game = game_of(scene)
        tagline = render(game.tagline(scene))
        return PlayersSheet(person=person, tagline=tagline, blocks=game.screen(scene))

    def hero_scene(self, id: str) -> Scene[Any] | None:
        """A hero rebuilt from the allowed fields, as the other players may see them."""
        summary = self._desk.roster.of(self._campaign_id).get(id)
        if summary is None or summary.role != "pc" or not self._copies.shows(id):
            return None
        scene = self._copies.scene(id)
        if scene is None:
            return None
        members = {}
        for member_id, member in scene.members.items():
            if member.role == "pc":
                members[member_id] = self._as_known(member)
        hero = self._as_known(scene.character)
        hero = hero.but(members=tuple(id for id in hero.members if id in members))
        return scene.but(character=hero, members=members)

    def _as_known(self, hero: Any) -> Any:
        person = self.person(hero.id)
        assert person
        if not self._desk.roster.of(self._campaign_id)[hero.id].cover_name:
            return hero
        return hero.but(name=person.name, concept="", faction="", whereabouts="", notes="")

    def pages(self) -> list[PlayersPage]:
        """The known pages, oldest first. They are without their texts, which `page` gives."""
        found = []
        for original in journal.pages(self._desk, self._campaign_id):
            if copy := self._copies.page(original.but(text="")):
                page = _page(copy)
                if page.is_only_a_line and without_passages(original.text).strip():
                    page = replace(page, is_only_a_line=False)
                found.append(page)
        return found

    def page(self, id: str) -> PlayersPage | None:
        """A known page."""
        copy = self._page_copy(id)
        return _page(copy) if copy else None

    def _page_copy(self, id: str) -> JournalPage | None:
        if id not in self._copies.links.targets or not self._desk.is_live("pages", id):
            return None
        return self._copies.page(journal.page(self._desk, id))

    def map(self, id: str) -> PlayersMap | None:
        """The map of a known page, with the pins of what is known."""
        copy = self._page_copy(id)
        if copy is None or not copy.map:
            return None
        pins = []
        for target, (across, down) in copy.pins.items():
            is_person = not self._copies.links.targets[target].is_page
            name = self.name_of(target)
            pins.append(PlayersPin(name=name, across=across, down=down, is_person=is_person))
        return PlayersMap(title=journal.title_of(copy), picture=copy.map, pins=tuple(pins))

    def name_of(self, id: str) -> str:
        """What players call a person or a page. It is empty if they do not know of it."""
        if person := self.person(id):
            return person.name
        target = self._copies.links.targets.get(id)
        if target and target.is_page and target.visibility == "known":
            return self._copies.line(target.cover_name or target.name)
        return ""

    def relations(self, of: str = "") -> list[PlayersRelation]:
        """Those that are not secret, between known pages and people who go by their own names."""
        found = []
        for relation in self._copies.relations(of):
            found.append(PlayersRelation(of=relation.of, word=relation.word, to=relation.to))
        return found

    def rules(self) -> list[PlayersRule]:
        """Everything in force that is not secret."""
        blank = self._desk.game(self._campaign_id).blank_scene(self._copies.rules)
        found = []
        for topic in reference.topics(blank.rules):
            rule = PlayersRule(
                heading=render(topic.heading),
                name=render(topic.rule.name),
                is_house_rule=topic.origin in ("house", "yours"),
                blocks=reference.printed(blank, topic),
            )
            found.append(rule)
        return found

    def fight(self, id: str) -> PlayersFight | None:
        """A fight that has been shown or has begun."""
        if not self._desk.is_live("fights", id):
            return None
        fight = players_fight(self._desk.fight_scene(id), self.campaign().date)
        return fight and replace(fight, title=public_title(fight.title, self._copies.links))

    def rolls(self, count: int) -> list[PlayersRoll]:
        """The public ones among the latest `count` rolls, newest first."""
        entries = rolling.log(self._desk, self._campaign_id, count)
        return [roll for roll in map(self._roll_reader.roll, entries) if roll]

    @cached_property
    def _roll_reader(self) -> RollReader:
        return RollReader(self._desk, self._campaign_id)

    def picture(self, hash: str) -> bytes | None:
        """The picture that one of the values names."""
        return self._desk.attachment(hash) if hash else None


def _page(copy: JournalPage) -> PlayersPage:
    title = journal.title_of(copy)
    return PlayersPage(
        id=copy.id,
        title=title,
        kind=copy.kind,
        date=copy.date,
        text=copy.text,
        has_map=bool(copy.map),
        until=copy.until,
        is_only_a_line=copy.is_only_a_line,
        prop=copy.prop,
    )
