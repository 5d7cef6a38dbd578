"""The five steps of a turn: the deal, movement, heroic actions and the order of play."""

from collections.abc import Sequence

from frontier_desk.games.lotow.character import Model, Posse, Sheet, figure_of
from frontier_desk.games.lotow.fight import guns as arsenal
from frontier_desk.games.lotow.fight.actions.checks import fighter_input
from frontier_desk.games.lotow.fight.forces import survey
from frontier_desk.games.lotow.fight.state import STEPS, Due, Move, Place, Skirmish, Step, skirmish
from frontier_desk.games.lotow.posse import members as posse
from frontier_desk.games.lotow.posse import treasury
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.movement import inches
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.cards import DECK, JOKERS, PLAIN_DECK, Card, is_red, rank, suit
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Values, flag
from frontier_desk.tabletop.fight.board import fight_edit
from frontier_desk.tabletop.fight.state import Fighter
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

HEROIC_ACTIONS: dict[Step, Text] = {
    "move": say("Yeehaw!"),
    "shoot": say("Quickdraw"),
    "fight": say("Time to Get Ugly"),
}


def place_name(scene: Sheet, place: Place) -> Text:
    """A unit goes by its own name, and a lone figure by his."""
    first = figure_of(scene.member(place.ids[0]))
    return first.unit if len(place.ids) > 1 else first.title


def precedence(scene: Sheet, card: Card) -> tuple[int, int]:
    """The higher acts first."""
    if card in JOKERS:
        return (rank(card) if scene.options.text("jokers") == "first" else 0), is_red(card)
    low_ace = card.startswith("A") and scene.options.text("card-order") == "king-high"
    return 1 if low_ace else rank(card), -scene.options.text("suit-order").index(suit(card))


def _dealt(scene: Sheet, cards: Sequence[Card]) -> Sheet:
    field = survey(scene)
    places = field.muster()
    holding = [place.but(card=card) for place, card in zip(places, cards, strict=False)]
    holding.sort(key=lambda place: precedence(scene, place.card), reverse=True)
    broken = [band for band in field.bands if field.losses(band) >= band.break_point]
    leaders = filter(None, map(field.leader, broken))
    fight = field.fight.next_round().but(
        step="start",
        order=(*holding, *places[len(holding) :]),
        ahead=(),
        done=(),
        moved={},
        melees=(),
        due=tuple(Due("hills", id) for id in leaders),
        wear={key: wear.but(last_speed=wear.speed) for key, wear in field.fight.wear.items()},
    )
    for band in field.bands:
        if band.posse:
            scene = scene.on_member(band.posse.character.id, treasury.settled_in_play)
    return scene.but(fight=fight)


