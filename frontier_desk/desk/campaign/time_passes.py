"""Time passes: the campaign's clock moves on, and everyone heals by the game's rules."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from frontier_desk.desk.campaign import calendar, fights
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.elapsing import later, period_for
from frontier_desk.desk.step import Step
from frontier_desk.desk.summary import Summary, summarize
from frontier_desk.tabletop import clock
from frontier_desk.tabletop.campaign import Campaign, LogEntry
from frontier_desk.tabletop.character.resting import Period
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job, finish, stage
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import Refusal, Text, joined, name_order, say, say_count
from frontier_desk.tabletop.stored import lineage_of

MOST_DAYS = 3650
_MOST_LOGGED = 30


class RestResult(NamedTuple):
    """What the time has done to one character."""

    id: str
    name: Text
    changes: Text
    dies: bool = False

    @property
    def line(self) -> Text:
        """The name with the changes."""
        if self.dies:
            return say("{name} dies, untreated.", name=self.name)
        return joined([self.name, self.changes], ": ")


@dataclass
class TimePassed:
    """The summary of some time that passes. Its recoveries start with the heroes'."""

    minutes: int
    before: Campaign
    after: Campaign
    recoveries: list[RestResult] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    """Whatever else the GM should know, a sentence each."""

    @property
    def headline(self) -> Text:
        """How long it was, and when it is now."""
        time = clock.duration(self.minutes)
        return say("{time} later, it is {moment}.", time=time, moment=self.after.moment)

    @property
    def deaths(self) -> list[RestResult]:
        """Of those who die."""
        return [each for each in self.recoveries if each.dies]

    @property
    def healed(self) -> list[RestResult]:
        """Of those who live."""
        return [each for each in self.recoveries if not each.dies]

    @property
    def lines(self) -> list[Text]:
        """Everything below the headline, the gravest first."""
        deaths = [each.line for each in self.deaths]
        return [*deaths, *self.notes, *(each.line for each in self.healed)]


def new_step(desk: Desk, minutes: int) -> Step:
    """The undo step for `passing`."""
    return desk.step(say("Time passes ({time})", time=clock.duration(minutes)))


def pass_time(desk: Desk, campaign_id: str, minutes: int, seed: int | None = None) -> TimePassed:
    """Lets the time pass at once, as a step of its own."""
    if seed is None:
        seed = desk.random.getrandbits(48)
    with new_step(desk, minutes) as step:
        return finish(passing(desk, step, campaign_id, minutes, seed))


def passing(desk: Desk, step: Step, campaign_id: str, minutes: int, seed: int) -> Job[TimePassed]:
    """Puts all that the time does into `step`, so the summary can be read before it is committed.

    With one seed, a week does the same as its seven days one by one.
    """
    if not 0 < minutes <= MOST_DAYS * clock.DAY:
        raise Refusal(say("The time must be from a minute to {days} days.", days=MOST_DAYS))
    campaign = desk.campaign(campaign_id)
    passed = TimePassed(minutes, campaign, later(campaign, minutes))
    yield from stage(desk.roster.refreshing(campaign_id), 0, 0.2)
    in_need = [each for each in desk.roster.of(campaign_id).values() if each.needs_rest]
    in_need.sort(key=_heroes_first)
    for place, summary in enumerate(in_need):
        period = period_for(campaign, summary.role, minutes, f"{seed} {lineage_of(summary.id)}")
        try:
            _rest(desk.scene_to_change(summary.id), period, step, passed)
        except Unreadable:
            passed.notes.append(say("{name} cannot be opened to heal.", name=summary.title))
        yield 0.2 + 0.8 * place / len(in_need)
    passed.notes += calendar.warnings(desk, campaign_id, campaign.date, passed.after.date)
    passed.notes += _fights_under_way(desk, campaign_id)
    step.put(passed.after)
    step.put(_log_entry(passed), campaign_id)
    return passed


def _heroes_first(summary: Summary) -> tuple[bool, bool, str]:
    return summary.role != "pc", summary.creature, name_order(summary.name)


def _rest(before: Scene[Any], period: Period, step: Step, passed: TimePassed) -> None:
    after = game_of(before).resting.rest(before, period)
    character = after.character
    if character == before.character:
        return
    step.put(character)
    step.summaries[character.id] = summarize(after)
    if changes := _changes(before, after):
        dies = after.status == "dead"
        passed.recoveries.append(RestResult(character.id, character.title, changes, dies))


def _changes(before: Scene[Any], after: Scene[Any]) -> Text:
    gauges = game_of(before).resting.gauges
    nothing = say("none")
    changes = []
    for (name, old), (_, new) in zip(gauges(before), gauges(after), strict=True):
        if old != new:
            change = say("{name}: {old} → {new}", name=name, old=old or nothing, new=new or nothing)
            changes.append(change)
    return joined(changes)


def _fights_under_way(desk: Desk, campaign_id: str) -> list[Text]:
    notes: list[Text] = []
    for fight in fights.fights(desk, campaign_id):
        if fight.stage == "running":
            name = fight.name or say("A fight")
            notes.append(say("“{name}” is under way. Time passes for its fighters too.", name=name))
    return notes


def _log_entry(passed: TimePassed) -> LogEntry:
    """It is private, since it may name anyone."""
    lines = passed.lines[:_MOST_LOGGED]
    if more := len(passed.lines) - len(lines):
        lines.append(and_more(more))
    return LogEntry(
        title=say("Time passes"), headline=passed.headline, steps=tuple(lines), private=True
    )


def and_more(count: int) -> Text:
    """Ends a summary that is cut short."""
    return say_count("There is {count} more.", "There are {count} more.", count)
