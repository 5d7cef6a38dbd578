"""A character with all that the rules may look at or change around it."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Generic, Literal, Self

from frontier_desk.tabletop.character.character import C, Held, Injury, Pick, Status
from frontier_desk.tabletop.character.memory import remembered_of_build, remembered_of_picks
from frontier_desk.tabletop.character.rules import CharacterRules
from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Refusal, Text, english, say, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Bonus, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

Medium = Literal["screen", "paper", "blank"]

_NOTHING: Mapping[str, Any] = MappingProxyType({})


class BaseScene(Frozen, Generic[C], frozen=True, eq=False, kw_only=True, dict=True):
    """What the scene of a character and the scene of a fight have in common.

    An edit is a function from a scene to a scene, and the desk stores what differs.
    """

    game: "CharacterRules[C, Scene[C]]"
    rules: Rules
    members: Mapping[str, C] = _NOTHING
    """A group's figures, or a fight's fighters. One that is added is created, and one that is
    removed goes to the trash."""
    trashed: frozenset[str] = frozenset()
    stock: Mapping[str, int] = _NOTHING
    """The campaign's own counters, such as the chips in the GM's hand."""
    held_elsewhere: Mapping[str, int] = _NOTHING
    """The sum of `holding` over the campaign's characters who are not in the scene."""
    today: str = ""

    @property
    def options(self) -> Values:
        """The campaign's options."""
        return self.rules.options

    @abstractmethod
    def member(self, id: str) -> "Scene[C]":
        """The scene of one of the `members`."""

    def sheet(self, id: str) -> "Scene[C]":
        """A member alone, with no fight, mounts or stock: all that its own numbers need."""
        return Scene(game=self.game, rules=self.rules, character=self.members[id])

    def with_member(self, member: C) -> Self:
        """Adds the member, or replaces the one with its id."""
        return self.but(members={**self.members, member.id: member})

    def option_part(self, id: str, name: Text = "") -> Part:
        """A number that the campaign can change, with where it comes from."""
        name = name or self.rules.option(id).name
        return Part(name, self.options.number(id), self.rules.origin_of(id))


