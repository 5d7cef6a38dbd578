"""Deadlands Classic under the Game contract."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from frontier_desk.games.deadlands import roster
from frontier_desk.games.deadlands.arcane.dominion import DominionTest, FirstNight
from frontier_desk.games.deadlands.arcane.harrowed import DrawManitou
from frontier_desk.games.deadlands.character import Hero, Sheet
from frontier_desk.games.deadlands.core.bonus_targets import bonus_targets
from frontier_desk.games.deadlands.core.cash import add_cash, cash
from frontier_desk.games.deadlands.core.dice import at_step
from frontier_desk.games.deadlands.core.picks import Armor
from frontier_desk.games.deadlands.core.traits import TRAIT_GROUPS
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.games.deadlands.creation.prices import step_price
from frontier_desk.games.deadlands.creation.problems import hero_problems
from frontier_desk.games.deadlands.creatures import carry_over_horses, generate_creature
from frontier_desk.games.deadlands.generator import generate_npc
from frontier_desk.games.deadlands.labels import FIELD_LABELS
from frontier_desk.games.deadlands.procedures import SHEET_PROCEDURES
from frontier_desk.games.deadlands.rules import wounds
from frontier_desk.games.deadlands.rules.resting import HeroResting
from frontier_desk.games.deadlands.sheet.captions import callings, entry_note, hero_tagline
from frontier_desk.games.deadlands.sheet.screen import screen_blocks
from frontier_desk.tabletop.character.character import Held, Injury
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.creatures import CREATURE
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game, Printout
from frontier_desk.tabletop.layout.blocks import Block, Page
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

if TYPE_CHECKING:
    from frontier_desk.games.deadlands.fight.board import GunfightBoard
    from frontier_desk.games.deadlands.importing import HeroImporter
    from frontier_desk.games.deadlands.sheet.aids import HeroAids
    from frontier_desk.games.deadlands.sheet.party import HeroParty


class Deadlands(Game[Hero]):
    """Wires the game's parts together. `Game` says what each method is for."""

    id = "deadlands"
    character_type = Hero
    field_labels = FIELD_LABELS
    public_fields = (
        "deal",
        "wounds",
        "left_handed",
        "blows",
        "decisions",
        "wind_lost",
        "bandaged",
        "healing_rolls",
        "chips",
        "cents",
        "price",
        "one_track",
        "studies",
        "appeasement",
        "request",
        "manitou",
        "dominion",
    )
    private_rolls = (DrawManitou.name, DominionTest.name, FirstNight.name)
    whole_fields = ("deal", "studies", "request")
    currency = say("Bounty")
    own_dice = ("trait",)
    procedures = SHEET_PROCEDURES
    resting = HeroResting()
    lasting_fields = (
        "deal",
        "left_handed",
        "one_track",
        "cents",
        "price",
        "manitou",
        "manitou_spirit",
    )
    used_up_fields = ("fired", "asked")

    @cached_property
    def board(self) -> "GunfightBoard":
        from frontier_desk.games.deadlands.fight.board import GunfightBoard

        return GunfightBoard()

    @cached_property
    def party(self) -> "HeroParty":
        from frontier_desk.games.deadlands.sheet.party import HeroParty

        return HeroParty()

    @cached_property
    def aids(self) -> "HeroAids":
        from frontier_desk.games.deadlands.sheet.aids import HeroAids

        return HeroAids()

    @property
    def importer(self) -> "type[HeroImporter]":
        from frontier_desk.games.deadlands.importing import HeroImporter

        return HeroImporter

    def upgrade_character(self, raw: Raw, version: int) -> None:
        from frontier_desk.games.deadlands.upgrades import upgrade_hero

        upgrade_hero(raw, version)

    def upgrade_fight(self, raw: Raw, version: int) -> None:
        from frontier_desk.games.deadlands.upgrades import upgrade_gunfight

        upgrade_gunfight(raw, version)

    def blank(self, rules: Rules, form: str = "") -> Hero:
        """A creature has none of a person's free Aptitudes."""
        if form == CREATURE:
            return Hero()
        return budgets.blank_hero(rules)

    def carry_over_horses(self, scene: Sheet) -> Sheet:
        return carry_over_horses(scene)

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return screen_blocks(scene)

    def paper(self, scene: Sheet) -> Page:
        from frontier_desk.games.deadlands.sheet.paper import printed_sheet

        return printed_sheet(scene, self.info.name)

    def printouts(self, scene: Sheet) -> Mapping[str, Printout]:
        """The page of powers, for a hero who has any."""
        from frontier_desk.games.deadlands.sheet.paper import powers_printout

        powers = powers_printout(scene, self.info.name)
        return {"powers": powers} if powers else {}

    def tagline(self, scene: Sheet) -> Text:
        return hero_tagline(scene)

    def tagline_anchor(self, scene: Sheet) -> str:
        return "edges" if callings(scene) else ""

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.all_values(scene)

    def problems(self, scene: Sheet) -> Iterable[Problem]:
        return hero_problems(scene)

    def price(self, scene: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
        return step_price(scene, thing, before, after)

    def cents(self, scene: Sheet) -> int:
        return cash(scene)

    def given_cents(self, scene: Sheet, cents: int) -> Sheet:
        return add_cash(scene, cents)

    def level_name(self, scene: Sheet, thing: Rating | Held, level: int) -> Text:
        """A Trait's level is its die, such as "d8"."""
        if isinstance(thing, Rating) and thing.group in TRAIT_GROUPS:
            return at_step(1, level).code.removeprefix("1")
        return str(level)

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        return entry_note(scene, entry)

    def in_effect(self, held: Held) -> bool:
        """Packed armor gives no bonus."""
        return held.entry.kind != "armor" or not Armor.of(held).packed

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        return bonus_targets(rules)

    def holding(self, character: Hero) -> Mapping[str, int]:
        """Fate Chips come out of the campaign's one pot."""
        return {str(color): count for color, count in character.chips.items()}

    def injury(self, scene: Sheet) -> Injury:
        return wounds.injury(scene)

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def wounds_marked(self, scene: Sheet) -> int:
        return sum(scene.character.wounds.values())

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def columns(self, rules: Rules) -> Sequence[Column[Hero]]:
        from frontier_desk.games.deadlands.spreadsheet import hero_columns

        return hero_columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        if archetype.flag(CREATURE):
            return generate_creature(scene, archetype)
        return generate_npc(scene, archetype, competence, random)
