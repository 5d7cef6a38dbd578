"""The figures on the board, in the order of their cards, and all that can be done to one."""

from collections.abc import Sequence
from functools import lru_cache

from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.fight import guns as arsenal
from frontier_desk.games.lotow.fight.actions import turn as turns
from frontier_desk.games.lotow.fight.board import machine_cards as hardware
from frontier_desk.games.lotow.fight.forces import survey
from frontier_desk.games.lotow.fight.state import MOVES, Move, Place, Skirmish
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.fight.board import (
    concealed,
    condition_buttons,
    fight_edit,
    fighter_name,
)
from frontier_desk.tabletop.fight.fighter_cells import condition_names, more_button
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Edit, Roll
from frontier_desk.tabletop.layout.blocks import Button, Cards, Cell, Grid, Name, Section
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say


def state(scene: Sheet, id: str) -> Text:
    field = survey(scene)
    fight = field.fight
    if id in field.down:
        return say("Out of action")
    if id in fight.fled:
        return say("Fled")
    words = condition_names(scene, id)
    if foes := tuple(scene.members[foe].title for foe in field.opponents(id)):
        words.append(say("Fighting {foes}", foes=foes))
    elif fight.moved.get(id, "none") != "none":
        words.append(MOVES[fight.moved[id]])
    for arm in arsenal.arms(scene, id):
        if not arm.machine and (why := arsenal.delay(scene, arm)):
            words.append(joined([arm.name, why], ": "))
    if id in fight.done:
        words.append(say("Done"))
    return listing(words)


def _wound(name: Text, id: str, wounds: int) -> Edit:
    def change(figure: Sheet) -> Sheet:
        # Healing starts from the last box, however many wounds went past it.
        overkill = max(0, figure_of(figure).wounds_taken - profile.stat(figure, "wounds"))
        return profile.hurt(figure, wounds - overkill)

    return Edit(name, lambda scene: scene.on_member(id, change))


def _set_move(id: str, move: Move) -> Edit:
    name = say("Mark as: {move}", move=MOVES[move])
    return fight_edit(name, lambda fight: turns.moving(fight, [id], move))


def _freed(fight: Skirmish, id: str) -> Skirmish:
    return fight.but(
        melees=tuple(m for m in fight.melees if id not in (m.charger, m.defender)),
        fled=tuple(each for each in fight.fled if each != id),
    )


def _rolls(scene: Sheet, id: str) -> list[Button]:
    who = {"fighter": id}
    fortune = Button(say("Spend Fortune"), Roll("fortune", who))
    if id not in survey(scene).standing:
        return [fortune]
    return [
        Button(say("Shoot"), Roll("shoot", who)),
        Button(say("Charge ‹verb›"), Roll("charge", who)),
        Button(say("Fight ‹verb›"), Roll("fight", who)),
        Button(say("Dive for Cover"), Roll("pluck", {**who, "reason": "dive"})),
        Button(say("Pluck test"), Roll("pluck", who)),
        Button(say("Jump or climb"), Roll("jump", who)),
        Button(say("Archaeology"), Roll("archaeology", who)),
        fortune,
    ]


@lru_cache(maxsize=256)
def _overrulings(id: str) -> list[Button]:
    edits = [
        _wound(say("Take a wound"), id, 1),
        _wound(say("Heal a wound"), id, -1),
        fight_edit(say("Act next"), lambda fight: turns.jumping_ahead(fight, [id])),
        fight_edit(say("Take the card above"), lambda fight: turns.swapped(fight, id, -1)),
        fight_edit(say("Take the card below"), lambda fight: turns.swapped(fight, id, 1)),
        *(_set_move(id, move) for move in MOVES),
        Edit(say("Leave the table"), lambda scene: game_of(scene).fight_rules.leave(scene, id)),
    ]
    return [Button(edit.name, edit) for edit in edits]


def _releases(scene: Sheet, id: str) -> list[Button]:
    """From a fight, from flight, and from whatever holds up a weapon."""
    field = survey(scene)
    buttons = [
        Button(say("Make ready: {weapon}", weapon=arm.name), hardware.make_ready(arm.key))
        for arm in arsenal.arms(scene, id)
        if arsenal.delay(scene, arm)
    ]
    if field.opponents(id) or id in field.fight.fled:
        name = say("Break off the fight") if field.opponents(id) else say("Come back")
        buttons.append(Button(name, fight_edit(name, lambda fight: _freed(fight, id))))
    return buttons


def tracks(scene: Sheet, id: str) -> list[Cell]:
    if concealed(scene, id):
        return [Name("") for _ in cells.TRACKS]
    return [cells.track(survey(scene).figures[id], track) for track in cells.TRACKS]


def _row(scene: Sheet, id: str, card: str) -> list[Cell]:
    field = survey(scene)
    note = field.band_of(id).name
    deeds = [*_rolls(scene, id), *_releases(scene, id), *condition_buttons(scene, id)]
    return [
        Cards(say("Card"), [card]) if card else Name(""),
        fighter_name(scene, id, note),
        *tracks(scene, id),
        Name(state(scene, id), tone="plain" if id in field.standing else "warning"),
        more_button(scene, id, [*deeds, *_overrulings(id)]),
    ]


def _places(scene: Sheet) -> Sequence[Place]:
    """The order, and then whoever was down when the cards were dealt."""
    field = survey(scene)
    order = field.fight.order if field.fight.round else field.muster()
    placed = {id for place in order for id in place.ids}
    return [*order, Place(tuple(id for id in field.figures if id not in placed))]


def order(scene: Sheet) -> Section:
    field = survey(scene)
    cards = {
        id: place.card if id == place.ids[0] else ""
        for place in _places(scene)
        for id in place.ids
        if id in field.figures
    }
    names = (scene.rules.ratings[id].name for id in cells.TRACKS)
    grid = Grid(
        ["", say("Figure"), *names, "", ""],
        [_row(scene, id, card) for id, card in cards.items()],
        (2, 14, 2, 2, 2, 12, 2),
        current=list(cards).index(field.acting[0]) if field.acting else None,
    )
    return Section(say("Order"), [grid])
