"""Which campaign a file's characters go to, and who of them is there already."""

from collections.abc import Collection

from frontier_desk.desk.campaign import campaigns
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.desk.importing import own_files
from frontier_desk.desk.importing.own_files import IncomingFile
from frontier_desk.desk.step import Step
from frontier_desk.desk.summary import salvaged_name
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import folded
from frontier_desk.tabletop.stored import lineage_of


@immutable
class Destination:
    campaign: Campaign
    matches: dict[str, str]
    """The id in this campaign of each of the file's characters who is there already."""


def home_for_new(desk: Desk, step: Step, incoming: IncomingFile, open_id: str = "") -> Campaign:
    """The open campaign if it plays the file's game, or else the one that the file names."""
    if open_id and desk.campaign(open_id).game == incoming.desk_file.campaign.game:
        return desk.campaign(open_id)
    return own_files.home_for(desk, incoming, step=step)


def named_destination(desk: Desk, step: Step, incoming: IncomingFile, name: str) -> Destination:
    """A campaign that the user has named is the only one that is looked in."""
    campaign = own_files.home_for(desk, incoming, name, step)
    return finish(_Matcher(desk, step, campaign).finding(incoming))


def finding_destination(
    desk: Desk, step: Step, incoming: IncomingFile, open_id: str = "", on_screen: str = ""
) -> Job[Destination]:
    """The open campaign comes first, and of several copies in it, the one that is on screen."""
    home = home_for_new(desk, step, incoming, open_id)
    candidates = [home] if home.id == open_id else []
    candidates += yield from _finding_holders(desk, step, incoming)
    candidates.append(own_files.home_for(desk, incoming, step=step))
    for campaign in candidates:
        found = yield from _Matcher(desk, step, campaign).finding(incoming, on_screen)
        if found.matches:
            return found
    return Destination(home, {})


def _finding_holders(desk: Desk, step: Step, incoming: IncomingFile) -> Job[list[Campaign]]:
    """The campaigns that have one of the file's characters under the very same id."""
    homes = set()
    for id in incoming.scenes:
        row = step.row("characters", id)
        if row and not row.deleted:
            homes.add(row.campaign_id)
        yield None
    game = incoming.desk_file.campaign.game
    return [each for each in campaigns.all_in(desk, step) if each.id in homes and each.game == game]


def character_in(desk: Desk, step: Step, campaign: Campaign, id: str) -> Character | None:
    """As the step leaves it, in the trash or not. None if it is elsewhere or cannot be read."""
    row = step.row("characters", id)
    if row is None or row.campaign_id != campaign.id:
        return None
    try:
        character: Character = decode(row, desk.games[campaign.game].character_kind)
    except Unreadable:
        return None
    return character


def ids_by_name(desk: Desk, step: Step, campaign: Campaign) -> dict[str, list[str]]:
    """A campaign's characters as the step leaves them, under their folded names."""
    found: dict[str, list[str]] = {}
    for id, name in living_names(desk, step, campaign).items():
        found.setdefault(folded(name), []).append(id)
    return found


def living_names(desk: Desk, step: Step, campaign: Campaign) -> dict[str, str]:
    """The names of those outside the trash, by id, as the step leaves them."""
    names = {}
    if desk.find_row("campaigns", campaign.id):
        names = {id: summary.name for id, summary in desk.roster.of(campaign.id).items()}
    for change in step.row_changes.values():
        row = change.after
        if change.table_name != "characters" or row is None or row.campaign_id != campaign.id:
            continue
        if row.deleted:
            names.pop(row.id, None)
        else:
            names[row.id] = salvaged_name(row)
    return names


class _Matcher:
    """Pairs a file's characters with those of one campaign."""

    def __init__(self, desk: Desk, step: Step, campaign: Campaign) -> None:
        self._desk = desk
        self._step = step
        self._campaign = campaign
        self._matches: dict[str, str] = {}
        self._taken: set[str] = set()
        self._names = living_names(desk, step, campaign)
        self._by_name = ids_by_name(desk, step, campaign)
        self._by_lineage: dict[str, list[str]] = {}
        for id in self._names:
            self._by_lineage.setdefault(lineage_of(id), []).append(id)

    def finding(self, incoming: IncomingFile, on_screen: str = "") -> Job[Destination]:
        arrivals = {}
        for id, scene in incoming.scenes.items():
            arrivals[id] = scene.character
            yield None
        ridden = {id for rider in arrivals.values() for id in rider.mounts}
        # Groups go first, so that a figure is looked for in its own posse.
        for theirs in sorted(arrivals.values(), key=lambda character: not character.members):
            if theirs.id in self._matches:
                continue
            copies = self._by_lineage.get(lineage_of(theirs.id), [])
            # A copy that the file holds under its own id is matched with that instead.
            copies = [id for id in copies if id == theirs.id or id not in arrivals]
            copies.sort(key=lambda id: (id != on_screen, id != theirs.id, self._names[id]))
            # A duplicated rider's horse has the name and the picks of the original's.
            if theirs.id not in ridden:
                copies += self._by_name.get(folded(theirs.name), [])
            mine = self._pair(theirs, copies)
            for id in theirs.members:
                if mine and id in arrivals and id not in self._matches:
                    self._pair(arrivals[id], self._members_like(mine, arrivals[id]))
            yield None
        return Destination(self._campaign, self._matches)

    def _members_like(self, group: Character, theirs: Character) -> list[str]:
        """With one who has been dismissed, and so lies in the trash."""
        copies = [id for id in group.members if lineage_of(id) == lineage_of(theirs.id)]
        namesakes = [id for id in group.members if self._names.get(id) == theirs.name]
        return [*copies, *namesakes, theirs.id]

    def _pair(self, theirs: Character, candidates: Collection[str]) -> Character | None:
        for id in candidates:
            mine = character_in(self._desk, self._step, self._campaign, id)
            if mine and id not in self._taken and _is_same_character(mine, theirs):
                self._matches[theirs.id] = id
                self._taken.add(id)
                return mine
        return None


def _is_same_character(mine: Character, theirs: Character) -> bool:
    """A copy made by the first release has an unrelated id, but its picks and lines kept theirs."""
    if type(mine) is not type(theirs):
        return False
    return lineage_of(mine.id) == lineage_of(theirs.id) or bool(_ids_in(mine) & _ids_in(theirs))


def _ids_in(character: Character) -> set[str]:
    return {pick.id for pick in character.picks} | {line.id for line in character.ledger}
