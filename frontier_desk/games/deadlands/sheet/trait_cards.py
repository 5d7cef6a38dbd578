"""A card for each Trait with its Aptitudes, and the lists of Edges and Hindrances."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.outcomes import in_turn
from frontier_desk.games.deadlands.core.picks import Aptitude, Concentration, picks_of
from frontier_desk.games.deadlands.core.traits import (
    TRAIT_GROUPS,
    aptitude_for,
    aptitude_title,
    aptitudes,
    further_concentrations,
    natural_dice,
    shown_concentrations,
    stored_concentrations,
    titled,
    trait_dice,
    trait_or,
)
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.games.deadlands.rules.rolls import PlainCheck
from frontier_desk.games.deadlands.sheet.cells import flagged_name, level_dots
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.fields import Field, Values, choice, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Choose, Edit, Inspect, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Input,
    Lines,
    Name,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.layout.gear import in_columns
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.stored import new_id

_COMMON_APTITUDES = (
    "shootin: pistol; shootin: rifle; dodge; fightin: brawlin’; horse-ridin; quick-draw: pistol;"
    "scrutinize; trackin; overawe; persuasion; bluff; gamblin; guts"
)


def _aptitude_lines(sheet: Sheet, held: Held) -> list[list[Cell]]:
    """The Aptitude's own line, and on screen one for each further concentration."""
    name = flagged_name(sheet, held)
    if sheet.medium != "screen":
        return [[replace(name, text=aptitude_title(sheet, held)), Name(str(held.level))]]
    title = titled(held.entry, held.pick.detail)
    roll = replace(name, text=title, act=Roll(PlainCheck.procedure_id, {"what": held.id}))
    trait = trait_or(sheet, Aptitude.of(held).trait, "")
    dice = "…"
    if trait and held.level:
        dice = trait_dice(sheet, trait)._replace(dice=held.level).code
    hint = say("Change or remove {name}", name=title)
    edit = Name(dice, Inspect(held.id), why=hint, tone="quiet")
    lines: list[list[Cell]] = [[roll, edit, level_dots(sheet, held)]]
    for further in further_concentrations(sheet, held):
        text = say("and {name}", name=shown_concentrations(held.entry, further.pick.detail))
        lines.append([replace(flagged_name(sheet, further), text=text, tone="quiet")])
    return lines


def _level_menu(sheet: Sheet, rating: Rating, name: Text) -> Field:
    levels = range(rating.least, rating.most + 1)
    names = {str(level): sheet.game.level_name(sheet, rating, level) for level in levels}
    return choice(rating.id, name, names, str(sheet.rating(rating.id)))


def _raising_form(sheet: Sheet, trait: Rating) -> Ask:
    name = common_blocks.change_of(trait.name)
    fields = [
        _level_menu(sheet, sheet.rules.ratings[f"{trait.id}-dice"], say("Number of dice")),
        _level_menu(sheet, trait, say("Die type")),
    ]

    def buy(answers: Values) -> Edit:
        changes = []
        for field in fields:
            level = answers.text(field.id)
            if level != field.default:
                changes.append(partial(ledger.set_rating, id=field.id, level=int(level)))
        return Edit(name, in_turn(*changes))

    return Ask(name, fields, buy)


def _trait_head(sheet: Sheet, trait: Rating) -> list[Cell]:
    natural = natural_dice(sheet, trait.id)
    rolled = trait_dice(sheet, trait.id)
    note = say("now {dice}", dice=rolled.code) if rolled != natural else ""
    roll = Roll(PlainCheck.procedure_id, {"what": trait.id})
    name = common_blocks.rating_name(sheet, trait.id, roll, note)
    if sheet.medium == "blank":
        return [name, Name("")]
    if sheet.medium == "paper":
        return [name, Name(natural.code)]
    if sheet.character.mode != "free":
        hint = common_blocks.change_of(trait.name)
        return [name, Name(natural.code, _raising_form(sheet, trait), why=hint)]
    count = common_blocks.rating_number(sheet, f"{trait.id}-dice")
    die = _level_menu(sheet, trait, say("{trait} die", trait=trait.name))
    set_step = common_blocks.set_rating(sheet, trait.id)
    return [name, count, Input(die, lambda step: set_step(int(step)))]


def _lines_to_pencil(sheet: Sheet, trait: Rating) -> list[list[Cell]]:
    """Every Aptitude that goes with a Trait, with its free level."""
    lines: list[list[Cell]] = []
    for entry in sheet.rules.offered("aptitude"):
        aptitude = Aptitude.of_entry(entry)
        if aptitude.trait == trait.id:
            lines.append([Name(entry.name), Name(str(aptitude.free or ""))])
    return lines


def _suggested(sheet: Sheet) -> Sequence[Held]:
    """During creation, the screen offers the Aptitudes that most heroes want."""
    if sheet.creating and sheet.medium == "screen":
        return _untaken_common_aptitudes(sheet)
    return ()


@remembered
def _untaken_common_aptitudes(sheet: Sheet) -> list[Held]:
    found = []
    for pick in listed_picks(sheet.rules, ["aptitude"], _COMMON_APTITUDES):
        if not aptitude_for(sheet, pick.entry.id, pick.detail):
            found.append(sheet.resolve(pick))
    return found


def _suggested_line(sheet: Sheet, aptitude: Held) -> list[Cell]:
    """A click on a dot takes it at that level."""
    title = titled(aptitude.entry, aptitude.pick.detail)

    def take(level: int) -> Edit:
        pick = aptitude.pick.but(level=max(1, level), id=new_id())
        return Edit(say("Add {name}", name=title), partial(ledger.take, pick=pick))

    dots = replace(level_dots(sheet, aptitude), value=0, least=0, set=take)
    return [Name(title, why=aptitude.entry.summary, tone="quiet"), Name(""), dots]


