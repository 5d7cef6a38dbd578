"""A figure's numbers: its type, characteristics, Infamy and state."""

from frontier_desk.games.lotow.character import MOST, Figure, Sheet, figure_of
from frontier_desk.games.lotow.rules.picks import NO_TYPE, FigureType, Injury, Skill
from frontier_desk.tabletop.character import character
from frontier_desk.tabletop.character.character import Held, LedgerLine, Pick
from frontier_desk.tabletop.character.memory import lasting, remembered
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Origin, Part
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

RANKS: dict[str, Text] = {
    "leader": say("Leader"),
    "hero": say("Hero"),
    "henchman": say("Henchman"),
    "hired-gun": say("Hired gun"),
}
_PROFILE = say("Profile")
_STARTING_EXPERIENCE = "starting-experience"


def characteristics(rules: Rules) -> list[Rating]:
    """The seven of the profile, then Fame and Fortune."""
    return [*rules.group("profile"), *rules.group("heroic")]


def ratings_named(rules: Rules, *ids: str) -> list[Rating]:
    """The ratings with these ids, each once. A blank id names none."""
    return [rules.ratings[id] for id in dict.fromkeys(ids) if id in rules.ratings]


def better(id: str) -> int:
    """The step that improves a characteristic. Shootin' is a target, so it goes down."""
    return -1 if id == "shootin" else 1


def _injury_part(injury: Injury) -> Part:
    origin: Origin = injury.entry.origin_of("worsens")
    if "worsens" in injury.held.pick.fields:
        origin = "yours"
    return Part(injury.title, -better(injury.worsens) * injury.by, origin)


@lasting
def breakdown(sheet: Sheet, id: str) -> Breakdown:
    """A characteristic, with the injuries and bonuses that change it."""
    rating = sheet.rules.ratings[id]
    injuries = [Injury.of(held) for held in sheet.held("injury")]
    worse = [_injury_part(injury) for injury in injuries if injury.worsens == id]
    parts = (Part(_PROFILE, sheet.rating(id)), *worse, *sheet.bonuses(id))
    total = Breakdown(rating.name, parts, id)
    if total.total < rating.least:
        return total.at_least(rating.least, say("Cannot go lower"))
    if id == "shootin" and total.total > rating.most:
        return total.plus(Part(say("A 6 always hits"), rating.most - total.total, "default"))
    return total


@lasting
def stat(sheet: Sheet, id: str) -> int:
    """A characteristic as it counts in play."""
    return breakdown(sheet, id).total


def written(id: str, level: int) -> str:
    """A level as a profile prints it: "4+" for Shootin'."""
    return f"{level}+" if id == "shootin" else str(level)


def can_improve(sheet: Sheet, rating: Rating) -> bool:
    """Whether one step better is within the characteristic's limits."""
    return rating.least <= sheet.rating(rating.id) + better(rating.id) <= rating.most


def improved(sheet: Sheet, rating: Rating) -> Sheet:
    """One step better, if it can be."""
    if not can_improve(sheet, rating):
        return sheet
    level = sheet.rating(rating.id) + better(rating.id)
    return sheet.with_character(sheet.character.rated(rating.id, level))


@lasting
def type_of(sheet: Sheet) -> FigureType:
    """The figure's type, or `NO_TYPE`."""
    for held in sheet.held("type"):
        return FigureType.of(held)
    return NO_TYPE


def type_name(sheet: Sheet) -> Text:
    """Empty for a figure without a type."""
    return type_of(sheet).entry.name


@lasting
def rank(sheet: Sheet) -> str:
    """One of `RANKS`. A figure without a type is a hero if it has any Fame or Fortune."""
    listed = type_of(sheet).rank
    if listed in RANKS and listed != "henchman":
        return listed
    is_heroic = listed not in RANKS and (sheet.rating("fame") or sheet.rating("fortune"))
    return "hero" if is_heroic or figure_of(sheet).promoted else "henchman"


def is_hero(sheet: Sheet) -> bool:
    """A leader is a hero too, and a hired gun is not."""
    return rank(sheet) in ("leader", "hero")


def without(sheet: Sheet, kind: str) -> Sheet:
    """The sheet with no pick of this kind."""
    kept = [pick for pick in sheet.character.picks if pick.entry.kind != kind]
    return sheet.changed(picks=tuple(kept))


