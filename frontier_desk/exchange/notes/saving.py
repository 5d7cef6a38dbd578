"""Writes a folder of notes. It replaces what an earlier export left there, and nothing else."""

import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import msgspec

from frontier_desk.exchange.notes.folder import has_file, is_inside
from frontier_desk.exchange.notes.layout import MANIFEST, Manifest, manifest_in
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.messages import Refusal, say, say_count

_MOST_NAMED = 5


class InTheWay(Refusal):
    """Files that would be lost: somebody else's, or exported ones that were edited since."""

    def __init__(self, root: Path, paths: list[str]) -> None:
        names = (*paths[:_MOST_NAMED], *(["…"] if paths[_MOST_NAMED:] else []))
        message = say_count(
            "{count} file in {folder} was written or changed by someone else: {names}.",
            "{count} files in {folder} were written or changed by someone else: {names}.",
            len(paths),
            folder=root.name,
            names=names,
        )
        super().__init__(message)


def saving(
    root: Path, campaign_id: str, files: Mapping[str, bytes], *, overwrite: bool = False
) -> Job[None]:
    """`files` are by path. If it is refused or cancelled, the folder stays as it was."""
    try:
        earlier = _written_earlier(root, campaign_id)
        # A page that is secret by now must not stay behind in the players' folder.
        outdated = [path for path in earlier if path not in files]
        in_the_way = yield from stage(_checking(root, files, earlier), 0.0, 0.3)
        if in_the_way and not overwrite:
            raise InTheWay(root, in_the_way)
        root.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".partial-", dir=root) as scratch:
            manifest = Manifest(campaign_id)
            for number, (path, data) in enumerate(files.items()):
                Path(scratch, str(number)).write_bytes(data)
                manifest.checksums[path] = sha256(data).hexdigest()
                yield 0.3 + 0.7 * number / len(files)
            Path(scratch, MANIFEST).write_bytes(msgspec.json.encode(manifest))
            _remove(root, outdated)
            for number, path in enumerate(files):
                (root / path).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, str(number)).replace(root / path)
            Path(scratch, MANIFEST).replace(root / MANIFEST)
    except OSError as error:
        reason = error.strerror or ""
        message = say("{name} cannot be written: {reason}.", name=str(root), reason=reason)
        raise Refusal(message) from error


def _written_earlier(root: Path, campaign_id: str) -> dict[str, str]:
    """The checksums of this campaign's files that are still there."""
    manifest = manifest_in(root)
    if manifest.campaign != campaign_id:
        return {}
    return {
        path: checksum
        for path, checksum in manifest.checksums.items()
        if has_file(root, PurePosixPath(path))
    }


def _checking(root: Path, files: Mapping[str, bytes], earlier: Mapping[str, str]) -> Job[list[str]]:
    """Gives the paths of the files that are in the way."""
    paths = sorted({*files, *earlier})
    for folder in {PurePosixPath(path).parent for path in paths}:
        if not is_inside(root, folder):
            raise Refusal(say("{name} is a link to another folder.", name=str(root / folder)))
    in_the_way = []
    for number, path in enumerate(paths):
        if os.path.lexists(root / path):
            harmless = [earlier.get(path), sha256(files.get(path, b"")).hexdigest()]
            if _checksum_at(root / path) not in harmless:
                in_the_way.append(path)
        yield number / len(paths)
    return in_the_way


def _checksum_at(path: Path) -> str:
    if path.is_symlink() or not path.is_file():
        return ""
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _remove(root: Path, paths: list[str]) -> None:
    """With the folders that this leaves empty, whose names may tell too much."""
    for path in paths:
        (root / path).unlink()
        with suppress(OSError):
            for folder in PurePosixPath(path).parents[:-1]:
                (root / folder).rmdir()
