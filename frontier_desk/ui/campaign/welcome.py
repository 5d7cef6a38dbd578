"""The first page: a new character in each game, or its sample campaign."""

from functools import partial

from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Name, Remark, Section, TraitCard
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.files import backups, importing
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.performing import perform
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.words import words


class WelcomePage(PageView):
    """A card for each game, and the other ways to begin."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        stack = Stack(EditorContext(partial(perform, session, "")), spacing=8)
        self.content.addWidget(words("Frontier Desk", "display", size=32))
        self.content.addWidget(
            words(tr("Choose a game and make a character. Everything is saved as you go."), "sheet")
        )
        self.content.addWidget(stack)
        self.content.addStretch(1)
        others = [
            callback_button(say("Import a file…"), partial(importing.choose_files, session, self)),
            callback_button(say("Restore a backup…"), partial(backups.open_backups, session, self)),
            callback_button(say("New campaign…"), partial(campaigns.new_campaign, session, self)),
        ]
        note = Remark(say("An unofficial fan tool. You need the games’ own books to play."))
        games = Section(say("Games"), [self._card(id) for id in session.desk.games])
        stack.display([games, Section(say("Or"), [Buttons(others)]), note])

    def _card(self, game_id: str) -> Block:
        cover = read_game_info(game_id)
        session = self.session
        start = partial(campaigns.first_character, session, self, game_id)
        new = [
            callback_button(name, partial(start, form), "primary")
            for form, name in cover.forms.items()
        ]
        sample = callback_button(
            say("Sample campaign"), partial(campaigns.add_samples, session, [game_id])
        )
        return TraitCard([Name(cover.name), *new, sample], [[Name(cover.summary, tone="quiet")]])

    def refresh(self, notice: Notice) -> None:
        """Nothing on it depends on the library."""
