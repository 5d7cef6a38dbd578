"""What a fighter can do once the counters are face up."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.twtw.character import Sheet, Wound
from frontier_desk.games.twtw.fight import spending, turns
from frontier_desk.games.twtw.fight.opening import acting_sheet
from frontier_desk.games.twtw.fight.spending import Deed
from frontier_desk.games.twtw.fight.state import ARMS_LENGTH, PACES_A_MOVE, ShowdownScene
from frontier_desk.games.twtw.rules import attacks, wounds
from frontier_desk.games.twtw.rules.action_classes import CLASSES, ClassId, classify
from frontier_desk.games.twtw.rules.allotments import HALF, NOTHING, Actions
from frontier_desk.games.twtw.rules.attacks import Attack, AttackResult
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class AttackFighter(Attack, RolledAction[ShowdownScene]):
    """Attacks another fighter, whom a hit wounds."""

    procedure_id = "attack"

    fighter: str
    target: str

    @property
    def inputs(self) -> dict[str, Value]:
        """Without the cover, which the board knows."""
        return {id: value for id, value in super().inputs.items() if id != "cover"}

    def title(self, scene: ShowdownScene) -> Text:
        """Who attacks whom. Refuses if the target is not in the fight."""
        if not riders.can_be_attacked(scene, self.target):
            raise Refusal(say("Choose someone who is in the fight."))
        fighter = scene.name_of(self.fighter)
        return say("{fighter} attacks {target}", fighter=fighter, target=scene.name_of(self.target))

    def deed(self, scene: ShowdownScene) -> Deed:
        """With any move, and any change of weapons."""
        sheet = scene.member(self.fighter)
        weapon = attacks.weapon_of(sheet, self)
        readying = HALF if spending.needs_readying(scene, self.fighter, weapon) else NOTHING
        return Deed(attacks.class_of(sheet, self).moves, weapon.reach, readying)

    def against_cover(self, scene: ShowdownScene) -> Attack:
        """The attack, with the cover that the board knows of."""
        cover = scene.fight.footing(self.target).cover
        return replace(self, cover=cover) if cover else self

    def roll(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        """An attack that departs from the counters is flagged, and made all the same."""
        sheet = acting_sheet(scene, self.fighter)
        title = self.title(scene)
        deed = self.deed(scene)
        made = attacks.resolve(sheet, self.against_cover(scene), chance)
        outcome = made.outcome
        word = outcome.word
        headline = outcome.headline
        steps = [*outcome.steps, *spending.warnings(scene, self.fighter, deed)]
        if word == "hit" and wounds.next_puts_down(scene.member(self.target)):
            word = "down"
            steps.append(say("That is one wound too many, and the target is down."))
        if word == "down":
            name = scene.name_of(self.target)
            headline = say("{result}. {name} is down.", result=headline, name=name)
        change = partial(self._carry_out, made=made, deed=deed)
        return Outcome(word, headline, outcome.values, steps, change, title=title)

    def _carry_out(self, scene: ShowdownScene, made: AttackResult, deed: Deed) -> ShowdownScene:
        scene = spending.do(self._remember(scene, made.weapon), self.fighter, deed)
        scene = scene.on_member(self.fighter, made.spend)
        if made.bumps is None:
            return scene
        rider = riders.fighter_at(scene, self.target)
        scene = scene.on_member(self.target, partial(_wounded_by, hit=made))
        if rider != self.target and wounds.is_out(scene.member(self.target)):
            return _unhorsed(scene, rider)
        return scene

    def _remember(self, scene: ShowdownScene, weapon: Weapon) -> ShowdownScene:
        """The weapon, the target, and the distance if it was not the board's."""
        id = self.fighter
        fight = scene.fight
        if fight.in_hand.get(id) != weapon.id and spending.is_held(scene.member(id), weapon):
            fight = fight.holding(id, weapon.id)
        if fight.fighter(id).target != self.target:
            fight = fight.with_fighters([id], target=self.target)
        paces = self.paces if weapon.is_ranged else ARMS_LENGTH
        if paces != turns.distance(scene, id, self.target):
            fight = fight.with_fighters([id], distance=paces)
        return scene.but(fight=fight)


