"""World of Darkness 1875 under the Game contract, which says what each method is for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from frontier_desk.games.nwod_1875 import creation, creatures, quick_start, roster, upgrades
from frontier_desk.games.nwod_1875.changeling import nature
from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.labels import FIELD_LABELS
from frontier_desk.games.nwod_1875.rules import (
    attack_forms,
    clause_rolls,
    derived,
    pools,
    riding_forms,
    roll_forms,
)
from frontier_desk.games.nwod_1875.rules.armor import Armor
from frontier_desk.games.nwod_1875.rules.resting import MortalResting
from frontier_desk.games.nwod_1875.sheet.screen import screen
from frontier_desk.tabletop.character.character import Held, Injury, Pick
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game
from frontier_desk.tabletop.layout.blocks import Block, Page
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.messages import Message, Text, say
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.views import read_view

if TYPE_CHECKING:
    from frontier_desk.games.nwod_1875.fight.board import GunfightBoard
    from frontier_desk.games.nwod_1875.importing import MortalImporter
    from frontier_desk.games.nwod_1875.sheet.aids import MortalAids
    from frontier_desk.games.nwod_1875.sheet.party import MortalParty


class WorldOfDarkness(Game[Mortal]):
    """Wires the game's parts together."""

    id = "nwod-1875"
    character_type = Mortal
    field_labels = FIELD_LABELS
    public_fields = (
        "virtue",
        "vice",
        "wounds",
        "stabilised",
        "treated",
        "willpower_spent",
        "willpower_lost",
        "changeling",
        "glamour",
        "blessings",
        "schooling",
    )
    lasting_fields = ("virtue", "vice", "willpower_lost", "changeling", "schooling")
    single_kinds = nature.KINDS
    resting = MortalResting()
    currency = say("XP")
    own_dice = ("pool",)
    procedures = (
        roll_forms.TRAITS,
        attack_forms.ATTACK,
        clause_rolls.CLAUSE,
        clause_rolls.HARVEST,
        roll_forms.EXTENDED,
        roll_forms.CONTESTED,
        roll_forms.INITIATIVE,
        roll_forms.DEGENERATION,
        roll_forms.STAY_CONSCIOUS,
        riding_forms.RIDE,
        riding_forms.CALM_HORSE,
        riding_forms.HORSE,
        riding_forms.STAY_ON,
        riding_forms.THROWN,
        riding_forms.MOUNTED_SHOT,
        roll_forms.POOL,
    )

    @cached_property
    def board(self) -> "GunfightBoard":
        from frontier_desk.games.nwod_1875.fight.board import GunfightBoard

        return GunfightBoard()

    @cached_property
    def party(self) -> "MortalParty":
        from frontier_desk.games.nwod_1875.sheet.party import MortalParty

        return MortalParty()

    @cached_property
    def aids(self) -> "MortalAids":
        from frontier_desk.games.nwod_1875.sheet.aids import MortalAids

        return MortalAids()

    @property
    def importer(self) -> "type[MortalImporter]":
        from frontier_desk.games.nwod_1875.importing import MortalImporter

        return MortalImporter

    def blank(self, rules: Rules, form: str = "") -> Mortal:
        return Mortal(changeling=form == "changeling")

    def upgrade_character(self, raw: Raw, version: int) -> None:
        upgrades.upgrade_character(raw, version)

    def carry_over_horses(self, scene: Sheet) -> Sheet:
        return creatures.carry_over_horses(scene)

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return [*quick_start.offer(scene), *screen(scene)]

    def paper(self, scene: Sheet) -> Page:
        from frontier_desk.games.nwod_1875.sheet.paper import paper

        return paper(scene, self.info.name)

    def tagline(self, scene: Sheet) -> Text:
        return roster.tagline(scene)

    def tagline_anchor(self, scene: Sheet) -> str:
        return "nature"

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def problems(self, scene: Sheet) -> Iterable[Problem]:
        return creation.problems(scene)

    def price(self, scene: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
        return creation.price(scene, thing, before, after)

    def opening_balance(self, scene: Sheet) -> int:
        return creation.opening_balance(scene)

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        return creation.cost_note(scene, entry)

    def suits(self, scene: Sheet, entry: Entry) -> bool:
        return creation.suits(scene, entry)

    def rating_limits(self, scene: Sheet, rating: Rating) -> Rating:
        return creation.rating_limits(scene, rating)

    def purchase_name(self, scene: Sheet, thing: Rating | Held, level: int) -> Message:
        if isinstance(thing, Held) and thing.entry.kind == "court":
            return say("{name} {level}", name=say("Mantle"), level=level)
        return super().purchase_name(scene, thing, level)

    def in_effect(self, held: Held) -> bool:
        return held.entry.kind != "armor" or not Armor.of(held).packed

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        return derived.target_names(self.blank_scene(rules)) | pools.target_names(rules)

    def cents(self, scene: Sheet) -> int:
        purse = scene.taken("dollars")
        return 100 * purse.values.number("count") if purse else 0

    def given_cents(self, scene: Sheet, cents: int) -> Sheet:
        dollars = (self.cents(scene) + cents) // 100
        held = scene.taken("dollars")
        purse = held.pick if held else Pick(scene.rules.entries["dollars"])
        return scene.with_pick(purse.but(fields={**purse.fields, "count": dollars}))

    def injury(self, scene: Sheet) -> Injury:
        return derived.injury(scene)

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def wounds_marked(self, scene: Sheet) -> int:
        wounds = scene.character.wounds
        return wounds.bashing + wounds.lethal + wounds.aggravated

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def columns(self, rules: Rules) -> Sequence[Column[Mortal]]:
        return roster.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        from frontier_desk.games.nwod_1875 import generator

        if scene.character.creature:
            return creatures.generate(scene, archetype)
        view = read_view(generator.Archetype, archetype)
        return generator.generate(scene, view, competence, random)
