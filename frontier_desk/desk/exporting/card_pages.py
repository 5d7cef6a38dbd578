"""Cards to cut out: for people, creatures and groups, and for those whom the players know."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from frontier_desk.desk.campaign.story import story_lines
from frontier_desk.desk.exporting import printed_pages
from frontier_desk.desk.exporting.export import Acquaintance, Export
from frontier_desk.exchange.prose.printed import as_blocks
from frontier_desk.exchange.prose.spellings import readable
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.blocks import Page
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.layout.paper_blocks import Card, Member, Term, Track, card_rows
from frontier_desk.tabletop.messages import Text, capitalised, joined, render, say, say_count


class _Holder(NamedTuple):
    """A character with a card that may yet become a row of a group's."""

    character: Character
    card: Card
    rider: Text


def pages(export: Export) -> Iterator[tuple[float, Page | None]]:
    """The share that is gathered, again and again, and at last any cards as one run of paper."""
    deck = _Deck(export)
    for done, scene in export.scenes(export.with_figures()):
        deck.add(scene)
        yield done, None
    cards = deck.cards()
    for acquaintance in export.acquaintances:
        if acquaintance.person.id not in deck.ids:
            cards.append(_acquaintance_card(export, acquaintance))
            yield 1, None
    if cards:
        yield 1, Page("", say("NPC cards"), "", card_rows(cards), headed=False)


class _Deck:
    """Gathers cards in order, and those who can share one."""

    def __init__(self, export: Export) -> None:
        self._export = export
        self._groups: dict[Hashable, list[_Holder]] = {}
        self._more_cards: list[Card] = []
        self._fight_group = {id: ids[0] for ids in export.request.groups for id in ids}
        self._relations: dict[str, dict[str, list[Term]]] = {}
        self.ids: set[str] = set()

    def add(self, scene: Scene[Any], rider: Text = "") -> None:
        """The character's card, and one for each mount and machine that it owns."""
        character = scene.character
        if character.id in self.ids:
            return
        self.ids.add(character.id)
        card = self._card(scene)
        group = self._groups.setdefault(self._likeness(character, card), [])
        group.append(_Holder(character, card, rider))
        if not character.story_only:
            self._more_cards += game_of(scene).aids.more_cards(scene)
        for mount in mounts_of(scene):
            self.add(mount, rider=character.title)

    def cards(self) -> list[Card]:
        """Those of characters and groups, and then those of machines."""
        return [*map(_shared_card, self._groups.values()), *self._more_cards]

    def _card(self, scene: Scene[Any]) -> Card:
        character = scene.character
        card = game_of(scene).card(scene)
        lines = [*card.lines, *(Term(*line) for line in story_lines(character))]
        if character.story_only:
            lines += self._relations_of(character.id)
        lines.append(Term(say("Notes"), readable(character.notes)))
        lines.append(Term(say("GM secrets"), character.secrets))
        portrait = self._export.picture(character.portrait)
        filled = [Term(render(name), render(text)) for name, text in lines if text]
        return replace(card, portrait=portrait, lines=filled)

    def _relations_of(self, id: str) -> list[Term]:
        export = self._export
        campaign_id = export.desk.home_of(id)
        if campaign_id not in self._relations:
            lines = self._relations[campaign_id] = {}
            for relation in export.source(campaign_id).relations():
                word = capitalised(relation.word)
                lines.setdefault(relation.of, []).append(Term(word, export.name_of(relation.to)))
        return self._relations[campaign_id].get(id, [])

    def _likeness(self, character: Character, card: Card) -> Hashable:
        """What those who share a card have in common: their numbers, and a name or a fight."""
        is_hero = character.role == "pc" and not character.creature
        if is_hero or character.story_only or character.is_group:
            return character.id
        kin = self._fight_group.get(character.id, character.name_without_number)
        words = [card.about]
        for number in card.numbers:
            words += number
        for weapon in card.weapons:
            words += [weapon.name, weapon.text]
        lengths = [len(track.marks) for track in card.members[0].tracks]
        rounds = [weapon.rounds for weapon in card.weapons]
        return (kin, character.portrait, *map(render, words), *lengths, *rounds)


def _shared_card(holders: Sequence[_Holder]) -> Card:
    """What all have is said once, and each has a row of boxes and rounds."""
    first = holders[0].card
    if riders := listing(holder.rider for holder in holders if holder.rider):
        ridden = say("ridden by {riders}", riders=riders)
        first = replace(first, about=joined([first.about, ridden]))
    if len(holders) == 1:
        return first
    rounds = [Track(gun.name, [""] * gun.rounds, is_round=True) for gun in first.weapons]
    rounds = [track for track in rounds if track.marks]
    common = [line for line in first.lines if all(line in each.card.lines for each in holders)]
    members = []
    own_lines = []
    for name, holder in zip(_member_names(holders), holders, strict=True):
        members.append(Member(name, [*holder.card.members[0].tracks, *rounds]))
        for line in holder.card.lines:
            if line not in common:
                own_lines.append(Term(joined([name, line.name]), line.text))
    return replace(
        first,
        name=_group_name(holders),
        weapons=[weapon._replace(rounds=0) for weapon in first.weapons],
        lines=[*common, *own_lines],
        members=members,
    )


def _stem(holders: Sequence[_Holder]) -> str:
    """The name that all have but for a number, if there is one."""
    stems = {holder.character.name_without_number for holder in holders}
    return stems.pop() if len(stems) == 1 else ""


def _group_name(holders: Sequence[_Holder]) -> Text:
    if stem := _stem(holders):
        return say("{name} × {count}", name=stem, count=len(holders))
    first = holders[0].character.title
    others = len(holders) - 1
    return say_count("{name} and {count} other", "{name} and {count} others", others, name=first)


def _member_names(holders: Sequence[_Holder]) -> list[Text]:
    """Their own numbers if each has one, or else their places or their whole names."""
    stem = _stem(holders)
    if not stem:
        return [holder.character.title for holder in holders]
    numbers = [holder.character.name.removeprefix(stem).strip() for holder in holders]
    if all(numbers):
        return [*numbers]
    return [str(place) for place in range(1, len(holders) + 1)]


def _acquaintance_card(export: Export, acquaintance: Acquaintance) -> Card:
    person = acquaintance.person
    return Card(
        name=person.name,
        about=printed_pages.about(person),
        emblem=person.emblem,
        portrait=export.picture(person.portrait),
        prose=as_blocks(export.prose(acquaintance.notes), export.picture),
    )