def _unhorsed(scene: ShowdownScene, rider: str) -> ShowdownScene:
    if not scene.fight.footing(rider).mounted:
        return scene
    line = say("{name} is left on foot.", name=scene.name_of(rider))
    return scene.but(fight=scene.fight.with_footing(rider, mounted=False).told(line))


def _wounded_by(victim: Sheet, hit: AttackResult) -> Sheet:
    weapon = hit.weapon.title
    name = say("{weapon} wound", weapon=weapon)
    if hit.bumps:
        name = say_count(
            "{weapon} wound, {count} bump",
            "{weapon} wound, {count} bumps",
            hit.bumps,
            weapon=weapon,
        )
    wound = Wound(name, victim.options.number("wound-penalty"))
    victim = wounds.hurt(victim, wound)
    return victim.changed(down=True) if hit.puts_down else victim


@immutable
class Reload(PlainAction[ShowdownScene]):
    """Fills a gun."""

    fighter: str
    gun: str

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """It ends up in the fighter's hand."""
        capacity = Weapon.of(scene.member(self.fighter).get(self.gun)).capacity
        scene = scene.on_member(self.fighter, partial(load, gun_id=self.gun, rounds=capacity))
        return _handle(scene, self.fighter, self.gun, say("Reloads"))


@immutable
class Ready(PlainAction[ShowdownScene]):
    """Changes weapons."""

    fighter: str
    weapon: str

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """It stays in the fighter's hand from round to round."""
        what = say("Readies {weapon}", weapon=scene.member(self.fighter).get(self.weapon).title)
        return _handle(scene, self.fighter, self.weapon, what)


def _handle(scene: ShowdownScene, id: str, weapon_id: str, what: Text) -> ShowdownScene:
    """A Half action, in which the fighter moves or stays put as declared."""
    scene = scene.but(fight=scene.fight.holding(id, weapon_id))
    really = classify(turns.declared_class(scene, id).moves, "none")
    return OtherDeed(id, really.id, what, HALF).apply(scene)


@immutable
class ChangeSeat(PlainAction[ShowdownScene]):
    """Mounts or dismounts."""

    fighter: str

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """It takes a Half action, and is not a move."""
        was_mounted = scene.fight.footing(self.fighter).mounted
        scene = scene.but(fight=scene.fight.with_footing(self.fighter, mounted=not was_mounted))
        what = say("Dismounts") if was_mounted else say("Mounts ‹verb›")
        return OtherDeed(self.fighter, "freestyle", what, HALF).apply(scene)


@immutable
class CloseIn(PlainAction[ShowdownScene]):
    """Spends the round moving toward a target."""

    fighter: str
    target: str

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """The fighter keeps the new distance."""
        left = max(ARMS_LENGTH, turns.distance(scene, self.fighter, self.target) - PACES_A_MOVE)
        fight = scene.fight.with_fighters([self.fighter], target=self.target, distance=left)
        what = say("Closes in on {target}", target=scene.name_of(self.target))
        return OtherDeed(self.fighter, "maneuver", what).apply(scene.but(fight=fight))


@immutable
class OtherDeed(PlainAction[ShowdownScene]):
    """Something that takes no check."""

    fighter: str
    really: ClassId
    what: Text = ""
    """Without it, the deed goes by the name of its class."""
    takes: Actions | None = None
    """Beside any move and attack. With None, it is all that the fighter still does."""

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """The deed goes into the story."""
        really = CLASSES[self.really]
        what = self.what or really.name
        scene = scene.told(joined([scene.name_of(self.fighter), what], ": "))
        deed = Deed(
            really.moves, really.attacks[0], self.takes or NOTHING, is_last=self.takes is None
        )
        return spending.do(scene, self.fighter, deed)


@immutable
class EndTurn(PlainAction[ShowdownScene]):
    """Leaves the rest of the allotment unused."""

    fighter: str

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """What was done so far stands as the fighter's round."""
        return spending.do(scene, self.fighter, Deed(is_last=True))
