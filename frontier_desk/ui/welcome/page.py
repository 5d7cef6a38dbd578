"""The first page: a first step for players, one for GMs, and the latest campaigns."""

from functools import partial

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.files import backups, importing
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.manual import open_manual
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.session import Session
from frontier_desk.ui.welcome.cards import CampaignTile, GameCard, Tile
from frontier_desk.ui.welcome.masthead import Masthead
from frontier_desk.ui.widgets.basics import button, column, discard, row
from frontier_desk.ui.widgets.even_grid import EvenGrid
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.titles import Heading
from frontier_desk.ui.widgets.words import words

_WIDEST = 1560
_MOST_RECENT = 5


class WelcomePage(PageView):
    """It has the window to itself."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._loader: JobRunner | None = None
        self._masthead = Masthead()
        self._listed: list[Campaign] = []
        self._tiles: list[CampaignTile] = []
        self._recent = EvenGrid(170, _MOST_RECENT)
        self._recent_section = _section(tr("Recent campaigns"), "", self._recent)
        for_gms = tr("Or look around in a sample campaign first.")
        note = tr("An unofficial fan tool. You need the games’ own books to play.")
        manual = button(tr("Manual"), partial(open_manual, self), "link", "book-open")
        foot = row(words(note, "small", "quiet"), manual)
        foot.setStretch(0, 1)
        sheet = QWidget()
        sheet.setMaximumWidth(LOOK.px(_WIDEST))
        column(
            self._masthead,
            _section(tr("Playing? Make a character"), "", self._games()),
            _section(tr("Running the game?"), for_gms, self._ways_in()),
            self._recent_section,
            foot,
            on=sheet,
            spacing=10,
        )
        centred = row(None, sheet, None, spacing=0)
        centred.setStretch(1, 1000)
        self.content.addStretch(1)
        self.content.addLayout(centred)
        self.content.addStretch(2)
        self.content.setContentsMargins(*map(LOOK.px, (20, 16, 20, 8)))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The games load while the page is read, as a progress bar would swallow a typed name."""
        if self._loader is None:
            games = self.session.desk.games
            self._loader = JobRunner(self)
            self._loader.start(games.loading(*games))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._masthead.fit_to(self.size())

    def _games(self) -> QWidget:
        session = self.session
        cards = []
        for id in session.desk.games:
            start = partial(campaigns.first_character, session, self, id)
            open_sample = partial(campaigns.add_samples, session, [id])
            cards.append(GameCard(read_game_info(id), start, open_sample))
        grid = EvenGrid(215, len(cards))
        grid.set_widgets(cards)
        return grid

    def _ways_in(self) -> QWidget:
        tiles = [
            Tile(
                "flame",
                tr("Start a campaign…"),
                tr("A cast, a journal, maps and fights"),
                partial(campaigns.new_campaign, self.session, self),
            ),
            Tile(
                "folder-open",
                tr("Move in from notes…"),
                tr("A folder of Markdown files"),
                partial(importing.choose_folder, self.session, self),
            ),
            Tile(
                "file-spreadsheet",
                tr("Import a file…"),
                tr("A spreadsheet, a sheet or a campaign"),
                partial(importing.choose_files, self.session, self),
            ),
            Tile(
                "archive",
                tr("Restore a backup…"),
                tr("From this computer or your last one"),
                partial(backups.open_backups, self.session, self),
            ),
        ]
        grid = EvenGrid(280, len(tiles))
        grid.set_widgets(tiles)
        return grid

    def refresh(self, notice: Notice) -> None:
        """Lists the campaigns that were open last."""
        recent = self.session.recent_campaigns()[:_MOST_RECENT]
        self._recent_section.setVisible(bool(recent))
        if recent == self._listed:
            return
        self._listed = recent
        for tile in self._tiles:
            discard(tile)
        self._tiles = []
        for campaign in recent:
            opening = partial(self.session.open_campaign, campaign.id)
            self._tiles.append(CampaignTile(campaign, opening))
        self._recent.set_widgets(self._tiles)


def _section(title: str, aside: str, body: QWidget) -> QWidget:
    heading = Heading()
    heading.set_words(title, aside)
    section = QWidget()
    column(heading, body, on=section)
    return section
