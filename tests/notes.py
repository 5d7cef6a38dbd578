"""Shorthand for folders of notes."""

from contextlib import suppress

import pytest

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.exporting import vault
from frontier_desk.desk.importing.unattended import UnattendedImport
from frontier_desk.exchange.prose.spellings import links_in
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import render


def write_notes(root, files):
    """`files` are text or bytes, by path."""
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def link(path, target):
    """Makes a symbolic link, or skips the rest of the test."""
    with suppress(OSError):
        path.symlink_to(target, target.is_dir())
    if not path.is_symlink():
        pytest.skip("Windows lets only administrators and developers make symbolic links")


def import_notes(desk, root, game="boot-hill", campaign="Ferry", update=False, **options):
    """Gives all that the user is told."""
    with desk.step("Import") as step:
        unattended = UnattendedImport(desk, step, game, campaign, update=update, **options)
        unattended.take(Source.at(root))
    return "\n".join(map(render, [*unattended.lines, *unattended.warnings]))


def export_notes(desk, campaign_id, root, with_secrets=True, overwrite=False):
    exported = finish(vault.exporting(desk, campaign_id, with_secrets=with_secrets))
    finish(exported.saving(root, overwrite=overwrite))
    return root


def pages_of(desk):
    """Those of the only campaign, by title."""
    [home] = desk.campaigns()
    return {page.title: page for page in journal.pages(desk, home.id)}


def cast_of(desk):
    """That of the only campaign, by name."""
    [home] = desk.campaigns()
    return {each.name: desk.character(each.id) for each in desk.roster.find(home.id)}


def linked_from(page):
    """The ids that its links lead to. A dead one has none."""
    return [link.id for link in links_in(page.text)]
