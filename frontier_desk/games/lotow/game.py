"""Legends of the Old West under the Game contract."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from frontier_desk.games.lotow import creation, generator, roster, upgrades
from frontier_desk.games.lotow.character import Figure, Model, Posse, Sheet, is_posse
from frontier_desk.games.lotow.labels import FIELD_LABELS
from frontier_desk.games.lotow.posse import after_game, muster, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.roller import checks, melee, mortars, shooting, vehicles
from frontier_desk.games.lotow.rules import movement, profile, riding, weapon_text
from frontier_desk.games.lotow.rules.resting import FigureResting
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.games.lotow.sheet import creature_sheet, figure_sheet, posse_builder, screen
from frontier_desk.tabletop.character.character import Injury, Pick
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game, Printout
from frontier_desk.tabletop.layout.blocks import Block, Page
from frontier_desk.tabletop.layout.paper_blocks import card_rows
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Procedure
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

if TYPE_CHECKING:
    from frontier_desk.games.lotow.fight.board import SkirmishBoard
    from frontier_desk.games.lotow.importing import PosseImporter
    from frontier_desk.games.lotow.sheet.aids import FigureAids
    from frontier_desk.games.lotow.sheet.party import FigureParty

_PROCEDURES = (
    shooting.SHOOT,
    melee.FIGHT,
    checks.PLUCK,
    checks.FEARSOME,
    checks.FORTUNE,
    checks.ARCHAEOLOGY,
    checks.JUMP,
    shooting.AUTOFIRE,
    shooting.JAM,
    shooting.GRENADE,
    shooting.MACHINE_GUN,
    shooting.CANNON,
    mortars.MORTAR,
    shooting.HITS,
    vehicles.PENETRATION,
    vehicles.BREAKDOWN,
    vehicles.FREE_CART,
    after_game.INJURY,
    after_game.ADVANCE,
    after_game.LOOT,
    muster.MUSTER,
)
_CREATURES_ROLLS = ("fight", "pluck", "jump", "injury")


def _kept_from_creatures(procedure: Procedure[Sheet]) -> Procedure[Sheet]:
    """The roller offers a creature only what it can do."""
    if procedure.id in _CREATURES_ROLLS:
        return procedure

    def is_listed(sheet: Sheet) -> bool:
        return not sheet.character.creature and procedure.listed(sheet)

    return replace(procedure, listed=is_listed)


class Legends(Game[Model]):
    """`Game` says what each method is for."""

    id = "lotow"
    character_type = Model
    field_labels = FIELD_LABELS
    public_fields = (
        "unit",
        "promoted",
        "advances",
        "open_advances",
        "wounds_taken",
        "fame_spent",
        "fortune_spent",
        "budget",
        "accounts",
        "receipts",
    )
    single_kinds = ("list", "type")
    lasting_fields = ("promoted", "advances", "budget")
    currency = say("XP")
    nightly_award = 0  # The after-game gives the experience.
    resting = FigureResting()
    own_dice = ("pluck",)
    procedures = tuple(map(_kept_from_creatures, _PROCEDURES))

    @cached_property
    def board(self) -> "SkirmishBoard":
        from frontier_desk.games.lotow.fight.board import SkirmishBoard

        return SkirmishBoard()

    @cached_property
    def party(self) -> "FigureParty":
        from frontier_desk.games.lotow.sheet.party import FigureParty

        return FigureParty()

    @cached_property
    def aids(self) -> "FigureAids":
        from frontier_desk.games.lotow.sheet.aids import FigureAids

        return FigureAids()

    @property
    def importer(self) -> "type[PosseImporter]":
        from frontier_desk.games.lotow.importing import PosseImporter

        return PosseImporter

    def upgrade_fight(self, raw: Raw, version: int) -> None:
        from frontier_desk.games.lotow.fight.state import upgrade_from_version_1

        if version == 1:
            upgrade_from_version_1(raw)

    def blank(self, rules: Rules, form: str = "") -> Model:
        if form != "posse":
            return Figure()
        lists = [Pick(entry) for entry in rules.offered("list") if not entry.banned]
        return Posse(picks=tuple(lists[:1]))

    def upgrade_character(self, raw: Raw, version: int) -> None:
        if version == 1:
            upgrades.from_version_1(raw, self._shipped_rules)

    @cached_property
    def _shipped_rules(self) -> Rules:
        return Rules(self.rulebook)

    def carry_over_horses(self, scene: Sheet) -> Sheet:
        return riding.carry_over(scene)

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return screen.screen(scene)

    def paper(self, scene: Sheet) -> Page:
        from frontier_desk.games.lotow.sheet import paper

        if is_posse(scene):
            blocks = paper.paper(scene)
        elif scene.character.creature:
            blocks = creature_sheet.paper(scene)
        else:
            blocks = figure_sheet.paper(scene)
        tagline = "" if scene.medium == "blank" else self.tagline(scene)
        subtitle = joined([scene.character.concept, tagline])
        return Page(self.info.name, scene.character.name, subtitle, blocks)

    def printouts(self, scene: Sheet) -> Mapping[str, Printout]:
        figures = PosseFigures(scene).fit if is_posse(scene) else [scene]
        cards = [*map(self.card, figures), *self.aids.more_cards(scene)]
        deck = Page(self.info.name, say("Figure cards"), "", card_rows(cards), headed=False)
        tables = Page(self.info.name, say("Quick reference"), "", self.aids.screen(scene.rules))
        return {
            "figure-cards": Printout(deck.title, [deck]),
            "reference": Printout(tables.title, [tables]),
        }

    def tagline(self, scene: Sheet) -> Text:
        if is_posse(scene):
            return posse_builder.list_name(scene)
        if scene.character.creature:
            return ""
        return figure_sheet.tagline(scene)

    def tagline_anchor(self, scene: Sheet) -> str:
        return "muster" if is_posse(scene) else "profile"

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def problems(self, scene: Sheet) -> Iterable[Problem]:
        return creation.problems(scene)

    def dollars(self, scene: Sheet) -> int:
        return treasury.cash(scene).total if is_posse(scene) else 0

    def given_cents(self, scene: Sheet, cents: int) -> Sheet:
        """Only a posse has money."""
        if not is_posse(scene):
            return scene
        return treasury.book(scene, say("Takings"), round(cents / 100))

    def keeps_ledger(self, character: Model) -> bool:
        return isinstance(character, Figure) and super().keeps_ledger(character)

    def injury(self, scene: Sheet) -> Injury:
        return "unhurt" if is_posse(scene) else profile.injury(scene)

    def entering_play(self, scene: Sheet) -> Sheet:
        return treasury.settled(scene) if is_posse(scene) else scene

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        if entry.kind not in prices.KIT:
            return ""
        shop = prices.shop_of(scene)
        notes = [prices.dollars(shop.dollars_for(entry))]
        if not shop.sells(entry):
            notes.append(say("not on the list"))
        if entry.kind == "weapon":
            notes.append(weapon_text.in_brief(scene.rules, Weapon.of_entry(entry), scene))
        elif entry.kind == "vehicle":
            notes.append(movement.vehicle_pace(scene.rules, Vehicle.of_entry(entry)).caption)
        return joined(notes)

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        return {
            **{rating.id: rating.name for rating in rules.ratings.values()},
            "shootin": say("Shootin' (the roll needed, so less is better)"),
            "shot-wound": say("To wound when shooting"),
            "fight-win": say("To win a fight"),
            "fight-wound": say("To wound in a fight"),
            "riding": say("Riding tests"),
            "infamy": say("Infamy"),
            "cash": say("A posse’s cash"),
        }

    def key_numbers(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.key_numbers(scene)

    def wounds_marked(self, scene: Sheet) -> int:
        if isinstance(scene.character, Figure):
            return scene.character.wounds_taken
        return 0

    def stat_block(self, scene: Sheet) -> Sequence[tuple[Text, Text]]:
        return roster.stat_block(scene)

    def columns(self, rules: Rules) -> Sequence[Column[Model]]:
        return roster.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        return generator.generate(scene, archetype, competence, random)