class Scene(BaseScene[C], frozen=True, kw_only=True):
    """One character under its campaign's rules."""

    character: C
    medium: Medium = "screen"

    @property
    def creating(self) -> bool:
        """Whether the creation budgets are being counted."""
        return self.character.mode == "create"

    @property
    def injury(self) -> Injury:
        """How hurt the character is. Whoever is marked dead is dead, whatever the wounds."""
        if self.character.status == "dead":
            return "dead"
        if self.character.story_only:
            return "unhurt"
        return self.game.injury(self)

    @property
    def status(self) -> Status:
        """As the GM has set it, unless wounds have killed the character."""
        return "dead" if self.injury == "dead" else self.character.status

    def with_character(self, character: C) -> Self:
        """The same scene around another version of the character."""
        return self.but(character=character)

    def changed(self, **fields: Any) -> Self:
        """The scene with some fields of the character replaced."""
        return self.but(character=self.character.but(**fields))

    def member(self, id: str) -> Self:
        """The same scene, turned to one of its members."""
        return self.but(character=self.members[id])

    def on_member(self, id: str, change: Callable[[Self], Self]) -> Self:
        """Makes a change to a member, keeping whatever else it changes."""
        after = change(self.member(id))
        members = {**after.members, after.character.id: after.character}
        return after.but(members=members, character=self.character)

    @lazy
    def held_by_others(self) -> Mapping[str, int]:
        """What everyone in the campaign but this character holds of the shared stock."""
        total = Counter(self.held_elsewhere)
        for id, member in self.members.items():
            if id != self.character.id and id not in self.trashed:
                total.update(self.game.holding(member))
        return total

    def rating(self, id: str) -> int:
        """The level of a rating. An unknown id raises a `KeyError`."""
        return self.character.ratings.get(id, self.rules.ratings[id].blank)

    def limits(self, id: str) -> Rating:
        """A rating, with the least and the most that this character can have of it."""
        return self.game.rating_limits(self, self.rules.ratings[id])

    def rating_part(self, id: str) -> Part:
        """A rating as one part of a sum."""
        return Part(self.rules.ratings[id].name, self.rating(id))

    @property
    def everything_held(self) -> tuple[Held, ...]:
        """All the character's picks, under the campaign's rules."""
        return _everything_held(self)

    def resolve(self, pick: Pick) -> Held:
        """A pick with the campaign's entry, or with its own copy if the campaign has none."""
        return Held.of(pick, self.rules.entries.get(pick.entry.id, pick.entry))

    def held(self, *kinds: str) -> list[Held]:
        """The character's picks of these kinds."""
        return [held for held in self.everything_held if held.entry.kind in kinds]

    def find(self, pick_id: str) -> Held | None:
        """The pick with this id, if the character has it."""
        return _held_by_id(self).get(pick_id)

    def get(self, pick_id: str) -> Held:
        """Like `find`, but refuses if the pick is gone."""
        if held := self.find(pick_id):
            return held
        raise Refusal(say("{name} has nothing to do that with.", name=self.character.title))

    def taken(self, entry_id: str, detail: str = "") -> Held | None:
        """The character's best pick of an entry."""
        best = None
        for held in _held_by_entry(self).get(entry_id, ()):
            if detail and squeezed(held.pick.detail) != squeezed(detail):
                continue
            if best is None or held.level > best.level:
                best = held
        return best

    def level(self, entry_id: str, detail: str = "") -> int:
        """The level of the best pick of an entry, or 0."""
        held = self.taken(entry_id, detail)
        return held.level if held else 0

    def with_pick(self, pick: Pick) -> Self:
        """Adds the pick, or replaces the one with its id."""
        return self.with_character(self.character.with_pick(pick))

    def with_fields(self, pick_id: str, fields: Mapping[str, Value]) -> Self:
        """Sets some of a pick's own numbers or state."""
        pick = self.get(pick_id).pick
        return self.with_pick(pick.but(fields={**pick.fields, **fields}))

    def derive(self, target: str, name: Text, *parts: Part) -> Breakdown:
        """The sum of `parts`, the bonuses of the character's picks and the user's adjustments."""
        return Breakdown(name, parts, target).plus(*self.bonuses(target))

    def bonuses(self, *targets: str) -> list[Part]:
        """What the picks and the user's adjustments always add to these numbers."""
        parts = [part for _, bonus, part in self._bonuses_to(targets) if not bonus.when]
        for adjustment in self.character.adjustments:
            if adjustment.target in targets:
                parts.append(Part(adjustment.name, adjustment.amount, "yours"))
        return parts

    def circumstances(self, *targets: str) -> dict[str, Part]:
        """Bonuses that apply only at times, each under an id for a tick box in the roller."""
        found: dict[str, Part] = {}
        for held, bonus, part in self._bonuses_to(targets):
            if not bonus.when:
                continue
            id = f"{held.id}-{squeezed(english(bonus.when))}"
            amount = part.amount
            if id in found:
                amount += found[id].amount
            name = say("{name}: {when}", name=part.name, when=bonus.when)
            found[id] = Part(name, amount, part.origin)
        return found

    def ticked_bonuses(self, ticked: Collection[str], *targets: str) -> list[Part]:
        """Those of the `circumstances` whose boxes are ticked."""
        if not ticked:
            return []
        return [part for id, part in self.circumstances(*targets).items() if id in ticked]

    def _bonuses_to(self, targets: tuple[str, ...]) -> Iterator[tuple[Held, Bonus, Part]]:
        for held, bonus in _active_bonuses(self):
            if bonus.target in targets:
                times = held.level if bonus.per_level else 1
                origin = held.entry.origin_of("bonuses")
                yield held, bonus, Part(held.title, bonus.amount * times, origin)


Change = Callable[[Scene[C]], Scene[C]]


@remembered_of_picks
def _everything_held(scene: Scene[Any]) -> tuple[Held, ...]:
    known = _held_in_this_build(scene)
    for pick in scene.character.picks:
        if id(pick) not in known:
            known[id(pick)] = scene.resolve(pick)
    return tuple([known[id(pick)] for pick in scene.character.picks])


@remembered_of_build
def _held_in_this_build(scene: Scene[Any]) -> dict[int, Held]:
    """By the identity of the pick, so that after a shot only the gun is read again."""
    return {}


@remembered_of_picks
def _held_by_id(scene: Scene[Any]) -> dict[str, Held]:
    return {held.id: held for held in reversed(scene.everything_held)}


@remembered_of_picks
def _held_by_entry(scene: Scene[Any]) -> dict[str, list[Held]]:
    found: dict[str, list[Held]] = {}
    for held in scene.everything_held:
        found.setdefault(held.entry.id, []).append(held)
    return found


@remembered_of_picks
def _active_bonuses(scene: Scene[Any]) -> list[tuple[Held, Bonus]]:
    found = []
    for held in scene.everything_held:
        for bonus in held.entry.bonuses:
            if held.level >= bonus.from_level and scene.game.in_effect(held):
                found.append((held, bonus))
    return found
