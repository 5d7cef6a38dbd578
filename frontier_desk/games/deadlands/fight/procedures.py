"""The roller's forms for a fight: dealing cards, and each fighter's own rolls."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.fight.reactions import FIGHTER_ROLLS
from frontier_desk.games.deadlands.fight.rounds import DealCards, DealRound, lasting_circumstances
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.board import fighter_input, for_fighter
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Procedure

_DEALT = {"dealt": say("Dealt")}


def _round_preview(scene: GunfightScene, inputs: Values) -> Sequence[Block]:
    names = []
    for id in scene.fight.ids:
        if lasting_circumstances(scene.member(id)):
            names.append(scene.name_of(id))
    if not names:
        return []
    hint = say(
        "Circumstances may bear on Action Cards and stun: see “More…” for {names}.",
        names=tuple(names),
    )
    return [Remark(hint)]


_DEAL_ROUND: Procedure[GunfightScene] = Procedure(
    id=DealRound.procedure_id,
    name=DealRound.name,
    run=DealRound.run,
    outcomes=_DEALT,
    preview=_round_preview,
    summary=say("Quickness gives one card, and one more for a success and for each raise."),
)


def _deal_cards_form(scene: GunfightScene, inputs: Values) -> list[Field]:
    reasons = {
        "join": say("Rolls in on Quickness"),
        "swap": say("Level-Headed: swaps the lowest"),
        "one": say("One card, by the Marshal’s word"),
    }
    return [fighter_input(scene, inputs), choice("why", say("What for"), reasons)]


_DEAL_CARDS: Procedure[GunfightScene] = Procedure(
    id=DealCards.procedure_id,
    name=DealCards.name,
    run=DealCards.run,
    outcomes=_DEALT,
    inputs=_deal_cards_form,
)


def _for_any_fighter(roll: type[SheetRoll]) -> Procedure[GunfightScene]:
    """The roller offers it if it would to any of the fighters."""

    def is_listed(scene: GunfightScene) -> bool:
        return any(roll.is_listed(scene.member(id)) for id in scene.fight.ids)

    return replace(for_fighter(roll.procedure()), listed=is_listed)


BOARD_PROCEDURES = (_DEAL_ROUND, *map(_for_any_fighter, FIGHTER_ROLLS.values()), _DEAL_CARDS)
