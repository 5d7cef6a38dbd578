"""The order of a turn: who shares a card, who has yet to act, and which rolls come first."""

from collections.abc import Iterator, Sequence

from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.fight import forces
from frontier_desk.games.lotow.fight.state import STEPS, Due, Place, SkirmishScene, Step
from frontier_desk.games.lotow.posse import members
from frontier_desk.games.lotow.rules import profile, weapons
from frontier_desk.tabletop.dice.cards import JOKERS, Card, is_red, rank, suit
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import Text, say

HEROIC_ACTIONS: dict[Step, Text] = {
    "move": say("Yeehaw!"),
    "shoot": say("Quickdraw"),
    "fight": say("Time to Get Ugly"),
}
"""What breaking the order is called in each step in which figures act."""


def muster(scene: SkirmishScene) -> list[Place]:
    """A place for each character, unit and group that still stands, as yet without cards."""
    places = []
    for band in forces.bands(scene):
        groups: dict[str, list[str]] = {}
        for figure in members.by_rank(map(scene.member, forces.standing_in(scene, band))):
            id = figure.character.id
            key = members.unit_of(figure) or scene.fight.fighter(id).group or id
            groups.setdefault(key, []).append(id)
        places += [Place(tuple(ids)) for ids in groups.values()]
    return places


def places(scene: SkirmishScene) -> list[Place]:
    """The order, and then whoever was down when the cards were dealt. Each figure is in one."""
    order = list(scene.fight.order) if scene.fight.round else muster(scene)
    placed = {id for place in order for id in place.ids}
    return order + [Place((id,)) for id in forces.figures(scene) if id not in placed]


def place_name(scene: SkirmishScene, place: Place) -> Text:
    """A unit goes by its own name, and a lone figure by his."""
    first = figure_of(scene.member(place.ids[0]))
    if len(place.ids) == 1:
        return first.title
    return first.unit or scene.group_name(first.id)


def precedence(options: Values, card: Card) -> tuple[int, int]:
    """The higher acts first."""
    if card in JOKERS:
        height = rank(card) if options.text("jokers") == "first" else 0
        return height, is_red(card)
    is_low_ace = card.startswith("A") and options.text("card-order") == "king-high"
    height = 1 if is_low_ace else rank(card)
    return height, -options.text("suit-order").index(suit(card))


def following(scene: SkirmishScene) -> Step:
    """The next step. With nobody in base contact, there is no fighting."""
    steps = list(STEPS)
    step = steps[min(steps.index(scene.fight.step) + 1, len(steps) - 1)]
    if step == "fight" and not forces.melees(scene):
        return "end"
    return step


def is_waiting(scene: SkirmishScene, id: str) -> bool:
    """Whether the figure has yet to act in this step."""
    fight = scene.fight
    if fight.stance(id).done or fight.stage != "running" or id not in scene.standing:
        return False
    if forces.opponents(scene, id):
        return fight.step == "fight"
    return fight.step in ("move", "shoot") and not fight.fighter(id).has("stunned")


def _groups(scene: SkirmishScene) -> Iterator[Sequence[str]]:
    yield scene.fight.ahead
    for place in scene.fight.order:
        yield place.ids


def waiting(scene: SkirmishScene) -> Iterator[str]:
    """Everyone who has yet to act in this step, in order."""
    everyone = dict.fromkeys(id for ids in _groups(scene) for id in ids)
    return (id for id in everyone if is_waiting(scene, id))


def acting_with(scene: SkirmishScene, id: str) -> list[str]:
    """The figure, and then those on the same card who have yet to act."""
    for ids in _groups(scene):
        if id in ids:
            return [id, *(mate for mate in ids if mate != id and is_waiting(scene, mate))]
    return [id]


def acting(scene: SkirmishScene) -> list[str]:
    """Those who have yet to act on the present card, or ahead of it."""
    first = next(waiting(scene), None)
    return acting_with(scene, first) if first else []


def due(scene: SkirmishScene) -> list[Due]:
    """The rolls that are waiting and can still be made."""
    return [each for each in scene.fight.due if _can_be_made(scene, each)]


def _can_be_made(scene: SkirmishScene, due: Due) -> bool:
    if due.trial != "fortune":
        return scene.stands(due.id)
    if due.id not in forces.figures(scene):
        return False
    figure = scene.member(due.id)
    return profile.fortune_left(figure) > 0 and figure_of(figure).wounds_taken > 0


def is_fast_draw(figure: Sheet, step: Step) -> bool:
    """Whether the figure may break the order of this step for nothing."""
    if step != "shoot" or not profile.knows(figure, "fast-draw"):
        return False
    return any(weapon.fans for weapon in weapons.carried(figure))


def can_break_order(scene: SkirmishScene, id: str) -> bool:
    """With Fame, as a Fast Draw, or as a Seasoned Veteran who copies another's call."""
    fight = scene.fight
    if id in fight.ahead or not is_waiting(scene, id):
        return False
    figure = scene.member(id)
    if profile.fame_left(figure) or is_fast_draw(figure, fight.step):
        return True
    return bool(fight.ahead) and profile.knows(figure, "seasoned-veteran")
