"""Where a mortar bomb lands."""

from frontier_desk.games.lotow.rules.tables import ArtilleryDie, ScatterDie
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.rulebook import Rules


def scatter(rules: Rules, chance: Chance) -> Outcome:
    """Who is under the template is for the players to see."""
    distance = ArtilleryDie.rolled(rules, chance).inches
    on_target = ScatterDie.rolled(rules, chance).hit
    if distance is None:
        return Outcome("misfire", say("Misfire: the shot is lost"), {"inches": None, "hour": None})
    if on_target:
        return Outcome("on-target", say("On target"), {"inches": 0, "hour": None})
    hour = chance.throw(Total("d12"), say("Direction, by the clock"), aside=True)
    headline = say("Drifts {inches}” toward {hour} o’clock", inches=distance, hour=hour)
    steps = [say("12 o’clock is straight on from the mortar.")]
    return Outcome("drifts", headline, {"inches": distance, "hour": hour}, steps)
