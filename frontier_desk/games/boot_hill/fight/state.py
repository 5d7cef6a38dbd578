"""The state of a gunfight: how each fighter stands, and who fires when."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, Self

from frontier_desk.games.boot_hill.character import Sheet, Wound
from frontier_desk.games.boot_hill.rules import scores, weapons
from frontier_desk.games.boot_hill.rules import wounds as harm
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fight.board import fight_in
from frontier_desk.tabletop.fight.fighter_cells import name_of
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Level
from frontier_desk.tabletop.stored import Stored

Verb = Literal["shoots", "strikes", "reloads", "passes"]

_DEEDS = {
    "shoots": say("{fighter} shoots at {target}"),
    "strikes": say("{fighter} strikes at {target}"),
    "reloads": say("{fighter} reloads"),
    "passes": say("{fighter} holds fire"),
}


class Stance(Stored, frozen=True):
    weapon: str = ""
    movement: str = "still"
    covered: tuple[str, ...] = ()
    target: str = ""
    band: str = "medium"
    """The range of the last shot."""
    # The rest lasts for one round.
    situations: tuple[str, ...] = ()
    first_shot: Level | None = None
    """The GM's word, instead of the sum."""
    done: bool = False
    fired: bool = False
    just_jammed: tuple[str, ...] = ()
    unshaken: tuple[Wound, ...] | None = None
    """The wounds from before a hit in the same instant: all that the return fire feels."""


class Deed(Stored, frozen=True):
    """It holds ids, not names, so that a secret fighter can stay nameless."""

    fighter: str
    verb: Verb
    target: str = ""
    result: Text = ""

    def title(self, scene: Sheet) -> Text:
        fighter, target = (name_of(scene, id) for id in (self.fighter, self.target))
        return _DEEDS[self.verb].but(arguments={"fighter": fighter, "target": target})


class Shootout(Fight[Any], frozen=True, kw_only=True):
    stances: Mapping[str, Stance] = {}
    deeds: tuple[Deed, ...] = ()
    """This round's."""

    def stance(self, id: str) -> Stance:
        return self.stances.get(id, Stance())

    def with_stance(self, id: str, **changes: Any) -> Self:
        return self.but(stances={**self.stances, id: self.stance(id).but(**changes)})

    def after(self, deed: Deed) -> Self:
        """The fighter has had a turn."""
        return self.with_stance(deed.fighter, done=True, unshaken=None).but(
            deeds=(*self.deeds, deed)
        )


def shootout(scene: Sheet) -> Shootout:
    return fight_in(scene, Shootout)


def as_acting(scene: Sheet, id: str) -> Sheet:
    """The fighter's sheet without the wounds of this very instant."""
    sheet, unshaken = scene.member(id), shootout(scene).stance(id).unshaken
    return sheet if unshaken is None else sheet.changed(wounds=unshaken, status="alive")


def can_act(scene: Sheet, id: str) -> bool:
    return not harm.is_down(as_acting(scene, id))


def weapon_of(scene: Sheet, id: str) -> Held | None:
    """What the fighter chose to hold, or else the first weapon on the sheet."""
    carried = scene.member(id).held("weapon")
    chosen = [held for held in carried if held.id == shootout(scene).stance(id).weapon]
    return next(iter(chosen or carried), None)


def first_shot(scene: Sheet, id: str) -> Breakdown:
    stance = shootout(scene).stance(id)
    if stance.first_shot is not None:
        return Breakdown(
            say("First shot"), (Part(say("Set by the GM"), stance.first_shot, "yours"),)
        )
    weapon = weapon_of(scene, id)
    return scores.first_shot(scene.member(id), weapon, stance.movement, stance.situations)


@lru_cache(maxsize=4)
def order(scene: Sheet) -> dict[str, Breakdown]:
    """Every fighter's first-shot score, highest first."""
    scores = {id: first_shot(scene, id) for id in shootout(scene).ids}
    return dict(sorted(scores.items(), key=lambda each: -each[1].total))


def whose_turn(scene: Sheet) -> str | None:
    fight = shootout(scene)
    if fight.stage != "running":
        return None
    return next(
        (id for id in order(scene) if not fight.stance(id).done and can_act(scene, id)), None
    )


def foes(scene: Sheet, id: str) -> list[str]:
    """The other side's fighters who still stand, the last target first."""
    fight = shootout(scene)
    side = fight.fighter(id).side
    standing = [
        other.id
        for other in fight.fighters
        if other.side != side and not harm.is_down(scene.member(other.id))
    ]
    return sorted(standing, key=lambda other: other != fight.stance(id).target)


def hit(scene: Sheet, attacker: str, target: str, wounds: list[Wound]) -> Sheet:
    """A target who acts in the same instant still does so as if unhurt."""
    fight = shootout(scene)
    stance = fight.stance(target)
    together = first_shot(scene, attacker).total == first_shot(scene, target).total
    if (
        wounds
        and together
        and not stance.done
        and stance.unshaken is None
        and can_act(scene, target)
    ):
        scene = scene.but(fight=fight.with_stance(target, unshaken=scene.members[target].wounds))
    return scene.on_member(target, lambda sheet: harm.hurt(sheet, wounds))


def _clear_jams(scene: Sheet, id: str) -> Sheet:
    sheet = scene.member(id)
    for gun in sheet.held("weapon"):
        if weapons.jammed_for(gun) and gun.id not in shootout(scene).stance(id).just_jammed:
            sheet = weapons.work_on_jam(sheet, gun.id)
    return scene.with_member(sheet.character)


def next_round(scene: Sheet) -> Sheet:
    """Every whole round takes one off a jam. Staying on a target speeds the next shot."""
    fight = shootout(scene)
    if fight.stage != "running":
        return scene.but(fight=fight.next_round())
    stances = {}
    for id in fight.ids:
        if not harm.is_down(scene.member(id)):
            scene = _clear_jams(scene, id)
        old = fight.stance(id)
        stays_on = old.fired and old.target in foes(scene, id)
        situations = ("same-target",) if stays_on else ()
        stances[id] = Stance(
            old.weapon, old.movement, old.covered, old.target, old.band, situations
        )
    return scene.but(fight=fight.but(stances=stances, deeds=()).next_round())
