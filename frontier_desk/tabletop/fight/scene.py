"""A whole fight with its fighters, and one fighter's view of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from itertools import zip_longest
from operator import attrgetter
from typing import Any, Generic, Self, TypeVar, TypeVarTuple

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import BaseScene, Change, Scene, made_of
from frontier_desk.tabletop.fight.state import OTHER_SIDE, SIDES, AnyFight, Fighter, Side
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Text, mention, say, say_count
from frontier_desk.tabletop.visibility import Visibility, least_visible

F = TypeVar("F", bound=AnyFight)
T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True, eq=False, kw_only=True)
class FighterScene(Scene[C]):
    """A character's scene during a fight. Its `members` are all the fighters."""

    fight: AnyFight


class _Count(Frozen, frozen=True):
    """Who stood, with all that it depended on."""

    occasion: tuple[object, ...]
    fighters: tuple[Fighter, ...]
    members: Mapping[str, object]
    standing: dict[str, Side]


class _Lineup(Frozen, frozen=True):
    """Who is in the fight and how, with what has been worked out from that."""

    rules: object
    members: object
    fighters: object
    places: object
    standing: object
    results: dict[object, Any]


_NOBODY = _Count((), (), {}, {})
_NO_LINEUP = _Lineup(None, None, None, None, None, {})
_PLACE = attrgetter("id", "side", "group")


@dataclass(frozen=True, eq=False, kw_only=True)
class FightScene(BaseScene[C], Generic[C, F]):
    """A fight under its campaign's rules. Its `members` are the fighters."""

    fight: F
    _last_count: _Count = field(default=_NOBODY, repr=False)
    """Handed on to each copy, which then asks again only about those who have changed."""
    _last_lineup: _Lineup = field(default=_NO_LINEUP, repr=False)

    def member(self, id: str) -> Scene[C]:
        """A fighter's own scene."""
        scenes = self._fighter_scenes
        if id not in scenes:
            scenes[id] = self.scene_of(self.members[id])
        return scenes[id]

    @lazy
    def _fighter_scenes(self) -> dict[str, Scene[C]]:
        return {}

    def scene_of(self, character: C) -> Scene[C]:
        """The scene of any character, as if among the fighters."""
        own = {"character": character, "medium": "screen"}
        return made_of(FighterScene, self._fields | own)

    def on_member(self, id: str, change: Change[C]) -> Self:
        """Makes a change to a fighter, keeping what it does to the fight and the others."""
        after = change(self.member(id))
        assert isinstance(after, FighterScene)
        fight: Any = after.fight
        members = {**after.members, after.character.id: after.character}
        return self.but(rules=after.rules, members=members, stock=after.stock, fight=fight)

    def with_stance(self, id: str, **changes: Any) -> Self:
        """Replaces some of what the fight keeps about one fighter."""
        return self.but(fight=self.fight.with_stance(id, **changes))

    def told(self, *lines: Text) -> Self:
        """Adds to the fight's story."""
        return self.but(fight=self.fight.told(*lines))

    def name_of(self, id: str) -> Text:
        """Also of one who has left the fight."""
        if id in self.members:
            return self.members[id].title
        return say("Someone")

    def visibility_of(self, id: str) -> Visibility:
        """A fighter is never more visible than their group."""
        found = [self.members[id].own_visibility]
        for group in self.members.values():
            if id in group.members:
                found.append(group.own_visibility)
        return least_visible(*found)

    @lazy
    def standing(self) -> dict[str, Side]:
        """Who is still in the fight, with their sides, in the order in which they joined."""
        fight = self.fight
        occasion = self.rules, fight.stage, fight.round
        last = self._last_count
        if last.occasion != occasion:
            last = _NOBODY
        elif last.fighters is fight.fighters and last.members is self.members:
            return last.standing
        found = self._counted_again(last)
        self._hand_on("_last_count", _Count(occasion, fight.fighters, self.members, found))
        return found

    def _hand_on(self, name: str, value: object) -> None:
        """Sets a field for the copies that are made of this scene from now on."""
        self._fields[name] = value

    def _counted_again(self, last: _Count) -> dict[str, Side]:
        """Gives the very same dictionary if nobody has fallen or risen."""
        found = {}
        members = self.members
        for fighter, before in zip_longest(self.fight.fighters, last.fighters):
            if fighter is None:
                break
            id = fighter.id
            if fighter is before and members[id] is last.members[id]:
                stands = id in last.standing
            else:
                stands = not fighter.fled and self.fight.stands(self.member(id))
            if stands:
                found[id] = fighter.side
        if found == last.standing and list(found) == list(last.standing):
            return last.standing
        return found

    @lazy
    def results(self) -> dict[object, Any]:
        """What `kept_for_the_lineup` functions gave."""
        standing = self.standing
        fighters = self.fight.fighters
        last = self._last_lineup
        is_same = last.members is self.members and last.rules is self.rules
        if is_same and last.standing is standing and last.fighters is fighters:
            return last.results
        places = list(map(_PLACE, fighters))
        is_same = is_same and last.standing == standing and last.places == places
        results = last.results if is_same else {}
        lineup = _Lineup(self.rules, self.members, fighters, places, standing, results)
        self._hand_on("_last_lineup", lineup)
        return results

    def stands(self, id: str) -> bool:
        """Whether a fighter is still in the fight."""
        return id in self.standing

    def foes(self, id: str) -> list[str]:
        """Those who stand on the other side."""
        own = self.fight.fighter(id).side
        return [other for other, side in self.standing.items() if side != own]

    def came(self, side: Side) -> list[str]:
        """Everyone on a side, standing or not. A posse is there only for its figures."""
        return [id for id in self.fight.on_side(side) if not self.members[id].is_group]

    def standing_with(self, id: str) -> list[str]:
        """Those of a fighter's group who stand."""
        return [each for each in self.fight.group_of(id) if each in self.standing]

    def spends(self, id: str) -> bool:
        """Whether the fighter's side spends chips, Willpower and the like unasked.

        Until the GM says so, a side with a player character leaves that to the players.
        """
        fight = self.fight
        side = fight.fighter(id).side
        chosen = fight.tactics_of(side).spends
        if chosen is not None:
            return chosen
        if fight.spending_is_offered:
            return True
        return all(self.members[each].role != "pc" for each in fight.on_side(side))

    def side_name(self, side: Side) -> Text:
        """The faction that all on the side belong to, or else the side's plain name."""
        factions = {self.members[id].faction for id in self.fight.on_side(side)}
        others = {self.members[id].faction for id in self.fight.on_side(OTHER_SIDE[side])}
        if len(factions) == 1 and factions != others and all(factions):
            return factions.pop()
        return SIDES[side]

    def group_name(self, id: str) -> Text:
        """Such as "Rustler × 5". A group of differing names goes by its first member."""
        ids = self.fight.group_of(id)
        if len(ids) == 1:
            return self.name_of(id)
        if name := self.fight.name_of_group([self.members[each] for each in ids]):
            return name
        stems = {self.members[each].name_without_number for each in ids}
        if len(stems) > 1:
            others = len(ids) - 1
            name = self.name_of(ids[0])
            return say_count(
                "{name} and {count} other", "{name} and {count} others", others, name=name
            )
        return say("{name} × {count}", name=mention(ids[0], stems.pop()), count=len(ids))

    @property
    def left_standing(self) -> Mapping[str, Side]:
        """Those who stand, or in a finished fight those who stood at its end."""
        fight = self.fight
        if fight.stage == "finished" and fight.left_standing is not None:
            return fight.left_standing
        return self.standing

    @lazy
    def is_decided(self) -> bool:
        """Whether a side that came to the fight has nobody left."""
        sides = set(self.left_standing.values())
        if len(sides) == len(SIDES):
            return False
        return sides != {fighter.side for fighter in self.fight.fighters}

    @property
    def winner(self) -> Side | None:
        """The side that is left, once the fight is decided and if any is."""
        if not self.is_decided:
            return None
        return next(iter(self.left_standing.values()), None)


