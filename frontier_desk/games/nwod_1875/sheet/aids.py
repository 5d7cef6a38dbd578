"""What goes on second sides, on cards and on the GM's screen."""

from collections.abc import Mapping, Sequence

from frontier_desk.games.nwod_1875.changeling import contracts, wyrd
from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.rules import attacks, derived, manoeuvres, weapons
from frontier_desk.games.nwod_1875.sheet import charts, condition
from frontier_desk.tabletop.layout.paper_blocks import Armament, Chart, Term, Track
from frontier_desk.tabletop.layout.play_aids import (
    PlayAids,
    counted_track,
    entry_line,
    track_of,
    two_column_chart,
)
from frontier_desk.tabletop.messages import capitalised, joined, render, say
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

_FOR_PLAYERS = ("dice", "attacks", "actions", "modifiers", "cover", "called-shots", "health")


class MortalAids(PlayAids[Mortal]):
    """The first side already says what a Seeming, a Kith and a Court do."""

    rule_kinds = ("merit",)

    def charts(self, rules: Rules) -> Mapping[str, Chart]:
        return charts.every_chart(rules)

    def players_charts(self, scene: Sheet) -> Sequence[str]:
        conscience = "breaking-points" if scene.character.changeling else "sins"
        return [*_FOR_PLAYERS, "gaits", conscience, "prices"]

    def rule_charts(self, scene: Sheet) -> Sequence[Chart]:
        found = list(super().rule_charts(scene))
        if lines := [entry_line(entry) for entry in manoeuvres.known(scene)]:
            found.append(two_column_chart(say("Manoeuvres"), lines))
        if lines := [_clause_line(clause.entry) for clause in contracts.known_clauses(scene)]:
            found.append(two_column_chart(say("Contracts"), lines))
        if lines := self._nature_lines(scene):
            found.append(two_column_chart(say("Nature"), lines))
        return found

    def _nature_lines(self, scene: Sheet) -> list[Term]:
        lines = []
        for id in (scene.character.virtue, scene.character.vice):
            if entry := scene.rules.entries.get(id):
                lines.append(entry_line(entry))
        return lines + [self.rule_line(scene, held) for held in scene.held("flaw", "derangement")]

    def armaments(self, scene: Sheet) -> Sequence[Armament]:
        found = []
        for weapon in weapons.usable(scene):
            facts = [attacks.usual_dice(scene, weapon), weapon.damage_code, weapon.ranges]
            found.append(Armament(weapon.title, joined(facts, ", "), weapon.capacity))
        return found

    def tracks(self, scene: Sheet) -> Sequence[Track]:
        willpower = derived.willpower(scene)
        spent = willpower.total - derived.willpower_left(scene)
        found = [
            track_of(condition.health_boxes(scene)),
            counted_track(willpower.name, willpower.total, spent),
        ]
        if scene.character.changeling:
            most = wyrd.most_glamour(scene).total
            found.append(counted_track(say("Glamour"), most, most - wyrd.glamour(scene)))
        return found


def _clause_line(clause: Entry) -> Term:
    """A shipped clause's summary begins with its name, which the line already has."""
    name, summary = entry_line(clause)
    effect = render(summary).removeprefix(f"{render(clause.name)}: ")
    return Term(name, capitalised(effect))