def _place_on_card(aptitude: Held) -> tuple[str, str]:
    return aptitude.entry.id, aptitude.pick.detail


def _trait_card(sheet: Sheet, trait: Rating) -> TraitCard:
    head = _trait_head(sheet, trait)
    if sheet.medium == "blank":
        return TraitCard(head, _lines_to_pencil(sheet, trait))
    lines = []
    listed = [*aptitudes(sheet), *_suggested(sheet)]
    own = [held for held in listed if Aptitude.of(held).trait == trait.id]
    for held in sorted(own, key=_place_on_card):
        if sheet.find(held.id):
            lines += _aptitude_lines(sheet, held)
        else:
            lines.append(_suggested_line(sheet, held))
    if sheet.medium == "paper":
        has_room = trait.group == "corporeal" or len(lines) < 2
        if has_room and _lines_to_pencil(sheet, trait):
            return TraitCard(head, lines, spare=1)
    elif sheet.creating and _lines_to_pencil(sheet, trait):
        add = Choose("aptitude", {"trait": trait.id})
        lines.append([Button(say("Add a {trait} Aptitude", trait=trait.name), add, "link")])
    return TraitCard(head, lines)


def _add_concentration(sheet: Sheet) -> Button:
    name = say("Add a concentration")
    related = {held.entry.id: held.entry for held in aptitudes(sheet) if Aptitude.of(held).related}

    def add(answers: Values) -> Edit:
        aptitude = related[answers.text("aptitude")]
        detail = stored_concentrations(aptitude, answers.text("name"))
        entry = sheet.rules.entries["concentration"]
        pick = Pick(entry, detail=detail, fields={"aptitude": aptitude.id})
        return Edit(name, partial(ledger.take, pick=pick))

    names = {id: entry.name for id, entry in related.items()}
    fields = [choice("aptitude", say("Aptitude"), names), words("name", say("Concentration"))]
    price = sheet.options.number("concentration-price")
    summary = say("It shares the Aptitude’s level, and costs {price}.", price=price)
    return Button(name, Ask(name, fields, add, summary), "link", enabled=bool(related))


def _lines_without_a_trait(sheet: Sheet) -> list[list[Cell]]:
    """Aptitudes that no Trait card holds, and concentrations that have lost their Aptitude."""
    lines = []
    for held in aptitudes(sheet):
        if not trait_or(sheet, Aptitude.of(held).trait, ""):
            lines += _aptitude_lines(sheet, held)
    for concentration in picks_of(sheet, Concentration):
        if not sheet.taken(concentration.aptitude):
            lines.append([flagged_name(sheet, concentration.held)])
    return lines


def _group_section(sheet: Sheet, group: str) -> Section:
    cards = [_trait_card(sheet, trait) for trait in sheet.rules.group(group)]
    return Section(TRAIT_GROUPS[group], cards)


def corporeal_column(sheet: Sheet) -> list[Block]:
    """Being the shorter, it also takes the Aptitudes whose Trait varies."""
    blocks: list[Block] = [_group_section(sheet, "corporeal")]
    if lines := _lines_without_a_trait(sheet):
        blocks.append(TraitCard([Name(say("Trait varies"))], lines))
    if sheet.medium == "screen":
        add = Button(say("Add an Aptitude"), Choose("aptitude"), "link")
        blocks.append(Buttons([add, _add_concentration(sheet)]))
    return blocks


def mental_column(sheet: Sheet) -> list[Block]:
    """The five mental Traits."""
    return [_group_section(sheet, "mental")]


def traits_section(sheet: Sheet, group: str) -> Section:
    """Five of a creature's Traits, a line each."""
    lines = [_trait_head(sheet, trait) for trait in sheet.rules.group(group)]
    return Section(TRAIT_GROUPS[group], [Lines(lines)])


def aptitudes_section(sheet: Sheet) -> Section:
    """A creature's few Aptitudes, apart from their Traits."""
    lines = []
    for held in aptitudes(sheet):
        lines += _aptitude_lines(sheet, held)
    spare = common_blocks.spare(sheet, filled=0, blank=3)
    add = common_blocks.add_button(say("Add an Aptitude"), "aptitude")
    return Section(say("Aptitudes"), [in_columns(lines, 2, spare), add])


def _rated_lines(sheet: Sheet, *kinds: str) -> Lines:
    lines: list[list[Cell]] = []
    for held in sheet.held(*kinds):
        level: Cell = Name(str(held.level or ""))
        if sheet.medium == "screen" and len(held.entry.levels) > 1:
            level = common_blocks.pick_dots(held)
        lines.append([flagged_name(sheet, held), level])
    return Lines(lines, spare=common_blocks.spare(sheet, 1, 7))


def edges_section(sheet: Sheet) -> Section:
    """Each Edge with its points."""
    hint = say("Arcane Backgrounds and Harrowed are here too.")
    add = Button(say("Add an Edge"), Choose("edge"), "link", hint)
    return Section(say("Edges"), [_rated_lines(sheet, "edge"), Buttons([add])], anchor="edges")


def hindrances_section(sheet: Sheet) -> Section:
    """Its caption counts only the points that they give."""
    lines = _rated_lines(sheet, "hindrance", "harrowed-hindrance")
    budget = budgets.hindrances(sheet)
    caption = common_blocks.budget_caption(
        sheet, replace(budget, spent=min(budget.spent, budget.allowed))
    )
    add = common_blocks.add_button(say("Add a Hindrance"), "hindrance")
    return Section(budget.name, [lines, add], caption, budget.anchor)
