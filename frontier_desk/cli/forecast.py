"""`forecast`."""

from argparse import Namespace
from contextlib import closing

from frontier_desk.cli.cast import chosen_campaigns
from frontier_desk.cli.output import tell, tell_json
from frontier_desk.desk.campaign import cast, fights
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.forecasting import wording
from frontier_desk.desk.forecasting.forecaster import MOST_FIGHTS, Forecaster
from frontier_desk.desk.forecasting.match_ups import match_up
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.fight.forecast import Forecast, fighters_in
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english, joined, say

_SIDE_WORDS = {"posse": "side", "opposition": "against"}


def forecast(desk: Desk, arguments: Namespace) -> None:
    """Plays a stored fight, or one between named characters. It changes nothing."""
    count = whole_number(arguments.fights, "--fights", 1, MOST_FIGHTS)
    scene = _scene(desk, arguments)
    seed = desk.random.getrandbits(48) if arguments.seed is None else arguments.seed
    with closing(Forecaster(desk.games)) as forecaster:
        result = finish(forecaster.forecasting(scene, fights=count, seed=seed))
    if arguments.json:
        tell_json(_as_json(scene, result))
        return
    tell(joined([wording.wins(scene, result, "posse"), wording.wins(scene, result, "opposition")]))
    for id in fighters_in(scene):
        tell(joined([scene.name_of(id), wording.risks(result.risks(id))], ": "))
    tell(joined([wording.length(scene, result), wording.precision(result)]))


def _scene(desk: Desk, arguments: Namespace) -> AnyFightScene:
    campaigns = chosen_campaigns(desk, arguments.campaign)
    if arguments.fight and not (arguments.side or arguments.against):
        return desk.fight_scene(fights.called(desk, arguments.fight, campaigns))
    if arguments.fight or not (arguments.side and arguments.against):
        raise Refusal(say("Name a fight, or else give both --side and --against."))
    side = [cast.called(desk, name, campaigns).id for name in arguments.side]
    against = [cast.called(desk, name, campaigns).id for name in arguments.against]
    return match_up(desk, side, against)


def _as_json(scene: AnyFightScene, result: Forecast) -> dict[str, object]:
    fighters = []
    for id in fighters_in(scene):
        who = {
            "name": english(scene.name_of(id)),
            "side": _SIDE_WORDS[scene.fight.fighter(id).side],
        }
        fighters.append({**who, **result.risks(id)._asdict()})
    return {
        "fights": result.fights,
        "margin": result.margin(result.wins("posse")),
        "wins": {
            "side": result.wins("posse"),
            "against": result.wins("opposition"),
            "neither": result.wins(None),
        },
        "rounds": result.rounds,
        "fighters": fighters,
    }
