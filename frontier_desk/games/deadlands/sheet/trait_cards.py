"""The parts of the sheet for the deal, the Trait cards, Edges and Hindrances."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.character import GROUPS, Sheet, TraitDraw, traits
from frontier_desk.games.deadlands.core.checks import trait_of
from frontier_desk.games.deadlands.core.outcomes import in_turn
from frontier_desk.games.deadlands.core.traits import (
    aptitude_title,
    aptitudes,
    further_concentrations,
    natural_dice,
    shown_concentrations,
    stored_concentrations,
    titled,
    trait_dice,
)
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.games.deadlands.creation import problems as creation
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.problems import Budget
from frontier_desk.tabletop.dice.cards import JOKERS, card_name
from frontier_desk.tabletop.fields import Field, Values, choice, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Choose, Edit, Inspect, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cards,
    Cell,
    Columns,
    Dots,
    Input,
    Lines,
    Name,
    Remark,
    Score,
    Scores,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, minus, say
from frontier_desk.tabletop.rules.entries import Rating

_DOTS = 5


def count(sheet: Sheet, budget: Budget | None) -> Text:
    return budget.caption if budget and sheet.creating and sheet.medium == "screen" else ""


def flagged(sheet: Sheet, held: Held, note: Text = "") -> Name:
    """A pick's name, flagged also for the rules that only this game has."""
    name = common_blocks.pick_name(sheet, held, note)
    faults = creation.faults_by_spot(sheet).get(held.id) if sheet.medium == "screen" else None
    return replace(name, tone="warning", why=joined(faults, "\n")) if faults else name


def level_dots(sheet: Sheet, held: Held) -> Dots:
    """Past the fifth dot, the row grows one at a time."""
    room = held.level + (sheet.medium == "screen" and not sheet.creating)
    return replace(
        common_blocks.pick_dots(held),
        most=max(held.level, min(max(_DOTS, room), max(held.entry.levels))),
    )


def _card_input(sheet: Sheet, trait: Rating) -> Input:
    def caption(draw: TraitDraw) -> Text:
        return joined([deal.dice_of(draw).code, card_name(draw.card)])

    def put(card: str) -> Edit:
        return Edit(
            common_blocks.change_of(trait.name), partial(deal.place, trait=trait.id, card=card)
        )

    cards = {draw.card: caption(draw) for draw in sheet.character.deal if not draw.dropped}
    present = deal.placed(sheet).get(trait.id)
    name = say("Card for {trait}", trait=trait.name)
    return Input(choice(trait.id, name, {"": "—", **cards}, present.card if present else ""), put)


def _placing(sheet: Sheet, group: str) -> Lines:
    own = sheet.rules.group(group)
    return Lines([[Name(each.name, why=each.summary), _card_input(sheet, each)] for each in own])


def the_deal(sheet: Sheet) -> Section:
    draws = sheet.character.deal
    again = Button(say("Deal again"), Roll(deal.DEAL.id), "link")
    if not draws:
        hint = say("A card’s rank gives a Trait its die, and its suit the number of dice.")
        buttons = [
            Button(say("Deal twelve cards"), Roll(deal.DEAL.id, at_once=True), "primary"),
            Button(say("Enter a real draw"), Roll(deal.DEAL.id)),
        ]
        return Section(say("The deal"), [Remark(hint), Buttons(buttons)], anchor="deal")

    def drop(place: int) -> Edit:
        return Edit(say("Drop a card"), partial(deal.toggle_drop, draw=draws[place]))

    dropped = [draw.card for draw in draws if draw.dropped]
    cards = Cards(say("The deal"), [draw.card for draw in draws], drop, dropped)
    columns = [[_placing(sheet, group)] for group in GROUPS]
    rest = say("Place the rest for me")
    finish = Button(rest, Edit(rest, deal.finish), "link", enabled=len(deal.placed(sheet)) < 10)
    blocks: list[Block] = [Lines([[cards]]), Columns(columns), Buttons([finish, again])]
    if any(draw.card in JOKERS for draw in draws):
        blocks.insert(1, Remark(say("A Joker brings a Mysterious Past: ask the Marshal.")))
    aside = say("click two cards to drop them") if deal.drops_left(sheet) > 0 else ""
    return Section(say("The deal"), blocks, aside, "deal")


