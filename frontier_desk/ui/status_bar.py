"""The foot of the window: the last step, what the players see, and whether all is saved."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.session import Session
from frontier_desk.ui.showing.seen import SeenByPlayers
from frontier_desk.ui.widgets.basics import label


class StatusBar(QStatusBar):
    """The window calls `refresh` after every change."""

    def __init__(self, session: Session) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session = session
        self._last_step = label(face="small")
        self._last_step.setWordWrap(False)
        self._last_step.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.seen = SeenByPlayers(session)
        self.state = label(face="small")
        self.state.setWordWrap(False)
        self.addWidget(self._last_step, 1)
        self.addPermanentWidget(self.seen)
        self.addPermanentWidget(self.state)

    def refresh(self) -> None:
        """Says how things stand now."""
        session = self._session
        step = session.desk.next_undo
        self._last_step.setText(tr("Undo: {name}", name=step.name)[:80] if step else "")
        self.seen.setVisible(bool(session.campaign_id or session.presenter.window))
        state = tr("Not saved") if session.desk.save_error else tr("Saved")
        if session.campaign_id and session.campaign.draft:
            state = tr("Rule changes are waiting to be applied · {state}", state=state)
        self.state.setText(state)
