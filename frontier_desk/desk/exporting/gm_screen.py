"""The one page of what a GM looks up in play."""

from typing import Any

from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.blocks import Page
from frontier_desk.tabletop.messages import joined, say

GM_SCREEN = say("GM’s screen")


def screen_page(campaign_name: str, blank: Scene[Any]) -> Page:
    """The game's charts under the scene's rules."""
    game = game_of(blank)
    overline = joined([game.info.name, campaign_name])
    return Page(overline, GM_SCREEN, "", game.aids.screen(blank.rules))
