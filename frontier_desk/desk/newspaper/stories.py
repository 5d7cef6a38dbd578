"""Words the facts of a night as the pieces of a front page."""

import re
from collections.abc import Iterator, Sequence

from frontier_desk.desk.newspaper import phrases
from frontier_desk.desk.newspaper.facts import (
    Dated,
    Facts,
    Fighters,
    FightFacts,
    Person,
    Quotation,
    Wanted,
)
from frontier_desk.desk.newspaper.public_words import mid_sentence, with_stop
from frontier_desk.desk.newspaper.voice import (
    Voice,
    described,
    in_title_case,
    in_words,
    listed,
    when,
)
from frontier_desk.tabletop.dates import day_and_month, days_after
from frontier_desk.tabletop.emblems import suggested_by
from frontier_desk.tabletop.messages import Message, Text, capitalised, render, say_count, tr
from frontier_desk.tabletop.moon import moon_on
from frontier_desk.tabletop.props.newspaper import Piece

_MOST_OF_A_KIND = 6
_MOST_POSTERS = 2
_MOST_INTRODUCED = 3
_MOST_LINES = 12
_LONGEST_CALLING = 4
"""In words."""
_MOST_FILLERS = 6
_FEWEST_ADVERTISEMENTS = 3
_FULL_PAGE = 2800
"""About so many letters fill a page in large type."""
_ROOM_OF_A_HEADING = 90
_ROOM_OF_A_PICTURE = 200
_ADVERTISER = re.compile(r"(.{1,60}?)(?::|\s[-–—])\s+(.+)")


def front_page(
    voice: Voice, facts: Facts, rumours: Sequence[str], advertisements: Sequence[str]
) -> tuple[str, list[Piece]]:
    """The banner headline and the pieces."""
    news = _obituary(voice, [person for person in facts.deaths if person.is_hero])
    news += [_fight(voice, fight, facts) for fight in _worst_first(facts.fights)]
    news += [_revelation(voice, each) for each in facts.revelations[:_MOST_OF_A_KIND]]
    news += _deaths(voice, facts.deaths)
    news += [_poster(each) for each in facts.wanted[:_MOST_POSTERS] if each.is_new]
    news += _sick_list(voice, facts.wounded)
    news += _arrivals(voice, facts.arrivals)
    news += [_discovery(voice, each) for each in facts.discoveries[:2]]
    if not news:
        news.append(_set_piece(*voice.pick(phrases.NO_NEWS)))
    news += [_poster(each) for each in facts.wanted[:_MOST_POSTERS] if not each.is_new]
    news += _briefs(facts.past)
    news += _rumours(voice, rumours)
    columns = [*news, *_almanac(facts)]
    paid = [advertisement(line) for line in advertisements]
    _fill_up(voice, columns, paid)
    return _banner(voice, facts), _interleaved(columns, paid)


def _banner(voice: Voice, facts: Facts) -> str:
    heroes = [person.name for person in facts.deaths if person.is_hero]
    if len(heroes) > 1:
        return tr("The Territory Mourns")
    if heroes:
        return voice.says(phrases.MOURNING, name=heroes[0])
    if any(fight.killed.size for fight in facts.fights):
        return voice.says(phrases.BLOODSHED)
    if facts.fights:
        return voice.says(phrases.BRAWL)
    if facts.revelations:
        return voice.says(phrases.SCANDAL)
    if facts.deaths:
        return voice.says(phrases.MOURNING, name=facts.deaths[0].name)
    for wanted in facts.wanted:
        if wanted.is_new and wanted.name and wanted.reward:
            return voice.says(phrases.REWARD, name=wanted.name, reward=wanted.reward)
    return voice.says(phrases.QUIET)


# Fights


def _worst_first(fights: Sequence[FightFacts]) -> list[FightFacts]:
    return sorted(fights, key=lambda fight: -fight.killed.size)[:_MOST_OF_A_KIND]


