"""What the window remembers between runs."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from frontier_desk.exchange.files import write_file
from frontier_desk.tabletop.messages import Refusal

Theme = Literal["system", "light", "dark"]


class PlayersWindowPreferences(msgspec.Struct):
    """Where the players' window was last, and how large its words are."""

    screen: str = ""
    full_screen: bool = True
    place: tuple[int, int, int, int] | None = None
    """Left, top, width and height on that screen."""
    text_size: Annotated[int, msgspec.Meta(ge=50, le=200)] = 100


class Preferences(msgspec.Struct):
    """The settings of one user on one computer, whatever the library."""

    theme: Theme = "system"
    text_size: Annotated[int, msgspec.Meta(ge=80, le=150)] = 100
    language: str = ""
    paper: Literal["", "letter", "a4"] = ""
    save_folder: str = ""
    backups: str = ""
    library_ids: dict[str, str] = {}
    """The id of the library last opened at each path."""
    table_view: bool = False
    side_panel: bool = True
    tonight: bool = False
    """Whether Tonight stands in front of the roller."""
    forecast: bool = True
    geometry: bytes = b""
    campaign: str = ""
    recent_campaigns: list[str] = []
    """Their ids, the latest first."""
    place: tuple[str, str] = ("", "")
    players_window: PlayersWindowPreferences = msgspec.field(
        default_factory=PlayersWindowPreferences
    )


def load(path: Path) -> Preferences | None:
    """None if the file is damaged."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=Preferences)
    except FileNotFoundError:
        return Preferences()
    except (OSError, msgspec.MsgspecError, UnicodeError):
        return None


def save(path: Path, preferences: Preferences) -> None:
    """Settings that cannot be written are not worth troubling the user for."""
    with suppress(OSError, Refusal):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, msgspec.json.encode(preferences))
