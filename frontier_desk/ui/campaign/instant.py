"""Instant NPCs: one or a gang. Keep what you like and reroll the rest."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import cast, npcs
from frontier_desk.desk.campaign.npcs import Draft
from frontier_desk.desk.exporting import printed_pages
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag, number, words
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import Block, Columns, Input, Name, TraitCard
from frontier_desk.tabletop.messages import Text, joined, say, tr
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.forms import form, panel
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button, scrolling

_MOST = 50
GANG = 12


class InstantNpcs(Dialog):
    def __init__(self, session: Session, parent: QWidget, count: int = 1) -> None:
        super().__init__(parent, tr("Instant NPCs"), 820, 640)
        self._session = session
        self._blank: Scene[Any] = session.scene("")
        self._given: dict[str, Value] = {"count": count}
        self.drafts: list[Draft] = []
        self._kept: set[tuple[int, str]] = set()
        self._form, self._cards = panel(), panel()
        self.body.addWidget(self._form)
        self.body.addWidget(scrolling(self._cards, tr("Instant NPCs")), 1)
        self.buttons.insertWidget(
            0, button(tr("Reroll the rest"), lambda: self.attempt(self._reroll))
        )
        self.add_buttons(tr("Add to the cast"), self._add)
        self.attempt(self._reroll)

    def _fields(self) -> list[Field]:
        kinds = {entry.id: entry.name for entry in npcs.archetypes(self._blank.rules)}
        return [
            choice("archetype", say("Archetype"), {"": say("Any"), **kinds}),
            choice(
                "competence", say("Competence"), {"": say("Mixed"), **npcs.COMPETENCES}, "seasoned"
            ),
            number("count", say("How many"), 1, 1, _MOST),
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
        answers, session = self._answers, self._session
        level = answers.text("competence")
        competence = list(npcs.COMPETENCES).index(level) if level else None
        names = cast.names_in(session.desk, session.campaign)
        for draft in self.drafts:
            names.claim(draft.name)
        drafts = []
        for place in range(answers.number("count")):
            new = npcs.draft(self._among(), competence, names, session.desk.random)
            keep = [part for part in npcs.PARTS if only_new or (place, part) in self._kept]
            drafts.append(
                npcs.rerolled(self.drafts[place], new, keep) if place < len(self.drafts) else new
            )
        self.drafts = drafts
        self._show()

    def _keep(self, place: int, part: str, kept: bool) -> None:
        (self._kept.add if kept else self._kept.discard)((place, part))
        self._show()

    def _show(self) -> None:
        fields, given = self._fields(), self._answers.given
        self._form.display(
            [
                Columns(
                    [[form(fields[:2], given, self._enter)], [form(fields[2:], given, self._enter)]]
                )
            ]
        )
        self._cards.display([self._card(place, draft) for place, draft in enumerate(self.drafts)])

    def _card(self, place: int, draft: Draft) -> Block:
        def keep(part: str) -> Input:
            tick = flag(part, say("Keep"), (place, part) in self._kept, summary=npcs.PARTS[part])
            return Input(tick, lambda kept: Do(partial(self._keep, place, part, kept)))

        scene = npcs.build(self._blank, draft)
        block: list[Text] = [
            joined(line, ": ") for line in game_of(scene).stat_block(scene) if line[1]
        ]
        part = joined(
            [draft.archetype.name, list(npcs.COMPETENCES.values())[draft.competence]], ", "
        )
        return TraitCard(
            [Name(draft.name, note=part), keep("name")],
            [
                [Name(draft.look), keep("look")],
                [Name(draft.motive, note=say("GM only")), keep("motive")],
                [
                    Name(joined([printed_pages.key_line(scene), *block], "\n"), tone="quiet"),
                    keep("seed"),
                ],
            ],
        )

    def _add(self) -> None:
        session = self._session
        ids = finish(
            npcs.adding(
                session.desk, session.campaign, self.drafts, self._answers.text("faction").strip()
            )
        )
        self.accept()
        if len(ids) == 1:
            session.go(Route("characters", ids[0]))
        else:
            session.show_in_roster(ids)
