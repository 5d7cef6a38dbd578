"""What can be done in a shootout besides attacking."""

from functools import partial

from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.state import ARMS_LENGTH, ShootoutScene
from frontier_desk.games.boot_hill.rules import weapons
from frontier_desk.tabletop.fight.actions import PlainAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say


def _end_turn(scene: ShootoutScene, id: str, line: Text) -> ShootoutScene:
    return scene.but(fight=scene.fight.with_stance(id, done=True, unshaken=None).told(line))


@immutable
class Reload(PlainAction[ShootoutScene]):
    """Spends the turn loading a gun."""

    fighter: str
    gun: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """The gun takes as many rounds as its rate of reloading allows."""
        scene = scene.on_member(self.fighter, partial(weapons.reload, gun_id=self.gun))
        line = say("{fighter} reloads", fighter=scene.name_of(self.fighter))
        return _end_turn(scene.with_stance(self.fighter, weapon=self.gun), self.fighter, line)


@immutable
class Pass(PlainAction[ShootoutScene]):
    """Holds fire."""

    fighter: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """Only the turn is spent."""
        line = say("{fighter} holds fire", fighter=scene.name_of(self.fighter))
        return _end_turn(scene, self.fighter, line)


@immutable
class Aim(PlainAction[ShootoutScene]):
    """Spends the turn on a target without firing."""

    fighter: str
    target: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """It speeds the next round's first shot."""
        fight = scene.fight.with_fighters([self.fighter], target=self.target)
        fight = fight.with_stance(self.fighter, earned="aimed")
        line = say(
            "{fighter} aims at {target}",
            fighter=scene.name_of(self.fighter),
            target=scene.name_of(self.target),
        )
        return _end_turn(scene.but(fight=fight), self.fighter, line)


@immutable
class Hold(PlainAction[ShootoutScene]):
    """Waits, together with any group."""

    fighter: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """The turn comes after all the others, unless it is taken sooner."""
        for id in scene.fight.group_of(self.fighter):
            scene = scene.with_stance(id, holding=True)
        return scene.told(say("{fighter} waits", fighter=scene.group_name(self.fighter)))


@immutable
class StepIn(PlainAction[ShootoutScene]):
    """Takes a turn that was held."""

    fighter: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """It comes just before that of whoever was to act."""
        acting = turns.whose_turn(scene) or self.fighter
        score = 1 - turns.place(scene, acting).slowness
        for id in scene.fight.group_of(self.fighter):
            scene = scene.with_stance(id, holding=False, first_shot=score)
        return scene


@immutable
class CloseIn(PlainAction[ShootoutScene]):
    """Spends the turn running or galloping at a target."""

    fighter: str
    target: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """The fighter keeps the new distance."""
        id = self.fighter
        left = turns.distance(scene, id, self.target) - turns.fastest_pace(scene, id)
        fight = scene.fight.with_fighters([id], target=self.target, distance=max(ARMS_LENGTH, left))
        line = say(
            "{fighter} closes in on {target}",
            fighter=scene.name_of(id),
            target=scene.name_of(self.target),
        )
        return _end_turn(scene.but(fight=fight), id, line)


@immutable
class ChangeSeat(PlainAction[ShootoutScene]):
    """Spends the turn mounting or dismounting."""

    fighter: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """Either way the fighter is at a standstill."""
        name = scene.name_of(self.fighter)
        if turns.is_mounted(scene, self.fighter):
            movement = "still"
            line = say("{fighter} dismounts", fighter=name)
        else:
            movement = "horse-still"
            line = say("{fighter} mounts", fighter=name)
        return _end_turn(scene.with_stance(self.fighter, movement=movement), self.fighter, line)


@immutable
class NextRound(PlainAction[ShootoutScene]):
    """Starts the fight, or its next round."""

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """Every whole round takes one off a jam. Staying on a target speeds the next shot."""
        fight = scene.fight
        if fight.stage != "running":
            return scene.but(fight=fight.next_round())
        stances = {}
        for fighter in fight.fighters:
            stance = fight.stance(fighter.id)
            stances[fighter.id] = stance.lasting()
            if stance.earned and scene.stands(fighter.target):
                stances[fighter.id] = stance.lasting().but(situations=(stance.earned,))
        scene = _work_on_jams(scene)
        return scene.but(fight=fight.but(stances=stances).next_round())


def _work_on_jams(scene: ShootoutScene) -> ShootoutScene:
    """The round in which a gun jammed does not count."""
    for id in scene.standing:
        just_jammed = scene.fight.stance(id).just_jammed
        for gun in weapons.jammed(scene.member(id)):
            if gun.id not in just_jammed:
                scene = scene.on_member(id, partial(weapons.work_on_jam, gun_id=gun.id))
    return scene
