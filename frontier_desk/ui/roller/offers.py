"""What rolls have left to choose or to do, as buttons under the roller."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Action, Do, Edit, Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Buttons, Lines, Name, Remark
from frontier_desk.tabletop.messages import Text, render, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.ui.editors.forms import callback_button

_LONGEST_BUTTON = 34


@immutable(eq=False)
class _Offer:
    subject: str
    roll: Text
    buttons: Sequence[Button]
    lasts: bool


class Offers:
    """A choice, such as a reroll, holds until anything else happens. A duty waits."""

    def __init__(self, perform: Callable[[str, Action], None], refresh: Callable[[], None]) -> None:
        self._perform = perform
        self._refresh = refresh
        self._offers: list[_Offer] = []
        self._taken: tuple[_Offer, Roll] | None = None

    def after_roll(self, subject: str, title: Text, outcome: Outcome, asked: Roll | None) -> None:
        """`asked` is what set the roll up. If that was one of the offers, it is used up."""
        if self._taken and self._taken[1] is asked:
            self._remove(self._taken[0])
        self.forget_choices()
        if subject and outcome.then:
            self._offers.append(_Offer(subject, title, outcome.then, outcome.then_is_due))

    def forget_choices(self) -> None:
        self._offers = [offer for offer in self._offers if offer.lasts]

    def forget_the_latest(self) -> None:
        """After a roll has been undone."""
        self._offers = self._offers[:-1]

    def blocks(self, subjects: Sequence[str], asked: Roll | None) -> list[Block]:
        """Those about any of `subjects`, but for the one that the roller is set up with."""
        blocks: list[Block] = []
        for offer in self._offers:
            if offer.subject not in subjects:
                continue
            buttons = []
            for button in offer.buttons:
                if button.act != asked:
                    buttons.append(replace(button, act=Do(partial(self._take, offer, button.act))))
            if buttons and offer.lasts:
                wave = partial(self._wave_away, offer)
                buttons.append(callback_button(say("Wave it away"), wave, "link"))
            if buttons:
                blocks += [Remark(say("After “{roll}”:", roll=offer.roll)), *_wrapping(buttons)]
        return blocks

    def _take(self, offer: _Offer, action: Action) -> None:
        if isinstance(action, Roll):
            self._taken = offer, action
        elif isinstance(action, Edit):
            self._remove(offer)
        self._perform(offer.subject, action)

    def _wave_away(self, offer: _Offer) -> None:
        self._remove(offer)
        self._refresh()

    def _remove(self, offer: _Offer) -> None:
        self._offers = [each for each in self._offers if each is not offer]


def _wrapping(buttons: Sequence[Button]) -> list[Block]:
    """One whose words would be wider than the roller becomes a link, which can take two lines."""
    long = [each for each in buttons if len(render(each.text)) > _LONGEST_BUTTON]
    links = [[Name(each.text, each.act, why=each.why, tone="link")] for each in long]
    return [Lines(links), Buttons([each for each in buttons if each not in long])]
