"""Finds how many extras, or how good ones, give the risk that the GM asks for."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from frontier_desk.desk.campaign import npcs
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.forecasting.forecaster import Forecaster
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.forecast import Ending, fighters_in
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.stored import new_id

RISKS: dict[str, Text] = {
    "loses": say("The posse loses"),
    "down": say("One of the posse goes down"),
    "dead": say("One of the posse is dead or dying"),
}
MOST_EXTRAS = 30

_FIGHTS_A_TRIAL = 300
_MOST_TRIALS = 8


@immutable
class Trial:
    """One way to make up the extras, with the risk that it gives."""

    name: Text
    scene: AnyFightScene
    risk: float
    margin: float

    def applied(self, present: AnyFightScene) -> AnyFightScene:
        """The stored fight with these extras. It must not have changed since the trial."""
        members = dict(present.members)
        for id, member in self.scene.members.items():
            if member != members.get(id):
                members[id] = member
        return present.but(fight=self.scene.fight, members=members)


def bands_of_extras(scene: AnyFightScene) -> dict[str, list[str]]:
    """The opposition's extras who stand, by what they are called without their numbers."""
    bands: dict[str, list[str]] = {}
    for id in scene.fight.on_side("opposition"):
        character = scene.members[id]
        if character.extra and scene.stands(id):
            bands.setdefault(character.name_without_number, []).append(id)
    return bands


def _newcomer(scene: AnyFightScene, sheet: Scene[Any], like: str) -> AnyFightScene:
    """Adds an extra who is called and placed like another."""
    model = scene.members[like]
    taken = Names(member.name for member in scene.members.values())
    name = taken.numbered(model.name_without_number)
    sheet = sheet.changed(id=new_id(), name=name, extra=True, faction=model.faction)
    fighter = scene.fight.fighter(like)
    scene = game_of(scene).fight_rules.join(scene, sheet, fighter.side, fighter.group)
    board = game_of(scene).board
    id = sheet.character.id
    for setting in board.settings(scene, like):
        if setting.for_a_side and any(own.id == setting.id for own in board.settings(scene, id)):
            scene = setting.change(scene, id, setting.value)
    return scene.but(fight=scene.fight.with_fighters([id], distance=fighter.distance))


def _without(scene: AnyFightScene, ids: Sequence[str]) -> AnyFightScene:
    for id in ids:
        scene = game_of(scene).fight_rules.leave(scene, id)
    return scene


def with_count(scene: AnyFightScene, band: Sequence[str], count: int) -> AnyFightScene:
    """The last leave, or copies of those who are there join them in turn."""
    game = game_of(scene)
    blank = game.blank_scene(scene.rules)
    for place in range(len(band), count):
        like = band[place % len(band)]
        scene = _newcomer(scene, blank.with_character(game.fresh_copy(scene.members[like])), like)
    return _without(scene, band[count:])


def with_competence(scene: AnyFightScene, band: Sequence[str], competence: int) -> AnyFightScene:
    """Each keeps a name and a place, and gets new numbers. A group all get the same."""
    model = scene.member(band[0])
    archetype = npcs.likeliest_archetype(model)
    if archetype is None or model.character.creature:
        raise Refusal(say("Only people can be made greener or more seasoned."))
    blank = game_of(scene).blank_scene(scene.rules)
    for id in band:
        random = Random(scene.fight.fighter(id).group or id)
        made = npcs.build(blank, npcs.draft([archetype], competence, Names(()), random)).character
        old = scene.members[id]
        new = made.but(id=id, name=old.name, concept=old.concept, members=old.members)
        scene = scene.with_member(
            new.but(extra=True, visibility=old.visibility, faction=old.faction)
        )
    return scene


class Balancer:
    """Tries ways to make up one band of extras. Each trial is a forecast of its own."""

    def __init__(
        self, forecaster: Forecaster, scene: AnyFightScene, band: str, risk: str, wanted: float
    ) -> None:
        self._forecaster = forecaster
        self._scene = scene
        self._name = band
        self._band = bands_of_extras(scene)[band]
        self._happens = _test_for(scene, risk)
        self._wanted = wanted

    def by_count(self) -> Job[list[Trial]]:
        """The two numbers that the wanted risk lies between, the nearer first."""
        trials: dict[int, Trial] = {}
        too_few = 0
        too_many = MOST_EXTRAS + 1
        count = min(len(self._band), MOST_EXTRAS)
        while too_many - too_few > 1:
            name = say("{name} × {count}", name=self._name, count=count)
            trying = self._trying(name, with_count(self._scene, self._band, count))
            done = min(len(trials), _MOST_TRIALS - 1)
            trials[count] = yield from stage(trying, done / _MOST_TRIALS, (done + 1) / _MOST_TRIALS)
            if trials[count].risk < self._wanted:
                too_few = count
            else:
                too_many = count
            # Large fights are slow to play, so the count at most doubles.
            count = min(2 * count, (too_few + too_many) // 2)
        return self._nearest_first([trials[each] for each in (too_few, too_many) if each in trials])

    def by_competence(self) -> Job[list[Trial]]:
        """Green, seasoned and veteran, the nearest first."""
        trials = []
        levels = len(npcs.COMPETENCES)
        for competence, name in enumerate(npcs.COMPETENCES.values()):
            scene = with_competence(self._scene, self._band, competence)
            trying = self._trying(joined([self._name, name], ": "), scene)
            trials.append(
                (yield from stage(trying, competence / levels, (competence + 1) / levels))
            )
        return self._nearest_first(trials)

    def _trying(self, name: Text, scene: AnyFightScene) -> Job[Trial]:
        forecast = yield from self._forecaster.forecasting(scene, fights=_FIGHTS_A_TRIAL)
        risk = forecast.chance(self._happens)
        return Trial(name, scene, risk, forecast.margin(risk))

    def _nearest_first(self, trials: list[Trial]) -> list[Trial]:
        return sorted(trials, key=lambda trial: abs(trial.risk - self._wanted))


def _test_for(scene: AnyFightScene, risk: str) -> Callable[[Ending], object]:
    """Those who are down already do not count again."""
    posse = {id for id in fighters_in(scene) if scene.standing.get(id) == "posse"}
    if risk == "loses":
        return lambda ending: ending.winner != "posse"
    if risk == "down":
        return lambda ending: ending.down & posse
    return lambda ending: (ending.dead | ending.dying) & posse
