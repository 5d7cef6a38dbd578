"""A game master and a player, each with a library, who send each other one character."""

from itertools import count

from frontier_desk.desk.campaign import samples
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.importing import matching, own_files, updates
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.jobs import finish
from tests.keeping import export, import_file


class Table:
    """The game master has the game's sample campaign, and has sent the player one of its cast."""

    def __init__(self, gm, player, folder, game="nwod-1875", name="Mack"):
        self.gm = gm
        self.player = player
        self._paths = (folder / f"sent-{number}" for number in count(1))
        (self.campaign,) = samples.add_samples(gm, [game])
        cast = sorted(gm.roster.find(self.campaign.id), key=lambda each: each.billing)
        self.id = next(each.id for each in cast if each.name.startswith(name))
        import_file(player, self.file_from(gm))

    def file_from(self, desk, suffix=".json", **choices):
        request = ExportRequest(desk.home_of(self.id), [self.id])
        return export(desk, request, next(self._paths).with_suffix(suffix), **choices)

    def send(self, sender, recipient, **choices):
        """Gives the clashes that the recipient was asked about."""
        return update_from(recipient, self.file_from(sender, **choices))


def plan(desk, path, open_id=""):
    incoming = finish(own_files.opening(desk, Source.at(path)))
    step = desk.step("Compare")
    destination = finish(matching.finding_destination(desk, step, incoming, open_id))
    return finish(updates.planning(desk, step, incoming, destination))


def update_from(desk, path, side=None, open_id=""):
    """Settles every clash for one side, or as suggested. Gives the clashes as they are listed."""
    update = plan(desk, path, open_id)
    asked = [(each.id, line) for each in update.comparisons() for _, line in each.clashes]
    for id, line in asked if side else ():
        update.choose(id, line.path, side)
    apply(desk, update)
    return [line[1:] for _, line in asked]


def apply(desk, update):
    with desk.step("Update") as step:
        finish(update.applying(step))


def buy(desk, id, rating, level):
    desk.edit(id, "Buy", lambda scene: ledger.set_rating(scene, rating, level))


def take(desk, id, entry_id):
    def change(scene):
        entry = scene.rules.entries[entry_id]
        return ledger.take(scene, Pick(entry, min(entry.levels)))

    desk.edit(id, "Take", change)


def sheet_of(desk, id):
    """The character without its record of exchanges."""
    return desk.character(id).but(exchanges=())