def points(sheet: Sheet) -> Section:
    allowed, spent = budgets.points_allowed(sheet), budgets.points_spent(sheet)
    left = Score(say("Points left"), minus(allowed.total - spent.total))
    hint = say("Points buy Aptitudes and Edges, and raise Traits at their Bounty prices.")
    scores = Scores([common_blocks.score(allowed), common_blocks.score(spent), left])
    return Section(say("Points"), [scores, Remark(hint)], anchor="points")


def _aptitude_lines(sheet: Sheet, held: Held) -> list[list[Cell]]:
    name = replace(flagged(sheet, held), text=aptitude_title(sheet, held))
    if sheet.medium != "screen":
        return [[name, Name(str(held.level))]]
    title = titled(held.entry, held.pick.detail)
    roll = replace(name, text=title, act=Roll("check", {"what": held.id}))
    trait = trait_of(sheet, held.text("trait"), "")
    dice = trait_dice(sheet, trait)._replace(dice=held.level).code if trait and held.level else "…"
    hint = say("Change or remove {name}", name=title)
    edit = Name(dice, Inspect(held.id), why=hint, tone="quiet")
    lines: list[list[Cell]] = [[roll, edit, level_dots(sheet, held)]]
    for each in further_concentrations(sheet, held):
        further = say("and {name}", name=shown_concentrations(held.entry, each.pick.detail))
        lines.append([replace(flagged(sheet, each), text=further, tone="quiet")])
    return lines


def _level_menu(sheet: Sheet, rating: Rating, name: Text) -> Field:
    levels = range(rating.least, rating.most + 1)
    names = {str(level): sheet.game.level_name(sheet, rating, level) for level in levels}
    return choice(rating.id, name, names, str(sheet.rating(rating.id)))


def _raising(sheet: Sheet, trait: Rating) -> Ask:
    name, count = common_blocks.change_of(trait.name), sheet.rules.ratings[f"{trait.id}-dice"]
    fields = [
        _level_menu(sheet, count, say("Number of dice")),
        _level_menu(sheet, trait, say("Die type")),
    ]

    def buy(answers: Values) -> Edit:
        steps = (
            partial(ledger.set_rating, id=field.id, level=int(answers.text(field.id)))
            for field in fields
            if answers.text(field.id) != field.default
        )
        return Edit(name, in_turn(*steps))

    return Ask(name, fields, buy)


def _trait_head(sheet: Sheet, trait: Rating) -> list[Cell]:
    natural, rolled = natural_dice(sheet, trait.id), trait_dice(sheet, trait.id)
    note = say("now {dice}", dice=rolled.code) if rolled != natural else ""
    name = common_blocks.rating_name(sheet, trait.id, Roll("check", {"what": trait.id}), note)
    if sheet.medium != "screen":
        return [name, Name("" if sheet.medium == "blank" else natural.code)]
    if sheet.character.mode == "free":
        die = _level_menu(sheet, trait, say("{trait} die", trait=trait.name))
        set_step = common_blocks.set_rating(sheet, trait.id)
        count = common_blocks.rating_number(sheet, f"{trait.id}-dice")
        return [name, count, Input(die, lambda step: set_step(int(step)))]
    return [
        name,
        Name(natural.code, _raising(sheet, trait), why=common_blocks.change_of(trait.name)),
    ]


def _unlearned_lines(sheet: Sheet, trait: str) -> list[list[Cell]]:
    """On a blank sheet, every Aptitude is there to be pencilled in."""
    entries = [
        each for each in sheet.rules.offered("aptitude") if each.values.text("trait") == trait
    ]
    return [[Name(each.name), Name(str(each.values.number("free") or ""))] for each in entries]


