"""A character with all that the rules may look at or change around it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import wraps
from operator import attrgetter
from typing import Any, Concatenate, Generic, Literal, ParamSpec, Self, TypeVar

from frontier_desk.tabletop.character.character import C, Held, Injury, Pick, Status
from frontier_desk.tabletop.character.memory import Memory
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Message, Refusal, Text, english, say, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Bonus, Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

Medium = Literal["screen", "paper", "blank"]
T = TypeVar("T")
P = ParamSpec("P")

_UNKNOWN = object()
_OF_CHARACTERS = Memory()
_OF_PICKS = Memory()


class CharacterRules(ABC, Generic[C]):
    """What the ledger, prerequisites and to-do list ask of a game. `Game` adds the rest."""

    id: str
    currency: Text = ""
    """What the ledger counts, such as "XP". Empty for a game without one."""

    @abstractmethod
    def problems(self, scene: "Scene[C]") -> Iterable[Problem]:
        """Beyond prerequisites and an overspent ledger, which are checked for every game."""

    def price(self, scene: "Scene[C]", thing: Rating | Held, before: int | None, after: int) -> int:
        """What one step costs in Play. `before` is None for a pick that is new."""
        return 0

    def dollars(self, scene: "Scene[C]") -> int:
        """The cash in hand, by which the window tells what a purchase would cost."""
        return 0

    def cents(self, scene: "Scene[C]") -> int:
        """The same in cents. A game that counts them gives this instead."""
        return 100 * self.dollars(scene)

    def given_cents(self, scene: "Scene[C]", cents: int) -> "Scene[C]":
        """With so much more cash in hand, or less. A game that counts no cash ignores it."""
        return scene

    def keeps_ledger(self, character: C) -> bool:
        """Whether this character earns and spends the currency."""
        return bool(self.currency) and not character.creature and not character.story_only

    def injury(self, scene: "Scene[C]") -> Injury:
        """How hurt the character is by wounds alone. Only wounds that kill give "dead"."""
        return "unhurt"

    @abstractmethod
    def new_creature(self, rules: Rules, archetype: Entry) -> C:
        """A creature of this archetype, which is the same every time but for its ids."""

    def pay_for(self, scene: "Scene[C]", held: Held) -> "Scene[C]":
        """The character after paying dollars for a pick that has just been taken."""
        return scene

    def give_back(self, scene: "Scene[C]", held: Held) -> "Scene[C]":
        """The character with any dollars back for a pick that has just been removed."""
        return scene

    def pay_for_mount(self, rider: "Scene[C]", archetype: Entry) -> "Scene[C]":
        """The rider after buying a mount of this archetype."""
        return rider

    def rating_limits(self, scene: "Scene[C]", rating: Rating) -> Rating:
        """The rating with this character's least and most, which for a monster may be higher."""
        return rating

    def level_name(self, scene: "Scene[C]", thing: Rating | Held, level: int) -> Text:
        """A level as the sheet writes it, such as "3" or "d8"."""
        return str(level)

    def purchase_name(self, scene: "Scene[C]", thing: Rating | Held, level: int) -> Message:
        """What the ledger calls the step up to this level."""
        if isinstance(thing, Rating):
            name = thing.name
        elif len(thing.entry.levels) == 1:
            return say("{name}", name=thing.title)
        else:
            name = thing.title
        return say("{name} {level}", name=name, level=self.level_name(scene, thing, level))

    def in_effect(self, held: Held) -> bool:
        """Whether a pick's bonuses count now; armor in a saddlebag does not."""
        return True

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        """Everything that a bonus can be given to."""
        return {}

    def holding(self, character: C) -> Mapping[str, int]:
        """What the character holds of a stock that the campaign shares."""
        return {}


def made_of(kind: type[T], fields: dict[str, Any]) -> T:
    """A scene made without its `__init__`, which would take a third of the time of a forecast."""
    scene = object.__new__(kind)
    own = scene.__dict__
    own.update(fields)
    own["_fields"] = fields
    return scene


