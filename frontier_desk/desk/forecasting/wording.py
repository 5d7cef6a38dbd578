"""A forecast in words, for the window and the command line alike."""

from math import ceil

from frontier_desk.tabletop.fight.forecast import Forecast, Risks
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import Text, joined, say, say_count


def percent(chance: float) -> str:
    """In whole points, and never "0%" or "100%" for what was seen both to happen and not to."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def points(margin: float) -> Text:
    """Rounded up."""
    return say_count("±{count} point", "±{count} points", ceil(100 * margin))


def wins(scene: AnyFightScene, forecast: Forecast, side: Side) -> Text:
    """A side of one goes by the fighter's name."""
    ids = scene.fight.on_side(side)
    name = scene.name_of(ids[0]) if len(ids) == 1 else scene.side_name(side)
    return say("{side}: {chance} to win", side=name, chance=percent(forecast.wins(side)))


def risks(own: Risks) -> Text:
    """Dying is left out where it never happened, as in a game that has no such state."""
    parts = [
        say("hurt {chance}", chance=percent(own.hurt)),
        say("down {chance}", chance=percent(own.down)),
    ]
    if own.dying:
        parts.append(say("dying {chance}", chance=percent(own.dying)))
    parts.append(say("dead {chance}", chance=percent(own.dead)))
    return joined(parts, ", ")


def length(scene: AnyFightScene, forecast: Forecast) -> Text:
    rounds = max(1, round(forecast.rounds))
    if scene.fight.round:
        return say_count("About {count} more round", "About {count} more rounds", rounds)
    return say_count("About {count} round", "About {count} rounds", rounds)


def thrift(scene: AnyFightScene) -> Text:
    """Heroes who could spend and are played as if they would not do worse than at the table."""
    heroes = [id for id in scene.standing if scene.members[id].role == "pc"]
    if game_of(scene).board.spending and not all(map(scene.spends, heroes)):
        return say("the heroes spend nothing")
    return ""


def precision(forecast: Forecast) -> Text:
    """The margin is that of the first side's chance to win."""
    margin = points(forecast.margin(forecast.wins("posse")))
    return say_count(
        "{count} fight, {margin}", "{count} fights, {margin}", forecast.fights, margin=margin
    )
