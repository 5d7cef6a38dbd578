"""What the to-do list says about a figure and about a posse."""

from collections import Counter
from collections.abc import Iterator

from frontier_desk.games.lotow.character import Sheet, figure_of, is_posse
from frontier_desk.games.lotow.posse import advances, hiring, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import attacks, profile, weapons
from frontier_desk.games.lotow.rules.picks import NO_TYPE, Ware
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.character.todo import pick_problems
from frontier_desk.tabletop.messages import say, say_count
from frontier_desk.tabletop.rules.entries import Rating


def problems(sheet: Sheet) -> Iterator[Problem]:
    """A posse's include those of its figures. A creature has none."""
    if is_posse(sheet):
        yield from _posse_problems(PosseFigures(sheet))
    elif not sheet.character.creature:
        yield from _figure_problems(sheet)


def off_profile(sheet: Sheet) -> list[Rating]:
    """Where a new recruit differs from its type."""
    if not sheet.creating or figure_of(sheet).advances:
        return []
    kind = profile.type_of(sheet)
    found = []
    for rating in profile.characteristics(sheet.rules):
        if kind.level_of(rating.id) not in (None, sheet.rating(rating.id)):
            found.append(rating)
    return found


def _weapon_problems(sheet: Sheet) -> Iterator[Problem]:
    carried = weapons.carried(sheet)
    most = sheet.options.number("most-weapons")
    if len(carried) > most:
        message = say_count(
            "{count} weapon, but only {most} allowed.",
            "{count} weapons, but only {most} allowed.",
            len(carried),
            most=most,
        )
        yield Problem(say("Weapons"), message, "weapons")
    two_handed = sum(weapon.two_handed for weapon in carried)
    most = sheet.options.number("most-two-handed")
    if two_handed > most:
        message = say_count(
            "{count} two-handed weapon, but only {most} allowed.",
            "{count} two-handed weapons, but only {most} allowed.",
            two_handed,
            most=most,
        )
        yield Problem(say("Weapons"), message, "weapons")
    if profile.type_of(sheet).brawler and weapons.guns(sheet):
        message = say("A {type} takes no gun.", type=profile.type_name(sheet))
        yield Problem(say("Weapons"), message, "weapons")


def _trick_problems(sheet: Sheet) -> Iterator[Problem]:
    for skill in sheet.held("skill"):
        if not profile.works_as(skill, "trick-shooter"):
            continue
        if not any(attacks.covers(skill, gun) for gun in sheet.rules.offered("weapon")):
            message = say("{skill} names no gun that the rules know.", skill=skill.title)
            yield Problem(skill.entry.name, message, skill.id)


def _figure_problems(sheet: Sheet) -> Iterator[Problem]:
    yield from _weapon_problems(sheet)
    yield from _trick_problems(sheet)
    kind = profile.type_of(sheet)
    for rating in off_profile(sheet):
        message = say(
            "A new {type} has {trait} {listed}; {name} has {level}.",
            type=kind.entry.name,
            trait=rating.name,
            listed=profile.written(rating.id, kind.level_of(rating.id) or 0),
            name=sheet.character.title,
            level=profile.written(rating.id, sheet.rating(rating.id)),
        )
        yield Problem(rating.name, message, rating.id)
    if sheet.creating and kind is NO_TYPE:
        yield Problem(say("Type"), say("Choose a figure type."), "profile", chore=True)
    if sheet.creating and not sheet.held("weapon") and not kind.brawler:
        yield Problem(say("Weapons"), say("Choose a weapon."), "weapons", chore=True)
    if due := advances.due(sheet):
        message = say_count("{count} advance is due.", "{count} advances are due.", due)
        yield Problem(say("Experience"), message, "experience", chore=True)
    if figure_of(sheet).open_advances:
        message = say("Choose what the advance gives.")
        yield Problem(say("Experience"), message, "experience", chore=True)


def _posse_problems(roster: PosseFigures) -> Iterator[Problem]:
    if roster.sheet.character.mode != "free":
        yield from _size_problems(roster)
        yield from _type_problems(roster)
        yield from _cash_problems(roster)
        yield from _list_problems(roster)
    yield from _kit_problems(roster)
    yield from _crew_problems(roster)
    for figure in roster.fit:
        found: list[Problem] = []
        for held in figure.everything_held:
            found.extend(pick_problems(figure, held))
        for problem in (*found, *problems(figure)):
            message = say("{name}: {fault}", name=figure.character.title, fault=problem.message)
            yield Problem(problem.subject, message, figure.character.id, problem.chore)


