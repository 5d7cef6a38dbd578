"""The links with which heroes break the order."""

from frontier_desk.games.lotow.fight import forces, turns
from frontier_desk.games.lotow.fight.actions.turn import BreakOrder, usual_break
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.tabletop.fields import Values, choice, flag
from frontier_desk.tabletop.fight.board import fighter_choices
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import say

_MOST_LINKS = 4


def buttons(scene: SkirmishScene) -> list[Button]:
    """A link for each hero who can, or one menu for a crowd of them."""
    heroes = [id for id in scene.standing if turns.can_break_order(scene, id)]
    if len(heroes) <= _MOST_LINKS:
        asks = [_ask(scene, id) for id in heroes]
        return [Button(ask.name, ask, "link", ask.summary) for ask in asks]
    name = turns.HEROIC_ACTIONS[scene.fight.step]
    who = choice("hero", say("Hero"), fighter_choices(scene, heroes))
    menu = Ask(name, [who], lambda answers: _ask(scene, answers.text("hero")))
    return [Button(say("Break the order: {action}", action=name), menu, "link")]


def _friends(scene: SkirmishScene, id: str) -> list[str]:
    """Those who could join in. A fight is called for the hero alone."""
    if scene.fight.step == "fight":
        return []
    band = forces.band_of(scene, id)
    return [each for each in band.ids if each != id and turns.is_waiting(scene, each)]


def _ask(scene: SkirmishScene, id: str) -> Ask:
    usual = usual_break(scene, id)
    name = usual.title(scene)
    friends = _friends(scene, id)
    free = say("A Fast Draw alone and a Seasoned Veteran’s copy are free.")
    fields = [flag("fame", say("Spend a point of Fame"), usual.pays_fame, summary=free)]
    for friend in friends:
        fields.append(flag(friend, say("With {name}", name=scene.name_of(friend))))

    def call(answers: Values) -> Edit:
        joining = tuple(filter(answers.flag, friends))
        return Edit(name, BreakOrder(id, answers.flag("fame"), joining).apply)

    return Ask(name, fields, call, say("Acts before the cards. Friends within 6” may join in."))
