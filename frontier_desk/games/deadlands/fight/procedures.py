"""The roller's forms for a fight: dealing cards, and each fighter's own rolls."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.chip_checks import ChipCheck
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.fight.reactions import FIGHTER_ROLLS
from frontier_desk.games.deadlands.fight.rounds import DealCards, DealRound, lasting_circumstances
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.games.deadlands.rules.damage import TakeDamage
from frontier_desk.games.deadlands.rules.healing import Doctoring
from frontier_desk.games.deadlands.rules.wounds import is_dead
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.forms import fighter_input, for_fighter
from frontier_desk.tabletop.fight.scene import kept_for_the_lineup
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

_DEALT = {"dealt": say("Dealt")}


def _round_preview(scene: GunfightScene, inputs: Values) -> Sequence[Block]:
    names = []
    for id in scene.fight.ids:
        if lasting_circumstances(scene.member(id)):
            names.append(scene.name_of(id))
    if not names:
        return []
    hint = say(
        "Circumstances may bear on Action Cards and stun: see the ⋯ menu of {names}.",
        names=tuple(names),
    )
    return [Remark(hint)]


_DEAL_ROUND: Procedure[GunfightScene] = Procedure(
    id=DealRound.procedure_id,
    name=DealRound.name,
    run=DealRound.run,
    outcomes=_DEALT,
    preview=_round_preview,
    has_odds=False,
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
    has_odds=False,
)


def _fighters_and_mounts(scene: GunfightScene) -> list[str]:
    mounts = [mount for id in scene.fight.ids for mount in scene.members[id].mounts]
    return [*scene.fight.ids, *filter(scene.members.__contains__, mounts)]


def _check_alive(scene: GunfightScene, id: str) -> None:
    """The dead may still play a card that fell at the moment of their death."""
    if id not in scene.members or not is_dead(scene.member(id)):
        return
    if not any(card.certain for card in scene.fight.hand(id)):
        raise Refusal(say("{name} is dead.", name=scene.name_of(id)))


@remembered
def _listed_for(sheet: Sheet) -> set[type[SheetRoll]]:
    return {roll for roll in FIGHTER_ROLLS.values() if roll.is_listed(sheet)}


@kept_for_the_lineup
def _listed_for_anyone(scene: GunfightScene) -> set[type[SheetRoll]]:
    return {roll for id in scene.fight.ids for roll in _listed_for(scene.sheet(id))}


def _for_any_fighter(roll: type[SheetRoll]) -> Procedure[GunfightScene]:
    """The roller offers it if it would to any of the fighters."""

    def is_listed(scene: GunfightScene) -> bool:
        return roll in _listed_for_anyone(scene)

    if roll in (Doctoring, TakeDamage):
        return for_fighter(roll.procedure(), among=_fighters_and_mounts)
    procedure = for_fighter(roll.procedure())

    def run(scene: GunfightScene, inputs: Values, chance: Chance) -> Outcome:
        if issubclass(roll, ChipCheck):
            _check_alive(scene, inputs.text("fighter"))
        return procedure.run(scene, inputs, chance)

    return replace(procedure, run=run, listed=is_listed)


BOARD_PROCEDURES = (_DEAL_ROUND, *map(_for_any_fighter, FIGHTER_ROLLS.values()), _DEAL_CARDS)
