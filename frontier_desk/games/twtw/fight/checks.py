"""The checks that a fight calls for besides initiative and attacks: nerve and doctoring."""

from functools import partial

from frontier_desk.games.twtw.fight.opening import acting_sheet
from frontier_desk.games.twtw.fight.state import ShowdownScene
from frontier_desk.games.twtw.rules import rolls, wounds
from frontier_desk.games.twtw.rules.rolls import Check
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import NerveCheck, RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class KeepNerve(NerveCheck[ShowdownScene]):
    """A check of Bravery."""

    tn: int

    def check(self, scene: ShowdownScene) -> Check:
        """Without the skill, it is of Essence itself."""
        return rolls.skill_or_trait(scene.member(self.fighter), "bravery", "essence")

    def roll_check(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        return rolls.make_check(scene.rules, self.check(scene), self.tn, chance)


def doctoring(scene: ShowdownScene, id: str) -> Check:
    """Without the skill, it is of Knowledge itself."""
    return rolls.skill_or_trait(scene.member(id), "doctoring", "knowledge")


def can_be_doctored(scene: ShowdownScene, id: str) -> bool:
    """Each patient gets one try in a fight."""
    hero = scene.members[id]
    is_hurt = bool(hero.wounds or hero.down)
    return is_hurt and hero.status != "dead" and not scene.fight.footing(id).doctored


@immutable(kw_only=True)
class Doctor(RolledAction[ShowdownScene]):
    """A success takes off the newest wound, and gets the patient up if the rest allow."""

    procedure_id = "doctor"

    fighter: str
    target: str
    tn: int

    def title(self, scene: ShowdownScene) -> Text:
        """Who treats whom."""
        return say(
            "{doctor} treats {patient}",
            doctor=scene.name_of(self.fighter),
            patient=scene.name_of(self.target),
        )

    def check(self, scene: ShowdownScene) -> Check:
        """Refuses a doctor who is down, and a patient who has had a try."""
        acting_sheet(scene, self.fighter)
        if self.target not in scene.members or not can_be_doctored(scene, self.target):
            raise Refusal(say("There is nobody left to treat."))
        return doctoring(scene, self.fighter)

    def roll(self, scene: ShowdownScene, chance: Chance) -> Outcome:
        """A failure uses up the try."""
        outcome = rolls.make_check(scene.rules, self.check(scene), self.tn, chance)
        helps = outcome.word != "failure"
        headline = say("Patched up") if helps else say("It does no good")
        change = partial(self._treat, helps=helps)
        return outcome.but(headline=headline, change=change, title=self.title(scene))

    def _treat(self, scene: ShowdownScene, helps: bool) -> ShowdownScene:
        if helps:
            scene = scene.on_member(self.target, wounds.patched_up)
        return scene.but(fight=scene.fight.with_footing(self.target, doctored=True))
