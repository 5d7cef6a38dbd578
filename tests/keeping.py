"""Shorthand for testing the desk."""

from dataclasses import replace

import msgspec

from frontier_desk.cli.arguments import parse
from frontier_desk.cli.files import import_files
from frontier_desk.desk.campaign import campaigns, fights, npcs, samples
from frontier_desk.desk.campaign.visibility import setting_visibility
from frontier_desk.desk.documents import decode
from frontier_desk.desk.exporting import formats
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.library.rows import TABLE_NAMES
from frontier_desk.tabletop.character.creatures import is_creature_archetype
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.stored import new_id
from frontier_desk.tabletop.upgrades import CAMPAIGN, LOG_ENTRY, PAGE, RELATION
from tests.playing import any_click, board_of, perform

_KINDS = {"campaigns": CAMPAIGN, "pages": PAGE, "relations": RELATION, "rolls": LOG_ENTRY}


def stored(desk, scenes):
    """Puts characters in their game's own campaign, and gives an order for them."""
    home = campaigns.home_for(desk, scenes[0].game.id)
    with desk.step("Store") as step:
        campaigns.settle(step, home)
        ids = [npcs.put_whole(step, scene, home.id) for scene in scenes]
    return ExportRequest(home.id, ids)


def dry_gulch(desk):
    """The 1875 sample campaign, and its characters' ids by first name."""
    (campaign,) = samples.add_samples(desk, ["nwod-1875"])
    return campaign, {each.name.split()[0]: each.id for each in desk.roster.find(campaign.id)}


def crowd(desk):
    """A campaign with enough people to make a large step, and their ids. A few of them ride."""
    home = campaigns.blank_campaign(desk, "nwod-1875")
    blank = desk.blank_scene(home)
    names = campaigns.Names(())
    kinds = [each for each in npcs.archetypes(blank.rules) if not is_creature_archetype(each)]
    scenes = [npcs.build(blank, npcs.draft(kinds, None, names, desk.random)) for _ in range(4)]
    with desk.step("Fill") as step:
        step.put(home)
        ids = [npcs.put_whole(step, scene, home.id) for scene in scenes]
        for number in range(50):
            ids.append(new_id())
            step.put_character(blank.changed(id=ids[-1], name=f"Drover {number}"), home.id)
    return home, ids


def export(desk, order, path, **choices):
    path.write_bytes(finish(formats.exporting(desk, replace(order, **choices), path.suffix)).data)
    return path


def import_file(desk, path, game="", campaign="", **options):
    """`options` are the command's, such as `update=True`."""
    arguments = parse(["import", str(path), f"--game={game}", f"--campaign={campaign}"])
    vars(arguments).update(options)
    import_files(desk, arguments)


def documents_in(desk):
    return {
        (table_name, row.id): row
        for table_name in TABLE_NAMES
        for row in desk.store.rows(table_name)
    }


def change(desk, id, **fields):
    desk.edit(id, "Change", lambda scene: scene.changed(**fields))


def a_move(desk, id, random):
    scene = desk.fight_scene(id)
    luck = random.random()
    if luck < 0.03 or not scene.fight.ids:
        archetype = random.choice([None, *npcs.archetypes(scene.rules)])
        fights.add_extras(desk, id, "", 1, archetype, 1, random.choice(["posse", "opposition"]))
    elif luck < 0.05 and len(scene.fight.ids) > 2:
        leaving = random.choice(scene.fight.ids)
        desk.edit(id, "Leave", lambda scene: scene.game.fight_rules.leave(scene, leaving))
    else:
        step = scene.game.board.next_step(scene)
        action = step.act if luck < 0.75 and step.enabled else any_click(board_of(scene), random)
        desk.edit(id, "A move", lambda scene: perform(scene, action, random))


def spelt_out(desk):
    """Every document by its id, as plain data with its defaults."""
    found = {}
    for (table_name, id), row in documents_in(desk).items():
        game = desk.game(row.campaign_id)
        kinds = {"characters": game.character_kind, "fights": game.fight_kind, **_KINDS}
        found[id] = {"trashed": bool(row.deleted), **_plain(decode(row, kinds[table_name]))}
    return found


def _plain(value):
    if isinstance(value, msgspec.Struct):
        stored_names = value.__struct_encode_fields__
        value = dict(zip(stored_names, msgspec.structs.astuple(value), strict=True))
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple | list) else value


def set_visibility(desk, ids, visibility):
    """Gives those that cannot have it."""
    return finish(setting_visibility(desk, ids, visibility))
