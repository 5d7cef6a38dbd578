"""After every action: the turn goes on by itself to whoever next has something to do."""

from frontier_desk.games.lotow.fight import arms, follow_ups, forces, turns
from frontier_desk.games.lotow.fight.state import SkirmishScene, Step
from frontier_desk.games.lotow.rules import profile


def at_step(scene: SkirmishScene, step: Step) -> SkirmishScene:
    """Whatever was left undone in the last one is dropped."""
    done = [id for id, stance in scene.fight.stances.items() if stance.done]
    return scene.but(fight=scene.fight.with_stances(done, done=False).but(step=step, ahead=()))


def moved_on(scene: SkirmishScene) -> SkirmishScene:
    """It waits for a Fortune roll, since whoever that saves may have yet to act."""
    if scene.fight.follow_ups:
        scene = follow_ups.tidied(scene)
        for each in scene.fight.follow_ups:
            if each.procedure == "fortune":
                return scene
    if scene.fight.stage != "running" or scene.is_decided:
        return scene
    while scene.fight.step != "end":
        id = turns.first_waiting(scene)
        if id is None:
            scene = at_step(scene, turns.following(scene))
        elif scene.fight.step == "shoot" and not _has_a_choice(scene, id):
            scene = scene.with_stance(id, done=True)
        else:
            break
    return scene


def _has_a_choice(scene: SkirmishScene, id: str) -> bool:
    """In the shooting step: a gun that is ready and a foe who is not in a fight, or a dash."""
    is_clear = not scene.fight.melees or forces.not_fighting(scene, scene.foes(id))
    if is_clear and arms.ready(scene, id):
        return True
    return profile.knows(scene.sheet(id), "lightning-jack")
