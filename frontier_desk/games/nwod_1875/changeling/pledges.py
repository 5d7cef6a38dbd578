"""Pledges: their balance, what they do to rolls, and the two caps of the house rules."""

from collections.abc import Iterator
from typing import NamedTuple

from frontier_desk.games.nwod_1875.character import Sheet, skills
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Message, Text, say, say_count, signed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.row_views import RowView

ADROITNESS = "adroitness"
POISON = "poison"
_VOWS_BEYOND_WYRD = 3


@immutable(kw_only=True)
class Term(RowView):
    """A task, a boon, a sanction or a duration."""

    worth: int


class Task(Term):
    """What is promised."""

    table_id = "pledge-tasks"


class Boon(Term):
    """What keeping the promise brings."""

    table_id = "pledge-boons"


@immutable(kw_only=True)
class Sanction(Term):
    """What breaking the promise brings."""

    table_id = "pledge-sanctions"

    succeeds_on: int = 8
    no_again: bool


@immutable(kw_only=True)
class Duration(Term):
    """How long the promise binds."""

    table_id = "pledge-durations"

    costs_willpower: bool


class Reward(NamedTuple):
    """One of a pledge's boons. `skill` and `dots` matter to Adroitness alone."""

    boon: str
    skill: str
    dots: int = 1


@immutable(kw_only=True)
class Pledge(PickView):
    """Each term is the id of a row. `poisons` is how many boons, from the first, can turn bad.

    A pledge that names a Skill and no boon is bare Adroitness, of as many dots as its level.
    """

    kinds = ("pledge",)
    state = ("broken",)

    task: str
    second_task: str
    boon: str
    skill: str
    second_boon: str
    second_skill: str
    third_boon: str
    third_skill: str
    sanction: str
    second_sanction: str
    poisons: int = 1
    duration: str
    broken: bool

    @property
    def tasks(self) -> list[str]:
        return [id for id in (self.task, self.second_task) if id]

    @property
    def sanctions(self) -> list[str]:
        return [id for id in (self.sanction, self.second_sanction) if id]

    @property
    def has_terms(self) -> bool:
        """Whether there is anything to balance."""
        boons = self.boon or self.second_boon or self.third_boon
        return bool(boons or self.tasks or self.sanctions or self.duration)

    @property
    def rewards(self) -> list[Reward]:
        """The boons, in order."""
        if not self.has_terms and (self.skill or self.entry.id == ADROITNESS):
            return [Reward(ADROITNESS, self.skill, self.level)]
        every = [
            Reward(self.boon, self.skill),
            Reward(self.second_boon, self.second_skill),
            Reward(self.third_boon, self.third_skill),
        ]
        return [reward for reward in every if reward.boon]

    @property
    def at_stake(self) -> list[Reward]:
        """The boons that breaking it poisons."""
        if not self.has_terms:
            return self.rewards
        if POISON in self.sanctions:
            return self.rewards[: self.poisons]
        return []


class _Adroitness(NamedTuple):
    """The dots in one Skill."""

    sound: int
    poisoned: int


@remembered
def sworn(sheet: Sheet) -> list[Pledge]:
    """The character's pledges, kept or broken."""
    return [Pledge.of(held) for held in sheet.held("pledge")]


def balance(sheet: Sheet, pledge: Pledge) -> Breakdown:
    """The worth of each term. A pledge holds when they add up to 0."""
    rules = sheet.rules
    parts = [_term_part(Task.find(rules, id)) for id in pledge.tasks]
    for reward in pledge.rewards:
        worth = Boon.find(rules, reward.boon).worth
        parts.append(Part(_reward_name(sheet, reward), worth * reward.dots))
    for id in pledge.sanctions:
        sanction = Sanction.find(rules, id)
        worth = sanction.worth
        if id == POISON:
            worth -= sum(Boon.find(rules, reward.boon).worth for reward in pledge.at_stake)
        parts.append(sanction.as_part(worth))
    if pledge.duration:
        parts.append(_term_part(Duration.find(rules, pledge.duration)))
    return Breakdown(say("Balance"), tuple(parts))


def _term_part(term: Term) -> Part:
    return term.as_part(term.worth)


def _reward_name(sheet: Sheet, reward: Reward) -> Text:
    name = Boon.find(sheet.rules, reward.boon).name
    skill = sheet.rules.ratings.get(reward.skill)
    if reward.boon == ADROITNESS and skill:
        return say("{name} ({detail})", name=name, detail=skill.name)
    return name


