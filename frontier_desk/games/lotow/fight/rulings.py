"""The menus of a figure and of a side: any roll out of turn, and the GM's overrulings."""

from functools import partial

from frontier_desk.games.lotow.character import figure_of
from frontier_desk.games.lotow.fight import arms, forces
from frontier_desk.games.lotow.fight.actions import harm
from frontier_desk.games.lotow.fight.actions.next_step import moved_on
from frontier_desk.games.lotow.fight.actions.turn import jumping_ahead
from frontier_desk.games.lotow.fight.state import MOVES, Move, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.board import fight_edit
from frontier_desk.tabletop.fight.state import Condition, Side
from frontier_desk.tabletop.layout.actions import Edit, Menu, Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, say


def buttons(scene: SkirmishScene, id: str) -> list[Button]:
    """All that can be done to one figure."""
    return [
        *_attacks(scene, id),
        Button(say("Tests"), _tests(scene, id)),
        *_releases(scene, id),
        *_marks(id),
        Button(say("Order and movement"), _overrulings(id), enabled=scene.stands(id)),
    ]


def for_a_side(scene: SkirmishScene, side: Side) -> list[Button]:
    """The surprised neither move nor shoot in this turn, or in the first."""

    def surprise(scene: SkirmishScene) -> SkirmishScene:
        fight = scene.fight
        surprised = Condition(say("Surprised"), max(1, fight.round), "surprised")
        for id in filter(scene.stands, scene.came(side)):
            fight = fight.with_condition(id, surprised)
        return moved_on(scene.but(fight=fight))

    name = say("Surprised")
    return [Button(name, Edit(name, surprise))]


def make_ready(key: str) -> Edit:
    """Clears whatever holds up a weapon."""

    def change(fight: Skirmish) -> Skirmish:
        return fight.with_wear(
            key, ready_in=0, moved_in=0, fired_in=0, barrel_spent=False, limbered=False
        )

    return fight_edit(say("Make ready"), change)


def _attacks(scene: SkirmishScene, id: str) -> list[Button]:
    if not scene.stands(id):
        return []
    who = {"fighter": id}
    return [
        Button(say("Shoot"), Roll("shoot", who), enabled=arms.is_armed(scene, id)),
        Button(say("Charge ‹verb›"), Roll("charge", who)),
        Button(say("Fight ‹verb›"), Roll("fight", who)),
    ]


def _tests(scene: SkirmishScene, id: str) -> Menu:
    names: dict[str, Text] = {}
    if scene.stands(id):
        names = {
            "dive": say("Dive for Cover"),
            "pluck": say("Pluck test"),
            "jump": say("Jump or climb"),
            "archaeology": say("Archaeology"),
        }
    names["fortune"] = say("Spend Fortune")
    return Menu([(name, Roll(roll, {"fighter": id})) for roll, name in names.items()])


def _releases(scene: SkirmishScene, id: str) -> list[Button]:
    """From a fight, and from whatever holds up a weapon."""
    found = []
    for arm in arms.of_figure(scene, id):
        if arms.delay(scene, arm):
            found.append(Button(say("Make ready: {weapon}", weapon=arm.name), make_ready(arm.key)))
    if forces.opponents(scene, id):
        name = say("Break off the fight")
        found.append(Button(name, fight_edit(name, partial(_parted, id=id))))
    return found


def _parted(fight: Skirmish, id: str) -> Skirmish:
    others = tuple(each for each in fight.melees if id not in (each.charger, each.defender))
    return fight.but(melees=others)


def _marks(id: str) -> list[Button]:
    edits = [
        Edit(say("Take a wound"), partial(_mark_wound, id=id, wounds=1)),
        Edit(say("Heal a wound"), partial(_mark_wound, id=id, wounds=-1)),
    ]
    return [Button(edit.name, edit) for edit in edits]


def _overrulings(id: str) -> Menu:
    edits = [
        fight_edit(say("Act next"), partial(jumping_ahead, ids=[id])),
        fight_edit(say("Take the card above"), partial(swapped, id=id, by=-1)),
        fight_edit(say("Take the card below"), partial(swapped, id=id, by=1)),
        *(_mark_move(id, move) for move in MOVES),
    ]
    return Menu([(edit.name, edit) for edit in edits])


def _mark_wound(scene: SkirmishScene, id: str, wounds: int) -> SkirmishScene:
    """Healing starts from the last box, however many wounds went past it."""
    figure = scene.member(id)
    overkill = max(0, figure_of(figure).wounds_taken - profile.stat(figure, "wounds"))
    scene = scene.with_member(profile.hurt(figure, wounds - overkill).character)
    return moved_on(harm.healed(scene, id))


def _mark_move(id: str, move: Move) -> Edit:
    name = say("Mark as: {move}", move=MOVES[move])
    return Edit(name, lambda scene: scene.with_stance(id, moved=move))


def swapped(fight: Skirmish, id: str, by: int) -> Skirmish:
    """Trades cards with the place before or after."""
    order = list(fight.order)
    for here, mine in enumerate(fight.order):
        there = here + by
        if id in mine.ids and 0 <= there < len(order):
            theirs = order[there]
            order[here] = mine.but(ids=theirs.ids)
            order[there] = theirs.but(ids=mine.ids)
    return fight.but(order=tuple(order))
