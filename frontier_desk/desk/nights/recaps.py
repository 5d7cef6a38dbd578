"""Gathers what has happened in a night, and drafts its recap."""

from collections.abc import Iterable, Iterator, Sequence

from frontier_desk.desk.campaign import fights, journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.desk.players.names import public_title
from frontier_desk.desk.roster import visibility_among
from frontier_desk.exchange.prose.passages import made_secret, without_passages
from frontier_desk.exchange.prose.spellings import link_name
from frontier_desk.exchange.prose.writer import escaped
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.fight.state import AnyFight, Side
from frontier_desk.tabletop.messages import Text, render, say, tr
from frontier_desk.tabletop.night import Fought, Outset, Recap, Revealed
from frontier_desk.tabletop.props.newspaper import Newspaper
from frontier_desk.tabletop.stored import lineage_of

GOES_ON = say("The fight goes on.")
_WON: dict[Side, Text] = {"posse": say("The posse won."), "opposition": say("The opposition won.")}
_MOST_NAMED = 60


def gather(desk: Desk, campaign_id: str, page: JournalPage) -> Recap:
    """All that differs from the night's outset, with its notes."""
    start = page.night.outset or Outset()
    was_known = set(start.known)
    was_dead = set(start.dead)
    pages = {each.id: each for each in journal.pages(desk, campaign_id)}
    owners = desk.roster.owners(campaign_id)
    met = []
    for each in desk.roster.find(campaign_id):
        is_known = each.role != "pc" and visibility_among(each, owners) == "known"
        if is_known and lineage_of(each.id) not in was_known:
            met.append(each.id)
    deaths = []
    for each in desk.roster.find(campaign_id, mounts=True):
        if each.status == "dead" and lineage_of(each.id) not in was_dead:
            deaths.append(each.id)
    learned = []
    for other in pages.values():
        is_retelling = other.kind == "night" or isinstance(other.prop, Newspaper)
        is_new = not is_retelling and lineage_of(other.id) not in was_known
        if is_new and other.visibility == "known":
            learned.append(other.id)
    passages = []
    for passage in dict.fromkeys(page.night.passages):
        if passage.page in pages and is_still_open(passage, pages[passage.page]):
            passages.append(passage)
    return Recap(
        notes=page.night.notes.strip(),
        fights=tuple(_fights_since(desk, campaign_id, start)),
        deaths=tuple(deaths),
        met=tuple(met),
        learned=tuple(learned),
        passages=tuple(passages),
    )


def is_still_open(passage: Revealed, page: JournalPage) -> bool:
    """The GM may have made it secret again, or have struck it out."""
    text = without_passages(page.text)
    lines = without_passages(passage.markdown).strip().splitlines()
    return bool(lines) and all(line.strip() in text for line in lines)


def _fights_since(desk: Desk, campaign_id: str, start: Outset) -> Iterator[Fought]:
    for fight in fights.fights(desk, campaign_id):
        if fight.stage != "prepared" and lineage_of(fight.id) not in start.fought:
            yield Fought(fight.id, fight.title, _outcome(desk, fight))


def _outcome(desk: Desk, fight: AnyFight) -> Text:
    """It names no gang, since the players may not know whom they fought."""
    if fight.stage == "running":
        return GOES_ON
    winner = fight.declared_winner() or desk.fight_scene(fight.id).winner
    if winner is None:
        return say("Nobody won.")
    return _WON[winner]


def winner_of(fought: Fought) -> Side | None:
    """As it stood that night, though the losers may have healed since."""
    return next((side for side, outcome in _WON.items() if outcome == fought.outcome), None)


def for_players(desk: Desk, campaign_id: str, recap: Recap) -> Recap:
    """The part that the players know, as things stand now. The notes are never in it."""
    copies = AllowedCopies(desk, campaign_id, ["known"])
    known = {id for id, each in copies.links.targets.items() if each.visibility == "known"}
    passages = []
    for passage in recap.passages:
        if passage.page in known:
            passages.append(passage.but(markdown=copies.text(passage.markdown)))
    fought = [each.but(name=public_title(render(each.name), copies.links)) for each in recap.fights]
    return Recap(
        fights=tuple(fought),
        deaths=tuple(id for id in recap.deaths if copies.shows(id)),
        met=tuple(id for id in recap.met if id in known),
        learned=tuple(id for id in recap.learned if id in known),
        passages=tuple(passages),
    )


def draft(desk: Desk, campaign_id: str, recap: Recap) -> str:
    """As Markdown, with all that the players do not know in one secret passage at the end."""
    links = journal.links_of(desk, campaign_id)
    public = for_players(desk, campaign_id, recap)
    open_pages = {passage.page for passage in public.passages}
    private = Recap(
        notes=recap.notes,
        deaths=tuple(id for id in recap.deaths if id not in public.deaths),
        passages=tuple(each for each in recap.passages if each.page not in open_pages),
    )
    names = {id: target.name for id, target in links.targets.items()}
    names |= {each.id: each.title for each in desk.roster.find(campaign_id, mounts=True)}
    paragraphs = list(_paragraphs(public, links, names))
    if for_the_gm := "\n\n".join(_paragraphs(private, links, names)):
        paragraphs.append(made_secret(f"\n{for_the_gm}\n"))
    return "\n\n".join(paragraphs)


def _paragraphs(recap: Recap, links: Links, names: dict[str, str]) -> Iterator[str]:
    def named(ids: Sequence[str]) -> tuple[str, ...]:
        return tuple(_mentions(ids[:_MOST_NAMED], links, names))

    lines = [f"**{escaped(render(each.name))}**: {render(each.outcome)}" for each in recap.fights]
    if recap.deaths:
        lines.append(tr("Died: {names}.", names=named(recap.deaths)))
    if recap.met:
        lines.append(tr("Met: {names}.", names=named(recap.met)))
    if recap.learned:
        lines.append(tr("Learned of: {names}.", names=named(recap.learned)))
    if lines:
        yield "\n".join(f"- {line}" for line in lines)
    for passage in recap.passages:
        yield passage.markdown.strip()
    if recap.notes:
        yield recap.notes


def _mentions(ids: Iterable[str], links: Links, names: dict[str, str]) -> Iterator[str]:
    """Links, but for a mount, which cannot be linked to."""
    for id in ids:
        yield f"[[{id}|{link_name(names[id])}]]" if id in links.targets else escaped(names[id])
