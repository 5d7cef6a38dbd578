"""Wires Boot Hill's parts to the Game contract."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from frontier_desk.games.boot_hill import creation, generator, roster
from frontier_desk.games.boot_hill.character import Gunfighter, Sheet
from frontier_desk.games.boot_hill.labels import FIELD_LABELS
from frontier_desk.games.boot_hill.rules import attack_rolls, money, rolls, scores
from frontier_desk.games.boot_hill.rules.percentile import procedures as percentile
from frontier_desk.games.boot_hill.rules.resting import GunfighterResting
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.games.boot_hill.sheet import screen
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import Held, Injury
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.creatures import CREATURE
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game, Printout
from frontier_desk.tabletop.layout.blocks import Block, Page, input_anchor
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.views import read_view

if TYPE_CHECKING:
    from frontier_desk.games.boot_hill.fight.board import ShootoutBoard
    from frontier_desk.games.boot_hill.sheet.aids import GunfighterAids
    from frontier_desk.games.boot_hill.sheet.party import GunfighterParty


class BootHill(Game[Gunfighter]):
    """`Game` says what each method is for."""

    id = "boot-hill"
    character_type = Gunfighter
    field_labels = FIELD_LABELS
    public_fields = ("gun_hand", "dollars", "wounds", "bruises", "shot_table", "brawl_table")
    currency = say("XP")
    lasting_fields = ("gun_hand", "dollars", "shot_table", "brawl_table")
    used_up_fields = Weapon.state
    own_dice = ("shot", "percentile-shot")
    procedures = (
        rolls.CHECK,
        attack_rolls.SHOOT,
        attack_rolls.BRAWL,
        attack_rolls.BARE_SHOT,
        rolls.SCORES,
        percentile.CHECK,
        percentile.SHOOT,
        percentile.BRAWL,
        percentile.BARE_SHOT,
        percentile.SCORES,
    )
    resting = GunfighterResting()

    @cached_property
    def board(self) -> "ShootoutBoard":
        from frontier_desk.games.boot_hill.fight.board import ShootoutBoard

        return ShootoutBoard()

    @cached_property
    def party(self) -> "GunfighterParty":
        from frontier_desk.games.boot_hill.sheet.party import GunfighterParty

        return GunfighterParty()

    @cached_property
    def aids(self) -> "GunfighterAids":
        from frontier_desk.games.boot_hill.sheet.aids import GunfighterAids

        return GunfighterAids()

    def upgrade_fight(self, raw: Raw, version: int) -> None:
        from frontier_desk.games.boot_hill.fight.state import upgrade_from_version_1

        if version == 1:
            upgrade_from_version_1(raw)

    def carry_over_horses(self, scene: Sheet) -> Sheet:
        return mounts.from_gear(scene, item_id="horse", archetype_id="riding-horse")

    # The sheet

    def blank(self, rules: Rules, form: str = "") -> Gunfighter:
        if form == CREATURE:
            return Gunfighter()
        return Gunfighter(dollars=rules.options.number("starting-dollars"))

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return screen.blocks(scene)

    def tagline(self, scene: Sheet) -> Text:
        return screen.tagline(scene)

    def tagline_anchor(self, scene: Sheet) -> str:
        return input_anchor("gun_hand")

    def paper(self, scene: Sheet) -> Page:
        from frontier_desk.games.boot_hill.sheet import paper

        return paper.page(scene, self.info.name)

    def printouts(self, scene: Sheet) -> Mapping[str, Printout]:
        from frontier_desk.games.boot_hill.sheet import paper

        return {"tables": paper.gunfight_tables(scene, self.info.name)}

    # Creation and prices

    def problems(self, scene: Sheet) -> Iterator[Problem]:
        return creation.problems(scene)

    def price(self, scene: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
        return creation.price(scene, thing)

    def dollars(self, scene: Sheet) -> int:
        return scene.character.dollars

    def given_cents(self, scene: Sheet, cents: int) -> Sheet:
        return money.pay(scene, -round(cents / 100))

    def pay_for(self, scene: Sheet, held: Held) -> Sheet:
        return money.buy(scene, held)

    def give_back(self, scene: Sheet, held: Held) -> Sheet:
        return money.give_back(scene, held)

    def pay_for_mount(self, rider: Sheet, archetype: Entry) -> Sheet:
        return money.pay(rider, money.price(rider, archetype.values))

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        return creation.cost_note(entry)

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        return scores.bonus_targets(rules)

    # The roster

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def injury(self, scene: Sheet) -> Injury:
        return system_of(scene.rules).injury(scene)

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def wounds_marked(self, scene: Sheet) -> int:
        return len(scene.character.wounds)

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def columns(self, rules: Rules) -> Sequence[Column[Gunfighter]]:
        return roster.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        wanted = read_view(generator.Archetype, archetype)
        return generator.generate(scene, wanted, competence, random)
