"""What can be done in a showdown, in the order of a round."""

from dataclasses import dataclass, replace
from functools import partial

from frontier_desk.games.twtw.character import Sheet, Wound
from frontier_desk.games.twtw.fight import spending, turns
from frontier_desk.games.twtw.fight.spending import Deed
from frontier_desk.games.twtw.fight.state import ShowdownScene, Stack
from frontier_desk.games.twtw.rules import attacks, initiative, wounds
from frontier_desk.games.twtw.rules.action_classes import CLASSES, ClassId, classify
from frontier_desk.games.twtw.rules.allotments import HALF, NOTHING, Actions
from frontier_desk.games.twtw.rules.attacks import Attack, AttackResult
from frontier_desk.games.twtw.rules.rolls import Check, Modifiers
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome


@dataclass(frozen=True)
class NextRound(PlainAction[ShowdownScene]):
    """Starts the fight, or its next round."""

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """Everyone has counters to lay."""
        return scene.but(fight=scene.fight.next_round())


@dataclass(frozen=True)
class LayCounters(PlainAction[ShowdownScene]):
    """Declares a class and an allotment, face down."""

    fighter: str
    stack: Stack

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """They can be laid again until the draw."""
        if scene.fight.stance(self.fighter).step not in ("lay", "draw"):
            raise Refusal(say("The draw has locked those counters."))
        return scene.with_stance(
            self.fighter, declared=self.stack.declared, allotment=self.stack.allotment
        )


