"""Bringing fighters in, putting them on a side, and letting them leave."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import fights, npcs
from frontier_desk.tabletop.fields import Values, choice, flag, number, words
from frontier_desk.tabletop.fight.state import SIDES, Fighter
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import Block, Button, Cell, Input, Lines, Name
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.ui.campaign.choosing import choose_characters
from frontier_desk.ui.dialogs.dialog import Dialog, ask
from frontier_desk.ui.live_dialog import keep_showing
from frontier_desk.ui.performing import perform
from frontier_desk.ui.session import Session
from frontier_desk.ui.sheet.story import offer_numbers
from frontier_desk.ui.widgets.basics import button


def add_from_cast(session: Session, parent: QWidget, fight_id: str) -> None:
    """Whoever has no numbers is offered some first."""

    def bring_in(ids: list[str]) -> None:
        join = partial(fights.add_from_cast, session.desk, fight_id, ids)
        if lacking := [id for id in ids if session.scene(id).character.story_only]:
            chooser.accept()
            offer_numbers(session, parent, lacking, then=join)
        else:
            join()

    present = session.fight_scene(fight_id).fight.ids
    chooser = choose_characters(session, parent, tr("Add fighters"), bring_in, present)


def add_extras(session: Session, parent: QWidget, fight_id: str) -> None:
    kinds = {entry.id: entry for entry in npcs.archetypes(session.scene("").rules)}
    names = {id: entry.name for id, entry in kinds.items()}
    fields = [
        choice("archetype", say("Archetype"), {**names, "": say("Only a name")}),
        number("count", say("How many"), 1, 1, 30),
        choice("competence", say("Competence"), npcs.COMPETENCES),
        words("name", say("Called")),
        choice("side", say("Side ‹in a fight›"), SIDES, "opposition"),
        flag("together", say("They act together, as one row"), True),
    ]

    def finish(answers: Values) -> None:
        side: Any = answers.text("side")
        archetype = kinds.get(answers.text("archetype"))
        competence = list(npcs.COMPETENCES).index(answers.text("competence"))
        fights.add_extras(
            session.desk,
            fight_id,
            answers.text("name").strip(),
            answers.number("count"),
            archetype,
            competence,
            side,
            together=answers.flag("together"),
        )

    ask(
        parent,
        say("Add extras"),
        fields,
        finish,
        summary=say("They stay out of the cast."),
        verb=tr("Add"),
    )


def arrange(session: Session, parent: QWidget, fight_id: str) -> None:
    def line(fighter: Fighter, name: Text) -> list[Cell]:
        def change_side(side: Any) -> Edit:
            return Edit(
                say("Change sides"),
                lambda scene: game_of(scene).fight_rules.change_side(scene, fighter.id, side),
            )

        leave = Edit(
            say("Leave the fight"),
            lambda scene: game_of(scene).fight_rules.leave(scene, fighter.id),
        )
        return [
            Name(name),
            Input(choice("side", say("Side ‹in a fight›"), SIDES, fighter.side), change_side),
            Button(leave.name, leave, "link"),
        ]

    def blocks() -> Sequence[Block]:
        scene = session.fight_scene(fight_id)
        return [Lines([line(each, scene.members[each.id].title) for each in scene.fight.fighters])]

    dialog = Dialog(parent, tr("Sides and leaving"), 520)
    dialog.buttons.addWidget(button(tr("Close"), dialog.accept))
    keep_showing(session, dialog, partial(perform, session, fight_id), blocks)
