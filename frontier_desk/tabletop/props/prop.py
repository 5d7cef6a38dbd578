"""What every kind of prop has."""

from typing import ClassVar

from frontier_desk.tabletop.messages import Text, render
from frontier_desk.tabletop.stored import Stored


class Prop(Stored, frozen=True, tag_field="kind"):
    """All that is on a piece of paper. Players who know it get every field, so none is private.

    A subclass names its `tag`, and gives every field a default.
    """

    kind_name: ClassVar[Text]

    @classmethod
    def started(cls, today: str) -> "Prop":
        """A new one. `today` is the day in the story, as it is written."""
        raise NotImplementedError

    def title(self) -> str:
        """What players call it, made only of what is on it."""
        return render(self.kind_name)

    def words(self) -> list[str]:
        """Its paragraphs in reading order, for searches, Markdown and screen readers."""
        raise NotImplementedError
