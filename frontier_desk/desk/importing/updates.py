"""Update: a file's characters, merged into those who are in a campaign already."""

from collections.abc import Iterable
from typing import Any

from frontier_desk.desk.campaign import history, journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import with_ids
from frontier_desk.desk.importing import characters
from frontier_desk.desk.importing.matching import Destination, character_in
from frontier_desk.desk.importing.own_files import IncomingFile, with_portrait
from frontier_desk.desk.merging import listing
from frontier_desk.desk.merging.exchanges import Ancestry, Received
from frontier_desk.desk.merging.listing import Difference, Wording
from frontier_desk.desk.merging.merge import Clash, Merge, Side
from frontier_desk.desk.merging.paths import Path
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.messages import Refusal, Text, say


@immutable
class Comparison:
    """All that Update would do to one character. Each line compares here with the file."""

    id: str
    title: Text
    clashes: list[tuple[Clash, Difference]]
    taken: list[Difference]
    kept: list[Difference]


def planning(
    desk: Desk, step: Step, incoming: IncomingFile, destination: Destination
) -> Job["Update"]:
    """Compares each character with its match. Nothing is stored yet."""
    update = Update(desk, step, incoming, destination)
    for place, id in enumerate(destination.matches):
        update.compare(step, id)
        yield place / len(destination.matches)
    return update


class Update:
    """What a file would change in a campaign. Characters go by their ids in the library."""

    def __init__(
        self, desk: Desk, step: Step, incoming: IncomingFile, destination: Destination
    ) -> None:
        self.incoming = incoming
        self.campaign = destination.campaign
        self.merges: dict[str, Merge] = {}
        self.ids = characters.free_ids(step, incoming.scenes) | destination.matches
        """The id here of each character in the file."""
        self._desk = desk
        self._blank = desk.blank_scene(destination.campaign)
        self._received: dict[str, Received] = {}
        self._outside_trash: set[str] = set()
        self._comparisons: dict[str, Comparison] = {}

    def compare(self, step: Step, id_in_file: str) -> None:
        id = self.ids[id_in_file]
        sent = self.incoming.scenes[id_in_file]
        mine = self._stored_scene(step, id)
        members = [with_ids(member, self.ids) for member in sent.members.values()]
        theirs = self._blank.but(
            character=with_ids(sent.character, self.ids),
            members={member.id: member for member in members},
        )
        if sent.character.portrait and sent.character.portrait not in self.incoming.portraits:
            theirs = theirs.changed(portrait=mine.character.portrait)
        received = Received(sent)
        base = Ancestry(self._desk, mine, received).base()
        self._received[id] = received
        self.merges[id] = Merge(mine, theirs, received.fingerprint, base)
        self._comparisons[id] = _comparison(self.merges[id])
        if not _is_trashed(step, id):
            self._outside_trash.add(id)

    def _stored_scene(self, step: Step, id: str) -> Scene[Any]:
        """As the step leaves it, since one command may import several files."""
        character = character_in(self._desk, step, self.campaign, id)
        if character is None:
            raise self._out_of_date()
        found = (character_in(self._desk, step, self.campaign, each) for each in character.members)
        members = {member.id: member for member in found if member}
        trashed = frozenset(each for each in members if _is_trashed(step, each))
        return self._blank.but(character=character, members=members, trashed=trashed)

    def _out_of_date(self) -> Refusal:
        names = {"campaign": self.campaign.name, "name": self.incoming.name}
        return Refusal(say("{campaign} has changed meanwhile. Import {name} again.", **names))

    def choose(self, id: str, path: Path, side: Side) -> None:
        """Settles one clash."""
        self.merges[id].choose(path, side)
        self._comparisons[id] = _comparison(self.merges[id])

    def ask_about_everything(self) -> None:
        """Makes a clash of every difference, settled for now as the merge had it."""
        for comparison in self.comparisons():
            merge = self.merges[comparison.id]
            merge.ask_about_everything()
            self._comparisons[comparison.id] = _comparison(merge)

    def comparisons(self) -> list[Comparison]:
        """For those who differ from the file, and first for those with a clash."""
        dismissed = self._dismissed_here()
        found = [each for id, each in self._comparisons.items() if id not in dismissed]
        differing = [each for each in found if each.clashes or each.taken or each.kept]
        return sorted(differing, key=lambda each: not each.clashes)

    def names_of_newcomers(self) -> list[Text]:
        return [self.incoming.scenes[id].character.title for id in self._newcomers()]

    def _newcomers(self) -> list[str]:
        """The ids in the file of those who are added."""
        left_out = self.merges.keys() | self._dismissed_here()
        return [id_in_file for id_in_file, id in self.ids.items() if id not in left_out]

    def _dismissed_here(self) -> set[str]:
        """Figures whom the file still has, and whose dismissal here stands."""
        offered = _members_of(merge.theirs for merge in self.merges.values())
        staying = _members_of(merge.result for merge in self.merges.values())
        return offered - self._outside_trash - staying

    def _dismissed_in_file(self) -> set[str]:
        had = _members_of(merge.mine for merge in self.merges.values())
        staying = _members_of(merge.result for merge in self.merges.values())
        return had - staying - set(self.ids.values())

    def applying(self, step: Step) -> Job[None]:
        """Refuses if anyone has been changed since they were compared."""
        leaving = self._dismissed_in_file()
        renames = any(
            merge.result.character.name != merge.mine.character.name
            for merge in self.merges.values()
        )
        if (leaving or renames) and self._desk.find_row("campaigns", self.campaign.id):
            yield from stage(journal.binding_links(self._desk, step, self.campaign.id), 0.0, 0.0)
        dismissed = self._dismissed_here()
        for place, id in enumerate(self.merges):
            if id not in dismissed:
                self._store(step, id)
            yield place / len(self.merges)
        for id in leaving:
            step.mark("characters", id, trashed=True)
        if chosen := self._newcomers():
            yield from characters.adding(
                self._desk, step, self.incoming, self.campaign, ids=self.ids, chosen=chosen
            )

    def _store(self, step: Step, id: str) -> None:
        own: Character = self.merges[id].mine.character
        if character_in(self._desk, step, self.campaign, id) != own:
            raise self._out_of_date()
        merged: Character = self.merges[id].result.character
        if merged.portrait != own.portrait:
            merged = with_portrait(step, self.incoming, merged)
        if merged != own:
            history.keep_present(self._desk, step, id)
        step.put(merged.but(exchanges=self._received[id].recorded_in(own.exchanges)))
        step.mark("characters", id, trashed=False)


def _comparison(merge: Merge) -> Comparison:
    """What is taken is read off the merged character, so that nothing can change unlisted."""
    wording = Wording(merge.mine, merge.theirs)
    clashes = [(clash, wording.difference(clash.change)) for clash in merge.clashes]
    asked = {clash.change.path for clash in merge.clashes}
    taken = [line for line in listing.between(merge.mine, merge.result) if line.path not in asked]
    listed = asked | {line.path for line in taken}
    kept = [wording.difference(change) for change in merge.kept if change.path not in listed]
    character = merge.mine.character
    return Comparison(character.id, character.title, clashes, taken=taken, kept=kept)


def _is_trashed(step: Step, id: str) -> bool:
    row = step.row("characters", id)
    return bool(row and row.deleted)


def _members_of(groups: Iterable[Scene[Any]]) -> set[str]:
    members: set[str] = set()
    for scene in groups:
        members |= set(scene.character.members) - scene.trashed
    return members
