"""Charges, and fights hand to hand."""

from frontier_desk.games.lotow.fight import forces
from frontier_desk.games.lotow.fight.actions import harm
from frontier_desk.games.lotow.fight.actions.checks import DaringAction
from frontier_desk.games.lotow.fight.actions.next_step import moved_on
from frontier_desk.games.lotow.fight.state import Melee, SkirmishScene
from frontier_desk.games.lotow.rules import melee
from frontier_desk.games.lotow.rules.melee import Bout, Brawler, Corner, Terms
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

CHARGE_OUTCOMES: dict[str, Text] = {
    "balks": say("Dares not charge"),
    "charges": say("Charges home"),
}


def _check_pair(fighter: str, target: str) -> None:
    if not fighter or not target:
        raise Refusal(say("There is nobody left to fight."))


@immutable(kw_only=True)
class Charge(DaringAction):
    """Moves into base contact. The two will fight in this turn, and neither can shoot."""

    procedure_id = "charge"

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """It takes dice only against a fearsome target."""
        _check_pair(self.fighter, self.target)
        nerve = self._dare(scene, chance)

        def change(scene: SkirmishScene) -> SkirmishScene:
            fight = self._after_nerve(scene, nerve).fight
            if not nerve.shortfall:
                others = [each for each in fight.melees if each.charger != self.fighter]
                fight = fight.but(melees=(*others, Melee(self.fighter, self.target)))
                fight = fight.with_stance(self.fighter, moved="full")
            if fight.step == "move":
                fight = fight.with_stance(self.fighter, done=True)
            return moved_on(scene.but(fight=fight))

        word = "balks" if nerve.shortfall else "charges"
        name = scene.name_of(self.fighter)
        title = say("{name} charges {target}", name=name, target=scene.name_of(self.target))
        return Outcome(word, CHARGE_OUTCOMES[word], change=change, title=title)


@immutable(kw_only=True)
class Brawl(Terms, RolledAction[SkirmishScene]):
    """Fights a foe, together with everyone who is in contact with either of the two."""

    procedure_id = "fight"

    fighter: str
    target: str

    def corners(self, scene: SkirmishScene) -> tuple[Corner, Corner]:
        """The fighter's side, and the target's."""
        _check_pair(self.fighter, self.target)
        own = _brawlers(scene, self.fighter, self.weapon, against=self.target)
        foes = _brawlers(scene, self.target, self.foe_weapon, against=self.fighter)
        return (
            Corner(own, self.banner, self.trapped, self.fame),
            Corner(foes, self.foe_banner, self.foe_trapped, self.foe_fame),
        )

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Throws the dice and reads them."""
        return self.outcome_of(scene, melee.fight(*self.corners(scene), chance))

    def outcome_of(self, scene: SkirmishScene, bout: Bout) -> Outcome:
        """Its change pays the Fame, parts the two sides and marks the loser's wounds."""
        name = scene.name_of(self.fighter)
        title = say("{name} fights {target}", name=name, target=scene.name_of(self.target))
        outcome = melee.outcome_of(bout)
        return outcome.but(change=lambda scene: _after_bout(scene, bout), title=title)


def _brawlers(scene: SkirmishScene, id: str, grip: str, against: str) -> list[Brawler]:
    chargers = {each.charger for each in forces.melees(scene)}
    brawlers = [melee.brawler(forces.figure(scene, id), grip, id in chargers)]
    for friend in forces.opponents(scene, against):
        if friend != id:
            brawlers.append(melee.brawler(scene.sheet(friend), charging=friend in chargers))
    return brawlers


def _after_bout(scene: SkirmishScene, bout: Bout) -> SkirmishScene:
    for bid in bout.bids:
        scene = harm.spending_fame(scene, bid.figure.character.id, bid.fame)
    ids = {each.sheet.character.id for each in (*bout.winner.brawlers, *bout.loser.brawlers)}
    others = tuple(each for each in scene.fight.melees if not {each.charger, each.defender} <= ids)
    scene = scene.but(fight=scene.fight.but(melees=others))
    for strike in bout.strikes:
        striker = strike.striker.character.id
        scene = harm.wounded(scene, bout.target.id, strike.wounding.wounds, by=striker)
    return moved_on(scene)
