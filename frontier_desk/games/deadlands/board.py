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
from frontier_desk.tabletop.messages import Text, joined, say

_SIDES: dict[Side, Text] = {"posse": say("posse"), "opposition": say("opposition")}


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


def _hit(scene: Sheet, id: str) -> TraitCard:
    blows = joined(map(harm.blow_text, scene.members[id].blows))
    head = [fighter_name(scene, id, say("may spend Fate Chips"))]
    return TraitCard(head, [[Name(blows, tone="warning"), _take_wounds(scene, id)]], current=True)


def _hand(scene: Sheet, id: str, cards: Sequence[ActionCard]) -> list[Cell]:
    """Players see only the card that an NPC is playing."""
    hand = [card for card in (cards[:1] if concealed(scene, id) else cards) if card.holder == id]
    if not hand:
        return []
    name = say("Action Cards for {name}", name=scene.members[id].title)
    return [Cards(name, [each.card for each in hand], lambda place: moves.act_now(hand[place]))]


def _numbers(scene: Sheet, id: str) -> list[list[Cell]]:
    sheet, sleeved = scene.member(id), gunfight(scene).sleeve(id)
    weapon, wind = moves.usual_weapon(sheet), derived.wind(sheet)
    held = chips.in_words(sheet)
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


def _fighter(scene: Sheet, id: str, cards: Sequence[ActionCard]) -> TraitCard:
    fight, sheet, acting = gunfight(scene), scene.member(id), cards[0].holder if cards else ""
    together = say("at the same moment") if id == acting and cards[0].certain else ""
    standing = joined([_SIDES[fight.fighter(id).side], harm.plight(sheet), together])
    lines = [] if concealed(scene, id) else _numbers(scene, id)
    *buttons, add_condition = condition_buttons(scene, id)
    if not (harm.is_down(sheet) or concealed(scene, id)):
        buttons += moves.out_of_turn(scene, id, acting)
    passing = joined(
        held.title for held in sheet.held("affliction") if held.text("ends") != "never"
    )
    if buttons or passing:
        lines.append([Name(passing, tone="quiet"), *buttons])
    links = [moves.rolls(id, say("Damage…"), "damage"), add_condition, moves.rulings(scene, id)]
    if fight.stage == "prepared":
        links.insert(0, moves.rolls(id, say("Surprise…"), "surprise"))
    head = [fighter_name(scene, id, standing), *_hand(scene, id, cards)]
    head += [replace(link, look="link") for link in links]
    return TraitCard(head, lines, current=id == acting and not _waiting(scene))


def _in_order(scene: Sheet, cards: Sequence[ActionCard]) -> list[str]:
    """By their next card, then those without one, then the fallen."""
    rest = sorted(gunfight(scene).ids, key=lambda id: harm.is_down(scene.member(id)))
    return list(dict.fromkeys([*(card.holder for card in cards), *rest]))


def _on_the_table(scene: Sheet) -> Remark:
    posse, marshal = (len(gunfight(scene).deck(side)) for side in _SIDES)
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


def _best_doctor(scene: Sheet, patient: str) -> dict[str, Value]:
    fight = gunfight(scene)
    friends = (
        scene.member(each.id) for each in fight.fighters if each.side == fight.fighter(patient).side
    )
    doctors = [sheet for sheet in friends if sheet.taken("medicine") and not harm.is_down(sheet)]
    best = max(doctors, key=lambda sheet: sheet.level("medicine"), default=None)
    return healing.doctor_of(best) if best else {}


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
        if card := next(iter(countdown(scene)), None):
            return say(
                "{name} on the {card}",
                name=scene.members[card.holder].title,
                card=card_name(card.card),
            )
        return say("every card is played")

    def screen(self, scene: Sheet) -> Sequence[Block]:
        stage = gunfight(scene).stage
        cards = countdown(scene) if stage == "running" else []
        blocks: list[Block] = [_fighter(scene, id, cards) for id in _in_order(scene, cards)]
        if stage == "prepared":
            blocks.append(Remark(say("Roll surprise for anyone caught unawares, then deal.")))
        if stage != "running":
            return [Section(say("Fighters"), blocks)]
        if id := _waiting(scene):
            blocks.insert(0, _hit(scene, id))
        elif cards:
            blocks.insert(1, Buttons(moves.on_turn(scene, cards[0])))
        else:
            blocks.insert(0, Remark(say("Bleeding is counted as the next round is dealt.")))
        aside = say("click a card to play it now")
        return [Section(say("The countdown"), [*blocks, _on_the_table(scene)], aside)]

    def next_step(self, scene: Sheet) -> Button:
        if id := _waiting(scene):
            return replace(_take_wounds(scene, id), look="primary")
        if id := next(iter(gunfight(scene).latecomers), ""):
            name = say("Deal {name} in", name=scene.members[id].title)
            return replace(moves.rolls(id, name, rounds.MORE_CARDS.id), look="primary")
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
