"""The fight board: the countdown, and a card for each fighter."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from frontier_desk.games.deadlands.arcane import harrowed
from frontier_desk.games.deadlands.character import COLORS, Hero, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.decisions import dismissal
from frontier_desk.games.deadlands.core.outcomes import buttons_for
from frontier_desk.games.deadlands.fight import actions as moves
from frontier_desk.games.deadlands.fight import fighter_cards, rounds
from frontier_desk.games.deadlands.fight.rounds import countdown, gunfight
from frontier_desk.games.deadlands.fight.state import ActionCard, Gunfight
from frontier_desk.games.deadlands.procedures import ON_THE_BOARD
from frontier_desk.games.deadlands.rules import healing
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.fight.board import (
    Board,
    concealed,
    fight_edit,
    fighter_name,
    member_edit,
)
from frontier_desk.tabletop.layout.actions import Edit, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say


def _held_up_by(scene: Sheet) -> str:
    """Whoever has wounds or a decision waiting."""
    heroes = (scene.members[id] for id in gunfight(scene).ids)
    return next((hero.id for hero in heroes if hero.blows or hero.decisions), "")


def _hold_up(scene: Sheet, id: str) -> tuple[Text, list[Button]]:
    """What waits, and the ways to settle it, the usual one first."""
    hero = scene.members[id]
    if hero.blows:
        take = moves.rolls(id, say("{name} takes the wounds", name=hero.title), "take-wounds")
        return joined(map(harm.blow_text, hero.blows)), [take]
    decision = hero.decisions[0]
    dismiss = dismissal(decision)
    buttons = buttons_for(decision, fighter=id)
    return decision.name, [*buttons, replace(dismiss, act=member_edit(id, dismiss.act))]


def _hold_up_blocks(scene: Sheet, id: str) -> list[Block]:
    what, buttons = _hold_up(scene, id)
    note = say("may spend Fate Chips") if scene.members[id].blows else say("Still to settle")
    lines = [] if concealed(scene, id) else [[Name(what, tone="warning")]]
    return [TraitCard([fighter_name(scene, id, note)], lines, current=True), Buttons(buttons)]


def _in_order(scene: Sheet, cards: Sequence[ActionCard]) -> dict[str, list[ActionCard]]:
    """Each fighter's cards: by the next card, then those without one, then the fallen."""
    hands: dict[str, list[ActionCard]] = {}
    for card in cards:
        hands.setdefault(card.holder, []).append(card)
    rest = [id for id in gunfight(scene).ids if id not in hands]
    return hands | {id: [] for id in sorted(rest, key=lambda id: harm.is_down(scene.member(id)))}


def _is_won(scene: Sheet) -> bool:
    """One side is down, and has no shot left that fell at the same moment."""
    fight = gunfight(scene)
    playing = {card.holder for card in countdown(scene)}
    able = (f for f in fight.fighters if f.id in playing or not harm.is_down(scene.member(f.id)))
    sides = {fighter.side for fighter in fight.fighters}
    return fight.stage == "running" and {fighter.side for fighter in able} != sides


def _on_the_table(scene: Sheet) -> Remark:
    posse, marshal = (len(gunfight(scene).deck(side)) for side in ("posse", "opposition"))
    decks = say(
        "Cards left: {posse} for the posse, {marshal} for the Marshal.",
        posse=posse,
        marshal=marshal,
    )
    counts = {color: chips.marshals(scene, color) for color in COLORS}
    held = chips.listed(scene, counts)
    return Remark(
        joined([decks, say("The Marshal’s chips: {chips}.", chips=held) if held else ""], " ")
    )


