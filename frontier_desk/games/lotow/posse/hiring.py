"""The edits of the posse builder: hiring, arming, grouping, pricing and dismissing."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from frontier_desk.games.lotow import creation
from frontier_desk.games.lotow.character import Figure, Sheet, figure_of
from frontier_desk.games.lotow.posse import members, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.messages import Text, joined, render, say
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

_DISMISSAL = choice(
    "dismiss",
    say("Dismiss instead"),
    {"": say("No"), "trash": say("To the trash"), "cast": say("But keep in the cast")},
)


def price_tag(entry: Entry) -> Text:
    price, cheaper = entry.values.maybe("price"), entry.values.maybe("cheap-price")
    if price is None:
        return say("no price yet")
    if cheaper is None or not entry.values.text("cheap-list"):
        return profile.dollars(price)
    return say("${dollars}, some henchmen ${less}", dollars=price, less=cheaper)


def _menu(entries: Iterable[Entry]) -> dict[str, Text]:
    return {entry.id: joined([entry.name, price_tag(entry)]) for entry in entries}


def on_sale(rules: Rules, *kinds: str) -> list[Entry]:
    """What one figure can be given."""
    entries = (entry for kind in kinds for entry in rules.offered(kind))
    return [entry for entry in entries if not entry.banned and not Weapon.of_entry(entry).is_crewed]


def hireable(sheet: Sheet) -> list[Entry]:
    types = sheet.rules.offered("type")
    return [entry for entry in types if not entry.banned and creation.may_hire(sheet, entry)]


def with_list(sheet: Sheet, entry: Entry) -> Sheet:
    return profile.without(sheet, "list").with_pick(Pick(entry))


def recruit(sheet: Sheet, entry: Entry, name: str, kit: Iterable[Entry], unit: str = "") -> Sheet:
    """The posse with one more figure."""
    boss = sheet.character
    blank = Figure(
        name=name,
        role=boss.role,
        mode=boss.mode,
        faction=boss.name,
        visibility=boss.visibility,
        unit=unit,
    )
    figure = profile.outfit(sheet.with_character(blank), entry)
    for item in kit:
        figure = figure.with_pick(Pick(item))
    sheet = sheet.with_member(figure.character).changed(members=(*boss.members, blank.id))
    return treasury.settled_in_play(sheet)


def take_on(id: str) -> Edit:
    def change(sheet: Sheet) -> Sheet:
        figure_of(sheet.member(id))
        return sheet.changed(members=tuple(dict.fromkeys((*sheet.character.members, id))))

    return Edit(say("Take a figure into the posse"), change)


def _numbered(sheet: Sheet, stem: str) -> str:
    taken = {figure.character.name for figure in members.members(sheet)}
    return next(name for place in count(1) if (name := f"{stem} {place}") not in taken)


@lru_cache(maxsize=8)
def _weapon_fields(rules: Rules) -> tuple[Field, Field]:
    weapons = {"": say("None"), **_menu(on_sale(rules, "weapon"))}
    first = choice("weapon", say("Weapon"), weapons, "sixgun")
    return first, choice("second", say("Second weapon"), weapons)


def hire(sheet: Sheet, types: Sequence[Entry], name: Text, *, many: int = 1, unit: str = "") -> Ask:
    """One question for a type, a name or a group, and weapons."""
    fields: list[Field] = [choice("type", say("Type"), _menu(types))] if len(types) > 1 else []
    fields.append(words("name", say("Name"), summary=say("Blank takes the type’s name.")))
    if any(entry.values.text("rank") == "henchman" for entry in types):
        hint = say("A unit acts on one card. Several hired together form one.")
        fields.append(number("count", say("How many"), many, 1, 20))
        fields.append(words("unit", say("Unit"), unit, summary=hint))
    fields += _weapon_fields(sheet.rules)

    def hire_them(sheet: Sheet, answers: Values) -> Sheet:
        entries = sheet.rules.entries
        entry = entries.get(answers.text("type"), types[0])
        kit = [entries[id] for id in map(answers.text, ("weapon", "second")) if id in entries]
        stem, many = answers.text("name") or render(entry.name), answers.number("count") or 1
        group = answers.text("unit") or (render(say("{name} unit", name=stem)) if many > 1 else "")
        for _ in range(many):
            alone = many == 1 and (answers.text("name") or not Roster(sheet).count(entry.id))
            sheet = recruit(sheet, entry, stem if alone else _numbered(sheet, stem), kit, group)
        return sheet

    return Ask(name, fields, lambda answers: Edit(name, lambda sheet: hire_them(sheet, answers)))


def crewed_by(sheet: Sheet, machine_id: str, unit: str) -> Sheet:
    return sheet.with_pick(sheet.get(machine_id).pick.but(detail=unit))


def hire_crew(roster: Roster, machine: Held, types: Sequence[Entry]) -> Ask:
    """Hires the men that a gun or a vehicle lacks, and posts their unit to it."""
    name = say("Hire a crew for {name}", name=machine.entry.name)
    unit = machine.pick.detail or render(say("{name} crew", name=machine.entry.name))
    if not machine.pick.detail and roster.unit(unit):
        unit = next(free for place in count(2) if not roster.unit(free := f"{unit} {place}"))
    lacking = max(1, machine.number("crew") - len(roster.crew(machine)))
    asked = hire(roster.sheet, types, name, many=lacking, unit=unit)

    def post(answers: Values) -> Edit:
        named = answers.text("unit") or unit
        hiring = asked.then(Values({**answers.given, "unit": named}))
        assert isinstance(hiring, Edit)
        return Edit(name, lambda sheet: crewed_by(hiring.change(sheet), machine.id, named))

    return Ask(name, asked.fields, post)


def dismiss(sheet: Sheet, id: str, *, trash: bool = False) -> Sheet:
    """Until a living figure is paid for, it is as if it had never been hired."""
    is_lost = sheet.members[id].status != "alive"
    sheet = treasury.settled(sheet) if is_lost else treasury.settled_in_play(sheet)
    sheet = sheet.changed(members=tuple(each for each in sheet.character.members if each != id))
    if not trash:
        return sheet
    return sheet.but(members={key: each for key, each in sheet.members.items() if key != id})


def _refitted(figure: Sheet, answers: Values, dropped: str) -> Sheet:
    if held := figure.taken(dropped):
        figure = figure.with_character(figure.character.without_pick(held.id))
    if entry := figure.rules.entries.get(answers.text("add")):
        figure = profile.without(figure, "mount") if entry.kind == "mount" else figure
        figure = figure.with_pick(Pick(entry))
    return figure.changed(unit=answers.text("unit"))


def refit(roster: Roster, figure: Sheet, stock: Field) -> Ask:
    """Buys, drops, regroups or dismisses without leaving the roster."""
    name, id = say("Change {name}", name=figure.character.title), figure.character.id
    owned = {held.entry.id: held.title for held in figure.held(*profile.KIT)}
    fields = [
        stock,
        choice("drop", say("Give up"), {"": say("Nothing"), **owned}),
        words("unit", say("Unit"), figure_of(figure).unit),
    ]
    group = [mate.character.id for mate in roster.group_of(figure)]
    if len(group) > 1:
        fields.append(flag("group", say("The same for the whole group"), True))
    fields.append(_DISMISSAL)

    def change(sheet: Sheet, answers: Values) -> Sheet:
        if answers.flag("dismiss"):
            return dismiss(sheet, id, trash=answers.text("dismiss") == "trash")
        sheet = treasury.settled_in_play(sheet)
        for each in group if answers.flag("group") else [id]:
            sheet = sheet.on_member(each, lambda own: _refitted(own, answers, answers.text("drop")))
        return treasury.settled_in_play(sheet)

    return Ask(name, fields, lambda answers: Edit(name, lambda sheet: change(sheet, answers)))


@lru_cache(maxsize=8)
def stock_field(rules: Rules) -> Field:
    wares = _menu(on_sale(rules, "weapon", "mount", "gear"))
    return choice("add", say("Buy"), {"": say("Nothing"), **wares})


def set_prices(entries: Sequence[Entry]) -> Ask:
    name = say("Set the prices")

    def change(sheet: Sheet, answers: Values) -> Sheet:
        rules = sheet.rules
        for entry in entries:
            if (price := answers.maybe(entry.id)) is not None:
                fields = {**entry.fields, "price": price}
                rules = rules.with_entry(entry.but(fields=fields, origin="yours"))
        return sheet.but(rules=rules)

    return Ask(
        name,
        [number(entry.id, entry.name, None, 0, 9999) for entry in entries],
        lambda answers: Edit(name, lambda sheet: change(sheet, answers)),
        say("In dollars, for every posse in the campaign. Leave a price blank to set it later."),
    )