def _deal(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    deck = PLAIN_DECK if scene.options.text("jokers") == "none" else DECK
    places = survey(scene).muster()[: len(deck)]
    if not places:
        raise Refusal(say("Add a posse or some figures first."))
    names = tuple(place_name(scene, place) for place in places)
    purpose = say("A card each for {names}", names=names)
    cards = chance.throw(Deal(len(places), deck), purpose, aside=True)
    first = names[cards.index(max(cards, key=lambda card: precedence(scene, card)))]
    headline = say("The high card: {name}", name=first)
    return Outcome("dealt", headline, change=lambda scene: _dealt(scene, cards))


DEAL: Procedure[Scene[Model]] = Procedure(
    id="deal",
    name=say("Deal the cards"),
    run=_deal,
    outcomes={"dealt": say("Dealt")},
    summary=say("Starts a turn, with a card for each character and each unit."),
)


def following(step: Step) -> Step:
    steps = list(STEPS)
    return steps[min(steps.index(step) + 1, len(steps) - 1)]


def go_to(step: Step) -> Edit:
    return fight_edit(STEPS[step], lambda fight: fight.but(step=step, ahead=(), done=(), due=()))


def finish_with(name: Text, ids: Sequence[str]) -> Edit:
    return fight_edit(name, lambda fight: fight.finished_with(*ids))


def moving(fight: Skirmish, ids: Sequence[str], move: Move) -> Skirmish:
    return fight.but(moved={**fight.moved, **dict.fromkeys(ids, move)})


def march(name: Text, ids: Sequence[str], move: Move) -> Edit:
    """Moves everyone on a card, with the gun or vehicle that they serve, and ends their go."""

    def change(scene: Sheet) -> Sheet:
        fight = moving(skirmish(scene), ids, move).finished_with(*ids)
        for machine in arsenal.served_by(scene, ids[0]) if move != "none" else ():
            wear = fight.wear_of(machine.key)
            if not (wear.broken or wear.knocked_out):
                fight = fight.worn(machine.key, moved_in=fight.round)
        return scene.but(fight=fight)

    return Edit(name, change)


def _dash(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = survey(scene).figure(inputs.text("fighter")).character
    distance = chance.throw(Total("d6"))
    headline = say("{name} moves {distance}", name=figure.title, distance=inches(distance))
    done = finish_with(headline, [figure.id])
    return Outcome("moves", headline, {"inches": distance}, change=done.change)


DASH: Procedure[Scene[Model]] = Procedure(
    id="dash",
    name=say("Move instead of shooting"),
    run=_dash,
    outcomes={"moves": say("Moved")},
    inputs=lambda scene, inputs: [fighter_input(scene)],
    chart="inches",
    summary=say("A Lightning Jack moves d6”."),
)


def jumping_ahead(fight: Skirmish, ids: Sequence[str]) -> Skirmish:
    """Those who called first stay first."""
    ahead = tuple(dict.fromkeys((*fight.ahead, *ids)))
    return fight.but(ahead=ahead, done=tuple(id for id in fight.done if id not in ids))


def is_fast_draw(figure: Sheet, step: Step) -> bool:
    sixgun = any(weapon.flag("fans") for weapon in figure.held("weapon"))
    return step == "shoot" and sixgun and profile.knows(figure, "fast-draw")


def can_be_heroic(scene: Sheet, id: str) -> bool:
    field = survey(scene)
    fight, figure = field.fight, field.figure(id)
    if fight.step not in HEROIC_ACTIONS or id in (*fight.done, *fight.ahead):
        return False
    if id not in field.standing or bool(field.opponents(id)) != (fight.step == "fight"):
        return False
    copies = bool(fight.ahead) and profile.knows(figure, "seasoned-veteran")
    return bool(profile.fame_left(figure)) or copies or is_fast_draw(figure, fight.step)


def heroic_action(scene: Sheet, id: str) -> Ask:
    field = survey(scene)
    figure, step = field.figure(id), field.fight.step
    name = joined([figure.character.title, HEROIC_ACTIONS[step]], ": ")
    friends = [each for each in field.standing_in(field.band_of(id)) if each != id]
    friends = [each for each in friends if each not in field.fight.done and step != "fight"]
    pays = bool(profile.fame_left(figure)) and not is_fast_draw(figure, step)
    free = say("A Fast Draw alone and a Seasoned Veteran’s copy are free.")
    fields = [flag("fame", say("Spend a point of Fame"), pays, summary=free)]
    fields += [flag(each, say("With {name}", name=scene.members[each].title)) for each in friends]

    def call(scene: Sheet, answers: Values) -> Sheet:
        scene = scene.on_member(id, lambda own: profile.spend_fame(own, answers.flag("fame")))
        fight = jumping_ahead(skirmish(scene), [id, *filter(answers.flag, friends)])
        return scene.but(fight=fight.told(name))

    summary = say("Acts before the cards. Friends within 6” may join in.")
    return Ask(
        name, fields, lambda answers: Edit(name, lambda scene: call(scene, answers)), summary
    )


def swapped(fight: Skirmish, id: str, by: int) -> Skirmish:
    """Trades cards with the place before or after."""
    order = list(fight.order)
    here = next((at for at, place in enumerate(order) if id in place.ids), None)
    if here is None or not 0 <= here + by < len(order):
        return fight
    mine, theirs = order[here], order[here + by]
    order[here], order[here + by] = mine.but(ids=theirs.ids), theirs.but(ids=mine.ids)
    return fight.but(order=tuple(order))


def admit(scene: Sheet, id: str) -> Sheet:
    """A posse pays up and brings its figures. Latecomers act last until the next deal."""
    if isinstance(scene.members[id], Posse):
        scene = scene.on_member(id, treasury.settled_in_play)
    fight = skirmish(scene)
    side = fight.fighter(id).side
    for figure in filter(posse.is_fit, posse.members(scene.member(id))):
        if figure.character.id not in fight.ids:
            fight = fight.with_fighter(Fighter(figure.character.id, side))
    if fight.stage != "running":
        return scene.but(fight=fight)
    placed = {each for place in fight.order for each in place.ids}
    late = (
        Place(ids)
        for place in survey(scene.but(fight=fight)).muster()
        if (ids := tuple(each for each in place.ids if each not in placed))
    )
    return scene.but(fight=fight.but(order=(*fight.order, *late)))


def withdraw(scene: Sheet, id: str) -> Sheet:
    """A posse takes its figures with it."""
    fight, member = skirmish(scene), scene.members.get(id)
    gone = {id, *(member.members if isinstance(member, Posse) else ())}
    places = (place.but(ids=tuple(e for e in place.ids if e not in gone)) for place in fight.order)
    fight = fight.but(
        fighters=tuple(each for each in fight.fighters if each.id == id or each.id not in gone),
        order=tuple(place for place in places if place.ids),
        fled=tuple(each for each in fight.fled if each not in gone),
    )
    return scene.but(fight=fight)
