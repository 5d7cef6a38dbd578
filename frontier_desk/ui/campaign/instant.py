"""Instant NPCs: one or a gang. Keep what you like and reroll the rest."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import cast, npcs
from frontier_desk.desk.campaign.npcs import NpcDraft
from frontier_desk.desk.exporting import stat_blocks
from frontier_desk.tabletop.character.creatures import is_creature_archetype
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag, number
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.blocks import Block, Cell, Columns, Input, Name, TraitCard
from frontier_desk.tabletop.messages import Text, joined, say, tr
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.ui.dialogs.dialog import Dialog, run_job
from frontier_desk.ui.editors.forms import callback_input, form, panel
from frontier_desk.ui.places.page_links import name_field
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button, scrolling

GANG = 12
_COMPETENCES = {"": say("Mixed"), **npcs.COMPETENCES, cast.STORY_ONLY: say("No numbers yet")}


class InstantNpcs(Dialog):
    """Nobody is stored until the drafts are added to the cast."""

    def __init__(
        self, session: Session, parent: QWidget, count: int = 1, *, creatures: bool = False
    ) -> None:
        """With `creatures`, it offers those and not people."""
        title = tr("Creatures") if creatures else tr("Instant NPCs")
        super().__init__(parent, title, width=820, height=640)
        self._creatures = creatures
        self._session = session
        self._blank: Scene[Any] = session.scene("")
        self._given: dict[str, Value] = {"count": count}
        self.drafts: list[NpcDraft] = []
        self._kept: set[tuple[int, str]] = set()
        self._form = panel()
        self._cards = panel()
        self.body.addWidget(self._form)
        self.body.addWidget(scrolling(self._cards, tr("Instant NPCs")), 1)
        reroll = button(tr("Reroll the rest"), partial(self.attempt, self._reroll))
        self.buttons.insertWidget(0, reroll)
        reroll.setHidden(creatures)
        self.add_buttons(tr("Add to the cast"), self._add)
        self.attempt(self._reroll)

    def _archetypes(self) -> list[Entry]:
        offered = npcs.archetypes(self._blank.rules)
        return [entry for entry in offered if is_creature_archetype(entry) == self._creatures]

    def _fields(self) -> list[Field]:
        kinds = {entry.id: entry.name for entry in self._archetypes()}
        competence = choice("competence", say("Competence"), _COMPETENCES, "seasoned")
        if self._creatures:
            competence = competence.but(place="hidden")
        else:
            kinds = {"": say("Any"), **kinds}
        return [
            choice("archetype", say("Archetype"), kinds),
            competence,
            number("count", say("How many"), 1, least=1, most=npcs.LARGEST_GANG),
            name_field(self._session, "faction"),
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
        return [entry for entry in self._archetypes() if wanted in ("", entry.id)]

    def _reroll(self, only_new: bool = False) -> None:
        answers = self._answers
        session = self._session
        level = answers.text("competence")
        competence = None
        if level in npcs.COMPETENCES:
            competence = list(npcs.COMPETENCES).index(level)
        names = cast.names_in(session.desk, session.campaign)
        for draft in self.drafts:
            if only_new or not self._creatures:
                names.claim(draft.name)
        drafts: list[NpcDraft] = []
        for place in range(answers.number("count")):
            gang = [*drafts, *self.drafts[place + 1 :]]
            if only_new and place < len(self.drafts):
                drafts.append(self.drafts[place])
                continue
            new = npcs.draft(self._among(), competence, names, session.desk.random, gang=gang)
            if place < len(self.drafts):
                keep = [part for part in npcs.PARTS if (place, part) in self._kept]
                new = npcs.rerolled(self.drafts[place], new, keep)
            drafts.append(replace(new, story_only=level == cast.STORY_ONLY))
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
        left = form([field for field in fields[:2] if field.place != "hidden"], given, self._enter)
        right = form(fields[2:], given, self._enter)
        self._form.display([Columns([[left], [right]])])
        self._cards.display([self._card(place, draft) for place, draft in enumerate(self.drafts)])

    def _card(self, place: int, draft: NpcDraft) -> Block:
        def keep(part: str) -> Input:
            tick = flag(part, say("Keep"), (place, part) in self._kept, summary=npcs.PARTS[part])
            return callback_input(tick, partial(self._keep, place, part))

        scene = npcs.build(self._blank, draft)
        if scene.character.creature:
            return TraitCard([Name(draft.name)], [[Name(_numbers(scene), tone="quiet")]])
        kind: list[Text] = [draft.archetype.name]
        lines: list[list[Cell]] = [
            [Name(joined([draft.look, draft.voice], " ")), keep("look")],
            [Name(draft.want, note=say("Want")), keep("want")],
            [Name(draft.motive, note=say("Secret"), tone="secret"), keep("motive")],
        ]
        if not scene.character.story_only:
            kind.append(list(npcs.COMPETENCES.values())[draft.competence])
            lines.append([Name(_numbers(scene), tone="quiet"), keep("seed")])
        return TraitCard([Name(draft.name, note=joined(kind, ", ")), keep("name")], lines)

    def _add(self) -> None:
        session = self._session
        faction = self._answers.text("faction").strip()
        job = npcs.adding(session.desk, session.campaign, self.drafts, faction)
        run_job(self, self.windowTitle(), job, self._show_added)

    def _show_added(self, ids: list[str]) -> None:
        session = self._session
        self.accept()
        if len(ids) == 1:
            session.go(Route("characters", ids[0]))
        else:
            session.show_in_roster(ids)


def _numbers(scene: Scene[Any]) -> Text:
    lines = [stat_blocks.key_line(scene)]
    for name, text in game_of(scene).stat_block(scene):
        if text:
            lines.append(joined([name, text], ": "))
    return joined(lines, "\n")
