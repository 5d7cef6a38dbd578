"""What a fighter can do with a turn, apart from attacks and standoffs."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import positions
from frontier_desk.games.nwod_1875.fight.state import GunfightScene
from frontier_desk.games.nwod_1875.rules import (
    derived,
    rolls,
    weapons,
)
from frontier_desk.games.nwod_1875.rules.attacks import MOST_AIM
from frontier_desk.games.nwod_1875.rules.merits import has_quick_draw
from frontier_desk.games.nwod_1875.rules.pools import PoolRoll
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable
class FighterAction(PlainAction[GunfightScene]):
    """Something that one fighter does without dice."""

    fighter: str


@immutable
class EndTurn(FighterAction):
    """Lets the next fighter act."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Unspent actions are kept, so the fighter may still interrupt a draw."""
        turn = scene.fight.turn(self.fighter)
        return scene.with_stance(self.fighter, turn=turn.but(done=True))


@immutable
class PointGun(FighterAction):
    """Gets a gun out and points it, ready to interrupt a draw."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Getting it out takes a Movement action, unless it is a Quick Draw."""
        stance = scene.fight.stance(self.fighter)
        if stance.gun == "pointed":
            return scene
        if stance.gun_in_hand:
            return scene.with_stance(self.fighter, gun="pointed")
        sheet = scene.member(self.fighter)
        if not has_quick_draw(sheet):
            return scene.with_stance(self.fighter, gun="pointed", turn=stance.turn.after_moving())
        if scene.fight.round == 1 and not stance.began_armed and derived.shoot_first(sheet):
            scene = scene.with_stance(self.fighter, late_shoot_first=True)
        return scene.with_stance(self.fighter, gun="pointed")


@immutable
class Aim(FighterAction):
    """Adds a die to the next shot, for the Instant action and Defense."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Aiming a gun also points it."""
        if weapons.loaded_guns(scene.member(self.fighter)):
            scene = PointGun(self.fighter).apply(scene)
        stance = scene.fight.stance(self.fighter)
        turn = stance.turn.but(instant=True, defense=True)
        return scene.with_stance(self.fighter, aim=min(MOST_AIM, stance.aim + 1), turn=turn)


@immutable
class Dodge(FighterAction):
    """Raises Defense for the round, for the Instant action."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Any aim is lost."""
        turn = scene.fight.turn(self.fighter).but(instant=True, dodging=True)
        return scene.with_stance(self.fighter, aim=0, turn=turn)


@immutable
class Reload(FighterAction):
    """Fills a gun with loose rounds, for the Instant action and Defense."""

    gun: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Any aim is lost."""
        scene = scene.on_member(self.fighter, self._fill)
        scene = scene.told(say("{name} reloads.", name=scene.name_of(self.fighter)))
        turn = scene.fight.turn(self.fighter).but(instant=True, defense=True)
        return scene.with_stance(self.fighter, aim=0, turn=turn)

    def _fill(self, sheet: Sheet) -> Sheet:
        gun = Weapon.of(sheet.get(self.gun))
        return load(sheet, gun.id, gun.capacity)


@immutable
class FreshStart(FighterAction):
    """The merit that lets a fighter choose a new Initiative."""

    initiative: int

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It costs the Instant action."""
        fight = scene.fight.with_initiative(self.fighter, self.initiative)
        turn = fight.turn(self.fighter).but(instant=True)
        return scene.but(fight=fight.with_stance(self.fighter, turn=turn))


@immutable
class CloseIn(FighterAction):
    """Runs at a foe who is too far off to attack."""

    target: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It takes the Instant action, and covers twice Speed."""
        id = self.fighter
        left = positions.yards(scene, id, self.target) - 2 * positions.pace(scene, id)
        fight = positions.off_the_wagon(scene.fight, id)
        fight = fight.with_fighters([id], distance=max(positions.IN_THEIR_MIDST, left))
        turn = fight.turn(id).but(instant=True, move=True)
        fight = fight.with_stance(id, aim=0, closed_with="", turn=turn)
        line = say(
            "{name} runs at {target}.", name=scene.name_of(id), target=scene.name_of(self.target)
        )
        return scene.but(fight=fight.told(line))


@immutable(kw_only=True)
class FighterRoll(PoolRoll, RolledAction[GunfightScene]):
    """One of the sheet's rolls, made by a fighter. A subclass says what it does to the fight."""

    fighter: str = ""

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """The sheet's own outcome, under the fighter's name."""
        outcome = self.throw(scene.member(self.fighter), chance)

        def change(scene: GunfightScene) -> GunfightScene:
            if outcome.change:
                scene = scene.on_member(self.fighter, outcome.change)
            return self.settle(scene, outcome)

        title = joined([scene.name_of(self.fighter), outcome.title])
        return outcome.but(change=change, title=title)

    def settle(self, scene: GunfightScene, outcome: Outcome) -> GunfightScene:
        """Notes any Willpower spent, since a turn allows only one point."""
        if not self.willpower:
            return scene
        turn = scene.fight.turn(self.fighter)
        return scene.with_stance(self.fighter, turn=turn.but(willpower=True))


@immutable(kw_only=True)
class RollTraits(FighterRoll, rolls.TraitRoll):
    """Whatever traits the GM calls for."""

    procedure_id = "traits"
