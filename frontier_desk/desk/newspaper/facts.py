"""What the players know of a game night, as plain values. An issue is worded from these alone."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from frontier_desk.desk.campaign import calendar, fights, journal
from frontier_desk.desk.campaign.posters import posters_of
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.newspaper.public_words import excerpt
from frontier_desk.desk.nights import recaps
from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.desk.players.notes import without_secret_passages
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.dates import day_of
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.money import bounty_text
from frontier_desk.tabletop.night import Fought, Recap
from frontier_desk.tabletop.props.poster import Poster

_DAYS_AHEAD = 30
_LONGEST_QUOTE = 420
_LONGEST_DESCRIPTION = 240


class Person(NamedTuple):
    """Of someone under a cover name, only that name is given."""

    name: str
    calling: str = ""
    whereabouts: str = ""
    is_hero: bool = False


class Fighters(NamedTuple):
    """Several fighters, of whom only some can be named."""

    names: tuple[str, ...] = ()
    strangers: int = 0
    creatures: int = 0

    @property
    def size(self) -> int:
        return len(self.names) + self.strangers + self.creatures


@immutable(kw_only=True)
class FightFacts:
    """What the players saw of a fight."""

    title: str
    day: date | None
    posse: Fighters
    opposition: Fighters
    is_over: bool
    winner: Side | None
    killed: Fighters
    felled: Fighters
    fled: Fighters


class Wanted(NamedTuple):
    """What a poster says."""

    heading: str
    name: str
    reward: str
    emblem: str
    is_new: bool = False


class Quotation(NamedTuple):
    """The GM's words, and the place or faction that they are about, if any."""

    subject: str
    words: str


class Dated(NamedTuple):
    day: date
    line: str


@immutable(kw_only=True)
class Facts:
    today: date | None = None
    fights: Sequence[FightFacts] = ()
    deaths: Sequence[Person] = ()
    wounded: Sequence[Person] = ()
    arrivals: Sequence[Person] = ()
    wanted: Sequence[Wanted] = ()
    revelations: Sequence[Quotation] = ()
    discoveries: Sequence[Quotation] = ()
    """Places and factions that the players came to know."""
    past: Sequence[Dated] = ()
    coming: Sequence[Dated] = ()


def _notice_of(poster: Poster) -> Wanted:
    return Wanted(
        heading=poster.heading,
        name=poster.name.strip(),
        reward=poster.reward_in_words.strip() or bounty_text(poster.reward),
        emblem=poster.emblem,
    )


