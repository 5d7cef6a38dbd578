"""The contract between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Generic

from frontier_desk.paths import RULES
from frontier_desk.tabletop import upgrades
from frontier_desk.tabletop.character.character import C, Held
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.board import Board
from frontier_desk.tabletop.game_info import GameInfo, read_game_info
from frontier_desk.tabletop.layout.blocks import Block, Page
from frontier_desk.tabletop.loading import DocumentKind, Raw
from frontier_desk.tabletop.messages import Message, Text, say
from frontier_desk.tabletop.rolls.free_dice import EXPRESSION, TABLE
from frontier_desk.tabletop.rolls.procedure import Procedure
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rulebook, Rules, read_rulebook

_LASTING_FIELDS = ("concept", "role", "mode", "ratings", "adjustments", "tags", "faction")


@dataclass(frozen=True)
class Printout:
    """Something to print besides the sheet, such as a reference page."""

    name: Text
    pages: Sequence[Page]


class Game(ABC, Generic[C]):
    """A game's package exposes one instance as `GAME`. Its data is in `resources/rules/<id>`."""

    id: str
    character_type: Any
    """The `Character` subclass, or a union of tagged ones."""
    procedures: Sequence[Procedure[C]]
    board: Board[C]
    currency: Text = ""
    """What the ledger counts, such as "XP". Empty for a game without one."""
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
        return read_game_info(self.id)

    @cached_property
    def rulebook(self) -> Rulebook:
        return read_rulebook(RULES / self.id)

    @cached_property
    def procedures_by_id(self) -> Mapping[str, Procedure[C]]:
        return {procedure.id: procedure for procedure in (*self.procedures, TABLE, EXPRESSION)}

    def blank_scene(self, rules: Rules | None = None, form: str = "") -> Scene[C]:
        rules = rules or Rules(self.rulebook)
        return Scene(self, rules, self.blank(rules, form))

    # What is stored

    @cached_property
    def character_kind(self) -> DocumentKind[C]:
        """What `load` needs to read one of this game's characters."""
        steps = (upgrades.upgrade_character, self.upgrade_character)
        return DocumentKind(self.character_type, steps)

    @cached_property
    def fight_kind(self) -> DocumentKind[Any]:
        """What `load` needs to read one of this game's fights."""
        return DocumentKind(self.board.fight_type, (upgrades.upgrade_fight, self.upgrade_fight))

    def upgrade_character(self, raw: Raw, version: int) -> None:
        """Changes a stored character in place, from `version` to the next one."""
        return

    def upgrade_fight(self, raw: Raw, version: int) -> None:
        """Changes a stored fight in place, from `version` to the next one."""
        return

    # The sheet

    @abstractmethod
    def blank(self, rules: Rules, form: str = "") -> C: ...

    @abstractmethod
    def screen(self, scene: Scene[C]) -> Sequence[Block]:
        """The sheet below its header. The window adds name, portrait, mode, notes and secrets."""

    @abstractmethod
    def paper(self, scene: Scene[C]) -> Page:
        """The printed sheet, notes included. `scene.medium` is "paper" or "blank"."""

    def printouts(self, scene: Scene[C]) -> Mapping[str, Printout]:
        return {}

    def tagline(self, scene: Scene[C]) -> Text:
        """What follows the concept under the name."""
        return ""

    @abstractmethod
    def values(self, scene: Scene[C]) -> Sequence[tuple[Text, int | str]]:
        """Every rating and derived value under its sheet label."""

    # The rules

    @abstractmethod
    def problems(self, scene: Scene[C]) -> Iterable[Problem]:
        """Beyond prerequisites and an overspent ledger, which are checked for every game."""

    def price(self, scene: Scene[C], thing: Rating | Held, before: int | None, after: int) -> int:
        """What one step costs in Play. `before` is None for a pick that is new."""
        return 0

    def dollars(self, scene: Scene[C]) -> int:
        """The cash in hand, by which the window tells what a purchase would cost."""
        return 0

    def keeps_ledger(self, character: C) -> bool:
        return bool(self.currency)

    def entering_play(self, scene: Scene[C]) -> Scene[C]:
        """After a switch to Play."""
        return scene

    def opening_balance(self, scene: Scene[C]) -> int:
        return 0

    def level_name(self, scene: Scene[C], thing: Rating | Held, level: int) -> Text:
        return str(level)

    def purchase_name(self, scene: Scene[C], thing: Rating | Held, level: int) -> Message:
        name = thing.title if isinstance(thing, Held) else thing.name
        if isinstance(thing, Held) and len(thing.entry.levels) == 1:
            return say("{name}", name=name)
        return say("{name} {level}", name=name, level=self.level_name(scene, thing, level))

    def cost_note(self, scene: Scene[C], entry: Entry) -> Text:
        """An entry's cost and key numbers, for the picker."""
        return ""

    def in_effect(self, scene: Scene[C], held: Held) -> bool:
        """Whether a pick's bonuses count now; armor in a saddlebag does not."""
        return True

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        """Everything that a bonus can be given to."""
        return {}

    def holding(self, character: C) -> Mapping[str, int]:
        """What the character holds of a stock that the campaign shares."""
        return {}

    # The game master's roster

    @abstractmethod
    def key_numbers(self, scene: Scene[C]) -> Sequence[tuple[Text, int | str]]:
        """The roster's columns: a handful of numbers, under the same labels for everyone."""

    @abstractmethod
    def stat_block(self, scene: Scene[C]) -> Sequence[tuple[Text, Text]]:
        """Labelled lines that, with the key numbers, are enough to run an NPC."""

    def card_tracks(self, scene: Scene[C]) -> Sequence[Block]:
        """Boxes to tick on a printed NPC card."""
        return ()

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
