"""What the window remembers between runs."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from frontier_desk.exchange.files import write_file
from frontier_desk.tabletop.messages import Refusal

Theme = Literal["system", "light", "dark"]


class Preferences(msgspec.Struct):
    theme: Theme = "system"
    text_size: Annotated[int, msgspec.Meta(ge=80, le=150)] = 100
    language: str = ""
    paper: Literal["", "letter", "a4"] = ""
    backups: str = ""
    library_ids: dict[str, str] = {}
    """The id of the library last opened at each path."""
    table_view: bool = False
    side_panel: bool = True
    geometry: bytes = b""
    campaign: str = ""
    place: tuple[str, str] = ("", "")


def load(path: Path) -> Preferences | None:
    """None if the file is damaged."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=Preferences)
    except FileNotFoundError:
        return Preferences()
    except (OSError, msgspec.MsgspecError, UnicodeError):
        return None


def save(path: Path, preferences: Preferences) -> None:
    with suppress(OSError, Refusal):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, msgspec.json.encode(preferences))
