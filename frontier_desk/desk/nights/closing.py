"""Closing a game night: the recap, the awards, the money, the newspaper and the next night."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, NamedTuple

from frontier_desk.desk.campaign import journal, time_passes
from frontier_desk.desk.campaign.time_passes import TimePassed
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.desk.newspaper import issues
from frontier_desk.desk.nights import purse, recaps, tonight
from frontier_desk.desk.step import Step
from frontier_desk.exchange.prose.passages import in_a_secret_box, without_passages
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.clock import DAY
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.tabletop.night import Night

MOST_HEROES = 60


class Recipient(NamedTuple):
    """A player's character who can be given an award, or money, or both."""

    id: str
    name: str
    earns: bool
    has_cash: bool
    is_alive: bool


@immutable(kw_only=True)
class Closing:
    """What the GM has decided."""

    recap: str = ""
    """Markdown, to follow the text of the night's page."""
    played: str = ""
    awards: Mapping[str, int] = field(default_factory=dict)
    takings: int = 0
    """The cents that the party has won. What is not shared out goes into its purse."""
    shares: Mapping[str, int] = field(default_factory=dict)
    days: int = 0
    """Those that pass in the story before the next night."""
    seed: int = 0
    with_newspaper: bool = False


def heroes(desk: Desk, campaign_id: str) -> list[Recipient]:
    """By name, and no more than `MOST_HEROES`."""
    found = []
    everyone = [each for each in desk.roster.find(campaign_id) if each.role == "pc"]
    for each in [each for each in everyone if not each.unreadable][:MOST_HEROES]:
        scene = desk.bare_scene(each.id)
        earns = scene.game.keeps_ledger(scene.character)
        has_cash = scene.game.cents(scene.game.given_cents(scene, 100)) != scene.game.cents(scene)
        if earns or has_cash:
            found.append(Recipient(each.id, each.title, earns, has_cash, each.status == "alive"))
    return found


def new_step(desk: Desk) -> Step:
    """The undo step for `closing`."""
    return desk.step(say("Close the game night"))


def closing(desk: Desk, step: Step, campaign_id: str, chosen: Closing) -> Job[TimePassed | None]:
    """Puts it all into `step`. It gives what the days do, to be read before that is committed."""
    page = tonight.begun(desk, campaign_id)
    campaign = desk.campaign(campaign_id)
    closed = _closed(desk, campaign_id, page, chosen)
    step.put(closed, campaign_id)
    yield None
    passed = None
    if chosen.days:
        minutes = chosen.days * DAY
        passed = yield from time_passes.passing(desk, step, campaign_id, minutes, chosen.seed)
        campaign = passed.after
    paid = 0
    for id in {*chosen.awards, *chosen.shares}:
        paid += _reward(desk, step, id, _ledger_note(page), chosen)
        yield None
    following = _next_night(desk, campaign_id, page, campaign.date)
    yield None
    if chosen.with_newspaper:
        issue, campaign = issues.put_issue(desk, step, campaign, closed, is_fresh=True)
        following = following.but(pinned=(*following.pinned, issue.id))
    campaign = campaign.but(press=campaign.press.but(is_stopped=not chosen.with_newspaper))
    step.put(purse.with_more(campaign, chosen.takings - paid))
    step.put(following, campaign_id)
    yield None
    return passed


def _closed(desk: Desk, campaign_id: str, page: JournalPage, chosen: Closing) -> JournalPage:
    recap = recaps.gather(desk, campaign_id, page)
    text = page.text
    if chosen.recap.strip():
        links = journal.links_of(desk, campaign_id)
        written = links.for_storing(chosen.recap.strip(), recaps.draft(desk, campaign_id, recap))
        if page.visibility != "known" and without_passages(text).strip():
            # The recap is written to be shown, and the preparation was not.
            text = in_a_secret_box(text.strip("\n"), tr("Preparation"))
        text = f"{text.rstrip()}\n\n## {tr('Recap')}\n\n{written}".lstrip()
    today = desk.campaign(campaign_id).date
    return page.but(
        text=text,
        closed=True,
        played=chosen.played,
        until=today if today > page.date else "",
        night=Night(place=page.night.place, recap=recap),
    )


def _ledger_note(page: JournalPage) -> Text:
    """A player reads the ledger, so it must not carry the title of a page that they do not know."""
    if page.title and page.visibility == "known":
        return page.title
    return say("Game night")


def _reward(desk: Desk, step: Step, id: str, note: Text, chosen: Closing) -> int:
    """Gives the cents that were really paid, since a game may count only whole dollars."""
    before = _as_the_step_leaves(desk, step, id)
    game = before.game
    after = before
    if chosen.awards.get(id) and game.keeps_ledger(before.character):
        after = ledger.award(after, note, chosen.awards[id])
    share = chosen.shares.get(id, 0)
    if share:
        paid = game.given_cents(after, share)
        if game.cents(paid) - game.cents(after) > share:
            paid = game.given_cents(after, share - share % 100)
        after = paid
    if after.character != before.character:
        step.put_character(after)
    return game.cents(after) - game.cents(before)


def _as_the_step_leaves(desk: Desk, step: Step, id: str) -> Scene[Any]:
    """The days that have passed may have healed the character, and their mounts or figures."""
    scene = desk.bare_scene(id)
    kind = game_of(scene).character_kind
    for row in step.rows_written("characters"):
        if row.id == id:
            scene = scene.with_character(decode(row, kind))
        elif row.id in scene.members:
            scene = scene.with_member(decode(row, kind))
    return scene


def _next_night(desk: Desk, campaign_id: str, last: JournalPage, day: str) -> JournalPage:
    """The one that is prepared, or a new one. It starts where the last left off."""
    coming = [page for page in tonight.prepared(desk, campaign_id) if page.id != last.id]
    if coming:
        page = coming[0]
    else:
        cast = desk.roster.of(campaign_id)
        living = tuple(id for id in last.pinned if id in cast and cast[id].status != "dead")
        page = tonight.blank_night(desk, campaign_id).but(pinned=living)
    page = page.but(night=page.night.but(place=last.night.place))
    return tonight.beginning(page, day, tonight.outset(desk, campaign_id))
