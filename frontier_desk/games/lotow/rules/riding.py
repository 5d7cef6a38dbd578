"""Horses. One is a creature tied to its rider, and holds its breed as a pick."""

from frontier_desk.games.lotow.character import Figure, Sheet, is_posse
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.picks import Mount
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.messages import render
from frontier_desk.tabletop.rules.entries import Entry


def breed_of(sheet: Sheet) -> Mount | None:
    """A horse's breed, or the motorcycle on a figure's own sheet."""
    for held in sheet.held("mount"):
        return Mount.of(held)
    return None


def horses(rider: Sheet) -> list[Sheet]:
    """The rider's living animals, the usual one first."""
    return [horse for horse in mounts.mounts_of(rider) if horse.status == "alive"]


def horse_ridden(rider: Sheet) -> Sheet | None:
    """The usual horse, unless it is out of action."""
    horse = mounts.usual_mount(rider)
    if horse and profile.wounds_left(horse):
        return horse
    return None


def is_mounted(rider: Sheet) -> bool:
    """Whether the figure is on a horse or a motorcycle."""
    return bool(horse_ridden(rider) or rider.held("mount"))


def owned(rider: Sheet) -> list[Held]:
    """The picks of all that the figure has to ride."""
    found = []
    for owner in (*horses(rider), rider):
        found.extend(owner.held("mount"))
    return found


def bred(creature: Sheet, pick: Pick) -> Sheet:
    """The creature as one of a breed, with its numbers."""
    breed = Mount.of(creature.resolve(pick))
    ratings = {
        "strength": breed.strength,
        "grit": breed.grit,
        "wounds": breed.wounds,
        "pluck": breed.pluck,
    }
    return creature.with_pick(pick).changed(ratings={**creature.character.ratings, **ratings})


def _is_machine(rider: Sheet, held: Held) -> bool:
    """A campaign's own copy of the motorcycle may be older than the field."""
    shipped = rider.rules.shipped_entries.get(held.entry.id, held.entry)
    return Mount.of(held).machine or Mount.of_entry(shipped).machine


def carry_over(rider: Sheet) -> Sheet:
    """Turns each animal among the picks into a creature. The pick moves with its receipt."""
    if is_posse(rider) or rider.character.creature:
        return rider
    for held in rider.held("mount"):
        if _is_machine(rider, held):
            continue
        blank = Figure(creature=True, mode="free", concept=render(held.entry.name))
        rider = mounts.from_pick(rider, held, blank)
        horse = rider.member(mounts.id_for(rider.character.id, held.id))
        rider = rider.with_member(bred(horse, held.pick).character)
    return rider


def with_mount(rider: Sheet, entry: Entry) -> Sheet:
    """The rider with a new horse or motorcycle."""
    return carry_over(rider.with_pick(Pick(entry)))


def without_mount(rider: Sheet, entry_id: str) -> Sheet:
    """Gives up one mount of this breed. A horse goes to the trash."""
    for horse in horses(rider):
        if horse.taken(entry_id):
            return mounts.discard(rider, horse.character.id)
    if held := rider.taken(entry_id):
        return rider.with_character(rider.character.without_pick(held.id))
    return rider


def with_included_horse(rider: Sheet) -> Sheet:
    """Adds the horse that the figure's type may come with."""
    if profile.type_of(rider).mounted and not horses(rider) and not rider.held("mount"):
        return with_mount(rider, rider.rules.entries["horse"])
    return rider


def rested(rider: Sheet) -> Sheet:
    """The figure and its horses, ready for the next game."""
    for horse in horses(rider):
        rider = rider.on_member(horse.character.id, profile.rested)
    return profile.rested(rider)
