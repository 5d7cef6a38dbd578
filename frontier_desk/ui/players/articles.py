"""What Table view lists under People, Journal, Rules and Rolls, and the article for each."""

from collections.abc import Callable, Sequence
from functools import partial

from frontier_desk.desk.players.values import (
    PlayersPage,
    PlayersRule,
)
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.prose.tree import Link, Paragraph, Prose, Span, plain_text
from frontier_desk.tabletop.character.character import STATUSES
from frontier_desk.tabletop.dates import days_between, full_date, long_date
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Passage, PropBlock, Remark, Section
from frontier_desk.tabletop.messages import Text, joined, render, say, tr
from frontier_desk.tabletop.money import bounty_text
from frontier_desk.ui.players.map_slide import map_slide
from frontier_desk.ui.players.prop_slide import PropSlide
from frontier_desk.ui.players.read_only import read_only
from frontier_desk.ui.players.rolls import RollSlide
from frontier_desk.ui.players.slide import Slide

_LATEST_ROLLS = 50


@immutable(kw_only=True)
class Article:
    """Something to read on paper: blocks, or else a text."""

    title: str
    subtitle: Text = ""
    summary: Text = ""
    portrait: str = ""
    blocks: Sequence[Block] = ()
    prose: Prose = ()


@immutable
class Listing:
    """One line of the list. `open` is called only for the line that is chosen."""

    id: str
    name: str
    open: Callable[[], Article | Slide]


def people(view: PlayersView) -> list[Listing]:
    """The heroes, then everyone else who is known."""
    return [Listing(id, name, partial(_person, view, id)) for id, name in view.people().items()]


def pages(view: PlayersView) -> list[Listing]:
    """The known pages and their maps, and last the calendar if anything known has a date."""
    known = view.pages()
    written = [each for each in known if not each.is_only_a_line]
    found = []
    for each in written:
        found.append(Listing(each.id, each.title, partial(_page, view, each)))
        if each.has_map:
            name = tr("Map of {name}", name=each.title)
            found.append(Listing(f"map {each.id}", name, partial(_map, view, each)))
    if dated := [each for each in known if each.date]:
        found.append(Listing("calendar", tr("Calendar"), partial(_calendar, view, dated)))
    return found


def rules(view: PlayersView) -> list[Listing]:
    """The house rules, then the game's own."""
    found = sorted(view.rules(), key=lambda rule: not rule.is_house_rule)
    return [Listing(each.heading + each.name, each.name, partial(_rule, each)) for each in found]


def rolls(view: PlayersView) -> list[Listing]:
    """The public rolls, newest first."""
    found = view.rolls(_LATEST_ROLLS)
    return [Listing(each.id, each.title, partial(RollSlide, each)) for each in found]


def _person(view: PlayersView, id: str) -> Article:
    person = view.person(id)
    assert person
    about: list[Text] = [person.concept, person.faction, person.whereabouts]
    for status, name in STATUSES.items():
        if status == person.status != "alive":
            about.append(name)
    if person.bounty:
        about.append(say("Bounty {amount}", amount=bounty_text(person.bounty)))
    blocks: list[Block] = []
    if sheet := view.sheet(person.id):
        about.append(sheet.tagline)
        blocks += read_only(sheet.blocks)
    if notes := plain_text(view.prose(view.notes(person.id))):
        blocks.append(Section(say("Notes"), [Remark(notes, "plain")]))
    if relations := _relations(view, person.id):
        blocks.append(Section(say("Relations"), relations))
    return Article(title=person.name, subtitle=joined(about), portrait=person.face, blocks=blocks)


def _relations(view: PlayersView, id: str) -> list[Block]:
    lines: list[Block] = []
    for relation in view.relations(id):
        sentence = f"{view.name_of(relation.of)} {relation.word} {view.name_of(relation.to)}"
        lines.append(Remark(sentence, "plain"))
    return lines


def _page(view: PlayersView, page: PlayersPage) -> Article | Slide:
    if page.prop:
        return PropSlide(PropBlock(page.prop, view.picture))
    whole = view.page(page.id) or page
    return Article(title=page.title, subtitle=long_date(page.date), prose=view.prose(whole.text))


def _map(view: PlayersView, page: PlayersPage) -> Article | Slide:
    return map_slide(view, page.id) or _page(view, page)


def _calendar(view: PlayersView, dated: list[PlayersPage]) -> Article:
    lines = []
    for page in sorted(dated, key=lambda page: page.date):
        days = render(days_between(page.date, page.until))
        link = None if page.is_only_a_line else Link(page.id, page.title)
        lines.append(Paragraph((Span(f"{days}: ", bold=True), Span(page.title, link=link))))
    today = say("Today is {day}.", day=full_date(view.campaign().date))
    return Article(title=tr("Calendar"), subtitle=today, prose=tuple(lines))


def _rule(rule: PlayersRule) -> Article:
    """As it is printed, it opens with its name in bold and ends with its origin in italics."""
    passage, *table = rule.blocks
    assert isinstance(passage, Passage)
    _, *sentences, origin = passage.runs
    summary = render(joined([run.text for run in sentences], ""))
    return Article(
        title=rule.name,
        subtitle=joined([rule.heading, origin.text]),
        summary=summary.strip(),
        blocks=read_only(table),
    )
