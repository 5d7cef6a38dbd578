"""How they fight, one fight as a log, and a duel."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from frontier_desk.desk.forecasting.match_ups import match_up, replaying
from frontier_desk.tabletop.fight.tactics_form import assumptions_of, tactics_blocks
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, render, tr
from frontier_desk.ui.campaign.choosing import choose_characters
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.forecast.view import SEED, ForecastView
from frontier_desk.ui.live_dialog import keep_showing
from frontier_desk.ui.performing import perform
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, named
from frontier_desk.ui.widgets.job_runner import JobRunner


def how_they_fight(session: Session, parent: QWidget) -> None:
    """Each choice is an edit of the fight, so Space follows it too."""
    id = session.route.id

    def blocks() -> Sequence[Block]:
        scene = session.fight_scene(id)
        return tactics_blocks(game_of(scene).board, scene)

    dialog = Dialog(parent, tr("How they fight"), 720)
    dialog.buttons.addWidget(button(tr("Close"), dialog.accept))
    keep_showing(session, dialog, partial(perform, session, id), blocks)


def show_me_one(view: ForecastView) -> None:
    """Plays one of the forecast's fights again, and shows its log."""
    scene = view.scene
    forecast = view.forecast
    if scene is None or forecast is None:
        return
    dialog = Dialog(view, tr("A typical fight"), 620, 560)
    log = named(QPlainTextEdit(readOnly=True), tr("What happened"))
    runner = JobRunner(dialog)

    def show_story(story: Sequence[Text]) -> None:
        log.setPlainText("\n".join(map(render, story)))

    def replay(title: str, number: int) -> None:
        dialog.heading.set_words(title)
        runner.start(replaying(scene, SEED, number), show_story)

    typical = partial(replay, tr("A typical fight"), forecast.typical())
    worst_title = tr("The worst for {side}", side=scene.side_name("posse"))
    worst = partial(replay, worst_title, forecast.worst(scene.fight.on_side("posse")))
    dialog.body.addWidget(log)
    dialog.buttons.insertWidget(0, button(tr("Typical"), typical))
    dialog.buttons.insertWidget(1, button(tr("The worst"), worst))
    dialog.add_buttons(tr("Close"), dialog.accept, cancel="")
    typical()
    dialog.present()


def duel(session: Session, parent: QWidget) -> None:
    """Asks whom the character on the page is to face."""
    own = session.route.id

    def chosen(ids: list[str]) -> None:
        _show_duel(session, parent, own, ids[0])

    choose_characters(session, parent, tr("A duel against"), chosen, without=[own], many=False)


def _show_duel(session: Session, parent: QWidget, own: str, other: str) -> None:
    scene = match_up(session.desk, [own], [other])
    title = tr("{one} against {other}", one=scene.name_of(own), other=scene.name_of(other))
    dialog = Dialog(parent, title, 680, 420)
    view = ForecastView(session.forecaster)
    view.display(scene)
    assumptions = panel()
    assumptions.display([Remark(text) for text in assumptions_of(game_of(scene).board)])
    dialog.body.addWidget(view)
    dialog.body.addWidget(assumptions, 1)
    dialog.buttons.insertWidget(0, button(tr("Show me one…"), partial(show_me_one, view)))
    dialog.add_buttons(tr("Close"), dialog.accept, cancel="")
    dialog.present()
