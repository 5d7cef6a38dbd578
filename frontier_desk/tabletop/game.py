"""The contract between a game and everything else."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from frontier_desk.paths import RULES
from frontier_desk.tabletop import upgrades
from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.creatures import CREATURE
from frontier_desk.tabletop.character.resting import Resting
from frontier_desk.tabletop.character.rules import CharacterRules
from frontier_desk.tabletop.character.scene import BaseScene, Scene
from frontier_desk.tabletop.emblems import emblem_of
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.game_info import GameInfo, read_game_info
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Page
from frontier_desk.tabletop.loading import DocumentKind, Raw
from frontier_desk.tabletop.messages import Text, joined, render
from frontier_desk.tabletop.rolls.free_dice import EXPRESSION, TABLE
from frontier_desk.tabletop.rolls.procedure import Procedure
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rulebook, Rules, read_rulebook

if TYPE_CHECKING:
    from frontier_desk.tabletop.fight.board import Board
    from frontier_desk.tabletop.fight.rules import FightRules
    from frontier_desk.tabletop.importing.importer import Importer
    from frontier_desk.tabletop.layout.paper_blocks import Card
    from frontier_desk.tabletop.layout.play_aids import PlayAids
    from frontier_desk.tabletop.party import Party

_LASTING_FIELDS = (
    "concept",
    "role",
    "mode",
    "ratings",
    "adjustments",
    "tags",
    "faction",
    "creature",
    "story_only",
)


@immutable
class Printout:
    """Something to print besides the sheet, such as a reference page."""

    name: Text
    pages: Sequence[Page]


class Game(CharacterRules[C, Scene[C]]):
    """A game's package exposes one instance as `GAME`. Its data is in `resources/rules/<id>`."""

    character_type: Any
    """The `Character` subclass, or a union of tagged ones."""
    procedures: Sequence[Procedure[Scene[C]]]
    own_dice: Sequence[str]
    """The ids of the procedures that the roller offers first while no sheet is open."""
    resting: Resting[C]
    nightly_award: int = 1
    """The experience that closing a night first offers each hero."""
    public_fields: tuple[str, ...] = ()
    """The fields of `character_type` that a hero's player may see. The rest are the GM's secret."""
    private_rolls: Sequence[Text] = ()
    """The titles of rolls that would give one of the other fields away."""
    lasting_fields: tuple[str, ...] = ()
    """The fields of `character_type` that `fresh_copy` keeps. The rest are the state of play."""
    used_up_fields: tuple[str, ...] = ("fired",)
    """The fields of a pick that `fresh_copy` clears."""
    field_labels: Mapping[str, Text] = {}
    """What Update and History call the game's own fields (`wounds`), their parts and keys
    (`wounds.head`) and their values (`gun_hand.left`)."""
    whole_fields: Collection[str] = ()
    """Fields whose parts depend on each other, so that Update never mixes two copies of one."""
    single_kinds: Collection[str] = ()
    """Kinds of entry that a character has only one of, so that Update never gives it two."""

    @cached_property
    def info(self) -> GameInfo:
        """The game's name, colours and kinds of sheet."""
        return read_game_info(self.id)

    @cached_property
    def rulebook(self) -> Rulebook:
        """The shipped rules, read on first use."""
        return read_rulebook(RULES / self.id)

    @cached_property
    def procedures_by_id(self) -> Mapping[str, Procedure[Scene[C]]]:
        """The game's own procedures, and the two that every game has."""
        return {procedure.id: procedure for procedure in (*self.procedures, TABLE, EXPRESSION)}

    def blank_scene(self, rules: Rules | None = None, form: str = "") -> Scene[C]:
        """The scene of a new character, under the shipped rules unless others are given."""
        rules = rules or Rules(self.rulebook)
        character = self.blank(rules, form)
        if form == CREATURE:
            character = character.but(creature=True, role="npc", mode="free")
        return Scene(game=self, rules=rules, character=character)

    def new_creature(self, rules: Rules, archetype: Entry) -> C:
        blank = self.blank_scene(rules, CREATURE)
        creature = self.generate(blank, archetype.values, 1, Random(0)).character
        name = render(archetype.name)
        return creature.but(name=name, concept=creature.concept or name)

    @property
    def fight_rules(self) -> "FightRules[C, Any]":
        """The order of play that the game's board labels."""
        return self.board.rules

    def blank_fight(self, rules: Rules | None = None) -> FightScene[C, Any]:
        """A prepared fight that nobody has joined."""
        rules = rules or Rules(self.rulebook)
        return FightScene(game=self, rules=rules, fight=self.fight_rules.fight_type())

    # The parts that a sheet does without. Each is imported when it is first asked for.

    @property
    @abstractmethod
    def board(self) -> "Board[C, Any]":
        """The game's fights."""

    @property
    @abstractmethod
    def party(self) -> "Party[C]":
        """What the party's page shows and rolls."""

    @property
    @abstractmethod
    def aids(self) -> "PlayAids[C]":
        """What goes on second sides, cards and the GM's screen."""

    @property
    def importer(self) -> "type[Importer[C]]":
        """Reads the files of other programs, for which there are maps in `resources/imports`."""
        from frontier_desk.tabletop.importing.importer import Importer

        return Importer

    # What is stored

    @cached_property
    def character_kind(self) -> DocumentKind[C]:
        """What `load` needs to read one of this game's characters."""
        steps = (upgrades.upgrade_character, self.upgrade_character)
        return DocumentKind(self.character_type, steps)

    @cached_property
    def fight_kind(self) -> DocumentKind[Any]:
        """What `load` needs to read one of this game's fights."""
        steps = (upgrades.upgrade_fight, self.upgrade_fight)
        return DocumentKind(self.fight_rules.fight_type, steps)

    def upgrade_character(self, raw: Raw, version: int) -> None:
        """Changes a stored character in place, from `version` to the next one."""
        return

    def upgrade_fight(self, raw: Raw, version: int) -> None:
        """Changes a stored fight in place, from `version` to the next one."""
        return

    def carry_over_horses(self, scene: Scene[C]) -> Scene[C]:
        """Turns each horse that is only a pick into a mount, with `mounts.from_pick`.

        The first release stored horses so, and spreadsheets and archetypes list them so.
        """
        return scene

    # The sheet

    @abstractmethod
    def blank(self, rules: Rules, form: str = "") -> C:
        """A new character. `form` is one of `info.forms`, or `CREATURE`."""

    @abstractmethod
    def screen(self, scene: Scene[C]) -> Sequence[Block]:
        """The sheet below its header. The window adds name, portrait, mode, notes and secrets."""

    @abstractmethod
    def paper(self, scene: Scene[C]) -> Page:
        """The printed sheet, notes included. `scene.medium` is "paper" or "blank"."""

    def printouts(self, scene: Scene[C]) -> Mapping[str, Printout]:
        """What else can be printed for this character, by the id of its layout."""
        return {}

    def tagline(self, scene: Scene[C]) -> Text:
        """What follows the concept under the name."""
        return ""

    def tagline_anchor(self, scene: Scene[C]) -> str:
        """Where on the sheet the tagline's words are changed, if anywhere."""
        return ""

    @abstractmethod
    def values(self, scene: Scene[C]) -> Sequence[tuple[Text, int | str]]:
        """Every rating and derived value under its sheet label."""

    # The rules

    def entering_play(self, scene: Scene[C]) -> Scene[C]:
        """After a switch to Play."""
        return scene

    def opening_balance(self, scene: Scene[C]) -> int:
        """What the ledger starts with when the character enters Play."""
        return 0

    def suits(self, scene: Scene[C], entry: Entry) -> bool:
        """Whether the picker lists an entry for this sort of character at all."""
        return True

    def cost_note(self, scene: Scene[C], entry: Entry) -> Text:
        """An entry's cost and key numbers, for the picker."""
        return ""

    # The game master's roster

    @abstractmethod
    def key_numbers(self, scene: Scene[C]) -> Sequence[tuple[Text, int | str]]:
        """The roster's columns: a handful of numbers, under the same labels for everyone."""

    @abstractmethod
    def stat_block(self, scene: Scene[C]) -> Sequence[tuple[Text, Text]]:
        """Labelled lines that, with the key numbers, are enough to run an NPC."""

    @abstractmethod
    def wounds_marked(self, scene: Scene[C]) -> int:
        """How many boxes, levels or wounds are marked on the sheet."""

    def card(self, scene: Scene[C]) -> "Card":
        """The character's card, with the game's part of it alone."""
        from frontier_desk.tabletop.layout.paper_blocks import Card, Term

        character = scene.character
        about = joined([character.concept, character.faction])
        card = Card(name=character.title, about=about, emblem=emblem_of(character))
        if character.story_only:
            return card
        numbers = [Term(name, str(value)) for name, value in self.key_numbers(scene)]
        lines = [Term(*line) for line in self.stat_block(scene)]
        return self.aids.filled_card(scene, card, numbers, lines)

    @abstractmethod
    def columns(self, rules: Rules) -> Sequence[Column[C]]:
        """The game's spreadsheet columns, `Weapons` among them, in the order they are read."""

    def fresh_copy(self, character: C) -> C:
        """Somebody new with the same numbers and gear: nameless, unhurt, with nothing spent."""
        kept = {name: getattr(character, name) for name in _LASTING_FIELDS}
        for name in set(self.lasting_fields) & set(character.__struct_fields__):
            kept[name] = getattr(character, name)
        picks = []
        for pick in character.picks:
            fields = {id: pick.fields[id] for id in pick.fields if id not in self.used_up_fields}
            picks.append(pick.but(fields=fields))
        return type(character)(**kept, picks=tuple(picks))

    @abstractmethod
    def generate(
        self, scene: Scene[C], archetype: Values, competence: int, random: Random
    ) -> Scene[C]:
        """Turns a blank NPC into a legal, armed one. `competence` is 0, 1 or 2."""


def game_of(scene: BaseScene[C]) -> Game[C]:
    """The whole game, of which a scene itself knows only the character rules."""
    assert isinstance(scene.game, Game)
    return scene.game


def procedure_for(scene: BaseScene[Any], id: str) -> Procedure[Any]:
    """In a fight, the board's procedures come before the sheet's."""
    game = game_of(scene)
    if isinstance(scene, FightScene):
        for procedure in (*game.board.procedures, game.board.group_turn):
            if procedure.id == id:
                return procedure
    return game.procedures_by_id[id]
