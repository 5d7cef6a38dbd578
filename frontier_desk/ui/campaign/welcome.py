"""The first page: a new character in each game, or its sample campaign."""

from functools import partial

from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.blocks import Block, Buttons, Name, Remark, Section, TraitCard
from frontier_desk.tabletop.cover import read_cover
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.files import backups, importing
from frontier_desk.ui.performing import perform
from frontier_desk.ui.seat import Seat
from frontier_desk.ui.widgets.blocks import Stack
from frontier_desk.ui.widgets.cells import Stage
from frontier_desk.ui.widgets.forms import doing
from frontier_desk.ui.widgets.pages import Page
from frontier_desk.ui.widgets.words import words


class WelcomePage(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        stack = Stack(Stage(partial(perform, seat, "")), spacing=8)
        self.content.addWidget(words("Frontier Desk", "display", size=32))
        self.content.addWidget(
            words(tr("Choose a game and make a character. Everything is saved as you go."), "sheet")
        )
        self.content.addWidget(stack)
        self.content.addStretch(1)
        others = [
            doing(say("Import a file…"), partial(importing.choose_files, seat, self)),
            doing(say("Restore a backup…"), partial(backups.open_backups, seat, self)),
            doing(say("New campaign…"), partial(campaigns.new_campaign, seat, self)),
        ]
        note = Remark(say("An unofficial fan tool. You need the games’ own books to play."))
        games = Section(say("Games"), [self._card(id) for id in seat.desk.games])
        stack.display([games, Section(say("Or"), [Buttons(others)]), note])

    def _card(self, game_id: str) -> Block:
        cover, seat = read_cover(game_id), self.seat
        start = partial(campaigns.first_character, seat, self, game_id)
        new = [doing(name, partial(start, form), "primary") for form, name in cover.forms.items()]
        sample = doing(say("Sample campaign"), partial(campaigns.add_samples, seat, [game_id]))
        return TraitCard([Name(cover.name), *new, sample], [[Name(cover.summary, tone="quiet")]])

    def refresh(self, notice: Notice) -> None:
        """Nothing on it depends on the library."""
