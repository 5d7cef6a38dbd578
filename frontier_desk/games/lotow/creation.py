"""What the to-do list says about a figure and about a posse."""

from collections.abc import Iterator

from frontier_desk.games.lotow.character import Sheet, figure_of, is_posse
from frontier_desk.games.lotow.posse import after_game, members, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.rules import attacks, profile
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.character.todo import pick_problems
from frontier_desk.tabletop.messages import say, say_count
from frontier_desk.tabletop.rules.entries import Entry, Rating


def problems(sheet: Sheet) -> Iterator[Problem]:
    return _posse_problems(Roster(sheet)) if is_posse(sheet) else _figure_problems(sheet)


def off_profile(sheet: Sheet) -> list[Rating]:
    """Where a new recruit differs from its type."""
    if not sheet.creating or figure_of(sheet).advances:
        return []
    listed = profile.type_values(sheet)
    return [
        rating
        for rating in profile.characteristics(sheet.rules)
        if listed.maybe(rating.id) not in (None, sheet.rating(rating.id))
    ]


def _weapon_problems(sheet: Sheet) -> Iterator[Problem]:
    weapons = sheet.held("weapon")
    most = sheet.options.number("most-weapons")
    if len(weapons) > most:
        message = say_count(
            "{count} weapon, but only {most} allowed.",
            "{count} weapons, but only {most} allowed.",
            len(weapons),
            most=most,
        )
        yield Problem(say("Weapons"), message, "weapons")
    long, most = sum(w.flag("two-handed") for w in weapons), sheet.options.number("most-two-handed")
    if long > most:
        message = say_count(
            "{count} two-handed weapon, but only {most} allowed.",
            "{count} two-handed weapons, but only {most} allowed.",
            long,
            most=most,
        )
        yield Problem(say("Weapons"), message, "weapons")
    tricks = (skill for skill in sheet.held("skill") if profile.works_as(skill, "trick-shooter"))
    for trick in tricks:
        if not any(attacks.covers(trick, gun) for gun in sheet.rules.offered("weapon")):
            message = say("{skill} names no gun that the rules know.", skill=trick.title)
            yield Problem(trick.entry.name, message, trick.id)


def _figure_problems(sheet: Sheet) -> Iterator[Problem]:
    yield from _weapon_problems(sheet)
    for rating in off_profile(sheet):
        message = say(
            "A new {type} has {trait} {listed}; {name} has {level}.",
            type=profile.type_name(sheet),
            trait=rating.name,
            listed=profile.written(rating.id, profile.type_values(sheet).number(rating.id)),
            name=sheet.character.title,
            level=profile.written(rating.id, sheet.rating(rating.id)),
        )
        yield Problem(rating.name, message, rating.id)
    if sheet.creating and not profile.type_of(sheet):
        yield Problem(say("Type"), say("Choose a figure type."), "profile", chore=True)
    if sheet.creating and not sheet.held("weapon"):
        yield Problem(say("Weapons"), say("Choose a weapon."), "weapons", chore=True)
    if due := after_game.advances_due(sheet):
        message = say_count("{count} advance is due.", "{count} advances are due.", due)
        yield Problem(say("Experience"), message, "experience", chore=True)


def _posse_problems(roster: Roster) -> Iterator[Problem]:
    if roster.sheet.character.mode != "free":
        yield from _size_problems(roster)
        yield from _type_problems(roster)
        yield from _cash_problems(roster)
    yield from _kit_problems(roster)
    for figure in roster.fit:
        picks = (found for held in figure.everything_held for found in pick_problems(figure, held))
        for problem in (*picks, *_figure_problems(figure)):
            message = say("{name}: {fault}", name=figure.character.title, fault=problem.message)
            yield Problem(problem.subject, message, figure.character.id, problem.chore)


def _size_problems(roster: Roster) -> Iterator[Problem]:
    limits, models = members.list_of(roster.sheet), len(roster.fit)
    if models < (fewest := limits.number("fewest")):
        message = say_count(
            "Hire at least {count} model; it has {has}.",
            "Hire at least {count} models; it has {has}.",
            fewest,
            has=models,
        )
        yield Problem(say("Models"), message, "figures", chore=True)
    if (most := limits.maybe("most")) is not None and models > most:
        message = say_count(
            "{count} model, but only {most} allowed.",
            "{count} models, but only {most} allowed.",
            models,
            most=most,
        )
        yield Problem(say("Models"), message, "figures")
    leaders = sum(profile.rank(figure) == "leader" for figure in roster.fit)
    if not leaders:
        yield Problem(say("Leader"), say("Hire a leader."), "figures", chore=True)
    elif leaders > 1:
        message = say("{leaders} leaders, but a posse has one.", leaders=leaders)
        yield Problem(say("Leader"), message, "figures")


def may_hire(sheet: Sheet, entry: Entry) -> bool:
    on_list = entry.values.text("list") in ("", members.list_id(sheet))
    return on_list or members.list_of(sheet).flag("open")


def has_room(roster: Roster, entry: Entry, more: int = 1) -> bool:
    limit = entry.values.maybe("limit")
    if limit is None or members.list_of(roster.sheet).flag("open"):
        return True
    return roster.count(entry.id) + more <= limit


def _type_problems(roster: Roster) -> Iterator[Problem]:
    held = (profile.type_of(figure) for figure in roster.fit)
    types = {each.entry.id: each.entry for each in held if each and not each.pick.waived}
    for entry in types.values():
        if not may_hire(roster.sheet, entry):
            message = say("{type} is not on this posse’s list.", type=entry.name)
            yield Problem(entry.name, message, "figures")
        elif not has_room(roster, entry, 0):
            message = say(
                "{type}: {hired} hired, but only {limit} allowed.",
                type=entry.name,
                hired=roster.count(entry.id),
                limit=entry.values.number("limit"),
            )
            yield Problem(entry.name, message, "figures")


def _cash_problems(roster: Roster) -> Iterator[Problem]:
    if (cash := treasury.cash(roster.sheet).total) < 0:
        message = say("The posse is {debt} over its budget.", debt=profile.dollars(-cash))
        yield Problem(say("Budget"), message, "muster")
    if names := tuple(entry.name for entry in roster.bill.unpriced):
        message = say("The total is incomplete: set a price for {names}.", names=names)
        yield Problem(say("Prices"), message, "prices", chore=True)


def _kit_problems(roster: Roster) -> Iterator[Problem]:
    owners = [roster.sheet, *roster.fit]
    banners = sum(item.flag("banner") for owner in owners for item in owner.held("gear"))
    if banners and banners > (heroes := sum(map(profile.is_hero, roster.fit))):
        message = say("More banners than heroes: {has} to {heroes}.", has=banners, heroes=heroes)
        yield Problem(say("Banners"), message, "figures")
    limited = [w.entry for owner in owners for w in owner.held("weapon") if w.number("limit")]
    for entry in {entry.id: entry for entry in limited}.values():
        if limited.count(entry) > (limit := entry.values.number("limit")):
            message = say("{name}: only {limit} allowed in a posse.", name=entry.name, limit=limit)
            yield Problem(entry.name, message, "guns")
    for machine in roster.sheet.held("weapon", "vehicle"):
        needed = machine.number("crew") or int(machine.entry.kind == "vehicle")
        if (has := len(roster.crew(machine))) < needed and not machine.pick.waived:
            name = machine.title
            message = say(
                "{name} needs a crew of {men}; it has {has}.", name=name, men=needed, has=has
            )
            yield Problem(machine.entry.name, message, machine.id, chore=True)
