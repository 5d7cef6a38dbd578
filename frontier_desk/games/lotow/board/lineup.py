"""The figures on the board, in the order of their cards, and all that can be done to one."""

from collections.abc import Sequence

from frontier_desk.games.lotow import cells, profile
from frontier_desk.games.lotow.board import arsenal, hardware, turns
from frontier_desk.games.lotow.board.field import survey
from frontier_desk.games.lotow.board.skirmish import MOVES, Move, Place, Skirmish
from frontier_desk.games.lotow.models import Sheet, figure_of
from frontier_desk.tabletop.actions import Action, Ask, Edit, Roll
from frontier_desk.tabletop.blocks import Button, Cards, Cell, Grid, Name, Section
from frontier_desk.tabletop.board import (
    concealed,
    condition_buttons,
    fight_edit,
    fighter_name,
    leave,
)
from frontier_desk.tabletop.fields import choice
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.pieces import listing


def state(scene: Sheet, id: str) -> Text:
    field = survey(scene)
    fight = field.fight
    if id in field.down:
        return say("Out of action")
    if id in fight.fled:
        return say("Fled")
    words: list[Text] = [condition.name for condition in fight.fighter(id).conditions]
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


def _set_move(id: str, move: Move) -> tuple[Text, Action]:
    name = say("Mark as: {move}", move=MOVES[move])
    return name, fight_edit(name, lambda fight: turns.moving(fight, [id], move))


def _freed(fight: Skirmish, id: str) -> Skirmish:
    return fight.but(
        melees=tuple(m for m in fight.melees if id not in (m.charger, m.defender)),
        fled=tuple(each for each in fight.fled if each != id),
    )


def _deeds(scene: Sheet, id: str) -> list[tuple[Text, Action]]:
    field, who = survey(scene), {"fighter": id}
    deeds: list[tuple[Text, Action]] = []
    if id in field.standing:
        deeds += [
            (say("Shoot"), Roll("shoot", who)),
            (say("Charge"), Roll("charge", who)),
            (say("Fight"), Roll("fight", who)),
            (say("Dive for Cover"), Roll("pluck", {**who, "reason": "dive"})),
            (say("Pluck test"), Roll("pluck", who)),
            (say("Archaeology"), Roll("archaeology", who)),
        ]
    edits = [
        _wound(say("Take a wound"), id, 1),
        _wound(say("Heal a wound"), id, -1),
        fight_edit(say("Act next"), lambda fight: turns.jumping_ahead(fight, [id])),
        fight_edit(say("Take the card above"), lambda fight: turns.swapped(fight, id, -1)),
        fight_edit(say("Take the card below"), lambda fight: turns.swapped(fight, id, 1)),
    ]
    if field.opponents(id) or id in field.fight.fled:
        name = say("Break off the fight") if field.opponents(id) else say("Come back")
        edits.append(fight_edit(name, lambda fight: _freed(fight, id)))
    deeds += [(say("Spend Fortune"), Roll("fortune", who)), *((edit.name, edit) for edit in edits)]
    deeds += [_set_move(id, move) for move in MOVES]
    deeds += [
        (say("Make ready: {weapon}", weapon=arm.name), hardware.make_ready(arm.key))
        for arm in arsenal.arms(scene, id)
        if arsenal.delay(scene, arm)
    ]
    deeds += [(button.text, button.act) for button in condition_buttons(scene, id)]
    gone = say("Leave the table")
    return [*deeds, (gone, Edit(gone, lambda scene: leave(scene, id)))]


def _menu(scene: Sheet, id: str) -> Button:
    deeds = {str(place): deed for place, deed in enumerate(_deeds(scene, id))}
    what = choice("deed", say("What happens"), {key: name for key, (name, _) in deeds.items()})
    title = scene.members[id].title
    ask = Ask(title, [what], lambda answers: deeds[answers.text("deed")][1])
    return Button(say("More…"), ask, "link", say("Rolls and rulings for {name}", name=title))


def tracks(scene: Sheet, id: str) -> list[Cell]:
    if concealed(scene, id):
        return [Name("") for _ in cells.TRACKS]
    return [cells.track(survey(scene).figures[id], track) for track in cells.TRACKS]


def _row(scene: Sheet, id: str, card: str) -> list[Cell]:
    field = survey(scene)
    note = figure_of(field.figures[id]).unit or field.band_of(id).name
    return [
        Cards(say("Card"), [card]) if card else Name(""),
        fighter_name(scene, id, note),
        *tracks(scene, id),
        Name(state(scene, id), tone="plain" if id in field.standing else "warning"),
        _menu(scene, id),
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
        (3, 16, 4, 4, 4, 8, 3),
        current=list(cards).index(field.acting[0]) if field.acting else None,
    )
    return Section(say("Order"), [grid])
