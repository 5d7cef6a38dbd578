"""The base of each game's typed views of its entries, such as `Weapon` or `Hex`."""

from typing import ClassVar, Self

from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.views import read_view


@immutable(kw_only=True)
class PickView:
    """A pick, with an attribute for each field that the rules read."""

    kinds: ClassVar[tuple[str, ...]] = ()
    """The kinds of entry whose data declares the fields."""
    state: ClassVar[tuple[str, ...]] = ()
    """The fields that only play writes, and that no kind declares."""

    held: Held

    @classmethod
    def of(cls, held: Held) -> Self:
        """Read once for each pick."""
        if cls not in held.views:
            held.views[cls] = read_view(cls, held.values, held=held)
        view: Self = held.views[cls]
        return view

    @classmethod
    def of_entry(cls, entry: Entry) -> Self:
        """An entry that nobody has taken yet."""
        return cls.of(Held.of(Pick(entry, id=entry.id), entry))

    @lazy
    def id(self) -> str:
        """The pick's own id."""
        return self.held.id

    @lazy
    def entry(self) -> Entry:
        """The entry as the campaign has it."""
        return self.held.entry

    @property
    def level(self) -> int:
        return self.held.level

    @lazy
    def title(self) -> Text:
        """The entry's name, with any detail in brackets."""
        return self.held.title
