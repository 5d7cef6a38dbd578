"""Shorthand for testing the desk."""

from argparse import Namespace
from dataclasses import replace

from frontier_desk.cli.files import import_files
from frontier_desk.desk import campaigns, departures, npcs, samples
from frontier_desk.desk.orders import Order
from frontier_desk.library.rows import DRAWERS
from frontier_desk.tabletop.jobs import finish


def stored(desk, scenes):
    """Puts characters in their game's own campaign, and gives an order for them."""
    home = campaigns.home_for(desk, scenes[0].game.id)
    with desk.step("Store") as step:
        campaigns.settle(step, home)
        ids = [npcs.put_whole(step, scene, home.id) for scene in scenes]
    return Order(home.id, ids)


def dry_gulch(desk):
    """The 1875 sample campaign, and its characters' ids by first name."""
    (campaign,) = samples.add_samples(desk, ["nwod-1875"])
    return campaign, {each.name.split()[0]: each.id for each in desk.roster.find(campaign.id)}


def export(desk, order, path, **choices):
    path.write_bytes(
        finish(departures.exporting(desk, replace(order, **choices), path.suffix)).data
    )
    return path


def import_file(desk, path, game="", campaign=""):
    import_files(desk, Namespace(files=[path], game=game, campaign=campaign))


def documents_in(desk):
    return {(drawer, row.id): row for drawer in DRAWERS for row in desk.store.rows(drawer)}


def change(desk, id, **fields):
    desk.edit(id, "Change", lambda scene: scene.changed(**fields))
