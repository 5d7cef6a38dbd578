"""A fight as the players see it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from frontier_desk.desk.players.notes import public_emblem
from frontier_desk.desk.players.values import PlayersFight, PlayersFighter
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.tabletop.emblems import STRANGER, suggested_by
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import (
    Mention,
    Text,
    joined,
    render,
    rewritten,
    tr,
    without_number,
)


def players_fight(scene: AnyFightScene, today: str = "") -> PlayersFight | None:
    """None for a fight that has neither been shown nor begun. `today` is the campaign's date."""
    if scene.fight.visibility != "known":
        return None
    is_past = scene.fight.stage == "finished" and today not in ("", scene.fight.date)
    return _FightBuilder(scene, is_past=is_past).fight()


def _as_one_row(group: Sequence[PlayersFighter]) -> PlayersFighter:
    """It has the place of the first who stands, and the notes that all who stand share."""
    if len(group) == 1:
        return group[0]
    standing = [each for each in group if not each.is_down]
    first = (standing or group)[0]
    is_acting = any(each.is_acting for each in group)
    state = tr("{standing} of {count} standing", standing=len(standing), count=len(group))
    shared = [note for note in first.notes if all(note in each.notes for each in standing)]
    return replace(
        first,
        name=tr("{name} × {count}", name=without_number(first.name), count=len(group)),
        is_acting=is_acting,
        is_next=not is_acting and any(each.is_next for each in group),
        looks=state,
        state=state,
        notes=tuple(shared),
    )


class _FightBuilder:
    def __init__(self, scene: AnyFightScene, *, is_past: bool) -> None:
        self._scene = scene
        self._is_past = is_past
        self._board = game_of(scene).board
        self._known = {id for id in scene.members if scene.visibility_of(id) == "known"}
        self._is_over = self._board.rules.is_over(scene)
        self._acting = "" if self._is_over else self._board.acting(scene)
        self._next = "" if self._is_over else self._board.public_next(scene)

    def fight(self) -> PlayersFight:
        fight = self._scene.fight
        return PlayersFight(
            id=fight.id,
            title=self._words(fight.title),
            stage=fight.stage,
            round=fight.round,
            phase=self._phase(),
            fighters=tuple(self._rows()),
        )

    def _phase(self) -> str:
        if self._is_over:
            return tr("The fight is over")
        return self._words(self._board.phase(self._scene))

    def _rows(self) -> Iterator[PlayersFighter]:
        """Those who act together share a row, if the players call them all the same."""
        alike: dict[object, list[PlayersFighter]] = {}
        fight = self._scene.fight
        order = self._board.public_order(self._scene)
        if self._is_past:
            order = sorted(order, key=fight.ids.index)  # The usual order tells who stands now.
        for id in order:
            fighter = self._fighter(id)
            if self._is_past and not fighter.is_hero:
                fighter = self._as_last_seen(fighter)
            group = fight.fighter(id).group
            if not group or fighter.is_hero:
                group = id
            key = group, fighter.side, without_number(fighter.name)
            alike.setdefault(key, []).append(fighter)
        return map(_as_one_row, alike.values())

    def _fighter(self, id: str) -> PlayersFighter:
        character = self._scene.members[id]
        fighter = self._scene.fight.fighter(id)
        public = self._board.public_fighter(self._scene, id)
        is_known = id in self._known
        is_hero = is_known and character.role == "pc"
        notes = list(public.notes)
        # One without an id was typed by the GM, and may say anything.
        notes += [condition.name for condition in fighter.conditions if is_hero or condition.id]
        is_down = not self._scene.stands(id)
        state = public.looks
        if is_hero and public.wounds:
            state = joined([public.looks if is_down else "", public.wounds])
        return PlayersFighter(
            id=id,
            name=without_passages(self._name(id)),
            side=fighter.side,
            face=self._face(id),
            is_hero=is_hero,
            is_acting=id == self._acting,
            is_next=id == self._next,
            is_down=is_down,
            badge=self._words(public.badge),
            cards=tuple(public.cards),
            looks=self._words(public.looks),
            state=self._words(state),
            track=tuple(public.track) if is_hero else (),
            notes=tuple(self._words(note) for note in notes if note),
        )

    def _as_last_seen(self, fighter: PlayersFighter) -> PlayersFighter:
        """Whether they have healed, died or risen since that day is the GM's to tell."""
        part = self._scene.fight.fighter(fighter.id)
        is_down = fighter.id not in self._scene.left_standing and not part.came_to_help
        state = tr("down") if is_down else tr("standing")
        if part.fled:
            state = tr("fled")
        return replace(fighter, is_down=is_down, looks=state, state=state, notes=(), badge="")

    def _face(self, id: str) -> str:
        """A stranger's emblem says no more than the name that players are given."""
        character = self._scene.members[id]
        if id not in self._known:
            return suggested_by(without_passages(self._name(id))) or STRANGER
        return character.portrait or public_emblem(character)

    def _name(self, id: str) -> str:
        character = self._scene.members.get(id)
        if character is None:
            return tr("Someone")
        if id in self._known:
            return character.public_name or tr("Nameless")
        return character.cover_name or tr("Someone")

    def _words(self, text: Text) -> str:
        return render(rewritten(text, self._renamed))

    def _renamed(self, part: Mention | Text) -> Text:
        if isinstance(part, Mention):
            return without_passages(part.renamed(self._name(part.id)))
        if isinstance(part, str):
            return without_passages(part)
        return part
