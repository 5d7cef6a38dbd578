"""Seeing to the hurt. Each roll takes time, in which the dying go on bleeding."""

from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight.state import GunfightScene
from frontier_desk.games.nwod_1875.rules import derived, pools
from frontier_desk.games.nwod_1875.rules.pools import Attempt, Choices
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

TREATMENTS: dict[str, Text] = {
    "stabilise": say("Stabilise"),
    "first-aid": say("First aid"),
    "lethal": say("Doctor a lethal wound"),
    "aggravated": say("Doctor an aggravated wound"),
}
_DOCTORING = {"lethal": 5, "aggravated": 10}
"""The successes that make such a wound one step milder."""
_RESULTS: dict[str, Text] = {
    "stabilise": say("The bleeding stops"),
    "first-aid": say("A bashing wound is healed"),
    "lethal": say("A lethal wound is now bashing"),
    "aggravated": say("An aggravated wound is now lethal"),
}


def present(scene: GunfightScene) -> list[str]:
    """The fighters who have not run away, and their mounts."""
    found = []
    for fighter in scene.fight.fighters:
        if not fighter.fled:
            found.append(fighter.id)
            found += [mount.character.id for mount in mounts_of(scene.member(fighter.id))]
    return list(dict.fromkeys(found))


def bleeding(scene: GunfightScene) -> list[str]:
    """Those who are dying by the minute."""
    return [id for id in present(scene) if derived.is_bleeding(scene.member(id))]


def minutes_left(sheet: Sheet) -> int:
    """How long one who is bleeding has to live."""
    return derived.health_track(sheet).marks.count("x")


@immutable
class Bleed(PlainAction[GunfightScene]):
    """Time passes for the dying."""

    minutes: int = 1

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Each minute turns one lethal wound aggravated."""
        for id in bleeding(scene):
            sheet = derived.hurt(scene.member(id), "lethal", self.minutes)
            scene = scene.with_member(sheet.character)
            if sheet.status == "dead":
                scene = scene.told(say("{name} bleeds to death.", name=scene.name_of(id)))
        return scene.but(fight=scene.fight.later(self.minutes))


def treatments(patient: Sheet) -> list[str]:
    """Those of `TREATMENTS` that can help. The bleeding must stop before anything else."""
    if patient.status == "dead":
        return []
    if derived.is_bleeding(patient):
        return ["stabilise"]
    marks = derived.health_track(patient).marks
    helps = {
        "first-aid": "/" in marks and not patient.character.treated,
        "lethal": "x" in marks,
        "aggravated": "*" in marks,
    }
    return [treatment for treatment, does in helps.items() if does]


def medics(scene: GunfightScene) -> list[str]:
    """The people who are on their feet."""
    return [id for id in scene.standing if not scene.members[id].creature]


@immutable(kw_only=True)
class Treat(Choices, RolledAction[GunfightScene]):
    """One roll of Medicine. Its successes add up from roll to roll."""

    procedure_id = "treat"

    fighter: str = ""
    patient: str = ""
    treatment: str = ""
    so_far: int = 0

    @property
    def traits(self) -> tuple[str, str]:
        """Doctoring takes Intelligence, and the rest Dexterity."""
        if self.treatment in _DOCTORING:
            return "intelligence", "medicine"
        return "dexterity", "medicine"

    @property
    def minutes(self) -> int:
        """How long the roll takes."""
        return 60 if self.treatment in _DOCTORING else 1

    def needed(self, scene: GunfightScene) -> int:
        """The successes that it takes in all."""
        if self.treatment == "first-aid":
            return scene.members[self.patient].wounds.total
        return _DOCTORING.get(self.treatment, 1)

    def attempt(self, scene: GunfightScene) -> Attempt:
        """Refuses if there is nobody to give the treatment, or to need it."""
        if not (self.fighter and self.patient and self.treatment):
            raise Refusal(say("There is nobody to treat, or nobody to do it."))
        return pools.attempt(scene.member(self.fighter), self.traits, self)

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """During a fight it takes the Instant action, and afterwards its full time."""
        attempt = self.attempt(scene)
        title = say(
            "{name} treats {patient}",
            name=scene.name_of(self.fighter),
            patient=scene.name_of(self.patient),
        )
        successes = chance.throw(attempt.pool, title).number
        total = self.so_far + successes
        is_done = total >= self.needed(scene)

        def change(scene: GunfightScene) -> GunfightScene:
            scene = scene.on_member(self.fighter, attempt.paid_for)
            if is_done:
                scene = scene.on_member(self.patient, self._healed)
            if scene.fight.stage != "running" or scene.is_decided:
                return Bleed(self.minutes).apply(scene)
            turn = scene.fight.turn(self.fighter)
            return scene.with_stance(self.fighter, turn=turn.but(instant=True))

        values = {"pool": attempt.dice.total, "successes": successes}
        done = Outcome("done", _RESULTS[self.treatment], values, change=change, title=title)
        if is_done:
            return done
        if self.treatment == "stabilise":
            return done.but(word="under-way", headline=say("The bleeding goes on"))
        progress = say("{total} of {target}", total=total, target=self.needed(scene))
        return done.but(word="under-way", headline=progress, onward={"so-far": total})

    def _healed(self, patient: Sheet) -> Sheet:
        if self.treatment == "stabilise":
            return patient.changed(stabilised=True)
        track = derived.health_track(patient)
        if self.treatment == "first-aid":
            return patient.changed(wounds=track.heal().wounds, treated=True)
        eased = track.eased("*" if self.treatment == "aggravated" else "x")
        stabilised = patient.character.stabilised and eased.is_dying
        return patient.changed(wounds=eased.wounds, stabilised=stabilised)


@remembered
def _dice_for(medic: Sheet, treatment: str) -> int:
    """They are the same for every patient."""
    treat = Treat(treatment=treatment)
    return pools.attempt(medic, treat.traits, treat).dice.total


def usual_treatment(scene: GunfightScene, patient: str, treatment: str) -> Treat:
    """By the best hand on the patient's side, or else on the other."""
    owners = [id for id in scene.fight.ids if patient in scene.members[id].mounts]
    side = scene.fight.fighter(next(iter(owners), patient)).side
    blank = Treat(patient=patient, treatment=treatment)

    def skill(id: str) -> tuple[bool, int]:
        return scene.standing[id] == side, _dice_for(scene.member(id), treatment)

    return replace(blank, fighter=max(medics(scene), key=skill, default=""))
