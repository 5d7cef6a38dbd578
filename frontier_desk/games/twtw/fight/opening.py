"""The steps that open a round: laying counters, drawing, placing them, and the reveal."""

from collections.abc import Mapping
from functools import partial

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.fight import tactics, turns
from frontier_desk.games.twtw.fight.state import ShowdownScene, Stack
from frontier_desk.games.twtw.rules import initiative
from frontier_desk.games.twtw.rules.initiative import LAST_PHASE, PHASES
from frontier_desk.games.twtw.rules.rolls import Check, Modifiers
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome


def acting_sheet(scene: ShowdownScene, id: str) -> Sheet:
    """The sheet of a fighter who is about to draw or attack. Refuses one who is down or dead."""
    if scene.stands(id):
        return scene.member(id)
    if id not in scene.fight.ids:
        raise Refusal(say("Choose someone who is in the fight."))
    raise Refusal(say("{name} is out of the fight.", name=scene.name_of(id)))


@immutable
class NextRound(PlainAction[ShowdownScene]):
    """Starts the fight, or its next round."""

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """Everyone has counters to lay."""
        return scene.but(fight=scene.fight.next_round())


@immutable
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


@immutable
class LayForHeroes(PlainAction[ShowdownScene]):
    """Lays the usual counters for each player who has laid none."""

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """A player can still change them before drawing."""
        heroes = [id for id in turns.at_step(scene, "lay") if not turns.is_npc(scene, id)]
        return _with_usual_counters(scene, heroes)


def _with_usual_counters(scene: ShowdownScene, ids: list[str]) -> ShowdownScene:
    """All in a group take the allotment of the first, so that they get the same phase."""
    fight = scene.fight
    for id in ids:
        stack = tactics.usual_stack(scene, id)
        first = fight.stance(scene.standing_with(id)[0]).stack or stack
        fight = fight.with_stance(id, declared=stack.declared, allotment=first.allotment)
    return scene.but(fight=fight)


@immutable(kw_only=True)
class Draw(Modifiers, RolledAction[ShowdownScene]):
    """Checks Reflexes for initiative."""

    procedure_id = "draw"

    fighter: str

    def title(self, scene: ShowdownScene) -> Text:
        """Who draws."""
        return say("{name} draws for initiative", name=scene.group_name(self.fighter))

    def check(self, scene: ShowdownScene) -> Check:
        """Refuses unless it is time for the fighter to draw."""
        sheet = acting_sheet(scene, self.fighter)
        step = scene.fight.stance(self.fighter).step
        name = sheet.character.title
        if step == "lay":
            raise Refusal(say("{name} must lay counters before drawing.", name=name))
        if step != "draw":
            raise Refusal(say("{name} has drawn for this round.", name=name))
        return initiative.reflex_check(sheet, Modifiers(modifier=self.modifier, ticked=self.ticked))

    def roll(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        """If it opens several phases, the fighter has yet to choose one."""
        result = self.check(scene).draw(chance, say("Initiative"))
        change = partial(_with_results, results={self.fighter: result})
        # Together with the dice, the phases that are open would give the allotment away.
        headline = say("A critical failure.")
        if result is not None:
            headline = say("Drew {result}", result=result)
        values = {"result": result or 0}
        return Outcome("drawn", headline, values, change=change, title=self.title(scene))


def _with_results(scene: ShowdownScene, results: Mapping[str, int | None]) -> ShowdownScene:
    """A result counts for a whole group. With only one phase open, the stack goes there."""
    fight = scene.fight
    for drawer, result in results.items():
        for id in scene.standing_with(drawer):
            if fight.stance(id).step != "draw":
                continue
            met = turns.phases_met(scene, id, result)
            phase = None if len(met) > 1 else min(met, default=LAST_PHASE)
            fight = fight.with_stance(id, drawn=True, result=result, late=not met, phase=phase)
    return scene.but(fight=fight)


def _placed_early(scene: ShowdownScene, ids: list[str]) -> ShowdownScene:
    fight = scene.fight
    for id in ids:
        fight = fight.with_stance(id, phase=turns.open_phases(scene, id)[0])
    return scene.but(fight=fight)


@immutable
class DrawForNpcs(RolledAction[ShowdownScene]):
    """The NPCs lay the usual counters if they have laid none, draw, and take the earliest phase."""

    procedure_id = "draw-for-npcs"

    def roll(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        """A group draws once. The headline tells everyone's phase."""
        waiting = turns.npcs_at_step(scene, "lay", "draw")
        if not waiting or scene.fight.stage != "running":
            raise Refusal(say("No NPC is waiting to draw."))
        results: dict[str, int | None] = {}
        for id in waiting:
            if results.keys().isdisjoint(scene.fight.group_of(id)):
                thrown_by(chance, id)
                check = initiative.reflex_check(scene.member(id))
                purpose = say("Initiative of {name}", name=scene.group_name(id))
                results[id] = check.draw(chance, purpose, aside=True)
        after = _with_usual_counters(scene, turns.npcs_at_step(scene, "lay"))
        after = _placed_early(_with_results(after, results), waiting)
        places = []
        for id in results:
            numeral = PHASES[turns.open_phases(after, id)[0]]
            places.append(joined([scene.group_name(id), numeral], ": "))

        def change(scene: ShowdownScene) -> ShowdownScene:
            return scene.but(fight=scene.fight.but(stances=after.fight.stances))

        return Outcome("placed", joined(places, "; "), change=change, title=say("The NPCs’ phases"))


@immutable
class PlaceCounters(PlainAction[ShowdownScene]):
    """Takes one of the phases that the draw opened, together with any group."""

    fighter: str
    phase: int

    def apply(self, scene: ShowdownScene) -> ShowdownScene:
        """The choice is final."""
        if scene.fight.stance(self.fighter).step != "place":
            raise Refusal(say("Counters are placed once, after the draw, and then they stay."))
        if self.phase not in turns.open_phases(scene, self.fighter):
            name = initiative.phase_name(self.phase)
            raise Refusal(say("The check does not open {phase}.", phase=name))
        for id in scene.standing_with(self.fighter):
            is_waiting = scene.fight.stance(id).step == "place"
            if is_waiting and self.phase in turns.open_phases(scene, id):
                scene = scene.with_stance(id, phase=self.phase)
        return scene


@immutable
class Reveal(RolledAction[ShowdownScene]):
    """Turns the counters face up. Whoever has not chosen a phase takes the earliest."""

    procedure_id = "reveal"

    def roll(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        """A coin is tossed only if foes are tied within a phase."""
        if scene.fight.stage != "running" or scene.fight.revealed:
            raise Refusal(say("No counters lie face down."))
        placed = _placed_early(scene, turns.at_step(scene, "place"))
        headline = say("The counters are face up")
        side: Side = "posse"
        if _foes_are_tied(placed):
            thrown_by(chance, "")
            if chance.throw(Total("d2"), say("A tie, which the posse wins on a 1")) == 2:
                side = "opposition"
            headline = say("Ties go to {side}", side=scene.side_name(side))

        def change(scene: ShowdownScene) -> ShowdownScene:
            fight = scene.fight.but(stances=placed.fight.stances, revealed=True, wins_ties=side)
            return scene.but(fight=fight)

        return Outcome("revealed", headline, change=change, title=say("The reveal"))


def _foes_are_tied(scene: ShowdownScene) -> bool:
    sides: dict[object, Side] = {}
    for id, side in scene.standing.items():
        place = scene.fight.stance(id).phase, turns.lateness(scene, id)
        if sides.setdefault(place, side) != side:
            return True
    return False
