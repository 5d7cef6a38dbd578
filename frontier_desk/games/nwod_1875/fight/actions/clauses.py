"""A changeling's Contracts in a fight. A clause takes the Instant action."""

from collections.abc import Sequence
from dataclasses import field, replace
from functools import partial

from frontier_desk.games.nwod_1875.changeling import contracts, wyrd
from frontier_desk.games.nwod_1875.changeling.contracts import Clause
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import positions
from frontier_desk.games.nwod_1875.fight.actions.common import FighterAction
from frontier_desk.games.nwod_1875.fight.actions.harm import Hit
from frontier_desk.games.nwod_1875.fight.state import GunfightScene
from frontier_desk.games.nwod_1875.rules import clause_rolls, derived
from frontier_desk.games.nwod_1875.rules.clause_rolls import ClauseRoll
from frontier_desk.games.nwod_1875.rules.dice import SUCCEEDING
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome


def is_attack(clause: Clause) -> bool:
    """A clause that is rolled against Defense does a point of lethal damage for each success."""
    return clause.against == "defense" and not clause.contested


def can_pay(sheet: Sheet, clause: Clause) -> bool:
    """Whether the changeling has the Glamour, and any Willpower, that it costs."""
    if clause.willpower and not derived.willpower_left(sheet):
        return False
    return clause.glamour <= wyrd.glamour(sheet)


@lasting
def quick_attacks(sheet: Sheet) -> Sequence[Clause]:
    """The attacks whose Glamour can all be spent in one turn."""
    known = [clause for clause in contracts.known_clauses(sheet) if clause.traits]
    most = wyrd.limits(sheet).per_turn
    return [clause for clause in known if is_attack(clause) and clause.glamour <= most]


def _used(scene: GunfightScene, id: str, *, willpower: bool) -> GunfightScene:
    turn = scene.fight.turn(id)
    turn = turn.but(instant=True, willpower=turn.willpower or willpower)
    return scene.with_stance(id, aim=0, turn=turn)


def _under(scene: GunfightScene, id: str, clause: Clause) -> GunfightScene:
    """The clause stands on the fighter's row, until the GM takes it off."""
    condition = Condition(clause.title, id=f"clause {clause.id}")
    return scene.but(fight=scene.fight.with_condition(id, condition))


@immutable(kw_only=True)
class Invoke(ClauseRoll, RolledAction[GunfightScene]):
    """A clause with a roll. The board knows the target's resistance."""

    procedure_id = "clause"

    fighter: str = ""
    target: str = ""

    def resisted(self, scene: GunfightScene) -> "Invoke":
        """With the target's own numbers."""
        clause = self.clause_on(scene.member(self.fighter))
        if not (clause.against and self.target):
            return self
        target = scene.member(self.target)
        if clause.against == "defense":
            resistance = positions.defense(scene, self.target)
        else:
            resistance = target.rating(clause.against)
        if clause.contested and target.character.changeling:
            resistance += target.rating("wyrd")
        return replace(self, resistance=resistance)

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """An attack wounds. Any other clause that works is noted on whomever it is on."""
        sheet = scene.member(self.fighter)
        clause = self.clause_on(sheet)
        roll = self.resisted(scene)
        outcome = roll.throw(sheet, chance, opponent=self.target)
        name = scene.name_of(self.fighter)
        title = say("{name} uses {clause}", name=name, clause=clause.title)
        subject = self.fighter
        if clause.against and self.target:
            subject = self.target
            target = scene.name_of(subject)
            title = say(
                "{name} uses {clause} on {target}", name=name, clause=clause.title, target=target
            )
        works = outcome.word in SUCCEEDING
        hit = None
        if works and is_attack(clause) and self.target:
            hit = Hit(self.target, "lethal", int(str(outcome.values["successes"])))
            outcome = outcome.but(headline=hit.verdict(scene)[1])
        attempt = roll.attempt(sheet)

        def change(scene: GunfightScene) -> GunfightScene:
            scene = scene.on_member(self.fighter, attempt.paid_for)
            scene = _used(scene, self.fighter, willpower=attempt.willpower)
            if hit:
                return hit.land(scene)
            return _under(scene, subject, clause) if works else scene

        return outcome.but(change=change, title=title)


@immutable
class UseClause(FighterAction):
    """A clause that takes no roll."""

    clause: Clause = field(hash=False)

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Refuses if the changeling cannot pay."""
        scene = scene.on_member(self.fighter, partial(clause_rolls.pay_for, clause=self.clause))
        scene = _used(scene, self.fighter, willpower=self.clause.willpower)
        name = scene.name_of(self.fighter)
        scene = scene.told(say("{name} uses {clause}", name=name, clause=self.clause.title))
        return _under(scene, self.fighter, self.clause)


def affordable(scene: GunfightScene, id: str, target: str) -> list[Invoke | UseClause]:
    """Every clause that a fighter can pay for."""
    sheet = scene.member(id)
    found: list[Invoke | UseClause] = []
    for clause in contracts.known_clauses(sheet):
        if not can_pay(sheet, clause):
            continue
        if clause.traits and clause.against:
            found.append(Invoke(fighter=id, clause=clause.id, target=target))
        elif clause.traits:
            found.append(Invoke(fighter=id, clause=clause.id))
        else:
            found.append(UseClause(id, clause))
    return found
