"""How a shot reads once the dice have fallen."""

from collections.abc import Callable
from typing import Any

from frontier_desk.games.lotow.rules import attacks
from frontier_desk.games.lotow.rules.attacks import Shot, Volley
from frontier_desk.games.lotow.rules.wounds import Target, wound_headline, wound_word
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome

OUTCOMES: dict[str, Text] = {
    "jam": say("Jams with no hit"),
    "miss": say("Miss"),
    "unharmed": say("Hit, but unhurt"),
    "wounded": say("Wounded"),
    "down": say("Puts the target down"),
}
HIT = ("unharmed", "wounded", "down")


def outcome_of(
    shot: Shot,
    target: Target,
    volley: Volley,
    title: Text = "",
    change: Callable[[Any], Any] | None = None,
) -> Outcome:
    """On a sheet it changes nothing, and goes by the weapon's name."""
    hits = volley.hits
    headline = _headline(shot, target, volley)
    if hits.jammed:
        headline = joined([headline, say("jammed")], ", ")
    return Outcome(
        word=_word(target, volley),
        headline=headline,
        values={"hits": hits.number, "wounds": volley.wounds, "jammed": hits.jammed},
        steps=_steps(shot, target, volley),
        change=change,
        title=title or shot.weapon.title,
    )


def _word(target: Target, volley: Volley) -> str:
    if not volley.through:
        return "jam" if volley.hits.jammed else "miss"
    if volley.damage and not volley.wounds:
        return "wounded"
    return wound_word(target, volley.wounds)


def _headline(shot: Shot, target: Target, volley: Volley) -> Text:
    if not volley.through:
        return say("Stopped by cover") if volley.hits.number else OUTCOMES["miss"]
    if volley.damage:
        return volley.damage.name
    if attacks.may_penetrate(shot.weapon, target):
        return say("Knocked out") if volley.wounds else say("No effect")
    return wound_headline(target, volley.wounds)


def _steps(shot: Shot, target: Target, volley: Volley) -> list[Text]:
    hits = volley.hits
    steps: list[Text] = []
    if hits.number:
        steps.append(say_count("{count} hit.", "{count} hits.", hits.number))
    if stopped := hits.number - volley.spare - volley.through:
        steps.append(say_count("{count} is stopped.", "{count} are stopped.", stopped))
    if volley.through and attacks.hits_crew(shot.weapon, target):
        steps.append(say("Small arms hit the crew."))
    survives = volley.wounds < target.wounds and not (target.hull or target.is_gun)
    if volley.through and shot.knocks_down and survives:
        steps.append(say("The target is knocked down."))
    if hits.jammed:
        steps.append(say("The weapon jams, and misses the next turn."))
    return steps
