"""The fight board: the countdown, and a card for each fighter."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands import (
    chips,
    derived,
    harm,
    harrowed,
    healing,
    moves,
    rounds,
    sheet_condition,
)
from frontier_desk.games.deadlands.gunfight import ActionCard, Gunfight
from frontier_desk.games.deadlands.hero import AREAS, COLORS, Hero, Sheet
from frontier_desk.games.deadlands.procedures import ON_THE_BOARD
from frontier_desk.games.deadlands.rounds import countdown, gunfight
from frontier_desk.tabletop.actions import Edit, Roll
from frontier_desk.tabletop.ammunition import ammunition_cell
from frontier_desk.tabletop.blocks import (
    Block,
    Button,
    Buttons,
    Cards,
    Cell,
    Lines,
    Name,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.board import (
    Board,
    concealed,
    condition_buttons,
    fighter_name,
    member_edit,
)
from frontier_desk.tabletop.cards import card_name
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.fight import Side
from frontier_desk.tabletop.fighter_cells import for_fighter
from frontier_desk.tabletop.messages import Text, joined, say, say_count

_SIDES: dict[Side, Text] = {"posse": say("The posse"), "opposition": say("The Marshal’s side")}
_COMING = 5


def _wounds_in_words(sheet: Sheet) -> Text:
    wounds = sheet.character.wounds
    return joined(
        say("{area}: {level}", area=name, level=derived.wound_level(sheet, wounds[area]).name)
        for area, name in AREAS.items()
        if wounds.get(area)
    )


def _waiting(scene: Sheet) -> str:
    """Whoever has to decide on chips against wounds."""
    return next((id for id in gunfight(scene).ids if scene.members[id].blows), "")


def _take_wounds(scene: Sheet, id: str) -> Button:
    name = say("{name} takes the wounds", name=scene.members[id].title)
    return moves.rolls(id, name, "take-wounds")


def _now(scene: Sheet, cards: Sequence[ActionCard]) -> Block:
    if id := _waiting(scene):
        blows = joined(map(harm.blow_text, scene.members[id].blows))
        head = [fighter_name(scene, id, say("may spend Fate Chips"))]
        return TraitCard(
            head, [[Name(blows, tone="warning"), _take_wounds(scene, id)]], current=True
        )
    if not cards:
        return Remark(say("Every card is played. Bleeding is counted as the next round is dealt."))
    card = cards[0]
    note = say("at the same moment") if card.certain else ""
    return TraitCard(
        [fighter_name(scene, card.holder, note), Cards(card_name(card.card), [card.card])],
        current=True,
    )


def _coming(scene: Sheet, cards: Sequence[ActionCard]) -> list[Block]:
    known = [card for card in cards[1:] if not concealed(scene, card.holder)]
    turns = tuple(
        say(
            "{name} on the {card}", name=scene.members[card.holder].title, card=card_name(card.card)
        )
        for card in known[:_COMING]
    )
    return [Remark(say("Then {turns}.", turns=turns))] if turns else []


def _hand(scene: Sheet, id: str) -> list[Cell]:
    fight = gunfight(scene)
    hand = fight.hand(id)
    if concealed(scene, id) or not hand:
        return []
    name = say("Action Cards for {name}", name=scene.members[id].title)
    return [Cards(name, [each.card for each in hand], lambda place: moves.act_now(hand[place]))]


def _numbers(scene: Sheet, id: str) -> list[list[Cell]]:
    sheet, sleeved = scene.member(id), gunfight(scene).sleeve(id)
    weapon, wind = moves.usual_weapon(sheet), derived.wind(sheet)
    held = sheet_condition.chips_in_print(sheet)
    line: list[Cell] = [Name(weapon.title, note=held)]
    if weapon.number("capacity") and sheet.find(weapon.id):
        line.append(for_fighter(id, ammunition_cell(sheet, weapon)))
    line += [
        Name(say("Wind, of {total}", total=wind.total), why=wind, tone="quiet"),
        for_fighter(id, sheet_condition.wind_input(sheet)),
    ]
    lines = [line]
    if hurts := _wounds_in_words(sheet):
        lines.append([Name(hurts, note=sheet_condition.state(sheet), tone="warning")])
    if sleeved:
        name = say("Up the sleeve")
        lines.append([Name(name), Cards(name, [sleeved.card])])
    return lines


def _fighter(scene: Sheet, id: str, acting: str) -> TraitCard:
    sheet = scene.member(id)
    head: list[Cell] = [fighter_name(scene, id, harm.plight(sheet))]
    lines = [] if concealed(scene, id) else _numbers(scene, id)
    *conditions, add_condition = condition_buttons(scene, id)
    if not harm.is_down(sheet):
        head += _hand(scene, id)
        conditions += [] if concealed(scene, id) else moves.out_of_turn(scene, id, acting)
    if gunfight(scene).stage == "prepared":
        conditions.append(moves.rolls(id, say("Surprise"), "surprise"))
    damage = replace(moves.rolls(id, say("Damage…"), "damage"), look="link")
    head += [damage, add_condition, moves.rulings(scene, id)]
    afflictions = joined(
        held.title for held in sheet.held("affliction") if held.text("ends") != "never"
    )
    if conditions or afflictions:
        lines.append([Name(afflictions, tone="quiet"), *conditions])
    return TraitCard(head, lines, current=id == acting)


def _side(scene: Sheet, side: Side, acting: str) -> list[Block]:
    fight = gunfight(scene)
    cards = [_fighter(scene, each.id, acting) for each in fight.fighters if each.side == side]
    left: Text = say_count(
        "{count} card in the deck", "{count} cards in the deck", len(fight.deck(side))
    )
    if side == "opposition":
        held = [(chips.chip(scene, color).name, chips.marshals(scene, color)) for color in COLORS]
        left = joined([left, *(joined([name, str(count)], " ") for name, count in held if count)])
    return [Section(_SIDES[side], cards, left)] if cards else []


def _best_doctor(scene: Sheet, patient: str) -> dict[str, Value]:
    fight = gunfight(scene)
    friends = (
        scene.member(each.id) for each in fight.fighters if each.side == fight.fighter(patient).side
    )
    doctors = [sheet for sheet in friends if sheet.taken("medicine") and not harm.is_down(sheet)]
    return (
        healing.doctor_of(max(doctors, key=lambda sheet: sheet.level("medicine")))
        if doctors
        else {}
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
            moves.rolls(id, say("Doctor"), healing.DOCTOR.id, **_best_doctor(scene, id)),
            Button(name, member_edit(id, Edit(name, healing.catch_breath))),
        ]
    return [fighter_name(scene, id, joined([harm.plight(sheet), _wounds_in_words(sheet)])), *care]


class GunfightBoard(Board[Hero]):
    fight_type = Gunfight
    procedures = ON_THE_BOARD

    def phase(self, scene: Sheet) -> Text:
        if gunfight(scene).stage != "running":
            return ""
        if id := _waiting(scene):
            return say("{name} is hit", name=scene.members[id].title)
        for card in countdown(scene)[:1]:
            return say(
                "{name} on the {card}",
                name=scene.members[card.holder].title,
                card=card_name(card.card),
            )
        return say("every card is played")

    def screen(self, scene: Sheet) -> Sequence[Block]:
        stage, cards = gunfight(scene).stage, countdown(scene)
        acting = cards[0].holder if cards and stage == "running" else ""
        blocks: list[Block] = []
        if stage == "running":
            buttons = moves.on_turn(scene, cards[0]) if cards and not _waiting(scene) else []
            turn = [_now(scene, cards), Buttons(buttons), *_coming(scene, cards)]
            blocks.append(
                Section(say("The countdown"), turn, say("click a card below to play it now"))
            )
        elif stage == "prepared":
            blocks.append(Remark(say("Roll surprise for anyone caught unawares, then deal.")))
        return [*blocks, *(block for side in _SIDES for block in _side(scene, side, acting))]

    def next_step(self, scene: Sheet) -> Button:
        if id := _waiting(scene):
            return replace(_take_wounds(scene, id), look="primary")
        for id in gunfight(scene).latecomers[:1]:
            name = say("Deal {name} in", name=scene.members[id].title)
            return replace(moves.rolls(id, name, rounds.MORE_CARDS.id), look="primary")
        for card in countdown(scene)[:1]:
            return replace(moves.obvious(scene, card.holder), look="primary")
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
