"""A hero as the Marshal's roster and spreadsheets see it."""

from dataclasses import replace

from frontier_desk.games.deadlands import derived, dominion, harrowed
from frontier_desk.games.deadlands.dice import at_step, size_of, step_of
from frontier_desk.games.deadlands.hero import AREAS, Hero, Sheet, is_harrowed, revised, traits
from frontier_desk.games.deadlands.sheet_kit import POWER_KINDS, belongings
from frontier_desk.games.deadlands.traits import (
    aptitude_title,
    aptitudes,
    concentrations,
    natural_dice,
    split,
    trait_dice,
    with_dice,
)
from frontier_desk.games.deadlands.weapons import damage_code, weapon_check, weapons
from frontier_desk.tabletop.character import Held, Pick
from frontier_desk.tabletop.columns import (
    Column,
    pick_column,
    rating_column,
    read_level,
    read_pick,
    write_pick,
)
from frontier_desk.tabletop.die_traits import read_die_trait
from frontier_desk.tabletop.entries import Rating
from frontier_desk.tabletop.messages import Refusal, Text, english, joined, say, squeezed
from frontier_desk.tabletop.pieces import listing
from frontier_desk.tabletop.rules import Rules


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    hero = sheet.character
    leveled = ("edge", "hindrance", "harrowed-hindrance", "harrowed-power")
    found: list[tuple[Text, int | str]] = [
        *((trait.name, natural_dice(sheet, trait.id).code) for trait in traits(sheet.rules)),
        *((value.name, value.total) for value in derived.everything(sheet)),
        *((aptitude_title(sheet, held), held.level) for held in aptitudes(sheet)),
        *((held.title, held.level) for held in sheet.held(*leveled) if held.level),
        *((held.title, held.level) for held in sheet.held("hex", "ritual") if not revised(sheet)),
        *((say("{area} wounds", area=AREAS[area]), level) for area, level in hero.wounds.items()),
        (say("Cash"), derived.cash(sheet)),
        (say("Bounty"), hero.balance),
    ]
    if is_harrowed(sheet):
        found.append((say("Dominion"), dominion.shares(sheet)[0]))
        found.append((say("Manitou"), "".join(_write_manitou(sheet))))
    return found


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    quickness = (sheet.rules.ratings["quickness"].name, trait_dice(sheet, "quickness").code)
    return [quickness, *((value.name, value.total) for value in derived.everything(sheet))]


def _rated(name: Text, rating: int | str) -> Text:
    return joined([name, str(rating or "")], " ")


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    def picks(*kinds: str) -> Text:
        unrated = ("hex", "ritual") if revised(sheet) else ()
        shown = [
            (held, len(held.entry.levels) > 1 and held.entry.kind not in unrated)
            for held in sheet.held(*kinds)
        ]
        return listing(_rated(held.title, held.level * rated) for held, rated in shown)

    def armed(weapon: Held) -> Text:
        roll, damage = weapon_check(sheet, weapon).code, damage_code(sheet, weapon)
        return say(
            "{weapon} {roll}, damage {damage}", weapon=weapon.title, roll=roll, damage=damage
        )

    dice = (_rated(trait.name, trait_dice(sheet, trait.id).code) for trait in traits(sheet.rules))
    skills = (_rated(aptitude_title(sheet, held), held.level) for held in aptitudes(sheet))
    lines = [
        (say("Traits"), listing(dice)),
        (say("Aptitudes"), joined(skills, "; ")),
        (say("Edges"), picks("edge")),
        (say("Hindrances"), picks("hindrance", "harrowed-hindrance", "affliction")),
        *(
            (sheet.rules.kinds[kind].heading, picks(kind))
            for kind in POWER_KINDS
            if sheet.held(kind)
        ),
        (say("Weapons"), joined(map(armed, weapons(sheet)), "; ")),
        (say("Gear"), belongings(sheet)),
    ]
    if is_harrowed(sheet):
        lines.append(
            (say("Dominion"), joined([dominion.score(sheet), dominion.manitou_text(sheet)]))
        )
    return lines