def profile_of(rules: Rules, kind: FigureType) -> dict[str, int]:
    """The ratings that a type sets."""
    levels = {}
    for id in rules.ratings:
        if (level := kind.level_of(id)) is not None:
            levels[id] = level
    return levels


def enlist(sheet: Sheet, entry: Entry) -> Sheet:
    """Makes the figure one of a type, with the type's profile and starting experience."""
    kind = FigureType.of_entry(entry)
    ratings = {**sheet.character.ratings, **profile_of(sheet.rules, kind)}
    ledger = [line for line in sheet.character.ledger if line.id != _STARTING_EXPERIENCE]
    if kind.experience:
        note = say("Starting experience")
        ledger.insert(0, LedgerLine(sheet.today, note, kind.experience, id=_STARTING_EXPERIENCE))
    sheet = without(sheet, "type").with_pick(Pick(entry))
    return sheet.changed(ratings=ratings, ledger=tuple(ledger))


def works_as(held: Held, skill: str) -> bool:
    """Whether a pick is this skill, or stands in for it."""
    return skill in (held.entry.id, Skill.of(held).works_as)


@lasting
def knows(sheet: Sheet, skill: str) -> bool:
    """Whether the figure has the skill, or one that works as it does."""
    return any(works_as(held, skill) for held in sheet.held("skill"))


def infamy(sheet: Sheet) -> Breakdown:
    """So much for a model and for its experience, or a hired gun's fixed value."""
    fixed = type_of(sheet).infamy
    if fixed is not None:
        return sheet.derive("infamy", say("Infamy"), Part(type_name(sheet), fixed))
    model = sheet.option_part("model-infamy", say("One model"))
    experience = Part(say("Experience"), sheet.character.balance)
    return sheet.derive("infamy", say("Infamy"), model).plus(experience)


@remembered
def wounds_left(sheet: Sheet) -> int:
    """At 0 the figure is out of action."""
    return max(0, stat(sheet, "wounds") - figure_of(sheet).wounds_taken)


def injury(sheet: Sheet) -> character.Injury:
    """Wounds alone kill nobody: that takes the injury roll after the game."""
    taken = figure_of(sheet).wounds_taken
    if not taken:
        return "unhurt"
    if not wounds_left(sheet):
        return "down"
    return "badly-hurt" if taken > wounds_left(sheet) else "hurt"


def fame_left(sheet: Sheet) -> int:
    return max(0, stat(sheet, "fame") - figure_of(sheet).fame_spent)


@remembered
def fortune_left(sheet: Sheet) -> int:
    return max(0, stat(sheet, "fortune") - figure_of(sheet).fortune_spent)


def hurt(sheet: Sheet, wounds: int) -> Sheet:
    """A negative number heals."""
    return sheet.with_character(_hurt(sheet, wounds)) if wounds else sheet


@remembered
def _hurt(sheet: Sheet, wounds: int) -> Figure:
    """The same object each time, so that a forecast's fights share what is remembered of it."""
    figure = figure_of(sheet)
    return figure.but(wounds_taken=max(0, min(MOST, figure.wounds_taken + wounds)))


def spend_fortune(sheet: Sheet, *, saved: bool) -> Sheet:
    """One point, which cancels a wound if the roll was made."""
    return hurt(sheet.with_character(_less_fortunate(sheet)), -saved)


@remembered
def _less_fortunate(sheet: Sheet) -> Figure:
    figure = figure_of(sheet)
    return figure.but(fortune_spent=figure.fortune_spent + 1)


def fame_to_shift(sheet: Sheet, pips: int) -> int:
    """The Fame that would make up a shortfall, or 0 if the figure has too little."""
    points = -(-pips // sheet.options.number("fame-shift"))
    return points if 0 < points <= fame_left(sheet) else 0


def spend_fame(sheet: Sheet, points: int) -> Sheet:
    """Refuses if the figure has too little."""
    if points > fame_left(sheet):
        raise Refusal(say("{name} has too little Fame left.", name=sheet.character.title))
    return sheet.changed(fame_spent=min(MOST, figure_of(sheet).fame_spent + points))


def rested(sheet: Sheet) -> Sheet:
    """With all its Wounds, Fame and Fortune back."""
    return sheet.changed(wounds_taken=0, fame_spent=0, fortune_spent=0)
