"""What goes on second sides, on cards and on the GM's screen."""

from collections.abc import Mapping, Sequence

from frontier_desk.games.boot_hill.character import Gunfighter, Sheet
from frontier_desk.games.boot_hill.rules import systems, tables, weapons
from frontier_desk.games.boot_hill.rules.percentile import abilities, harm, numbers
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.games.boot_hill.sheet import charts, wounds
from frontier_desk.games.boot_hill.sheet.weapons import spread_in_words
from frontier_desk.tabletop.layout.paper_blocks import Armament, Chart, Track
from frontier_desk.tabletop.layout.play_aids import PlayAids, counted_track, track_of
from frontier_desk.tabletop.messages import Text, joined, say, signed
from frontier_desk.tabletop.rules.rulebook import Rules

_FOR_PLAYERS = ("rules", "first-shot", "movement", "harm", "healing", "punches", "grapples")


class GunfighterAids(PlayAids[Gunfighter]):
    """The DVs and the wound table are on a sheet's first side."""

    def charts(self, rules: Rules) -> Mapping[str, Chart]:
        return charts.every_chart(rules)

    def players_charts(self, scene: Sheet) -> Sequence[str]:
        spreads = {weapon.spread for weapon in weapons.carried(scene)}
        return [*_FOR_PLAYERS, *sorted(spreads)]

    def armaments(self, scene: Sheet) -> Sequence[Armament]:
        found = []
        for weapon in weapons.carried(scene):
            found.append(Armament(weapon.title, _numbers(scene, weapon), weapon.capacity))
        return found

    def tracks(self, scene: Sheet) -> Sequence[Track]:
        if not tables.plays_percentile(scene.rules):
            return [track_of(boxes) for boxes in wounds.harm_by_severity(scene)]
        points = abilities.strength_points(scene)
        return [counted_track(points.name, points.total, harm.points_lost(scene))]


def _numbers(sheet: Sheet, weapon: Weapon) -> Text:
    if not weapon.is_ranged:
        return ""
    facts: list[Text] = [
        weapon.range_code,
        say("{rate} a round", rate=weapon.shots_a_round),
        say("first shot {score}", score=systems.first_shot(sheet, weapon.id).total),
    ]
    if tables.plays_percentile(sheet.rules):
        facts.append(say("{chance}% to hit", chance=numbers.to_hit(sheet, weapon).total))
    elif weapon.dv:
        facts.append(say("DV {modifier}", modifier=signed(weapon.dv)))
    return joined([joined(facts, ", "), spread_in_words(sheet, weapon)], ". ")