def _trait_column(trait: Rating) -> Column[Hero]:
    def read(sheet: Sheet, typed: str) -> Sheet:
        dice = read_die_trait(typed, trait.name, trait.most)
        step = step_of(size_of(dice))
        if step > trait.most or at_step(dice.dice, step) != dice:
            raise Refusal(
                say("Only a d12 takes a bonus, in steps of 2: not “{typed}”.", typed=typed[:40])
            )
        return with_dice(sheet, trait.id, dice)

    return Column(english(trait.name), read, lambda sheet: [natural_dice(sheet, trait.id).code])


def with_aptitude(sheet: Sheet, pick: Pick) -> Sheet:
    """Sets the level of an Aptitude that is there, or adds it."""
    wanted = {squeezed(name) for name in split(pick.detail)}
    for held in sheet.held("aptitude"):
        if held.entry.id != pick.entry.id:
            continue
        same = wanted == {squeezed(name) for name in concentrations(sheet, held)}
        if same or held.flag("untouched"):
            detail = held.pick.detail if same else pick.detail
            fields = {id: value for id, value in held.pick.fields.items() if id != "untouched"}
            return sheet.with_pick(held.pick.but(level=pick.level, detail=detail, fields=fields))
    return sheet.with_pick(pick)


def _write_aptitudes(sheet: Sheet) -> list[str]:
    whole = (
        Held.of(held.pick.but(detail=", ".join(concentrations(sheet, held))), held.entry)
        for held in sheet.held("aptitude")
    )
    return list(map(write_pick, whole))


def _read_aptitude(sheet: Sheet, item: str) -> Sheet:
    return with_aptitude(sheet, read_pick(sheet.rules, ["aptitude"], item))


def _harrowing(column: Column[Hero]) -> Column[Hero]:
    """Whoever has something in this column is Harrowed."""
    return replace(column, read=lambda sheet, item: harrowed.harrow(column.read(sheet, item)))


def _read_manitou(sheet: Sheet, typed: str) -> Sheet:
    breed, _, dice = (part.strip() for part in typed.partition(":"))
    if squeezed(breed) in ("minor", "legion", "greater"):
        return sheet.changed(
            manitou=squeezed(breed), manitou_spirit=dice and dominion.read_spirit(dice)
        )
    return sheet.changed(manitou="common", manitou_spirit=dominion.read_spirit(typed))


def _write_manitou(sheet: Sheet) -> list[str]:
    hero = sheet.character
    if not is_harrowed(sheet) or hero.manitou == "unknown":
        return []
    breed = "" if hero.manitou == "common" else hero.manitou
    return [": ".join(filter(None, [breed, hero.manitou_spirit]))]


def _number_column(header: str, field: str, most: int) -> Column[Hero]:
    def read(sheet: Sheet, typed: str) -> Sheet:
        return sheet.changed(**{field: read_level(typed.lstrip("$"), header, 0, most)})

    def write(sheet: Sheet) -> list[str]:
        value = getattr(sheet.character, field)
        return [] if value is None else [str(value)]

    return Column(header, read, write)


def _grit_column(rules: Rules) -> Column[Hero]:
    return replace(rating_column(rules.ratings["grit"]), header="Grit Earned", aliases=["Grit"])


def columns(rules: Rules) -> list[Column[Hero]]:
    return [
        *map(_trait_column, traits(rules)),
        _grit_column(rules),
        Column("Aptitudes", _read_aptitude, _write_aptitudes, True, ["Skills"]),
        pick_column("Edges", "edge"),
        pick_column("Hindrances", "hindrance", "harrowed-hindrance", aliases=["Hinderances"]),
        pick_column("Hexes", "hex"),
        pick_column("Gizmos", "gizmo"),
        pick_column("Miracles", "miracle"),
        pick_column("Rituals", "ritual"),
        pick_column("Favors", "favor"),
        _harrowing(pick_column("Harrowed Powers", "harrowed-power")),
        _harrowing(Column("Manitou", _read_manitou, _write_manitou)),
        _number_column("Dominion", "dominion", 99),
        pick_column("Afflictions", "affliction"),
        pick_column("Weapons", "weapon"),
        pick_column("Gear", "gear", "armor", "book", aliases=["Equipment"]),
        _number_column("Cash", "cash", 999_999),
    ]
