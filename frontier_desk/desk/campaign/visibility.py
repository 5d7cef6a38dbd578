"""Making characters, pages and fights known to the players, and hiding them again."""

from collections.abc import Iterable, Sequence

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.jobs import Job, for_each, stage
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.visibility import Visibility, least_visible

CHANGES: dict[Visibility, Text] = {
    "known": say("Make known to players"),
    "hidden": say("Hide from players"),
    "secret": say("Make secret"),
}
"""The command that leads to each visibility."""


def visibility_of(desk: Desk, id: str) -> Visibility:
    """Who may see a page, a fight or a character."""
    if home := desk.roster.home_of(id):
        return desk.roster.visibility(home, id)
    if desk.find_row("pages", id):
        return journal.page(desk, id).visibility
    if desk.find_row("fights", id):
        visibility: Visibility = desk.fight_scene(id).fight.visibility
        return visibility
    return desk.roster.visibility(desk.home_of(id), id)


def make_known(desk: Desk, ids: Iterable[str]) -> None:
    """What showing something does: the hidden becomes known, and a secret stays one.

    Showing a fight also shows who is in it.
    """
    with desk.step(CHANGES["known"]) as step:
        for id in ids:
            shown = [id]
            if desk.find_row("fights", id):
                scene = desk.fight_scene(id)
                if scene.fight.visibility == "hidden":
                    step.put(scene.fight.but(shown=True))
                    shown = scene.fight.ids
            for each in shown:
                if visibility_of(desk, each) == "hidden":
                    _set(desk, step, each, "known")


def setting_visibility(desk: Desk, ids: Sequence[str], visibility: Visibility) -> Job[list[str]]:
    """Sets it for pages and characters in one step, and gives those that cannot have it.

    Those are player characters, who are never merely hidden, and the figures of a secret group.
    """
    step = desk.step(CHANGES[visibility])
    yield from desk.completing(step, for_each(ids, lambda id: _set(desk, step, id, visibility)))
    unchanged = []

    def check(id: str) -> None:
        if visibility_of(desk, id) != visibility:
            unchanged.append(id)

    yield from stage(for_each(ids, check), 1.0, 1.0)
    return unchanged


def apart_from_group(desk: Desk, character: Character) -> Character:
    """The character as they must be stored elsewhere, where their group cannot hide them."""
    visibility = least_visible(visibility_of(desk, character.id), character.own_visibility)
    if visibility == character.own_visibility:
        return character
    return character.but(visibility=visibility)


def _set(desk: Desk, step: Step, id: str, visibility: Visibility) -> None:
    if desk.find_row("pages", id):
        step.put(journal.page(desk, id).but(visibility=visibility))
        return
    if rider := desk.roster.riders(desk.home_of(id)).get(id):
        id = rider.id
    scene = desk.scene_to_change(id)
    if visibility == "hidden" and scene.character.role == "pc":
        return
    step.put_character(scene.changed(visibility=visibility))
    if visibility == "known":
        # A group is met with its figures, and a figure cannot be known without their group.
        others = list(scene.character.members)
        if group := desk.roster.owners(desk.home_of(id)).get(id):
            others.append(group.id)
        for other in others:
            step.reveal(desk.home_of(id), other)
