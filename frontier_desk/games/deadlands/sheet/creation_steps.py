"""The sections that show only during creation: the deal, and the points."""

from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.traits import TRAIT_GROUPS, all_traits
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.games.deadlands.creation.deal import DealTraits
from frontier_desk.games.deadlands.creation.quick_start import fill_in, hero_archetypes
from frontier_desk.games.deadlands.sheet.cells import roll_link
from frontier_desk.tabletop.dice.cards import BLACK_JOKER, RED_JOKER, card_name
from frontier_desk.tabletop.fields import choice
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Edit, Menu, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cards,
    Cell,
    Columns,
    Input,
    Lines,
    Name,
    Remark,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, minus, say
from frontier_desk.tabletop.rules.entries import Rating


def _card_input(sheet: Sheet, trait: Rating) -> Input:
    def put(card: str) -> Edit:
        change = partial(deal.place, trait=trait.id, card=card)
        return Edit(common_blocks.change_of(trait.name), change)

    cards: dict[str, Text] = {"": "—"}
    present = ""
    for draw in sheet.character.deal:
        if not draw.dropped:
            cards[draw.card] = joined([deal.dice_of(draw).code, card_name(draw.card)])
        if draw.trait == trait.id:
            present = draw.card
    name = say("Card for {trait}", trait=trait.name)
    return Input(choice(trait.id, name, cards, present), put)


def _placing_lines(sheet: Sheet, group: str) -> Lines:
    lines: list[list[Cell]] = []
    for trait in sheet.rules.group(group):
        lines.append([Name(trait.name, why=trait.summary), _card_input(sheet, trait)])
    return Lines(lines)


def _before_the_deal() -> list[Block]:
    hint = say("A card’s rank gives a Trait its die, and its suit the number of dice.")
    buttons = [
        Button(say("Deal twelve cards"), Roll(DealTraits.procedure_id, at_once=True), "primary"),
        Button(say("Enter a real draw"), Roll(DealTraits.procedure_id)),
    ]
    return [Remark(hint), Buttons(buttons)]


def _quick_start(sheet: Sheet) -> list[Button]:
    ways = []
    for archetype in hero_archetypes(sheet):
        name = say("Fill in as {archetype}", archetype=archetype.name)
        ways.append((archetype.name, Edit(name, partial(fill_in, archetype=archetype))))
    if not ways:
        return []
    hint = say("Places the cards, spends the points and buys gear. What you have chosen stays.")
    return [Button(say("Fill in the rest as…"), Menu(ways), why=hint)]


def deal_section(sheet: Sheet) -> Section:
    """The twelve cards, and a menu of them for each Trait."""
    title = say("The deal")
    draws = sheet.character.deal
    if not draws:
        return Section(title, _before_the_deal(), anchor="deal")

    def drop(place: int) -> Edit:
        return Edit(say("Drop a card"), partial(deal.toggle_drop, draw=draws[place]))

    cards = [draw.card for draw in draws]
    dropped = [draw.card for draw in draws if draw.dropped]
    blocks: list[Block] = [Lines([[Cards(title, cards, drop, dropped)]])]
    if RED_JOKER in cards or BLACK_JOKER in cards:
        blocks.append(Remark(say("A Joker brings a Mysterious Past: ask the Marshal.")))
    name = say("Place the rest for me")
    is_open = len(deal.placed(sheet)) < len(all_traits(sheet.rules))
    place = Button(name, Edit(name, deal.place_the_rest), enabled=is_open)
    again = roll_link(DealTraits, say("Deal again"))
    blocks.append(Buttons([place, *_quick_start(sheet), again]))
    blocks.append(Columns([[_placing_lines(sheet, group)] for group in TRAIT_GROUPS]))
    aside = say("click two cards to drop them") if deal.drops_left(sheet) > 0 else ""
    return Section(title, blocks, aside, "deal")


def points_section(sheet: Sheet) -> Section:
    """The points allowed, spent and left."""
    allowed = budgets.points_allowed(sheet)
    spent = budgets.points_spent(sheet)
    left = Score(say("Points left"), minus(allowed.total - spent.total))
    scores = Scores([common_blocks.score(allowed), common_blocks.score(spent), left])
    hint = say("Points buy Aptitudes and Edges, and raise Traits at their Bounty prices.")
    return Section(say("Points"), [scores, Remark(hint)], anchor="points")
