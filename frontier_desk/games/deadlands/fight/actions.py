"""What a fighter can do with a card, and the ways to settle what holds a fight up."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Self

from frontier_desk.games.deadlands.character import Decision, DecisionOption
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.decisions import close_decision, settling
from frontier_desk.games.deadlands.core.in_fight import (
    MOST_BEADS,
    READIED,
    USUAL_YARDS,
    bead,
    beads_of,
    use_action,
)
from frontier_desk.games.deadlands.core.outcomes import in_turn
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.fight.reactions import FIGHTER_ROLLS
from frontier_desk.games.deadlands.fight.state import ARMS_LENGTH, ActionCard, GunfightScene
from frontier_desk.games.deadlands.rules.attacks import AttackRoll
from frontier_desk.games.deadlands.rules.draw_and_load import load_more
from frontier_desk.games.deadlands.rules.wounds import bandage
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.fight.actions import FightAction, PlainAction, RolledAction
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome

_varied = lru_cache(maxsize=256)(replace)
"""A fight calls the same few shots again and again."""


@immutable
class Pass(PlainAction[GunfightScene]):
    """Spends a card on moving, or on anything else that takes no roll."""

    fighter: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """A bead is lost with it."""
        return scene.but(fight=scene.fight.after_action(self.fighter))


@immutable
class MakeReady(PlainAction[GunfightScene]):
    """The first of the two actions of an aimed or a cocked shot."""

    fighter: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """The weapon stays ready until the next attack."""
        fight = scene.fight.after_action(self.fighter)
        return scene.but(fight=fight.with_condition(self.fighter, READIED))


@immutable
class DrawBead(PlainAction[GunfightScene]):
    """Spends a card on aiming."""

    fighter: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It also makes the weapon ready."""
        id = self.fighter
        count = min(beads_of(scene.fight.fighter(id)) + 1, MOST_BEADS)
        fight = scene.fight.after_action(id).with_condition(id, bead(count))
        return scene.but(fight=fight.with_condition(id, READIED))


@immutable
class LoadRound(PlainAction[GunfightScene]):
    """Spends a card on loading."""

    fighter: str
    gun: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """One round goes in."""
        loading = partial(load_more, gun_id=self.gun, rounds=1)
        return scene.on_member(self.fighter, in_turn(loading, use_action))


@immutable
class CloseIn(PlainAction[GunfightScene]):
    """Spends a card on running at a foe."""

    fighter: str
    target: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It gains the fighter's Pace in yards, and leaves any cover behind."""
        id = self.fighter
        yards = scene.fight.distance_between(id, self.target, USUAL_YARDS) - reach(scene, id)
        fight = scene.fight.with_fighters([id], distance=max(ARMS_LENGTH, yards))
        return scene.but(fight=fight.with_stance(id, cover="").after_action(id))


def reach(scene: GunfightScene, id: str) -> int:
    """How far a fighter gets on one card: their own Pace, or their mount's."""
    mount = scene.fight.stance(id).mount
    return derived.pace(scene.member(mount if mount in scene.members else id)).total


@immutable
class ChangeSeat(PlainAction[GunfightScene]):
    """Spends a card on getting into the saddle, or with no `mount` out of it."""

    fighter: str
    mount: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """A rider shoots at the penalty for being mounted."""
        fight = scene.fight.with_stance(self.fighter, mount=self.mount, gait="")
        return scene.but(fight=fight.after_action(self.fighter))


@immutable
class Bandage(PlainAction[GunfightScene]):
    """Spends a card on stopping someone's bleeding."""

    fighter: str
    patient: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It takes no roll."""
        line = say(
            "{name} bandages {patient}",
            name=scene.name_of(self.fighter),
            patient=scene.name_of(self.patient),
        )
        scene = scene.on_member(self.patient, bandage)
        return scene.but(fight=scene.fight.after_action(self.fighter).told(line))


@immutable
class PassOver(PlainAction[GunfightScene]):
    """Drops the first follow-up, which cannot be rolled."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """The others go on waiting."""
        return scene.but(fight=scene.fight.but(follow_ups=scene.fight.follow_ups[1:]))


@immutable
class Sleeve(PlainAction[GunfightScene]):
    """Keeps a card to interrupt with."""

    card: ActionCard

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It stays there across rounds."""
        return scene.but(fight=scene.fight.placed(self.card.but(place="sleeve")))


