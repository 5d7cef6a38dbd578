"""Update: a file's characters, merged into those who are in a campaign already."""

from collections.abc import Mapping
from dataclasses import dataclass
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
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, say

Choices = Mapping[str, Mapping[Path, Side]]
"""How clashes are settled, by character. One that is missing goes as suggested."""


@dataclass(frozen=True)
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

    def results(self, choices: Choices) -> dict[str, Scene[Any]]:
        """The merged characters, without figures whose dismissal here stands."""
        merged = {id: merge.result(choices.get(id, {})) for id, merge in self.merges.items()}
        left_out = self._dismissed_here(merged)
        return {id: scene for id, scene in merged.items() if id not in left_out}

    def _dismissed_here(self, merged: Mapping[str, Scene[Any]]) -> set[str]:
        offered = {id for merge in self.merges.values() for id in merge.theirs.members}
        return offered - self._outside_trash - _members_of(merged)

    def newcomers(self, results: Mapping[str, Scene[Any]]) -> list[str]:
        """The ids in the file of those who are added."""
        left_out = self.merges.keys() | self._dismissed_here(results)
        return [id_in_file for id_in_file, id in self.ids.items() if id not in left_out]

    def names_of_newcomers(self, choices: Choices) -> list[Text]:
        ids = self.newcomers(self.results(choices))
        return [self.incoming.scenes[id].character.title for id in ids]

    def comparisons(self, choices: Choices) -> list[Comparison]:
        """For those who differ from the file. The lines are read off the merged characters."""
        found = []
        for id, result in self.results(choices).items():
            merge = self.merges[id]
            wording = Wording(merge.mine, merge.theirs)
            clashes = [(clash, wording.difference(clash.change)) for clash in merge.clashes]
            asked = {clash.change.path for clash in merge.clashes}
            taken = [line for line in listing.between(merge.mine, result) if line.path not in asked]
            listed = asked | {line.path for line in taken}
            kept = [wording.difference(each) for each in merge.kept if each.path not in listed]
            if clashes or taken or kept:
                found.append(Comparison(id, merge.mine.character.title, clashes, taken, kept))
        return found

    def apply(self, step: Step, choices: Choices) -> None:
        """Refuses if anyone has been changed since they were compared."""
        for id, merge in self.merges.items():
            if character_in(self._desk, step, self.campaign, id) != merge.mine.character:
                raise self._out_of_date()
        results = self.results(choices)
        had = _members_of({id: merge.mine for id, merge in self.merges.items()})
        dismissed = had - _members_of(results) - set(self.ids.values())
        renamed = any(each.character.name != self._own(id).name for id, each in results.items())
        if (dismissed or renamed) and self._desk.find_row("campaigns", self.campaign.id):
            journal.bind_links(self._desk, step, self.campaign.id)
        for id, scene in results.items():
            self._store(step, id, scene.character)
        for id in dismissed:
            step.mark("characters", id, trashed=True)
        if chosen := self.newcomers(results):
            characters.add(
                self._desk, step, self.incoming, self.campaign, ids=self.ids, chosen=chosen
            )

    def _own(self, id: str) -> Character:
        character: Character = self.merges[id].mine.character
        return character

    def _store(self, step: Step, id: str, merged: Character) -> None:
        own = self._own(id)
        if merged.portrait != own.portrait:
            merged = with_portrait(step, self.incoming, merged)
        if merged != own:
            history.keep_present(self._desk, step, id)
        step.put(merged.but(exchanges=self._received[id].recorded_in(own.exchanges)))
        step.mark("characters", id, trashed=False)


def _is_trashed(step: Step, id: str) -> bool:
    row = step.row("characters", id)
    return bool(row and row.deleted)


def _members_of(groups: Mapping[str, Scene[Any]]) -> set[str]:
    return {
        id for scene in groups.values() for id in scene.character.members if id not in scene.trashed
    }
