"""The rolls that a game waits for, and when one is no longer wanted."""

from frontier_desk.games.lotow.character import figure_of
from frontier_desk.games.lotow.fight import arms, targets
from frontier_desk.games.lotow.fight.state import TRIALS, SkirmishScene
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.state import FollowUp
from frontier_desk.tabletop.messages import joined


def trial(scene: SkirmishScene, procedure_id: str, id: str) -> FollowUp:
    """One of the `TRIALS`, for a figure."""
    text = joined([scene.name_of(id), TRIALS[procedure_id]], ": ")
    return FollowUp(text, procedure_id, {"fighter": id})


def with_dive(scene: SkirmishScene, id: str) -> SkirmishScene:
    """One test is enough, however many shots came near."""
    for each in scene.fight.follow_ups:
        if each.procedure == "dive" and each.fighter == id:
            return scene
    return scene.but(fight=scene.fight.with_follow_ups(trial(scene, "dive", id)))


def with_fortune(scene: SkirmishScene, id: str, wounds: int) -> SkirmishScene:
    """A roll against each wound, before anything else."""
    count = min(wounds, profile.fortune_left(scene.sheet(id)))
    if not count:
        return scene
    saves = [trial(scene, "fortune", id)] * count
    return scene.but(fight=scene.fight.but(follow_ups=(*saves, *scene.fight.follow_ups)))


def is_wanted(scene: SkirmishScene, follow_up: FollowUp) -> bool:
    """Whether it can still be made, and would still matter."""
    id = follow_up.fighter
    if follow_up.procedure == "fortune":
        figure = scene.sheet(id)
        return profile.fortune_left(figure) > 0 and figure_of(figure).wounds_taken > 0
    if not scene.stands(id):
        return False
    if follow_up.procedure in TRIALS:
        return not scene.is_decided
    for arm in arms.of_figure(scene, id):
        if arm.key == follow_up.inputs["weapon"]:
            is_template = follow_up.procedure == "template"
            return is_template or follow_up.target in targets.anything(scene, id, arm.weapon)
    return False


def tidied(scene: SkirmishScene) -> SkirmishScene:
    """Without those that are no longer wanted."""
    waiting = scene.fight.follow_ups
    wanted = tuple(each for each in waiting if is_wanted(scene, each))
    if len(wanted) == len(waiting):
        return scene
    return scene.but(fight=scene.fight.but(follow_ups=wanted))
