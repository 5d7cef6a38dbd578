"""The steps of a turn: the deal, movement, holding fire and breaking the order."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.lotow.fight import follow_ups, forces, joining, machines, turns
from frontier_desk.games.lotow.fight.actions.next_step import at_step, moved_on
from frontier_desk.games.lotow.fight.state import Move, Place, Skirmish, SkirmishScene, Step
from frontier_desk.games.lotow.posse import treasury
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.movement import inches
from frontier_desk.tabletop.dice.cards import DECK, PLAIN_DECK, Card
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.fight.scene import kept_for_the_lineup
from frontier_desk.tabletop.fight.state import FollowUp
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable
class DealCards(RolledAction[SkirmishScene]):
    """Starts a turn, with a card for each character and each unit."""

    procedure_id = "deal"

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Those for whom the deck has no card left act last."""
        deck = PLAIN_DECK if scene.options.text("jokers") == "none" else DECK
        if not scene.fight.round:
            scene = joining.in_units(scene, scene.fight.ids)
        places = turns.muster(scene)[: len(deck)]
        if not places:
            raise Refusal(say("Add a posse or some figures first."))
        names = tuple(_name_of(scene, place) for place in places)
        purpose = say("A card each for {names}", names=names)
        thrown_by(chance, "")
        cards = chance.throw(Deal(len(places), deck), purpose, aside=True)
        highest = max(cards, key=turns.precedence(scene.rules).__getitem__)
        return Outcome(
            word="dealt",
            headline=say("The high card: {name}", name=names[cards.index(highest)]),
            change=partial(_next_turn, cards=cards),
            title=say("Deal the cards"),
        )


def _name_of(scene: SkirmishScene, place: Place) -> Text:
    if len(place.ids) == 1:
        return scene.name_of(place.ids[0])
    return scene.group_name(place.ids[0])


def _begun(scene: SkirmishScene) -> SkirmishScene:
    """Only now is everybody rested, which leaves the sheets alone while a game is only planned."""
    scene = joining.rested(scene, forces.figures(scene))
    for band in forces.bands(scene):
        if band.posse:
            scene = scene.on_member(band.posse.character.id, treasury.settled_in_play)
    return joining.in_units(scene, scene.fight.ids)


def _next_turn(scene: SkirmishScene, cards: Sequence[Card]) -> SkirmishScene:
    if not scene.fight.round:
        scene = _begun(scene)
    places = turns.muster(scene)
    holding = [place.but(card=card) for place, card in zip(places, cards, strict=False)]
    heights = turns.precedence(scene.rules)
    holding.sort(key=lambda place: heights[place.card], reverse=True)
    stances = scene.fight.stances.items()
    busy = [id for id, stance in stances if stance.done or stance.moved != "none"]
    fight = scene.fight.with_stances(busy, done=False, moved="none")
    fight = fight.next_round().but(
        step="move",
        order=(*holding, *places[len(holding) :]),
        ahead=(),
        melees=(),
        follow_ups=_tests_to_stay(scene),
        wear={key: wear.but(last_speed=wear.speed) for key, wear in fight.wear.items()},
    )
    return moved_on(scene.but(fight=fight))


@kept_for_the_lineup
def _tests_to_stay(scene: SkirmishScene) -> tuple[FollowUp, ...]:
    """Head for the Hills, for the leader of each broken band."""
    due = []
    for band in forces.bands(scene):
        is_broken = forces.losses(scene, band) >= band.break_point
        if is_broken and (leader := forces.leader(scene, band)):
            due.append(follow_ups.trial(scene, "hills", leader))
    return tuple(due)


@immutable
class GoTo(PlainAction[SkirmishScene]):
    """Begins a step of the turn, or the first after it in which there is something to do."""

    step: Step

    def apply(self, scene: SkirmishScene) -> SkirmishScene:
        """Whatever was left undone in the last one is dropped."""
        return moved_on(at_step(scene, self.step))


@immutable
class Tidy(PlainAction[SkirmishScene]):
    """Drops a roll that the GM's own changes have made needless."""

    def apply(self, scene: SkirmishScene) -> SkirmishScene:
        """The turn then goes on."""
        return moved_on(scene)


@immutable
class Wait(PlainAction[SkirmishScene]):
    """A figure and its group act last for the rest of the turn."""

    fighter: str

    def apply(self, scene: SkirmishScene) -> SkirmishScene:
        """They keep their card."""
        fight = scene.fight
        order = sorted(fight.order, key=lambda place: self.fighter in place.ids)
        ahead = tuple(id for id in fight.ahead if id not in fight.group_of(self.fighter))
        return moved_on(scene.but(fight=fight.but(order=tuple(order), ahead=ahead)))


@immutable
class March(PlainAction[SkirmishScene]):
    """Moves a figure or a whole unit, or leaves it standing."""

    fighters: tuple[str, ...]
    move: Move

    def apply(self, scene: SkirmishScene) -> SkirmishScene:
        """A crew takes its guns and vehicles along."""
        fight = scene.fight.with_stances(self.fighters, moved=self.move, done=True)
        if self.move != "none":
            for machine in machines.served_by(scene, self.fighters[0]):
                if not fight.wear_of(machine.key).is_stopped:
                    fight = fight.with_wear(machine.key, moved_in=fight.round)
        return moved_on(scene.but(fight=fight))


@immutable
class HoldFire(PlainAction[SkirmishScene]):
    """A figure or a whole unit does not shoot."""

    fighters: tuple[str, ...]

    def apply(self, scene: SkirmishScene) -> SkirmishScene:
        """Only their turn is spent."""
        return moved_on(scene.but(fight=scene.fight.with_stances(self.fighters, done=True)))


@immutable(kw_only=True)
class Dash(RolledAction[SkirmishScene]):
    """A Lightning Jack moves instead of shooting."""

    procedure_id = "dash"

    fighter: str

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """One die gives the inches."""
        name = forces.figure(scene, self.fighter).character.title
        distance = chance.throw(Total("d6"))
        return Outcome(
            word="moves",
            headline=say("{name} moves {distance}", name=name, distance=inches(distance)),
            values={"inches": distance},
            change=HoldFire((self.fighter,)).apply,
            title=say("Move instead of shooting"),
        )


@immutable
class BreakOrder(PlainAction[SkirmishScene]):
    """A hero acts before the cards, with any friends who are near."""

    fighter: str
    pays_fame: bool
    friends: tuple[str, ...] = ()

    def title(self, scene: SkirmishScene) -> Text:
        """Such as "Etta: Quickdraw"."""
        call = turns.HEROIC_ACTIONS[scene.fight.step]
        return joined([scene.name_of(self.fighter), call], ": ")

    def apply(self, scene: SkirmishScene) -> SkirmishScene:
        """Refuses a hero who is to pay and has no Fame left."""
        if self.pays_fame:
            scene = scene.on_member(self.fighter, partial(profile.spend_fame, points=1))
        fight = jumping_ahead(scene.fight, (self.fighter, *self.friends))
        return scene.but(fight=fight.told(self.title(scene)))


def usual_break(scene: SkirmishScene, id: str) -> BreakOrder:
    """Alone, and for a point of Fame unless a skill makes it free."""
    figure = scene.sheet(id)
    is_free = turns.is_fast_draw(figure, scene.fight.step) or not profile.fame_left(figure)
    return BreakOrder(id, pays_fame=not is_free)


def jumping_ahead(fight: Skirmish, ids: Sequence[str]) -> Skirmish:
    """Those who called first stay first."""
    ahead = tuple(dict.fromkeys((*fight.ahead, *ids)))
    return fight.with_stances(ids, done=False).but(ahead=ahead)