AnyFightScene = FightScene[Any, Any]
AnyScene = Scene[Any] | AnyFightScene
"""What an edit or a roll is about: a character or a fight."""


def kept_for_the_lineup(
    derive: Callable[[FightScene[C, F], *Arguments], T],
) -> Callable[[FightScene[C, F], *Arguments], T]:
    """Keeps a result until a sheet changes, or someone comes, goes, falls or changes side or group.

    `derive` must look at nothing else of the fight, such as stances, conditions or the round.
    """

    @wraps(derive)
    def recall(scene: FightScene[C, F], *arguments: *Arguments) -> T:
        results = scene.results
        key = derive, arguments
        if key not in results:
            results[key] = derive(scene, *arguments)
        result: T = results[key]
        return result

    return recall


def fight_of(sheet: Scene[Any], fight_type: type[F]) -> F | None:
    """The fight from whose board a character's sheet is being used, if it is."""
    if isinstance(sheet, FighterScene) and isinstance(sheet.fight, fight_type):
        return sheet.fight
    return None


def with_fight(sheet: Scene[C], change: Callable[[Any], AnyFight]) -> Scene[C]:
    """Changes the fight that a character is in. Outside a fight, nothing happens."""
    if isinstance(sheet, FighterScene):
        return sheet.but(fight=change(sheet.fight))
    return sheet


def whole_fight(sheet: Scene[C]) -> FightScene[C, Any] | None:
    """The fight that a character is in, for a sheet's rule that asks who stands or who is a foe."""
    if not isinstance(sheet, FighterScene):
        return None
    return FightScene(
        game=sheet.game,
        rules=sheet.rules,
        fight=sheet.fight,
        members={**sheet.members, sheet.character.id: sheet.character},
        trashed=sheet.trashed,
        stock=sheet.stock,
        held_elsewhere=sheet.held_elsewhere,
        today=sheet.today,
    )
