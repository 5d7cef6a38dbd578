"""The order of a turn: who shares a card, who has yet to act, and which rolls come first."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, pairwise
from operator import attrgetter

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import forces
from frontier_desk.games.lotow.fight.state import STEPS, Place, Skirmish, SkirmishScene, Step
from frontier_desk.games.lotow.posse import members
from frontier_desk.games.lotow.rules import profile, weapons
from frontier_desk.tabletop.dice.cards import DECK, JOKERS, Card, is_red, rank, suit
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.scene import kept_for_the_cast, kept_for_the_lineup
from frontier_desk.tabletop.fight.state import Fighter
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.rulebook import Rules

HEROIC_ACTIONS: dict[Step, Text] = {
    "move": say("Yeehaw!"),
    "shoot": say("Quickdraw"),
    "fight": say("Time to Get Ugly"),
}
"""What breaking the order is called in each step in which figures act."""
HELD_BACK_BY = ("stunned", "surprised")
"""The conditions under which a figure neither moves nor shoots."""
_IDS = attrgetter("ids")
_STEP_AFTER = dict(pairwise(STEPS))


@kept_for_the_cast
def _by_rank(scene: SkirmishScene) -> list[tuple[str, object]]:
    """Every figure, with a key that those of one group share."""
    found: list[tuple[str, object]] = []
    for band in forces.bands(scene):
        for figure in members.by_rank(map(scene.sheet, band.ids)):
            id = figure.character.id
            found.append((id, (band.side, scene.fight.fighter(id).group or id)))
    return found


@kept_for_the_lineup
def muster(scene: SkirmishScene) -> tuple[Place, ...]:
    """A place for each character and each group that still stands, as yet without cards."""
    groups: dict[object, list[str]] = {}
    for id, group in _by_rank(scene):
        if scene.stands(id):
            groups.setdefault(group, []).append(id)
    return tuple(Place(tuple(ids)) for ids in groups.values())


def places(scene: SkirmishScene) -> list[Place]:
    """The order, and then whoever was down when the cards were dealt. Each figure is in one."""
    order = list(scene.fight.order if scene.fight.round else muster(scene))
    placed = {id for place in order for id in place.ids}
    return order + [Place((id,)) for id in forces.figures(scene) if id not in placed]


@lru_cache(maxsize=8)
def precedence(rules: Rules) -> dict[Card, tuple[int, int]]:
    """Of two cards, the higher acts first."""
    return {card: _height(rules.options, card) for card in DECK}


def _height(options: Values, card: Card) -> tuple[int, int]:
    if card in JOKERS:
        height = rank(card) if options.text("jokers") == "first" else 0
        return height, is_red(card)
    is_low_ace = card.startswith("A") and options.text("card-order") == "king-high"
    height = 1 if is_low_ace else rank(card)
    return height, -options.text("suit-order").index(suit(card))


def following(scene: SkirmishScene) -> Step:
    """The next step. With nobody in base contact, there is no fighting."""
    step = _STEP_AFTER.get(scene.fight.step, "end")
    if step == "fight" and not forces.melees(scene):
        return "end"
    return step


def is_waiting(scene: SkirmishScene, id: str) -> bool:
    """Whether the figure has yet to act in this step."""
    return _first_to_act(scene, [id]) is not None


def _first_to_act(scene: SkirmishScene, ids: Iterable[str]) -> str | None:
    """Those in base contact only fight, and the rest only move and shoot."""
    fight = scene.fight
    if fight.stage != "running":
        return None
    stances = fight.stances
    standing = scene.standing
    fighting = forces.in_contact(scene) if fight.melees else ()
    for id in ids:
        if (id in stances and stances[id].done) or id not in standing:
            continue
        if id in fighting:
            if fight.step == "fight":
                return id
        elif fight.step in ("move", "shoot") and not _is_held_back(fight.fighter(id)):
            return id
    return None


def _in_order(fight: Skirmish) -> Iterator[str]:
    return chain(fight.ahead, chain.from_iterable(map(_IDS, fight.order)))


def _is_held_back(fighter: Fighter) -> bool:
    return bool(fighter.conditions) and any(map(fighter.has, HELD_BACK_BY))


def waiting(scene: SkirmishScene) -> Iterator[str]:
    """Everyone who has yet to act in this step, in order."""
    everyone = dict.fromkeys(_in_order(scene.fight))
    return (id for id in everyone if is_waiting(scene, id))


@lru_cache(maxsize=2)
def first_waiting(scene: SkirmishScene) -> str | None:
    """Whose turn it is."""
    return _first_to_act(scene, _in_order(scene.fight))


def acting_with(scene: SkirmishScene, id: str) -> list[str]:
    """The figure, and then those of its group who have yet to act. Some may have gone ahead."""
    ahead = scene.fight.ahead
    found = [id]
    for mate in scene.fight.group_of(id):
        if mate != id and (mate in ahead) == (id in ahead) and is_waiting(scene, mate):
            found.append(mate)
    return found


def acting(scene: SkirmishScene) -> list[str]:
    """Those who have yet to act on the present card, or ahead of it."""
    first = first_waiting(scene)
    return acting_with(scene, first) if first else []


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
    figure = scene.sheet(id)
    if profile.fame_left(figure) or is_fast_draw(figure, fight.step):
        return True
    return bool(fight.ahead) and profile.knows(figure, "seasoned-veteran")
