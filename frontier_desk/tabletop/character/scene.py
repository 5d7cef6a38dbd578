"""A character with all that the rules may look at or change around it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, Self

from frontier_desk.tabletop.character.character import C, Held, Pick
from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.messages import Refusal, Text, english, say, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Bonus
from frontier_desk.tabletop.rules.rulebook import Rules

if TYPE_CHECKING:
    from frontier_desk.tabletop.game import Game
    from frontier_desk.tabletop.rolls.procedure import Procedure

Medium = Literal["screen", "paper", "blank"]


@dataclass(frozen=True, eq=False)
class Scene(Generic[C]):
    """An edit is a function from a scene to a scene; the desk stores what differs."""

    game: "Game[C]"
    rules: Rules
    character: C
    members: Mapping[str, C] = field(default_factory=dict)
    """The character's members. One added here is created; one removed goes to the trash."""
    trashed: frozenset[str] = frozenset()
    stock: Mapping[str, int] = field(default_factory=dict)
    """The campaign's own counters, such as the chips in the GM's hand."""
    held_elsewhere: Mapping[str, int] = field(default_factory=dict)
    """The sum of `Game.holding` over the campaign's characters who are not in the scene."""
    fight: Fight | None = None
    table_view: bool = False
    today: str = ""
    medium: Medium = "screen"

    @property
    def options(self) -> Values:
        return self.rules.options

    @property
    def creating(self) -> bool:
        return self.character.mode == "create"

    def procedure(self, id: str) -> "Procedure[C]":
        """In a fight, the board's procedures come before the sheet's."""
        on_board = self.game.board.procedures if self.fight else ()
        found = (procedure for procedure in on_board if procedure.id == id)
        return next(found, None) or self.game.procedures_by_id[id]

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def with_character(self, character: C) -> Self:
        return replace(self, character=character)

    def changed(self, **fields: Any) -> Self:
        """The scene with some fields of the character replaced."""
        return self.with_character(self.character.but(**fields))

    def member(self, id: str) -> Self:
        if id not in self._member_scenes:
            self._member_scenes[id] = self.with_character(self.members[id])
            vars(self._member_scenes[id])["_member_scenes"] = self._member_scenes
        scene: Self = self._member_scenes[id]
        return scene

    @cached_property
    def _member_scenes(self) -> dict[str, Any]:
        """Shared by the members' scenes, since odds ask for the same one thousands of times."""
        return {}

    def with_member(self, member: C) -> Self:
        return replace(self, members={**self.members, member.id: member})

    def on_member(self, id: str, change: Callable[[Self], Self]) -> Self:
        """Makes a change to a member, keeping whatever else it changes."""
        after = change(self.member(id))
        return after.with_member(after.character).with_character(self.character)

    @cached_property
    def held_by_others(self) -> Mapping[str, int]:
        """What everyone in the campaign but this character holds of the shared stock."""
        total = Counter(self.held_elsewhere)
        for id, member in self.members.items():
            if id != self.character.id and id not in self.trashed:
                total.update(self.game.holding(member))
        return total

    def rating(self, id: str) -> int:
        return self.character.ratings.get(id, self.rules.ratings[id].blank)

    def rating_part(self, id: str) -> Part:
        return Part(self.rules.ratings[id].name, self.rating(id))

    def option_part(self, id: str, name: Text = "") -> Part:
        """A number that the campaign can change, with where it comes from."""
        name = name or self.rules.option(id).name
        return Part(name, self.options.number(id), self.rules.origin_of(id))

    @cached_property
    def everything_held(self) -> tuple[Held, ...]:
        return tuple(self.resolve(pick) for pick in self.character.picks)

    def resolve(self, pick: Pick) -> Held:
        return Held.of(pick, self.rules.entries.get(pick.entry.id, pick.entry))

    def held(self, *kinds: str) -> list[Held]:
        return [held for held in self.everything_held if held.entry.kind in kinds]

    def find(self, pick_id: str) -> Held | None:
        return next((held for held in self.everything_held if held.id == pick_id), None)

    def get(self, pick_id: str) -> Held:
        if held := self.find(pick_id):
            return held
        raise Refusal(say("{name} has nothing to do that with.", name=self.character.title))

    def taken(self, entry_id: str, detail: str = "") -> Held | None:
        """The character's best pick of an entry."""
        picks = (
            held
            for held in self.everything_held
            if held.entry.id == entry_id
            and (not detail or squeezed(held.pick.detail) == squeezed(detail))
        )
        return max(picks, key=lambda held: held.level, default=None)

    def level(self, entry_id: str, detail: str = "") -> int:
        held = self.taken(entry_id, detail)
        return held.level if held else 0

    def with_pick(self, pick: Pick) -> Self:
        return self.with_character(self.character.with_pick(pick))

    def with_fields(self, pick_id: str, fields: Mapping[str, Value]) -> Self:
        pick = self.get(pick_id).pick
        return self.with_pick(pick.but(fields={**pick.fields, **fields}))

    def derive(self, target: str, name: Text, *parts: Part) -> Breakdown:
        """The sum of `parts`, the bonuses of the character's picks and the user's adjustments."""
        return Breakdown(name, parts, target).plus(*self.bonuses(target))

    def bonuses(self, *targets: str) -> list[Part]:
        parts = [part for _, bonus, part in self._bonuses_to(targets) if not bonus.when]
        return parts + [
            Part(adjustment.name, adjustment.amount, "yours")
            for adjustment in self.character.adjustments
            if adjustment.target in targets
        ]

    def circumstances(self, *targets: str) -> dict[str, Part]:
        """Bonuses that apply only at times, each under an id for a tick box in the roller."""
        found: dict[str, Part] = {}
        for held, bonus, part in self._bonuses_to(targets):
            if bonus.when:
                id = f"{held.id}-{squeezed(english(bonus.when))}"
                amount = part.amount + (found[id].amount if id in found else 0)
                name = say("{name}: {when}", name=part.name, when=bonus.when)
                found[id] = Part(name, amount, part.origin)
        return found

    def _bonuses_to(self, targets: tuple[str, ...]) -> Iterator[tuple[Held, Bonus, Part]]:
        for held, bonus in self._active_bonuses:
            if bonus.target in targets:
                amount = bonus.amount * (held.level if bonus.per_level else 1)
                yield held, bonus, Part(held.title, amount, held.entry.origin_of("bonuses"))

    @cached_property
    def _active_bonuses(self) -> list[tuple[Held, Bonus]]:
        return [
            (held, bonus)
            for held in self.everything_held
            for bonus in held.entry.bonuses
            if held.level >= bonus.from_level and self.game.in_effect(self, held)
        ]


Change = Callable[[Scene[C]], Scene[C]]
