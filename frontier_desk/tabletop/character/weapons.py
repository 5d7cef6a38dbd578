"""What the weapons of all games have in common: rounds, bare fists, and which one to use."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from frontier_desk.tabletop.character.character import C, Held, Pick
from frontier_desk.tabletop.character.memory import (
    remembered,
    remembered_of_build,
    remembered_of_picks,
)
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Refusal, say

FISTS = "fists"


@immutable(kw_only=True)
class BaseWeapon(PickView):
    """Each game's `Weapon` adds its own fields."""

    kinds = ("weapon",)
    state: ClassVar[tuple[str, ...]] = ("fired",)

    capacity: int
    """0 for a weapon that never runs out."""
    fired: int

    @lazy
    def loaded(self) -> int:
        """The rounds that are in it."""
        return max(0, self.capacity - max(0, self.fired))

    @property
    def room(self) -> int:
        """How many more rounds it takes."""
        return max(0, self.capacity - self.loaded)

    @lazy
    def is_empty(self) -> bool:
        """Never true of a weapon that takes no rounds."""
        return self.capacity > 0 and not self.loaded

    @property
    def is_ready(self) -> bool:
        """Whether it can attack now. A game may add jams and the like."""
        return not self.is_empty

    def check_loaded(self, rounds: int = 1) -> None:
        """Refuses if it holds fewer rounds."""
        if self.capacity and self.loaded < rounds:
            message = say(
                "{gun} has {loaded} loaded, and this takes {rounds}.",
                gun=self.title,
                loaded=self.loaded,
                rounds=rounds,
            )
            raise Refusal(message)


W = TypeVar("W", bound=BaseWeapon)


def load(scene: Scene[C], gun_id: str, rounds: int) -> Scene[C]:
    """Leaves so many rounds in the gun."""
    return scene.with_character(_loaded(scene, gun_id, rounds))


@remembered
def _loaded(scene: Scene[C], gun_id: str, rounds: int) -> C:
    """The same object each time, so that a forecast's fights share what is remembered of it."""
    return scene.character.with_rounds(_picks_loaded(scene, gun_id, rounds))


@remembered_of_picks
def _picks_loaded(scene: Scene[Any], gun_id: str, rounds: int) -> tuple[Pick, ...]:
    capacity = BaseWeapon.of(scene.get(gun_id)).capacity
    if capacity > 0:
        rounds = max(0, min(capacity, rounds))
        gun = scene.get(gun_id).pick
        gun = gun.but(fields={**gun.fields, "fired": capacity - rounds})
        picks = scene.character.with_pick(gun).picks
        scene = scene.with_character(scene.character.with_rounds(picks))
    fired = tuple(pick.fields.get("fired") for pick in scene.character.picks)
    return _first_picks_with(scene, fired)


@remembered_of_build
def _first_picks_with(scene: Scene[Any], fired: tuple[object, ...]) -> tuple[Pick, ...]:
    """The same object, in whatever order the guns came to hold these rounds."""
    picks: tuple[Pick, ...] = scene.character.picks
    return picks


def fire(scene: Scene[C], gun_id: str, rounds: int = 1) -> Scene[C]:
    """Takes so many rounds out of the gun."""
    gun = BaseWeapon.of(scene.get(gun_id))
    return load(scene, gun_id, gun.loaded - rounds)


def fists(scene: Scene[Any]) -> Held:
    """Bare fists, which nobody has to buy, in a game that has an entry for them."""
    return scene.resolve(Pick(scene.rules.entries[FISTS], id=FISTS))


def chosen_weapon(weapons: Sequence[W], id: str) -> W:
    """The one with this id, or else the first."""
    for weapon in weapons:
        if weapon.id == id:
            return weapon
    return weapons[0]


def first_choices(weapons: Sequence[W], last_id: str) -> Sequence[W]:
    """The one last used while it is ready, or else all that are ready.

    If none is ready, the same choice is made among all.
    """
    among = [weapon for weapon in weapons if weapon.is_ready] or weapons
    return [weapon for weapon in among if weapon.id == last_id][:1] or among


def usual_weapon(
    weapons: Sequence[W], last_id: str = "", merit: Callable[[W], Any] | None = None
) -> W:
    """Of the `first_choices`, the one of the highest merit. Without a `merit`, the first."""
    among = first_choices(weapons, last_id)
    if merit is None:
        return among[0]
    return max(among, key=merit)
