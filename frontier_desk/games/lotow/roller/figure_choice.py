"""Whom a roll is for: the figure whose sheet is open, or one chosen from a posse."""

from collections.abc import Callable
from typing import Any

from frontier_desk.games.lotow.character import Figure, Model, Sheet, is_posse
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.messages import Refusal, say

_STAND_IN = Figure(id="stand-in")


def _figure_ids(scene: Sheet) -> list[str]:
    if not is_posse(scene):
        return []
    return [id for id in scene.character.members if isinstance(scene.members.get(id), Figure)]


def settled(inputs: Values, field: Field) -> Values:
    """The inputs with a value for `field`, which later fields depend on."""
    if field.accepts(inputs.given.get(field.id)):
        return inputs
    return Values({**inputs.given, field.id: field.default})


def subject_inputs(scene: Sheet, inputs: Values | None = None) -> list[Field]:
    """A posse's choice of figures. A figure's own sheet needs none."""
    names = {id: scene.members[id].title for id in _figure_ids(scene)}
    return [choice("fighter", say("Figure"), names)] if names else []


def subject(scene: Sheet, inputs: Values) -> Sheet:
    """A posse rolls for its first figure until one is chosen, or for an ordinary cowboy."""
    if not is_posse(scene):
        return scene
    if inputs.text("fighter") in scene.members:
        return scene.member(inputs.text("fighter"))
    if ids := _figure_ids(scene):
        return scene.member(ids[0])
    return scene.with_character(_STAND_IN)


def real_subject(scene: Sheet, inputs: Values) -> Sheet:
    """For a roll whose result is written on the sheet."""
    figure = subject(scene, inputs)
    if figure.character is _STAND_IN:
        raise Refusal(say("Hire a figure first."))
    return figure


def done_to(figure: Sheet, change: Change[Model]) -> Callable[[Any], Any]:
    """A change to one figure, made from its own sheet, its posse's or a fight."""
    id = figure.character.id

    def apply(scene: Any) -> Any:
        is_own_sheet = isinstance(scene, Scene) and scene.character.id == id
        if is_own_sheet or id not in scene.members:
            return change(scene)
        return scene.on_member(id, change)

    return apply
