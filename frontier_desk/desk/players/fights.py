"""A fight as the players see it."""

from frontier_desk.desk.players.values import PlayersFight, PlayersFighter
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import Mention, Text, render, rewritten, tr


def players_fight(scene: AnyFightScene) -> PlayersFight | None:
    """None for a fight that has neither been shown nor begun."""
    if scene.fight.visibility != "known":
        return None
    return _FightBuilder(scene).fight()


class _FightBuilder:
    def __init__(self, scene: AnyFightScene) -> None:
        self._scene = scene
        self._board = game_of(scene).board
        self._known = {id for id in scene.members if scene.visibility_of(id) == "known"}
        self._acting = self._board.acting(scene)
        self._next = self._board.public_next(scene)

    def fight(self) -> PlayersFight:
        fight = self._scene.fight
        return PlayersFight(
            id=fight.id,
            title=self._words(fight.title),
            stage=fight.stage,
            round=fight.round,
            phase=self._words(self._board.phase(self._scene)),
            fighters=tuple(map(self._fighter, self._board.public_order(self._scene))),
        )

    def _fighter(self, id: str) -> PlayersFighter:
        character = self._scene.members[id]
        fighter = self._scene.fight.fighter(id)
        public = self._board.public_fighter(self._scene, id)
        is_known = id in self._known
        is_hero = is_known and character.role == "pc"
        notes = list(public.notes)
        # One without an id was typed by the GM, and may say anything.
        notes += [condition.name for condition in fighter.conditions if is_hero or condition.id]
        state = public.looks
        if is_hero and public.wounds:
            state = public.wounds
        return PlayersFighter(
            id=id,
            name=without_passages(self._name(id)),
            side=fighter.side,
            portrait=character.portrait if is_known else "",
            is_hero=is_hero,
            is_acting=id == self._acting,
            is_next=id == self._next,
            is_down=not self._scene.stands(id),
            badge=self._words(public.badge),
            cards=tuple(public.cards),
            state=self._words(state),
            track=tuple(public.track) if is_hero else (),
            notes=tuple(self._words(note) for note in notes if note),
        )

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
            return without_passages(self._name(part.id))
        if isinstance(part, str):
            return without_passages(part)
        return part