def _size_problems(roster: PosseFigures) -> Iterator[Problem]:
    posse_list = prices.list_of(roster.sheet)
    models = len(roster.fit)
    if models < posse_list.fewest:
        message = say_count(
            "Hire at least {count} model; it has {has}.",
            "Hire at least {count} models; it has {has}.",
            posse_list.fewest,
            has=models,
        )
        yield Problem(say("Models"), message, "figures", chore=True)
    if posse_list.most is not None and models > posse_list.most:
        message = say_count(
            "{count} model, but only {most} allowed.",
            "{count} models, but only {most} allowed.",
            models,
            most=posse_list.most,
        )
        yield Problem(say("Models"), message, "figures")
    leaders = sum(profile.rank(figure) == "leader" for figure in roster.fit)
    if not leaders:
        yield Problem(say("Leader"), say("Hire a leader."), "figures", chore=True)
    elif leaders > 1:
        message = say("{leaders} leaders, but a posse has one.", leaders=leaders)
        yield Problem(say("Leader"), message, "figures")


def _type_problems(roster: PosseFigures) -> Iterator[Problem]:
    hired = {kind.entry.id: kind for kind in map(profile.type_of, roster.fit)}
    for id, kind in hired.items():
        name = kind.entry.name
        if kind.held.pick.waived:
            continue
        if not hiring.may_hire(roster.sheet, kind):
            yield Problem(name, say("{type} is not on this posse’s list.", type=name), "figures")
        elif not hiring.has_room(roster, kind, more=0):
            message = say(
                "{type}: {hired} hired, but only {limit} allowed.",
                type=name,
                hired=roster.count(id),
                limit=kind.limit or 0,
            )
            yield Problem(name, message, "figures")
    for kind in hiring.own_types(roster.sheet):
        if roster.count(kind.entry.id) < kind.fewest:
            name = kind.entry.name
            message = say("{type}: hire at least {fewest}.", type=name, fewest=kind.fewest)
            yield Problem(name, message, "figures", chore=True)


def _cash_problems(roster: PosseFigures) -> Iterator[Problem]:
    cash = treasury.cash(roster.sheet).total
    if cash < 0:
        message = say("The posse is {debt} over its budget.", debt=prices.dollars(-cash))
        yield Problem(say("Budget"), message, "muster")


def _list_problems(roster: PosseFigures) -> Iterator[Problem]:
    """Kit that the list does not sell to its owner."""
    if prices.list_of(roster.sheet).open:
        return
    for owner in (roster.sheet, *roster.fit):
        shop = prices.shop_of(owner)
        anchor = "guns" if is_posse(owner) else owner.character.id
        for held in prices.bought_kit(owner):
            if not shop.sells(held.entry) and not held.pick.waived:
                name = owner.character.title
                message = say(
                    "The list sells no {item} to {name}.", item=held.entry.name, name=name
                )
                yield Problem(held.entry.name, message, anchor)


def _kit_problems(roster: PosseFigures) -> Iterator[Problem]:
    wares: list[Ware] = []
    for owner in (roster.sheet, *roster.fit):
        wares.extend(map(Ware.of, owner.held("weapon", "gear")))
    banners = sum(ware.banner for ware in wares)
    heroes = sum(map(profile.is_hero, roster.fit))
    if banners > heroes:
        message = say("More banners than heroes: {has} to {heroes}.", has=banners, heroes=heroes)
        yield Problem(say("Banners"), message, "figures")
    seen: Counter[str] = Counter()
    for ware in wares:
        seen[ware.entry.id] += 1
        if ware.limit and seen[ware.entry.id] == ware.limit + 1:
            name = ware.entry.name
            message = say("{name}: only {limit} allowed in a posse.", name=name, limit=ware.limit)
            yield Problem(name, message, "guns")


def _crew_problems(roster: PosseFigures) -> Iterator[Problem]:
    for machine in roster.sheet.held("weapon", "vehicle"):
        needed = 1 if machine.entry.kind == "vehicle" else Weapon.of(machine).crew
        has = len(roster.crew(machine))
        if has < needed and not machine.pick.waived:
            message = say(
                "{name} needs a crew of {men}; it has {has}.",
                name=machine.title,
                men=needed,
                has=has,
            )
            yield Problem(machine.entry.name, message, machine.id, chore=True)
