"""A fight written up as a journal page."""

import re

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.players.names import public_title
from frontier_desk.exchange.prose.passages import made_secret, without_passages
from frontier_desk.exchange.prose.spellings import link_name
from frontier_desk.exchange.prose.writer import escaped
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.messages import Mention, Message, Text, mention, render, rewritten, say

_ROUND = say("Round {number}").template
_PLACEHOLDER = re.compile("\0([0-9]+)\0")


def write_to_journal(desk: Desk, fight_id: str) -> str:
    """The page is hidden, or secret if anyone who has been in the fight is."""
    scene = desk.fight_scene(fight_id)
    fight = scene.fight
    home = desk.home_of(fight_id)
    links = journal.links_of(desk, home)
    fought = [scene.members[each.id] for each in fight.fighters if not each.came_to_help]
    names = tuple(mention(each.id, each.title) for each in fought)
    lines = [_in_markdown(say("Who fought: {names}.", names=names), scene, links)]
    for told in fight.story:
        if isinstance(told, Message) and told.template == _ROUND:
            lines.append(f"\n## {render(told)}\n")
        else:
            lines.append(f"- {_in_markdown(told, scene, links)}")
    title = public_title(render(fight.title), links)
    if title != render(fight.title):
        lines.insert(0, made_secret(escaped(render(fight.title))) + "\n")
    has_secrets = fight.has_secrets or "secret" in map(scene.visibility_of, fight.ids)
    page = JournalPage(
        title=title,
        date=fight.date,
        text="\n".join(lines),
        visibility="secret" if has_secrets else "hidden",
    )
    journal.add_page(desk, home, page)
    return page.id


def _in_markdown(told: Text, scene: AnyFightScene, links: Links) -> str:
    """Every name is a link, so that the players get whatever name they may know by then."""
    names: list[str] = []

    def held_back(part: Mention | Text) -> Text:
        if isinstance(part, str):
            return part.replace("\0", "")
        if not isinstance(part, Mention):
            return part
        names.append(_link_to(part, scene, links))
        return f"\0{len(names) - 1}\0"

    markdown = escaped(render(rewritten(told, held_back)))
    return _PLACEHOLDER.sub(lambda found: names[int(found[1])], markdown)


def _link_to(named: Mention, scene: AnyFightScene, links: Links) -> str:
    """An extra or a mount has no place in the cast, and is called what players call it."""
    member = scene.members.get(named.id)
    if named.id in links.targets or named.id in scene.trashed:
        return f"[[{named.id}|{link_name(render(named.name))}]]"
    name = named.renamed(member.cover_name) if member and member.cover_name else named.name
    return escaped(without_passages(render(name)))