@dataclass(frozen=True, kw_only=True)
class Draw(Modifiers, RolledAction[ShowdownScene]):
    """Checks Reflexes for initiative."""

    procedure_id = "draw"

    fighter: str

    def title(self, scene: ShowdownScene) -> Text:
        """Who draws."""
        return say("{name} draws for initiative", name=scene.name_of(self.fighter))

    def check(self, scene: ShowdownScene) -> Check:
        """Refuses unless it is time for the fighter to draw."""
        sheet = acting_sheet(scene, self.fighter)
        step = scene.fight.stance(self.fighter).step
        name = sheet.character.title
        if step == "lay":
            raise Refusal(say("{name} must lay counters before drawing.", name=name))
        if step != "draw":
            raise Refusal(say("{name} has drawn for this round.", name=name))
        return initiative.reflex_check(sheet, self)

    def roll(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        """If it opens several phases, the fighter has yet to choose one."""
        result = self.check(scene).draw(chance)
        allotment = scene.fight.stance(self.fighter).allotment
        outcome = initiative.outcome_of(scene.rules, result, allotment)
        change = partial(_with_result, id=self.fighter, result=result)
        # Together with the dice, the phases that are open would give the allotment away.
        headline = say("A critical failure.")
        if result is not None:
            headline = say("Drew {result}", result=result)
        values = {**outcome.values, "result": result or 0}
        return Outcome("drawn", headline, values, change=change, title=self.title(scene))


def _with_result(scene: ShowdownScene, id: str, result: int | None) -> ShowdownScene:
    """With only one phase open there is nothing to choose, and the stack goes there."""
    met = initiative.phases_met(scene.rules, result, scene.fight.stance(id).allotment)
    scene = scene.with_stance(id, drawn=True, result=result, late=not met)
    if len(met) > 1:
        return scene
    return PlaceCounters(id, turns.open_phases(scene, id)[0]).apply(scene)


@dataclass(frozen=True)
class DrawForNpcs(RolledAction[ShowdownScene]):
    """Each NPC with counters laid draws, and takes the earliest phase."""

    procedure_id = "draw-for-npcs"

    def roll(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        """The headline tells everyone's phase."""
        waiting = turns.npcs_at_step(scene, "draw")
        if not waiting:
            raise Refusal(say("No NPC is waiting to draw."))
        results = {}
        for id in waiting:
            check = initiative.reflex_check(scene.member(id))
            results[id] = check.draw(chance, scene.name_of(id), aside=True)

        def change(scene: ShowdownScene) -> ShowdownScene:
            for id, result in results.items():
                scene = _with_result(scene, id, result)
                scene = scene.with_stance(id, phase=turns.open_phases(scene, id)[0])
            return scene

        after = change(scene)
        places = []
        for id in waiting:
            phase = initiative.phase_name(turns.open_phases(after, id)[0])
            places.append(joined([scene.name_of(id), phase], ": "))
        title = say("Draw for the NPCs")
        return Outcome("placed", joined(places, "; "), change=change, title=title)


@dataclass(frozen=True)
class PlaceCounters(PlainAction[ShowdownScene]):
    """Takes one of the phases that the draw opened."""

    fighter: str
    phase: int

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """The choice is final."""
        if scene.fight.stance(self.fighter).step != "place":
            raise Refusal(say("Counters are placed once, after the draw, and then they stay."))
        if self.phase not in turns.open_phases(scene, self.fighter):
            name = initiative.phase_name(self.phase)
            raise Refusal(say("The check does not open {phase}.", phase=name))
        return scene.with_stance(self.fighter, phase=self.phase)


@dataclass(frozen=True)
class Reveal(PlainAction[ShowdownScene]):
    """Turns everyone's counters face up."""

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """Phase I can begin."""
        return scene.but(fight=scene.fight.but(revealed=True))


@dataclass(frozen=True, kw_only=True)
class AttackFighter(Attack, RolledAction[ShowdownScene]):
    """Attacks another fighter, whom a hit wounds."""

    procedure_id = "attack"

    fighter: str
    target: str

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

    def roll(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        """An attack that departs from the counters is flagged, and made all the same."""
        sheet = acting_sheet(scene, self.fighter)
        title = self.title(scene)
        deed = self.deed(scene)
        made = attacks.resolve(sheet, self, chance)
        outcome = made.outcome
        if outcome.word == "hit" and wounds.next_puts_down(scene.member(self.target)):
            steps = [*outcome.steps, say("That is one wound too many, and the target is down.")]
            outcome = replace(outcome, word="down", steps=steps)

        def change(scene: ShowdownScene) -> ShowdownScene:
            scene = scene.on_member(self.fighter, made.spend)
            if made.bumps is not None:
                scene = scene.on_member(self.target, partial(_wounded_by, hit=made))
            if spending.is_held(sheet, made.weapon):
                scene = scene.but(fight=scene.fight.holding(self.fighter, made.weapon.id))
            scene = spending.do(scene, self.fighter, deed)
            return scene.with_stance(self.fighter, did=outcome.headline, target=self.target)

        steps = [*outcome.steps, *spending.warnings(scene, self.fighter, deed)]
        return replace(outcome, steps=steps, change=change, title=title)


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
    if hit.puts_down:
        victim = victim.changed(down=True)
    return wounds.hurt(victim, Wound(name, victim.options.number("wound-penalty")))


@dataclass(frozen=True)
class Reload(PlainAction[ShowdownScene]):
    """Fills a gun."""

    fighter: str
    gun: str

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """It ends up in the fighter's hand."""
        capacity = Weapon.of(scene.member(self.fighter).get(self.gun)).capacity
        scene = scene.on_member(self.fighter, partial(load, gun_id=self.gun, rounds=capacity))
        return _handle(scene, self.fighter, self.gun, say("Reloads"))


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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
        return spending.do(scene, self.fighter, deed).with_stance(self.fighter, did=what, target="")


@dataclass(frozen=True)
class EndTurn(PlainAction[ShowdownScene]):
    """Leaves the rest of the allotment unused."""

    fighter: str

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """What was done so far stands as the fighter's round."""
        return spending.do(scene, self.fighter, Deed(is_last=True))


def acting_sheet(scene: ShowdownScene, id: str) -> Sheet:
    """The sheet of a fighter who is about to draw or attack. Refuses one who is down or dead."""
    if id not in scene.fight.ids:
        raise Refusal(say("Choose someone who is in the fight."))
    if not scene.stands(id):
        raise Refusal(say("{name} is out of the fight.", name=scene.name_of(id)))
    return scene.member(id)
