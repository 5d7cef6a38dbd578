"""A rule that throws dice, as a pure function of its inputs and a source of chance."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from frontier_desk.tabletop.character.scene import BaseScene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Value, Values, filled
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Button
from frontier_desk.tabletop.messages import Refusal, Text, say

S = TypeVar("S", bound=BaseScene[Any])
"""The scene that a procedure runs on: a character's or a fight's."""
Other = TypeVar("Other", bound=BaseScene[Any])


class Outcome(Frozen, frozen=True):
    """How a procedure came out. `word` is one of its `outcomes`; `steps` show the working."""

    word: str
    headline: Text
    values: Mapping[str, Value | list[int]] = {}
    steps: Sequence[Text] = ()
    change: Callable[[Any], Any] | None = None
    """Applied in the same undo step as the roll. Odds never call it."""
    then: Sequence[Button] = ()
    """Choices that are made after seeing the dice."""
    then_is_due: bool = False
    """They are not choices but must be done, so they wait through other rolls. In a fight, add a
    `FollowUp` instead."""
    title: Text = ""
    """What was rolled, for the log, where that says more than the procedure's name."""
    onward: Mapping[str, Value] = {}
    """Inputs that change for the next throw, such as the progress of an extended roll."""


def _nothing(scene: BaseScene[Any], inputs: Values) -> Sequence[Any]:
    return ()


def _always(scene: BaseScene[Any]) -> bool:
    return True


@immutable(kw_only=True)
class Procedure(Generic[S]):
    """A roll that the roller, the odds and the command line can all run."""

    id: str
    name: Text
    run: Callable[[S, Values, Chance], Outcome]
    """May raise a `Refusal`, such as for an empty gun, which the roller shows."""
    outcomes: Mapping[str, Text]
    """Every word that `run` can give, from worst to best."""
    inputs: Callable[[S, Values], Sequence[Field]] = _nothing
    """The fields, which may depend on the values given so far."""
    preview: Callable[[S, Values], Sequence[Block]] = _nothing
    """Shown before the throw: the pool with its parts, a reminder."""
    good: Collection[str] = ()
    """The outcomes that count as succeeding."""
    watch: Collection[str] = ()
    """Outcomes whose own chance is worth a line, such as putting the target down."""
    chart: str = ""
    """A value whose spread is drawn instead of the outcomes."""
    chart_top: int | None = None
    """The chart's last bar gathers this value and all above it."""
    has_odds: bool = True
    """If not, it has too many throws for odds to be worth the wait, as when a round is dealt."""
    summary: Text = ""
    needs_character: bool = True
    """If not, the command line runs it too, on a blank character."""
    listed: Callable[[S], bool] = _always
    """Whether the roller's menu offers it to this character."""

    def for_scene(
        self,
        *,
        run: Callable[[Other, Values, Chance], Outcome],
        inputs: Callable[[Other, Values], Sequence[Field]],
        preview: Callable[[Other, Values], Sequence[Block]],
    ) -> "Procedure[Other]":
        """The same name and outcomes on another kind of scene, as for a sheet's roll in a fight."""
        same_words: Procedure[Any] = self
        return replace(same_words, run=run, inputs=inputs, preview=preview, listed=_always)

    def fill(self, scene: S, given: Mapping[str, Value]) -> tuple[Sequence[Field], Values]:
        """The fields and their values, after defaults that others depend on have settled."""
        first = filled(self.inputs(scene, Values(given)), given)
        fields = self.inputs(scene, first)
        return fields, filled(fields, given)

    def read(self, scene: S, typed: Mapping[str, str]) -> Values:
        """Inputs from `name=value` words, read one at a time since fields depend on each other."""
        given: dict[str, Value] = {}
        unread = list(typed)
        fields, values = self.fill(scene, given)
        while unread:
            field = self._first_field(fields, unread)
            given[field.id] = field.but(name=field.id).read(typed[field.id])
            unread.remove(field.id)
            fields, values = self.fill(scene, given)
        return values

    def _first_field(self, fields: Sequence[Field], ids: Sequence[str]) -> Field:
        """The first field that has one of these ids. Refuses if none has."""
        by_id = {field.id: field for field in fields}
        for id in by_id:
            if id in ids:
                return by_id[id]
        message = say(
            "{procedure} has no input “{name}”. It takes: {known}.",
            procedure=self.id,
            name=ids[0],
            known=tuple(by_id),
        )
        raise Refusal(message)
