"""Who may see a character or a page."""

from typing import Literal

from frontier_desk.tabletop.messages import Text, say

Visibility = Literal["known", "hidden", "secret"]

VISIBILITIES: dict[Visibility, Text] = {
    "known": say("Known to players"),
    "hidden": say("Hidden"),
    "secret": say("Secret"),
}
"""From the most visible to the least."""


def least_visible(*visibilities: Visibility) -> Visibility:
    """The one that keeps most from the players."""
    return max(visibilities, key=list(VISIBILITIES).index)
