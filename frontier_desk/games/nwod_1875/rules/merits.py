"""Merits and specialties, where the rules read more of them than their bonuses."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import squeezed


@immutable(kw_only=True)
class Merit(PickView):
    """Who may take a merit, and when."""

    kinds = ("merit",)

    creation_only: bool
    mortal_only: bool
    changeling_only: bool


@immutable(kw_only=True)
class NamedPool(PickView):
    """The two traits that a merit rolls. Empty if it rolls nothing."""

    kinds = ("merit",)

    first: str
    second: str


@immutable(kw_only=True)
class Specialty(PickView):
    """A narrow use of a Skill, worth one die."""

    kinds = ("specialty",)

    skill: str


def specialties_in(sheet: Sheet, *skills: str) -> list[Specialty]:
    """The character's specialties in any of these Skills."""
    every = map(Specialty.of, sheet.held("specialty"))
    return [specialty for specialty in every if specialty.skill in skills]


@lasting
def has_quick_draw(sheet: Sheet) -> bool:
    """For guns, which is what the merit means unless it was bought for melee."""
    for merit in sheet.held("merit"):
        if merit.entry.id == "quick-draw" and squeezed(merit.pick.detail) != "melee":
            return True
    return False


@lasting
def has_merit(sheet: Sheet, entry_id: str) -> bool:
    """A quick way to ask, for what a fight asks at every shot."""
    return sheet.taken(entry_id) is not None
