"""The GM's controls for who may see a character or a page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from frontier_desk.desk.campaign.visibility import CHANGES, setting_visibility, visibility_of
from frontier_desk.tabletop.messages import Text, render, say
from frontier_desk.tabletop.visibility import VISIBILITIES, Visibility
from frontier_desk.ui.icons import VISIBILITY_ICONS, set_icon
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, named, row, tip

HINTS: dict[Visibility, Text] = {
    "known": say("Known to players: it appears in whatever is made for them."),
    "hidden": say("Hidden: the players have not met it yet. It is still in your own files."),
    "secret": say("Secret: it is in no file or print unless you ask for secrets."),
}


def change_visibility(session: Session, ids: Sequence[str], visibility: Visibility) -> None:
    """Says why, if some of them cannot have that visibility."""
    job = setting_visibility(session.desk, ids, visibility)
    session.run(CHANGES[visibility], job, partial(_explain, session, visibility))


def _explain(session: Session, visibility: Visibility, unchanged: list[str]) -> None:
    if not unchanged:
        return
    if visibility == "known":
        session.say(say("The figures of a secret group stay secret until the group is known."))
    else:
        session.say(say("Neither a player character nor a secret group’s figure can be hidden."))


class VisibilitySwitch(QWidget):
    """Three eyes for the character or page that is open. The one in force has its name on it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = {each: self._button(each) for each in VISIBILITIES}
        row(*self._buttons.values(), on=self, spacing=2)

    def _button(self, visibility: Visibility) -> QPushButton:
        widget = button("", partial(self._choose, visibility), look=visibility)
        widget.setCheckable(True)
        widget.setToolTip(tip(HINTS[visibility]))
        return named(widget, render(VISIBILITIES[visibility]))

    def _choose(self, visibility: Visibility) -> None:
        with self._session.trying():
            change_visibility(self._session, [self._session.route.id], visibility)
        self.refresh()

    def refresh(self) -> None:
        """Shows the state of whatever is open now."""
        session = self._session
        current = visibility_of(session.desk, session.route.id)
        for visibility, widget in self._buttons.items():
            is_current = visibility == current
            widget.setChecked(is_current)
            widget.setText(widget.accessibleName() if is_current else "")
            colour = "secret" if visibility == "secret" else "ink"
            set_icon(widget, VISIBILITY_ICONS[visibility], colour)
        summary = session.summary(session.route.id)
        is_player_character = summary is not None and summary.role == "pc"
        self._buttons["hidden"].setVisible(current == "hidden" or not is_player_character)
