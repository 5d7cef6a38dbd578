"""A file's characters, added to a campaign as new ones."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from frontier_desk.desk.campaign import campaigns
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import with_ids
from frontier_desk.desk.importing.matching import living_names
from frontier_desk.desk.importing.own_files import IncomingFile, with_portrait
from frontier_desk.desk.merging.exchanges import Received
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.jobs import Job


def only_the_cast(incoming: IncomingFile) -> IncomingFile:
    """A backup also holds its trash, and the extras of its fights."""
    trash = set(incoming.desk_file.trash)
    living = {
        id: scene
        for id, scene in incoming.scenes.items()
        if id not in trash and not scene.character.extra
    }
    return replace(incoming, scenes=living)


def free_ids(step: Step, ids: Iterable[str]) -> dict[str, str]:
    """The id that each gets here: its own, unless the library has that already."""
    own = {id: id for id in ids}
    return own | campaigns.fresh_ids([id for id in own if step.row("characters", id)])


def adding_all(
    desk: Desk, step: Step, incoming: IncomingFile, home: Campaign
) -> Job[dict[str, str]]:
    """Anyone who is here already is kept twice. Gives the id that each has got."""
    ids = {}
    for id in incoming.scenes:
        ids.update(free_ids(step, [id]))
        yield 0.0
    yield from adding(desk, step, incoming, home, ids=ids, chosen=list(incoming.scenes))
    return ids


def adding(
    desk: Desk,
    step: Step,
    incoming: IncomingFile,
    home: Campaign,
    *,
    ids: Mapping[str, str],
    chosen: Sequence[str],
) -> Job[None]:
    """Adds those whose ids in the file are `chosen`. `ids` gives everyone's id here."""
    if home.game != incoming.desk_file.campaign.game:
        raise campaigns.other_game(home, incoming.desk_file.campaign.game)
    names = campaigns.Names(living_names(desk, step, home).values())
    campaigns.settle(step, home)
    ridden = {id for scene in incoming.scenes.values() for id in scene.character.mounts}
    for place, id in enumerate(chosen):
        yield place / len(chosen)
        scene = incoming.scenes[id]
        name = scene.character.name
        character = with_portrait(step, incoming, scene.character).but(
            name=name if id in ridden else names.claim(name),
            members=tuple(each for each in scene.character.members if each in incoming.scenes),
            extra=False,
            exchanges=Received(scene).recorded_in(()),
        )
        step.put(with_ids(character, ids), home.id)
