"""Instant NPCs: one or a gang. Keep what you like and reroll the rest."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import cast, npcs
from frontier_desk.desk.campaign.npcs import Draft
from frontier_desk.desk.exporting import stat_blocks
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag, number, words
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.blocks import Block, Cell, Columns, Input, Name, TraitCard
from frontier_desk.tabletop.messages import joined, say, tr
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.forms import callback_input, form, panel
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button, scrolling

_MOST = 50
GANG = 12


class InstantNpcs(Dialog):
    """Nobody is stored until the drafts are added to the cast."""

    def __init__(self, session: Session, parent: QWidget, count: int = 1) -> None:
        super().__init__(parent, tr("Instant NPCs"), width=820, height=640)
        self._session = session
        self._blank: Scene[Any] = session.scene("")
        self._given: dict[str, Value] = {"count": count}
        self.drafts: list[Draft] = []
        self._kept: set[tuple[int, str]] = set()
        self._form = panel()
        self._cards = panel()
        self.body.addWidget(self._form)
        self.body.addWidget(scrolling(self._cards, tr("Instant NPCs")), 1)
        reroll = button(tr("Reroll the rest"), partial(self.attempt, self._reroll))
        self.buttons.insertWidget(0, reroll)
        self.add_buttons(tr("Add to the cast"), self._add)
        self.attempt(self._reroll)

    def _fields(self) -> list[Field]:
        kinds = {entry.id: entry.name for entry in npcs.archetypes(self._blank.rules)}
        return [
            choice("archetype", say("Archetype"), {"": say("Any"), **kinds}),
            choice(
                "competence", say("Competence"), {"": say("Mixed"), **npcs.COMPETENCES}, "seasoned"
            ),
            number("count", say("How many"), 1, least=1, most=_MOST),
            words("faction", say("Faction")),
        ]

    @property
    def _answers(self) -> Values:
        return filled(self._fields(), self._given)

    def _enter(self, id: str, value: Value) -> None:
        self._given[id] = value
        if id in ("archetype", "competence"):
            self.attempt(self._reroll)
        else:
            self.attempt(partial(self._reroll, only_new=True))

    def _among(self) -> list[Entry]:
        wanted = self._answers.text("archetype")
        return [entry for entry in npcs.archetypes(self._blank.rules) if wanted in ("", entry.id)]

    def _reroll(self, only_new: bool = False) -> None:
        answers = self._answers
        session = self._session
        level = answers.text("competence")
        competence = list(npcs.COMPETENCES).index(level) if level else None
        names = cast.names_in(session.desk, session.campaign)
        for draft in self.drafts:
            names.claim(draft.name)
        drafts = []
        for place in range(answers.number("count")):
            new = npcs.draft(self._among(), competence, names, session.desk.random)
            if place < len(self.drafts):
                keep = [part for part in npcs.PARTS if only_new or (place, part) in self._kept]
                new = npcs.rerolled(self.drafts[place], new, keep)
            drafts.append(new)
        self.drafts = drafts
        self._show()

    def _keep(self, place: int, part: str, kept: bool) -> None:
        if kept:
            self._kept.add((place, part))
        else:
            self._kept.discard((place, part))
        self._show()

    def _show(self) -> None:
        fields = self._fields()
        given = self._answers.given
        left = form(fields[:2], given, self._enter)
        right = form(fields[2:], given, self._enter)
        self._form.display([Columns([[left], [right]])])
        self._cards.display([self._card(place, draft) for place, draft in enumerate(self.drafts)])

    def _card(self, place: int, draft: Draft) -> Block:
        def keep(part: str) -> Input:
            tick = flag(part, say("Keep"), (place, part) in self._kept, summary=npcs.PARTS[part])
            return callback_input(tick, partial(self._keep, place, part))

        scene = npcs.build(self._blank, draft)
        numbers = [stat_blocks.key_line(scene)]
        for name, text in game_of(scene).stat_block(scene):
            if text:
                numbers.append(joined([name, text], ": "))
        competence = list(npcs.COMPETENCES.values())[draft.competence]
        kind = joined([draft.archetype.name, competence], ", ")
        lines: list[list[Cell]] = [
            [Name(draft.look), keep("look")],
            [Name(draft.motive, note=say("Secret"), tone="secret"), keep("motive")],
            [Name(joined(numbers, "\n"), tone="quiet"), keep("seed")],
        ]
        return TraitCard([Name(draft.name, note=kind), keep("name")], lines)

    def _add(self) -> None:
        session = self._session
        faction = self._answers.text("faction").strip()
        ids = finish(npcs.adding(session.desk, session.campaign, self.drafts, faction))
        self.accept()
        if len(ids) == 1:
            session.go(Route("characters", ids[0]))
        else:
            session.show_in_roster(ids)
