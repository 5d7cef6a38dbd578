"""The figures on the board: the one who acts, the order of the cards, and each band's losses."""

from frontier_desk.games.lotow.fight import arms, forces, machines, rulings, turns
from frontier_desk.games.lotow.fight.forces import Band
from frontier_desk.games.lotow.fight.state import MOVES, SkirmishScene
from frontier_desk.games.lotow.rules import movement, profile
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.fight.board import fighter_name
from frontier_desk.tabletop.fight.fighter_cells import condition_names, more_button
from frontier_desk.tabletop.layout.blocks import (
    Cards,
    Cell,
    Grid,
    Name,
    Score,
    Scores,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say


def state(scene: SkirmishScene, id: str) -> Text:
    """Whatever differs from standing ready, in a few words."""
    stance = scene.fight.stance(id)
    if scene.fight.is_out(scene.member(id)):
        return say("Out of action")
    if scene.fight.fighter(id).fled:
        return say("Fled")
    words = condition_names(scene, id)
    if foes := tuple(map(scene.name_of, forces.opponents(scene, id))):
        words.append(say("Fighting {foes}", foes=foes))
    elif stance.moved != "none":
        words.append(MOVES[stance.moved])
    for arm in arms.of_figure(scene, id):
        if not arm.machine and (why := arms.delay(scene, arm)):
            words.append(joined([arm.name, why], ": "))
    if stance.done:
        words.append(say("Done"))
    return listing(words)


def _pace(scene: SkirmishScene, id: str) -> Text:
    """A crew goes as far as its gun or vehicle does."""
    machine = machines.moved_by(scene, id)
    if machine and (pace := machines.pace(scene, machine)):
        return say("{machine} moves {pace}", machine=machine.kit.entry.name, pace=pace)
    return say("Moves {pace}", pace=movement.figure_pace(scene.member(id)).caption)


def acting_card(scene: SkirmishScene, acting: list[str]) -> TraitCard:
    """The first of those whose turn it is, with profile and skills."""
    id, *mates = acting
    figure = scene.member(id)
    lines: list[list[Cell]] = [[Name(cells.profile_line(figure)), Name(_pace(scene, id))]]
    if mates:
        names = tuple(map(scene.name_of, mates))
        lines.append([Name(say("With {names}", names=names), tone="quiet")])
    if words := state(scene, id):
        lines.append([Name(words, tone="warning")])
    for skill in figure.held("skill"):
        lines.append([Name(skill.title, note=cells.rule_of(skill))])
    note = joined([profile.type_name(figure), forces.band_of(scene, id).name])
    return TraitCard([fighter_name(scene, id, note)], lines, current=True)


def _row(scene: SkirmishScene, id: str, card: str) -> list[Cell]:
    return [
        Cards(say("Card"), [card]) if card else Name(""),
        fighter_name(scene, id, forces.band_of(scene, id).name),
        *(cells.track(scene.member(id), track) for track in cells.TRACKS),
        Name(state(scene, id), tone="plain" if scene.stands(id) else "warning"),
        more_button(scene, id, rulings.buttons(scene, id)),
    ]


def order(scene: SkirmishScene) -> Section:
    """A row for each figure. A unit's card is beside its first."""
    acting = next(turns.waiting(scene), None)
    rows: list[list[Cell]] = []
    current = None
    for place in turns.places(scene):
        for id in place.ids:
            if id == acting:
                current = len(rows)
            rows.append(_row(scene, id, place.card if id == place.ids[0] else ""))
    tracks = [scene.rules.ratings[id].name for id in cells.TRACKS]
    headers = ["", say("Figure"), *tracks, "", ""]
    return Section(say("Order"), [Grid(headers, rows, (2, 14, 2, 2, 2, 12, 2), current=current)])


def _band_score(scene: SkirmishScene, band: Band) -> Score:
    losses = forces.losses(scene, band)
    name = say("{posse}: breaks at {limit} lost", posse=band.name, limit=band.break_point)
    if any(scene.fight.fighter(id).fled for id in band.ids):
        name = say("{posse}: fled", posse=band.name)
    elif band.ids and losses >= band.break_point:
        name = say("{posse}: broken", posse=band.name)
    models = len(band.ids)
    standing = say("{standing} of {models}", standing=models - losses, models=models)
    why = say("A broken posse tests Head for the Hills at the start of each turn.")
    return Score(name, standing, why=why)


def tally(scene: SkirmishScene) -> Section:
    """How many of each band are left, and how near it is to breaking."""
    scores = [_band_score(scene, band) for band in forces.bands(scene)]
    return Section(say("Still standing"), [Scores(scores)])