@dataclass(frozen=True, eq=False, kw_only=True)
class BaseScene(Generic[C]):
    """What the scene of a character and the scene of a fight have in common.

    An edit is a function from a scene to a scene, and the desk stores what differs.
    """

    game: CharacterRules[C]
    rules: Rules
    members: Mapping[str, C] = field(default_factory=dict)
    """A group's figures, or a fight's fighters. One that is added is created, and one that is
    removed goes to the trash."""
    trashed: frozenset[str] = frozenset()
    stock: Mapping[str, int] = field(default_factory=dict)
    """The campaign's own counters, such as the chips in the GM's hand."""
    held_elsewhere: Mapping[str, int] = field(default_factory=dict)
    """The sum of `holding` over the campaign's characters who are not in the scene."""
    today: str = ""

    @property
    def options(self) -> Values:
        """The campaign's options."""
        return self.rules.options

    def but(self, **changes: Any) -> Self:
        """A copy with some fields replaced."""
        fields = self._fields | changes
        if len(fields) > len(self._fields):
            raise TypeError(f"{type(self).__name__} lacks one of {list(changes)}")
        return made_of(type(self), fields)

    @lazy
    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @abstractmethod
    def member(self, id: str) -> "Scene[C]":
        """The scene of one of the `members`."""

    def sheet(self, id: str) -> "Scene[C]":
        """A member alone, with no fight, mounts or stock: the quickest way to its own numbers."""
        character = self.members[id]
        results = _OF_CHARACTERS.results(self.rules, character)
        sheet: Scene[C] | None = results.get(Scene)
        if sheet is None:
            sheet = results[Scene] = Scene(game=self.game, rules=self.rules, character=character)
        return sheet

    def with_member(self, member: C) -> Self:
        """Adds the member, or replaces the one with its id."""
        return self.but(members={**self.members, member.id: member})

    def option_part(self, id: str, name: Text = "") -> Part:
        """A number that the campaign can change, with where it comes from."""
        name = name or self.rules.option(id).name
        return Part(name, self.options.number(id), self.rules.origin_of(id))


@dataclass(frozen=True, eq=False, kw_only=True)
class Scene(BaseScene[C]):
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
        if id not in self._member_scenes:
            self._member_scenes[id] = self.but(character=self.members[id])
        scene: Self = self._member_scenes[id]
        return scene

    @lazy
    def _member_scenes(self) -> dict[str, Any]:
        """Kept, since odds ask for the same one thousands of times."""
        return {}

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

    @lazy
    def results(self) -> dict[object, Any]:
        """What `remembered` functions gave for this very character under these very rules."""
        return _OF_CHARACTERS.results(self.rules, self.character)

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


def remembered(
    derive: Callable[Concatenate[Scene[C], P], T],
) -> Callable[Concatenate[Scene[C], P], T]:
    """Keeps a result until the character or the rules change, whatever happens to anyone else.

    `derive` must look at nothing but the character, the rules and its other arguments, which
    must be hashable.
    """
    return _remembering(derive, attrgetter("results"))


def remembered_of_picks(
    derive: Callable[Concatenate[Scene[C], P], T],
) -> Callable[Concatenate[Scene[C], P], T]:
    """Like `remembered`, for what follows from the picks alone and so outlasts a wound."""
    return _remembering(derive, _results_of_picks)


def _results_of_picks(scene: Scene[Any]) -> dict[object, Any]:
    return _OF_PICKS.results(scene.rules, scene.character.picks)


def _remembering(
    derive: Callable[Concatenate[Scene[C], P], T],
    results_of: Callable[[Scene[C]], dict[object, Any]],
) -> Callable[Concatenate[Scene[C], P], T]:
    @wraps(derive)
    def recall(scene: Scene[C], /, *arguments: P.args, **keywords: P.kwargs) -> T:
        results = results_of(scene)
        key = (derive, arguments, *keywords.items()) if keywords else (derive, arguments)
        result: T = results.get(key, _UNKNOWN)
        if result is _UNKNOWN:
            result = results[key] = derive(scene, *arguments, **keywords)
        return result

    return recall


@remembered_of_picks
def _everything_held(scene: Scene[Any]) -> tuple[Held, ...]:
    return tuple(scene.resolve(pick) for pick in scene.character.picks)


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
