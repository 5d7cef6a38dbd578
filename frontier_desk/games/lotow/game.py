"""Legends of the Old West under the Game contract."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from frontier_desk.games.lotow import creation, generator, roster
from frontier_desk.games.lotow.character import Figure, Model, Posse, Sheet, is_posse
from frontier_desk.games.lotow.fight.board import SkirmishBoard
from frontier_desk.games.lotow.fight.state import upgrade_from_version_1
from frontier_desk.games.lotow.labels import FIELD_LABELS
from frontier_desk.games.lotow.posse import after_game, hiring, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.roller import checks, melee, mortars, shooting, vehicles
from frontier_desk.games.lotow.rules import movement, weapon_text
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.games.lotow.sheet import cells, figure_sheet, paper, posse_builder, reference
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import Game, Printout
from frontier_desk.tabletop.layout.blocks import Block, Page
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules


class Legends(Game[Model]):
    """`Game` says what each method is for."""

    id = "lotow"
    character_type = Model
    field_labels = FIELD_LABELS
    public_fields = (
        "unit",
        "promoted",
        "advances",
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
    board = SkirmishBoard()
    procedures = (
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
        generator.MUSTER,
    )

    def upgrade_fight(self, raw: Raw, version: int) -> None:
        if version == 1:
            upgrade_from_version_1(raw)

    def blank(self, rules: Rules, form: str = "") -> Model:
        if form != "posse":
            return Figure()
        lists = [Pick(entry) for entry in rules.offered("list") if not entry.banned]
        return Posse(picks=tuple(lists[:1]))

    def screen(self, scene: Sheet) -> Sequence[Block]:
        return posse_builder.screen(scene) if is_posse(scene) else figure_sheet.screen(scene)

    def paper(self, scene: Sheet) -> Page:
        blocks = paper.paper(scene) if is_posse(scene) else figure_sheet.paper(scene)
        tagline = "" if scene.medium == "blank" else self.tagline(scene)
        subtitle = joined([scene.character.concept, tagline])
        return Page(self.info.name, scene.character.name, subtitle, blocks)

    def printouts(self, scene: Sheet) -> Mapping[str, Printout]:
        figures = Roster(scene).fit if is_posse(scene) else [scene]
        cards, tables = say("Figure cards"), say("Quick reference")
        deck = Page(self.info.name, cards, "", [paper.cards(figures)], headed=False)
        return {
            "figure-cards": Printout(cards, [deck]),
            "reference": Printout(
                tables, [Page(self.info.name, tables, "", reference.blocks(scene.rules))]
            ),
        }

    def tagline(self, scene: Sheet) -> Text:
        return posse_builder.list_name(scene) if is_posse(scene) else figure_sheet.tagline(scene)

    def values(self, scene: Sheet) -> Sequence[tuple[Text, int | str]]:
        return roster.values(scene)

    def problems(self, scene: Sheet) -> Iterable[Problem]:
        return creation.problems(scene)

    def dollars(self, scene: Sheet) -> int:
        return treasury.cash(scene).total if is_posse(scene) else 0

    def keeps_ledger(self, character: Model) -> bool:
        return isinstance(character, Figure)

    def entering_play(self, scene: Sheet) -> Sheet:
        return treasury.settled(scene) if is_posse(scene) else scene

    def cost_note(self, scene: Sheet, entry: Entry) -> Text:
        match entry.kind:
            case "weapon":
                numbers = weapon_text.in_brief(scene.rules, Weapon.of_entry(entry), scene)
                return joined([hiring.price_tag(entry), numbers])
            case "vehicle":
                pace = movement.vehicle_pace(scene.rules, Vehicle.of_entry(entry))
                return joined([hiring.price_tag(entry), pace.caption])
            case "type" | "mount" | "gear":
                return hiring.price_tag(entry)
        return ""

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

    def card_tracks(self, scene: Sheet) -> Sequence[Block]:
        return [] if is_posse(scene) else [cells.track_grid(scene)]

    def columns(self, rules: Rules) -> Sequence[Column[Model]]:
        return roster.columns(rules)

    def generate(self, scene: Sheet, archetype: Values, competence: int, random: Random) -> Sheet:
        return generator.generate(scene, archetype, competence, random)