def _fight(voice: Voice, fight: FightFacts, facts: Facts) -> Piece:
    day = when(fight.day, facts.today)
    if fight.posse.size and fight.opposition.size:
        sides = {"posse": described(fight.posse), "foes": described(fight.opposition)}
        opening = voice.says(phrases.FIGHT_OPENING, when=day, **sides)
    else:
        opening = voice.says(phrases.DISTURBANCE, when=day)
    paragraphs = [
        f"{opening} {voice.says(phrases.BYSTANDERS)}",
        " ".join([_outcome(voice, fight), *_aftermath(voice, fight)]),
    ]
    return Piece(
        heading=in_title_case(fight.title) or voice.says(phrases.FIGHT_HEADING),
        subheading=_toll(voice, fight),
        text="\n".join(paragraphs),
    )


def _outcome(voice: Voice, fight: FightFacts) -> str:
    if not fight.is_over:
        return voice.says(phrases.UNFINISHED)
    if fight.winner is None:
        return voice.says(phrases.NO_VICTOR)
    winners = fight.posse if fight.winner == "posse" else fight.opposition
    standing = [name for name in winners.names if name not in fight.killed.names]
    if winners.size > 2 and standing:
        return voice.says(phrases.VICTORY, side=tr("{name} and company", name=listed(standing[:1])))
    if not winners.names and winners.strangers:
        strangers = say_count("the stranger", "the strangers", winners.size)
        return voice.says(phrases.VICTORY, side=render(strangers))
    return voice.says(phrases.VICTORY, side=described(winners))


def _aftermath(voice: Voice, fight: FightFacts) -> Iterator[str]:
    fates: list[tuple[Sequence[Message], Fighters]] = [
        (phrases.KILLED, fight.killed),
        (phrases.FELLED, fight.felled),
        (phrases.FLED, fight.fled),
    ]
    for ways, fighters in fates:
        if fighters.size:
            yield voice.says(ways, names=described(fighters), count=fighters.size)
    if fight.is_over:
        yield voice.says(phrases.MORAL if fight.killed.size else phrases.NOBODY_KILLED)


def _toll(voice: Voice, fight: FightFacts) -> str:
    count = fight.killed.size
    if not count:
        return voice.says(phrases.FIGHT_SUBHEADING)
    toll = say_count("One life lost", "{number} lives lost", count, number=in_words(count))
    return capitalised(render(toll))


# People


def _introduced(person: Person) -> str:
    """With the calling between commas, to stand in the middle of a sentence."""
    name = mid_sentence(person.name)
    calling = person.calling.partition(",")[0]
    if 0 < len(calling.split()) <= _LONGEST_CALLING:
        return f"{name}, {mid_sentence(in_title_case(calling))},"
    return name


def _obituary(voice: Voice, heroes: Sequence[Person]) -> list[Piece]:
    if not heroes:
        return []
    names = described(Fighters(tuple(person.name for person in heroes)))
    text = voice.says(phrases.OBITUARY, names=names)
    return [Piece(heading=voice.says(phrases.OBITUARY_HEADING), text=text)]


def _deaths(voice: Voice, deaths: Sequence[Person]) -> list[Piece]:
    if not deaths:
        return []
    if len(deaths) > _MOST_LINES:
        lines = [with_stop(capitalised(listed([person.name for person in deaths])))]
    else:
        lines = [with_stop(capitalised(_introduced(each).removesuffix(","))) for each in deaths]
    return [
        Piece(
            kind="notice",
            heading=tr("Died ‹newspaper›"),
            subheading=voice.says(phrases.EPITAPH),
            text="\n".join(lines),
        )
    ]


def _poster(wanted: Wanted) -> Piece:
    return Piece(
        kind="poster",
        heading=wanted.heading,
        subheading=wanted.name,
        text=wanted.reward,
        emblem=wanted.emblem,
    )


def _sick_list(voice: Voice, wounded: Sequence[Person]) -> list[Piece]:
    if not wounded:
        return []
    names = described(Fighters(tuple(person.name for person in wounded)))
    text = voice.says(phrases.WOUNDED, names=names, count=len(wounded))
    return [Piece(heading=voice.says(phrases.WOUNDED_HEADING), text=text)]


