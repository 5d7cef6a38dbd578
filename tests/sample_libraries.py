"""Libraries that hold a sample campaign. Each is filled once, and copied for every test."""

from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from shutil import copyfile

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import fights, journal, samples
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.messages import english

FILLED = datetime(2026, 3, 1, 18, 0)
"""An hour before the tests' own clock starts."""


class SampleLibraries:
    def __init__(self, folder):
        self._folder = folder
        self._places = {}

    def copy(self, game_id, target, at=""):
        """Gives the campaign's id, and the route to whatever has a name that starts with `at`.

        Without `at`, that is the page of threads, which is the quickest to build.
        """
        original = self._folder / f"{game_id}.sqlite"
        if game_id not in self._places:
            self._places[game_id] = _fill(original, game_id)
        copyfile(original, target)
        campaign_id, routes = self._places[game_id]
        if not at:
            return campaign_id, ("threads", "")
        found = [route for name, route in routes.items() if name.startswith(at)]
        assert found, f"No {at!r} among {list(routes)}"
        return campaign_id, found[0]


def _fill(path, game_id):
    times = (FILLED + timedelta(seconds=passed) for passed in count())
    with closing(Desk(path, GAMES, times.__next__)) as desk:
        (campaign,) = samples.add_samples(desk, [game_id])
        routes = {each.name: ("characters", each.id) for each in desk.roster.find(campaign.id)}
        for fight in fights.fights(desk, campaign.id):
            routes[english(fight.title)] = "fights", fight.id
        for page in journal.pages(desk, campaign.id):
            routes.setdefault(page.title, ("pages", page.id))
    return campaign.id, routes
