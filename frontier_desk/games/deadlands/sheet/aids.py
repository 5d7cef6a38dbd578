"""What goes on second sides, on cards and on the Marshal's screen."""

from collections.abc import Mapping, Sequence

from frontier_desk.games.deadlands.arcane.poker import HANDS
from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS, Power
from frontier_desk.games.deadlands.character import AREAS, MAIMED, Hero, Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.creatures import has_one_track
from frontier_desk.games.deadlands.rules.weapons import (
    Weapon,
    all_weapons,
    damage_code,
    is_slow,
    weapon_check,
)
from frontier_desk.games.deadlands.sheet import charts
from frontier_desk.games.deadlands.sheet.effect_cells import effect_in_words
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.layout.paper_blocks import Armament, Chart, Track
from frontier_desk.tabletop.layout.play_aids import PlayAids, counted_track
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.rulebook import Rules

_FOR_PLAYERS = ("to-hit", "locations", "wounds", "chips")
_IF_THERE_IS_ROOM = ("called-shots", "damage", "action-cards", "rolls")


def power_in_words(sheet: Sheet, power: Power) -> list[Text]:
    """All that is written in for a power beside its summary, a line each."""
    texts = [*power.description, *effect_in_words(sheet, power.held)]
    for hand, effect in power.effects_by_hand.items():
        texts.append(joined([HANDS[hand], effect], ": "))
    return [text for text in texts if text]


class HeroAids(PlayAids[Hero]):
    """A second side has the arcane charts only of the powers that the hero has."""

    rule_kinds = ("edge", "hindrance", *POWER_KINDS, "harrowed-hindrance", "affliction")

    def charts(self, rules: Rules) -> Mapping[str, Chart]:
        return charts.every_chart(rules)

    def players_charts(self, scene: Sheet) -> Sequence[str]:
        ids = list(_FOR_PLAYERS)
        if any(weapon.fires_buckshot for weapon in all_weapons(scene)):
            ids.append("buckshot")
        if scene.held("hex"):
            ids.append("hexes")
        if scene.held("gizmo"):
            ids.append("malfunction")
        return [*ids, *_IF_THERE_IS_ROOM]

    def rule_text(self, scene: Sheet, held: Held) -> Text:
        """What a level does takes the place of what the lower ones did."""
        entry = held.entry
        reached = [each.summary for each in entry.level_summaries if each.level <= held.level]
        texts = [entry.summary, *reached[-1:]]
        if entry.kind in POWER_KINDS:
            texts.append(joined(power_in_words(scene, Power.of(held))))
        return joined(texts, " ")

    def armaments(self, scene: Sheet) -> Sequence[Armament]:
        return [_armament(scene, weapon) for weapon in all_weapons(scene)]

    def tracks(self, scene: Sheet) -> Sequence[Track]:
        hero = scene.character
        wind = counted_track(say("Wind"), derived.wind(scene).total, hero.wind_lost)
        if has_one_track(scene):
            return [counted_track(say("Hits"), MAIMED, derived.worst_wound(scene)), wind]
        areas = []
        for area, name in AREAS.items():
            areas.append(counted_track(name, MAIMED, hero.wounds.get(area, 0)))
        return [*areas, wind]


def _armament(sheet: Sheet, weapon: Weapon) -> Armament:
    facts = [
        weapon_check(sheet, weapon).code,
        say("damage {damage}", damage=damage_code(sheet, weapon)),
    ]
    if not weapon.is_melee:
        facts.append(say("increment {paces}", paces=weapon.increment))
        facts.append(say("ROF {rate}", rate=max(1, weapon.rof)))
    if is_slow(sheet, weapon):
        facts.append(say("Speed {value}", value=weapon.speed))
    return Armament(weapon.title, joined(facts, ", "), weapon.capacity)
