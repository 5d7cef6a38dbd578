"""Wires the parts of The West That Wasn't to the Game contract."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from frontier_desk.games.twtw import creation, generator, roster
from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.games.twtw.labels import FIELD_LABELS
from frontier_desk.games.twtw.rules import action_classes, attacks, initiative, rolls, wounds
from frontier_desk.games.twtw.rules.resting import HeroResting
from frontier_desk.games.twtw.sheet import screen
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import Held, Injury
from frontier_desk.tabletop.character.columns import Column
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
    from frontier_desk.games.twtw.fight.board import ShowdownBoard
    from frontier_desk.games.twtw.sheet.aids import HeroAids
    from frontier_desk.games.twtw.sheet.party import HeroParty


class TheWestThatWasnt(Game[Hero]):
    """`Game` says what each method is for."""

    id = "twtw"
    character_type = Hero
    field_labels = FIELD_LABELS
    public_fields = ("wounds", "down")
    currency = say("XP")
    own_dice = ("check",)
    procedures = (
        rolls.CHECK,
        initiative.INITIATIVE,
        attacks.ATTACK,
        action_classes.CLASSIFY,
        initiative.PHASES_FOR_RESULT,
        rolls.BARE_CHECK,
    )
    resting = HeroResting()

    @cached_property
    def board(self) -> "ShowdownBoard":
        from frontier_desk.games.twtw.fight.board import ShowdownBoard

        return ShowdownBoard()

    @cached_property
    def party(self) -> "HeroParty":
        from frontier_desk.games.twtw.sheet.party import HeroParty

        return HeroParty()

    @cached_property
    def aids(self) -> "HeroAids":
        from frontier_desk.games.twtw.sheet.aids import HeroAids

        return HeroAids()

    def upgrade_fight(self, raw: Raw, version: int) -> None:
        from frontier_desk.games.twtw.fight.state import upgrade_from_version_1

        if version == 1:
            upgrade_from_version_1(raw)

    def carry_over_horses(self, scene: Sheet) -> Sheet:
        return mounts.from_gear(scene, item_id="horse", archetype_id="riding-horse")

    # The sheet

    def blank(self, rules: Rules, form: str = "") -> Hero:
        return Hero()

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return screen.blocks(scene)

    def tagline(self, scene: Sheet) -> Text:
        return screen.tagline(scene)

    def tagline_anchor(self, scene: Sheet) -> str:
        return input_anchor("down")

    def paper(self, scene: Sheet) -> Page:
        from frontier_desk.games.twtw.sheet import paper

        return paper.page(scene, self.info.name)

    def printouts(self, scene: Sheet) -> Mapping[str, Printout]:
        from frontier_desk.games.twtw.sheet import paper

        return {"counters": paper.counters(self.info.name)}

    # Creation and prices

    def problems(self, scene: Sheet) -> Iterator[Problem]:
        return creation.problems(scene)

    def price(self, scene: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
        return creation.price(scene, thing, after)

    def level_name(self, scene: Sheet, thing: Rating | Held, level: int) -> Text:
        return creation.level_name(thing, level)

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        return creation.cost_note(entry)

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        return rolls.bonus_targets(rules)

    # The roster

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def injury(self, scene: Sheet) -> Injury:
        return wounds.injury(scene)

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def wounds_marked(self, scene: Sheet) -> int:
        return len(scene.character.wounds)

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def columns(self, rules: Rules) -> Sequence[Column[Hero]]:
        return roster.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        wanted = read_view(generator.Archetype, archetype)
        return generator.generate(scene, wanted, competence, random)
