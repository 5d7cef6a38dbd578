"""Deadlands Classic under the Game contract."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from frontier_desk.games.deadlands import generator, roster, spreadsheet
from frontier_desk.games.deadlands.arcane.poker import HANDS
from frontier_desk.games.deadlands.character import GROUPS, Hero, Sheet, gift, revised, traits
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.dice import at_step
from frontier_desk.games.deadlands.creation import prices
from frontier_desk.games.deadlands.creation import problems as creation
from frontier_desk.games.deadlands.fight.board import GunfightBoard
from frontier_desk.games.deadlands.labels import FIELD_LABELS
from frontier_desk.games.deadlands.procedures import ON_THE_SHEET
from frontier_desk.games.deadlands.rules.weapons import damage_code
from frontier_desk.games.deadlands.sheet import arcane_sections as sheet_arcane
from frontier_desk.games.deadlands.sheet import condition as sheet_condition
from frontier_desk.games.deadlands.sheet import harrowed_section as sheet_harrowed
from frontier_desk.games.deadlands.sheet import kit as sheet_kit
from frontier_desk.games.deadlands.sheet import trait_cards as sheet_traits
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game, Printout
from frontier_desk.tabletop.layout.blocks import Block, Columns, Page
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

_CALLINGS = {
    "harrowed": say("Harrowed"),
    "huckster": say("Huckster"),
    "mad-scientist": say("Mad scientist"),
    "blessed": say("Blessed"),
    "shaman": say("Shaman"),
}
_TARGETS: dict[str, Text] = {
    "pace": say("Pace"),
    "size": say("Size"),
    "wind": say("Wind"),
    "grit": say("Grit"),
    "points": say("Points at creation"),
    "chips": say("Chips drawn each game night"),
    "wound-relief": say("Wound penalty ignored"),
    "armor": say("Armor"),
    "light-armor": say("Damage stopped by light armor"),
    "roll": say("Every roll"),
    "attack": say("Attacks"),
    "two-weapons": say("Attacks with a weapon in each hand"),
    "action-cards": say("Rolls for Action Cards"),
    "stun": say("Stun and recovery checks"),
    "healing": say("Natural healing"),
    "hexes": say("Hexes"),
    "off-the-cuff": say("Off-the-cuff hexes"),
    "miracles": say("Miracles"),
    "rituals": say("Rituals"),
    "dominion": say("Dominion tests"),
}


def _edition(sheet: Sheet) -> Text:
    return say("Revised edition") if revised(sheet) else say("Original edition")


class Deadlands(Game[Hero]):
    id = "deadlands"
    character_type = Hero
    field_labels = FIELD_LABELS
    whole_fields = ("deal", "studies", "request")
    lasting_fields = ("deal", "left_handed", "cash", "manitou", "manitou_spirit")
    used_up_fields = ("fired", "asked")
    currency = say("Bounty")
    procedures = ON_THE_SHEET
    board = GunfightBoard()

    def blank(self, rules: Rules, form: str = "") -> Hero:
        return creation.blank(rules)

    def screen(self, scene: Sheet) -> Sequence[Block]:
        steps = [sheet_traits.the_deal(scene), sheet_traits.points(scene)] if scene.creating else []
        corporeal = [
            sheet_traits.trait_cards(scene, "corporeal"),
            *sheet_traits.other_aptitudes(scene),
        ]
        breath = [sheet_condition.wind(scene), *sheet_condition.afflictions(scene)]
        return [
            *sheet_condition.still_to_settle(scene),
            *steps,
            sheet_condition.scores(scene),
            Columns([corporeal, [sheet_traits.trait_cards(scene, "mental")]]),
            Columns([[sheet_traits.edges(scene)], [sheet_traits.hindrances(scene)]]),
            *sheet_arcane.sections(scene),
            *sheet_harrowed.section(scene),
            sheet_kit.irons(scene),
            Columns([[sheet_condition.wounds(scene)], breath]),
            sheet_condition.fate_chips(scene),
            sheet_kit.gear(scene),
        ]

    def paper(self, scene: Sheet) -> Page:
        corporeal = [
            sheet_traits.trait_cards(scene, "corporeal"),
            *sheet_traits.other_aptitudes(scene),
        ]
        side = [
            sheet_condition.wounds(scene),
            sheet_condition.wind(scene),
            sheet_traits.edges(scene),
            sheet_traits.hindrances(scene),
            *sheet_condition.afflictions(scene),
        ]
        gear = [sheet_kit.gear_in_print(scene)]
        if scene.medium == "blank":
            corporeal, gear = [*corporeal, *gear], []
        blocks: list[Block] = [
            sheet_condition.scores(scene),
            Columns([corporeal, [sheet_traits.trait_cards(scene, "mental")], side]),
            *sheet_arcane.sections(scene),
            *sheet_harrowed.section(scene),
            sheet_kit.irons(scene),
            *gear,
        ]
        overline = joined([self.info.name, _edition(scene)])
        return Page(overline, scene.character.name, scene.character.concept, blocks)

    def printouts(self, scene: Sheet) -> Mapping[str, Printout]:
        blocks, name = sheet_kit.power_reference(scene), say("Powers in full")
        page = Page(self.info.name, scene.character.name, name, blocks)
        return {"powers": Printout(name, [page])} if blocks else {}

    def tagline(self, scene: Sheet) -> Text:
        return joined(
            [*(name for id, name in _CALLINGS.items() if gift(scene, id)), _edition(scene)]
        )

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def problems(self, scene: Sheet) -> Iterable[Problem]:
        return creation.problems(scene)

    def dollars(self, scene: Sheet) -> int:
        return derived.cash(scene)

    def price(self, scene: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
        return prices.price(scene, thing, before, after)

    def level_name(self, scene: Sheet, thing: Rating | Held, level: int) -> Text:
        if isinstance(thing, Rating) and thing.group in GROUPS:
            return at_step(1, level).code[1:]
        return str(level)

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        values = entry.values
        trait = scene.rules.ratings.get(values.text("trait"))
        dollars = (
            say("${dollars}", dollars=values.number("price")) if values.number("price") else ""
        )
        match entry.kind:
            case "edge" | "hindrance" | "harrowed-hindrance":
                return say("Points: {levels}", levels=_levels(entry))
            case "weapon":
                shots = values.number("capacity")
                loads = say_count("{count} shot", "{count} shots", shots) if shots else ""
                return joined([damage_code(scene, values), loads, dollars])
            case "miracle" if values.number("tn"):
                return say("TN {tn}", tn=values.number("tn"))
        return joined([trait.name if trait else "", HANDS.get(values.text("hand"), ""), dollars])

    def in_effect(self, held: Held) -> bool:
        return not held.flag("packed")

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        targets = dict(_TARGETS)
        for trait in traits(rules):
            targets[trait.id] = say("{trait} rolls", trait=trait.name)
            targets[f"{trait.id}-step"] = say("{trait} die, in steps", trait=trait.name)
            targets[f"{trait.id}-dice"] = say("Number of {trait} dice", trait=trait.name)
        skills = (entry for entry in rules.entries.values() if entry.kind == "aptitude")
        return targets | {entry.id: say("{trait} rolls", trait=entry.name) for entry in skills}

    def holding(self, character: Hero) -> Mapping[str, int]:
        return {str(color): count for color, count in character.chips.items()}

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def columns(self, rules: Rules) -> Sequence[Column[Hero]]:
        return spreadsheet.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        return generator.generate(scene, archetype, competence, random)


def _levels(entry: Entry) -> str:
    levels = entry.levels
    unbroken = len(levels) > 2 and len(levels) == max(levels) - min(levels) + 1
    return f"{min(levels)}–{max(levels)}" if unbroken else "/".join(map(str, levels))
