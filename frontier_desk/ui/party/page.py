"""The party screen: every hero's card, under the buttons for what they do together."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import party, rolling
from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.campaign import LogEntry
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Block, Button, Buttons, Lines, Name, Remark
from frontier_desk.tabletop.messages import Text, joined, render, say, tr
from frontier_desk.ui.campaign import bulk, campaigns
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.forms import callback_button, panel
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.party.cards import CardGrid, HeroCard
from frontier_desk.ui.party.time_dialog import ask_how_long
from frontier_desk.ui.roller.real_dice import RealDice
from frontier_desk.ui.roller.roller import Roller
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, column, frame
from frontier_desk.ui.widgets.empty import EmptyList, Lesson
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.titles import ButtonBar, Heading
from frontier_desk.ui.widgets.words import words

_MOST_HEROES = 40
_MADE_AT_ONCE = 4
_LESSON = Lesson(
    "campfire",
    say("Nobody at the campfire"),
    say("Every living player character gets a card here, and one click rolls for them all."),
    say("Make the first hero"),
)


class _Offer(NamedTuple):
    """The choices that a roll has left a hero. They hold until the hero changes."""

    hero: Character
    buttons: Sequence[Button]


class PartyPage(PageView):
    """Someone who dies while it is open keeps their card, so that a slip can be put right."""

    def __init__(self, session: Session, roller: Roller) -> None:
        super().__init__(session)
        self._roller = roller
        self._ids: list[str] = []
        self._round = party.Round("", ())
        self._offers: dict[str, _Offer] = {}
        self._award = button(tr("Award…"), self._ask_for_award, icon="award")
        time = button(tr("Time passes…"), partial(ask_how_long, session, self), icon="hourglass")
        title = ButtonBar(words(tr("The party"), "display", size=26), [self._award, time])
        self._heading = Heading(tr("Everyone rolls"))
        self._checks = panel()
        head = QWidget()
        column(title, self._heading, self._checks, self._real_dice_box(), on=head, spacing=4)
        self.pin(head)
        self._grid = CardGrid(self._new_card)
        self._remarks = panel()
        self._runner = JobRunner(self)
        self.content.addWidget(self._grid)
        self.content.addWidget(self._remarks)
        self._empty = EmptyList(_LESSON, self._make_a_hero)
        self.content.addWidget(self._empty, 1000)
        self.content.addStretch(1)
        self.content.setContentsMargins(*map(LOOK.px, (20, 8, 20, 12)))

    def _real_dice_box(self) -> QWidget:
        self.real_dice = RealDice(self._throw, self._name_of, self.session.desk.random)
        box = frame("card")
        column(self.real_dice, on=box, margin=10)
        box.hide()
        self.real_dice.asked.connect(box.show)
        self.real_dice.closed.connect(box.hide)
        return box

    def _make_a_hero(self) -> None:
        campaigns.new_character(self.session, self.session.campaign)

    def _new_card(self, id: str) -> HeroCard:
        card = HeroCard(self.session, id)
        card.presence_changed.connect(self._show_tools)
        return card

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._runner.cancel()
            self.real_dice.cancel()
            self._ids = []

    # Showing

    def refresh(self, notice: Notice) -> None:
        self.real_dice.cancel()
        ids = []
        for hero in party.heroes(self.session.desk, self.session.campaign_id):
            if hero.status == "alive" or hero.id in self._ids:
                ids.append(hero.id)
        self._ids = ids[:_MOST_HEROES]
        self._remarks.display(_remarks(len(ids)))
        self._empty.setVisible(not ids)
        self._heading.setVisible(bool(ids))
        self._checks.setVisible(bool(ids))
        self._show_tools()
        cards = self._showing_cards()
        if not self._ids:
            self._grid.keep([])
        for _ in self._ids[:_MADE_AT_ONCE]:
            next(cards)
        self._runner.start(cards)

    def _showing_cards(self) -> Job[None]:
        """A whole posse's cards would hold the window, so they are filled one by one."""
        checks = self._usual_checks()
        latest = self._latest_rolls()
        for place, id in enumerate(self._ids):
            made = [each for each in self._ids[place + 1 :] if each in self._grid.cards]
            self._grid.keep([*self._ids[: place + 1], *made])
            hero = self.session.scene(id)
            self._grid.cards[id].display(hero, checks, self._after_rolling(hero, latest.get(id)))
            yield None

    def _usual_checks(self) -> list[tuple[Text, Values]]:
        blank = self.session.scene("")
        rules = game_of(blank).party
        return [(each.name, rules.answers(blank, each)) for each in rules.usual_checks(blank)]

    def _latest_rolls(self) -> dict[str, LogEntry]:
        log = rolling.log(self.session.desk, self.session.campaign_id, 2 * len(self._ids) + 1)
        return {entry.by: entry for entry in reversed(log)}

    def _after_rolling(self, hero: Scene[Any], latest: LogEntry | None) -> list[Block]:
        if latest is None:
            return []
        result = Name(latest.headline, why=joined(latest.steps, "\n"), tone="strong")
        blocks: list[Block] = [Lines([[Name(latest.title, tone="quiet"), result]])]
        offer = self._offers.get(latest.id)
        if offer and offer.hero == hero.character:
            blocks.append(Buttons(offer.buttons))
        return blocks

    def _show_tools(self) -> None:
        anyone = bool(self._present())
        game = self.session.desk.game(self.session.campaign_id)
        shared = game.party.shared(self.session.scene(""))
        self._heading.set_words(tr("Everyone rolls"), render(shared))
        self._award.setEnabled(anyone)
        buttons = []
        if game.party.opening_rolls_of_the_gm():
            name = say("Start the night")
            buttons.append(callback_button(name, self._start_the_night, "primary", anyone))
        for text, check in self._usual_checks():
            buttons.append(callback_button(text, partial(self._roll_check, check), enabled=anyone))
        buttons.append(callback_button(say("Another check…"), self._ask_for_check, "link", anyone))
        self._checks.display([Buttons(buttons)])

    # What they do together

    def _present(self) -> list[str]:
        present = []
        for id in self._ids:
            summary = self.session.summary(id)
            card = self._grid.cards.get(id)
            is_ticked = card is None or card.present.isChecked()
            if summary and summary.status == "alive" and is_ticked:
                present.append(id)
        return present

    def _together(self) -> Scene[Any]:
        return party.together(self.session.desk, self.session.campaign_id, self._present())

    def _ask_for_award(self) -> None:
        with self.session.trying():
            bulk.award(self.session, self, self._present())

    def _ask_for_check(self) -> None:
        blank = self.session.scene("")
        fields = game_of(blank).party.check_fields(blank)
        dialog = ask(self, say("Everyone rolls"), fields, self._roll_check, verb=tr("Roll"))
        dialog.accepted.connect(self.real_dice.box.setFocus)

    def _roll_check(self, check: Values) -> None:
        with self.session.trying():
            self._begin(party.same_check(self._together(), self._present(), check))

    def _start_the_night(self) -> None:
        with self.session.trying():
            self._begin(party.start_of_the_night(self._together(), self._present()))

    def _begin(self, round: party.Round) -> None:
        self._round = round
        self.real_dice.begin(rolling.real_throws(self.session.campaign, self._together()), "")

    def _name_of(self, id: str) -> Text:
        summary = self.session.summary(id)
        return summary.title if summary else ""

    def _throw(self, chance: Rolling) -> None:
        desk = self.session.desk
        home = self.session.campaign_id
        rolled = party.roll_all(desk, home, self._round, chance, private=self._roller.is_private)
        self._offers = {}
        for entry, outcome in rolled:
            if entry.by and (buttons := desk.game(home).party.offers(outcome)):
                self._offers[entry.id] = _Offer(desk.character(entry.by), buttons)
        if self._offers:
            self.refresh(Notice())
        if self._round.excused:
            self.session.say(joined(self._round.excused, " "))


def _remarks(heroes: int) -> list[Block]:
    if heroes > _MOST_HEROES:
        text = say("Only the first {count} heroes are shown, and roll.", count=_MOST_HEROES)
        return [Remark(text, "warning")]
    return []