def _trait_card(sheet: Sheet, trait: Rating) -> TraitCard:
    own = sorted(
        (held for held in aptitudes(sheet) if held.text("trait") == trait.id),
        key=lambda held: held.entry.id,
    )
    lines = [line for held in own for line in _aptitude_lines(sheet, held)]
    in_play = sheet.medium == "screen" and not sheet.creating
    untrained = [] if in_play else _unlearned_lines(sheet, trait.id)
    if sheet.medium == "blank":
        lines = untrained
    elif untrained and sheet.medium == "screen":
        add = Choose("aptitude", {"trait": trait.id})
        lines.append([Button(say("Add a {trait} Aptitude", trait=trait.name), add, "link")])
    roomy = trait.group == "corporeal" or len(lines) < 2
    spare = int(sheet.medium == "paper" and bool(untrained) and roomy)
    return TraitCard(_trait_head(sheet, trait), lines, spare)


def trait_cards(sheet: Sheet, group: str) -> Section:
    cards = [_trait_card(sheet, trait) for trait in sheet.rules.group(group)]
    return Section(GROUPS[group], cards)


def _add_concentration(sheet: Sheet) -> Button:
    name = say("Add a concentration")
    related = {held.entry.id: held.entry for held in aptitudes(sheet) if held.flag("related")}

    def add(answers: Values) -> Edit:
        aptitude = related[answers.text("aptitude")]
        detail = stored_concentrations(aptitude, answers.text("name"))
        pick = Pick(
            sheet.rules.entries["concentration"], 1, detail, fields={"aptitude": aptitude.id}
        )
        return Edit(name, lambda sheet: ledger.take(sheet, pick))

    names = {id: entry.name for id, entry in related.items()}
    fields = [choice("aptitude", say("Aptitude"), names), words("name", say("Concentration"))]
    price = sheet.options.number("concentration-price")
    summary = say("It shares the Aptitude’s level, and costs {price}.", price=price)
    return Button(name, Ask(name, fields, add, summary), "link", enabled=bool(related))


def other_aptitudes(sheet: Sheet) -> list[Block]:
    """Those that no Trait card holds, and concentrations that have lost their Aptitude."""
    ids = {trait.id for trait in traits(sheet.rules)}
    loose = [held for held in aptitudes(sheet) if held.text("trait") not in ids]
    lines = [line for held in loose for line in _aptitude_lines(sheet, held)]
    lines += [
        [flagged(sheet, held)]
        for held in sheet.held("concentration")
        if not sheet.taken(held.text("aptitude"))
    ]
    blocks: list[Block] = [TraitCard([Name(say("Trait varies"))], lines)] if lines else []
    add = Button(say("Add an Aptitude"), Choose("aptitude"), "link")
    return [*blocks, *common_blocks.on_screen(sheet, Buttons([add, _add_concentration(sheet)]))]


def rated_line(sheet: Sheet, held: Held) -> list[Cell]:
    name = flagged(sheet, held)
    if sheet.medium == "screen" and len(held.entry.levels) > 1:
        return [name, common_blocks.pick_dots(held)]
    return [name, Name(str(held.level or ""))]


def edges(sheet: Sheet) -> Section:
    lines = Lines(
        [rated_line(sheet, held) for held in sheet.held("edge")],
        spare=common_blocks.spare(sheet, 1, 7),
    )
    add = Button(
        say("Add an Edge"),
        Choose("edge"),
        "link",
        say("Arcane Backgrounds and Harrowed are here too."),
    )
    return Section(say("Edges"), [lines, Buttons([add])], anchor="edges")


def hindrances(sheet: Sheet) -> Section:
    held = sheet.held("hindrance", "harrowed-hindrance")
    lines = Lines(
        [rated_line(sheet, each) for each in held], spare=common_blocks.spare(sheet, 1, 7)
    )
    budget = budgets.hindrances(sheet)
    counted = count(sheet, replace(budget, spent=min(budget.spent, budget.allowed)))
    add = common_blocks.add_button(say("Add a Hindrance"), "hindrance")
    return Section(budget.name, [lines, add], counted, budget.anchor)
