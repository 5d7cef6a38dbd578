"""Tests of Pluck, and the Fortune roll."""

from functools import partial

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.throws import Pool, Reach
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

REASONS: dict[str, Text] = {
    "nerve": say("Pluck test"),
    "dive": say("Dive for Cover"),
    "fearsome": say("Fearsome Reputation"),
    "hills": say("Head for the Hills"),
}
_FAILURES = {
    "nerve": say("Loses nerve"),
    "dive": say("Dives for cover"),
    "fearsome": say("Dares not attack"),
    "hills": say("The posse heads for the hills"),
}


class Nerve(Frozen, frozen=True):
    """How a Pluck test came out. It was passed if there is no shortfall."""

    shortfall: int = 0
    tried_twice: bool = False


def gains_from_a_crowd(figure: Sheet) -> bool:
    """Whether others of its kind raise its Pluck."""
    return profile.type_of(figure).crowd


def is_unshakable(figure: Sheet, reason: str = "nerve") -> bool:
    """Whether the figure would pass without a roll while its leader stands."""
    return reason not in ("dive", "hills") and profile.type_of(figure).loyal


def pluck_of(figure: Sheet, crowd: int = 0, leaders_pluck: int = 0) -> Breakdown:
    """The figure's own, raised by a crowd, or else its leader's if that is better."""
    own = profile.breakdown(figure, "pluck")
    if crowd:
        room = max(0, figure.options.number("crowd-pluck") - own.total)
        own = own.plus(Part(say("Others nearby"), min(crowd, room)))
    if leaders_pluck <= own.total:
        return own
    return Breakdown(own.name, (Part(say("The leader’s Pluck"), leaders_pluck),))


def needed_for(figure: Sheet, pluck: Breakdown) -> int:
    """What 2d6 must reach."""
    return figure.options.number("pluck-target") - pluck.total


def try_nerve(figure: Sheet, pluck: Breakdown, second_try: bool, chance: Chance) -> Nerve:
    """A Pluck test. The second try is True Grit's."""
    needed = needed_for(figure, pluck)
    total = chance.throw(Reach(needed, 2), REASONS["nerve"])
    if total == needed or not second_try:
        return Nerve(needed - total)
    total = chance.throw(Reach(needed, 2), say("Again, with True Grit"))
    return Nerve(needed - total, tried_twice=True)


def nerve_outcome(reason: str, nerve: Nerve) -> Outcome:
    """It changes nothing by itself."""
    values = {"shortfall": nerve.shortfall}
    if nerve.shortfall:
        return Outcome("failure", _FAILURES[reason], values, title=REASONS[reason])
    return Outcome("success", say("Stands firm"), values, title=REASONS[reason])


def try_fortune(figure: Sheet, chance: Chance) -> Outcome:
    """Its change is to the figure's own sheet."""
    name = figure.character.title
    if not profile.fortune_left(figure):
        raise Refusal(say("{name} has no Fortune left.", name=name))
    saved = chance.throw(Pool(1, figure.options.number("fortune-save")), say("Fortune")).dice

    spend = partial(profile.spend_fortune, saved=bool(saved))
    if saved:
        return Outcome("success", say("{name} shrugs off a wound", name=name), change=spend)
    return Outcome("failure", say("The wound stands"), change=spend)