def lost_willpower(sheet: Sheet, pledge: Pledge) -> int:
    """The dots that swearing for so long costs."""
    if not pledge.duration:
        return 0
    return int(Duration.find(sheet.rules, pledge.duration).costs_willpower)


def _poisoned(sheet: Sheet) -> list[Reward]:
    found = []
    for pledge in sworn(sheet):
        if pledge.broken:
            found += pledge.at_stake
    return found


def _dots_in(skill: str, rewards: list[Reward]) -> int:
    return sum(each.dots for each in rewards if each.boon == ADROITNESS and each.skill == skill)


def _adroitness(sheet: Sheet, skill: str) -> _Adroitness:
    kept = []
    for pledge in sworn(sheet):
        if not pledge.broken:
            kept += pledge.rewards
    poisoned = _poisoned(sheet)[: sheet.options.number("poison-cap")]
    return _Adroitness(_dots_in(skill, kept), _dots_in(skill, poisoned))


def adroitness(sheet: Sheet, skill: str) -> list[Part]:
    """What kept pledges add to a Skill, and what poisoned boons take from it."""
    if not sworn(sheet):
        return []
    dots = _adroitness(sheet, skill)
    cap = sheet.options.number("adroitness-cap")
    bonus = Part(say("Adroitness"), dots.sound)
    if dots.sound > cap:
        bonus = Part(say("Adroitness"), cap, "house")
    return [bonus, Part(say("Poisoned boon"), -dots.poisoned)]


def sanctions_in_force(sheet: Sheet) -> list[Sanction]:
    """Those of the broken pledges."""
    found = []
    for pledge in sworn(sheet):
        if pledge.broken:
            found += [Sanction.find(sheet.rules, id) for id in pledge.sanctions]
    return found


def faults(sheet: Sheet, pledge: Pledge) -> Iterator[Message]:
    """What is wrong with one pledge."""
    name = pledge.title
    total = balance(sheet, pledge).total
    if pledge.has_terms and total:
        yield say("{name} adds up to {total}, and must come to 0.", name=name, total=signed(total))
    if any(reward.boon == ADROITNESS and not reward.skill for reward in pledge.rewards):
        yield say("{name}: choose the Skill that Adroitness adds to.", name=name)
    cap = sheet.options.number("poison-cap")
    if pledge.has_terms and len(pledge.at_stake) > cap:
        yield say("{name} poisons too many boons: the most is {cap}.", name=name, cap=cap)


def problems(sheet: Sheet) -> Iterator[Problem]:
    """Each pledge's faults, and wherever they go over a cap together."""
    if not sworn(sheet):
        return
    for pledge in sworn(sheet):
        if not pledge.held.pick.waived:
            for fault in faults(sheet, pledge):
                yield Problem(pledge.entry.name, fault, pledge.id)
    for fault in _cap_faults(sheet):
        yield Problem(say("Pledges"), fault, "pledges")


def _cap_faults(sheet: Sheet) -> Iterator[Message]:
    cap = sheet.options.number("adroitness-cap")
    for skill in skills(sheet.rules):
        dots = _adroitness(sheet, skill.id).sound
        if dots > cap:
            yield say(
                "Adroitness adds at most {cap} to {skill}; the pledges give {dots}.",
                cap=cap,
                skill=skill.name,
                dots=dots,
            )
    cap = sheet.options.number("poison-cap")
    count = len(_poisoned(sheet))
    if count > cap:
        yield say_count(
            "{count} boon is poisoned, and the most is {cap}.",
            "{count} boons are poisoned, and the most is {cap}.",
            count,
            cap=cap,
        )
    most = most_vows(sheet)
    if sheet.character.changeling and kept_count(sheet) > most:
        wyrd = sheet.rating("wyrd")
        yield say("Wyrd {wyrd} can bear {most} pledges at most.", wyrd=wyrd, most=most)


def most_vows(sheet: Sheet) -> int:
    """How many pledges a changeling can bear at once."""
    return sheet.rating("wyrd") + _VOWS_BEYOND_WYRD


def kept_count(sheet: Sheet) -> int:
    """How many pledges are unbroken."""
    return sum(not pledge.broken for pledge in sworn(sheet))