def _patient(scene: Sheet, id: str) -> list[Cell]:
    sheet = scene.member(id)
    care: list[Cell] = []
    if sheet.character.blows:
        care = [moves.rolls(id, say("Chips against wounds"), "take-wounds")]
    elif harrowed.may_come_back(sheet):
        care = [moves.rolls(id, harrowed.COME_BACK.name, harrowed.COME_BACK.id)]
    elif sheet.character.status != "dead":
        name = say("Catch your breath")
        care = [
            moves.rolls(id, healing.DOCTOR.name, healing.DOCTOR.id),
            Button(name, member_edit(id, Edit(name, healing.catch_breath))),
        ]
    return [
        fighter_name(scene, id, joined([harm.plight(sheet), fighter_cards.wounds_in_words(sheet)])),
        *care,
    ]


class GunfightBoard(Board[Hero, Any]):
    fight_type = Gunfight
    procedures = ON_THE_BOARD

    def phase(self, scene: Sheet) -> Text:
        if gunfight(scene).stage != "running":
            return ""
        if id := _held_up_by(scene):
            hero = scene.members[id]
            if hero.blows:
                return say("{name} is hit", name=hero.title)
            return say("{name} has a roll to settle", name=hero.title)
        if card := next(iter(countdown(scene)), None):
            return say(
                "{name} on the {card}",
                name=scene.members[card.holder].title,
                card=card_name(card.card),
            )
        return say("every card is played")

    def screen(self, scene: Sheet) -> Sequence[Block]:
        stage, held_up = gunfight(scene).stage, _held_up_by(scene)
        cards = countdown(scene) if stage == "running" else []
        hands, acting = _in_order(scene, cards), cards[0].holder if cards else ""
        top: list[Block] = []
        if held_up:
            top = _hold_up_blocks(scene, held_up)
        elif cards:
            card = fighter_cards.acting(scene, hands.pop(acting))
            top = [card, Buttons(moves.on_turn(scene, cards[0]))]
        elif stage == "running":
            top = [Remark(say("Bleeding is counted as the next round is dealt."))]
        elif stage == "prepared":
            top = [Remark(say("Roll surprise for anyone caught unawares, then deal."))]
        rest = [fighter_cards.waiting(scene, id, hand, acting) for id, hand in hands.items()]
        if stage != "running":
            return [Section(say("Fighters"), [*top, *rest])]
        aside = say("click a card to play it now")
        return [
            Section(say("Now"), top),
            Section(say("The countdown"), [*rest, _on_the_table(scene)], aside),
        ]

    def next_step(self, scene: Sheet) -> Button:
        if id := _held_up_by(scene):
            _, (usual, *_) = _hold_up(scene, id)
            return replace(usual, look="primary")
        if id := next(iter(gunfight(scene).latecomers), ""):
            name = say("Deal {name} in", name=scene.members[id].title)
            return replace(moves.rolls(id, name, rounds.MORE_CARDS.id), look="primary")
        if _is_won(scene):
            end = fight_edit(say("End the fight"), lambda fight: fight.but(stage="finished"))
            return Button(end.name, end, "primary")
        if cards := countdown(scene):
            return replace(moves.obvious(scene, cards[0].holder), look="primary")
        name = say("Deal the next round") if gunfight(scene).round else say("Deal the first round")
        return Button(name, Roll(rounds.NEW_ROUND.id), "primary")

    def after_joining(self, scene: Sheet, id: str) -> Sheet:
        fight = gunfight(scene)
        if fight.stage != "running":
            return scene
        return scene.but(fight=fight.but(latecomers=(*fight.latecomers, id)))

    def before_leaving(self, scene: Sheet, id: str) -> Sheet:
        fight = gunfight(scene).seated(id)
        return scene.but(fight=fight.discarded(card for card in fight.cards if card.holder == id))

    def aftermath(self, scene: Sheet) -> Sequence[Block]:
        heroes = (scene.members[id] for id in gunfight(scene).ids if not concealed(scene, id))
        lines = [
            _patient(scene, hero.id)
            for hero in heroes
            if hero.wounds or hero.wind_lost or hero.blows
        ]
        return [Section(say("Patching up"), [Lines(lines)])] if lines else []
