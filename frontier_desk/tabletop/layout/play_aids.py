"""What a game puts on second sides, on cards and on the GM's screen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Generic

from frontier_desk.tabletop.character.character import C, Held
from frontier_desk.tabletop.character.creatures import ABILITY
from frontier_desk.tabletop.character.rules import CharacterRules
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.layout import charts
from frontier_desk.tabletop.layout.blocks import Block, Boxes
from frontier_desk.tabletop.layout.paper_blocks import (
    Armament,
    Card,
    Chart,
    ChartRow,
    Charts,
    Member,
    Overleaf,
    SpareRoom,
    Term,
    Track,
)
from frontier_desk.tabletop.messages import Text, joined, render, say, signed
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

_RULE_WEIGHTS = (1, 3)
_MOST_ROUNDS = 30
_MOST_BOXES = 120


class PlayAids(ABC, Generic[C]):
    """A game names its charts and its kinds of rule. The pages are laid out here, for all."""

    rule_kinds: Sequence[str] = ()
    """The kinds of entry that get a line each on the second side. Abilities always do."""

    @abstractmethod
    def charts(self, rules: Rules) -> Mapping[str, Chart]:
        """The GM's screen, in order. The keys are for `players_charts`."""

    @abstractmethod
    def players_charts(self, scene: Scene[C]) -> Sequence[str]:
        """Which of the charts go on a second side. The last go first if room runs out."""

    def rule_text(self, scene: Scene[C], held: Held) -> Text:
        """What a pick does, for its line."""
        return held.summary

    def rule_charts(self, scene: Scene[C]) -> Sequence[Chart]:
        """A line for each rule that the character has, kind by kind."""
        kinds = list(self.rule_kinds)
        if not scene.character.creature:
            kinds.append(ABILITY)  # A creature's are on its first side.
        found = []
        for kind in kinds:
            if picks := scene.held(kind):
                lines = [self.rule_line(scene, held) for held in picks]
                found.append(two_column_chart(scene.rules.kinds[kind].heading, lines))
        return found

    def rule_line(self, scene: Scene[C], held: Held) -> Term:
        """A pick's name and level, with what it does and any bonuses that it gives."""
        name = held.title
        if len(held.entry.levels) > 1:
            name = joined([name, str(held.level)], " ")
        text = joined([self.rule_text(scene, held), _bonuses(scene, held)], " ")
        return Term(charts.marked(name, held.entry.origin), text)

    @abstractmethod
    def armaments(self, scene: Scene[C]) -> Sequence[Armament]:
        """A card's line for each weapon."""

    @abstractmethod
    def tracks(self, scene: Scene[C]) -> Sequence[Track]:
        """A card's boxes, for wounds and whatever else is spent in a fight."""

    def card_numbers(self, scene: Scene[C]) -> Sequence[Term]:
        """What a card shows after the key numbers."""
        return ()

    def more_cards(self, scene: Scene[C]) -> Sequence[Card]:
        """Cards for what the character owns, such as a cannon."""
        return ()

    def filled_card(
        self, scene: Scene[C], card: Card, numbers: Sequence[Term], lines: Sequence[Term]
    ) -> Card:
        """With the key numbers and the stat block, less what its weapons and boxes already say."""
        tracks = self.tracks(scene)
        tracked = [track.name for track in tracks]

        def adds_something(term: Term) -> bool:
            is_count = term.name in tracked and str(term.text).isdigit()
            return bool(term.text) and not is_count and term.name != say("Weapons")

        return replace(
            card,
            numbers=[*filter(adds_something, numbers), *self.card_numbers(scene)],
            weapons=[_with_few_rounds(weapon) for weapon in self.armaments(scene)],
            lines=list(filter(adds_something, lines)),
            members=[Member("", tracks)],
        )

    def screen(self, rules: Rules) -> list[Block]:
        """The blocks of the GM's screen."""
        shown = list(_charts(self, rules).values())
        return [Charts(shown), SpareRoom()]

    def second_side(self, scene: Scene[C]) -> list[Block]:
        """The blocks of a sheet's back. There are none if it would have nothing to say."""
        shown = []
        if not scene.character.creature:
            available = _charts(self, scene.rules)
            shown = [available[id] for id in self.players_charts(scene) if id in available]
        own_rules = self.rule_charts(scene)
        if not shown and not own_rules:
            return []
        everything = Charts(shown, above=own_rules, largest=8.5, may_drop=True)
        return [Overleaf(say("Rules at hand")), everything]


@lru_cache(maxsize=8)
def _charts(aids: PlayAids[Any], rules: Rules) -> Mapping[str, Chart]:
    return aids.charts(rules)


def two_column_chart(title: Text, lines: Sequence[Term]) -> Chart:
    """Names on the left, and what they do on the right. No line is given twice."""
    rows: list[ChartRow] = []
    for name, text in lines:
        row: ChartRow = [Term(name), text]
        if row not in rows:
            rows.append(row)
    return Chart(title, rows, weights=_RULE_WEIGHTS)


def entry_line(entry: Entry) -> Term:
    """The line of a rule that a character has without a pick of it."""
    return Term(charts.marked(entry.name, entry.origin), entry.summary)


def track_of(boxes: Boxes) -> Track:
    """A sheet's boxes, for a card."""
    return Track(boxes.name, boxes.marks)


def counted_track(name: Text, total: int, spent: int = 0) -> Track:
    """So many boxes, of which the first are struck."""
    places = range(min(total, _MOST_BOXES))
    return Track(name, ["/" if place < spent else "" for place in places])


def _with_few_rounds(weapon: Armament) -> Armament:
    """A belt of cartridges is given as a number."""
    if weapon.rounds <= _MOST_ROUNDS:
        return weapon._replace(rounds=max(0, weapon.rounds))
    holds = say("holds {rounds}", rounds=weapon.rounds)
    return Armament(weapon.name, joined([weapon.text, holds], ", "))


def _bonuses(scene: Scene[Any], held: Held) -> Text:
    """Their sums at the level that is held, unless the shipped summary already has numbers."""
    is_shipped = held.entry.id in scene.rules.shipped_entries
    is_edited = held.entry.id in scene.rules.amendments.entries
    has_numbers = any(map(str.isdigit, render(held.summary)))
    if not held.entry.bonuses or (is_shipped and not is_edited and has_numbers):
        return ""
    targets = _targets(scene.game, scene.rules)
    facts = []
    for bonus in held.entry.bonuses:
        if held.level >= bonus.from_level and bonus.target in targets:
            amount = bonus.amount * (held.level if bonus.per_level else 1)
            facts.append(joined([targets[bonus.target], signed(amount), bonus.when], " "))
    if not facts:
        return ""
    return say("({bonuses})", bonuses=joined(facts, "; "))


@lru_cache(maxsize=8)
def _targets(game: CharacterRules[Any, Any], rules: Rules) -> Mapping[str, Text]:
    return game.targets(rules)