def _arrivals(voice: Voice, arrivals: Sequence[Person]) -> list[Piece]:
    if not arrivals:
        return []
    paragraphs = []
    places = {""}
    for person in arrivals[:_MOST_INTRODUCED]:
        sentences = [voice.says(phrases.ARRIVAL, person=_introduced(person))]
        if person.whereabouts not in places:
            sentences.append(voice.says(phrases.WHEREABOUTS, place=listed([person.whereabouts])))
            places.add(person.whereabouts)
        paragraphs.append(" ".join(sentences))
    if others := tuple(person.name for person in arrivals[_MOST_INTRODUCED:]):
        paragraphs.append(voice.says(phrases.MORE_ARRIVALS, names=described(Fighters(others))))
    return [Piece(heading=voice.says(phrases.ARRIVALS_HEADING), text="\n".join(paragraphs))]


# The GM's own words


def _revelation(voice: Voice, told: Quotation) -> Piece:
    paragraphs = [voice.says(phrases.REVELATION, words=told.words), voice.says(phrases.COMMENT)]
    heading = voice.says(phrases.REVELATION_HEADING)
    return Piece(heading=heading, subheading=capitalised(told.subject), text="\n".join(paragraphs))


def _discovery(voice: Voice, told: Quotation) -> Piece:
    return Piece(
        heading=in_title_case(told.subject), text=voice.says(phrases.DISCOVERY, words=told.words)
    )


def _briefs(past: Sequence[Dated]) -> list[Piece]:
    lines = [with_stop(capitalised(each.line)) for each in past[:_MOST_LINES]]
    return [Piece(heading=tr("In Brief"), text="\n".join(lines))] if lines else []


def _rumours(voice: Voice, rumours: Sequence[str]) -> list[Piece]:
    if not rumours:
        return []
    lines = [with_stop(capitalised(rumour)) for rumour in rumours]
    return [Piece(heading=voice.says(phrases.RUMOURS_HEADING), text="\n".join(lines))]


def _almanac(facts: Facts) -> list[Piece]:
    if not facts.today:
        return []
    lines = []
    for day, line in facts.coming[:_MOST_OF_A_KIND]:
        lines.append(f"{render(day_and_month(day))}: {with_stop(capitalised(line))}")
    moons: dict[float, str] = {}
    for days in range(30):
        day = days_after(facts.today, days)
        moon = moon_on(day)
        if moon.is_quarter and moon.age in (0, 0.5) and moon.age not in moons:
            sentence = tr("{moon} on {day}.", moon=moon.name, day=day_and_month(day))
            moons[moon.age] = capitalised(sentence)
    lines += moons.values()
    return [Piece(heading=tr("Almanac"), text="\n".join(lines))]


def advertisement(line: str) -> Piece:
    """From “Gilded Mule: Faro nightly.” Its emblem follows its words."""
    heading = ""
    text = line
    if parts := _ADVERTISER.fullmatch(line):
        heading, text = parts.groups()
    emblem = suggested_by(text) or suggested_by(heading) or "horseshoe"
    return Piece(kind="advertisement", heading=heading, text=capitalised(text), emblem=emblem)


# Making up the page


def _set_piece(heading: Text, text: Text) -> Piece:
    return Piece(heading=render(heading), text=render(text))


def _room_taken(pieces: Sequence[Piece]) -> int:
    letters = sum(len(piece.text) + _ROOM_OF_A_HEADING for piece in pieces)
    return letters + _ROOM_OF_A_PICTURE * sum(bool(piece.emblem) for piece in pieces)


def _fill_up(voice: Voice, columns: list[Piece], paid: list[Piece]) -> None:
    """Adds the paper's own stock of items and advertisements, while the page is thin."""
    for _ in range(_MOST_FILLERS):
        if len(paid) < _FEWEST_ADVERTISEMENTS and _room_taken([*columns, *paid]) < _FULL_PAGE:
            emblem, line = voice.pick(phrases.STOCK_ADVERTISEMENTS, _FEWEST_ADVERTISEMENTS)
            paid.append(advertisement(render(line)).but(emblem=emblem))
        if _room_taken([*columns, *paid]) < _FULL_PAGE:
            columns.append(_set_piece(*voice.pick(phrases.FILLERS, _MOST_FILLERS)))


def _interleaved(columns: list[Piece], paid: list[Piece]) -> list[Piece]:
    """The advertisements go between the last pieces, from the foot of the page upward."""
    pieces = list(columns)
    for count, piece in enumerate(reversed(paid)):
        pieces.insert(max(1, len(columns) - 2 * count), piece)
    return pieces