@immutable
class PlayNow(PlainAction[GunfightScene]):
    """Makes a card the next to be played."""

    card: ActionCard

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It may come from a hand or from a sleeve."""
        return scene.but(fight=scene.fight.placed(self.card.but(place="hand")))


@immutable
class Delay(PlainAction[GunfightScene]):
    """Lets a later card go first."""

    card: ActionCard
    after: ActionCard

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """The card is played straight after that one."""
        return scene.but(fight=scene.fight.placed(self.card, self.after))


class HoldJoker(Delay):
    """Puts the Red Joker last, from where it can be played at any moment."""


@immutable
class SettleByHand(PlainAction[GunfightScene]):
    """Takes a decision off a fighter's sheet."""

    fighter: str
    decision: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """None of its options is applied."""
        return scene.on_member(self.fighter, partial(close_decision, id=self.decision))


def _on_the_board(scene: GunfightScene, id: str, roll_name: Text, outcome: Outcome) -> Outcome:
    """A sheet's outcome as the fight's: under the fighter's name, and without its buttons."""
    title = joined([scene.name_of(id), outcome.title or roll_name])
    change = None
    if outcome.change:
        change = partial(FightScene.on_member, id=id, change=outcome.change)
    return outcome.but(title=title, change=change, then=())


@immutable
class Attack(RolledAction[GunfightScene]):
    """An attack with a fighter's usual choices. The roller offers all the other choices."""

    procedure_id = AttackRoll.procedure_id

    fighter: str
    weapon: str
    target: str
    yards: int
    manner: str = ""
    """Blank for the usual one."""
    called_shots: str = ""
    lethal: bool = False
    dodge: bool = False

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Rolls the sheet's own attack."""
        sheet = scene.member(self.fighter)
        attack = AttackRoll.usual(sheet, self.weapon, self.target, self.yards, self.manner)
        if self.called_shots or self.lethal or self.dodge:
            attack = _varied(
                attack, called_shots=self.called_shots, lethal=self.lethal, dodge=self.dodge
            )
        return _on_the_board(scene, self.fighter, attack.name, attack.roll(sheet, chance))


@immutable
class FighterRoll(RolledAction[GunfightScene]):
    """Any other roll from a fighter's sheet, such as a hex or a recovery from stun."""

    fighter: str
    sheet_roll: SheetRoll

    @property
    def procedure_id(self) -> str:  # type: ignore[override]
        """That of the sheet's roll, and so not the same for the whole class."""
        return self.sheet_roll.procedure_id

    @property
    def inputs(self) -> dict[str, Value]:
        """What the sheet's roll leaves blank, the form fills in."""
        chosen = {id: value for id, value in self.sheet_roll.inputs.items() if value}
        return {"fighter": self.fighter, **chosen}

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Rolls it on the fighter's sheet."""
        outcome = self.sheet_roll.roll(scene.member(self.fighter), chance)
        return _on_the_board(scene, self.fighter, self.sheet_roll.name, outcome)


class DueRoll(FighterRoll):
    """The roll that a follow-up waits for."""

    @property
    def inputs(self) -> dict[str, Value]:
        """All of them, since a box that is not ticked may be ticked in the blank form."""
        return {**self.sheet_roll.inputs, "fighter": self.fighter}


@immutable
class Settle(FighterRoll):
    """Chooses one option of a fighter's decision."""

    decision: str
    option: DecisionOption

    @classmethod
    def choosing(cls, fighter: str, decision: Decision, option: DecisionOption) -> Self:
        """Reads the roll that the option stands for."""
        sheet_roll = FIGHTER_ROLLS[option.procedure].read(Values(option.inputs))
        return cls(fighter, sheet_roll, decision.id, option)

    @property
    def inputs(self) -> dict[str, Value]:
        """Exactly the option's own."""
        return {**self.option.inputs, "fighter": self.fighter, "decision": self.decision}

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Also closes the decision."""
        sheet = scene.member(self.fighter)
        outcome = settling(sheet, self.decision, partial(self.sheet_roll.roll, sheet, chance))
        return _on_the_board(scene, self.fighter, self.sheet_roll.name, outcome)


GunfightAction = FightAction[GunfightScene]
