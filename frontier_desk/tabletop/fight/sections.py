"""A whole fight board as blocks, laid out the same way for every game."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.tabletop.fields import Values, number
from frontier_desk.tabletop.fight import endings, order_rows
from frontier_desk.tabletop.fight.board import AnyBoard, fight_edit
from frontier_desk.tabletop.fight.facts import Setting
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import FARTHEST, OTHER_SIDE, FollowUp, Side
from frontier_desk.tabletop.layout.actions import Ask, Edit, Later, Menu, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Cell,
    Chip,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say

_MOST_IN_THE_BAR = 4
_STORY_SHOWN = 200


def board_blocks(board: AnyBoard, scene: AnyFightScene) -> list[Block]:
    """Everything under the action bar."""
    fight = scene.fight
    if not fight.ids:
        return [
            Remark(say("Add fighters from the cast, or throwaway extras such as four rustlers."))
        ]
    blocks: list[Block] = [*_one_side_only(scene), *_follow_ups(scene)]
    if fight.stage == "finished":
        blocks += endings.aftermath(board, scene)
        # Not inside the section, or the window would have to build every row anew.
        blocks += [Section(say("Who fought"), []), order_rows.order(board, scene)]
    else:
        blocks += [*board.above(scene), order_rows.order(board, scene)]
    blocks += board.below(scene)
    if fight.stage == "finished" and fight.story:
        story = joined(fight.story[-_STORY_SHOWN:], "\n")
        blocks.append(Section(say("What happened"), [Remark(story, "plain")]))
    return blocks


def turn_title(board: AnyBoard, scene: AnyFightScene) -> Text:
    """The heading over the action bar."""
    fight = scene.fight
    if fight.stage == "finished":
        return endings.result(scene)
    if fight.stage == "prepared":
        return say("Before the first shot")
    if fight.follow_ups:
        return say("Left to do")
    if board.rules.is_over(scene):
        return endings.result(scene)
    return board.phase(scene)


def action_bar(board: AnyBoard, scene: AnyFightScene) -> list[Button]:
    """The buttons after the one for Space. Those past the first few are in a menu."""
    if scene.fight.stage == "finished" or not scene.fight.ids:
        return []
    buttons = list(board.turn_buttons(scene))
    if len(buttons) <= _MOST_IN_THE_BAR + 1:
        return buttons
    rest = [(each.text, each.act) for each in buttons[_MOST_IN_THE_BAR:] if each.enabled]
    more = Button(say("More ▾"), Menu(rest), enabled=bool(rest))
    return [*buttons[:_MOST_IN_THE_BAR], more]


def side_tally(scene: AnyFightScene, side: Side) -> tuple[int, int]:
    """How many of the side stand, and how many came."""
    came = scene.came(side)
    if scene.fight.stage == "finished":
        came = [id for id in came if not scene.fight.fighter(id).came_to_help]
    return sum(id in scene.left_standing for id in came), len(came)


def side_summary(scene: AnyFightScene, side: Side) -> Text:
    """The side's name, and how many of it stand."""
    standing, count = side_tally(scene, side)
    if not count:
        return say("{side}, nobody yet", side=scene.side_name(side))
    return say(
        "{side}, {standing} of {count} standing",
        side=scene.side_name(side),
        standing=standing,
        count=count,
    )


def side_chip(board: AnyBoard, scene: AnyFightScene, side: Side) -> list[Chip]:
    """Sets gun, gait or cover for a whole side."""
    if scene.fight.stage == "finished" or side not in scene.standing.values():
        return []
    why = say("Set for all of {side}", side=scene.side_name(side))
    return [Chip(say("All ‹of a side›"), Later(partial(_side_menu, board, side)), why, "choice")]


def _side_menu(board: AnyBoard, side: Side, scene: AnyFightScene) -> Menu:
    ids = [id for id in scene.fight.on_side(side) if scene.stands(id)]
    settings: dict[str, Setting] = {}
    for id in ids:
        for setting in board.settings(scene, id):
            known = settings.get(setting.id)
            if setting.for_a_side and (not known or len(setting.choices) > len(known.choices)):
                settings[setting.id] = setting
    items: list[order_rows.MenuItem] = []
    for setting in settings.values():
        items.append((setting.name, order_rows.setting_menu(board, setting, ids)))
    items += [(button.text, button.act) for button in board.side_rulings(scene, side)]
    run = fight_edit(say("Run away"), lambda fight: fight.with_fighters(ids, fled=True))
    return Menu([*items, (run.name, run)])


def distance_chip(board: AnyBoard, scene: AnyFightScene) -> list[Chip]:
    """How far apart the sides are, in a game where that is not measured on the table."""
    if board.usual_distance is None or scene.fight.stage == "finished":
        return []
    distance = scene.fight.distance
    if distance is None:
        distance = board.usual_distance
    name = say("Distance between the sides")

    def answered(answers: Values) -> Edit:
        return fight_edit(name, lambda fight: fight.with_distance(answers.number("distance")))

    field = number("distance", board.distance_unit, distance, least=0, most=FARTHEST)
    text = say("{distance} apart", distance=board.distance_text(distance))
    return [Chip(text, Ask(name, [field], answered), name, "choice")]


def _one_side_only(scene: AnyFightScene) -> list[Remark]:
    side = scene.fight.fighters[0].side
    if scene.fight.stage == "finished" or scene.fight.on_side(OTHER_SIDE[side]):
        return []
    text = say("Everyone is on one side. Add some foes, or change someone’s side in their ⋯ menu.")
    return [Remark(text, "warning")]


def _follow_ups(scene: AnyFightScene) -> list[Block]:
    lines = [_follow_up_line(follow_up) for follow_up in scene.fight.follow_ups]
    if not lines:
        return []
    return [Lines(lines)]


def _follow_up_line(follow_up: FollowUp) -> Sequence[Cell]:
    wave = fight_edit(
        say("Wave it away"),
        lambda fight: fight.without_follow_up(
            follow_up.procedure, follow_up.fighter, follow_up.target
        ),
    )
    return [
        Name(follow_up.text, tone="warning"),
        Button(say("Roll it"), Roll(follow_up.procedure, follow_up.inputs), "link"),
        Button(wave.name, wave, "link"),
    ]
