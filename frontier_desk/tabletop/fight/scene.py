"""A whole fight with its fighters, and one fighter's view of it."""

from collections.abc import Callable, Mapping
from functools import wraps
from operator import attrgetter
from typing import Any, Generic, Self, TypeVar

from msgspec import field

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import BaseScene, Change, Scene
from frontier_desk.tabletop.fight.lineups import Lineup, RollCall, has_empty_side
from frontier_desk.tabletop.fight.state import OTHER_SIDE, SIDES, AnyFight, Side
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Text, mention, say, say_count
from frontier_desk.tabletop.visibility import Visibility, least_visible

F = TypeVar("F", bound=AnyFight)
S = TypeVar("S")
T = TypeVar("T")


class FighterScene(Scene[C], frozen=True, kw_only=True):
    """A character's scene during a fight. Its `members` are all the fighters."""

    fight: AnyFight


class FightScene(BaseScene[C], Generic[C, F], frozen=True, kw_only=True):
    """A fight under its campaign's rules. Its `members` are the fighters."""

    fight: F
    _roll_call: RollCall = field(default_factory=RollCall)
    """Shared with each copy, which then asks again only about those who have changed."""

    def member(self, id: str) -> Scene[C]:
        """A fighter's own scene."""
        return FighterScene(
            game=self.game,
            rules=self.rules,
            members=self.members,
            trashed=self.trashed,
            stock=self.stock,
            held_elsewhere=self.held_elsewhere,
            today=self.today,
            character=self.members[id],
            fight=self.fight,
        )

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
    def lineup(self) -> Lineup:
        """Who is in the fight and how."""
        return self._roll_call.take(self.rules, self.fight, self.members, self.member)

    @property
    def standing(self) -> dict[str, Side]:
        """Who is still in the fight, with their sides, in the order in which they joined."""
        return self.lineup.standing

    def stands(self, id: str) -> bool:
        """Whether a fighter is still in the fight."""
        return id in self.lineup.standing

    def foes(self, id: str) -> list[str]:
        """Those who stand on the other side."""
        lineup = self.lineup
        own = lineup.standing.get(id) or self.fight.fighter(id).side
        return lineup.on_side[OTHER_SIDE[own]].copy()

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

    @property
    def is_decided(self) -> bool:
        """Whether a side that came to the fight has nobody left."""
        if self.fight.stage == "finished":
            return has_empty_side(self.fight.fighters, self.left_standing)
        return self.lineup.is_decided

    @property
    def winner(self) -> Side | None:
        """The side that is left, once the fight is decided and if any is."""
        if not self.is_decided:
            return None
        return next(iter(self.left_standing.values()), None)


AnyFightScene = FightScene[Any, Any]
AnyScene = Scene[Any] | AnyFightScene
"""What an edit or a roll is about: a character or a fight."""


def _keeping(where: str) -> Callable[[Callable[[S], T]], Callable[[S], T]]:
    results_of = attrgetter(where)

    def keep(derive: Callable[[S], T]) -> Callable[[S], T]:
        @wraps(derive)
        def recall(scene: S) -> T:
            results = results_of(scene)
            if derive not in results:
                results[derive] = derive(scene)
            result: T = results[derive]
            return result

        return recall

    return keep


kept_for_the_lineup = _keeping("lineup.results")
"""Keeps a result until a sheet changes, or someone comes, goes, falls or changes side or group.

It must follow from nothing else of the fight, such as stances, conditions or the round.
"""

kept_for_the_cast = _keeping("lineup.cast_results")
"""The same for a result that also ignores who stands, and whatever a fight wears down."""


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
