"""The wagons under the order, and the forms that put one on the board."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.nwod_1875.fight import wagons
from frontier_desk.games.nwod_1875.fight.actions import driving
from frontier_desk.games.nwod_1875.fight.state import GunfightScene, Wagon
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.fight.board import AnyBoard, fight_edit
from frontier_desk.tabletop.fight.forms import fighter_choices
from frontier_desk.tabletop.fight.mount_lines import health
from frontier_desk.tabletop.layout.actions import (
    Action,
    Ask,
    Edit,
    Later,
    Menu,
    Open,
    answered_edit,
)
from frontier_desk.tabletop.layout.blocks import Button, Cell, Name, TraitCard
from frontier_desk.tabletop.messages import Text, joined, say, say_count

_USUAL_TEAM = 2
_LARGEST_TEAM = 8


def add_button(scene: GunfightScene, driver: str = "") -> list[Button]:
    """None while nobody could drive."""
    if not _people(scene):
        return []
    return [Button(say("Add a wagon…"), Later(partial(_ask_for_a_wagon, driver)))]


def _people(scene: GunfightScene) -> list[str]:
    return [id for id in scene.standing if scene.members[id].is_person]


def _ticks(scene: GunfightScene, ids: Sequence[str], ticked: Sequence[str] = ()) -> list[Field]:
    return [flag(id, scene.name_of(id), id in ticked) for id in ids]


def _ask_for_a_wagon(driver: str, scene: GunfightScene) -> Ask:
    people = _people(scene)

    def add(scene: GunfightScene, answers: Values) -> GunfightScene:
        return driving.hitched(
            scene,
            answers.text("driver"),
            name=answers.text("name").strip(),
            size=answers.number("team"),
            passengers=[id for id in people if answers.flag(id)],
        )

    fields = [
        words("name", say("Called")),
        choice("driver", say("Driver"), fighter_choices(scene, people), driver),
        number("team", say("Horses in the team"), _USUAL_TEAM, 1, _LARGEST_TEAM),
        *_ticks(scene, people),
    ]
    title = say("Add a wagon")
    hint = say("Tick the passengers. Horses that the driver lacks are added to their sheet.")
    return Ask(title, fields, answered_edit(title, add), hint)


def card(board: AnyBoard, scene: GunfightScene, wagon: Wagon) -> TraitCard:
    """The wagon with its gait, its driver and its team, and a line for each hurt horse."""
    gaits = scene.rules.tables["gaits"].choices
    menu = Later(partial(_menu, wagon.id))
    head: list[Cell] = [
        Name(wagon.title, menu),
        Button(joined([gaits.get(wagon.gait, ""), "▾"], " "), menu, "link"),
    ]
    return TraitCard(head, [[_driver(scene, wagon)], *_team_lines(board, scene, wagon)])


def _driver(scene: GunfightScene, wagon: Wagon) -> Name:
    if driver := wagons.driver(scene, wagon):
        return Name(say("{name} drives", name=scene.name_of(driver)))
    return Name(say("Nobody has the reins"), tone="warning")


def _team_lines(board: AnyBoard, scene: GunfightScene, wagon: Wagon) -> list[list[Name]]:
    team = wagons.team(scene, wagon)
    unhurt = [id for id in team if scene.member(id).injury == "unhurt"]
    lines = []
    if unhurt:
        count = say_count("{count} horse", "{count} horses", len(unhurt))
        lines.append([Name(count, Open(unhurt[0])), health(board, scene, unhurt[0])])
    for id in team:
        if id not in unhurt:
            lines.append([Name(scene.name_of(id), Open(id)), health(board, scene, id)])
    return lines


def _menu(wagon_id: str, scene: GunfightScene) -> Menu:
    wagon = scene.fight.wagons[wagon_id]
    items: list[tuple[Text, Action]] = []
    for gait, name in wagons.gaits(scene, wagon).items():
        items.append((name, _gait_edit(wagon.but(gait=gait), name)))
    items.append((say("Who is aboard…"), _ask_who_is_aboard(scene, wagon)))
    remove = Edit(say("Take it off the board"), partial(driving.without_wagon, wagon=wagon))
    return Menu([*items, (remove.name, remove)])


def _gait_edit(wagon: Wagon, name: Text) -> Edit:
    return fight_edit(joined([wagon.title, name], ": "), lambda fight: fight.with_wagon(wagon))


def _ask_who_is_aboard(scene: GunfightScene, wagon: Wagon) -> Ask:
    people = [id for id in scene.fight.ids if scene.members[id].is_person]

    def seat(scene: GunfightScene, answers: Values) -> GunfightScene:
        ids = [id for id in people if answers.flag(id)]
        driver = answers.text("driver")
        if driver and driver != wagon.driver:
            return driving.carrying(scene, wagon.but(driver=driver), [driver, *ids])
        return driving.carrying(scene, wagon, ids)

    fields = [
        choice("driver", say("Driver"), fighter_choices(scene, people), wagon.driver),
        *_ticks(scene, people, wagons.aboard(scene, wagon)),
    ]
    title = say("Who is aboard")
    return Ask(title, fields, answered_edit(title, seat))