class Reporter:
    """Gathers the facts of one closed night.

    Wounds heal and bounties change, so they are told only while the night `is_fresh`.
    """

    def __init__(self, desk: Desk, campaign_id: str, night: JournalPage, *, is_fresh: bool) -> None:
        self._desk = desk
        self._campaign_id = campaign_id
        self._is_fresh = is_fresh
        self._copies = AllowedCopies(desk, campaign_id, ["known"])
        self._cast = desk.roster.of(campaign_id)
        self._whole = night.night.recap or Recap()
        self._recap = recaps.for_players(desk, campaign_id, self._whole)
        self._first_day = day_of(night.date)
        self._last_day = day_of(night.until or night.date)
        everything = journal.pages(desk, campaign_id)
        self._pages = {page.id: page for page in everything if page.visibility == "known"}
        standing = {fight.id for fight in fights.fights(desk, campaign_id)}
        fought = [each for each in self._recap.fights if each.fight in standing]
        self._fights = [(each, desk.fight_scene(each.fight)) for each in fought]
        self._last_fight = {id: scene for _, scene in self._fights for id in scene.fight.ids}

    def facts(self) -> Facts:
        """Each list is in the order in which it should be told."""
        deaths = self._people(self._recap.deaths)
        events = list(self._events())
        return Facts(
            today=self._last_day,
            fights=[self._fight_facts(fought, scene) for fought, scene in self._fights],
            deaths=sorted(deaths, key=lambda person: not person.is_hero),
            wounded=self._people(self._badly_hurt()),
            arrivals=self._people(self._newcomers()),
            wanted=list(self._wanted()),
            revelations=list(self._revelations()),
            discoveries=list(self._discoveries()),
            past=[each for each in events if not self._is_ahead(each.day)],
            coming=[each for each in events if self._is_ahead(each.day)],
        )

    # People

    def _name(self, id: str) -> str:
        """Empty for anyone whom the players do not know."""
        if not self._copies.shows(id):
            return ""
        summary = self._cast[id]
        return " ".join(self._copies.line(summary.cover_name or summary.name).split())

    def _people(self, ids: Sequence[str]) -> list[Person]:
        people = []
        for id in filter(self._name, ids):
            summary = self._cast[id]
            if summary.is_group:
                continue
            person = Person(self._name(id), is_hero=summary.role == "pc" and not summary.creature)
            if not summary.cover_name:
                calling = self._copies.label(summary.concept).strip(" .")
                whereabouts = self._copies.label(summary.whereabouts).strip(" .")
                person = person._replace(calling=calling, whereabouts=whereabouts)
            people.append(person)
        return people

    def _newcomers(self) -> list[str]:
        """Whoever came to a fight is told of there."""
        met = [self._cast[id] for id in self._recap.met if id not in self._last_fight]
        return [each.id for each in met if each.status == "alive" and not each.creature]

    def _badly_hurt(self) -> list[str]:
        """Only the players' own characters, since an NPC's wounds are the GM's."""
        if not self._is_fresh:
            return []
        fighters = [self._cast[id] for id in self._last_fight if id in self._cast]
        heroes = [each for each in fighters if each.role == "pc" and not each.creature]
        living = [each for each in heroes if each.status == "alive"]
        return [each.id for each in living if each.injury in ("badly-hurt", "down")]

    def _wanted(self) -> Iterator[Wanted]:
        """The night's new posters and then the bounties that still stand, but not the dead."""
        posted: set[str] = set()
        for id in self._recap.learned:
            poster = self._pages[id].prop
            pinned = self._pages[id].pinned
            if isinstance(poster, Poster) and set(pinned).isdisjoint(self._recap.deaths):
                posted.update(pinned)
                yield _notice_of(without_secret_passages(poster))._replace(is_new=True)
        if not self._is_fresh:
            return
        for id, summary in self._cast.items():
            if not summary.bounty or summary.status == "dead" or id in posted:
                continue
            if self._name(id) and (dollars := self._copies.bounty(id)):
                *_, latest = posters_of(self._pages.values(), id).values()
                notice = _notice_of(without_secret_passages(latest))
                yield notice._replace(name=self._name(id), reward=bounty_text(dollars))

    # Fights

    def _fight_facts(self, fought: Fought, scene: AnyFightScene) -> FightFacts:
        posse = self._who_fought(scene, "posse")
        opposition = self._who_fought(scene, "opposition")
        fled = [id for id in [*opposition, *posse] if scene.fight.fighter(id).fled]
        on_sick_list = self._badly_hurt()
        killed = []
        felled = []
        for id in [*opposition, *posse]:
            if id in fled or self._last_fight[id] is not scene:
                continue
            if scene.member(id).status != "dead":
                if self._is_fresh and not scene.stands(id) and id not in on_sick_list:
                    felled.append(id)
            elif scene.members[id].extra or id in self._whole.deaths:
                killed.append(id)
        return FightFacts(
            title=self._copies.label(scene.fight.name).strip(),
            day=self._day_of_fight(day_of(scene.fight.date)),
            posse=self._fighters(scene, posse),
            opposition=self._fighters(scene, opposition),
            is_over=fought.outcome != recaps.GOES_ON,
            winner=recaps.winner_of(fought),
            killed=self._fighters(scene, killed),
            felled=self._fighters(scene, felled),
            fled=self._fighters(scene, fled),
        )

    def _who_fought(self, scene: AnyFightScene, side: Side) -> list[str]:
        """Not the mounts, nor a doctor who was fetched afterwards."""
        riders = self._desk.roster.riders(self._campaign_id)
        people = [id for id in scene.came(side) if id not in riders]
        return [id for id in people if not scene.fight.fighter(id).came_to_help]

    def _day_of_fight(self, dated: date | None) -> date | None:
        """A fight may bear the day on which it was prepared."""
        first = self._first_day
        last = self._last_day
        if dated and first and last and first <= dated <= last:
            return dated
        return last

    def _fighters(self, scene: AnyFightScene, ids: Sequence[str]) -> Fighters:
        """The players have seen everyone in a fight, so those without a name can be counted."""
        names = []
        creatures = 0
        for id in ids:
            character = scene.members[id]
            if not character.extra and self._name(id):
                names.append(self._name(id))
            elif character.creature and scene.visibility_of(id) == "known":
                creatures += 1
        return Fighters(tuple(names), len(ids) - len(names) - creatures, creatures)

    # Pages

    def _subject(self, page: JournalPage) -> str:
        if page.kind not in ("place", "faction"):
            return ""
        return self._copies.label(page.title).strip()

    def _revelations(self) -> Iterator[Quotation]:
        """From the passages as written, since the players' copies have holes where names were."""
        for passage in self._whole.passages:
            page = self._pages.get(passage.page)
            words = excerpt(self._copies, passage.markdown, _LONGEST_QUOTE)
            if words and page and recaps.is_still_open(passage, page):
                yield Quotation(self._subject(page), words)

    def _discoveries(self) -> Iterator[Quotation]:
        told = {passage.page for passage in self._recap.passages}
        for id in self._recap.learned:
            subject = self._subject(self._pages[id])
            if not subject or id in told:
                continue
            if words := excerpt(self._copies, self._pages[id].text, _LONGEST_DESCRIPTION):
                yield Quotation(subject, words)

    def _is_ahead(self, day: date) -> bool:
        return self._last_day is not None and day > self._last_day

    def _events(self) -> Iterator[Dated]:
        """The known events of the night's own days and of the month ahead."""
        if not self._first_day or not self._last_day:
            return
        for entry in calendar.entries_of(self._pages.values()):
            is_open = entry.is_event and not entry.done
            is_near = (entry.first - self._last_day).days <= _DAYS_AHEAD
            if not (is_open and is_near and entry.first >= self._first_day):
                continue
            if line := self._copies.label(entry.line).strip():
                yield Dated(entry.first, line)
