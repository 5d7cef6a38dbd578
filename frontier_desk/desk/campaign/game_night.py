"""Closing a game night."""

from collections.abc import Sequence

from frontier_desk.desk.campaign import cast, journal
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.messages import Text, say


def close(desk: Desk, page_id: str, present: Sequence[str], amount: int) -> None:
    """Writes the award in the ledgers of those who were there."""
    with desk.step(say("Close the game night")) as step:
        night = journal.page(desk, page_id)
        # A player reads the ledger, so it must not carry the title of a page that they do not know.
        note: Text = say("Game night")
        if night.title and night.visibility == "known":
            note = night.title
        if amount:
            cast.change_each(desk, step, present, cast.awarding(note, amount))
        step.put(night.but(closed=True))
