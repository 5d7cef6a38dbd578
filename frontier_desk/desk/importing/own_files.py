"""Reading and checking a Frontier Desk file, before anything of it is stored."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from frontier_desk.desk.campaign import campaigns, rule_changes
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Document, attachment_hashes, encode, kinds_of
from frontier_desk.desk.step import Step
from frontier_desk.exchange.desk_file import DeskFile
from frontier_desk.exchange.desk_file_reader import reading_desk_file, reading_pasted
from frontier_desk.exchange.files import damaged
from frontier_desk.exchange.pictures import is_picture, read_picture
from frontier_desk.exchange.portraits import as_portrait, is_portrait
from frontier_desk.exchange.sources import Source
from frontier_desk.exchange.spool import SpooledDict
from frontier_desk.library.rows import TableName
from frontier_desk.tabletop.campaign import Campaign, JournalPage
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.dates import read_date
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.game import Game, game_of
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Damaged, DocumentKind, Raw, load
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.rulebook import Amendments, Rules
from frontier_desk.tabletop.upgrades import PAGE

Dated = TypeVar("Dated", Campaign, "Fight[Any]", JournalPage)


@immutable
class IncomingFile:
    """A file that has been read and found sound. Its mappings read from disk as they are used."""

    name: str
    desk_file: DeskFile
    game: Game[Any]
    documents: Mapping[TableName, Mapping[str, Document]]
    """Everything but the campaign itself, by id, upgraded."""
    scenes: Mapping[str, Scene[Any]]
    """Its characters, under the rules that they were built with."""
    portraits: Mapping[str, bytes]

    @property
    def size(self) -> int:
        """How many documents, snapshots and portraits it has."""
        file = self.desk_file
        others = (file.unreadable, file.history, file.page_history, self.portraits)
        return sum(map(len, [*self.documents.values(), *others]))


class _Scenes(Mapping[str, Scene[Any]]):
    def __init__(self, blank: Scene[Any], characters: Mapping[str, Any]) -> None:
        self._blank = blank
        self._characters = characters

    def __len__(self) -> int:
        return len(self._characters)

    def __iter__(self) -> Iterator[str]:
        return iter(self._characters)

    def __contains__(self, id: object) -> bool:
        return id in self._characters

    def __getitem__(self, id: str) -> Scene[Any]:
        character = self._characters[id]
        members = {each: self._characters[each] for each in character.members if each in self}
        return self._blank.but(character=character, members=members)


def opening(desk: Desk, source: Source) -> Job[IncomingFile]:
    """Reads a file and checks it."""
    reading = reading_desk_file(source.path) if source.path else reading_pasted(source)
    desk_file = yield from stage(reading, 0.0, 0.15)
    return (yield from stage(unpacking(desk, source.name, desk_file), 0.15, 1.0))


def unpacking(desk: Desk, name: str, desk_file: DeskFile) -> Job[IncomingFile]:
    """Checks every record of a file. One that is faulty refuses the file."""
    game = desk.games[desk_file.campaign.game]
    desk_file = desk_file.but(campaign=_with_iso_date(desk_file.campaign).but(game=game.id))
    is_backup = desk_file.contents == "campaign"
    amendments = desk_file.campaign.amendments
    if is_backup:
        amendments = _without_unknown_kinds(game, amendments)
    try:
        rule_changes.check(desk, game.id, amendments)
    except Refusal as refusal:
        raise damaged(name, refusal) from refusal
    documents = yield from stage(_loading_documents(name, desk_file, game), 0.0, 0.1)
    faces = set()
    for past in desk_file.history:
        faces.add(_loaded(name, past.character, game.character_kind, desk_file.version).portrait)
        yield 0.1
    for past_page in desk_file.page_history:
        _loaded(name, past_page.page, PAGE, desk_file.version)
        yield 0.1
    for raw in desk_file.characters:
        faces.add(raw.get("portrait"))
        yield 0.1
    blank = game.blank_scene(Rules(game.rulebook, desk_file.campaign.amendments))
    if desk_file.version == 1:
        trash = set(desk_file.trash)
        documents["characters"] = yield from _carrying_over(blank, documents["characters"], trash)
        desk_file = desk_file.but(trash=sorted(trash))
    scenes = _Scenes(blank, documents["characters"])
    yield from stage(_trying_out(name, scenes, is_backup), 0.1, 0.7)
    portraits = yield from stage(_checking_pictures(name, desk_file.portraits, faces), 0.7, 1.0)
    return IncomingFile(
        name, desk_file, game, documents=documents, scenes=scenes, portraits=portraits
    )


def _without_unknown_kinds(game: Game[Any], amendments: Amendments) -> Amendments:
    """The rules never look at such an entry, so it is no reason to refuse a whole campaign."""
    kinds = {kind.id for kind in game.rulebook.kinds}
    entries = {id: entry for id, entry in amendments.entries.items() if entry.kind in kinds}
    return amendments.but(entries=entries)


def _loading_documents(
    name: str, desk_file: DeskFile, game: Game[Any]
) -> Job[dict[TableName, Mapping[str, Document]]]:
    parts: dict[TableName, Sequence[Any]] = {
        "characters": desk_file.characters,
        "fights": desk_file.fights,
        "pages": desk_file.pages,
        "relations": desk_file.relations,
        "rolls": desk_file.log,
    }
    total = sum(map(len, parts.values()))
    ids = [desk_file.campaign.id]
    documents: dict[TableName, Mapping[str, Document]] = {}
    for table_name, records in parts.items():
        kind = kinds_of(game)[table_name]
        loaded = SpooledDict[Document](partial(load, kind=kind, version=DOCUMENT_VERSION))
        for record in records:
            is_raw = isinstance(record, dict)
            document = _loaded(name, record, kind, desk_file.version) if is_raw else record
            if table_name in ("fights", "pages"):
                document = _with_iso_date(document)
            loaded.add(document.id, encode(document))
            ids.append(document.id)
            yield len(ids) / (total + 1)
        documents[table_name] = loaded
    ids += [record.id for record in desk_file.unreadable]
    if len(set(ids)) < len(ids) or not all(map(campaigns.is_id, ids[1:])):
        raise damaged(name, "its ids are not distinct UUIDs")
    return documents


def _carrying_over(
    blank: Scene[Any], characters: Mapping[str, Document], trash: set[str]
) -> Job[Mapping[str, Document]]:
    """The characters, with their horses as mounts. A mount joins `trash` if its rider is there."""
    game = game_of(blank)
    carried = SpooledDict[Document](
        partial(load, kind=game.character_kind, version=DOCUMENT_VERSION)
    )
    for id, character in characters.items():
        scene = game.carry_over_horses(blank.with_character(character))
        carried.add(id, encode(scene.character))
        for mount in scene.members.values():
            carried.add(mount.id, encode(mount))
            if id in trash:
                trash.add(mount.id)
        yield 0.1
    return carried


def _loaded(name: str, raw: Raw, kind: DocumentKind[Any], version: int) -> Any:
    try:
        return load(raw, kind, version)
    except Damaged as error:
        whose = str(raw.get("name", "?"))[:60]
        raise damaged(name, f"{whose}: {error.reason}") from error


def _with_iso_date(document: Dated) -> Dated:
    """A date typed into the file another way is understood if it can be, or else kept as typed."""
    with suppress(Refusal):
        return document.but(date=read_date(document.date))
    return document


def _trying_out(name: str, scenes: Mapping[str, Scene[Any]], is_backup: bool) -> Job[None]:
    """A file edited by hand may have the right shape and still make no sense to the rules.

    A backup's character with an entry of an unknown kind comes back as it was backed up.
    """
    for place, scene in enumerate(scenes.values()):
        kinds = {held.pick.entry.kind for held in scene.everything_held}
        kinds |= {held.entry.kind for held in scene.everything_held}
        if unknown := kinds - scene.rules.kinds.keys():
            if is_backup:
                continue
            raise damaged(name, f"{scene.character.name}: no kind {min(unknown)!r}")
        try:
            all_problems(scene)
            game_of(scene).screen(scene)
        except (LookupError, ValueError, ArithmeticError, TypeError) as error:
            raise damaged(name, f"{scene.character.name}: {error!r}") from error
        yield place / len(scenes)


def _checking_pictures(
    name: str, pictures: Mapping[str, bytes], faces: set[str]
) -> Job[Mapping[str, bytes]]:
    """Under the same keys. One of the `faces` that is no portrait is made into one.

    Any other picture keeps its bytes, since a text refers to it by their hash.
    """
    converted = SpooledDict(bytes)
    for place, (hash, data) in enumerate(pictures.items()):
        if hash in faces and not is_portrait(data):
            converted.add(hash, as_portrait(name, data))
        elif hash not in faces and not is_picture(data):
            read_picture(name, data, side=1)
        yield place / len(pictures)
    return ChainMap(converted, pictures)  # type: ignore[arg-type]  # It is only read.


def home_for(
    desk: Desk, incoming: IncomingFile, name: str = "", step: Step | None = None
) -> Campaign:
    """A campaign that has to be made gets the file's rules."""
    theirs = incoming.desk_file.campaign
    found = campaigns.named(desk, name or theirs.name, step)
    if found and found.game == theirs.game:
        return found
    if found and name:
        raise campaigns.other_game(found, theirs.game)
    home = campaigns.blank_campaign(desk, theirs.game, name or theirs.name, step)
    return home.but(amendments=theirs.amendments, date=theirs.date or home.date)


def with_portrait(step: Step, incoming: IncomingFile, character: Character) -> Character:
    """The character, whose portrait the step now stores."""
    jpeg = incoming.portraits.get(character.portrait)
    return character.but(portrait=step.attach(jpeg) if jpeg else "")


def attach_pictures(step: Step, incoming: IncomingFile, page: JournalPage) -> None:
    """Has the step store the pictures that the page shows."""
    for hash in attachment_hashes(encode(page)):
        if data := incoming.portraits.get(hash):
            step.attach(data)


def import_name(incoming: IncomingFile) -> Text:
    return say("Import {name}", name=incoming.name)
