"""Whom a roll is for: the figure whose sheet is open, or one chosen from a posse or a fight."""

from dataclasses import replace

from frontier_desk.games.lotow.character import Figure, Model, Sheet, is_posse
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.throws import Shortfalls
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.layout.actions import Edit, Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Refusal, say, say_count

_STAND_IN = Figure(id="stand-in")


def _ids(scene: Sheet) -> list[str]:
    ids = scene.fight.ids if hasattr(scene, "fight") else scene.character.members
    return [id for id in ids if isinstance(scene.members.get(id), Figure)]


def settled(inputs: Values, field: Field) -> Values:
    """The inputs with a value for `field`, which later fields depend on."""
    if field.accepts(inputs.given.get(field.id)):
        return inputs
    return Values({**inputs.given, field.id: field.default})


def subject_inputs(scene: Sheet) -> list[Field]:
    names = {id: scene.members[id].title for id in _ids(scene)}
    return [choice("fighter", say("Figure"), names)] if names else []


def subject(scene: Sheet, inputs: Values) -> Sheet:
    """A posse rolls for its first figure until one is chosen, or for an ordinary cowboy."""
    id = inputs.text("fighter")
    if id not in scene.members:
        id = next(iter(_ids(scene)), "")
    if id:
        return scene.member(id)
    return scene.with_character(_STAND_IN) if is_posse(scene) else scene


def real_subject(scene: Sheet, inputs: Values) -> Sheet:
    """For a roll whose result is written on the sheet."""
    figure = subject(scene, inputs)
    if figure.character is _STAND_IN:
        raise Refusal(say("Hire a figure first."))
    return figure


def done_to(figure: Sheet, change: Change[Model]) -> Change[Model]:
    id = figure.character.id
    return lambda scene: scene.on_member(id, change) if id in scene.members else change(scene)


def fame_buttons(
    figure: Sheet, shortfall: int, success: Change[Model] | None = None
) -> list[Button]:
    """Offers to turn a failed roll into a success, if the figure has the Fame for it."""
    points = profile.fame_to_shift(figure, shortfall)
    if not points:
        return []
    pay = done_to(figure, lambda sheet: profile.spend_fame(sheet, points))
    name = say_count("Spend {count} Fame to succeed", "Spend {count} Fame to succeed", points)
    return [Button(name, Edit(name, lambda scene: success(pay(scene)) if success else pay(scene)))]


def fame_to_wound(
    striker: Sheet, shortfalls: Shortfalls, target: Target, *, shot: bool
) -> list[Button]:
    """Offers to shift a die that failed to wound. Of an unseen die, the player knows the price."""
    if target.is_gun:
        return []
    prices = {profile.fame_to_shift(striker, pips) for pips in shortfalls} - {0}
    why = say("Only if the best die that failed was this close.") if len(shortfalls) > 1 else ""
    offers = (_wound_for_fame(striker, points, target, shot) for points in sorted(prices))
    return [replace(button, why=why) for button in offers]


def _wound_for_fame(striker: Sheet, points: int, target: Target, shot: bool) -> Button:
    """On the board the target takes the wound."""
    name = say_count(
        "{name}: spend {count} Fame to wound",
        "{name}: spend {count} Fame to wound",
        points,
        name=striker.character.title,
    )
    if not hasattr(striker, "fight"):
        pay = done_to(striker, lambda sheet: profile.spend_fame(sheet, points))
        return Button(name, Edit(name, pay))
    who = {"fighter": striker.character.id, "target": target.id}
    return Button(name, Roll("famous-wound", {**who, "fame": points, "shot": shot}, at_once=True))
