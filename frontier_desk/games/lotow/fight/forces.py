"""Who is on the table: the posses, their losses, and who is fighting whom."""

from collections.abc import Iterable

from frontier_desk.games.lotow.character import Figure, Posse, Sheet
from frontier_desk.games.lotow.fight.state import Melee, SkirmishScene
from frontier_desk.games.lotow.posse import members
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.scene import kept_for_the_cast
from frontier_desk.tabletop.fight.state import OTHER_SIDE, SIDES, Side
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say


@immutable
class Band:
    """A posse's figures, or those of one side who came without a posse."""

    name: Text
    side: Side
    ids: tuple[str, ...]
    posse: Sheet | None = None

    @property
    def break_point(self) -> int:
        """The losses from which it tests Head for the Hills."""
        return members.losses_to_break(len(self.ids), self.posse)


def figures(scene: SkirmishScene) -> list[str]:
    """The fighters, less the posses."""
    return [id for id in scene.fight.ids if isinstance(scene.members.get(id), Figure)]


def figure(scene: SkirmishScene, id: str) -> Sheet:
    """The sheet of one of the `figures`. Refuses any other id."""
    if not isinstance(scene.members.get(id), Figure):
        raise Refusal(say("There is nobody in the fight to do that with."))
    return scene.sheet(id)


@kept_for_the_cast
def bands(scene: SkirmishScene) -> list[Band]:
    """A figure who has gone over to the other side no longer counts for the posse."""
    loose = {}
    for fighter in scene.fight.fighters:
        if isinstance(scene.members.get(fighter.id), Figure):
            loose[fighter.id] = fighter.side
    found = []
    for fighter in scene.fight.fighters:
        posse = scene.members.get(fighter.id)
        if isinstance(posse, Posse):
            ids = tuple(id for id in loose if id in posse.members and loose[id] == fighter.side)
            loose = {id: side for id, side in loose.items() if id not in ids}
            found.append(Band(posse.title, fighter.side, ids, scene.member(posse.id)))
    for side in OTHER_SIDE:
        if ids := tuple(id for id in loose if loose[id] == side):
            found.append(Band(SIDES[side], side, ids))
    return found


def band_of(scene: SkirmishScene, id: str) -> Band:
    """Refuses an id that is no figure's."""
    for band in bands(scene):
        if id in band.ids:
            return band
    raise Refusal(say("There is nobody in the fight to do that with."))


def standing_in(scene: SkirmishScene, band: Band) -> list[str]:
    """The band's figures who are still in the game."""
    standing = scene.standing
    return [id for id in band.ids if id in standing]


def unit(scene: SkirmishScene, band: Band, name: str) -> list[str]:
    """Those of a unit who still stand."""
    key = members.unit_key(name)
    if not key:
        return []
    return [id for id in standing_in(scene, band) if members.unit_of(scene.sheet(id)) == key]


def leader(scene: SkirmishScene, band: Band) -> str | None:
    """With the leader down, the pluckiest of the rest."""

    def seniority(id: str) -> tuple[bool, int]:
        sheet = scene.sheet(id)
        return profile.rank(sheet) == "leader", profile.stat(sheet, "pluck")

    return max(standing_in(scene, band), key=seniority, default=None)


def casualties(scene: SkirmishScene) -> list[str]:
    """Those who are out of action, or were when the game ended."""
    return [id for id in figures(scene) if scene.fight.is_out(scene.sheet(id))]


def fled(scene: SkirmishScene) -> list[str]:
    """Those who headed for the hills on their own feet."""
    out = casualties(scene)
    return [id for id in figures(scene) if scene.fight.fighter(id).fled and id not in out]


def kills(scene: SkirmishScene, id: str) -> list[str]:
    """Those whom a figure has put out of action, friends included."""
    return [other for other in casualties(scene) if scene.fight.stance(other).felled_by == id]


def losses(scene: SkirmishScene, band: Band) -> int:
    """How many of the band are out of action."""
    gone = set(band.ids).difference(scene.standing)
    return sum(scene.fight.is_out(scene.sheet(id)) for id in gone)


def melees(scene: SkirmishScene) -> list[Melee]:
    """The charges of this turn whose two figures both still stand."""
    standing = scene.standing
    charges = scene.fight.melees
    return [each for each in charges if each.charger in standing and each.defender in standing]


def in_contact(scene: SkirmishScene) -> set[str]:
    """All who have `opponents`."""
    found = set()
    for melee in melees(scene):
        found.add(melee.charger)
        found.add(melee.defender)
    return found


def not_fighting(scene: SkirmishScene, ids: Iterable[str]) -> list[str]:
    """Those of them who are in base contact with nobody."""
    if not scene.fight.melees:
        return list(ids)
    fighting = in_contact(scene)
    return [id for id in ids if id not in fighting]


def opponents(scene: SkirmishScene, id: str) -> list[str]:
    """Those in base contact with the figure."""
    charged = []
    chargers = []
    for melee in melees(scene):
        if melee.charger == id:
            charged.append(melee.defender)
        elif melee.defender == id:
            chargers.append(melee.charger)
    return charged + chargers
