"""The buttons under a roll that spend Fame to change it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.roller.figure_choice import done_to
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.attacks import Shot, Volley
from frontier_desk.games.lotow.rules.melee import Bout
from frontier_desk.games.lotow.rules.throws import Shortfalls
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.layout.actions import Action, Edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, say, say_count

WoundFor = Callable[[Text, Sheet, int], Action]
"""What a button with this name does, by which a striker buys a wound for so much Fame."""


def paying(name: Text, figure: Sheet, fame: int) -> Edit:
    """Only spends the Fame, as on a sheet, which knows no target."""
    return Edit(name, done_to(figure, partial(profile.spend_fame, points=fame)))


def to_succeed(
    figure: Sheet, shortfall: int, success: Callable[[Any], Any] | None = None
) -> list[Button]:
    """Offers to turn a failed roll into a success, if the figure has the Fame for it."""
    fame = profile.fame_to_shift(figure, shortfall)
    if not fame:
        return []
    name = say_count("Spend {count} Fame to succeed", "Spend {count} Fame to succeed", fame)
    pay = paying(name, figure, fame)
    if success is None:
        return [Button(name, pay)]
    return [Button(name, Edit(name, lambda scene: success(pay.change(scene))))]


def after_a_shot(
    shot: Shot, target: Target, volley: Volley, wound_for: WoundFor = paying
) -> list[Button]:
    """Offers to shift a die that failed to wound a figure who still stands."""
    if volley.wounds >= target.wounds or target.is_gun:
        return []
    return _to_wound(shot.shooter, volley.shortfalls, wound_for)


def after_a_fight(bout: Bout, wound_for: WoundFor = paying) -> list[Button]:
    """The same for each winner, out of the Fame that winning has left."""
    if bout.wounds >= bout.target.wounds:
        return []
    buttons = []
    for strike in bout.strikes:
        striker = strike.striker
        for bid in bout.bids:
            if bid.figure is strike.striker:
                striker = profile.spend_fame(striker, bid.fame)
        buttons += _to_wound(striker, strike.wounding.shortfalls, wound_for)
    return buttons


def _to_wound(striker: Sheet, shortfalls: Shortfalls, wound_for: WoundFor) -> list[Button]:
    """Of a die that the app has not seen, only the player knows the price."""
    prices = {profile.fame_to_shift(striker, pips) for pips in shortfalls} - {0}
    why = say("Only if the best die that failed was this close.") if len(shortfalls) > 1 else ""
    buttons = []
    for fame in sorted(prices):
        name = say_count(
            "{name}: spend {count} Fame to wound",
            "{name}: spend {count} Fame to wound",
            fame,
            name=striker.character.title,
        )
        buttons.append(Button(name, wound_for(name, striker, fame), why=why))
    return buttons
