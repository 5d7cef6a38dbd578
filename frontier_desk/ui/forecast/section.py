"""The forecast at the foot of a fight board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.forecasting.forecaster import why_no_forecast
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.layout.blocks import Buttons
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.editors.forms import callback_button, panel
from frontier_desk.ui.forecast import dialogs
from frontier_desk.ui.forecast.balance import BalanceDialog
from frontier_desk.ui.forecast.view import ForecastView
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column
from frontier_desk.ui.widgets.titles import Heading


class ForecastSection(QWidget):
    """Folded away, it plays no fights."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._heading = Heading()
        self.view = ForecastView(session.forecaster)
        self.view.changed.connect(self._show_links)
        self._links = panel()
        layout = column(self._heading, self.view, self._links, on=self, spacing=4)
        layout.setContentsMargins(0, LOOK.px(8), 0, 0)

    def display(self, scene: AnyFightScene) -> None:
        self.setHidden(bool(why_no_forecast(scene)))
        if self.isHidden():
            return
        title = tr("If they fight on") if scene.fight.round else tr("If they fight")
        self._heading.set_words(title, "")
        self.view.display(scene)
        self.view.setVisible(self._session.preferences.forecast)
        self._show_links()

    def _fold(self) -> None:
        preferences = self._session.preferences
        preferences.forecast = not preferences.forecast
        self._session.preferences_changed.emit()
        self.view.setVisible(preferences.forecast)
        self._show_links()

    def _show_links(self) -> None:
        if not self._session.preferences.forecast:
            links = [callback_button(say("Show the forecast"), self._fold, "link")]
        else:
            tactics = partial(dialogs.how_they_fight, self._session, self)
            replay = partial(dialogs.show_me_one, self.view)
            links = [
                callback_button(say("How they fight…"), tactics, "link"),
                callback_button(
                    say("Show me one…"), replay, "link", self.view.forecast is not None
                ),
                callback_button(say("Balance it…"), self._balance, "link"),
                callback_button(say("Hide the forecast"), self._fold, "link"),
            ]
        self._links.display([Buttons(links)])

    def _balance(self) -> None:
        BalanceDialog(self._session, self).present()
