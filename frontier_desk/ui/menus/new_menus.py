"""The menus of the rail's New button."""

from functools import partial

from PySide6.QtWidgets import QMenu

from frontier_desk.desk.campaign.cast import STORY_ONLY
from frontier_desk.tabletop.campaign import WRITTEN_KINDS
from frontier_desk.tabletop.character.creatures import CREATURE
from frontier_desk.tabletop.messages import render, tr
from frontier_desk.tabletop.props.kinds import PROP_KINDS
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.campaign.instant import GANG, InstantNpcs
from frontier_desk.ui.campaign.rail_items import KIND_ICONS
from frontier_desk.ui.journal.journal_page import new_page
from frontier_desk.ui.menus.commands import Commands
from frontier_desk.ui.props.opening import new_prop


def fill(menu: QMenu, commands: Commands, tab: str) -> None:
    """For one tab of the rail. What it offers depends on the campaign's game."""
    fills = {"cast": _cast, "journal": _journal, "rules": _rules}
    fills[tab](commands, menu)


def _cast(commands: Commands, menu: QMenu) -> None:
    session = commands.session
    info = session.desk.game(session.campaign_id).info

    def instant(count: int = 1, *, creatures: bool = False) -> None:
        InstantNpcs(session, commands.parent, count, creatures=creatures).present()

    new_character = partial(campaigns.new_character, session, session.campaign)
    for form, name in info.forms.items():
        commands.add(menu, render(name), partial(new_character, "pc", form))
    menu.addSeparator()
    commands.add(menu, tr("New NPC"), partial(new_character, "npc"))
    story_only = partial(new_character, "npc", STORY_ONLY)
    commands.add(menu, tr("New NPC without numbers"), story_only)
    commands.add(menu, tr("Instant NPCs…"), instant)
    commands.add(menu, tr("A gang of twelve…"), partial(instant, GANG))
    if info.creatures:
        menu.addSeparator()
        commands.add(menu, tr("New creature"), partial(new_character, "npc", CREATURE))
        commands.add(menu, tr("Creatures from the rules…"), partial(instant, creatures=True))


def _journal(commands: Commands, menu: QMenu) -> None:
    for kind, name in WRITTEN_KINDS.items():
        commands.add(
            menu, render(name), partial(new_page, commands.session, kind), icon=KIND_ICONS[kind]
        )
    menu.addSeparator()
    for prop in PROP_KINDS:
        commands.add(menu, render(prop.kind_name), partial(new_prop, commands.session, prop))


def _rules(commands: Commands, menu: QMenu) -> None:
    page = commands.window.page("rules")
    for kind in commands.session.scene("").rules.kinds.values():
        commands.add(menu, render(kind.name), partial(page.add_entry, kind.id))
    commands.add(menu, tr("Roll table"), page.add_table)
